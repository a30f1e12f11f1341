"""Variables with static storage: shared, constant, device and managed ones, and constant tables."""

import re

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Storage
from decuda.ir.types import Array, Record
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import FUNCTIONS, RECORDS, CType, Kind, Node
from decuda.lower.clang.internals import Address, Data, Form, Parts
from decuda.lower.failures import Failure, undefined, unsupported
from decuda.lower.function_pointers import FunctionPointers
from decuda.lower.sources import Sources
from decuda.lower.types import FUNCTION_POINTER, Types

# `__device__` may accompany any of the others, so it comes last.
QUALIFIERS = {
    "shared": Storage.SHARED,
    "constant": Storage.CONSTANT,
    "managed": Storage.MANAGED,
    "device": Storage.DEVICE,
}
_WIDEST_ALIGNMENT = 16  # of any CUDA type


def requested_alignment(sources: Sources, declaration: Node) -> int:
    """The interface does not give the value, so anything but a plain number is taken to be the widest."""
    for attribute in declaration.attributes:
        if attribute.kind == Kind.ALIGNED:
            source, offset = sources.position(attribute)
            number = re.compile(r"\w+\s*\(\s*(\d+)\s*\)").match(source.text, offset)
            return int(number[1]) if number else _WIDEST_ALIGNMENT
    return 0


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


def _has_address(data: Data) -> bool:
    if isinstance(data, Parts):
        return any(map(_has_address, (*data.values, data.filler)))
    return isinstance(data, Address)


class Variables:
    def __init__(self, sources: Sources, types: Types, function_pointers: FunctionPointers) -> None:
        self._sources, self._types, self._function_pointers = sources, types, function_pointers
        self._known: dict[int, ir.Var] = {}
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
        is_table = storage is not Storage.SHARED and self._types.is_immutable(type) and not type.is_volatile
        if storage is Storage.SHARED and definition is None:
            storage = Storage.DYNAMIC_SHARED
        elif is_table and (storage is None or is_in_function):
            storage = Storage.TABLE
        elif storage is None and is_in_function and declaration.has_static_storage:
            storage = Storage.DEVICE
        is_external = definition is None and storage is not Storage.DYNAMIC_SHARED
        if storage is None or (is_external and (storage is Storage.TABLE or type.size <= 0)):
            raise undefined(used.name)
        if storage is not Storage.TABLE and owner and owner.kind in RECORDS:
            raise unsupported("a device variable that is a member of a class", "decuda-device-variable")
        if type.is_reference:
            raise unsupported("a reference with static storage")
        variable = ir.Variable(
            names.identifier(declaration.name),
            self._types.lower(type),
            storage,
            self._sources.position(declaration),
            const=storage is Storage.TABLE,
            volatile=type.is_volatile,
            alignment=requested_alignment(self._sources, declaration),
            symbol=declaration.symbol,
            is_external=is_external,
            qualified_name="" if is_in_function else names.qualified_name(declaration),
        )
        if storage is Storage.DYNAMIC_SHARED:
            if not isinstance(variable.type, Array):
                raise undefined(used.name)
            variable.type = Array(variable.type.of, 0)
        return variable

    def _initial(self, declaration: Node, variable: ir.Variable) -> Expression | None:
        initialiser, data = declaration.initialiser, internals.initial_data(declaration)
        if data is not None:
            value = self._value(data, internals.type_of(declaration))
            variable.holds_functions = _has_address(data)
            return None if build.is_zero(value) and not variable.const else value
        if initialiser and not _does_nothing(initialiser):
            raise unsupported(f"'{declaration.name}', whose initial value is not a constant,")
        return ir.Zero(variable.type) if variable.const else None

    def _value(self, data: Data, declared: CType) -> Expression:
        type = self._types.lower(declared)
        if isinstance(data, Address):
            if data.function is None or type != FUNCTION_POINTER:
                raise unsupported("an address as the initial value of a variable")
            return self._function_pointers.number_of(data.function)
        if not isinstance(data, Parts):
            return (
                build.constant(type, data) if data is not None and build.is_number(type) else build.zero(type)
            )
        if isinstance(type, Array):
            return self._array(data, declared.element, type)
        assert isinstance(type, Record)
        return self._union(data, declared, type) if data.union_field else self._struct(data, declared)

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
