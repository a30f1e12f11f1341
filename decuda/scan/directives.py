"""Preprocessor directives, found in blanked code."""

import re
from typing import NamedTuple

from decuda.source import Span

OPENS_BRANCH = frozenset({"if", "ifdef", "ifndef"})
SWITCHES_BRANCH = frozenset({"elif", "elifdef", "elifndef", "else"})

_DIRECTIVE = re.compile(r"\#[ \t]*(\w*)[ \t]*([^\n]*)", re.ASCII)
_MACRO_HEAD = re.compile(r"([\w$\x80-\xff]+)(?:\(([^)]*)\))?[ \t]*", re.ASCII)
_IS_NOT_DEFINED = re.compile(r"(?:ifndef\s|if\s*!\s*defined\b)[\s(]*(\w+)[\s)]*")
_HEADER_NAME = re.compile(r'"([^"\n]+)"|<([^>\n]+)>')


class Macro(NamedTuple):
    name: str
    parameters: tuple[str, ...] | None  # None for an object-like macro
    offset: int  # of the name
    body: Span


class HeaderName(NamedTuple):
    name: str
    is_quoted: bool


class Directive(NamedTuple):
    name: str
    span: Span  # from the # to the end of the logical line
    argument: Span
    macro: Macro | None = None  # set for #define


class IncludeGuard(NamedTuple):
    test: Directive
    name: str


def find_directives(code: str) -> list[Directive]:
    directives = []
    for match in _DIRECTIVE.finditer(code):
        start = match.start()
        if code[code.rfind("\n", 0, start) + 1 : start].strip(" \t\r\f\v"):
            continue
        argument = Span(match.start(2), match.start(2) + len(match[2].rstrip(" \t\r")))
        macro = _macro_in(code, argument) if match[1] == "define" else None
        directives.append(Directive(match[1], Span(start, match.end()), argument, macro))
    return directives


def find_include_guard(code: str, directives: list[Directive]) -> IncludeGuard | None:
    """`#ifndef X`, `#define X` at the top. With nothing more before its `#endif`, it only sets a default."""
    first_three = [directive for directive in directives[:4] if directive.name != "pragma"][:3]
    if len(first_three) < 3:
        return None
    test, definition, following = first_three
    tested, macro = _IS_NOT_DEFINED.fullmatch(f"{test.name} {test.argument.of(code)}"), definition.macro
    if not (tested and macro and macro.name == tested[1] and macro.body.of(code) in ("", "1", macro.name)):
        return None
    guards_nothing = following.name == "endif" and code[definition.span.end : following.span.start].isspace()
    return None if guards_nothing else IncludeGuard(test, macro.name)


def header_name_at(text: str, offset: int = 0) -> HeaderName | None:
    """Reads `"x.h"` or `<x.h>` from unblanked text."""
    match = _HEADER_NAME.match(text, offset)
    return HeaderName(match[1] or match[2], match[1] is not None) if match else None


def _macro_in(code: str, argument: Span) -> Macro | None:
    head = _MACRO_HEAD.match(code, *argument)
    if not head:
        return None
    parameters = None if head[2] is None else tuple(head[2].replace(",", " ").split())
    return Macro(head[1], parameters, argument.start, Span(head.end(), argument.end))
