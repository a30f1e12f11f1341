"""Kernels as loops that fill a CPU's vector registers.

A *gang* is 16 or 32 threads that are neighbours along x. They run in step, one in each lane of a vector:

    inline      one body with no calls, and no jumps but a loop's exits
    scalarise   records and pointers to locals become plain variables
    vectorise   the body for a gang, with masks for control flow and a loop over the lanes for each stretch
    split       a loop over the block's gangs for each stretch between barriers
"""

from decuda.analysis.collectives import COLLECTIVES, Reach
from decuda.analysis.facts import KernelFacts, analyse
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import BARRIERS, WARP_OPERATIONS, Primitive
from decuda.passes.building import copied_with_callees
from decuda.passes.converge import converge
from decuda.passes.cpu.inline import CannotInline, inlined
from decuda.passes.cpu.scalarise import private_bytes, scalarised
from decuda.passes.cpu.split import split
from decuda.passes.cpu.vectorise import vectorised

_WARP, _HALF_WARP = 32, 16
_EXCHANGES = WARP_OPERATIONS - {Primitive.SYNC_WARP, Primitive.RECONVERGE}
_MOST_PRIVATE_BYTES = 256 << 10  # of a gang, whose stack has 1 MiB
_MOST_EXPRESSIONS = 30_000  # of the vector code; rustc takes many minutes over three times as many


def in_gangs(facts: KernelFacts, ordered: ir.Function) -> ir.BlockFunction | None:
    """`ordered` is the kernel with its waits. None if each thread needs a stack, or it is too large."""
    if facts.spin_loops or facts.meeting_places:
        return None
    # Half a warp suits blocks of 16 by 16. Its lanes then wait for the other half as at a barrier.
    width = _HALF_WARP if facts.uses.primitives.isdisjoint(_EXCHANGES) else _WARP
    cuts = BARRIERS if width == _WARP else COLLECTIVES
    (kernel,) = copied_with_callees([ordered])
    if kernel in Reach(cuts):
        converge(analyse([kernel], is_limited=False), cuts, cuts)
    try:
        body, records = scalarised(inlined(kernel), kernel.parameters, width)
    except CannotInline:
        return None
    if private_bytes(body) > _MOST_PRIVATE_BYTES:
        return None
    function, state = split(kernel, vectorised(body, kernel, width, cuts))
    if sum(1 for _ in visit.expressions(function.body)) > _MOST_EXPRESSIONS:
        return None
    return ir.BlockFunction(function, width, state, [*records, state])
