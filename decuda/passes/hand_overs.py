"""The accesses to memory since a warp last waited, and whether its lanes hand each other values there."""

from dataclasses import dataclass, field
from enum import Enum, auto

from decuda.ir.nodes import Statement

REGION_BITS = 40  # each variable and each buffer of a rehearsal lies in a region of its own


class Access(Enum):
    READ = auto()
    WRITE = auto()
    ATOMIC = auto()


# Two writes are left out: CUDA lets either win. So is a read before an atomic, which is a cheap test.
_FOLLOWS = {
    Access.READ: (Access.WRITE, Access.ATOMIC),
    Access.WRITE: (Access.READ,),
    Access.ATOMIC: (Access.WRITE,),
}


@dataclass
class Interval:
    """Once lanes are seen to meet in a region, every store to it counts as a step, seen or not."""

    steps: set[Statement]  # the findings, which all intervals of a program share
    lanes: dict[tuple[Access, int], frozenset[int]] = field(default_factory=dict)  # by address
    stores: set[tuple[int, Statement]] = field(default_factory=set)  # each with its region
    contested: set[int] = field(default_factory=set)

    def fork(self) -> "Interval":
        return Interval(self.steps, dict(self.lanes), set(self.stores), set(self.contested))

    def check(self, access: Access, address: int, lanes: frozenset[int]) -> None:
        region = address >> REGION_BITS
        if region not in self.contested and self._meets_another_lane(access, address, lanes):
            self.contested.add(region)
            self.steps.update(store for stored, store in self.stores if stored == region)

    def note(self, access: Access, address: int, lanes: frozenset[int], statement: Statement) -> None:
        if access is not Access.READ:
            self.stores.add((address >> REGION_BITS, statement))
            if address >> REGION_BITS in self.contested:
                self.steps.add(statement)
        earlier = frozenset() if access is Access.WRITE else self.lanes.get((access, address), frozenset())
        self.lanes[access, address] = earlier | lanes

    def _meets_another_lane(self, access: Access, address: int, lanes: frozenset[int]) -> bool:
        for earlier in _FOLLOWS[access]:
            if others := self.lanes.get((earlier, address)):
                # Lanes that all store the same thing can each read their own store.
                is_own = lanes <= others if earlier is Access.WRITE else len(lanes | others) == 1
                if not is_own:
                    return True
        return False
