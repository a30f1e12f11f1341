"""The parts of an `asm` statement: its operands, and each text that its template may have."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from decuda.compiler_flags import macros_given
from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH, Macro
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.ptx import PtxError
from decuda.scan.scopes import outer_tokens
from decuda.scan.unit import Unit
from decuda.source import SourceFile, Span

# Tokens as written, with the contents of strings.
_Words = tuple[str, ...]
_Arguments = dict[str, _Words]

_MOST_TEXTS, _MOST_STEPS, _MOST_DEPTH = 256, 100_000, 200
_ESCAPE = re.compile(r"\\(\r?\n|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "t": "\t", "r": "\r", "\n": "", "\r\n": ""}
_TOO_MANY = "macros give this PTX too many forms"


class Assembly(NamedTuple):
    span: Span
    template: Span
    operands: list[Span]  # each with its parentheses; the outputs come first
    outputs: int
    texts: list[str]
    is_literal: bool  # no macro and no #if has a say in the text


def read_assembly(unit: Unit, file: LexedFile, span: Span) -> Assembly:
    """Raises PtxError."""
    inside = Span(file.code.index("(", *span) + 1, span.end - 1)
    sections: list[list[Token]] = [[]]
    template = inside
    for token in outer_tokens(file, inside):
        if token.text in (":", "::"):
            template = Span(inside.start, min(template.end, token.start))
            sections += ([] for _ in token.text)
        else:
            sections[-1].append(token)
    directives = [each for each in file.directives if span.holds(each.span.start)]
    if not all(template.holds(each.span.start) for each in directives):
        raise PtxError("a directive among the operands of an asm statement is not translated")
    outputs, inputs = (_operands_in(unit, file, tokens) for tokens in [*sections, [], []][1:3])
    is_literal = not directives and all(token.text[0] == '"' for token in sections[0])
    return Assembly(span, template, outputs + inputs, len(outputs), _texts(unit, file, template), is_literal)


def _operands_in(unit: Unit, file: LexedFile, tokens: list[Token]) -> list[Span]:
    """A macro may give the constraint, which the operand's type implies anyway."""
    operands = []
    for index, token in enumerate(tokens):
        definitions = unit.macros.get(token.text, ())
        is_last = index + 1 == len(tokens) or tokens[index + 1].text == ","
        if (is_last and token.is_name) or any("," in macro.body.of(home.code) for home, macro in definitions):
            raise PtxError("a macro hides the operands of this asm statement")
        if token.text == "(" and (group := file.group(token)):
            operands.append(group)
    return operands


def _texts(unit: Unit, file: LexedFile, template: Span) -> list[str]:
    """There may be too many, and one that macros put together in unforeseen ways may be missing."""
    macros = _Macros(unit)
    expansions = (
        expansion
        for words in _branches(file, template)
        for arguments in macros.arguments_at(file, template.start)
        for expansion in macros.expanded(_substituted(words, arguments))
    )
    strings = (words for words in expansions if all(word.endswith('"') or word == "R" for word in words))
    texts = list(dict.fromkeys(map(_contents, strings)))
    if not texts:
        raise PtxError("a macro hides the text of this asm statement")
    if len(texts) > _MOST_TEXTS:
        raise PtxError(_TOO_MANY)
    return texts


def _contents(strings: _Words) -> str:
    pieces = []
    for previous, string in zip(("", *strings), strings, strict=False):
        if previous == "R":
            pieces.append(string[string.find("(") + 1 : string.rfind(")")])
        elif string != "R":
            pieces.append(_ESCAPE.sub(lambda match: _ESCAPED.get(match[1], match[1]), string[1:-1]))
    return "".join(pieces)


def _words(file: LexedFile, span: Span) -> _Words:
    return tuple(token.span.of(file.source.text) for token in file.tokens(span))


def _branches(file: LexedFile, span: Span) -> list[_Words]:
    """The words for each choice among the conditionals in the span."""
    current: list[_Words] = [()]
    stack: list[tuple[list[_Words], list[_Words]]] = []  # the words before an #if, and after its branches
    position = span.start
    for directive in (each for each in file.directives if span.holds(each.span.start)):
        current = [words + _words(file, Span(position, directive.span.start)) for words in current]
        position = directive.span.end + 1
        if directive.name in OPENS_BRANCH:
            stack.append((current, list(current)))
        elif directive.name in SWITCHES_BRANCH and stack:
            before, after = stack[-1]
            after[:] = after[len(before) * (directive.name == "else") :] + current
            current = before
        elif directive.name == "endif" and stack and len(current) <= _MOST_TEXTS:
            current = stack.pop()[1] + current
        else:
            raise PtxError(f"#{directive.name} in this asm statement is not translated")
    return [words + _words(file, Span(position, span.end)) for words in current]


def _substituted(body: _Words, arguments: _Arguments) -> _Words:
    words: list[str] = []
    for previous, word in zip(("", *body), body, strict=False):
        value = arguments.get(word, (word,))
        if previous == "#" and word in arguments:
            words[-1] = '"' + re.sub(r"(?<!\w) | (?!\w)", "", " ".join(value)).replace('"', '\\"') + '"'
        elif previous == "##" and len(words) > 1:
            words[-2:] = words[-2] + "".join(value[:1]), *value[1:]
        else:
            words += value
    return tuple(words)


def _bound(parameters: tuple[str, ...], words: _Words) -> tuple[_Arguments, _Words]:
    """Reads the arguments from the parentheses with which the words start. Also gives the words after."""
    names = ["__VA_ARGS__" if name == "..." else name for name in parameters] or [""]
    arguments: _Arguments = dict.fromkeys(names, ())
    index = depth = 0
    for position, word in enumerate(words[1:], 2):
        depth += (word == "(") - (word == ")")
        if depth < 0:
            return arguments, words[position:]
        if word == "," and depth == 0 and index + 1 < len(names):
            index += 1
        else:
            arguments[names[index]] += (word,)
    return arguments, ()


class _Macros:
    """Follows every definition of a macro, and every use of the macro that holds the statement."""

    def __init__(self, unit: Unit) -> None:
        self._unit, self._steps = unit, 0

    def arguments_at(self, file: LexedFile, offset: int, depth: int = 0) -> Iterator[_Arguments]:
        macro = file.macro_at(offset)
        if macro is None or not macro.parameters:
            yield {}
            return
        self._step(depth)
        yield {}
        for home in self._unit.files:
            for use in home.find([macro.name]):
                following = home.token_after(use.end)
                group = home.group(following) if following.text == "(" and home.is_code(use.start) else None
                if group and home.macro_at(use.start) != macro:
                    for outer in self.arguments_at(home, use.start, depth + 1):
                        words = _substituted(_words(home, group), outer)
                        for each in dict.fromkeys((words, *self.expanded(words))):
                            yield _bound(macro.parameters, each)[0]

    def expanded(self, words: _Words, active: tuple[str, ...] = ()) -> Iterator[_Words]:
        self._step(len(active))
        for index, word in enumerate(words):
            is_called = words[index + 1 : index + 2] == ("(",)
            found = [each for each in self._definitions(word) if each[1].parameters is None or is_called]
            if word in active or not found:
                continue
            for file, macro in found:
                body, rest = _words(file, macro.body), words[index + 1 :]
                bodies = [body]
                if macro.parameters is not None:
                    call = rest[: len(rest) - len(_bound((), rest)[1])]
                    calls = [call] if "#" in body or "##" in body else self.expanded(call, active)
                    bodies = [_substituted(body, _bound(macro.parameters, each)[0]) for each in calls]
                    rest = rest[len(call) :]
                tails = list(islice(self.expanded(rest, (*active, "")), _MOST_TEXTS))
                for each in bodies:
                    for middle in self.expanded(each, (*active, word)):
                        self._step(0, len(tails))
                        yield from (words[:index] + middle + tail for tail in tails)
            return
        yield words

    def _definitions(self, name: str) -> list[tuple[LexedFile, Macro]]:
        found = list(self._unit.macros.get(name, ()))
        given = macros_given(self._unit.options.definitions).get(name)
        if given and not given.is_function_like:
            line = LexedFile(SourceFile("", f"#define {name} {given.value}".encode()))
            found += ((line, macro) for macro in line.macros)
        return found

    def _step(self, depth: int, count: int = 1) -> None:
        self._steps += count
        if depth > _MOST_DEPTH or self._steps > _MOST_STEPS:
            raise PtxError(_TOO_MANY)
