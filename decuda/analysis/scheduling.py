"""Finds code that needs each thread to be scheduled by itself, as on Volta and later.

    while (atomicCAS(lock, 0, 1)) {}                a lane waits for one that has left the loop
    if (odd) a = shuffle(); else b = shuffle();     lanes meet from different calls

Running the arms of a branch in turn would hang on the first and give the second wrong values. This errs
towards finding code that would have run well without, which costs time.
"""

from collections.abc import Iterator
from itertools import combinations

from decuda.analysis.arithmetic import negated
from decuda.analysis.conflicts import Conflicts, facts_of
from decuda.analysis.polynomials import ZERO, Constraint, Polynomial, Spread, ancestors, implied_by, spread_of
from decuda.analysis.prover import Prover, with_definitions
from decuda.analysis.roots import may_alias
from decuda.analysis.trace import (
    Access,
    Collective,
    Guards,
    Node,
    Repeat,
    Scope,
    Step,
    accesses_in,
    collectives_in,
    loops_in,
    steps_in,
)
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS, Primitive
from decuda.ir.types import Space


def spin_loops(trace: list[Node]) -> set[ir.Statement]:
    """The loops that may go round with no progress until another thread writes."""
    return {loop.statement for loop in loops_in(trace) if _awaited(loop)}


def waits_for_blocks(trace: list[Node]) -> bool:
    """Whether the thread that one of those waits for may be in another block."""
    return any(_is_global(access) for loop in loops_in(trace) for access in _awaited(loop))


def waits_within_block(trace: list[Node], conflicts: Conflicts) -> bool:
    """Whether it may be in the same block: some other thread writes there before the block's next barrier."""
    stretches: list[list[Node]] = [[]]
    for node in _without_calls(trace):
        stretches[-1].append(node)
        if isinstance(node, Step) and node.collective and node.collective.primitive in BARRIERS:
            stretches.append([])
    return any(
        conflicts.between(read, access)
        for stretch in stretches
        for index, node in enumerate(stretch)
        for read in (each for loop in loops_in([node]) for each in _awaited(loop))
        for access in accesses_in(stretch[index:])
        # Through another pointer, only an atomic or a volatile store is sure to reach a thread that spins.
        if access.writes and (access.atomic or access.is_volatile or may_alias(read.roots, access.roots))
    )


def _without_calls(body: list[Node]) -> Iterator[Node]:
    for node in body:
        if isinstance(node, Scope) and not node.control:
            yield from _without_calls(node.body)
        else:
            yield node


def _is_global(access: Access) -> bool:
    return any(root.space in (None, Space.GLOBAL) for root in access.roots)


def _awaited(loop: Repeat) -> list[Access]:
    """The reads that a loop repeats until another thread has written."""
    accesses, has_fence = accesses_in(loop.body), any(step.is_fence for step in steps_in(loop.body))

    def is_fixed(value: Polynomial | None) -> bool:
        return value is None or all(symbol.depth < loop.counter.depth for symbol in value.symbols)

    def polls(access: Access) -> bool:
        if access.value is None or not is_fixed(access.address):
            return False
        writes = (each for each in accesses if each.writes and each.address == access.address)
        if access.is_guess:
            # A retry always tries again; a semaphore does so only once it has seen the right value.
            return any(access.value in ancestors(write.guards) for write in writes)
        if access.atomic in (Primitive.ATOMIC_ADD, Primitive.ATOMIC_SUB) and access.operand != ZERO:
            # A queue's counter only advances; a semaphore's is put back.
            return any(write is not access for write in writes)
        if access.atomic is Primitive.ATOMIC_CAS:
            return is_fixed(access.operand)
        return access.atomic is not None or access.is_volatile or has_fence

    has_barrier = any(each.primitive in BARRIERS for each in collectives_in(loop.body))
    # A barrier lets the block's own threads run.
    reads = [access for access in accesses if polls(access) and (not has_barrier or _is_global(access))]
    polled = {access.value for access in reads}
    causes = {condition: set(ancestors([condition])) for condition in loop.exits if polled}

    def counts(condition: Polynomial) -> bool:
        """As `i < *limit` does, even if the limit is volatile."""
        is_comparison = [type(fact) for fact in implied_by(condition)] == [Constraint]
        own = causes[condition]
        return not own.isdisjoint(loop.counters) and (is_comparison or polled.isdisjoint(own))

    # Past a barrier, the news may come through shared memory.
    decides = has_barrier or any(not polled.isdisjoint(each) for each in causes.values())
    return reads if decides and not any(map(counts, causes)) else []


def meeting_places(
    trace: list[Node], named_lanes: dict[Polynomial, Guards], prover: Prover
) -> set[ir.Statement]:
    """The collectives at which a thread may wait for others that are bound for another call.

    `named_lanes` holds the masks that are known to name only lanes under certain guards.
    """
    return {*_warp_meetings(trace, named_lanes), *_paired_barriers(trace, prover)}


def _warp_meetings(trace: list[Node], named_lanes: dict[Polynomial, Guards]) -> Iterator[ir.Statement]:
    def absences(site: Collective) -> set[Polynomial]:
        """The guards that a lane may fail although the mask names it."""
        guards = set(site.guards).difference(named_lanes.get(site.mask, ())) if site.mask else set()
        return {guard for guard in guards if spread_of([guard]) is Spread.BY_LANE}

    def meets(site: Collective, absent: set[Polynomial], following: list[Collective]) -> bool:
        for later in following if absent else ():
            if later.primitive in BARRIERS and set(later.guards) <= set(site.guards):
                return False
            if _may_match(site, later) and not absent <= set(later.guards):
                return True
        return False

    everything = collectives_in(trace)
    for index, site in enumerate(everything):
        if meets(site, absences(site), everything[index + 1 :]):
            yield site.statement
    for loop in loops_in(trace):
        inside = collectives_in(loop.body)
        for index, site in enumerate(inside):
            # A lane that fails one of these stays in the loop, and may pass it next time.
            changing = (each for each in absences(site) if each.symbols[0].depth >= loop.counter.depth)
            is_skipped = any(negated(guard) not in loop.exits for guard in changing)
            if is_skipped and meets(site, {ZERO}, inside[index + 1 :] + inside[: index + 1]):
                yield site.statement


def _may_match(one: Collective, other: Collective) -> bool:
    if one.primitive is not other.primitive or not one.mask or not other.mask:
        return False
    if one.mask.is_constant and other.mask.is_constant and one.mask != other.mask:
        return False
    opposed = (guard for guard in one.guards if negated(guard) in other.guards)
    return all(spread_of([guard]) is Spread.BY_LANE for guard in opposed)


def _paired_barriers(trace: list[Node], prover: Prover) -> Iterator[ir.Statement]:
    """Barriers meet wherever they stand, so two that no thread passes both of may be one."""

    def exclude_each_other(guards: Guards) -> bool:
        return prover.refutes(Constraint(ZERO), with_definitions([], facts_of(guards)))

    barriers = [each for each in collectives_in(trace) if each.primitive in BARRIERS]
    divergent = {each.guards: each.statement for each in barriers if spread_of(each.guards)}
    for one, other in combinations(divergent, 2):
        uniform = tuple(guard for guard in one + other if not spread_of([guard]))
        if exclude_each_other(one + other) and not exclude_each_other(uniform):
            yield divergent[one]
