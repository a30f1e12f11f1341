"""A function's `__shared__ float tile[16][16];` becomes `auto& tile = decuda::shared<float[16][16]>([] {});`.

A reference keeps `sizeof` and indexing as they were.
"""

from collections.abc import Iterator

from decuda.rewrite.functions import DeviceFunctions, expanded, is_dynamic_shared
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.declarations import ATTRIBUTES, SPACE_QUALIFIERS, Declaration, Declarator, declarators
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span
from decuda.targets.sycl.qualifiers import drop

_STORAGE_CLASSES = frozenset({"static", "extern"})
_NOT_OF_THE_TYPE = SPACE_QUALIFIERS | _STORAGE_CLASSES
_ALIGNERS = frozenset({"__align__", "__builtin_align__", "alignas", "aligned"})


def allocate_shared_variables(job: Job, functions: DeviceFunctions) -> None:
    for file, rewrite in job.rewrites.items():
        for declaration in job.unit.declarations(file):
            if "__shared__" in declaration.qualifiers and is_local(job, functions, file, declaration):
                _allocate(job, functions, rewrite, declaration)
        for macro in file.macros:
            if "__shared__" in job.unit.qualifiers.get(macro.name, ()):
                for token in file.find(_STORAGE_CLASSES, macro.body):
                    drop(rewrite, token.span)


def is_local(job: Job, functions: DeviceFunctions, file: LexedFile, variable: Declaration) -> bool:
    start = variable.span.start
    if functions.enclosing(file, start):
        return True
    macro = file.macro_at(start)
    return macro is not None and ("__shared__" in variable.qualifiers or job.unit.is_device_code(file, start))


def capture_by_reference(rewrite: Rewrite, name: str, scope: Span) -> None:
    """A lambda need not capture CUDA's variable, but would copy through the reference that replaces it."""
    file = rewrite.file
    for captures, body in _lambdas_in(file, scope):
        first = file.token_after(captures.start + 1)
        takes_references = first.text == "&" and not file.token_after(first.end).is_name
        if not takes_references and file.find([name], body) and not file.find([name], captures):
            rewrite.edits.insert(captures.end - 1, f"&{name}" if first.text == "]" else f", &{name}")


def _lambdas_in(file: LexedFile, scope: Span) -> Iterator[tuple[Span, Span]]:
    """The captures and the body of each."""
    offset = scope.start - 1
    while (offset := file.code.find("[", offset + 1, scope.end)) >= 0:
        previous = file.token_before(offset)
        if previous.text not in ("=", "(", ",", "{", "}", ";", "return"):
            continue
        captures = extent_of(file, Token("[", offset, offset + 1))
        token = file.token_after(captures.end)
        while token.text not in ("", ";", ")", "=", "{"):
            token = file.token_after(extent_of(file, token).end)
        if token.text == "{" and file.code[offset + 1] != "[":
            yield captures, extent_of(file, token)


def _allocate(job: Job, functions: DeviceFunctions, rewrite: Rewrite, declaration: Declaration) -> None:
    file, edits = rewrite.file, rewrite.edits
    variables = declarators(file, declaration)
    specifiers = Span(declaration.span.start, variables[0].span.start)
    if "{" in specifiers.of(file.code):
        base = f"{variables[0].name.of(file.code)}_type"
        edits.insert(specifiers.start, "typedef ")
        edits.insert(specifiers.end, f" {base}; ")
        for token in file.find(
            _STORAGE_CLASSES, Span(specifiers.start, file.code.index("{", specifiers.start))
        ):
            drop(rewrite, token.span)
    else:
        base = _type_text(job, file, specifiers)
        edits.erase(specifiers)
    function = functions.enclosing(file, declaration.span.start)
    for variable in variables:
        name = variable.name.of(file.code)
        kind = base + _abstract_declarator(job, file, variable)
        if is_dynamic_shared(job.unit, file, declaration):
            storage = f"decuda::dynamic_shared<{kind}>()"
        else:
            alignment = _alignment(file, specifiers) or _alignment(file, variable.span)
            storage = f"decuda::shared<{kind}{alignment}>([] {{}})"
        edits.erase(variable.span, f"auto& {name} = {storage}")
        if (comma := file.token_after(variable.span.end)).text == ",":
            edits.replace(comma.span, ";")
        if function and function.body:
            capture_by_reference(rewrite, name, Span(declaration.span.end, _end_of_block(file, declaration)))


def _abstract_declarator(job: Job, file: LexedFile, variable: Declarator) -> str:
    before = _type_text(job, file, Span(variable.span.start, variable.name.start))
    return before + _type_text(job, file, Span(variable.name.end, variable.span.end))


def _type_text(job: Job, file: LexedFile, span: Span) -> str:
    """The text on one line, without what belongs to a declaration and not to its type."""
    pieces, start = [], span.start
    token = file.token_after(start)
    while token.text and token.start < span.end:
        end = extent_of(file, token).end
        if token.text in _NOT_OF_THE_TYPE or (token.is_name and _is_attribute(job, token)):
            following = file.token_after(end)
            end = extent_of(file, following).end if following.text == "(" else end
            pieces.append(file.text_on_one_line(Span(start, token.start)))
            start = end
        token = file.token_after(end)
    pieces.append(file.text_on_one_line(Span(start, span.end)))
    return " ".join(filter(None, pieces))


def _is_attribute(job: Job, token: Token) -> bool:
    return not expanded(job.unit, {token.text}).isdisjoint(ATTRIBUTES)


def _alignment(file: LexedFile, span: Span) -> str:
    """As a further template argument. `alignas(Type)` needs none: the default suits every vector type."""
    for token in file.find(_ALIGNERS, span):
        argument = file.text_on_one_line(extent_of(file, file.token_after(token.end)))[1:-1]
        if argument.isdigit():
            return f", {argument}"
    return ""


def _end_of_block(file: LexedFile, declaration: Declaration) -> int:
    token = file.token_after(declaration.span.end)
    while token.text not in ("", "}"):
        token = file.token_after(extent_of(file, token).end)
    return token.start
