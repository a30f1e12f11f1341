"""Pair brackets across `#if` branches.

Each branch starts from the brackets that were open at its `#if`, and the first one decides what is open
after the `#endif`. So two alternative function heads, each with its own `{`, share one `}`.
"""

import re
from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH, Directive
from decuda.source import Span

# Most pairs hold no other bracket, and are taken in one step.
_PAIR_OR_BRACKET = re.compile(r"\([^][(){}]*+\)|\[[^][(){}]*+]|[][(){}]")
_OPENER_OF = {")": "(", "]": "[", "}": "{"}


# A stack of open brackets: (offset, depth, the rest), linked so that saving it at an `#if` costs nothing.
_Stack = tuple[int, int, "_Stack"] | None


class _Conditional(NamedTuple):
    at_start: _Stack
    branch_ends: list[_Stack]
    starts_disabled: bool


class Brackets:
    def __init__(self, code: str, directives: list[Directive]) -> None:
        self.partner: dict[int, int] = {}
        self.unpaired: list[int] = []  # outside directives
        self.depth = 0  # innermost pairs may not count
        self.has_lopsided_branch = False
        self._code = code
        self._twins: list[tuple[int, int]] = []
        self._pair_file(directives)

    def around(self, offset: int) -> Span | None:
        """The innermost pair that an offset lies strictly inside."""
        index = bisect_left(self._openings, offset) - 1
        opening = self._openings[index] if index >= 0 else None
        while opening is not None and self.partner[opening] <= offset:
            opening = self._outer[opening]
        return None if opening is None else Span(opening, self.partner[opening] + 1)

    @cached_property
    def _openings(self) -> list[int]:
        return sorted(offset for offset, partner in self.partner.items() if offset < partner)

    @cached_property
    def _outer(self) -> dict[int, int | None]:
        outer: dict[int, int | None] = {}
        stack: list[int] = []
        for opening in self._openings:
            while stack and self.partner[stack[-1]] < opening:
                stack.pop()
            outer[opening] = stack[-1] if stack else None
            stack.append(opening)
        return outer

    def _pair_file(self, directives: list[Directive]) -> None:
        top: _Stack = None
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
            offset, _, top = top
            self.unpaired.append(offset)
        for twin, chosen in reversed(self._twins):
            if chosen in self.partner:
                self.partner.setdefault(twin, self.partner[chosen])

    def _pair(self, span: Span, top: _Stack, unpaired: list[int]) -> _Stack:
        code, partner, deepest = self._code, self.partner, self.depth
        for offset, end in map(re.Match.span, _PAIR_OR_BRACKET.finditer(code, *span)):
            if (last := end - 1) > offset:
                partner[offset], partner[last] = last, offset
                continue
            opener = _OPENER_OF.get(code[offset])
            if opener is None:
                top = offset, top[1] + 1 if top else 1, top
                if top[1] > deepest:
                    deepest = top[1]
                continue
            while opener == "{" and top and code[top[0]] != "{":
                abandoned, _, top = top
                unpaired.append(abandoned)
            if top and code[top[0]] == opener:
                opening, _, top = top
                partner[offset] = opening
                partner.setdefault(opening, offset)
            else:
                unpaired.append(offset)
        self.depth = deepest
        return top

    def _join(self, conditional: _Conditional) -> _Stack:
        ends = conditional.branch_ends
        self.has_lopsided_branch |= any(end is not conditional.at_start for end in ends)
        chosen, *others = ends[conditional.starts_disabled :] or [conditional.at_start]
        for other in others:
            mine = chosen
            while mine and other and mine is not other and mine[1] == other[1]:
                self._twins.append((other[0], mine[0]))
                mine, other = mine[2], other[2]
        return chosen
