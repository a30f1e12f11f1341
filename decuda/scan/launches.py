"""Kernel launches: `callee<<<configuration>>>(arguments)`, any part of which may lie outside a macro."""

import re
from collections.abc import Set
from typing import NamedTuple

from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span

_OPENING = re.compile(r"<<\s*<", re.ASCII)
_CLOSING = re.compile(r">(?:\s*>){2,}", re.ASCII)
_CONTROL_KEYWORDS = frozenset({"if", "for", "while", "switch", "constexpr"})
_KEYWORDS = _CONTROL_KEYWORDS | {"else", "do", "return", "try", "co_return"}
_NAME_JOINERS = frozenset({"::", ".", "->", "##"})


class Launch(NamedTuple):
    callee: Span | None  # None in `#define CONFIG <<<1, 2>>>`
    opening: Span  # empty where a macro such as that CONFIG stands for the chevrons
    closing: Span
    arguments: Span | None  # with their parentheses; None in `#define GO(k) k<<<1, 2>>>`

    @property
    def configuration(self) -> Span:
        return Span(self.opening.end, self.closing.start)

    @property
    def span(self) -> Span:
        return Span((self.callee or self.opening).start, (self.arguments or self.closing).end)

    @property
    def has_chevrons(self) -> bool:
        return self.opening.start < self.opening.end


def find_launches(file: LexedFile) -> tuple[list[Launch], list[int]]:
    """The launches, and the offsets of those that are never closed."""
    launches, unterminated = [], []
    for match in _OPENING.finditer(file.code):
        opening = Span(*match.span())
        directive = file.directive_at(opening.start)
        if (directive and not directive.macro) or file.token_before(opening.start).text == "operator":
            continue
        if closing := _closing_chevrons(file, opening):
            launches.append(_launch_around(file, opening, closing))
        else:
            unterminated.append(opening.start)
    return launches, unterminated


def find_launches_through(file: LexedFile, chevron_macros: Set[str]) -> list[Launch]:
    """Launches written as `kernel CONFIG(grid, block) (arguments)`."""
    launches = []
    for use in file.find(chevron_macros):
        if not file.is_code(use.start):
            continue
        first = _parentheses_after(file, use.end)
        end = first.end if first and _parentheses_after(file, first.end) else use.end
        launches.append(_launch_around(file, Span(use.start, use.start), Span(end, end)))
    return launches


def bare_name(name: str) -> str:
    """Without its scope and its template arguments."""
    return name.partition("<")[0].rpartition("::")[2].strip("() \t\r\n")


def kernel_name(file: LexedFile, launch: Launch) -> str:
    return bare_name(launch.callee.of(file.code)) if launch.callee else ""


def is_statement(file: LexedFile, span: Span) -> bool:
    """Whether an expression is a whole statement, or ends a macro body as one."""
    if file.token_after(span.end).text not in (";", ""):
        return False
    previous = file.token_before(span.start)
    if previous.text == ")":
        head = file.group(previous)
        before_head = file.token_before(head.start) if head else previous
        return before_head.is_name and before_head.text not in _KEYWORDS - _CONTROL_KEYWORDS
    if previous.text == ":":
        return not _ends_conditional(file, previous)
    return previous.text in ("", ";", "{", "}", "else", "do")


def _ends_conditional(file: LexedFile, colon: Token) -> bool:
    token = colon
    while token.text not in ("", ";", "{", "}", "case", "?"):
        token = file.token_before(token.start)
    return token.text == "?"


def _launch_around(file: LexedFile, opening: Span, closing: Span) -> Launch:
    return Launch(
        _callee_before(file, opening.start), opening, closing, _parentheses_after(file, closing.end)
    )


def _parentheses_after(file: LexedFile, offset: int) -> Span | None:
    token = file.token_after(offset)
    return file.group(token) if token.text == "(" else None


def _closing_chevrons(file: LexedFile, opening: Span) -> Span | None:
    """The first `>>>` that does not merely close templates, as in `<<<size<A<B<C>>>(n), 32>>>`."""
    found = None
    open_templates = 0
    previous, token = Token("", *opening), file.token_after(opening.end)
    while token.text not in ("", ";", ")", "]", "}") and not _OPENING.match(file.code, token.start):
        if token.text in ("(", "[", "{"):
            token = Token(token.text, *(file.group(token) or token.span))
        elif token.text == "<" and previous.is_name:
            open_templates += 1
        elif run := _CLOSING.match(file.code, token.start):
            chevrons = [offset for offset in range(*run.span()) if file.code[offset] == ">"]
            found = Span(chevrons[-3], run.end())
            open_templates -= len(chevrons)
            if open_templates < 0:
                break
            token = Token(">", *run.span())
        elif token.text == ">" and open_templates:
            open_templates -= 1
        previous, token = token, file.token_after(token.end)
    return found


def _callee_before(file: LexedFile, offset: int) -> Span | None:
    """Walks back over one postfix expression, such as `ns::k<T, 2>`, `table[i].run` or `(*pointer)`."""
    last = token = file.token_before(offset)
    start = None
    while True:
        if token.text in (">", ")", "]") and (group := file.group(token)):
            start, closer = group.start, token.text
            token = file.token_before(start)
            if closer == ")" and not (_is_plain_name(token) or token.text in (">", "]")):
                break
        elif _is_plain_name(token):
            start, token = token.start, file.token_before(token.start)
            if token.text == "template":
                token = file.token_before(token.start)
            if token.text not in _NAME_JOINERS:
                break
            start, joiner, token = token.start, token.text, file.token_before(token.start)
            if joiner == "::" and token.text == ")":
                break
        else:
            break
    return None if start is None else Span(start, last.end)


def _is_plain_name(token: Token) -> bool:
    # A number may be pasted into a name, as in `scan##2`.
    return (token.is_name or token.text[:1].isdigit()) and token.text not in _KEYWORDS
