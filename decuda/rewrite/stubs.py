"""Take device code out of the host file. A kernel's body becomes a stub that launches it.

The stub names only the parameters. The support library works out which instance it is.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence, Set
from typing import NamedTuple

from decuda.rewrite.device_code import Kernel
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import Declaration, Form
from decuda.scan.directives import Directive
from decuda.scan.lexer import LexedFile
from decuda.scan.outline import Parameter, parameters
from decuda.scan.unit import Unit
from decuda.source import Span

STUB = "decuda::launch<struct this_kernel>"
_DEVICE_ONLY = " decuda::device_only(); "
# Other directives stay, since they may define macros, or close an #if that opened outside.
_PART_OF_THE_BODY = frozenset({"pragma", "include"})


class NewBody(NamedTuple):
    head_start: int
    body: Span
    text: str


def replace_device_bodies(job: Job, kernels: Sequence[Kernel]) -> None:
    for rewrite in job.rewrites.values():
        new_bodies = [*kernel_stubs(job.unit, rewrite, kernels), *_device_only_bodies(job.unit, rewrite)]
        replace_bodies(job.unit, rewrite, new_bodies)


def replace_bodies(unit: Unit, rewrite: Rewrite, new_bodies: Iterable[NewBody]) -> None:
    by_closing_brace = defaultdict(list)
    for new in new_bodies:
        by_closing_brace[new.body.end].append(new)
    for alternatives in by_closing_brace.values():
        _replace_body(unit, rewrite, alternatives)


def specifiers_of(unit: Unit, file: LexedFile, declaration: Declaration) -> set[str]:
    """The words before a declaration's name, and those in the macros among them."""
    words = file.names_in(Span(declaration.span.start, declaration.name.start))
    for name in unit.macros_reached_from(words):
        for home, macro in unit.macros[name]:
            words |= home.names_in(macro.body)
    return words


def add_specifier(rewrite: Rewrite, declaration: Declaration, word: str) -> None:
    """Beside the qualifier, unless that is past the specifiers, as in `float* __device__ p`."""
    offset = declaration.marks[0].start
    is_late = rewrite.file.token_before(offset).text in ("*", "&")
    rewrite.edits.insert(declaration.span.start if is_late else offset, f"{word} ")


def kernel_stubs(
    unit: Unit, rewrite: Rewrite, kernels: Sequence[Kernel], only: Set[Span] | None = None
) -> Iterator[NewBody]:
    """For the file's kernels, or for those with these bodies. It names their unnamed parameters."""
    file = rewrite.file
    own = (kernel for kernel in kernels if kernel.place[0].real_path == file.source.real_path)
    unclaimed = {kernel.place[1]: kernel for kernel in sorted(own, key=lambda kernel: bool(kernel.entry))}
    for function in unit.declarations(file):
        if (
            function.is_kernel
            and function.body
            and function.parameters
            and (only is None or function.body in only)
        ):
            head = file.tokens(Span(function.span.start, function.parameters.start))
            lowered = [unclaimed.pop(token.start) for token in head if token.start in unclaimed]
            arguments = _arguments(unit, rewrite, function.parameters, lowered)
            yield NewBody((function.template or function.span).start, function.body, _stub(arguments))
    for offset, kernel in unclaimed.items():
        if body := _body_after_macro(unit, file, offset):
            yield NewBody(offset, body, _stub([parameter.name for parameter in kernel.parameters]))


def _device_only_bodies(unit: Unit, rewrite: Rewrite) -> Iterator[NewBody]:
    file = rewrite.file
    for function in unit.declarations(file):
        is_device_only = function.runs_on_device and not (function.runs_on_host or function.is_kernel)
        if not (is_device_only and function.form is Form.FUNCTION and function.body and function.parameters):
            continue
        specifiers = specifiers_of(unit, file, function)
        is_empty = not file.code[function.body.start + 1 : function.body.end - 1].strip()
        after_parameters = file.code[function.parameters.end : function.body.start]
        if "auto" in specifiers and "->" not in after_parameters:
            # The host needs the body for the type. If inline, it is never linked, nor is what it calls.
            if specifiers.isdisjoint({"inline", "__forceinline__"}):
                add_specifier(rewrite, function, "inline")
        elif not is_empty and specifiers.isdisjoint({"constexpr", "consteval"}):
            yield NewBody((function.template or function.span).start, function.body, _DEVICE_ONLY)


def _stub(arguments: list[str]) -> str:
    return f" {STUB}({', '.join(arguments)}); "


def _arguments(unit: Unit, rewrite: Rewrite, parentheses: Span, lowered: list[Kernel]) -> list[str]:
    file = rewrite.file
    written = parameters(file, parentheses)
    is_hidden = "#" in parentheses.of(file.code).replace("##", "") or any(
        _may_be_several(unit, file, parameter) for parameter in written
    )
    if is_hidden and lowered and not any(parameter.is_pack for parameter in written):
        names = [parameter.name for parameter in lowered[0].parameters]
        if all(names):
            return names
    return [_argument(rewrite, parameter, index) for index, parameter in enumerate(written)]


def _may_be_several(unit: Unit, file: LexedFile, parameter: Parameter) -> bool:
    """Whether a macro stands where a parameter's name would."""
    is_named = parameter.name is not None and parameter.name.of(file.code) not in unit.macros
    return not is_named and not file.names_in(parameter.span).isdisjoint(unit.macros)


def _argument(rewrite: Rewrite, parameter: Parameter, index: int) -> str:
    file = rewrite.file
    if written := _pasted_name(file, parameter.span) or parameter.name:
        name, declarator_start = file.text_on_one_line(written), written.start
    else:
        name = f"unnamed_{index}"
        declarator_start = _place_for_name(file, parameter.span)
        rewrite.edits.insert(declarator_start, f" {name}")
    before_name = file.code[parameter.span.start : declarator_start].replace("__restrict__", "")
    is_reference = before_name.rstrip(" \t\r\n.").endswith("&")  # the kernel gets its address
    return f"{'&' if is_reference else ''}{name}{'...' if parameter.is_pack else ''}"


def _pasted_name(file: LexedFile, parameter: Span) -> Span | None:
    """The name in `float* prefix##_out`."""
    start = last = file.token_before(parameter.end).start
    while (paste := file.token_before(start)).text == "##":
        start = file.token_before(paste.start).start
    return Span(start, parameter.end) if parameter.start < start < last else None


def _place_for_name(file: LexedFile, parameter: Span) -> int:
    """At the end of `float*`, but before the bounds of `float[3]` and inside `float (*)[3]`."""
    end = parameter.end
    while (last := file.token_before(end)).text == "]" and (bounds := file.group(last)):
        end = bounds.start
    return last.start if last.text == ")" and file.token_before(last.start).text in ("*", "&") else last.end


def _body_after_macro(unit: Unit, file: LexedFile, offset: int) -> Span | None:
    """The body in `KERNEL(name, int* p) {...}`, where a macro writes only the head."""
    use = file.token_after(offset)
    token = file.token_after(use.end)
    while token.text == "(":
        token = file.token_after((file.group(token) or token).end)
    if token.text != "{":
        return None
    holds_whole_kernel = any(
        found.is_kernel and found.body and macro.body.holds(found.span.start)
        for name in unit.macros_reached_from([use.text])
        for home, macro in unit.macros[name]
        for found in unit.declarations(home)
    )
    return None if holds_whole_kernel else file.group(token)


def _replace_body(unit: Unit, rewrite: Rewrite, alternatives: list[NewBody]) -> None:
    """Several heads share one body where #if chooses among them."""
    file = rewrite.file
    by_likelihood = sorted(alternatives, key=lambda new: unit.branch_liveness(file, new.head_start))
    for brace, text in {new.body.start: new.text for new in by_likelihood}.items():
        rewrite.edits.insert(brace + 1, text)
    body = min(new.body for new in alternatives)
    kept = [Span(new.head_start, new.body.start + 1) for new in alternatives if new.head_start > body.start]
    for directive in _directives_in(file, body):
        kept.append(Span(directive.span.start, directive.span.end + 1))
        if directive.name in _PART_OF_THE_BODY:
            rewrite.edits.erase(Span(directive.span.start, directive.argument.end))
    position = body.start + 1
    for span in sorted([*kept, Span(body.end - 1, body.end)]):
        if span.start > position:
            rewrite.edits.erase(Span(position, span.start))
        position = max(position, span.end)


def _directives_in(file: LexedFile, span: Span) -> list[Directive]:
    first, last = (
        bisect_left(file.directives, edge, key=lambda directive: directive.span.start) for edge in span
    )
    return file.directives[first:last]
