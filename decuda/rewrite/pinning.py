"""Hold a host file to the macros that its kernels were lowered with.

Lowered kernels are past the preprocessor. Compiling their host code with another `-DTILE`, or with `-fopenmp`
where the source tests `_OPENMP`, would give two halves that disagree, and no message.
"""

import re
from collections.abc import Iterator

from decuda.compiler_flags import GivenMacro, macros_given
from decuda.rewrite.job import Job
from decuda.scan.conditions import UNDEFINED, Definition, Value, evaluate, is_reserved
from decuda.scan.directives import Directive
from decuda.scan.influence import Influence
from decuda.scan.lexer import LexedFile
from decuda.scan.predefined import is_compilers_macro
from decuda.source import as_source_text, extension_of

_ID = "decuda-changed-flags"
_ADVICE = f"give decuda the same [{_ID}]"
_OTHER_FLAGS = f'"the kernels were translated with other -D flags than these; {_ADVICE}"'
_OTHER_COMPILER = f'"the kernels were translated for another compiler or other flags; {_ADVICE}"'
_OPERATORS = frozenset({"defined", "and", "or", "not", "true", "false"})
_QUESTION = re.compile(r"__(?:has|is)_\w+(?:\s*\([^)]*\))?")  # its operands are no macros
_STRINGIFY = "#define DECUDA_QUOTE(...) #__VA_ARGS__", "#define DECUDA_TEXT(...) DECUDA_QUOTE(__VA_ARGS__)"


def pin_definitions(job: Job) -> None:
    given = macros_given(job.options.definitions)
    if not given and not any(file.directives for file in job.unit.files):
        return
    influence = Influence(job.unit, given)
    lines = job.main.definitions
    for name in sorted(influence.names.intersection(given)):
        lines += _pinned_value(name, GivenMacro(*map(as_source_text, given[name])))
    if job.options.forced_includes:  # those may define anything before the first line
        tested = set()
    else:
        tested = {name for file, test in influence.tests for name in _names_tested(job, file, test)}
    for name in sorted(tested - given.keys()):
        if not is_reserved(name) and not is_compilers_macro(name, job.options):
            lines += _refusal(f"defined({name})", _OTHER_FLAGS)
    if job.options.probed:
        for departure in dict.fromkeys(_departures_from_compiler(job, influence, tested)):
            lines += _refusal(departure, _OTHER_COMPILER)


def _refusal(departure: str, message: str) -> list[str]:
    return [f"#if {departure}", f"#error {message}", "#endif"]


def _pinned_value(name: str, macro: GivenMacro) -> list[str]:
    head, value = macro
    if "\n" in value or value.endswith("\\"):
        return []
    lines = [f"#ifndef {name}", f"#define {head} {value}", "#endif"]
    if value.isdecimal() and not macro.is_function_like:
        lines += _refusal(f"{name} + 0 != {value}", _OTHER_FLAGS)
    if value.count("(") != value.count(")") or re.search(r"\b(_Pragma|__COUNTER__)\b", value):
        return lines  # no macro can take this as an argument
    parameters = head.removeprefix(name)
    arguments = parameters.replace("...", "_")
    texts = f"DECUDA_TEXT({name}{arguments}), DECUDA_TEXT(DECUDA_GIVEN{arguments})"
    assertion = f"static_assert(__builtin_strcmp({texts}) == 0, {_OTHER_FLAGS});"
    return [
        *lines,
        *_STRINGIFY,
        f"#define DECUDA_GIVEN{parameters} {value}",
        assertion,
        "#undef DECUDA_GIVEN",
    ]


def _names_tested(job: Job, file: LexedFile, test: Directive) -> set[str]:
    condition = _QUESTION.sub("", test.argument.of(file.code))
    names = {name for name in re.findall(r"\w+", condition) if name.isidentifier()} - _OPERATORS
    return {name for name in names if not name.startswith("DECUDA_") and name not in job.table}


def _departures_from_compiler(job: Job, influence: Influence, tested: set[str]) -> Iterator[str]:
    """Pins the outcome of a condition where it can, so that the next release of a compiler still passes."""
    assert job.options.probed
    values = dict(job.options.probed.macros)
    own = job.unit.macros.keys() | macros_given(job.options.definitions).keys()
    is_first = extension_of(job.unit.main.source.path) != ".cuh"  # or system headers may have come before
    by_value = {name for name in influence.used if name in values}
    by_presence = set()
    for file, test in influence.tests:
        names = _names_tested(job, file, test) - own
        predefined = {name for name in names if is_compilers_macro(name, job.options)}
        text = " ".join(test.argument.of(file.code).replace("\\", " ").split())
        condition = f"defined({text})" if test.name.endswith("def") else text
        macros = {name: Definition(Value(1), values[name]) if name in values else UNDEFINED for name in names}
        is_all_predefined = predefined == set(re.findall(r"\b[A-Za-z_]\w*", text)) - _OPERATORS
        outcome = evaluate(condition, macros).number if predefined and is_all_predefined else None
        if outcome is not None and "'" not in text:
            yield f"!({condition})" if outcome else condition
            continue
        by_presence |= predefined | {name for name in names & tested if is_reserved(name) and is_first}
        by_value |= predefined & set(re.findall(r"\w+", re.sub(r"defined[\s(]*\w+", "", condition)))
    for name in sorted(by_presence):
        yield f"!defined({name})" if name in values else f"defined({name})"
    for name in sorted(by_value - own):
        if re.fullmatch(r"\d+L?", values.get(name, "")):
            yield f"{name} + 0 != {values[name]}"
