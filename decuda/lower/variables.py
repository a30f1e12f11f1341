"""Variables with static storage: shared, constant, device and managed ones, and constant tables."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Storage
from decuda.ir.types import I64, U8, U64, Array, Pointer, Record, Type, element_of, size_of
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import FUNCTIONS, RECORDS, CType, Kind, Node, TypeKind
from decuda.lower.clang.expressions import literal_text
from decuda.lower.clang.internals import Address, Data, Form, Parts
from decuda.lower.failures import Failure, undefined, unsupported
from decuda.lower.indirect_calls import IndirectCalls
from decuda.lower.sources import Sources
from decuda.lower.types import FUNCTION_POINTER, Types

# `__device__` may accompany any of the others, so it comes last.
QUALIFIERS = {
    "shared": Storage.SHARED,
    "constant": Storage.CONSTANT,
    "managed": Storage.MANAGED,
    "device": Storage.DEVICE,
}
STAND_INS = "decuda_libc"  # the namespace of our C library, in headers/
_WIDEST_ALIGNMENT = 16  # of any CUDA type


def requested_alignment(declaration: Node) -> int:
    attributes = (attribute for attribute in declaration.attributes if attribute.kind == Kind.ALIGNED)
    return max(
        (internals.alignment_of(attribute) or _WIDEST_ALIGNMENT for attribute in attributes), default=0
    )


def is_texture_reference(variable: Node) -> bool:
    type = internals.type_of(variable)
    record = type.declaration if type.kind == TypeKind.RECORD else None
    return record is not None and record.name in ("texture", "surface") and record.is_in_system_header


def _does_nothing(initialiser: Node) -> bool:
    """Besides constants, CUDA allows only such an empty constructor for a device variable."""
    is_default = internals.form(initialiser) == Form.CONSTRUCT and not initialiser.arguments
    constructor = initialiser.referenced if is_default else None
    if constructor is None or internals.is_trivial(constructor):
        return constructor is not None
    definition = constructor.definition
    if definition is None or ((body := internals.body(definition)) and body.parts):
        return False
    return all(_does_nothing(value) for _, value in internals.member_initialisers(definition))


def _without_addresses(value: Expression, start: int, links: list[ir.Link]) -> Expression:
    """Moves them to `links`. The value lies `start` bytes into its variable."""
    match value:
        case ir.Convert(_, ir.Binary(_, _, ir.AddressOf(_, ir.Var(target)), ir.Constant(_, distance))):
            links.append(ir.Link(start, target, int(distance)))
            return build.zero(value.type)
        case ir.Aggregate(type, items):
            if isinstance(type, Record):
                offsets = [field.offset for field in type.fields]
            else:
                offsets = [index * size_of(item.type) for index, item in enumerate(items)]
            pairs = zip(items, offsets, strict=False)
            return ir.Aggregate(
                type, tuple(_without_addresses(item, start + at, links) for item, at in pairs)
            )
    return value


def _holds_function(data: Data) -> bool:
    if isinstance(data, Parts):
        return any(map(_holds_function, (*data.values, data.filler)))
    return isinstance(data, Address) and data.target is not None and data.target.kind in FUNCTIONS


def _move_to_device_memory(variable: ir.Variable) -> None:
    """The host makes the links, and it cannot reach a table."""
    if variable.storage is Storage.TABLE:
        variable.storage, variable.const, variable.qualified_name = Storage.DEVICE, False, ""


class Variables:
    def __init__(self, sources: Sources, types: Types, indirect_calls: IndirectCalls) -> None:
        self._sources, self._types, self._indirect_calls = sources, types, indirect_calls
        self._known: dict[int, ir.Var] = {}
        self.with_linkage: list[ir.Variable] = []  # another source may mean the same one
        self._texts: dict[ir.Aggregate, ir.Var] = {}

    def lower(self, declaration: Node) -> ir.Var:
        if declaration.identity not in self._known:
            variable, definition = self._variable(declaration), declaration.definition
            # Known from here on, since a function in its initial value may use it.
            self._known[declaration.identity] = ir.Var(variable)
            if definition and variable.storage not in ir.SHARED:
                try:
                    variable.initial = self._initial(definition, variable)
                except Failure:
                    del self._known[declaration.identity]
                    raise
        return self._known[declaration.identity]

    def text(self, data: ir.Aggregate, position: ir.Position) -> ir.Var:
        if data not in self._texts:
            variable = ir.Variable("text", data.type, Storage.TABLE, position, const=True, initial=data)
            self._texts[data] = ir.Var(variable)
        return self._texts[data]

    def _variable(self, used: Node) -> ir.Variable:
        definition = used.definition
        declaration = definition or used
        type, owner, annotations = internals.type_of(declaration), declaration.parent, declaration.annotations
        is_in_function = owner is not None and owner.kind in FUNCTIONS
        storage = next((meant for word, meant in QUALIFIERS.items() if word in annotations), None)
        if is_texture_reference(declaration):
            storage = Storage.CONSTANT
        is_table = storage is not Storage.SHARED and self._types.is_immutable(type) and not type.is_volatile
        if storage is Storage.SHARED and definition is None and not type.is_array:
            definition = used  # as nvcc takes it
        elif storage is Storage.SHARED and definition is None:
            storage = Storage.DYNAMIC_SHARED
        elif is_table and (storage is None or is_in_function):
            storage = Storage.TABLE
        elif storage is None and is_in_function and declaration.has_static_storage:
            storage = Storage.DEVICE
        is_external = definition is None and storage is not Storage.DYNAMIC_SHARED
        lacks_size = type.size <= 0 and not (type.is_array and self._sources.is_relocatable)
        if storage is None or (is_external and (storage is Storage.TABLE or lacks_size)):
            raise undefined(used.name)
        if storage is not Storage.TABLE and owner and owner.kind in RECORDS:
            raise unsupported("a device variable that is a member of a class", "decuda-device-variable")
        if type.is_reference:
            raise unsupported("a reference with static storage")
        is_hidden = is_in_function or (owner is not None and owner.name == STAND_INS)
        variable = ir.Variable(
            names.identifier(declaration.name),
            self._types.lower(type) if storage is Storage.TABLE else self._types.in_memory(type),
            storage,
            self._sources.position(declaration),
            const=storage is Storage.TABLE,
            volatile=type.is_volatile,
            alignment=requested_alignment(declaration),
            symbol=declaration.symbol,
            is_external=is_external,
            qualified_name="" if is_hidden else names.qualified_name(declaration),
        )
        if storage is Storage.DYNAMIC_SHARED:
            variable.type = Array(element_of(variable.type), 0)
        elif (owner if owner and is_in_function and not is_external else declaration).has_external_linkage:
            self.with_linkage.append(variable)
        variable.is_texture = is_texture_reference(declaration)
        if "launches" in annotations:
            variable.qualified_name = ir.PENDING_LAUNCHES
            self.with_linkage.append(variable)  # a device link keeps one list
        if "heap" in annotations:
            variable.links = [ir.Link(0, None, 0)]
        return variable

    def _initial(self, declaration: Node, variable: ir.Variable) -> Expression | None:
        initialiser, data = declaration.initialiser, internals.initial_data(declaration)
        if data is not None:
            value = self._value(data, internals.type_of(declaration))
            value = _without_addresses(value, 0, variable.links)
            variable.holds_functions = _holds_function(data)
            if variable.links:
                _move_to_device_memory(variable)
            return None if build.is_zero(value) and not variable.const else value
        if initialiser and not _does_nothing(initialiser):
            raise unsupported(f"'{declaration.name}', whose initial value is not a constant,")
        return ir.Zero(variable.type) if variable.const else None

    def _value(self, data: Data, declared: CType) -> Expression:
        type = self._types.lower(declared)
        if declared.kind in (TypeKind.MEMBER_POINTER, TypeKind.COMPLEX):
            raise unsupported(f"constant data of the type '{declared.spelling}'")
        if type == self._types.wide_integer and isinstance(data, int):
            return ir.Aggregate(type, (build.constant(U64, data), build.constant(U64, data >> 64)))
        if isinstance(data, Address):
            return self._address(data, type)
        if isinstance(type, Pointer) and data:
            raise unsupported("a number as the initial value of a pointer")
        if not isinstance(data, Parts):
            return (
                build.constant(type, data) if data is not None and build.is_number(type) else build.zero(type)
            )
        if isinstance(type, Array):
            return self._array(data, declared.element, type)
        assert isinstance(type, Record)
        return self._union(data, declared, type) if data.union_field else self._struct(data, declared)

    def _address(self, address: Address, type: Type) -> Expression:
        """One of data is `target + bytes`, for `_without_addresses` to find."""
        node, target = address.target, None
        if node and node.kind in FUNCTIONS and type == FUNCTION_POINTER:
            return self._indirect_calls.number_of(node)
        if node and node.is_expression and (text := literal_text(node)) is not None:
            letters = Array(U8, len(text) + 1)
            initial = ir.Aggregate(letters, tuple(ir.Constant(U8, ord(letter)) for letter in text))
            target = ir.Variable(
                "text", letters, Storage.TABLE, self._sources.position(node), initial=initial
            )
        elif node and not node.is_expression and node.kind not in FUNCTIONS:
            target = self.lower(node).variable
        is_unknown = target is not None and target.is_external and not self._sources.is_relocatable
        if target is None or target.storage in ir.SHARED or is_unknown:
            raise unsupported("this address as the initial value of a variable")
        _move_to_device_memory(target)
        start = ir.AddressOf(Pointer(target.type), ir.Var(target))
        return ir.Convert(type, ir.Binary(Pointer(U8), "+", start, ir.Constant(I64, address.offset)))

    def _array(self, data: Parts, element: CType, type: Array) -> Expression:
        items = [self._value(value, element) for value in data.values]
        filler = self._value(data.filler, element)
        if not build.is_zero(filler):
            items += [filler] * (type.count - len(items))
        return ir.Zero(type) if all(map(build.is_zero, items)) else ir.Aggregate(type, tuple(items))

    def _union(self, data: Parts, declared: CType, type: Record) -> Expression:
        assert data.union_field
        value = self._value(data.values[0], internals.type_of(data.union_field))
        if build.is_zero(value):
            return ir.Zero(type)
        if self._types.layout(declared).slot(data.union_field) != (type.fields[0], False):
            raise unsupported("constant data that sets another member of a union than the first")
        return ir.Aggregate(type, (value,))

    def _struct(self, data: Parts, declared: CType) -> Expression:
        layout = self._types.layout(declared)
        if layout.is_dynamic:
            raise unsupported("a device variable of a class with virtual functions")
        bases = [
            self._value(value, base.layout.declaration.declared_type)
            for base, value in zip(layout.bases, data.values, strict=False)
        ]
        members = [
            self._value(value, internals.type_of(member))
            for member, value in zip(layout.members, data.values[len(bases) :], strict=True)
            if member.declaration_address in layout.slots
        ]
        return layout.assemble(bases, members)
