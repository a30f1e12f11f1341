"""Gives warp-synchronous code the lockstep that it assumes.

Older CUDA lets the lanes of a warp talk through `volatile` shared memory with no barrier:

    if (t < 32) { s[t] += s[t + 32]; s[t] += s[t + 16]; ... }

That works if all lanes read before any writes, and all write before the next statement. So each such
store is put between two `__syncwarp()` calls. Other code has `__threadfence_block()` between its steps
instead of `volatile`, and that becomes a `__syncwarp()`.
"""

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import VOID, Array, Pointer, Space
from decuda.passes.building import FULL_MASK, root_pointer, space_of
from decuda.passes.collectives import Reach

_SYNC = ir.Intrinsic(VOID, Primitive.SYNC_WARP, (FULL_MASK,))
_FENCE = ir.Intrinsic(VOID, Primitive.FENCE_BLOCK, ())


def restore_lockstep(function: ir.Function) -> None:
    bodies = [function.body]
    for statement in visit.statements(function.body):
        bodies += [statement.body] if isinstance(statement, ir.Loop) else visit.bodies(statement)
    # Beside atomics the fence may be inside a lock, where waiting for the other lanes would never end.
    used = {node.primitive for node in visit.expressions(function.body) if isinstance(node, ir.Intrinsic)}
    if Primitive.FENCE_BLOCK in used and used.isdisjoint(ATOMICS):
        visit.rewrite_body(function.body, lambda node: _SYNC if node == _FENCE else node)
    for body in bodies:
        body[:] = [part for statement in body for part in _in_lockstep(statement)]
    if function.is_kernel:
        body = function.body
        for index in range(len(body) - 1, 0, -1):
            if _hands_over(body[index - 1], body[index]):
                body.insert(index, ir.Evaluate(_SYNC, position=body[index].position))


def _hands_over(first: Statement, second: Statement) -> bool:
    """`if (t < 16) s[t] = x; if (t == 0) y = s[15];` lacks a barrier, but a warp does not notice."""
    if not (isinstance(first, ir.If) and isinstance(second, ir.If)) or Reach().any([first, second]):
        return False
    stores = [each.target for each in visit.statements([first]) if isinstance(each, ir.Assign)]
    later = visit.statements([second])
    targets = {id(each.target) for each in later if isinstance(each, ir.Assign) and not each.operator}
    reads = (node for node in visit.expressions([second]) if id(node) not in targets)
    return any(map(_is_shared, stores)) and any(
        _is_shared(node) for node in reads if not isinstance(node.type, Array)
    )


def _in_lockstep(store: Statement) -> list[Statement]:
    if not (isinstance(store, ir.Assign) and visit.is_volatile(store.target) and _is_shared(store.target)):
        return [store]
    position, target, value = store.position, store.target, store.value
    if store.operator:
        value = ir.Binary(target.type, store.operator, target, value)
    stored = ir.Variable("stored", value.type, const=True)
    return [
        ir.Declare(stored, value, position=position),
        ir.Evaluate(_SYNC, position=position),
        ir.Assign(target, ir.Var(stored), position=position),
        ir.Evaluate(_SYNC, position=position),
    ]


def _is_shared(place: Expression) -> bool:
    if pointer := root_pointer(place):
        return isinstance(pointer.type, Pointer) and pointer.type.space is Space.LOCAL
    variable = visit.root_variable(place)
    return variable is not None and space_of(variable) is Space.LOCAL
