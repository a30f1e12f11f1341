"""Code that can tell how the lanes of a warp diverge.

A GPU brings lanes back together after a branch. A CPU runs each lane as far as it can, so where that
would show, the output calls `reconverge()` and wraps calls in `call_site`.
"""

from collections.abc import Iterable, Set
from itertools import takewhile

from decuda.emit.rust.names import SHARED
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import BARRIERS, Primitive


def asks_for_active_lanes(body: list[ir.Statement], askers: Set[ir.Function]) -> bool:
    return any(
        (isinstance(node, ir.Intrinsic) and node.primitive is Primitive.ACTIVE_MASK)
        or (isinstance(node, ir.Call) and node.function in askers)
        for node in visit.expressions(body)
    )


def active_lane_askers(callees_first: Iterable[ir.Function]) -> set[ir.Function]:
    """The functions that lead to `__activemask`."""
    askers: set[ir.Function] = set()
    for function in callees_first:
        if asks_for_active_lanes(function.body, askers):
            askers.add(function)
    return askers


def must_rejoin(body: list[ir.Statement], index: int, function: ir.Function) -> bool:
    """Whether lanes that skip part of this statement could overtake its stores to shared memory."""
    statement = body[index]
    if not isinstance(statement, ir.If | ir.Loop | ir.Switch):
        return False
    since_last_barrier = _until_barrier(reversed(list(visit.statements([statement]))))
    stores = [inner.target for inner in since_last_barrier if isinstance(inner, ir.Assign)]
    stores = [place for place in stores if _may_be_shared(place, function)]
    if not stores:
        return False
    unsynchronised = _until_barrier(visit.statements(body[index + 1 :]))
    is_last = index + 1 == len(body)
    if any(map(visit.is_volatile, stores)):
        return bool(unsynchronised) or (is_last and not (function.is_kernel and body is function.body))
    # Without `volatile` this is a race, but one that a GPU wins, so real code has it.
    stored = set(map(visit.root_variable, stores)) - {None}
    return any(
        isinstance(node, ir.Var) and node.variable in stored
        for later in unsynchronised
        for expression in ([later.value] if isinstance(later, ir.Assign) else visit.own_expressions(later))
        for node in visit.subexpressions(expression)
    )


def _until_barrier(statements: Iterable[ir.Statement]) -> list[ir.Statement]:
    return list(takewhile(lambda statement: not _synchronises(statement), statements))


def _synchronises(statement: ir.Statement) -> bool:
    match statement:
        case ir.Evaluate(ir.Intrinsic(_, primitive)):
            return primitive in BARRIERS or primitive is Primitive.SYNC_WARP
    return False


def _may_be_shared(place: ir.Expression, function: ir.Function) -> bool:
    if variable := visit.root_variable(place):
        return variable.storage in SHARED
    if not visit.is_volatile(place):
        return False  # or else any store through a pointer would count
    while isinstance(place, ir.Member | ir.Index | ir.Deref | ir.Convert):
        place = visit.operands(place)[0]
    return not (function.is_kernel and isinstance(place, ir.Var) and place.variable in function.parameters)
