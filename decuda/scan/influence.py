"""Which macros and conditions may decide what device code means.

They are those in device code, in types and in constants, and those that choose the text of any of these. What
stands in an ordinary host function does not count. The answer errs towards too many.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from decuda.compiler_flags import GivenMacro
from decuda.scan.closure import Liveness
from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH, Directive
from decuda.scan.lexer import LexedFile, extent_of
from decuda.scan.unit import Unit
from decuda.source import Span, SpanSet

_STARTS_TYPE_OR_CONSTANT = ("typedef", "using", "const", "constexpr", "struct", "class", "union", "enum")
_BODY = re.compile(r"\)\s*(?:(?:const|noexcept|override)\s*)*\{")
_NOT_PLAIN = frozenset({"constexpr", "consteval", "auto", "alignas", "__align__", "__attribute__"})
_HEAD = re.compile(r"\w[\s*&>]+[\w:~]+\s*$")  # a result's type, then a name
_TEMPLATE_LAUNCH = re.compile(r">\s*<<<")


class _Conditional(NamedTuple):
    file: LexedFile
    tests: list[Directive]
    span: Span


class Influence:
    def __init__(self, unit: Unit, given: Mapping[str, GivenMacro]) -> None:
        self._unit, self._given = unit, given
        self.tests: list[tuple[LexedFile, Directive]] = []  # each `#if` and `#elif` that counts
        self.used: set[str] = set()  # the names outside those
        self.names: set[str] = set()  # all

        spans = {file: sorted(_device_types_and_constants(unit, file)) for file in unit.files}
        for file in unit.files:
            for start, end in spans[file]:
                self.used.update(re.findall(r"\w+", file.plain_code[start:end]))
        self.used = self._with_expansions(self.used)
        self.names = set(self.used)

        waiting = [conditional for file in unit.files for conditional in _conditionals(unit, file)]
        inside = {file: SpanSet(spans[file]) for file in unit.files}
        while True:
            counts = [self._counts(each, spans[each.file], inside[each.file]) for each in waiting]
            if not any(counts):
                return
            for (file, tests, _), is_counted in zip(waiting, counts, strict=True):
                for test in tests if is_counted else ():
                    self.tests.append((file, test))
                    self.names |= self._with_expansions(file.names_in(test.argument))
            waiting = [each for each, is_counted in zip(waiting, counts, strict=True) if not is_counted]

    def _with_expansions(self, names: set[str]) -> set[str]:
        reached, waiting = set(names), list(names)
        while waiting:
            name = waiting.pop()
            further = set(re.findall(r"\w+", self._given[name].value)) if name in self._given else set()
            for file, macro in self._unit.macros.get(name, ()):
                further |= file.names_in(macro.body)
            waiting += further - reached
            reached |= further
        return reached

    def _counts(self, conditional: _Conditional, spans: list[Span], inside: SpanSet) -> bool:
        file, _, region = conditional
        following = bisect_left(spans, Span(region.start, 0))
        if region.start in inside or (following < len(spans) and spans[following].start < region.end):
            return True
        first = bisect_left(file.directives, region.start, key=lambda directive: directive.span.start)
        last = bisect_left(file.directives, region.end, key=lambda directive: directive.span.start)
        for directive in file.directives[first:last]:
            argument = directive.argument.of(file.code)
            changed = (
                directive.macro.name if directive.macro else argument if directive.name == "undef" else ""
            )
            if changed in self.names or (directive.name == "pragma" and argument.startswith("pack")):
                return True
        return any(include.file and region.holds(include.span.start) for include in self._unit.includes(file))


def _device_types_and_constants(unit: Unit, file: LexedFile) -> Iterator[Span]:
    for declaration in unit.declarations(file):
        if declaration.qualifiers != {"__host__"}:
            yield Span((declaration.template or declaration.span).start, declaration.span.end)
    host_functions = SpanSet(_plain_host_functions(unit, file))
    covered = 0
    for word in file.find(_STARTS_TYPE_OR_CONSTANT):
        if word.start < covered or word.start in host_functions or file.directive_at(word.start):
            continue
        token = word
        while token.text not in ("", ";", "}", ")"):
            covered = extent_of(file, token).end
            if token.text == "{" and file.token_before(token.start).text == ")":
                break
            token = file.token_after(covered)
        if file.token_after(word.end).text != "namespace":
            yield Span(_statement_start(file, word.start), covered)


def _plain_host_functions(unit: Unit, file: LexedFile) -> Iterator[Span]:
    """Those that hold no device lambda, and choose no instance of a kernel."""
    code, covered = file.plain_code, 0
    for match in _BODY.finditer(code):
        if match.start() < covered:
            continue
        parameters, body = (file.group(file.token_after(at)) for at in (match.start(), match.end() - 1))
        if not (parameters and body):
            continue
        covered = body.end
        span = Span(_statement_start(file, parameters.start), body.end)
        head = Span(span.start, parameters.start)
        if _HEAD.search(head.of(code)[-200:]) and _NOT_PLAIN.isdisjoint(file.names_in(head)):
            is_mixed = not file.names_in(span).isdisjoint(unit.qualifiers)
            if not (is_mixed or _TEMPLATE_LAUNCH.search(code, *body)):
                yield span


def _statement_start(file: LexedFile, offset: int) -> int:
    code = file.plain_code
    start = code.rfind(";", 0, offset) + 1
    start = max(start, *(code.rfind(brace, start, offset) + 1 for brace in "{}"))
    return offset - len(code[start:offset].lstrip())


def _conditionals(unit: Unit, file: LexedFile) -> Iterator[_Conditional]:
    """Include guards are left out, and so are the tests that this target never reaches."""
    opened: list[tuple[list[Directive], int]] = []
    for directive in file.directives:
        if directive.name in OPENS_BRANCH:
            is_guard = file.include_guard is not None and file.include_guard.test is directive
            opened.append(([] if is_guard else [directive], directive.span.start))
        elif opened and directive.name in SWITCHES_BRANCH and directive.name != "else":
            if unit.branch_liveness(file, directive.span.end + 1) > Liveness.DEAD:
                opened[-1][0].append(directive)
        elif opened and directive.name == "endif":
            tests, start = opened.pop()
            if tests and unit.branch_liveness(file, start) > Liveness.DEAD:
                yield _Conditional(file, tests, Span(start, directive.span.start))
