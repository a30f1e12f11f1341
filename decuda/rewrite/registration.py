"""The end of the host file: the list of its kernel instances and device variables."""

import os
import re
from collections.abc import Callable, Iterable, Iterator

from decuda.layout import kernels_path
from decuda.options import Target
from decuda.rewrite.closures import Closures
from decuda.rewrite.device_code import DeviceCode, Kernel, Place, Variable
from decuda.rewrite.job import Job
from decuda.rewrite.shadows import INITIAL_SUFFIX
from decuda.source import as_source_text, c_string

_ANONYMOUS_NAMESPACE = re.compile(r"\(anonymous[^)]*\)::")
_HOST_PASS = "#ifndef __SYCL_DEVICE_ONLY__"
_LAMBDA_NUMBER = re.compile(r"\d+\$_\d+|Ul.*?E\d*_")


def register_device_code(job: Job, code: DeviceCode, closures: Closures) -> None:
    forms = [form for kernel in code.kernels for form in (kernel, kernel.careful_form) if form]
    used = (variable for form in forms for variable in form.variables)
    variables = list({_host_name(variable): variable for variable in (*used, *code.variables)}.values())
    if not (code.kernels or variables or job.linked_sources):
        return
    if not job.linked_sources:
        report_lookalikes(job, code.kernels, closures)
    lines = job.main.epilogue
    lines.append(f"// The {job.target.label} code that the kernels and device variables above stand for.")
    if job.target is Target.RUST:
        lines += (f'extern "C" decuda_rust_kernel {form.entry};' for form in forms if form.entry)
        lines += (f'extern "C" char {variable.entry}[];' for variable in variables if variable.entry)
    elif job.target is Target.OPENCL:
        has_file = job.place and job.unit.is_cuda and not job.place.endswith(".hpp") and '"' not in job.place
        lines += _included(job.place) if has_file else _embedded(code.opencl_source)
    unused = "[[maybe_unused]] " if job.linked_sources else ""
    lines += "", "DECUDA_DEVICE_CODE {", f"    {unused}auto& decuda_file = decuda::this_file();"
    for variable in variables:
        lines += _variable_lines(variable, job.target)
    if not job.linked_sources:
        lines += _kernel_list(code.kernels, job.target, closures.description)
    lines.append("}")
    for source in job.linked_sources:
        kernels = [kernel for kernel in code.kernels if kernel.place[0] in source.files]
        lines += "", f"DECUDA_DEVICE_LINK_OF({source.name}) {{"
        lines += *_kernel_list(kernels, job.target, source.closures.__getitem__), "}"


def register_with_linker(job: Job, name: str, variables: list[Variable]) -> None:
    """A relocatable source says where its variables are, and has the device link list its kernels."""
    lines = job.main.epilogue
    for variable in variables:
        lines.append(_size_check(variable))
    if variables:
        addresses = (f"    __builtin_addressof({_host_name(variable)})," for variable in variables)
        lines += _HOST_PASS, f"DECUDA_VARIABLES_OF({name}) = {{", *addresses, "};", "#endif"
    lines.append(f"DECUDA_DEVICE_LINK_OF({name});")
    lines.append(f"DECUDA_DEVICE_CODE {{ decuda_device_link_of_{name}(decuda::this_file()); }}")


def carried(texts: list[str]) -> list[str]:
    """Lines that put the texts in the object file, but not in the program."""
    data: list[str] = []
    for text in texts:
        data += (rf'    ".ascii \"{text[at : at + 96]}\"\n"' for at in range(0, len(text), 96))
        data.append(r'    ".byte 0\n"')
    return [_HOST_PASS, r'asm(".pushsection .decuda, \"e\"\n"', *data, '    ".popsection");', "#endif"]


def _kernel_list(
    kernels: Iterable[Kernel], target: Target, describe: Callable[[Place], str]
) -> Iterator[str]:
    if target is Target.OPENCL:
        yield "    decuda_file.source(decuda_kernels);"
    for kernel in kernels:
        yield from _kernel_lines(kernel, target, describe)


def includable(source: str) -> str:
    """OpenCL C that C++ reads as a string, so that a migrated tree has its kernels in one place."""
    delimiter = _delimiter_for(source)
    opening = "#ifdef __cplusplus  // The host file includes this one, and reads it as a string.\n"
    opening += f'"#if 0" R"{delimiter}(\n#endif\n\n'
    return f'{opening}{source}\n#ifdef __cplusplus\n){delimiter}" "#endif"\n#endif\n'


def _included(host_file: str) -> list[str]:
    name = as_source_text(os.path.basename(kernels_path(host_file, Target.OPENCL)))
    return ["static const char decuda_kernels[] =", f'#include "{name}"', "    ;"]


def _delimiter_for(source: str) -> str:
    delimiter = "opencl"
    while f'){delimiter}"' in source:
        delimiter = f"opencl{int(delimiter[6:] or 0) + 1}"
    return delimiter


def _embedded(source: str) -> list[str]:
    delimiter = _delimiter_for(source)
    return re.split(r"\r?\n", f'static const char decuda_kernels[] = R"{delimiter}({source}){delimiter}";')


def _host_name(variable: Variable) -> str:
    name = _ANONYMOUS_NAMESPACE.sub("", variable.qualified_name).removeprefix("::")
    is_linked = name.endswith("()")  # the device link has a function that gives the host's variable
    return f"::{name}{INITIAL_SUFFIX if variable.managed and not is_linked else ''}"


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


def _size_check(variable: Variable) -> str:
    condition = f"sizeof({_host_name(variable)}) == {variable.size}"
    return f'static_assert({condition}, "host and device disagree on its size");'


def _variable_lines(variable: Variable, target: Target) -> Iterator[str]:
    name = _host_name(variable)
    kind = "cudaMemoryTypeManaged" if variable.managed else "cudaMemoryTypeDevice"
    storage = f", {variable.entry}" if variable.entry else ""
    yield f"    {_size_check(variable)}"
    yield from _initial_value_lines(variable)
    if target is not Target.SYCL:  # where a variable registers itself
        yield f"    decuda_file.variable(&{name}, {variable.size}, {kind}{storage});"
    elif "<" in name:  # unless only printed kernels use this instance of a template
        yield f"    decuda::require_symbol(&{name}, {variable.size});"


def _kernel_lines(kernel: Kernel, target: Target, describe: Callable[[Place], str]) -> list[str]:
    source, offset = kernel.place
    where = f"{os.path.basename(source.path)}:{source.line_of(offset)}"
    calls = ["".join(map(describe, kernel.closures)), *_form_calls(kernel, target)]
    if kernel.careful_form:
        first, *others = _form_calls(kernel.careful_form, target)
        calls += f".otherwise(){first}", *others
    name = " ".join(
        map(c_string, re.findall(".{1,96}", kernel.mangled_name))
    )  # a line may end between the parts
    lines = [f"    decuda_file.kernel({name}, {c_string(where)})"]
    lines += (f"        {chain}" for chain in calls if chain)
    return [*lines[:-1], lines[-1] + ";"]


def _form_calls(kernel: Kernel, target: Target) -> Iterator[str]:
    yield "".join(_parameter_calls(kernel))
    yield "".join(_entry_calls(kernel, target)) if kernel.entry else ""
    if kernel.axes is not None:
        yield f'.for_axes("{kernel.axes}")' + "".join(
            f".{'writes' if is_written else 'reads'}({parameter}, {offset}, {group})"
            for parameter, offset, is_written, group in kernel.operands
        )


def _parameter_calls(kernel: Kernel) -> Iterator[str]:
    for parameter in kernel.parameters:
        yield ".pointer()" if parameter.is_pointer else f".value({parameter.size}, {parameter.alignment})"
        yield ".in_buffer()" * parameter.is_in_buffer
        yield from (f".holding_pointer({offset})" for offset in parameter.pointer_offsets)


def _entry_calls(kernel: Kernel, target: Target) -> Iterator[str]:
    if kernel.max_threads:
        yield f".max_threads({kernel.max_threads})"
    if kernel.shared_bytes:
        yield f".shared_bytes({kernel.shared_bytes})"
    if kernel.parked_bytes:
        yield f".waits_for_blocks{kernel.parked_bytes}"
    if kernel.formats:
        yield f".prints(&decuda::pending_prints<>, {{{', '.join(map(_literal, kernel.formats))}}})"
    if kernel.launches:
        yield ".launches(&decuda::pending_launches<>)"
    yield f".entry({c_string(kernel.entry) if target is Target.OPENCL else kernel.entry})"
    yield from (f".variable(&{_host_name(variable)}, {variable.size})" for variable in kernel.variables)
    for feature in ("dynamic_shared", "warp_scratch", "status", "follows_stored_pointers", "has_warps"):
        if getattr(kernel, feature):
            yield f".{feature}()"


def _literal(text: str) -> str:
    """`text` has one character for each byte."""
    return c_string(os.fsdecode(text.encode("latin-1")))


def report_lookalikes(job: Job, kernels: Iterable[Kernel], closures: Closures) -> None:
    """Instances that differ only in lambdas with one mark would be the same to the support library."""
    seen = set()
    for kernel in kernels:
        marks = "".join(map(closures.description, kernel.closures))
        outline = _LAMBDA_NUMBER.sub("", kernel.mangled_name), marks
        if kernel.closures and outline in seen:
            message = "this lambda cannot be told from another that the same kernel is given"
            job.lowering_log.error(*kernel.closures[0], "decuda-lambda-identity", message)
        seen.add(outline)
