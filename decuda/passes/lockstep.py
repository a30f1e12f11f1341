"""Gives warp-synchronous code the lockstep that it assumes.

Older CUDA lets the lanes of a warp talk through memory with no barrier:

    if (t < 32) { s[t] += s[t + 32]; s[t] += s[t + 16]; ... }

That works if all lanes read before any writes, and all write before the next statement. So the lanes
wait for each other on both sides of each such store.
"""

from collections.abc import Callable

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import U32, VOID, Pointer, Space
from decuda.passes.building import FULL_MASK, space_of
from decuda.passes.rehearsal import steps_of

SYNC_WARP = ir.Intrinsic(VOID, Primitive.SYNC_WARP, (FULL_MASK,))
# Asking who is active waits only for the lanes that come the same way.
RECONVERGE = ir.Intrinsic(U32, Primitive.ACTIVE_MASK, ())
_FENCE = ir.Intrinsic(VOID, Primitive.FENCE_BLOCK, ())


def restore_lockstep(kernels: list[ir.Function], wait: Expression) -> None:
    """Wherever a rehearsal shows that it is needed."""
    if steps := steps_of(kernels):
        for function in visit.reachable(kernels):
            _wait_around(function, steps.__contains__, wait)


def honour_volatile_and_fences(function: ir.Function) -> None:
    """These mark warp-synchronous code even where the addresses depend on data."""
    # Beside atomics the fence may be inside a lock, where waiting for the other lanes would never end.
    used = {node.primitive for node in visit.expressions(function.body) if isinstance(node, ir.Intrinsic)}
    if Primitive.FENCE_BLOCK in used and used.isdisjoint(ATOMICS):
        visit.rewrite_body(function.body, lambda node: SYNC_WARP if node == _FENCE else node)
    _wait_around(function, _stores_to_volatile_shared, SYNC_WARP)


def _wait_around(function: ir.Function, is_step: Callable[[Statement], bool], wait: Expression) -> None:
    bodies = [function.body]
    for statement in visit.statements(function.body):
        bodies += [statement.body] if isinstance(statement, ir.Loop) else visit.bodies(statement)
    for body in bodies:
        body[:] = [part for it in body for part in (_between_waits(it, wait) if is_step(it) else [it])]


def _between_waits(step: Statement, wait: Expression) -> list[Statement]:
    position = step.position
    before, after = ir.Evaluate(wait, position=position), ir.Evaluate(wait, position=position)
    if not isinstance(step, ir.Assign) or visit.has_effects(step.value):
        return [before, step, after]
    target = step.target
    value = ir.Binary(target.type, step.operator, target, step.value) if step.operator else step.value
    if isinstance(value, ir.Constant | ir.Zero):
        return [before, step, after]
    stored = ir.Variable("stored", value.type, const=True)
    store = ir.Assign(target, ir.Var(stored), position=position)
    return [ir.Declare(stored, value, position=position), before, store, after]


def _stores_to_volatile_shared(statement: Statement) -> bool:
    if not (isinstance(statement, ir.Assign) and visit.is_volatile(statement.target)):
        return False
    if pointer := visit.root_pointer(statement.target):
        return isinstance(pointer.type, Pointer) and pointer.type.space is Space.LOCAL
    variable = visit.root_variable(statement.target)
    return variable is not None and space_of(variable) is Space.LOCAL
