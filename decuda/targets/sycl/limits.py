"""What CUDA's device code may do and SYCL's may not."""

import re
from collections import Counter
from collections.abc import Iterator, Set

from decuda.rewrite.job import Job
from decuda.scan.declarations import Form
from decuda.scan.lexer import LexedFile, Token
from decuda.source import Span
from decuda.targets.sycl.calls import CallGraph, Function, expanded

_HEAP = ("malloc", "free", "new", "delete", "alloca")
_HOST_ONLY = ("clock", *(kind + order + f for kind in "jy" for order in "01n" for f in ("", "f")))
_CHOICE = re.compile(r"\b(?:if|for|while|switch)\b|\?|&&|\|\|")
_POINTER_TYPE = re.compile(
    r"\btypedef\b[^;(){}]*\(\s*\*\s*(\w+)\s*\)\s*\(|\busing\s+(\w+)\s*=[^;(){}<]*\(\s*\*\s*\)\s*\(", re.ASCII
)
_POINTER_DECLARATOR = re.compile(
    r"\b(?!return\b|else\b)\w+[\s*&]*\(\s*\*\s*\w+\s*(?:\[\w*\])?\)\s*\(", re.ASCII
)


def report_limits(job: Job, calls: CallGraph) -> None:
    pointer_types = {
        match[1] or match[2] for file in job.unit.files for match in _POINTER_TYPE.finditer(file.plain_code)
    }
    missing = {*_HEAP, *_HOST_ONLY} - {it.name for it in calls.functions} - job.unit.macros.keys()
    for function in calls.definitions:
        if not calls.may_run(function) or not function.has_own_head:
            continue
        if "virtual" in function.specifiers and calls.mentions(function.name):
            message = "a SYCL kernel cannot call a virtual function; use a template, or switch on a tag"
            job.log.error(
                function.file.source, function.declaration.name.start, "decuda-indirect-call", message
            )
        # The host's share of a __host__ __device__ function may do anything.
        if not function.declaration.runs_on_host:
            _report_function_pointers(job, function, pointer_types)
            _report_missing_functions(job, function, missing)
            _report_static_variables(job, function)
    _report_recursion(job, calls)
    _report_stored_functions(job, calls)


def _report_function_pointers(job: Job, function: Function, pointer_types: set[str]) -> None:
    file, declaration = function.file, function.declaration
    span = Span(declaration.name.end, declaration.span.end)
    offsets = [match.start() for match in _POINTER_DECLARATOR.finditer(file.code, *span)]
    for offset in sorted(offsets + [token.start for token in file.find(pointer_types, span)])[:1]:
        _report_pointer(job, file, offset)


def _report_stored_functions(job: Job, calls: CallGraph) -> None:
    """As in `__device__ Operation table[] = {add, subtract};`."""
    names = {function.name for function in calls.functions}
    for file in job.unit.files:
        for variable in job.unit.declarations(file):
            if variable.form is Form.VARIABLE:
                rest = Span(variable.name.end, variable.span.end)
                for token in file.find(file.names_in(rest) & names, rest):
                    if file.token_after(token.end).text in (",", "}", ";"):
                        _report_pointer(job, file, token.start)


def _report_pointer(job: Job, file: LexedFile, offset: int) -> None:
    message = "a SYCL kernel cannot call through a function pointer; use a functor, or switch on a tag"
    job.log.error(file.source, offset, "decuda-indirect-call", message)


def _report_missing_functions(job: Job, function: Function, missing: set[str]) -> None:
    file = function.file
    for token in function.find(missing):
        is_operator = token.text in ("new", "delete")
        if not (_is_heap_operator(file, token) if is_operator else _is_free_call(file, token)):
            continue
        if token.text in _HEAP:
            message = f"SYCL kernels have no heap, so no '{token.text}'; allocate on the host with cudaMalloc"
            job.log.error(file.source, token.start, "decuda-device-heap", message)
        else:
            message = f"'{token.text}' has no SYCL equivalent in device code"
            job.log.error(file.source, token.start, "decuda-unsupported-api", message)


def _is_heap_operator(file: LexedFile, token: Token) -> bool:
    following = file.token_after(token.end).text
    is_placement = token.text == "new" and following == "("
    return not is_placement and following != ";" and file.token_before(token.start).text != "operator"


def _is_free_call(file: LexedFile, token: Token) -> bool:
    previous = file.token_before(token.start)
    is_declared = previous.is_name and previous.text not in ("return", "else")
    return file.token_after(token.end).text == "(" and previous.text not in (".", "->") and not is_declared


def _report_static_variables(job: Job, function: Function) -> None:
    file = function.file
    for token in function.find({"static"}):
        start = max(file.code.rfind(mark, 0, token.start) for mark in ";{}") + 1
        end = re.compile(r"[;=({]|$").search(file.code, token.start)
        names = expanded(job.unit, file.names_in(Span(start, end.start() if end else token.end)))
        if end and end[0] != "(" and names.isdisjoint({"const", "constexpr", "__shared__"}):
            message = "a SYCL kernel cannot have a static variable; make it a __device__ variable of the file"
            job.log.error(file.source, token.start, "decuda-device-variable", message)


def _report_recursion(job: Job, calls: CallGraph) -> None:
    """Only where no overload, template or constant evaluation could end the circle at compile time."""
    definitions = Counter(function.name for function in calls.definitions)
    plain = {
        it.name: it
        for it in calls.definitions
        if it.name and definitions[it.name] == 1 and it.name not in job.table and calls.may_run(it)
        # With no way to stop, a call to its own name is to an overload, such as the C library's.
        if it.body and _CHOICE.search(it.file.code, *it.body)
        if not (it.declaration.is_kernel or it.declaration.template or "constexpr" in it.specifiers)
    }
    callees = {name: list(_direct_calls(function, plain.keys())) for name, function in plain.items()}
    for name, function in plain.items():
        for call in callees[name]:
            if _leads_to(call.text, name, callees) and _is_called_on_device(calls, function):
                message = (
                    f"this call to '{call.text}' is recursive, which SYCL forbids; use a loop and a stack"
                )
                job.log.error(function.file.source, call.start, "decuda-recursion", message)
                break


def _is_called_on_device(calls: CallGraph, function: Function) -> bool:
    return not function.declaration.runs_on_host or bool(
        calls.kernels_reaching({function.name}, by_name=True)
    )


def _direct_calls(function: Function, names: Set[str]) -> Iterator[Token]:
    file = function.file
    for token in function.find(names):
        # A constructor that makes another of its class calls a different constructor.
        if function.is_constructor and token.text == function.name:
            continue
        if _is_free_call(file, token) and file.token_before(token.start).text != "::":
            yield token


def _leads_to(start: str, goal: str, callees: dict[str, list[Token]]) -> bool:
    seen, waiting = {start}, [start]
    while waiting:
        further = {call.text for call in callees[waiting.pop()]} - seen
        seen |= further
        waiting += further
    return goal in seen
