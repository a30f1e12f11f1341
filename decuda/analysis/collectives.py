"""Collectives: barriers and warp operations, which some threads must reach together."""

from collections.abc import Set

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import BARRIERS, WARP_OPERATIONS, Primitive
from decuda.ir.nodes import Statement

COLLECTIVES = BARRIERS | WARP_OPERATIONS


class Reach:
    """Which statements may execute one of some primitives, through calls too. It remembers its answers."""

    def __init__(self, primitives: Set[Primitive] = COLLECTIVES) -> None:
        self._primitives = primitives
        self._known: dict[Statement | ir.Function, bool] = {}

    def __contains__(self, code: Statement | ir.Function) -> bool:
        if code not in self._known:
            if isinstance(code, ir.Function):
                self._known[code] = False  # for a call of itself
                self._known[code] = self.any(code.body)
            else:
                inner = [statement for body in visit.bodies(code) for statement in body]
                self._known[code] = self.any(inner) or any(map(self._is_use, visit.own_nodes(code)))
        return self._known[code]

    def any(self, body: list[Statement]) -> bool:
        return self.end(body) > 0

    def end(self, body: list[Statement]) -> int:
        """The index just after the last such statement, or 0."""
        index = len(body)
        while index and body[index - 1] not in self:
            index -= 1
        return index

    def _is_use(self, node: ir.Expression) -> bool:
        if isinstance(node, ir.Call):
            return node.function in self
        return isinstance(node, ir.Intrinsic) and node.primitive in self._primitives
