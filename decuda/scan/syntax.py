"""Syntax errors. The lexer's are certain; the grammar's are only suspicions."""

from collections.abc import Iterator

from decuda.scan.closure import Liveness
from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH
from decuda.scan.lexer import LexedFile
from decuda.scan.outline import first_complaints
from decuda.scan.unit import Unit
from decuda.source import Span


def syntax_errors(unit: Unit, file: LexedFile) -> Iterator[tuple[int, str]]:
    """What no compiler would accept, with its offset."""
    is_cut_short = False
    for offset, what in file.unterminated:
        directive = file.directive_at(offset)
        if what == "comment" or directive is None:  # `#error don't` is fine
            is_cut_short = True
            yield offset, f"unterminated {what}"
    for offset in unit.unterminated_launches(file):
        yield offset, "unterminated kernel launch: '<<<' has no '>>>'"
    if file.brackets.unpaired and not is_cut_short and not _brackets_may_pair_elsewhere(unit, file):
        offset = min(file.brackets.unpaired)
        yield offset, f"unbalanced '{file.code[offset]}'"
    yield from _unbalanced_conditionals(file)


def grammar_complaints(unit: Unit, file: LexedFile) -> list[int]:
    """Where the grammar rejects live device code, and no macro or `#if` can be the reason."""
    bodies = [
        body
        for declaration in unit.declarations(file)
        if (body := declaration.body) and declaration.runs_on_device and not file.directive_at(body.start)
        if unit.branch_liveness(file, body.start) is Liveness.LIVE
        and not _needs_preprocessor(unit, file, body)
    ]
    return first_complaints(unit, file, bodies)


def _needs_preprocessor(unit: Unit, file: LexedFile, body: Span) -> bool:
    if "#if" in body.of(file.code).replace(" ", ""):
        return True
    definitions = (
        macro for name in unit.macros_reached_from(file.names_in(body)) for macro in unit.macros[name]
    )
    return not all(
        macro.parameters is None and macro.body.of(home.code)[:1] in tuple("0123456789(-")
        for home, macro in definitions
    )


def _brackets_may_pair_elsewhere(unit: Unit, file: LexedFile) -> bool:
    """In another branch, in a macro, or in another file."""
    bodies = (macro.body.of(home.code) for definitions in unit.macros.values() for home, macro in definitions)
    return (
        file.brackets.has_lopsided_branch
        or not all(map(_is_balanced, bodies))
        or (
            not _is_balanced(file.plain_code)
            and _is_balanced("".join(file.plain_code for file in unit.files))
        )
    )


def _is_balanced(code: str) -> bool:
    return all(code.count(opening) == code.count(closing) for opening, closing in ("()", "[]", "{}"))


def _unbalanced_conditionals(file: LexedFile) -> Iterator[tuple[int, str]]:
    opened = []
    for directive in file.directives:
        if directive.name in OPENS_BRANCH:
            opened.append(directive)
        elif not opened and (directive.name == "endif" or directive.name in SWITCHES_BRANCH):
            yield directive.span.start, f"#{directive.name} without #if"
        elif directive.name == "endif":
            opened.pop()
    for directive in opened[:1]:
        yield directive.span.start, f"#{directive.name} without #endif"
