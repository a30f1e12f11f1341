"""nvcc ignores a qualifier where it means nothing, and takes attributes in any order."""

import re

from decuda.dialect.repairs import Repairs
from decuda.scan.declarations import SPACE_QUALIFIERS, Declaration, Form, declarators, start_of_declaration
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.scan.scopes import CLASS_KEYS, ScopeKind, outer_tokens, scopes_around
from decuda.source import Span

_IS_DEFAULTED = re.compile(r"=\s*default\s*;$")
_STANDARD_ATTRIBUTE = re.compile(r"\[\[|alignas\b")
_MAY_PRECEDE_ATTRIBUTE = re.compile(r"\s*(?:\[\[|alignas\b|[A-Z_]\w*)")


def drop_stray_qualifiers(repairs: Repairs) -> None:
    """As on a parameter, a data member, a type, or a function that is defaulted where it is declared."""
    stray = {(file, mark) for file, found in repairs.declarations for mark in _stray_marks(file, found)}
    for file, mark in stray:
        bodies = repairs.macro_bodies(mark.text)
        if all(repairs.unit.qualifiers.keys() >= set(body.split()) for body in bodies):
            repairs.edits[file].replace(mark.span, "")


def _stray_marks(file: LexedFile, declaration: Declaration) -> list[Token]:
    marks, start = list(declaration.marks), declaration.span.start
    if declaration.form is Form.LAMBDA:
        return []
    if declaration.parameters and (on_parameters := _marks_on_parameters(file, declaration.parameters)):
        return on_parameters
    specifiers = file.names_in(Span(start, declaration.name.start))
    if "typedef" in specifiers:
        return marks
    if declaration.form is Form.FUNCTION:
        if declaration.body or len(declaration.qualifiers) > 1:
            return []
        is_first = "::" not in declaration.name.of(file.code)
        return marks if is_first and _IS_DEFAULTED.search(declaration.span.of(file.code)) else []
    if _declares_only_a_type(file, declaration):
        return marks
    if "static" not in specifiers and not file.names.isdisjoint(CLASS_KEYS):
        scope = next(scopes_around(file, start), None)
        if scope and scope.kind is ScopeKind.CLASS:
            return marks
    stray = ("__host__", "__device__") if "__shared__" in declaration.qualifiers else ("__host__",)
    return [mark for mark in marks if mark.text in stray]


def _marks_on_parameters(file: LexedFile, parentheses: Span) -> list[Token]:
    marks = file.find(SPACE_QUALIFIERS, parentheses)
    return [mark for mark in marks if file.token_before(mark.start).text != "]"]  # not a default's lambda


def _declares_only_a_type(file: LexedFile, declaration: Declaration) -> bool:
    if file.names_in(Span(declaration.span.start, declaration.name.start)).isdisjoint({*CLASS_KEYS, "enum"}):
        return False
    words = [token.text for token in outer_tokens(file, declaration.span)]
    is_named_by_key = file.token_before(declaration.name.start).text in {
        *CLASS_KEYS,
        *SPACE_QUALIFIERS,
        "enum",
    }
    has_bases = ":" in words and "=" not in words
    return words[-2:] == ["{", ";"] and (is_named_by_key or has_bases)


def put_attributes_first(repairs: Repairs) -> None:
    """`__device__ [[nodiscard]] int f();` becomes `[[nodiscard]] __device__ int f();`."""
    unit = repairs.unit
    for file in unit.files:
        for mark in file.find(unit.qualifiers):
            if not (_MAY_PRECEDE_ATTRIBUTE.match(file.code, mark.end) and file.is_code(mark.start)):
                continue
            end = mark.end
            while attribute := _attribute_at(repairs, file, file.token_after(end)):
                end = attribute.end
            if end > mark.end:
                start, _ = start_of_declaration(file, mark)
                attributes = Span(file.token_after(mark.end).start, end)
                repairs.edits[file].move(attributes, start)
                repairs.edits[file].insert(start, " ")


def _attribute_at(repairs: Repairs, file: LexedFile, token: Token) -> Span | None:
    if file.code.startswith("[[", token.start):
        return file.group(token)
    if token.text != "alignas" and not any(map(_STANDARD_ATTRIBUTE.match, repairs.macro_bodies(token.text))):
        return None
    following = file.token_after(token.end)
    return Span(token.start, extent_of(file, following).end) if following.text == "(" else token.span


def put_variable_names_last(repairs: Repairs) -> None:
    """In `__device__ int count UNUSED;` the macro would be taken for the name."""
    for file, variable in repairs.declarations:
        macro = variable.name.of(file.code)
        bodies = repairs.macro_bodies(macro) if variable.form is Form.VARIABLE else []
        if any(bodies) and all(not body or body.startswith("__attribute__") for body in bodies):
            name = file.token_before(variable.name.start)
            if name.is_name and name.text not in repairs.unit.macros:
                repairs.edits[file].replace(name.span, macro)
                repairs.edits[file].replace(variable.name, name.text)


def define_extern_shared(repairs: Repairs) -> None:
    """To nvcc, an `extern __shared__` is a definition unless it is of an array with no bound."""
    defined: set[tuple[object, ...]] = set()
    for file, variable in repairs.declarations:
        if "__shared__" not in variable.qualifiers or file.macro_at(variable.span.start):
            continue
        keyword = file.find(["extern"], Span(variable.span.start, variable.name.start))
        declared = declarators(file, variable) if keyword or defined else []
        if not declared or any(re.search(r"\[\s*]", each.span.of(file.code)) for each in declared):
            continue
        scopes = [(scope.name or scope.body) for scope in scopes_around(file, variable.span.start)]
        identity = (variable.name.of(file.code), *scopes)
        if identity in defined and not file.macro_at(variable.name.start):
            repairs.edits[file].erase(variable.span)
        elif keyword and file.names_in(variable.name).isdisjoint(repairs.unit.macros):
            repairs.edits[file].replace(keyword[0].span, "")
            defined.add(identity)


def protect_launch_bounds(repairs: Repairs) -> None:
    """HIP's is a macro of two parameters, which a comma among template arguments would split."""
    for file in repairs.unit.files:
        for keyword in file.find(["__launch_bounds__"]):
            opening = file.token_after(keyword.end)
            arguments = file.group(opening) if opening.text == "(" and file.is_code(keyword.start) else None
            bounds = file.split(Span(arguments.start + 1, arguments.end - 1)) if arguments else []
            for bound in bounds[:2]:
                if re.search("<.*,", bound.of(file.code), re.DOTALL):
                    repairs.edits[file].wrap(bound, "(", ")")
            if len(bounds) > 2:  # the most blocks in a cluster
                repairs.edits[file].replace(Span(bounds[1].end, bounds[-1].end), "")
