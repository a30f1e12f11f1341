"""Statements about which nvcc only warns."""

import re
from itertools import pairwise

from decuda.dialect.repairs import Repairs
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.scan.scopes import end_of_statement, outer_tokens, scopes_around
from decuda.source import Span

_UNROLL = re.compile(r"(?:no)?unroll\b\s*(.*)")
_UNROLL_OPERATOR = re.compile(r'_Pragma\s*\(\s*"(?:no)?unroll\b[^"]*"\s*\)')
_LOOPS = ("for", "while", "do")
_LABEL_AT_END = re.compile(r":\s*}")
_BARE_RETURN = re.compile(r"return\s*;")
_BARE_TYPE = re.compile(
    r"[;{}]\s*+(?=[a-z\s]++;)((?:(?:bool|char|short|int|long|signed|unsigned|float|double|void)\b\s*)+)(?=;)"
)
_PROBED_NAME = re.compile(r"#\s*ifndef\s+([\w:]+)\s+(\1)\s*;\s*#\s*endif")
_SWITCH = re.compile(r"switch\s*\(")
_NO_VALUE = frozenset({"void", "auto", "__global__", "decltype", "enable_if", "enable_if_t"})
_STATEMENT_KEYWORDS = frozenset(
    {"return", "else", "do", "goto", "break", "case", "default", "using", "static", "__shared__", "typedef"}
)


def drop_ignored_unrolls(repairs: Repairs) -> None:
    """nvcc ignores one that no loop follows, that has no positive count, or that a later one overrides."""
    macros = {name for name in repairs.unit.macros if _is_unroll_macro(repairs, name)}
    for file in repairs.unit.files:
        hints = []
        for directive in file.directives if "pragma" in file.names else ():
            if directive.name == "pragma" and (hint := _UNROLL.match(file.code, *directive.argument)):
                hints.append((directive.span, hint[1]))
        for token in file.find(["_Pragma", *macros]):
            operator = _UNROLL_OPERATOR.match(file.source.text, token.start)
            if (operator or token.text in macros) and not file.directive_at(token.start):
                hints.append((Span(*operator.span()) if operator else token.span, ""))
        hints.sort()
        for (span, count), (following, _) in pairwise([*hints, (Span(-1, -1), "")]):
            is_overridden = following.start > 0 and file.code[span.end : following.start].isspace()
            if (
                is_overridden
                or not _precedes_loop(repairs, file, span)
                or re.match(r"[\s(]*(-|0[\s)]*$)", count)
            ):
                repairs.edits[file].erase(span)
            elif count.startswith("(") or count.endswith(";"):
                _enclose_count(repairs, file, span, count)


def _is_unroll_macro(repairs: Repairs, name: str) -> bool:
    return any(
        macro.parameters is None and _UNROLL_OPERATOR.fullmatch(macro.body.of(file.source.text))
        for file, macro in repairs.unit.macros[name]
    )


def _precedes_loop(repairs: Repairs, file: LexedFile, hint: Span) -> bool:
    following = file.token_after(min(hint.end + bool(file.directive_at(hint.start)), len(file.code))).text
    return following in (*_LOOPS, "_Pragma") or following in repairs.unit.macros


def _enclose_count(repairs: Repairs, file: LexedFile, pragma: Span, count: str) -> None:
    """Clang would take `(a) * b` for a count of a, and stumble on a semicolon."""
    start = file.code.rindex(count, *pragma)
    expression = Span(start, start + len(count.rstrip("; \t")))
    if extent_of(file, file.token_after(start)) != expression and count.startswith("("):
        repairs.edits[file].wrap(expression, "(", ")")
    repairs.edits[file].replace(Span(expression.end, start + len(count)), "")


def complete_labels(repairs: Repairs) -> None:
    """Before C++23, a statement must follow every label."""
    for file, match in repairs.matches(_LABEL_AT_END):
        is_access = file.token_before(match.start()).text in ("public", "protected", "private")
        if not is_access and file.token_after(match.start() + 1).text == "}":
            repairs.edits[file].insert(match.start() + 1, ";")


def drop_empty_declarations(repairs: Repairs) -> None:
    """As `int;` or `FILE;`, by which Meson asks whether a name exists."""
    for file in repairs.unit.files:
        probed = [Span(*match.span(2)) for match in _PROBED_NAME.finditer(file.code)]
        types = [Span(*match.span(1)) for match in _BARE_TYPE.finditer(file.plain_code)]
        for word in (word for span in types for word in file.tokens(span)):
            repairs.edits[file].replace(word.span, "")
        for name in probed:
            is_own = len(file.find([name.of(file.code)])) > 2
            if not is_own and name not in types:  # this takes a type, a value and overloads alike
                repairs.edits[file].wrap(name, "{ using ::", "; }")


def complete_returns(repairs: Repairs) -> None:
    """A device function may omit a value that nobody uses. Clang assumes that this never happens."""
    for file, function, body in repairs.device_functions:
        if _BARE_RETURN.search(file.code, *body) or not file.find(["return"], body):
            head = Span(function.span.start, function.name.start)
            words = repairs.unit.with_macro_bodies(file.names_in(head))
            if _returns_number(file, head) and words.isdisjoint(_NO_VALUE):
                _return_zero(repairs, file, body)


def _returns_number(file: LexedFile, head: Span) -> bool:
    number = r"\b(?:bool|char|short|int|long|unsigned|float|double|size_t|u?int\d*(?:_t)?)[\s*]*$"
    return bool(re.search(number, re.sub(r"\b(?:__\w+__|inline|static)\b", "", head.of(file.code))))


def _return_zero(repairs: Repairs, file: LexedFile, body: Span) -> None:
    for match in _BARE_RETURN.finditer(file.code, *body):
        heads = (
            scope.head.of(file.code) for scope in scopes_around(file, match.start()) if scope.body > body
        )
        if not any(re.search(r"]\s*(?:[(_]|$)|\bvoid\b", head) for head in heads if not _is_control(head)):
            repairs.edits[file].insert(match.end() - 1, " {}")
    names = repairs.unit.with_macro_bodies(file.names_in(body))
    if "return" not in names and not file.brackets.has_lopsided_branch:
        repairs.edits[file].insert(body.end - 1, "return {}; ")


def _is_control(head: str) -> bool:
    return bool(re.match(r"\s*(?:if|else|for|while|do|switch|case|default)\b", head))


def enclose_cases(repairs: Repairs) -> None:
    """nvcc lets a `case` skip the initialiser of an earlier one's variable."""
    for file, match in repairs.matches_on_device(_SWITCH):
        condition = file.group(file.token_before(match.end()))
        opening = file.token_after(condition.end) if condition else None
        body = file.group(opening) if opening and opening.text == "{" else None
        tokens = list(outer_tokens(file, Span(body.start + 1, body.end - 1))) if body else []
        labels = [index for index, token in enumerate(tokens) if token.text in ("case", "default")]
        for first, last in pairwise(labels):
            colon = next((index for index in range(first, last) if tokens[index].text == ":"), last)
            section = tokens[colon + 1 : last]
            if body and (variables := _initialised_in(section)):
                _enclose(repairs, file, section, variables, Span(tokens[last].start, body.end))


def _initialised_in(section: list[Token]) -> list[tuple[Token, Token]]:
    """The first token and the name of each declaration that has an initialiser."""
    found, start = [], 0
    for index, token in enumerate(section):
        words = section[start:index]
        if token.text in ("=", "{", "(") and len(words) > 1 and words[0].is_name and words[-1].is_name:
            is_type = all(word.is_name or word.text in ("*", "&", "::", "<") for word in words)
            if (
                is_type
                and words[-2].text != "::"
                and _STATEMENT_KEYWORDS.isdisjoint(word.text for word in words)
            ):
                found += [(words[0], words[-1])] * (words[0].text != "if")
        if token.text in (";", "{"):
            start = index + 1
    return found


def _enclose(
    repairs: Repairs, file: LexedFile, section: list[Token], variables: list[tuple[Token, Token]], rest: Span
) -> None:
    edits, span = repairs.edits[file], Span(section[0].start, section[-1].end)
    if not file.find([name.text for _, name in variables], rest):
        if "#" not in span.of(file.code) or file.macro_at(span.start):
            edits.wrap(span, "{ ", " }")
        return
    for first, name in variables:  # a later case uses them, so they must stay in its scope
        is_alone = len(file.split(Span(name.start, end_of_statement(file, name.end).start))) == 1
        is_assignable = file.names_in(Span(first.start, name.start)).isdisjoint(
            {"const", "auto", "constexpr"}
        )
        if is_alone and is_assignable and file.token_after(name.end).text == "=":
            edits.insert(name.end, f"; {name.text}")
