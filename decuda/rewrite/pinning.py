"""Hold a host file to the macros that its kernels were lowered with.

Lowered kernels are past the preprocessor. Compiling their host code with another `-DTILE` would give two
halves that disagree, and no message.
"""

import re
from collections.abc import Iterator

from decuda.compiler_flags import macros_given
from decuda.rewrite.job import Job
from decuda.scan.closure import Liveness
from decuda.scan.conditions import is_reserved
from decuda.scan.directives import OPENS_BRANCH, SWITCHES_BRANCH
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span, as_source_text

_ID = "decuda-changed-flags"
_NOT_THE_USERS = frozenset({"defined", "and", "or", "not", "true", "false", "linux", "unix"})
_TYPE_OR_CONSTANT = re.compile(r"^(?:typedef|using|(?:static\s+)?const(?:expr)?)\b", re.MULTILINE)


def pin_definitions(job: Job) -> None:
    given = macros_given(job.options.definitions)
    if not given and not any(_tested_macros(job.unit)):
        return
    deciding = _macros_that_decide_device_code(job.unit)
    departures = []
    for name in sorted(deciding.intersection(given)):
        head, value = map(as_source_text, given[name])
        if "\n" not in value and not value.endswith("\\"):
            job.main.definitions += f"#ifndef {name}", f"#define {head} {value}", "#endif"
        if value.isdecimal() and not given[name].is_function_like:
            departures.append(f"{name} + 0 != {value}")
    if not job.options.forced_includes:  # those may define anything before the first line
        tested = deciding.intersection(_tested_macros(job.unit)) - given.keys()
        departures += (f"defined({name})" for name in sorted(tested) if name not in job.table)
    for departure in departures:
        message = f"the kernels were translated with other -D flags than these; give decuda the same [{_ID}]"
        job.main.definitions += f"#if {departure}", f'#error "{message}"', "#endif"


def _macros_that_decide_device_code(unit: Unit) -> set[str]:
    """Those that device code uses, and those that choose its text, its macros or its types."""
    names: set[str] = set()
    for file in unit.files:
        for declaration in unit.declarations(file):
            names |= file.names_in(declaration.span) if declaration.qualifiers != {"__host__"} else set()
        for match in _TYPE_OR_CONSTANT.finditer(file.plain_code):
            names |= file.names_in(Span(match.start(), file.plain_code.find(";", match.start())))
    for file, macro in (it for name in unit.macros_reached_from(names) for it in unit.macros[name]):
        names |= file.names_in(macro.body)
    choosing: set[str] = set()
    for file in unit.files:
        for tested, region in _conditionals(unit, file):
            defined = (it.name for it in file.macros if region.holds(it.offset))
            if (
                not names.isdisjoint(defined)
                or file.find(unit.qualifiers, region)
                or _TYPE_OR_CONSTANT.search(file.plain_code, *region)
            ):
                choosing |= tested
    return names | choosing


def _tested_macros(unit: Unit) -> Iterator[str]:
    for file in unit.files:
        for tested, _ in _conditionals(unit, file):
            for name in tested - _NOT_THE_USERS:
                if name.isidentifier() and not is_reserved(name) and not name.startswith("DECUDA_TARGET_"):
                    yield name


def _conditionals(unit: Unit, file: LexedFile) -> Iterator[tuple[set[str], Span]]:
    """The names that each `#if` tests, with all its branches. Include guards are left out."""
    opened: list[tuple[set[str], int]] = []
    for directive in file.directives:
        if directive.name in OPENS_BRANCH:
            is_guard = file.include_guard is not None and file.include_guard.test is directive
            opened.append((set() if is_guard else file.names_in(directive.argument), directive.span.start))
        elif opened and directive.name in SWITCHES_BRANCH:
            opened[-1][0].update(file.names_in(directive.argument))
        elif opened and directive.name == "endif":
            tested, start = opened.pop()
            if tested and unit.branch_liveness(file, start) > Liveness.DEAD:
                yield tested, Span(start, directive.span.start)
