"""Threads that repeat each other's work, in a block that is wide along an axis which the kernel never reads.

    sum[threadIdx.x] += x;      launched with 32 by 8 threads

Such threads race. A GPU runs them side by side, so all load before any stores, and the sum grows once. A CPU
runs one after another, and it would grow eight times. So only the first of them does the work.
"""

from dataclasses import replace
from functools import reduce

from decuda.analysis.facts import KernelFacts
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import WITH_EFFECTS, Primitive
from decuda.ir.types import I32, U32


def without_repeats(facts: KernelFacts) -> KernelFacts:
    kernel, uses = facts.kernel, facts.uses
    unread = sorted(kernel.launches.axes - uses.thread_axes)
    if not unread or _counts_each_thread(facts) or not facts.waits.statements:
        return facts
    indices = (ir.Intrinsic(U32, Primitive.THREAD_IDX, (build.constant(I32, axis),)) for axis in unread)
    tests = (build.binary("!=", index, build.zero(U32)) for index in indices)
    is_repeat = reduce(lambda left, right: build.logical("||", left, right), tests)
    leave = ir.If(is_repeat, [ir.Return(None, position=kernel.position)], position=kernel.position)
    return KernelFacts(replace(kernel, body=[leave, *kernel.body]), facts.callees, facts.is_limited)


def _counts_each_thread(facts: KernelFacts) -> bool:
    functions = (facts.kernel, *facts.uses.functions)
    statements = (statement for function in functions for statement in visit.statements(function.body))
    prints = any(isinstance(statement, ir.Print) for statement in statements)
    return prints or not facts.uses.primitives.isdisjoint(WITH_EFFECTS)
