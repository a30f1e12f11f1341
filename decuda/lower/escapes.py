"""Whether an object's address outlives a call.

A constructor returns its object by value, unless the address escapes, as in `Small() : data(room) {}`.
Pointers that are loaded from memory are not followed, so `[this] { last = this; }()` goes unseen.
"""

from functools import cache

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Expression
from decuda.ir.types import holds_pointer


def address_escapes(function: ir.Function, whole: ir.Variable) -> bool:
    return _escapes(function, whole, set(), frozenset())


@cache
def _parameter_escapes(
    function: ir.Function, parameter: ir.Variable, callers: frozenset[ir.Function]
) -> bool:
    is_unknown = function.is_external or function.is_dispatcher
    return is_unknown or (function not in callers and _escapes(function, None, {parameter}, callers))


def _escapes(
    function: ir.Function,
    whole: ir.Variable | None,
    holders: set[ir.Variable],
    callers: frozenset[ir.Function],
) -> bool:
    """`holders` are the local variables that may hold the address."""

    def carries(value: Expression) -> bool:
        if not holds_pointer(value.type):
            return False
        if isinstance(value, ir.AddressOf):
            pointer = visit.root_pointer(value.place)
            return carries(pointer) if pointer else visit.root_variable(value.place) in (whole, *holders)
        if visit.is_place(value):
            return visit.root_variable(value) in holders
        return any(map(carries, visit.operands(value)))

    stores: list[tuple[ir.Variable | None, Expression]] = []
    for statement in visit.statements(function.body):
        if isinstance(statement, ir.Assign):
            stores.append((visit.root_variable(statement.target), statement.value))
        elif isinstance(statement, ir.Declare) and statement.value:
            stores.append((statement.variable, statement.value))
    while reached := [variable for variable, value in stores if variable not in holders and carries(value)]:
        for variable in reached:
            if variable is None or variable is whole or variable.storage is not ir.Storage.LOCAL:
                return True
            holders.add(variable)
    return any(
        carries(argument) and _parameter_escapes(call.function, parameter, callers | {function})
        for call in visit.expressions(function.body)
        if isinstance(call, ir.Call) and not call.function.is_pure
        for parameter, argument in zip(call.function.parameters, call.arguments, strict=True)
    )
