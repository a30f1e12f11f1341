"""What OpenCL C 1.2 needs besides: address spaces, and a signature that its host API can call."""

from typing import NamedTuple

from decuda.analysis.collectives import Reach
from decuda.analysis.points_to import infer
from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import WARP_OPERATIONS
from decuda.passes.first_branch import shield_first_branches
from decuda.passes.hoist import hoist
from decuda.passes.opencl.address_spaces import settle_address_spaces
from decuda.passes.opencl.kernel_abi import Signature, apply_kernel_abi


class Prepared(NamedTuple):
    function: ir.Function  # ready to print
    signature: Signature


def prepare(kernels: list[ir.Function], log: Log) -> list[Prepared]:
    facts = infer(kernels)
    copies = settle_address_spaces(kernels, facts, log)
    pointers = hoist(copies, is_opencl=True)
    shield_first_branches(copies)
    warp_operations = Reach(WARP_OPERATIONS)
    for copy in copies:
        copy.has_warps = copy in warp_operations
    return [
        Prepared(copy, apply_kernel_abi(copy, kernel, pointers[copy], facts))
        for kernel, copy in zip(kernels, copies, strict=True)
    ]
