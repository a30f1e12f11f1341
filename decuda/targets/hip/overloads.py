"""Make calls reach the overload that they reach in CUDA, though HIP declares a different set."""

import re
from collections.abc import Iterator

from decuda.api.table import Kind, is_of_a_library
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import Form
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span
from decuda.targets.hip.vectors import HALF_TYPES

_LANGUAGE_HEADER = "decuda/hip/language.hpp"
_MATHS_HEADER = "decuda/hip/maths.hpp"
# Too common as users' own names to have rows in the API table.
_OVERLOADED_MATHS = ("min", "max", "sincos")
_OPERATOR = re.compile(r"operator\s*[-+*/%&|^<>=!]+\s*(?=\()")
_COMPLEX_TYPES = (
    *("float2", "cuComplex", "cuFloatComplex", "cufftComplex"),
    *("double2", "cuDoubleComplex", "cufftDoubleComplex"),
)
_UNSYNCHRONISED = ("__shfl", "__shfl_up", "__shfl_down", "__shfl_xor", "__ballot", "__any", "__all")


def reconcile_overloads(job: Job) -> None:
    types = _types_with_operators(job)
    for file, rewrite in job.rewrites.items():
        rivals = (_own_operators(file, types), _own_device_functions(job, file), _driver_overloads(job, file))
        for parameters in set().union(*rivals):
            _prefer(rewrite, parameters)
        if job.unit.is_cuda and any(_is_plain_call(file, token) for token in file.find(_OVERLOADED_MATHS)):
            rewrite.require(_MATHS_HEADER)
        _share_redefined_names(job, rewrite)


def _types_with_operators(job: Job) -> set[str]:
    """The types to which HIP gives operators that CUDA does not, and the program's aliases of them."""
    types = {*HALF_TYPES, *_COMPLEX_TYPES} if job.unit.is_cuda or job.main.support_headers else set()
    for file in job.unit.files:
        types.update(filter(None, (_alias_declared_at(file, token) for token in file.find(types))))
    return types


def _alias_declared_at(file: LexedFile, type_name: Token) -> str | None:
    before, after = file.token_before(type_name.start), file.token_after(type_name.end)
    if (macro := file.macro_at(type_name.start)) and macro.body == type_name.span:
        return macro.name
    if before.text == "typedef" and file.token_after(after.end).text == ";":
        return after.text
    alias = file.token_before(before.start)
    is_using = before.text == "=" and after.text == ";" and file.token_before(alias.start).text == "using"
    return alias.text if is_using else None


def _own_operators(file: LexedFile, types: set[str]) -> Iterator[Span]:
    """The parameters of binary operators on types to which HIP gives operators of its own."""
    for keyword in file.find(["operator"]):
        if name := _OPERATOR.match(file.code, keyword.start):
            parameters = file.group(file.token_after(name.end()))
            if not parameters or types.isdisjoint(file.names_in(parameters)):
                continue
            if len(file.split(Span(parameters.start + 1, parameters.end - 1))) == 2:
                yield parameters


def _own_device_functions(job: Job, file: LexedFile) -> Iterator[Span]:
    """The parameters of the program's overloads of CUDA's device functions, such as atomicMax for floats."""
    uses = {use.token.span: use for use in job.api_names.uses(file, is_of_a_library) if use.is_redefined}
    for declaration in job.unit.declarations(file):
        if declaration.form is not Form.FUNCTION or not declaration.parameters:
            continue
        use = uses.get(declaration.name)
        is_template_extremum = declaration.template and declaration.name.of(file.code) in _OVERLOADED_MATHS
        if (use and use.row.kind in (Kind.ATOMIC, Kind.INTRINSIC)) or (
            is_template_extremum and declaration.body
        ):
            yield declaration.parameters


def _driver_overloads(job: Job, file: LexedFile) -> Iterator[Span]:
    """CUresult and cudaError_t have one twin, so a function for each would be defined twice."""
    if "CUresult" in file.names:
        for_runtime = {
            name for other in job.unit.files for name, _ in _functions_taking("cudaError_t", other)
        }
        yield from (
            parameters for name, parameters in _functions_taking("CUresult", file) if name in for_runtime
        )


def _functions_taking(first_type: str, file: LexedFile) -> Iterator[tuple[str, Span]]:
    for token in file.find([first_type]):
        opening = file.token_before(token.start)
        if opening.text == "(" and (parameters := file.group(opening)):
            yield file.token_before(opening.start).text, parameters


def _prefer(rewrite: Rewrite, parameters: Span) -> None:
    following = rewrite.file.token_after(parameters.end)
    end = following.end if following.text == "noexcept" else parameters.end
    if rewrite.file.token_after(end).text in ("{", ";"):
        rewrite.edits.insert(end, " DECUDA_PREFERRED")
        rewrite.require(_LANGUAGE_HEADER)


def _is_plain_call(file: LexedFile, name: Token) -> bool:
    before = file.token_before(name.start)
    is_qualified = before.text == "::" and file.token_before(before.start).text in ("std", "thrust", ">")
    return file.token_after(name.end).text == "(" and before.text not in (".", "->") and not is_qualified


def _share_redefined_names(job: Job, rewrite: Rewrite) -> None:
    """A name that the program overloads keeps its spelling, so our own versions must join the overloads."""
    for token, row, is_redefined in job.api_names.uses(rewrite.file, is_of_a_library):
        if not is_redefined or row.name in job.unit.macros or row.family != "warp":
            continue
        if row.name in _UNSYNCHRONISED:
            rewrite.edits.replace(token.span, f"decuda{row.name[1:]}")
            rewrite.require(row.support_header(job.target))
        elif (declaration := f"using {row.spelling(job.target)};") not in job.main.prologue:
            job.main.require(row.support_header(job.target))
            job.main.prologue.append(declaration)
