"""A source file that can be searched and walked token by token.

No token list is built: names are found by searching the blanked text, and tokens are read on demand
around them. A walk stays in the region where it starts, which is either one directive (for a `#define`,
its body) or all the code outside directives. Past the region's edge it meets an empty token.
"""

import re
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from functools import cached_property
from operator import itemgetter
from typing import NamedTuple

from decuda.scan.blanking import blank
from decuda.scan.brackets import Brackets
from decuda.scan.directives import Directive, IncludeGuard, Macro, find_directives, find_include_guard
from decuda.source import SourceFile, Span

# `>` stands alone, since `>>` often closes two templates.
_PAIRS = ("::", "->", "##", "&&", "||", "==", "!=", "<=", ">=", "<<", "++", "--")
_TOKEN = re.compile(
    r"""[\w$\x80-\xff]+|" *"|' *'|\.\.\.|""" + "|".join(map(re.escape, _PAIRS)) + r"|\S", re.ASCII
)
_WORD_BYTES = bytes(
    byte if byte > 127 or chr(byte).isalnum() or chr(byte) in "_$" else ord(" ") for byte in range(256)
)
_NAME_STARTS = frozenset(_WORD_BYTES.decode("latin-1")) - set(" 0123456789")
_new_tuple = tuple.__new__  # spares the commonest tokens a call of their constructor
_SPACE = " \t\r\n\f\v"
_NEVER_IN_TEMPLATE_ARGUMENTS = frozenset({"", ";", ")", "]", "}"})


class Token(NamedTuple):
    text: str
    start: int
    end: int

    @property
    def span(self) -> Span:
        return Span(self.start, self.end)

    @property
    def is_name(self) -> bool:
        return self.text[:1] in _NAME_STARTS


class LexedFile:
    def __init__(self, source: SourceFile) -> None:
        self.source = source
        self.code, self.unterminated = blank(source.text)
        self.directives = find_directives(self.code)
        self._directive_starts = [directive.span.start for directive in self.directives]
        self._directives_end = self.directives[-1].span.end if self.directives else -1
        self._words = f" {self.code} ".encode("latin-1").translate(_WORD_BYTES).decode("latin-1")
        self.names = frozenset(_words_in(self._words))

    @cached_property
    def macros(self) -> list[Macro]:
        return [directive.macro for directive in self.directives if directive.macro]

    @cached_property
    def include_guard(self) -> IncludeGuard | None:
        return find_include_guard(self.code, self.directives)

    @cached_property
    def plain_code(self) -> str:
        """`code` with the directives blanked too."""
        pieces: list[str] = []
        position = 0
        for start, end in (directive.span for directive in self.directives):
            pieces += self.code[position:start], " " * (end - start)
            position = end
        return "".join(pieces) + self.code[position:]

    @cached_property
    def brackets(self) -> Brackets:
        return Brackets(self.code, self.directives)

    def find(self, names: Iterable[str], within: Span | None = None) -> list[Token]:
        """Every use of these identifiers, in source order, directives included."""
        start, end = within or (0, len(self.code))
        found = []
        for name in self.names.intersection(names):
            word = f" {name} "
            offset = self._words.find(word, start, end + 2)
            while offset >= 0:
                found.append(_new_tuple(Token, (name, offset, offset + len(name))))
                offset = self._words.find(word, offset + 1, end + 2)
        return sorted(found, key=itemgetter(1))

    def names_in(self, span: Span) -> set[str]:
        return set(_words_in(self._words[span.start + 1 : span.end + 1]))

    def directive_at(self, offset: int) -> Directive | None:
        if offset > self._directives_end:
            return None
        index = bisect_right(self._directive_starts, offset) - 1
        return self.directives[index] if index >= 0 and offset <= self.directives[index].span.end else None

    def is_code(self, offset: int) -> bool:
        """Outside directives, or in a macro's body."""
        directive = self.directive_at(offset)
        return directive is None or (directive.macro is not None and directive.macro.body.holds(offset))

    def macro_at(self, offset: int) -> Macro | None:
        directive = self.directive_at(offset)
        return directive.macro if directive else None

    def token_after(self, offset: int) -> Token:
        """The first token that starts at or after `offset`."""
        code, _, end = self._region(offset)
        match = _TOKEN.search(code, offset, end)
        return _new_tuple(Token, (match[0], match.start(), match.end()) if match else ("", end, end))

    def token_before(self, offset: int) -> Token:
        """The last token that ends at or before `offset`."""
        code, first, _ = self._region(offset)
        end = offset - (offset > first and code[offset - 1] == " ")
        while end > first and code[end - 1] in _SPACE:
            window = max(first, end - 256)
            end = window + len(code[window:end].rstrip(_SPACE))
        if end <= first:
            return Token("", first, first)
        if self._words[end] != " ":
            start = self._words.rfind(" ", 0, end)
        elif code[end - 1] in "\"'":
            start = code.rfind(code[end - 1], first, end - 1)
        else:
            start = end - (2 if code.endswith(_PAIRS, first, end) else 1)
        start = max(start, first)
        return _new_tuple(Token, (code[start:end], start, end))

    def tokens(self, span: Span) -> Iterator[Token]:
        code, _, end = self._region(span.start)
        matches = _TOKEN.finditer(code, span.start, min(end, span.end))
        return (_new_tuple(Token, (match[0], match.start(), match.end())) for match in matches)

    def group(self, bracket: Token) -> Span | None:
        """The span from a bracket to its partner, both included; either may be given."""
        if bracket.text == "<":
            return self._template_arguments_from(bracket)
        if bracket.text == ">":
            return self._template_arguments_to(bracket)
        partner = self.brackets.partner.get(bracket.start) if bracket.text else None
        if partner is None:
            return None
        return Span(min(bracket.start, partner), max(bracket.start, partner) + 1)

    def enclosing(self, offset: int) -> Span | None:
        """The innermost brackets around an offset. Those around a directive do not count."""
        around = self.brackets.around(offset)
        directive = self.directive_at(offset)
        return None if around and directive and around.start < directive.span.start else around

    def split(self, span: Span) -> list[Span]:
        """The comma-separated pieces of a list, trimmed. Commas in brackets and template arguments stay."""
        pieces = []
        first = last = None
        token = self.token_after(span.start)
        while token.text and token.start < span.end:
            if token.text == ",":
                pieces.append(
                    Span(first.start, last.end) if first and last else Span(token.start, token.start)
                )
                first = last = None
            else:
                nested = self._nested_group(token, last, span)
                first, last = first or token, Token(token.text, *nested) if nested else token
            token = self.token_after(last.end if last else token.end)
        return [*pieces, Span(first.start, last.end)] if first and last else pieces

    def text_on_one_line(self, span: Span) -> str:
        """The source text of a span with no comment and no line end, fit to be repeated elsewhere."""
        pieces: list[str] = []
        position = span.start
        for token in self.tokens(span):
            gap = " " if pieces and token.start > position else ""
            pieces.append(gap + re.sub(r"\\[ \t]*\r?\n", "", token.span.of(self.source.text)))
            position = token.end
        return "".join(pieces)

    def _region(self, offset: int) -> tuple[str, int, int]:
        directive = self.directive_at(offset) if offset <= self._directives_end else None
        if directive is None:
            return self.plain_code, 0, len(self.code)
        if directive.macro and offset >= directive.macro.body.start:
            return self.code, *directive.macro.body
        return self.code, *directive.argument

    def _nested_group(self, token: Token, previous: Token | None, within: Span) -> Span | None:
        if token.text in ("(", "[", "{"):
            return self.group(token)
        if token.text != "<" or not (previous and previous.is_name):
            return None
        # `a < b ? c : d, e > f` is two pieces; `size<T, 4>(n)` is one.
        arguments = self._template_arguments_from(token, within.end)
        if arguments is None or "?" in arguments.of(self.code):
            return None
        return None if self.token_after(arguments.end).text[:1].isdigit() else arguments

    def _template_arguments_from(self, opening: Token, limit: int | None = None) -> Span | None:
        depth, previous, token = 1, opening, self.token_after(opening.end)
        while token.text not in _NEVER_IN_TEMPLATE_ARGUMENTS and (limit is None or token.start < limit):
            if token.text in ("(", "[", "{"):
                nested = self.group(token)
                if nested is None:
                    return None
                token = Token(token.text, *nested)
            elif token.text == "<" and previous.is_name:
                depth += 1
            elif token.text in (">", ">="):
                depth -= 1
                if depth == 0:
                    return Span(opening.start, token.start + 1)
            previous, token = token, self.token_after(token.end)
        return None

    def _template_arguments_to(self, closing: Token) -> Span | None:
        depth, token = 1, self.token_before(closing.start)
        while token.text not in ("", ";", "(", "[", "{"):
            if token.text in (")", "]", "}"):
                nested = self.group(token)
                if nested is None:
                    return None
                token = Token(token.text, *nested)
            elif token.text == ">":
                depth += 1
            elif token.text == "<":
                depth -= 1
                if depth == 0:
                    return Span(token.start, closing.end)
            token = self.token_before(token.start)
        return None


def _words_in(words: str) -> Iterable[str]:
    # The quicker way would also split at bytes of UTF-8 that Latin-1 takes for spaces.
    return words.split() if words.isascii() else filter(None, words.split(" "))


def extent_of(file: LexedFile, token: Token) -> Span:
    """A token, or all of the brackets that it opens."""
    return (file.group(token) if token.text in ("(", "[", "{") else None) or token.span
