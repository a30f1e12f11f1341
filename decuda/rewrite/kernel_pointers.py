"""A stub can be called only by its own type, which a cast to `void*` would lose.

cudaLaunchKernel((void*)scale, ...)   becomes   cudaLaunchKernel(scale, ...)
node.func = (void*)scale;             becomes   node.func = (void*)decuda::kernel_address(scale);
"""

import re
from collections.abc import Iterator

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile
from decuda.source import Span

# Which argument of each function is the kernel.
_KERNEL_ARGUMENT = {
    "cudaLaunchKernel": 0,
    "cudaLaunchCooperativeKernel": 0,
    "cudaLaunchKernelExC": 1,
    "cudaFuncGetAttributes": 1,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessor": 1,
    "cudaOccupancyMaxActiveBlocksPerMultiprocessorWithFlags": 1,
    "cudaOccupancyMaxPotentialBlockSize": 2,
    "cudaOccupancyMaxPotentialBlockSizeVariableSMem": 2,
}
_VOID_POINTER = r"\s*(?:const\s+)?void\s*(?:const\s*)?\*\s*"
_CAST = re.compile(rf"\({_VOID_POINTER}\)|(?:reinterpret|static)_cast\s*<{_VOID_POINTER}>")
_NAME = re.compile(r"\s*(&?\s*(?:::)?(?:\w+\s*::\s*)*[A-Za-z_]\w*)")
# In a source that names these, any plain variable may hold a kernel.
_TAKING_UNTYPED = ("cudaKernelNodeParams", *_KERNEL_ARGUMENT)


def keep_kernel_types(job: Job) -> None:
    unit = job.unit
    kernels = {
        each.name.of(file.code) for file in unit.files for each in unit.declarations(file) if each.is_kernel
    }
    takes_untyped = any(map(unit.mentions, _TAKING_UNTYPED))
    for file, rewrite in job.rewrites.items():
        direct = set(_kernel_arguments(file))
        for cast in _CAST.finditer(file.code) if kernels or takes_untyped else ():
            operand = _operand_of(file, cast.end())
            if cast.start() in direct:
                rewrite.edits.replace(Span(*cast.span()), "")
            elif operand and not unit.is_device_code(file, cast.start()):
                is_variable = operand.of(file.code).strip().isidentifier()
                if file.names_in(operand) & kernels or (takes_untyped and is_variable):
                    rewrite.edits.wrap(operand, "decuda::kernel_address(", ")")
                    rewrite.require(job.runtime_header)


def _kernel_arguments(file: LexedFile) -> Iterator[int]:
    """Where each starts."""
    for name in file.find(_KERNEL_ARGUMENT):
        opening = file.token_after(name.end)
        call = file.group(opening) if opening.text == "(" else None
        arguments = file.split(Span(call.start + 1, call.end - 1)) if call else []
        if _KERNEL_ARGUMENT[name.text] < len(arguments):
            yield arguments[_KERNEL_ARGUMENT[name.text]].start


def _operand_of(file: LexedFile, start: int) -> Span | None:
    """A name, perhaps with `&` and template arguments, or what is in parentheses."""
    first = file.token_after(start)
    if first.text == "(":
        group = file.group(first)
        is_whole = group and file.token_after(group.end).text in (";", ",", ")", "}", ":", "==", "!=")
        return Span(group.start + 1, group.end - 1) if group and is_whole else None
    name = _NAME.match(file.code, start)
    if name is None:
        return None
    following = file.token_after(name.end())
    arguments = file.group(following) if following.text == "<" else None
    end = arguments.end if arguments else name.end()
    return (
        None if file.token_after(end).text in ("(", "[", ".", "->", "::", "##") else Span(name.start(1), end)
    )
