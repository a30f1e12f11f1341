"""The statements of a function's body, read from tokens. What is not understood stays in one piece."""

from collections.abc import Iterator
from typing import NamedTuple

from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span

LOOPS = frozenset({"for", "while", "do"})
_DEEPEST = 100


class Statement(NamedTuple):
    first: str  # its first token, such as `if` or `{`
    span: Span
    head: Span | None = None  # the parentheses of an `if`, a loop, or a macro that stands for one
    parts: tuple["Statement", ...] = ()  # a block's statements, a loop's body, or the one or two branches

    def walk(self) -> Iterator["Statement"]:
        yield self
        for part in self.parts:
            yield from part.walk()


def statement_at(file: LexedFile, offset: int, depth: int = 0) -> Statement:
    first = file.token_after(offset)
    following = file.token_after(first.end)
    if depth > _DEEPEST:
        return _plain(file, first)
    if first.text == "{":
        return _block(file, first, depth)
    if first.text == "do":
        body = statement_at(file, first.end, depth + 1)
        tail = _plain(file, file.token_after(body.span.end))
        return Statement("do", Span(first.start, tail.span.end), tail.span, (body,))
    opening = file.token_after(following.end) if following.text == "constexpr" else following
    head = file.group(opening) if opening.text == "(" else None
    is_control = first.text in ("if", "for", "while", "switch")
    if head is None or not (is_control or file.token_after(head.end).text == "{"):
        return _plain(file, first)
    parts = [statement_at(file, head.end, depth + 1)]
    if first.text == "if" and (otherwise := file.token_after(parts[0].span.end)).text == "else":
        parts.append(statement_at(file, otherwise.end, depth + 1))
    return Statement(first.text, Span(first.start, parts[-1].span.end), head, tuple(parts))


def condition_of(file: LexedFile, statement: Statement) -> Span | None:
    if statement.head is None:
        return None
    clauses = clauses_of(file, statement.head)
    return clauses[1] if statement.first == "for" and len(clauses) == 3 else statement.head


def clauses_of(file: LexedFile, parentheses: Span) -> list[Span]:
    """What lies between the semicolons."""
    clauses, start = [], parentheses.start + 1
    while start < parentheses.end:
        end = min(end_of_expression(file, start, ";"), parentheses.end - 1)
        clauses.append(Span(start, end))
        start = end + 1
    return clauses


def end_of_expression(file: LexedFile, offset: int, separators: str) -> int:
    token = file.token_after(offset)
    while token.text not in ("", ")", "]", "}", *separators):
        token = file.token_after(extent_of(file, token).end)
    return token.start


def lambdas_in(file: LexedFile, scope: Span) -> Iterator[tuple[Span, Span]]:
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


def statements_in(file: LexedFile, body: Span) -> Iterator[Statement]:
    """All of them, also those of lambdas."""
    for block in (body, *(inner for _, inner in lambdas_in(file, body))):
        yield from statement_at(file, block.start).walk()


def _plain(file: LexedFile, first: Token) -> Statement:
    end = end_of_expression(file, first.start, ";")
    return Statement(first.text, Span(first.start, max(first.end, end + (file.code[end : end + 1] == ";"))))


def _block(file: LexedFile, brace: Token, depth: int) -> Statement:
    span = extent_of(file, brace)
    parts: list[Statement] = []
    token = file.token_after(brace.end)
    while token.text and token.start < span.end - 1:
        parts.append(statement_at(file, token.start, depth + 1))
        token = file.token_after(max(parts[-1].span.end, token.end))
    return Statement("{", span, None, tuple(parts))
