"""SYCL forbids calls through pointers, so a function that is passed by name is passed as a lambda."""

from collections import defaultdict

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token
from decuda.targets.sycl.calls import CallGraph
from decuda.targets.sycl.qualifiers import uses_in_code
from decuda.targets.sycl.variance import arguments_after

_NOT_FUNCTIONS = ("if", "while", "switch", "return", "sizeof", "decltype")


def pass_functions_as_lambdas(job: Job, calls: CallGraph) -> None:
    """As in `reduce(tile, value, add)`. It leaves alone any name that may also be a variable's."""
    functions = [it for it in calls.functions if it.name and not it.declaration.is_kernel]
    heads = {(it.file, it.declaration.name.end) for it in functions}
    types = {it.name for it in functions if it.is_constructor}
    names = frozenset(it.name for it in functions).difference(job.unit.macros, types)
    uses = defaultdict(list)
    for file in job.unit.files:
        for token in uses_in_code(file, names):
            if (file, token.end) not in heads and not _is_called(file, token):
                uses[token.text].append((file, token))
    for places in uses.values():
        if all(_is_argument(job, file, token) for file, token in places):
            for file, token in places:
                if job.unit.is_device_code(file, token.start):
                    job.rewrites[file].edits.wrap(
                        token.span, "[](auto&&... given) { return ", "(given...); }"
                    )


def _is_called(file: LexedFile, name: Token) -> bool:
    previous = file.token_before(name.start)
    is_declared = previous.is_name and previous.text not in ("return", "else")
    return file.token_after(name.end).text in ("(", "<") and not is_declared


def _is_argument(job: Job, file: LexedFile, name: Token) -> bool:
    """A whole one, of a function."""
    token = file.token_before(name.start)
    if token.text not in ("(", ",") or file.token_after(name.end).text not in (",", ")"):
        return False
    while token.text not in ("", "(", "{", ";"):
        group = file.group(token) if token.text in (")", "]", "}") else None
        token = file.token_before((group or token).start)
    callee = file.token_before(token.start)
    is_function = callee.text == ">" or (callee.is_name and callee.text not in _NOT_FUNCTIONS)
    return (
        is_function and callee.text not in job.unit.macros and name.span in arguments_after(file, callee.end)
    )
