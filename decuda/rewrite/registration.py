"""The end of the host file: the list of its kernel instances and device variables."""

import os
import re
from collections.abc import Iterator

from decuda.options import Target
from decuda.rewrite.closures import Closures
from decuda.rewrite.device_code import DeviceCode, Kernel, Variable
from decuda.rewrite.job import Job
from decuda.rewrite.shadows import INITIAL_SUFFIX
from decuda.source import c_string

_ANONYMOUS_NAMESPACE = re.compile(r"\(anonymous[^)]*\)::")
_LAMBDA_NUMBER = re.compile(r"\d+\$_\d+|Ul.*?E\d*_")


def register_device_code(job: Job, code: DeviceCode, closures: Closures) -> None:
    used = (variable for kernel in code.kernels for variable in kernel.variables)
    variables = list({_host_name(variable): variable for variable in (*used, *code.variables)}.values())
    if not (code.kernels or variables):
        return
    _report_lookalikes(job, code, closures)
    lines = job.main.epilogue
    lines.append(f"// The {job.target.label} code that the kernels and device variables above stand for.")
    if job.target is Target.RUST:
        lines += (f'extern "C" decuda_rust_kernel {kernel.entry};' for kernel in code.kernels if kernel.entry)
        lines += (f'extern "C" char {variable.entry}[];' for variable in variables if variable.entry)
    elif job.target is Target.OPENCL:
        lines += _embedded(code.opencl_source)
    lines += "", "DECUDA_DEVICE_CODE {", "    auto& decuda_file = decuda::this_file();"
    if job.target is Target.OPENCL:
        lines.append("    decuda_file.source(decuda_kernels);")
    for variable in variables:
        lines += _variable_lines(variable, job.target)
    for kernel in code.kernels:
        lines += _kernel_lines(kernel, job.target, closures)
    lines.append("}")


def _embedded(source: str) -> list[str]:
    delimiter = "opencl"
    while f'){delimiter}"' in source:
        delimiter = f"opencl{int(delimiter[6:] or 0) + 1}"
    return re.split(r"\r?\n", f'static const char decuda_kernels[] = R"{delimiter}({source}){delimiter}";')


def _host_name(variable: Variable) -> str:
    name = _ANONYMOUS_NAMESPACE.sub("", variable.qualified_name).removeprefix("::")
    return f"::{name}{INITIAL_SUFFIX if variable.managed else ''}"


def _initial_value_lines(variable: Variable) -> Iterator[str]:
    """They must run before the variable is registered."""
    name = _host_name(variable)
    if variable.initial is not None:
        data = ", ".join(map(str, variable.initial.rstrip(b"\0")))
        yield f"    decuda::set_initial_value(&{name}, {{{data}}});"
    for offset, target, distance in variable.links:
        if target:
            yield f"    decuda::set_pointer(&{name}, {offset}, &{_host_name(target)}, {distance});"
        else:
            yield f"    decuda::point_to_heap(&{name});"


def _variable_lines(variable: Variable, target: Target) -> Iterator[str]:
    name = _host_name(variable)
    kind = "cudaMemoryTypeManaged" if variable.managed else "cudaMemoryTypeDevice"
    storage = f", {variable.entry}" if variable.entry else ""
    yield f'    static_assert(sizeof({name}) == {variable.size}, "host and device disagree on its size");'
    yield from _initial_value_lines(variable)
    if target is not Target.SYCL:  # where a variable registers itself
        yield f"    decuda_file.variable(&{name}, {variable.size}, {kind}{storage});"


def _kernel_lines(kernel: Kernel, target: Target, closures: Closures) -> list[str]:
    source, offset = kernel.place
    where = f"{os.path.basename(source.path)}:{source.line_of(offset)}"
    calls = [
        "".join(map(closures.description, kernel.closures)),
        "".join(_parameter_calls(kernel)),
        "".join(_entry_calls(kernel, target)) if kernel.entry else "",
    ]
    lines = [f"    decuda_file.kernel({c_string(kernel.mangled_name)}, {c_string(where)})"]
    lines += (f"        {chain}" for chain in calls if chain)
    return [*lines[:-1], lines[-1] + ";"]


def _parameter_calls(kernel: Kernel) -> Iterator[str]:
    for parameter in kernel.parameters:
        yield ".pointer()" if parameter.is_pointer else f".value({parameter.size}, {parameter.alignment})"
        yield from (f".holding_pointer({offset})" for offset in parameter.pointer_offsets)


def _entry_calls(kernel: Kernel, target: Target) -> Iterator[str]:
    if kernel.max_threads:
        yield f".max_threads({kernel.max_threads})"
    if kernel.shared_bytes:
        yield f".shared_bytes({kernel.shared_bytes})"
    yield f".entry({c_string(kernel.entry) if target is Target.OPENCL else kernel.entry})"
    yield from (f".variable(&{_host_name(variable)}, {variable.size})" for variable in kernel.variables)
    for feature in ("dynamic_shared", "warp_scratch", "status", "follows_stored_pointers"):
        if getattr(kernel, feature):
            yield f".{feature}()"


def _report_lookalikes(job: Job, code: DeviceCode, closures: Closures) -> None:
    """Instances that differ only in lambdas with one mark would be the same to the support library."""
    seen = set()
    for kernel in code.kernels:
        marks = "".join(map(closures.description, kernel.closures))
        outline = _LAMBDA_NUMBER.sub("", kernel.mangled_name), marks
        if kernel.closures and outline in seen:
            message = "this lambda cannot be told from another that the same kernel is given"
            job.lowering_log.error(*kernel.closures[0], "decuda-lambda-identity", message)
        seen.add(outline)
