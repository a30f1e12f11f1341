"""Making objects: braced lists, constructors and closures."""

from functools import partial

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import VOID, Array, Pointer, Record
from decuda.lower.bit_fields import Bits
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType, Kind, Node, TypeKind
from decuda.lower.clang.expressions import bare
from decuda.lower.clang.internals import Form
from decuda.lower.failures import unsupported
from decuda.lower.frame import ExpressionRule, Frame, Use
from decuda.lower.layouts import Layout, Slot
from decuda.lower.rules import calls, invocation
from decuda.lower.rules.destructors import full_expression
from decuda.lower.rules.expressions import CASTS
from decuda.lower.rules.inheritance import base_part, set_class
from decuda.lower.rules.operators import store_bits
from decuda.lower.signatures import origin_of

_MOST_REPEATED = 4096  # array elements that one expression constructs
_PINNED = "an object whose constructor stores its address, as an argument, a result or an item of a list,"
_CONSTRUCTIONS = (Form.CONSTRUCT, Form.CONSTRUCT_TEMPORARY)


def leaves_uninitialised(node: Node) -> bool:
    """Whether this is the constructor call that `Plain x;` implies."""
    if internals.form(node) != Form.CONSTRUCT or node.arguments or internals.zeroes_first(node):
        return False
    constructor = node.referenced
    return constructor is not None and internals.is_trivial(constructor)


def _maker(node: Node) -> Node:
    """The expression that makes an object, without those that only hand it on."""
    while True:
        node = bare(node)
        form, is_record = internals.form(node), internals.type_of(node).kind == TypeKind.RECORD
        if form == Form.DESTROYED_TEMPORARY:
            node = node.parts[-1]
        elif form in CASTS and is_record and not internals.is_glvalue(internals.operand(node)):
            node = internals.operand(node)
        else:
            return node


def constructs_in_place(frame: Frame, node: Node) -> bool:
    """Whether only `initialise` can lower it: it makes an array, or an object whose address escapes."""
    node = _maker(node)
    if internals.type_of(node).is_array:
        return internals.form(node) in (*_CONSTRUCTIONS, Form.ARRAY_COPY)
    constructor = node.referenced if internals.form(node) in _CONSTRUCTIONS else None
    if constructor is None or internals.is_trivial(constructor):
        return False
    return frame.context.signature(constructor).constructs_in_place


def initialise(frame: Frame, place: Expression, node: Node) -> None:
    """Like an assignment, but for arrays too."""
    node = _maker(node)
    if internals.form(node) in _CONSTRUCTIONS and isinstance(place.type, Array):
        frame.for_each(place, lambda element, _: initialise(frame, element, node))
    elif internals.form(node) in _CONSTRUCTIONS and isinstance(place.type, Record):
        made = _construct_one(frame, node, place.type, Use.VALUE, place)
        if made is not place:
            frame.assign(place, made)
    elif internals.form(node) == Form.ARRAY_COPY:
        frame.fill(place, _copied_array(frame, node))
    else:
        frame.fill(place, frame.value(node))


def _copied_array(frame: Frame, node: Node) -> Expression:
    source, element = node.parts
    while internals.form(element) == Form.ARRAY_COPY:
        element = element.parts[1]
    constructor = element.referenced if internals.form(element) in _CONSTRUCTIONS else None
    if constructor and not internals.is_trivial(constructor):
        raise unsupported("copying an array of objects that have a copy constructor")
    return frame.place(source)


def _array_copy(frame: Frame, node: Node, use: Use) -> Expression:
    def items(value: Expression) -> Expression:
        if not isinstance(value.type, Array):
            return value
        return ir.Aggregate(value.type, tuple(items(build.index(value, at)) for at in _positions(value.type)))

    return items(_copied_array(frame, node))


def _positions(type: Array, first: int = 0) -> range:
    if type.count - first > _MOST_REPEATED:
        raise unsupported(f"constructing more than {_MOST_REPEATED} array elements in one expression")
    return range(first, type.count)


def _construct(frame: Frame, node: Node, use: Use) -> Expression:
    def make(type: Array | Record) -> Expression:
        if isinstance(type, Record):
            return _construct_one(frame, node, type, use)
        assert isinstance(type.of, Array | Record)
        return ir.Aggregate(type, tuple(frame.in_order(partial(make, type.of) for _ in _positions(type))))

    type, constructor = frame.types.of(node), node.referenced
    assert isinstance(type, Array | Record)
    if constructor and internals.is_trivial(constructor) and not node.arguments:
        return ir.Zero(type)
    return make(type)


def _construct_one(
    frame: Frame, node: Node, record: Record, use: Use, place: Expression | None = None
) -> Expression:
    """Returns the object's value, or else the `place` that it has been made in."""
    constructor, arguments = node.referenced, node.arguments
    if constructor and not internals.is_trivial(constructor):
        signature = frame.context.signature(constructor)
        if not signature.constructs_in_place:
            return calls.call(frame, constructor, None, arguments, use)
        if place is None and use is not Use.EFFECTS:
            raise unsupported(_PINNED)
        place = place or frame.declare(ir.Variable("temporary", record))
        values = calls.lower_arguments(frame, signature.passing[1:], None, arguments)
        invocation.invoke(frame, signature, [build.address_of(place), *values], Use.EFFECTS)
        return place
    # It copies, or is a copy that may be elided.
    if arguments and not frame.types.is_empty(record):
        return frame.value(arguments[0])
    for argument in arguments:
        frame.discard(argument)
    return ir.Zero(record)


def _inherited_constructor(frame: Frame, node: Node, use: Use) -> Expression:
    parameters: list[Expression] = [ir.Var(parameter) for parameter in frame.function.parameters]
    constructor = internals.inherited_constructor(node)
    if frame.context.signature(constructor).constructs_in_place:
        raise unsupported("inheriting a constructor that stores the address of its object")
    frame.pending.clear()  # it destroys the parameters
    return invocation.call_with(frame, constructor, parameters, use)


def _member_value(frame: Frame, type: CType, node: Node) -> Expression:
    return frame.address(node) if type.is_reference else frame.value(node)


def _braced_list(frame: Frame, node: Node, use: Use) -> Expression:
    declared, (items, filler, union_field) = internals.type_of(node), internals.braced_list(node)
    type = frame.types.lower(declared)
    if len(items) == 1 and internals.type_of(items[0]).unqualified.identity == declared.unqualified.identity:
        return frame.lower(items[0], use)
    if isinstance(type, Array):
        if len(items) == 1 and internals.form(bare(items[0])) == Form.STRING and build.is_number(type.of):
            return frame.value(items[0])
        if filler and not _is_zero(frame, filler):
            items += [filler for _ in _positions(type, len(items))]
        values = frame.in_order(partial(frame.value, item) for item in items)
        if all(map(build.is_zero, values)):
            return ir.Zero(type)
        return ir.Aggregate(type, tuple(build.convert(value, type.of) for value in values))
    if not items:
        return build.zero(type)
    if not isinstance(type, Record) or (len(items) == 1 and declared.kind != TypeKind.RECORD):
        return frame.lower(items[0], use)
    if declared.kind == TypeKind.COMPLEX:
        return ir.Aggregate(type, tuple(frame.in_order(partial(frame.value, item) for item in items)))
    layout = frame.types.layout(declared)
    if union_field:
        value = _member_value(frame, internals.type_of(union_field), items[0])
        return _union(frame, type, layout.slot(union_field), value)
    return _aggregate(frame, layout, items)


def _parenthesised_list(frame: Frame, node: Node, use: Use) -> Expression:
    """C++20's `Plain(1, 2)`."""
    type, items = internals.type_of(node), internals.parenthesised_items(node)
    if type.kind != TypeKind.RECORD or type.declaration.kind == Kind.UNION:
        raise unsupported("this initialiser in parentheses")
    return _aggregate(frame, frame.types.layout(type), items)


def _is_zero(frame: Frame, node: Node) -> bool:
    with frame.collecting() as effects:
        return build.is_zero(frame.value(node)) and not effects


def _union(frame: Frame, type: Record, slot: Slot | Bits, value: Expression) -> Expression:
    if build.is_zero(value):
        return ir.Zero(type)
    if isinstance(slot, Slot) and slot.field is type.fields[0]:
        return ir.Aggregate(type, (build.convert(value, slot.field.type),))
    union = frame.temporary(ir.Zero(type))
    _set(frame, union, slot, value)
    return union


def _set(frame: Frame, record: Expression, slot: Slot | Bits, value: Expression) -> None:
    if isinstance(slot, Bits):
        store_bits(frame, record, slot, value, Use.EFFECTS)
    else:
        frame.fill(ir.Member(record, slot.field), value)


def _aggregate(frame: Frame, layout: Layout, items: list[Node]) -> Expression:
    bases, members = items[: len(layout.bases)], items[len(layout.bases) :]
    pairs = list(zip(layout.named_members, members, strict=True))
    if not any(_uses_object(frame, layout, item) for item in members):
        steps = [partial(frame.value, item) for item in bases]
        steps += (partial(_member_value, frame, internals.type_of(member), item) for member, item in pairs)
        values = frame.in_order(steps)
        return layout.assemble(values[: len(bases)], values[len(bases) :])
    whole, outer = frame.temporary(ir.Zero(layout.record)), frame.this
    for base, item in zip(layout.bases, bases, strict=True):
        frame.assign(base_part(whole, [base]), frame.value(item))
    for member, item in pairs:
        frame.this = build.address_of(whole) if internals.form(item) == Form.DEFAULT_MEMBER else outer
        value = _member_value(frame, internals.type_of(member), item)
        if isinstance(value.type, Pointer) and origin_of(ir.Deref(VOID, value)) == (whole.variable, False):
            raise unsupported("an initialiser that stores the address of its own object")
        _set(frame, whole, layout.slot(member), value)
    frame.this = outer
    return whole


def _uses_object(frame: Frame, layout: Layout, item: Node) -> bool:
    """Whether a default member initialiser looks at the object that it is part of."""
    if internals.form(item) != Form.DEFAULT_MEMBER:
        return False
    probe, outer = ir.Var(ir.Variable("probe", layout.record)), frame.this
    frame.this = build.address_of(probe)
    with frame.collecting() as trial:
        trial.append(ir.Evaluate(frame.value(item), position=frame.position))
    frame.this = outer
    return probe in visit.expressions(trial)


def _closure(frame: Frame, node: Node, use: Use) -> Expression:
    layout = frame.types.layout(internals.type_of(node))
    values = internals.capture_values(node, len(layout.members))
    return _aggregate(frame, layout, [value for value in values if value])


def _initializer_list(frame: Frame, node: Node, use: Use) -> Expression:
    layout, array = frame.types.layout(internals.type_of(node)), frame.place(node.parts[0])
    assert isinstance(array.type, Array)
    length = build.constant(layout.record.fields[1].type, array.type.count)
    return layout.assemble([], [build.address_of(build.index(array, 0)), length])


def initialise_members(frame: Frame, constructor: Node, layout: Layout, whole: Expression) -> None:
    initialisers = internals.member_initialisers(constructor)
    for member, node in initialisers:
        if member is None and not leaves_uninitialised(node):
            path = layout.path_to(frame.types.layout(internals.type_of(node)))
            assert path is not None
            with full_expression(frame):
                initialise(frame, base_part(whole, path), node)
    set_class(frame, whole, layout)
    for member, node in initialisers:
        if member is None or leaves_uninitialised(node):
            continue
        found = _find_member(frame, layout, whole, member)
        assert found
        record, slot = found
        if isinstance(slot, Slot) and not slot.is_reference:
            with full_expression(frame):
                initialise(frame, ir.Member(record, slot.field), node)
        else:
            _set(frame, record, slot, frame.address(node) if isinstance(slot, Slot) else frame.value(node))


def _find_member(
    frame: Frame, layout: Layout, whole: Expression, wanted: Node
) -> tuple[Expression, Slot | Bits] | None:
    """A member of an anonymous struct or union is known only by its name."""
    if wanted.kind == Kind.FIELD and wanted.declaration_address in layout.slots:
        return whole, layout.slot(wanted)
    for member in layout.named_members:
        slot, type = layout.slot(member), internals.type_of(member)
        if member.name == wanted.name:
            return whole, slot
        is_anonymous = type.kind == TypeKind.RECORD and type.declaration.is_anonymous
        if (
            is_anonymous
            and isinstance(slot, Slot)
            and (found := _find_member(frame, frame.types.layout(type), ir.Member(whole, slot.field), wanted))
        ):
            return found
    return None


RULES: dict[int, ExpressionRule] = {
    **dict.fromkeys(_CONSTRUCTIONS, _construct),
    Form.INHERITED_CONSTRUCTOR: _inherited_constructor,
    Form.BRACED_LIST: _braced_list,
    Form.PARENTHESISED_LIST: _parenthesised_list,
    Form.ARRAY_COPY: _array_copy,
    Form.LAMBDA: _closure,
    Form.INITIALIZER_LIST: _initializer_list,
}
