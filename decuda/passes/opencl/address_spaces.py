"""Gives every pointer an address space, copying each function once for each combination that it meets.

A pointer that reaches several spaces, as `small ? shared : global` does, is typed as global and carries
its true space in its top byte. Each access through it tests that tag.
"""

from collections.abc import Callable
from dataclasses import replace

from decuda.analysis.points_to import SPACE, TARGET, Cell, Facts
from decuda.analysis.roots import space_of
from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import (
    BOOL,
    I32,
    U64,
    Array,
    Pointer,
    Record,
    Space,
    Type,
    element_of,
    holds_pointer,
)
from decuda.passes.building import transformed
from decuda.passes.opencl import slots

Spaces = frozenset[Space]

# Global pointers need no tag, so those from the host are valid as they are.
_TAG_SHIFT = 56
_TAGS = {Space.LOCAL: ord("L"), Space.PRIVATE: ord("P"), Space.CONSTANT: ord("C")}
# A GPU's local addresses start at 0. This keeps `tile - first` from borrowing from the tag.
_BIAS = ir.Constant(U64, 1 << (_TAG_SHIFT - 1), hexadecimal=True)


def settle_address_spaces(
    kernels: list[ir.Function], facts: dict[ir.Function, Facts], log: Log
) -> list[ir.Function]:
    """Returns new kernels, which call new functions."""
    program = _Program(facts)
    copies = [_Copier(program, facts[kernel], {}).function(kernel) for kernel in kernels]
    program.name_copies()
    doubtful = [
        facts[function].invents_pointers
        for kernel, copy in zip(kernels, copies, strict=True)
        if program.hiding_spaces.intersection(visit.reachable([copy]))
        for function in visit.reachable([kernel])
    ]
    for position in dict.fromkeys(filter(None, doubtful)):
        message = (
            "decuda cannot tell which memory this integer points into, "
            "since the kernel turns pointers to shared or local memory into integers too"
        )
        log.error(*position, "decuda-pointer-from-integer", message)
    return copies


class _Program:
    def __init__(self, facts: dict[ir.Function, Facts]) -> None:
        self.facts = facts
        self.copies: dict[ir.Function, dict[tuple[Spaces, ...], ir.Function]] = {}
        self.records = slots.SlottedRecords()
        self.variables: dict[ir.Variable, ir.Variable] = {}  # all but locals
        self.hiding_spaces: set[ir.Function] = set()  # they make integers of pointers that are not global

    def callee(self, function: ir.Function, spaces: tuple[Spaces, ...]) -> ir.Function:
        copies, facts = self.copies.setdefault(function, {}), self.facts[function]
        if spaces not in copies:
            chosen = {cell.root: each for cell, each in zip(facts.signature, spaces, strict=True)}
            copies[spaces] = _Copier(self, facts, chosen).function(function)
        return copies[spaces]

    def name_copies(self) -> None:
        """Tells copies apart by the spaces in which they differ: `copy_local_global`."""
        for copies in self.copies.values():
            differing = [len(set(column)) > 1 for column in zip(*copies, strict=True)]
            for spaces, copy in copies.items():
                for each, differs in zip(spaces, differing, strict=True):
                    if differs:
                        copy.name += "_mixed" if len(each) > 1 else f"_{min(each)}"


class _Copier:
    def __init__(self, program: _Program, facts: Facts, chosen: dict[Cell, Spaces]) -> None:
        self.program, self.facts, self.chosen = program, facts, chosen
        self.locals: dict[ir.Variable, ir.Variable] = {}

    def function(self, original: ir.Function) -> ir.Function:
        copy = replace(
            original,
            result=self.type(original.result, self.facts.result),
            parameters=[self.variable(parameter) for parameter in original.parameters],
            body=transformed(original.body, lambda statement, _: [self.statement(statement)]),
        )
        if any(self.spaces_of(pointer) != {Space.GLOBAL} for pointer in self.facts.made_integers):
            self.program.hiding_spaces.add(copy)
        return copy

    def spaces(self, cell: Cell) -> Spaces:
        cell = cell.root
        if cell in self.chosen:
            return self.chosen[cell]
        return cell.spaces | {Space.GLOBAL} if cell.is_external or not cell.spaces else cell.spaces

    def spaces_of(self, pointer: Expression) -> Spaces:
        return self.spaces(self.facts.values[id(pointer)].at(SPACE))

    def type(self, type: Type, cell: Cell) -> Type:
        if isinstance(type, Array):
            return Array(self.type(type.of, cell), type.count)
        if not isinstance(type, Pointer):
            return self.program.records.type(type)
        spaces = self.spaces(cell.at(SPACE))
        space = min(spaces) if len(spaces) == 1 else Space.GLOBAL
        return replace(type, to=self.type(type.to, cell.at(TARGET)), space=space)

    def type_of(self, expression: Expression) -> Type:
        cell = self.facts.values.get(id(expression))
        return self.type(expression.type, cell) if cell else expression.type

    def variable(self, original: ir.Variable) -> ir.Variable:
        copies = self.locals if original.storage is ir.Storage.LOCAL else self.program.variables
        if original not in copies:
            type = self.type(original.type, self.facts.variables.get(original) or Cell())
            is_same = copies is not self.locals and not holds_pointer(type)
            copies[original] = original if is_same else replace(original, type=type)
        return copies[original]

    def statement(self, statement: Statement) -> Statement:
        if isinstance(statement, ir.Assign):
            return self.assignment(statement)
        if isinstance(statement, ir.Declare):
            statement.variable = self.variable(statement.variable)
        visit.replace_own_expressions(statement, self.value)
        return statement

    def assignment(self, original: ir.Assign) -> Statement:
        def store(space: Space | None) -> Statement:
            target, value = self.place(original.target, space), self.value(original.value)
            if target.type is not slots.SLOT:
                return replace(original, target=target, value=value)
            if original.operator:
                type = self.type_of(original.target)
                value = ir.Binary(type, original.operator, slots.loaded(target, type), value)
            return slots.stored(target, value, original.position)

        *tested, (_, last) = self.alternatives(visit.root_pointer(original.target))
        statement = store(last)
        for test, space in tested:
            statement = ir.If(test, [store(space)], [statement], position=original.position)
        return statement

    def value(self, original: Expression) -> Expression:
        match original:
            case ir.Constant():
                return original
            case ir.Var() | ir.Deref() | ir.Index() | ir.Member():
                return self.dispatch(visit.root_pointer(original), lambda space: self.load(original, space))
            case ir.AddressOf():
                return self.address(original)
            case ir.Call(function, arguments):
                spaces = tuple(self.spaces(cell) for cell in self.facts.calls[id(original)])
                return ir.Call(self.program.callee(function, spaces), tuple(map(self.value, arguments)))
            case ir.Intrinsic(type, primitive, (pointer, *others)) if primitive in ATOMICS:
                rest = [self.value(other) for other in others]
                return self.dispatch(
                    pointer,
                    lambda space: ir.Intrinsic(type, primitive, (self.pointer(pointer, space), *rest)),
                )
            case ir.Aggregate(Record(), _):
                return self.stored_value(original)
        copy = visit.map_operands(original, self.value)
        assert not isinstance(copy, ir.Var | ir.Member | ir.Call)
        return replace(copy, type=self.type_of(original)) if holds_pointer(original.type) else copy

    def stored_value(self, original: Expression) -> Expression:
        """The value as a record's field takes it."""
        type = self.program.records.type(original.type)
        if isinstance(original, ir.Aggregate):
            return ir.Aggregate(type, tuple(map(self.stored_value, original.items)))
        if isinstance(original, ir.Zero):
            return ir.Zero(type)
        value = self.value(original)
        return slots.filled(value) if isinstance(value.type, Pointer) else value

    def load(self, original: Expression, space: Space | None) -> Expression:
        place = self.place(original, space)
        return slots.loaded(place, self.type_of(original)) if place.type is slots.SLOT else place

    def place(self, original: Expression, space: Space | None) -> Expression:
        """`space` says which way to read the pointer that the place lies behind, if that is tagged."""
        match original:
            case ir.Var(variable):
                return ir.Var(self.variable(variable))
            case ir.Deref(_, pointer):
                base = self.pointer(pointer, space)
                return ir.Deref(element_of(base.type), base)
            case ir.Index(_, base, index):
                base = (
                    self.pointer(base, space) if isinstance(base.type, Pointer) else self.place(base, space)
                )
                return ir.Index(element_of(base.type), base, self.value(index))
            case ir.Member(base, member):
                base = self.place(base, space)
                return ir.Member(base, self.program.records.field(member))
        return self.value(original)

    def address(self, original: ir.AddressOf) -> Expression:
        type, place = self.type_of(original), self.place(original.place, None)
        assert isinstance(type, Pointer)
        variable = visit.root_variable(place)
        space = space_of(variable) if variable else type.space
        address = ir.AddressOf(replace(type, to=place.type, space=space), place)
        if space is not None and space is not type.space:
            return _tagged(address, space, type)
        return address if address.type == type else ir.Convert(type, address)

    def pointer(self, original: Expression, space: Space | None) -> Expression:
        pointer = self.value(original)
        if space in (None, Space.GLOBAL):
            return pointer
        assert space and isinstance(pointer.type, Pointer)
        return _untagged(pointer, space, replace(pointer.type, space=space))

    def alternatives(self, pointer: Expression | None) -> list[tuple[Expression, Space | None]]:
        """The spaces that a tagged pointer may be in, each with its test. The last is what remains."""
        if pointer is None or len(spaces := self.spaces_of(pointer)) == 1:
            return [(ir.Constant(BOOL, True), None)]
        tag = ir.Binary(U64, ">>", ir.Convert(U64, self.value(pointer)), ir.Constant(I32, _TAG_SHIFT))
        return [
            (ir.Binary(BOOL, "==", tag, ir.Constant(U64, _TAGS.get(space, 0), f"{space}_tag", True)), space)
            for space in (*_TAGS, Space.GLOBAL)
            if space in spaces
        ]

    def dispatch(
        self, pointer: Expression | None, access: Callable[[Space | None], Expression]
    ) -> Expression:
        *tested, (_, last) = self.alternatives(pointer)
        value = access(last)
        for test, space in tested:
            value = ir.Conditional(value.type, test, access(space), value)
        return value


def _tagged(pointer: Expression, space: Space, type: Type) -> Expression:
    return ir.Convert(type, _flip_tag(ir.Binary(U64, "+", ir.Convert(U64, pointer), _BIAS), space))


def _untagged(pointer: Expression, space: Space, type: Type) -> Expression:
    return ir.Convert(type, ir.Binary(U64, "-", _flip_tag(ir.Convert(U64, pointer), space), _BIAS))


def _flip_tag(address: Expression, space: Space) -> Expression:
    """Not a sum, which NVIDIA's compiler may take for a cast between address spaces and replace with null."""
    return ir.Binary(U64, "^", address, ir.Constant(U64, _TAGS[space] << _TAG_SHIFT, hexadecimal=True))
