"""Pair brackets across `#if` branches.

Each branch starts from the brackets that were open at its `#if`, and the first one decides what is open
after the `#endif`. So two alternative function heads, each with its own `{`, share one `}`.
"""

import re
from typing import NamedTuple

from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH, Directive
from decuda.source import Span

_BRACKET = re.compile(r"[][(){}]")
_OPENER_OF = {")": "(", "]": "[", "}": "{"}


class _Open(NamedTuple):
    """A stack of open brackets, linked so that saving it at an `#if` costs nothing."""

    offset: int
    depth: int
    outer: "_Open | None"


class _Conditional(NamedTuple):
    at_start: _Open | None
    branch_ends: list[_Open | None]
    starts_disabled: bool


class Brackets:
    def __init__(self, code: str, directives: list[Directive]) -> None:
        self.partner: dict[int, int] = {}
        self.unpaired: list[int] = []  # outside directives
        self.depth = 0
        self.has_lopsided_branch = False
        self._code = code
        self._twins: list[tuple[int, int]] = []
        self._pair_file(directives)

    def _pair_file(self, directives: list[Directive]) -> None:
        top: _Open | None = None
        conditionals: list[_Conditional] = []
        position = 0
        for directive in directives:
            top = self._pair(Span(position, directive.span.start), top, self.unpaired)
            self._pair(directive.argument, None, [])
            position = directive.span.end
            if directive.name in OPENS_BRANCH:
                conditionals.append(_Conditional(top, [], directive.argument.of(self._code) == "0"))
            elif directive.name in SWITCHES_BRANCH and conditionals:
                conditionals[-1].branch_ends.append(top)
                top = conditionals[-1].at_start
            elif directive.name == "endif" and conditionals:
                conditionals[-1].branch_ends.append(top)
                top = self._join(conditionals.pop())
        top = self._pair(Span(position, len(self._code)), top, self.unpaired)
        while top:
            self.unpaired.append(top.offset)
            top = top.outer
        for twin, chosen in reversed(self._twins):
            if chosen in self.partner:
                self.partner.setdefault(twin, self.partner[chosen])

    def _pair(self, span: Span, top: _Open | None, unpaired: list[int]) -> _Open | None:
        code, partner = self._code, self.partner
        for match in _BRACKET.finditer(code, *span):
            offset = match.start()
            opener = _OPENER_OF.get(code[offset])
            if opener is None:
                top = _Open(offset, top.depth + 1 if top else 1, top)
                if top.depth > self.depth:
                    self.depth = top.depth
                continue
            while opener == "{" and top and code[top.offset] != "{":
                unpaired.append(top.offset)
                top = top.outer
            if top and code[top.offset] == opener:
                partner[offset] = top.offset
                partner.setdefault(top.offset, offset)
                top = top.outer
            else:
                unpaired.append(offset)
        return top

    def _join(self, conditional: _Conditional) -> _Open | None:
        ends = conditional.branch_ends
        self.has_lopsided_branch |= any(end is not conditional.at_start for end in ends)
        chosen, *others = ends[conditional.starts_disabled :] or [conditional.at_start]
        for other in others:
            mine = chosen
            while mine and other and mine is not other and mine.depth == other.depth:
                self._twins.append((other.offset, mine.offset))
                mine, other = mine.outer, other.outer
        return chosen
