"""Walk a source's directives as the preprocessor would, to find its headers and what is live in them.

Includes are followed in every branch, since a branch that looks inactive may be compiled after all.
"""

import re
from bisect import bisect_right
from enum import IntEnum
from typing import NamedTuple

from decuda.scan.conditions import UNKNOWABLE, Definition, Value, combine, evaluate, look_up, negate
from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH, Directive, HeaderName, header_name_at
from decuda.scan.includes import HeaderFinder, SourceCache
from decuda.scan.lexer import LexedFile
from decuda.source import InputError, Span

MAX_INCLUDE_DEPTH = 200
_HAS_INCLUDE = re.compile(r"""__has_include\s*\(\s*("[^"]*"|<[^>]*>)\s*\)""")
_MOST_VISITS = 8  # layers of unguarded headers would otherwise take exponential time


class Liveness(IntEnum):
    DEAD = 0  # for this target, whatever the flags
    INACTIVE = 1  # unless the compiler is given a macro that decuda was not
    UNDECIDED = 2  # only the compiler can tell
    LIVE = 3


class Include(NamedTuple):
    span: Span  # the header's name with its delimiters, or the macro that stands for it
    header: HeaderName | None  # None where a macro hides it
    file: LexedFile | None  # set for the project's own headers
    tried: tuple[str, ...] = ()  # paths that would have been taken, had they existed


class _Branch(NamedTuple):
    liveness: Liveness
    is_certain: bool


class _Conditional(NamedTuple):
    outer: _Branch
    is_taken: Value  # by an earlier branch


class Closure:
    def __init__(self, sources: SourceCache, finder: HeaderFinder) -> None:
        self.includes: dict[LexedFile, dict[int, Include]] = {}
        self._sources, self._finder = sources, finder
        # Entry i holds for the text before directive i, and for that directive itself.
        self._liveness: dict[LexedFile, list[Liveness]] = {}
        self._macros: dict[str, Definition] = {}
        self._visits: dict[LexedFile, list[Liveness]] = {}
        self._open: list[LexedFile] = []
        self._once: set[LexedFile] = set()

    def walk(self, files: list[LexedFile], macros: dict[str, Definition]) -> None:
        """One compiler pass. Code counts as live if any pass finds it so."""
        self._macros, self._visits, self._once = macros, {}, set()
        for file in files:
            self._walk_file(file, _Branch(Liveness.LIVE, is_certain=True))

    def liveness(self, file: LexedFile, offset: int) -> Liveness:
        return self._liveness[file][
            bisect_right(file.directives, offset, key=lambda directive: directive.span.end)
        ]

    def _walk_file(self, file: LexedFile, branch: _Branch) -> None:
        liveness = self._liveness.setdefault(file, [Liveness.DEAD] * (len(file.directives) + 1))
        self.includes.setdefault(file, {})
        self._visits.setdefault(file, []).append(branch.liveness)
        self._open.append(file)
        conditionals: list[_Conditional] = []
        for index, directive in enumerate(file.directives):
            liveness[index] = max(liveness[index], branch.liveness)
            if directive.name in OPENS_BRANCH:
                conditionals.append(_Conditional(branch, Value(0)))
            if conditionals and (directive.name in OPENS_BRANCH or directive.name in SWITCHES_BRANCH):
                branch, conditionals[-1] = _enter(conditionals[-1], self._condition(file, directive))
            elif conditionals and directive.name == "endif":
                branch = conditionals.pop().outer
            elif directive.name == "include":
                if header := self._resolve(file, directive.argument).file:
                    self._follow(file, header, directive.span, branch)
            elif directive.name in ("define", "undef"):
                self._define(file, directive, branch)
            elif directive.argument.of(file.code) == "once" and branch.liveness is Liveness.LIVE:
                self._once.add(file)
        liveness[-1] = max(liveness[-1], branch.liveness)
        self._open.pop()

    def _condition(self, file: LexedFile, directive: Directive) -> Value:
        guard = file.include_guard
        if directive.name == "else" or (guard and guard.test is directive and guard.name not in self._macros):
            return Value(1)
        if directive.name.endswith("def"):
            is_defined = look_up(directive.argument.of(file.code), self._macros).is_defined
            return negate(is_defined) if directive.name.endswith("ndef") else is_defined
        return evaluate(self._with_headers_answered(file, directive), self._macros)

    def _with_headers_answered(self, file: LexedFile, directive: Directive) -> str:
        """A condition with 1 for each `__has_include` of a project header, which is then an include too."""
        text = directive.argument.of(file.code)
        for question in _HAS_INCLUDE.finditer(file.code, *directive.argument):
            include = self._resolve(file, Span(*question.span(1)))
            if include.file:
                self._follow(file, include.file, include.span, _Branch(Liveness.DEAD, is_certain=False))
                start, end = (edge - directive.argument.start for edge in question.span())
                text = text[:start] + "1".ljust(end - start) + text[end:]
        return text

    def _define(self, file: LexedFile, directive: Directive, branch: _Branch) -> None:
        macro = directive.macro
        name = macro.name if macro else directive.argument.of(file.code)
        if branch.liveness is Liveness.LIVE:
            body = macro.body.of(file.source.text) if macro and macro.parameters is None else None
            if macro and body is not None and '"' not in body:
                body = macro.body.of(file.code)
            self._macros[name] = Definition(Value(int(macro is not None), branch.is_certain), body)
        elif branch.liveness is Liveness.UNDECIDED:
            self._macros[name] = UNKNOWABLE
        elif branch.liveness is Liveness.INACTIVE and name in self._macros:
            known = self._macros[name]
            self._macros[name] = Definition(Value(known.is_defined.number, is_certain=False), known.body)

    def _follow(self, file: LexedFile, header: LexedFile, span: Span, branch: _Branch) -> None:
        if header in self._open or header in self._once:
            return
        visits = self._visits.get(header, [])
        is_repeat = bool(visits) and branch.liveness <= max(visits)
        if is_repeat and (branch.liveness < Liveness.LIVE or len(visits) >= _MOST_VISITS):
            return
        if len(self._open) > MAX_INCLUDE_DEPTH:
            cause = f"includes are nested deeper than the limit of {MAX_INCLUDE_DEPTH}"
            raise InputError(file.source.path, cause, file.source.line_of(span.start))
        self._walk_file(header, branch)

    def _resolve(self, file: LexedFile, span: Span) -> Include:
        known = self.includes[file].get(span.start)
        if known is None or known.header is None:
            self.includes[file][span.start] = self._search(file, span)
        return self.includes[file][span.start]

    def _search(self, file: LexedFile, span: Span) -> Include:
        header = header_name_at(file.source.text, span.start)
        if header:
            span = Span(span.start, span.start + len(header.name) + 2)
        else:
            header = header_name_at(look_up(span.of(file.code), self._macros).body or "")
        if header is None:
            return Include(span, None, None)
        path, tried = self._finder.find(header, file.source.path)
        return Include(span, header, self._sources.get(path) if path else None, tried)


def _enter(conditional: _Conditional, condition: Value) -> tuple[_Branch, _Conditional]:
    outer, is_taken = conditional
    entered = combine("&&", negate(is_taken), condition)
    if entered.number is None:
        liveness = Liveness.UNDECIDED
    elif entered.number:
        liveness = Liveness.LIVE
    else:
        liveness = Liveness.DEAD if entered.is_certain else Liveness.INACTIVE
    branch = _Branch(min(liveness, outer.liveness), entered.is_certain and outer.is_certain)
    return branch, _Conditional(outer, combine("||", is_taken, condition))
