"""The objects that a pointer may lead into.

Global memory is known by the pointer through which the host handed it over: a parameter, or a pointer
that lies in memory which the kernel does not write. Two such roots may still overlap.
"""

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from decuda.ir import nodes as ir
from decuda.ir.types import Record, Space

# A list or a tree would otherwise give a root for each node.
_MOST_STEPS = 2


class Root(NamedTuple):
    space: Space | None  # None for any memory but private
    owner: Hashable = None
    steps: tuple[int | None, ...] = ()  # the offsets of the pointers followed from there; None for any

    def behind(self, offset: int | None) -> "Root":
        """Where the pointer at this offset leads."""
        if self.space is None or len(self.steps) == _MOST_STEPS or self == ANY_SHARED:
            return ANYWHERE
        return Root(Space.GLOBAL, self.owner, (*self.steps, offset))

    def may_be(self, other: "Root") -> bool:
        if self.space is None or other.space is None:
            return Space.CONSTANT not in (self.space, other.space)
        if ANY_SHARED in (self, other):
            return self.space is other.space
        return (
            self.owner == other.owner
            and len(self.steps) == len(other.steps)
            and all(None in pair or pair[0] == pair[1] for pair in zip(self.steps, other.steps, strict=True))
        )

    def may_overlap(self, other: "Root") -> bool:
        """Whether the host may have given the two the same memory."""
        is_global = self.space is other.space is Space.GLOBAL and ALLOCATED not in (self, other)
        return is_global and self != other and bool(self.steps or other.steps)

    @property
    def is_argument(self) -> bool:
        is_parameter = isinstance(self.owner, ir.Variable) and self.owner.storage is ir.Storage.LOCAL
        return is_parameter and len(self.steps) == 1 and self.steps[0] is not None

    @property
    def is_known_at_launch(self) -> bool:
        return self.is_argument or not self.steps


ANYWHERE, ANY_SHARED = Root(None), Root(Space.LOCAL)
ALLOCATED = Root(Space.GLOBAL, "malloc")  # by the thread itself; another can reach that only as ANYWHERE
_SHARED_ORIGIN = "SharedOrigin"  # of device/addresses.hpp, from which 32-bit addresses count

_SPACES = {
    ir.Storage.LOCAL: Space.PRIVATE,
    ir.Storage.SHARED: Space.LOCAL,
    ir.Storage.DYNAMIC_SHARED: Space.LOCAL,
    ir.Storage.TABLE: Space.CONSTANT,
}


def space_of(variable: ir.Variable) -> Space:
    """`__constant__` variables are global too: OpenCL devices allow as few as eight constant arguments."""
    return _SPACES.get(variable.storage, Space.GLOBAL)


def root_of(variable: ir.Variable) -> Root:
    """That of a variable which is not local."""
    if isinstance(variable.type, Record) and variable.type.name.endswith(_SHARED_ORIGIN):
        return ANY_SHARED
    if variable.storage is ir.Storage.DYNAMIC_SHARED:
        return Root(Space.LOCAL, variable.storage)
    return Root(Space.CONSTANT if variable.storage is ir.Storage.CONSTANT else space_of(variable), variable)


def may_alias(first: Iterable[Root], second: frozenset[Root] | set[Root]) -> bool:
    return any(one.may_be(other) for one in first for other in second)
