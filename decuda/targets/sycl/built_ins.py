"""threadIdx and its kin become queries of `item`, and __syncthreads its barrier.

Where a name may be the author's own, it stays, and the support header's object of that name serves.
"""

from decuda.rewrite.functions import DeviceFunctions, Function, expanded
from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span
from decuda.targets.sycl.qualifiers import uses_in_code

_INDICES = frozenset({"threadIdx", "blockIdx", "blockDim", "gridDim"})
_BARRIER = "__syncthreads"
_DIMENSIONS = {"x": 2, "y": 1, "z": 0}


def use_item(job: Job, functions: DeviceFunctions, erased: set[Function]) -> None:
    doubtful = {token.text for file in job.unit.files for token in _other_meanings(file)}
    for file, rewrite in job.rewrites.items():
        users: set[Span] = set()
        printed = _printed_arguments(job, file) if doubtful else set()
        is_name_free = "item" not in expanded(job.unit, set(file.names))
        for token, row, is_redefined in job.api_names.uses(file):
            span, arguments = _query_at(file, token)
            if span is None and not is_redefined and _is_copied_by_auto(file, token):
                rewrite.edits.wrap(token.span, "uint3(" if token.text.endswith("Idx") else "dim3(", ")")
            if span is None or is_redefined:
                continue
            function = functions.enclosing(file, token.start)
            if token.text in doubtful and (function is None or _may_declare(function, token.text)):
                # That object's members only convert to numbers, which printf does not ask for.
                if span in printed:
                    rewrite.edits.insert(span.start, "+")
                continue
            query = f"{row.spelling(job.target)}{arguments}"
            if function and function.body and is_name_free and function not in erased:
                users.add(function.body)
            else:
                query = f"decuda::{query}"
            rewrite.edits.replace(span, query)
        # Alternative heads under #if each open the same body.
        ends = {body.end for body in users}
        for start in {
            each.body.start for each in functions.in_file[file] if each.body and each.body.end in ends
        }:
            rewrite.edits.insert(start + 1, " using decuda::item;")


def _is_copied_by_auto(file: LexedFile, token: Token) -> bool:
    """The copy would be another object that asks for the index, and could not be changed."""
    equals = file.token_before(token.start)
    type = file.token_before(file.token_before(equals.start).start)
    is_whole = token.text in _INDICES and file.token_after(token.end).text == ";"
    if not (is_whole and equals.text == "=" and type.text == "auto"):
        return False
    before_others = (file.token_before(other.start) for other in file.find([token.text]))
    return not any(word.is_name and word.text != "return" for word in before_others)  # none declares it


def redirect_printf(job: Job) -> None:
    """Kernels cannot call C's variadic functions. The replacement works on the host too."""
    if "printf" in job.unit.macros:
        return
    for file, rewrite in job.rewrites.items():
        for token in uses_in_code(file, frozenset({"printf"})):
            start, previous = token.start, file.token_before(token.start)
            if previous.text == "::":
                owner = file.token_before(previous.start)
                if owner.text != "std" and owner.is_name and owner.end == previous.start:
                    continue
                start = owner.start if owner.text == "std" else previous.start
            is_member_or_own = previous.text in (".", "->", "##", "int", "void")
            if not is_member_or_own and job.unit.is_device_code(file, token.start):
                rewrite.edits.replace(Span(start, token.end), "decuda::printf")


def _printed_arguments(job: Job, file: LexedFile) -> set[Span]:
    uses = file.find({"printf", *job.unit.macros_leading_to({"printf"})})
    lists = (
        file.group(file.token_after(use.end)) for use in uses if job.unit.is_device_code(file, use.start)
    )
    return {argument for span in lists if span for argument in file.split(Span(span.start + 1, span.end - 1))}


def _query_at(file: LexedFile, token: Token) -> tuple[Span | None, str]:
    """The text that a query of `item` replaces, and the arguments that it gains."""
    if token.text not in _INDICES and token.text != _BARRIER:
        return None, ""
    directive = file.directive_at(token.start)
    if file.token_before(token.start).text == "::" or (directive and not directive.macro):
        return None, ""
    following = file.token_after(token.end)
    if token.text == _BARRIER:
        is_call = following.text == "(" and file.token_before(token.start).text != "void"
        return (token.span if is_call else None), ""
    axis = file.token_after(following.end)
    macro = directive and directive.macro
    if (
        following.text != "."
        or axis.text not in _DIMENSIONS
        or (macro and axis.text in (macro.parameters or ()))
    ):
        return None, ""
    return Span(token.start, axis.end), f"({_DIMENSIONS[axis.text]})"


def _other_meanings(file: LexedFile, within: Span | None = None) -> list[Token]:
    """Any declaration of a variable called blockDim is among these."""
    return [
        token
        for token in file.find(_INDICES, within)
        if file.token_after(token.end).text != "." and file.token_before(token.start).text not in (".", "->")
    ]


def _may_declare(function: Function, name: str) -> bool:
    span = function.declaration.span if function.has_own_head else function.body
    return any(token.text == name for token in _other_meanings(function.file, span))
