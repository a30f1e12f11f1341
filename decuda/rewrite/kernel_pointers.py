"""Drop the cast in `cudaLaunchKernel((void*)kernel, ...)`: a stub can only be called by its own type."""

import re

from decuda.rewrite.job import Job
from decuda.source import Span

# Which argument of each function is the kernel.
_KERNEL_ARGUMENT = {
    "cudaLaunchKernel": 0,
    "cudaFuncGetAttributes": 1,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor": 1,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags": 1,
    "cudaOccupancyMaxPotentialBlockSize": 2,
    "cudaOccupancyMaxPotentialBlockSizeVariableSMem": 2,
}
_VOID_POINTER = r"\s*(?:const\s+)?void\s*(?:const\s*)?\*\s*"
_CAST = re.compile(rf"\({_VOID_POINTER}\)|(?:reinterpret|static)_cast\s*<{_VOID_POINTER}>")


def keep_kernel_types(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for name in file.find(_KERNEL_ARGUMENT):
            opening = file.token_after(name.end)
            call = file.group(opening) if opening.text == "(" else None
            arguments = file.split(Span(call.start + 1, call.end - 1)) if call else []
            index = _KERNEL_ARGUMENT[name.text]
            if index < len(arguments) and (cast := _CAST.match(file.code, *arguments[index])):
                rewrite.edits.replace(Span(*cast.span()), "")
