"""What can be said of a function and all that it calls, whatever its arguments."""

from typing import NamedTuple

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import Primitive
from decuda.ir.types import Pointer, holds_pointer

_LONG = 80  # expressions; shorter functions are worth following, since they often compute indices
_READ_ONLY = (ir.Storage.CONSTANT, ir.Storage.TABLE)


class Uses(NamedTuple):
    functions: dict[ir.Function, None]  # in a fixed order, as are the variables
    variables: dict[ir.Variable, None]  # all but locals
    primitives: set[Primitive]
    thread_axes: set[int]
    makes_pointers: bool  # from integers
    size: int


class Callees:
    """It remembers its answers, so the IR must not change meanwhile."""

    def __init__(self) -> None:
        self._own: dict[ir.Function, Uses] = {}
        self._all: dict[ir.Function, Uses] = {}

    def uses(self, function: ir.Function) -> Uses:
        if function not in self._all:
            called: dict[ir.Function, None] = {}
            parts = [self._own_uses(function)]
            for part in parts:
                parts += (self._own_uses(callee) for callee in part.functions if callee not in called)
                called |= part.functions
            self._all[function] = Uses(
                called,
                {each: None for part in parts for each in part.variables},
                set[Primitive]().union(*(part.primitives for part in parts)),
                set[int]().union(*(part.thread_axes for part in parts)),
                any(part.makes_pointers for part in parts),
                sum(part.size for part in parts),
            )
        return self._all[function]

    def is_recursive(self, function: ir.Function) -> bool:
        return function in self.uses(function).functions

    def is_self_contained(self, function: ir.Function) -> bool:
        """Whether it is long, and its result depends on nothing but the numbers that it is given."""
        uses, types = self.uses(function), (function.result, *(each.type for each in function.parameters))
        return (
            uses.size > _LONG
            and not (uses.thread_axes or uses.makes_pointers or any(map(holds_pointer, types)))
            and all(each.storage in _READ_ONLY and not holds_pointer(each.type) for each in uses.variables)
        )

    def _own_uses(self, function: ir.Function) -> Uses:
        if function not in self._own:
            nodes = list(visit.expressions(function.body))
            variables = (node.variable for node in nodes if isinstance(node, ir.Var))
            intrinsics = [node for node in nodes if isinstance(node, ir.Intrinsic)]
            axes = (node.arguments[0] for node in intrinsics if node.primitive is Primitive.THREAD_IDX)
            conversions = [(node.operand.type, node.type) for node in nodes if isinstance(node, ir.Convert)]
            self._own[function] = Uses(
                {node.function: None for node in nodes if isinstance(node, ir.Call)},
                {each: None for each in variables if each.storage is not ir.Storage.LOCAL},
                {node.primitive for node in intrinsics},
                {int(axis.value) for axis in axes if isinstance(axis, ir.Constant)},
                any(
                    isinstance(to, Pointer) and not isinstance(source, Pointer) for source, to in conversions
                ),
                len(nodes),
            )
        return self._own[function]
