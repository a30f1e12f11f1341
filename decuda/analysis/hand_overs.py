"""Finds where the lanes of a warp must wait for each other.

A converged warp runs one statement at a time, all loads before any store, and programs count on that:

    s[t] = t;                   s[t] = t;
    out[t] = s[t ^ 1];          wait; out[t] = s[t ^ 1];

Two accesses, one of them a store, with no barrier or `__syncwarp` on some path between them, are a hand-over
unless they are proved apart. So a weak proof costs a wait, and never a result. Each wait goes before the
outermost statement that separates the two.
"""

from dataclasses import dataclass, field
from typing import NamedTuple

from decuda.analysis.conflicts import Conflicts
from decuda.analysis.polynomials import Polynomial, Spread, constant, spread_of
from decuda.analysis.trace import (
    Access,
    Branch,
    Collective,
    Jump,
    JumpKind,
    Node,
    Repeat,
    Scope,
    Step,
    accesses_in,
)
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS, Primitive

ALL_LANES = constant(-1)
_MOST_PAIRS = 50_000  # between two statements; more are taken for a hand-over


@dataclass
class Waits:
    before: set[ir.Statement] = field(default_factory=set)
    before_store: set[ir.Statement] = field(default_factory=set)  # after the statement's own loads
    before_test: set[ir.Statement] = field(default_factory=set)  # of these loops, each time

    @property
    def statements(self) -> set[ir.Statement]:
        return self.before | self.before_store | self.before_test


def find_waits(trace: list[Node], conflicts: Conflicts) -> Waits:
    placement = _Placement(conflicts)
    placement.sequence(trace)
    return placement.waits


class _Flow(NamedTuple):
    """The accesses that no wait separates from some point."""

    accesses: dict[Access, None]
    from_start: bool = False  # whether some path from the start of the code holds no wait at all

    def joined(self, other: "_Flow | None") -> "_Flow":
        return _Flow(self.accesses | other.accesses, self.from_start or other.from_start) if other else self

    def after(self, earlier: "_Flow") -> "_Flow":
        return _Flow(earlier.accesses | self.accesses, earlier.from_start) if self.from_start else self


class _Summary(NamedTuple):
    exposed: list[Access]  # reached from the start with no wait
    ends: dict[JumpKind | None, _Flow]  # for each way out; None runs off the end


def _add(ends: dict[JumpKind | None, _Flow], way: JumpKind | None, flow: _Flow) -> None:
    ends[way] = flow.joined(ends.get(way))


class _Placement:
    def __init__(self, conflicts: Conflicts) -> None:
        self.waits = Waits()
        self._conflicts = conflicts

    def _hands_over(self, earlier: list[Access], later: list[Access], loop: Repeat | None = None) -> bool:
        stores = [access for access in earlier if access.writes] if later else []
        pairs = [(store, access) for store in stores for access in later]
        pairs += ((load, store) for store in later if store.writes for load in earlier if not load.writes)
        return len(pairs) > _MOST_PAIRS or any(self._conflicts.between(*pair, loop) for pair in pairs)

    def _wait_before(self, node: Node) -> None:
        is_test = isinstance(node, Step) and isinstance(node.statement, ir.Loop)
        (self.waits.before_test if is_test else self.waits.before).add(node.statement)

    def sequence(self, body: list[Node]) -> _Summary:
        whole, pending = _Summary([], {}), _Flow({}, from_start=True)
        for node in body:
            part = self._summary(node)
            if self._hands_over(list(pending.accesses), part.exposed):
                self._wait_before(node)
                pending = _Flow({})
            if pending.from_start:
                whole.exposed.extend(part.exposed)
            for way, flow in part.ends.items():
                if way:
                    _add(whole.ends, way, flow.after(pending))
            if None not in part.ends:
                return whole
            pending = part.ends[None].after(pending)
        whole.ends[None] = pending
        return whole

    def _summary(self, node: Node) -> _Summary:
        match node:
            case Step():
                return self._step(node)
            case Jump():
                return _Summary([], {node.kind: _Flow({}, from_start=True)})
            case Branch():
                summary = _Summary([], {})
                for arm in map(self.sequence, node.arms):
                    summary.exposed.extend(arm.exposed)
                    for way, flow in arm.ends.items():
                        _add(summary.ends, way, flow)
            case Scope():
                summary = self.sequence(node.body)
                if node.ends_on in summary.ends:
                    _add(summary.ends, None, summary.ends.pop(node.ends_on))
            case Repeat():
                summary = self._repeat(node)
        if _divides_warps(node.control):
            # A wait inside does not hold back the lanes that go another way.
            everything = _Flow(dict.fromkeys(accesses_in([node])), from_start=True)
            return _Summary(summary.exposed, dict.fromkeys((*summary.ends, None), everything))
        return summary

    def _step(self, step: Step) -> _Summary:
        if step.collective and _orders_memory(step.collective):
            return _Summary(step.loads, {None: _Flow({})})
        writes = [step.write] if step.write else []
        if self._hands_over(step.loads, writes):
            self.waits.before_store.add(step.statement)
            return _Summary(step.loads, {None: _Flow(dict.fromkeys(writes))})
        return _Summary(
            step.loads + writes, {None: _Flow(dict.fromkeys(step.loads + writes), from_start=True)}
        )

    def _repeat(self, loop: Repeat) -> _Summary:
        exposed, ends = self.sequence(loop.body)
        again = ends.pop(None, None)
        if again and self._hands_over(list(again.accesses), exposed, loop):
            self._wait_before(next(node for node in loop.body if accesses_in([node])))
            exposed = []
        ends = {way: flow.joined(flow.after(again) if again else None) for way, flow in ends.items()}
        return _Summary(exposed, {None if way is ir.Break else way: flow for way, flow in ends.items()})


def _divides_warps(control: list[Polynomial]) -> bool:
    return spread_of(control) is Spread.BY_LANE


def _orders_memory(collective: Collective) -> bool:
    is_whole_warp = collective.primitive is Primitive.SYNC_WARP and collective.mask == ALL_LANES
    return is_whole_warp or collective.primitive in (*BARRIERS, Primitive.RECONVERGE)
