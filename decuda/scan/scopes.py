"""Namespaces, classes and local variables, as far as tokens show them."""

import re
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from decuda.scan.declarations import ATTRIBUTES, body_after
from decuda.scan.lexer import LexedFile, Token, extent_of
from decuda.source import Span

CLASS_KEYS = frozenset({"struct", "class", "union"})
_CLASS_KEY = re.compile(r"\b(?:struct|class|union)\b[^;{})]*(?:\)[^;{})]*){0,2}\{")


class ScopeKind(Enum):
    NAMESPACE = auto()  # also `extern "C" {`
    CLASS = auto()
    BLOCK = auto()  # any other brackets


class Scope(NamedTuple):
    kind: ScopeKind
    name: str
    body: Span
    head: Span  # with any template head and bases


def scopes_around(file: LexedFile, offset: int) -> Iterator[Scope]:
    """The innermost first."""
    while body := file.enclosing(offset):
        yield scope_of(file, body)
        offset = body.start


def classes_in(file: LexedFile) -> list[Scope]:
    braces = {match.end() - 1 for match in _CLASS_KEY.finditer(file.code)}
    bodies = (file.group(Token("{", brace, brace + 1)) for brace in sorted(braces))
    scopes = (scope_of(file, body) for body in bodies if body)
    return [scope for scope in scopes if scope.kind is ScopeKind.CLASS]


def scope_of(file: LexedFile, body: Span) -> Scope:
    head = Span(start_of_statement(file, body.start), body.start)
    tokens = list(outer_tokens(file, head)) if file.code[body.start] == "{" else []
    words = [token.text for token in tokens]
    if "namespace" in words:
        return Scope(ScopeKind.NAMESPACE, "".join(words[words.index("namespace") + 1 :]), body, head)
    if words[-2:-1] == ["extern"]:
        return Scope(ScopeKind.NAMESPACE, "", body, head)
    key = next((index for index, word in enumerate(words) if word in CLASS_KEYS), None)
    if key is None or "enum" in words or "=" in words:
        return Scope(ScopeKind.BLOCK, "", body, head)
    words = words[key + 1 : words.index(":", key) if ":" in words[key:] else None]
    while words[-1:] in (["final"], ["<"]):
        words.pop()
    if words and (not words[-1].isidentifier() or ("(" in words and words[-1] in ("const", "noexcept"))):
        is_unnamed = words[-1] == "(" and words[-2:-1] != [] and words[-2] in ATTRIBUTES
        return Scope(ScopeKind.CLASS if is_unnamed else ScopeKind.BLOCK, "", body, head)
    return Scope(ScopeKind.CLASS, words[-1] if words else "", body, head)


def outer_tokens(file: LexedFile, span: Span) -> Iterator[Token]:
    """Brackets and template arguments come as one token, which has the text of their opening."""
    previous, token = Token("", *span), file.token_after(span.start)
    while token.text and token.start < span.end:
        nested = file.group(token) if token.text == "<" and previous.is_name else extent_of(file, token)
        previous = Token(token.text, *nested) if nested and nested.end <= span.end else token
        yield previous
        token = file.token_after(previous.end)


def start_of_statement(file: LexedFile, offset: int) -> int:
    """Of the statement or declaration that goes on at an offset, with any label before it."""
    while (token := file.token_before(offset)).text not in ("", ";", "{", "}", "("):
        offset = (file.group(token) or token).start if token.text in (")", "]") else token.start
    return offset


def end_of_statement(file: LexedFile, offset: int) -> Token:
    """The `;` or the closing bracket that ends what goes on at an offset."""
    while (token := file.token_after(offset)).text not in ("", ";", "}", ")"):
        offset = extent_of(file, token).end
    return token


def reach_of(file: LexedFile, name: Span) -> Span | None:
    """Where a parameter or a local variable that is declared here can be used."""
    scope = next(scopes_around(file, name.start), None)
    if scope is None or scope.kind is not ScopeKind.BLOCK:
        return None
    if file.code[scope.body.start] == "{":
        return Span(name.end, scope.body.end)
    body, end = body_after(file, scope.body.end)
    is_statement = file.token_before(scope.body.start).text in ("for", "if", "while")
    return Span(name.end, end) if body or is_statement else None
