"""Code that can tell how the lanes of a warp diverge.

A GPU brings lanes back together after a branch. A CPU runs each lane as far as it can, so where that
would show, the output calls `reconverge()` and wraps calls in `call_site`.
"""

from collections.abc import Iterable, Set

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import BARRIERS, Primitive

_UNMASKED = (Primitive.ACTIVE_MASK, Primitive.RECONVERGE)


def asks_for_active_lanes(body: list[ir.Statement], askers: Set[ir.Function]) -> bool:
    return any(
        (isinstance(node, ir.Intrinsic) and node.primitive in _UNMASKED)
        or (isinstance(node, ir.Call) and node.function in askers)
        for node in visit.expressions(body)
    )


def active_lane_askers(callees_first: Iterable[ir.Function]) -> set[ir.Function]:
    """The functions that lead to `__activemask` or a wait."""
    askers: set[ir.Function] = set()
    for function in callees_first:
        if asks_for_active_lanes(function.body, askers):
            askers.add(function)
    return askers


def must_rejoin(
    body: list[ir.Statement], index: int, function: ir.Function, askers: Set[ir.Function]
) -> bool:
    """Whether lanes that skip part of this statement could overtake those that wait in it."""
    statement, is_last = body[index], index + 1 == len(body)
    if not isinstance(statement, ir.If | ir.Loop | ir.Switch):
        return False
    if is_last and function.is_kernel and body is function.body:
        return False
    if not is_last and _synchronises(body[index + 1]):
        return False
    return bool(askers) and asks_for_active_lanes([statement], askers)


def ends_together(body: list[ir.Statement], askers: Set[ir.Function]) -> bool:
    """Whether every lane that enters a loop's body meets the others at its end anyway."""
    last = body[-1]
    is_rejoined = isinstance(last, ir.If | ir.Loop | ir.Switch) and asks_for_active_lanes([last], askers)
    return (is_rejoined or _synchronises(last)) and not visit.jumps_out(body, ir.Continue)


def _synchronises(statement: ir.Statement) -> bool:
    match statement:
        case ir.Evaluate(ir.Intrinsic(_, primitive)):
            return primitive in BARRIERS or primitive in (Primitive.SYNC_WARP, *_UNMASKED)
    return False
