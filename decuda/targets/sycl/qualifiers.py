"""SYCL works out by itself where a function runs, so CUDA's qualifiers go."""

from collections.abc import Iterator

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import SPACE_QUALIFIERS, STORAGE_QUALIFIERS, Form
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function, expanded

_HINTS = frozenset({"__grid_constant__", "__inline_hint__"})
_HINTS_WITH_ARGUMENTS = frozenset({"__launch_bounds__", "__maxnreg__"})
_INLINE = frozenset({"inline", "__inline__", "__inline"})
_NEVER_EXPORTED = _INLINE | {"__forceinline__", "static", "constexpr", "friend"}


def drop_qualifiers(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for token in uses_in_code(file, SPACE_QUALIFIERS | _HINTS):
            drop(rewrite, token.span)
        for token in uses_in_code(file, _HINTS_WITH_ARGUMENTS):
            if arguments := file.group(file.token_after(token.end)):
                drop(rewrite, Span(token.start, arguments.end))
        for token in uses_in_code(file, frozenset({"__forceinline__"})):
            _make_inline(job, rewrite, token)
        for token in uses_in_code(file, frozenset({"__noinline__"})):
            if file.token_before(token.start).text not in ("(", ","):
                rewrite.edits.replace(token.span, "__attribute__((noinline))")
        _report_unread_qualifiers(job, file)


def export_device_functions(job: Job, calls: CallGraph) -> None:
    """A kernel may call a function of another file only if both files declare it SYCL_EXTERNAL."""
    defined = {(it.file, it.name, _arity(it)) for it in calls.functions if it.declaration.body}
    for function in calls.functions:
        file, declaration, name, body = function
        if declaration.is_kernel or declaration.form is Form.LAMBDA or body != declaration.body:
            continue
        if body is None:
            is_shared = (file, name, _arity(function)) not in defined and _is_prototype(function)
        else:
            is_shared = bool(name) and not (job.unit.mentions("main") or calls.mentions(name))
        if is_shared and _has_external_linkage(job, function):
            job.rewrites[file].edits.insert(declaration.marks[0].start, "SYCL_EXTERNAL ")


def uses_in_code(file: LexedFile, names: frozenset[str]) -> Iterator[Token]:
    """Leaves out the directives that only test or define a name."""
    for token in file.find(names):
        directive = file.directive_at(token.start)
        if directive is None or (directive.macro and directive.macro.body.holds(token.start)):
            yield token


def drop(rewrite: Rewrite, span: Span) -> None:
    """Removes text with the blanks after it."""
    text, end = rewrite.file.source.text, span.end
    while text[end : end + 1] in (" ", "\t"):
        end += 1
    rewrite.edits.erase(Span(span.start, end))


def _make_inline(job: Job, rewrite: Rewrite, token: Token) -> None:
    file = rewrite.file
    heads = (Span(it.span.start, it.name.start) for it in job.unit.declarations(file))
    if any(head.holds(token.start) and file.names_in(head) & _INLINE for head in heads):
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


def _arity(function: Function) -> int:
    start, end = function.declaration.parameters or (0, 0)
    pieces = function.file.split(Span(start + 1, end - 1)) if end else []
    return sum(piece.of(function.file.code) != "void" for piece in pieces)


def _is_prototype(function: Function) -> bool:
    """As opposed to `= default;`, `= 0;` or a head whose body follows a macro."""
    file, declaration = function.file, function.declaration
    tail = file.code[(declaration.parameters or declaration.name).end : declaration.span.end]
    return tail.endswith(";") and "=" not in tail and "template" not in function.specifiers


def _has_external_linkage(job: Job, function: Function) -> bool:
    file, declaration = function.file, function.declaration
    if declaration.template or file.directive_at(declaration.span.start):
        return False
    scopes = list(_enclosing_heads(file, declaration.span.start))
    is_member = any(head.isdisjoint({"namespace", "extern"}) for head in scopes)
    if any(head == {"namespace"} or "template" in head for head in scopes) or (is_member and function.body):
        return False
    forbidden = _NEVER_EXPORTED - {"static"} if is_member else _NEVER_EXPORTED
    return expanded(job.unit, function.specifiers).isdisjoint(forbidden)


def _enclosing_heads(file: LexedFile, offset: int) -> Iterator[set[str]]:
    """The names before each `{` that is open at the offset."""
    code = file.plain_code
    for opening, closing in file.brackets.partner.items():
        if opening < offset < closing and code[opening] == "{":
            start = max(code.rfind(mark, 0, opening) for mark in ";{}") + 1
            yield {token.text for token in file.tokens(Span(file.token_after(start).start, opening))}
