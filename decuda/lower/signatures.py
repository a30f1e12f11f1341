"""What a lowered function does to the world, and how it takes its arguments.

A reference starts as a pointer. Where nothing could tell the difference it becomes a value, which reads
better and spares OpenCL a copy of the function for each address space.
"""

from collections import Counter
from dataclasses import dataclass
from enum import Enum, auto
from typing import Protocol

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Expression, Storage
from decuda.ir.types import Array, Pointer, Record, element_of, size_of
from decuda.lower.clang.binding import Node

LARGEST_COPY = 64  # bytes


class Passing(Enum):
    VALUE = auto()
    ADDRESS = auto()
    COPY = auto()  # a reference whose object is read when the call is made
    NOTHING = auto()  # the function has no such parameter


@dataclass(eq=False)
class Signature:
    function: ir.Function
    passing: list[Passing]  # for `this`, if there is one, and each C++ parameter
    returns_place: bool = False
    constructs_in_place: bool = False  # a constructor that takes the address of its object first
    is_finished: bool = False
    is_recursive: bool = False


class SignatureOf(Protocol):
    """Lowers a function that device code calls, unless that is done. Raises its `Failure`."""

    def __call__(self, declaration: Node, wants_place: bool = True) -> Signature: ...


class Effects:
    """Remembers which functions write only through their pointer parameters."""

    def __init__(self) -> None:
        self._written: dict[ir.Function, set[ir.Variable]] = {}

    def classify(self, function: ir.Function) -> None:
        origins = self._origins_written(function)
        if origins is None:
            return
        assigned = {
            statement.target
            for statement in visit.statements(function.body)
            if isinstance(statement, ir.Assign)
        }
        exposed = visit.addressed_variables(visit.expressions(function.body))
        if all(
            origin in function.parameters and ir.Var(origin) not in assigned and origin not in exposed
            for origin in origins
        ):
            self._written[function] = origins
            function.is_pure = not origins

    def _origins_written(self, function: ir.Function) -> set[ir.Variable] | None:
        """The pointer variables that it writes through, or None if it does anything else."""
        places = []
        for statement in visit.statements(function.body):
            if isinstance(statement, ir.Print | ir.Assert):
                return None
            if isinstance(statement, ir.Assign):
                places.append(statement.target)
        for node in visit.expressions(function.body):
            if isinstance(node, ir.Var | ir.Deref | ir.Index | ir.Member) and visit.is_volatile(node):
                return None
            if visit.has_effects(node):
                if not isinstance(node, ir.Call) or node.function not in self._written:
                    return None
                passed = zip(node.function.parameters, node.arguments, strict=True)
                places += [
                    ir.Deref(parameter.type, value)
                    for parameter, value in passed
                    if parameter in self._written[node.function]
                ]
        origins = set()
        for place in places:
            origin, is_indirect = origin_of(place)
            if origin is None or origin.storage is not Storage.LOCAL:
                return None
            if is_indirect:
                origins.add(origin)
        return origins


def origin_of(place: Expression) -> tuple[ir.Variable | None, bool]:
    """The variable that a place is part of, or (with True) the pointer variable that it lies behind."""
    while isinstance(place, ir.Member | ir.Index | ir.Deref):
        place = place.pointer if isinstance(place, ir.Deref) else place.base
        if isinstance(place.type, Pointer):
            while isinstance(place, ir.Convert | ir.Binary) and isinstance(place.type, Pointer):
                place = place.operand if isinstance(place, ir.Convert) else place.left
            if not isinstance(place, ir.AddressOf):
                is_pointer = isinstance(place, ir.Var) and isinstance(place.type, Pointer)
                return visit.root_variable(place) if is_pointer else None, True
            place = place.place
    return visit.root_variable(place), False


def simplify_passing(signature: Signature, empty: set[ir.Variable], immutable: set[ir.Variable]) -> None:
    """Drops the unused references and `empty` objects, and copies the references that are only read."""
    function = signature.function
    mentions: Counter[ir.Variable | None] = Counter()
    reads: Counter[ir.Variable | None] = Counter()
    for node in visit.expressions(function.body):
        if isinstance(node, ir.Var):
            mentions[node.variable] += 1
        elif isinstance(node, ir.Deref) and isinstance(node.pointer, ir.Var):
            reads[node.pointer.variable] += 1
        elif isinstance(node, ir.AddressOf):
            mentions[origin_of(node.place)[0]] += 1
    kept, copies = [], {}
    for position, parameter in enumerate(function.parameters):
        is_reference = signature.passing[position] is Passing.ADDRESS
        if not mentions[parameter] and (is_reference or parameter in empty):
            signature.passing[position] = Passing.NOTHING
            continue
        is_stable = function.is_pure or parameter in immutable
        if is_reference and is_stable and mentions[parameter] == reads[parameter] and _is_small(parameter):
            signature.passing[position] = Passing.COPY
            copies[parameter] = ir.Variable(
                parameter.name, element_of(parameter.type), position=parameter.position
            )
        kept.append(copies.get(parameter, parameter))
    function.parameters = kept

    def copied(node: Expression) -> Expression:
        if (
            isinstance(node, ir.Deref)
            and isinstance(node.pointer, ir.Var)
            and node.pointer.variable in copies
        ):
            return ir.Var(copies[node.pointer.variable])
        return node

    if copies:
        visit.rewrite_body(function.body, copied)


def _is_small(reference: ir.Variable) -> bool:
    type = reference.type
    if not isinstance(type, Pointer) or isinstance(type.to, Array):
        return False
    last = type.to.fields[-1].type if isinstance(type.to, Record) else None
    is_open_ended = isinstance(last, Array) and last.count == 1  # C's way to let more elements follow
    return size_of(type.to) <= LARGEST_COPY and not is_open_ended


def only_expression(function: ir.Function) -> Expression | None:
    """All that a function does, if that is to evaluate one expression."""
    match function.body:
        case [ir.Return(only)] | [ir.Evaluate(only)]:
            pass
        case [ir.Declare(variable, only), ir.Return(ir.Var(returned))] if variable is returned:
            pass
        case _:
            return None
    if only is None or visit.addressed_variables(visit.subexpressions(only)) & set(function.parameters):
        return None
    return only
