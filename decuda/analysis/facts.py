"""The facts about a kernel that decide what a target must repair."""

import math
from dataclasses import dataclass
from functools import cached_property

from decuda.analysis import hand_overs, scheduling
from decuda.analysis.callees import Callees, Uses
from decuda.analysis.collectives import COLLECTIVES
from decuda.analysis.conflicts import Conflicts, facts_of
from decuda.analysis.evaluation import Bound
from decuda.analysis.execution import MOST_STATEMENTS, Execution, execute
from decuda.analysis.operands import operands_of
from decuda.analysis.polynomials import ZERO, Constraint, Spread, equal, spread_of
from decuda.analysis.prover import Prover, with_definitions
from decuda.analysis.strides import indexes_with, strided_differences
from decuda.analysis.trace import accesses_in, collectives_in, divided_statements, loops_in
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS

_REPAIRS = (
    *("waits", "spreads", "divergent_collectives", "spin_loops", "meeting_places"),
    *("may_shift_too_far", "wrapping_indices", "tested_divisors"),
)


@dataclass
class KernelFacts:
    """Each is worked out when first asked for. Asking raises `execution.TooLarge`, except for `uses`."""

    kernel: ir.Function
    callees: Callees
    is_limited: bool = True

    @property
    def uses(self) -> Uses:
        return self.callees.uses(self.kernel)

    @cached_property
    def _execution(self) -> Execution:
        return execute(self.kernel, self.callees, MOST_STATEMENTS if self.is_limited else math.inf)

    @cached_property
    def waits(self) -> hand_overs.Waits:
        """Where the lanes of a warp must wait for each other, since they may hand values over."""
        # Thrust promises its functors no order.
        if self.kernel.is_library or (_is_for_one_thread(self.uses) and not self.kernel.launches.axes):
            return hand_overs.Waits()
        return hand_overs.find_waits(self._execution.trace, self._conflicts)

    @cached_property
    def _conflicts(self) -> Conflicts:
        return Conflicts(self._execution, Spread.BY_LANE, trusts_arguments=not self.kernel.careful_form_of)

    @cached_property
    def premise(self) -> ir.Premise:
        """What the other facts take for granted."""
        _ = self.waits  # which asks the questions
        operands = operands_of(self.kernel, self._conflicts, self._execution.written)
        return ir.Premise(self.kernel.launches.axes | self.uses.thread_axes, operands)

    def agrees_with(self, other: "KernelFacts") -> bool:
        """Whether two forms of a kernel need the same repairs."""
        return all(getattr(self, name) == getattr(other, name) for name in _REPAIRS)

    @property
    def waits_together(self) -> bool:
        """Whether the whole block reaches each of those places."""
        return self.waits.statements.isdisjoint(divided_statements(self._execution.trace))

    @cached_property
    def spreads(self) -> dict[ir.Statement, Spread]:
        """How far threads may disagree on a branch, on when to leave a loop, or on taking a jump."""
        return {statement: spread_of(control) for statement, control in self._execution.controls.items()}

    @cached_property
    def divergent_collectives(self) -> set[ir.Statement]:
        """The barriers that only part of a block may reach, and such warp operations."""
        trace = self._execution.trace
        sites = [(each, each.guards) for each in collectives_in(trace)]
        sites += (
            (each, tuple(loop.control)) for loop in loops_in(trace) for each in collectives_in(loop.body)
        )
        return {
            each.statement
            for each, control in sites
            if spread_of(control) > (Spread.UNIFORM if each.primitive in BARRIERS else Spread.BY_WARP)
        }

    @cached_property
    def spin_loops(self) -> set[ir.Statement]:
        return scheduling.spin_loops(self._execution.trace)

    @cached_property
    def waits_for_blocks(self) -> bool:
        return scheduling.waits_for_blocks(self._execution.trace)

    @cached_property
    def waits_within_block(self) -> bool:
        conflicts = Conflicts(self._execution, Spread.BY_WARP, trusts_arguments=False)
        return scheduling.waits_within_block(self._execution.trace, conflicts)

    @cached_property
    def meeting_places(self) -> set[ir.Statement]:
        return scheduling.meeting_places(self._execution.trace, self._execution.named_lanes, Prover())

    @property
    def converts_floats_to_integers(self) -> bool:
        return self._execution.converts_floats

    @cached_property
    def may_shift_too_far(self) -> bool:
        prover = Prover()
        return any(_may_exceed(shift, prover) for shift in self._execution.shifts)

    @cached_property
    def wrapping_indices(self) -> list[ir.Expression]:
        """Unsigned indices of shared memory that may stand for negative ones."""
        prover = Prover()
        return [index.expression for index in self._execution.shared_indices if _may_exceed(index, prover)]

    @cached_property
    def tested_divisors(self) -> list[ir.Expression]:
        """Those that may be zero. A GPU divides all the same, but LLVM drops a later test for zero."""
        prover = Prover()
        return [each.expression for each in self._execution.tested_divisors if _may_be_zero(each, prover)]

    @cached_property
    def strided_differences(self) -> list[ir.Expression]:
        run = self._execution
        accesses = accesses_in(run.trace)
        reversals = run.descending if indexes_with(run.read_backwards, accesses) else []
        return strided_differences(run.differences, accesses, run.along_row) + reversals


def analyse(kernels: list[ir.Function], is_limited: bool = True) -> list[KernelFacts]:
    """Kernels that have been within the limit may pass it by what a pass adds."""
    callees = Callees()
    return [KernelFacts(kernel, callees, is_limited) for kernel in kernels]


def _is_for_one_thread(uses: Uses) -> bool:
    is_shared = any(variable.storage in ir.SHARED for variable in uses.variables)
    return not (uses.thread_axes or is_shared) and uses.primitives.isdisjoint(COLLECTIVES)


def _may_be_zero(bound: Bound, prover: Prover) -> bool:
    facts = with_definitions([bound.value], facts_of(bound.guards))
    return not prover.refutes(equal(bound.value, ZERO), facts)


def _may_exceed(bound: Bound, prover: Prover) -> bool:
    value, (low, high) = bound.value, bound.value.bounds
    outside = [-value - 1] if low < 0 and (bound.limit is not None or value.offset < 0) else []
    if bound.limit is not None and high > bound.limit:
        outside.append(value - bound.limit - 1)
    facts = with_definitions([value], facts_of(bound.guards)) if outside else ()
    return not all(prover.refutes(Constraint(distance), facts) for distance in outside)
