"""The passes, in order."""

from typing import NamedTuple

from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.passes.address_spaces import settle_address_spaces
from decuda.passes.collectives import Reach
from decuda.passes.converge import converge
from decuda.passes.failures import record_failures
from decuda.passes.hoist import hoist
from decuda.passes.kernel_abi import Signature, apply_kernel_abi
from decuda.passes.lockstep import SYNC_WARP, honour_volatile_and_fences, restore_lockstep
from decuda.passes.points_to import infer
from decuda.passes.recursion import recursive_kernels
from decuda.passes.spin_waits import report_spin_waits


class Prepared(NamedTuple):
    function: ir.Function  # ready to print
    signature: Signature


def prepare(module: ir.Module, log: Log) -> dict[ir.Function, Prepared]:
    """By original kernel. One that OpenCL cannot run is reported and left out."""
    rejected = recursive_kernels(module, log)
    originals = [kernel for kernel in module.kernels if kernel not in rejected]

    for function in visit.reachable(originals):
        report_spin_waits(function, log)

    facts = infer(originals)
    kernels = settle_address_spaces(originals, facts, log)
    functions = visit.reachable(kernels)
    for function in functions:
        honour_volatile_and_fences(function)
    restore_lockstep(kernels, SYNC_WARP)
    collectives = Reach()
    for function in functions:
        record_failures(function, collectives)
    converge(kernels, log)
    pointers = hoist(kernels)
    return {
        original: Prepared(kernel, apply_kernel_abi(kernel, original, pointers[kernel], facts))
        for original, kernel in zip(originals, kernels, strict=True)
    }
