"""Launches from kernels, which HIP lacks. The kernel notes each, and its own launch runs them afterwards.

child<<<g, b>>>(a);     in a kernel     DECUDA_LAUNCH_LATER(1, child, g, b, 0, 0, a);
parent<<<g, b>>>();     on the host     hipLaunchKernelGGL(parent, decuda::Parent() = g, b, 0, 0);
"""

from functools import cached_property

from decuda.rewrite.functions import DeviceFunctions
from decuda.rewrite.job import Job
from decuda.scan.launches import Launch, kernel_name
from decuda.scan.lexer import LexedFile, Token

HEADER = "decuda/hip/child_launches.hpp"
_IN_KERNELS = (
    *("cudaGetLastError", "cudaPeekAtLastError", "cudaGetErrorString", "cudaMalloc", "cudaFree"),
    *("cudaMemcpyAsync", "cudaMemsetAsync", "cudaStreamCreateWithFlags", "cudaStreamCreateWithPriority"),
    *("cudaStreamDestroy", "cudaStreamWaitEvent"),
    *("cudaEventCreateWithFlags", "cudaEventRecord", "cudaEventDestroy"),
)
_NEED_NO_LIST = ("cudaGetErrorString", "cudaMalloc", "cudaFree")


class Family:
    """The unit's launches and calls of the runtime in device code, and the kernels that reach them."""

    def __init__(self, job: Job) -> None:
        self._job, unit = job, job.unit
        self.children = [
            (file, launch)
            for file in unit.files
            for launch in unit.launches(file)
            if unit.is_device_code(file, launch.opening.start)
        ]
        self.calls = {
            file: [use for use in file.find(_IN_KERNELS) if self.is_for_device_alone(file, use.start)]
            for file in unit.files
        }

    def is_for_device_alone(self, file: LexedFile, offset: int) -> bool:
        unit = self._job.unit
        return unit.is_device_code(file, offset) and any(
            "__host__" not in function.qualifiers and function.span.holds(offset)
            for function in unit.declarations(file)
        )

    def lacks(self, file: LexedFile, function: Token) -> bool:
        """Whether this calls the runtime from a kernel in a way that has no twin."""
        return function.text not in _IN_KERNELS and self.is_for_device_alone(file, function.start)

    def names_a_kernel(self, file: LexedFile, launch: Launch) -> bool:
        return kernel_name(file, launch) in self._kernels

    def may_have_children(self, file: LexedFile, launch: Launch) -> bool:
        if not (self.children or self._job.is_relocatable or any(self.calls.values())):
            return False
        return kernel_name(file, launch) in self._parents or not self.names_a_kernel(file, launch)

    @cached_property
    def _functions(self) -> DeviceFunctions:
        return DeviceFunctions(self._job.unit)

    @cached_property
    def _kernels(self) -> set[str]:
        return {each.name for each in self._functions.functions if each.declaration.is_kernel}

    @cached_property
    def _parents(self) -> set[str]:
        places = [(file, launch.opening.start) for file, launch in self.children]
        places += (
            (file, use.start)
            for file, uses in self.calls.items()
            for use in uses
            if use.text not in _NEED_NO_LIST
        )
        holders = [self._functions.enclosing(*place) for place in places]
        names = {each.name if each else "" for each in holders}
        if self._job.is_relocatable:  # what another source defines may launch
            defined = {each.name for each in self._functions.definitions}
            names |= {each.name for each in self._functions.functions} - defined - {""}
        if "" in names:  # an operator, say, which no call names
            return self._kernels
        reaching = (each for each in self._functions.definitions if names)
        return names | {each.name for each in reaching if names & self._functions.names_reached_by([each])}


def call_runtime_in_kernels(job: Job, family: Family) -> set[tuple[LexedFile, Token]]:
    """Returns the names that must stay as they are."""
    for file, uses in family.calls.items():
        for use in uses:
            job.rewrites[file].require(HEADER)
            job.rewrites[file].edits.insert(use.start, "decuda::in_kernel::")
    return {(file, use) for file, uses in family.calls.items() for use in uses}
