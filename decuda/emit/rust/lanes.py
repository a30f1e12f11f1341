"""Code that can tell how the lanes of a warp diverge.

A GPU brings lanes back together after a branch. A CPU runs each lane as far as it can, so where that
would show, the output calls `reconverge()` and wraps calls in `call_site`.
"""

from collections.abc import Iterable, Set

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


def must_rejoin(statement: ir.Statement, following: ir.Statement | None, function: ir.Function) -> bool:
    """Whether lanes that skip part of the statement could overtake its stores to volatile shared memory."""
    match following:
        case ir.Evaluate(ir.Intrinsic(_, primitive)) if primitive in (*BARRIERS, Primitive.SYNC_WARP):
            return False
        case None if statement is function.body[-1] and function.is_kernel:
            return False
    return isinstance(statement, ir.If | ir.Loop | ir.Switch) and any(
        isinstance(inner, ir.Assign)
        and visit.is_volatile(inner.target)
        and _may_be_shared(inner.target, function)
        for inner in visit.statements([statement])
    )


def _may_be_shared(place: ir.Expression, function: ir.Function) -> bool:
    if variable := visit.root_variable(place):
        return variable.storage in SHARED
    while isinstance(place, ir.Member | ir.Index | ir.Deref | ir.Convert):
        place = visit.operands(place)[0]
    return not (function.is_kernel and isinstance(place, ir.Var) and place.variable in function.parameters)
