"""Literals, names, members and casts."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression
from decuda.ir.types import BOOL, I32, U8, U32, U64, Array, Float, Int, Pointer, Type
from decuda.lower.bit_fields import Bits
from decuda.lower.clang import internals
from decuda.lower.clang.binding import FUNCTIONS, Kind, Node, TypeKind
from decuda.lower.clang.expressions import STAND_FOR_OPERAND, WRAPPERS, bare, literal_text
from decuda.lower.clang.internals import Form
from decuda.lower.failures import undefined, unsupported
from decuda.lower.frame import ExpressionRule, Frame, Use
from decuda.lower.layouts import Slot
from decuda.lower.rules import member_pointers, wide_integers
from decuda.lower.rules.inheritance import base_part, cast_pointer, inheritance, moved

_INDEX_VARIABLES = {
    "threadIdx": Primitive.THREAD_IDX,
    "blockIdx": Primitive.BLOCK_IDX,
    "blockDim": Primitive.BLOCK_DIM,
    "gridDim": Primitive.GRID_DIM,
}
CASTS = (
    Form.IMPLICIT_CAST,
    Form.C_CAST,
    Form.FUNCTIONAL_CAST,
    Form.STATIC_CAST,
    Form.CONST_CAST,
    Form.REINTERPRET_CAST,
)


def folded(frame: Frame, node: Node, name: str = "") -> Expression | None:
    type = frame.types.of(node)
    value = node.evaluate() if build.is_number(type) else None
    return None if value is None else build.constant(type, value, name)


def _inner(frame: Frame, node: Node, use: Use) -> Expression:
    return frame.lower(node.parts[-1], use)


def _unwrapped(frame: Frame, node: Node, use: Use) -> Expression:
    return frame.lower(bare(node), use)


def _known(frame: Frame, node: Node, use: Use) -> Expression:
    value = folded(frame, node)
    if value is None:
        raise unsupported("a size or property that is not a constant")
    return value


def _integer(frame: Frame, node: Node, use: Use) -> Expression:
    if not build.is_number(frame.types.of(node)):
        raise unsupported("a template argument of 128 bits")
    value = node.evaluate() or 0
    is_hexadecimal = value > 9 and frame.context.sources.is_hexadecimal(node, int(value))
    return build.constant(frame.types.of(node), value, hexadecimal=is_hexadecimal)


def _zero(frame: Frame, node: Node, use: Use) -> Expression:
    return build.zero(frame.types.of(node))


def _string(frame: Frame, node: Node, use: Use) -> Expression:
    text, type = literal_text(node), frame.types.of(node)
    if text is None or not isinstance(type, Array):
        raise unsupported("a wide string")
    data = ir.Aggregate(type, tuple(build.constant(type.of, ord(each)) for each in text[: type.count]))
    return frame.context.variables.text(data, frame.position) if use is Use.PLACE else data


def _this(frame: Frame, node: Node, use: Use) -> Expression:
    assert frame.this
    return frame.this


def _name(frame: Frame, node: Node, use: Use) -> Expression:
    declaration = node.referenced
    assert declaration
    return _declared(frame, node, declaration, use)


def _declared(frame: Frame, node: Node, declaration: Node, use: Use) -> Expression:
    if local := frame.names.get(declaration.declaration_address):
        return local
    if use is Use.EFFECTS:
        return build.NOTHING
    if declaration.kind in FUNCTIONS:
        frame.function.makes_numbers = True
        return frame.context.indirect_calls.number_of(declaration)
    if bound := internals.binding(declaration):
        return frame.lower(bound, use)
    name, type = declaration.name, internals.type_of(declaration)
    if name in _INDEX_VARIABLES and declaration.is_in_system_header:
        axes = (ir.Intrinsic(U32, _INDEX_VARIABLES[name], (ir.Constant(I32, axis),)) for axis in range(3))
        return ir.Aggregate(frame.types.lower(type), tuple(axes))
    frame.context.errors.check(declaration)
    if declaration.kind == Kind.ENUMERATOR or (type.is_const and not type.is_volatile):
        value = folded(frame, node, name) if use is Use.VALUE or not declaration.annotations else None
        if value is not None:
            return value
    if type.kind == TypeKind.POINTER and literal_text(node) is not None and declaration.initialiser:
        return frame.value(declaration.initialiser)
    place = frame.context.variables.lower(declaration)
    if place.variable.is_external:
        frame.use_external(undefined(name))
    return place


def _slot_of(frame: Frame, member: Node, field: Node) -> Slot | Bits:
    owner = internals.type_of(internals.operand(member))
    return frame.types.layout(owner.pointee if owner.kind == TypeKind.POINTER else owner).slot(field)


def object_of(frame: Frame, node: Node, use: Use) -> Expression:
    """What stands before `.` or `->`."""
    if internals.type_of(node).kind == TypeKind.POINTER:
        return build.deref(frame.value(node))
    return frame.place(node) if use is Use.PLACE else frame.value(node)


def assignable(frame: Frame, node: Node) -> tuple[Expression, Bits | None]:
    """The place that an assignment writes; for a bit-field, its record and its bits."""
    node = bare(node)
    field = node.referenced if internals.form(node) == Form.MEMBER else None
    if field and field.kind == Kind.FIELD and isinstance(bits := _slot_of(frame, node, field), Bits):
        return object_of(frame, internals.operand(node), Use.PLACE), bits
    return frame.place(node), None


def _member(frame: Frame, node: Node, use: Use) -> Expression:
    owner, declaration = internals.operand(node), node.referenced
    assert declaration
    if declaration.kind != Kind.FIELD:
        frame.discard(owner)
        return _declared(frame, node, declaration, use)
    type = internals.type_of(node)
    if type.is_array and not type.count:  # its elements follow the object
        return _at_offset(frame, owner, declaration, Array(frame.types.in_memory(type.element), 1))
    slot = _slot_of(frame, node, declaration)
    if isinstance(slot, Bits):
        if use is Use.PLACE and not type.is_const:
            if declaration.bit_width >= 0:
                raise unsupported("this use of a bit-field")
            # Whoever holds the address of a packed field takes it to be aligned, on a GPU too.
            return _at_offset(frame, owner, declaration, slot.type)
        return slot.read(object_of(frame, owner, Use.VALUE))
    if slot.is_reference:
        return build.deref(build.member(object_of(frame, owner, Use.VALUE), slot.field))
    return build.member(
        object_of(frame, owner, Use.PLACE if isinstance(slot.field.type, Array) else use), slot.field
    )


def _at_offset(frame: Frame, owner: Node, field: Node, type: Type) -> Expression:
    start = build.convert(build.address_of(object_of(frame, owner, Use.PLACE)), Pointer(U8))
    address = build.binary("+", start, ir.Constant(I32, field.bit_offset // 8))
    return build.deref(build.convert(address, Pointer(type)))


def _subscript(frame: Frame, node: Node, use: Use) -> Expression:
    base, position = node.parts
    if internals.type_of(base).kind != TypeKind.POINTER:
        base, position = position, base
    frame.types.of(node)
    pointer, subscript = frame.in_order([lambda: frame.value(base), lambda: frame.value(position)])
    if subscript.type == frame.types.wide_integer:
        subscript = wide_integers.convert(frame, subscript, internals.type_of(position), U64)
    decays = (
        internals.form(base) == Form.IMPLICIT_CAST and internals.type_of(internals.operand(base)).is_array
    )
    if decays and isinstance(pointer, ir.AddressOf) and isinstance(pointer.place, ir.Index):
        return build.index(pointer.place.base, subscript)
    return build.index(pointer, subscript)


def _default(frame: Frame, node: Node, use: Use) -> Expression:
    owner = internals.defaulted(node)
    frame.context.errors.check(owner)
    return frame.lower(bare(owner.initialiser or owner.parts[-1]), use)


def _cast(frame: Frame, node: Node, use: Use) -> Expression:
    operand = internals.operand(node)
    source, target = internals.type_of(operand), internals.type_of(node)
    if target.kind == TypeKind.VOID or use is Use.EFFECTS:
        frame.discard(operand)
        return build.NOTHING
    type = frame.types.lower(target)
    may_adjust = internals.form(node) != Form.REINTERPRET_CAST
    if TypeKind.MEMBER_POINTER in (source.kind, target.kind) and not internals.is_glvalue(node):
        return member_pointers.cast(frame, operand, target)
    if internals.is_glvalue(node) or target.kind == TypeKind.RECORD:
        return _cast_object(frame, node, use, may_adjust)
    if source.is_array and not target.is_array:
        return build.convert(build.address_of(build.index(frame.place(operand), 0)), type)
    value = frame.value(operand)
    if may_adjust and source.kind == target.kind == TypeKind.POINTER:
        path, is_upward = inheritance(frame, source.pointee, target.pointee)
        if path:
            return cast_pointer(frame, value, type, path, is_upward)
    _check_alignment(frame, value, type)
    return wide_integers.convert(frame, value, source, type)


def _check_alignment(frame: Frame, value: Expression, type: Type) -> None:
    """For a cast to a packed struct whose arrays or structs would be misread at an odd address."""
    layout = frame.types.layouts.get(type.to) if isinstance(type, Pointer) and value.type != type else None
    if layout and layout.is_underaligned and not isinstance(value, ir.Zero):
        excess = build.binary("%", build.convert(value, U64), ir.Constant(U64, layout.record.alignment))
        text = f"the packed {layout.record.name} lies where its members are aligned"
        frame.emit(ir.Assert(build.negation(build.convert(excess, BOOL)), text, position=frame.position))


def _cast_object(frame: Frame, node: Node, use: Use, may_adjust: bool) -> Expression:
    operand = internals.operand(node)
    source, target = internals.type_of(operand), internals.type_of(node)
    type = frame.types.lower(target)
    if frame.types.lower(source) == type:
        if source.is_volatile == target.is_volatile and (
            use is Use.VALUE or source.is_const <= target.is_const
        ):
            return frame.lower(operand, use)
    elif may_adjust:
        path, is_upward = inheritance(frame, source, target)
        if is_upward and use is Use.VALUE and frame.types.is_empty(type):
            frame.discard(operand)
            return ir.Zero(type)
        if is_upward:
            is_whole = use is Use.VALUE and all(base.field for base in path)
            return base_part(frame.value(operand) if is_whole else frame.place(operand), path)
        if path:
            return build.deref(moved(frame.address(operand), path, "-", frame.types.pointer_to(target)))
    return build.deref(build.convert(frame.address(operand), frame.types.pointer_to(target)))


def bit_cast(frame: Frame, value: Expression, type: Type) -> Expression:
    kinds = {value.type.__class__, type.__class__}
    if kinds == {Int, Float}:
        return ir.Intrinsic(type, Primitive.BIT_CAST, (value,))
    if value.type == type or kinds <= {Int, Pointer}:
        return build.convert(value, type)
    union = frame.types.union_of(value.type, type)
    return ir.Member(frame.temporary(ir.Aggregate(union, (value,)), "both"), union.fields[1])


def _bit_cast(frame: Frame, node: Node, use: Use) -> Expression:
    return bit_cast(frame, frame.value(internals.operand(node)), frame.types.of(node))


RULES: dict[int, ExpressionRule] = {
    **dict.fromkeys((*WRAPPERS, *STAND_FOR_OPERAND), _unwrapped),
    **dict.fromkeys(CASTS, _cast),
    **dict.fromkeys((Form.FLOAT, Form.CHARACTER, Form.BOOLEAN, Form.SIZE_OF, Form.SIZE_OF_PACK), _known),
    **dict.fromkeys((Form.TYPE_TRAIT, Form.OFFSET_OF, Form.NOEXCEPT, Form.SOURCE_LOCATION), _known),
    **dict.fromkeys((Form.NULLPTR, Form.GNU_NULL, Form.IMPLICIT_ZERO, Form.SCALAR_ZERO), _zero),
    **dict.fromkeys((Form.DEFAULT_ARGUMENT, Form.DEFAULT_MEMBER), _default),
    **dict.fromkeys((Form.STRING, Form.FUNCTION_NAME), _string),
    **dict.fromkeys((Form.CONCEPT, Form.REQUIRES), _known),
    Form.INTEGER: _integer,
    Form.THIS: _this,
    Form.NAME: _name,
    Form.MEMBER: _member,
    Form.SUBSCRIPT: _subscript,
    Form.COMPOUND_LITERAL: _inner,
    Form.BIT_CAST: _bit_cast,
}
