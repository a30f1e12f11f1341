"""The names that macros build with `##`, as `GPU(Malloc)` does with `#define GPU(x) cuda##x`."""

from collections.abc import Iterator
from typing import NamedTuple

from decuda.scan.directives import Macro
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.unit import Unit
from decuda.source import Span

_DEEPEST_EXPANSION = 6
_MOST_EXPANSIONS = 2000  # for one use

_Arguments = dict[str, set[str]]  # the spellings that each parameter may have


class PastedName(NamedTuple):
    name: str
    file: LexedFile
    offset: int  # of the macro's use


def find_pasted_names(unit: Unit) -> list[PastedName]:
    pasting = {
        name
        for name, definitions in unit.macros.items()
        if any("##" in macro.body.of(file.code) for file, macro in definitions)
    }
    if not pasting:
        return []
    expander = _Expander(unit, unit.macros_leading_to(pasting))
    return [
        PastedName(name, file, use.start)
        for file in unit.files
        for use in file.find(expander.macros)
        if file.directive_at(use.start) is None
        for name in expander.names_built_by(file, use)
    ]


class _Expander:
    def __init__(self, unit: Unit, macros: set[str]) -> None:
        self._unit, self.macros = unit, macros
        self._budget = 0

    def names_built_by(self, file: LexedFile, use: Token) -> list[str]:
        self._budget = _MOST_EXPANSIONS
        return sorted(set(self._expand(file, use, {}, 0)))

    def _expand(self, file: LexedFile, use: Token, outer: _Arguments, depth: int) -> Iterator[str]:
        opening = file.token_after(use.end)
        call = file.group(opening) if opening.text == "(" else None
        pieces = file.split(Span(call.start + 1, call.end - 1)) if call else []
        values = [self._spellings(piece.of(file.code), outer) for piece in pieces]
        for home, macro in self._unit.macros[use.text]:
            self._budget -= 1
            arguments = dict(zip(macro.parameters or (), values, strict=False))
            yield from _pasted_in(home, macro, arguments)
            for inner in home.find(self.macros, macro.body):
                if depth < _DEEPEST_EXPANSION and self._budget > 0:
                    yield from self._expand(home, inner, arguments, depth + 1)

    def _spellings(self, argument: str, outer: _Arguments) -> set[str]:
        """An argument as written, and as it is once a plain macro is expanded."""
        spellings = outer.get(argument, {argument})
        definitions = (macro for spelling in spellings for macro in self._unit.macros.get(spelling, ()))
        return spellings | {
            macro.body.of(file.code) for file, macro in definitions if macro.parameters is None
        }


def _pasted_in(file: LexedFile, macro: Macro, arguments: _Arguments) -> Iterator[str]:
    tokens = ["", *(token.text for token in file.tokens(macro.body)), ""]
    built = {""}
    for previous, token, following in zip(tokens, tokens[1:], tokens[2:], strict=False):
        if token != "##" and "##" in (previous, following):
            built = {start + piece for start in built for piece in arguments.get(token, {token})}
            built = set(sorted(built)[:_MOST_EXPANSIONS])
            if following != "##":
                yield from (name.partition("(")[0].strip() for name in built)
                built = {""}
