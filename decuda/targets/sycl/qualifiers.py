"""SYCL works out by itself where a function runs, so CUDA's qualifiers go."""

import re
from collections.abc import Iterator

from decuda.rewrite.functions import DeviceFunctions, Function, expanded
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import ATTRIBUTES, SPACE_QUALIFIERS, STORAGE_QUALIFIERS, Form
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span

_HINTS = frozenset({"__grid_constant__", "__inline_hint__"})
_HINTS_WITH_ARGUMENTS = frozenset({"__launch_bounds__", "__maxnreg__"})
_INLINE = frozenset({"inline", "__inline__", "__inline"})
_NEVER_EXPORTED = _INLINE | {"__forceinline__", "static", "constexpr", "friend"}
_SCOPE_HEAD = re.compile(r"[\w\s:<>,]*\{")


def drop_qualifiers(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for token in uses_in_code(file, SPACE_QUALIFIERS | _HINTS):
            drop(rewrite, token.span)
        for token in uses_in_code(file, _HINTS_WITH_ARGUMENTS):
            if arguments := file.group(file.token_after(token.end)):
                drop(rewrite, Span(token.start, arguments.end))
        for token in uses_in_code(file, frozenset({"__forceinline__"})):
            _make_inline(rewrite, token)
        for token in uses_in_code(file, frozenset({"__noinline__"})):
            if file.token_before(token.start).text not in ("(", ","):
                rewrite.edits.replace(token.span, "__attribute__((noinline))")
        _report_unread_qualifiers(job, file)


def export_device_functions(job: Job, functions: DeviceFunctions) -> None:
    """A kernel may call a function of another file only if both files declare it SYCL_EXTERNAL."""
    is_library = not job.unit.mentions("main")
    for file, own in functions.in_file.items():
        defined = {(each.name, _arity(each)) for each in own if each.body}
        shared = [each for each in own if each.is_prototype and (each.name, _arity(each)) not in defined]
        if is_library and file is job.unit.main:
            helpers = (each for each in own if each.name and each.body and not each.declaration.is_kernel)
            shared += (helper for helper in helpers if not functions.mentions(helper.name))
        scopes = scopes_in(file) if shared else []
        for function in shared:
            heads = [head for span, head in scopes if span.holds(function.declaration.span.start)]
            if _has_external_linkage(job, function, heads):
                job.rewrites[file].edits.insert(function.declaration.marks[0].start, "SYCL_EXTERNAL ")


def uses_in_code(file: LexedFile, names: frozenset[str]) -> Iterator[Token]:
    """Leaves out the directives that only test or define a name."""
    for token in file.find(names):
        if file.is_code(token.start):
            yield token


def drop(rewrite: Rewrite, span: Span) -> None:
    """Removes text with the blanks after it."""
    text, end = rewrite.file.source.text, span.end
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    rewrite.edits.erase(Span(span.start, end))


def _make_inline(rewrite: Rewrite, token: Token) -> None:
    file = rewrite.file
    before, after = file.token_before(token.start), file.token_after(token.end)
    while before.is_name and before.text not in _INLINE:
        before = file.token_before(before.start)
    while after.is_name and after.text not in _INLINE:
        after = file.token_after(after.end)
    if before.is_name or after.is_name:
        drop(rewrite, token.span)
    else:
        rewrite.edits.replace(token.span, "inline")


def _report_unread_qualifiers(job: Job, file: LexedFile) -> None:
    """Dropping one of these and doing no more would change what the program means."""
    unit = job.unit
    weighty = frozenset(
        name for name, meant in unit.qualifiers.items() if meant & (STORAGE_QUALIFIERS | {"__global__"})
    )
    read = {mark.start for declaration in unit.declarations(file) for mark in declaration.marks}
    for token in uses_in_code(file, weighty):
        macro = file.macro_at(token.start)
        if token.start not in read and not (macro and macro.name in unit.qualifiers):
            message = (
                f"decuda cannot tell what this '{token.text}' declares; write the declaration in one piece"
            )
            job.log.error(file.source, token.start, "decuda-split-declaration", message)
    for name in (
        declaration.name for declaration in unit.declarations(file) if declaration.form is Form.VARIABLE
    ):
        if not expanded(unit, file.names_in(name)).isdisjoint(ATTRIBUTES):
            message = f"decuda takes '{name.of(file.code)}' for the variable's name; write it before the type"
            job.log.error(file.source, name.start, "decuda-split-declaration", message)


def _arity(function: Function) -> int:
    start, end = function.declaration.parameters or (0, 0)
    pieces = function.file.split(Span(start + 1, end - 1)) if end else []
    return sum(piece.of(function.file.code) != "void" for piece in pieces)


def _has_external_linkage(job: Job, function: Function, scopes: list[set[str]]) -> bool:
    file, declaration = function.file, function.declaration
    is_member = any("namespace" not in head for head in scopes)
    if declaration.template or file.directive_at(declaration.span.start) or (is_member and function.body):
        return False
    if any(head == {"namespace"} or "template" in head for head in scopes):
        return False
    forbidden = _NEVER_EXPORTED - {"static"} if is_member else _NEVER_EXPORTED
    return expanded(job.unit, function.specifiers).isdisjoint(forbidden)


def scopes_in(file: LexedFile) -> list[tuple[Span, set[str]]]:
    """The bodies of namespaces and classes, each with the names before its `{`."""
    scopes = []
    for keyword in file.find(["namespace", "struct", "class", "union"]):
        if head := _SCOPE_HEAD.match(file.plain_code, keyword.start):
            start = keyword.start
            if (previous := file.token_before(start)).text == ">" and (template := file.group(previous)):
                start = file.token_before(template.start).start
            if body := file.group(file.token_after(head.end() - 1)):
                scopes.append((body, file.names_in(Span(start, body.start))))
    return scopes
