"""Thrust and CUB, of which the API table knows only the namespaces and the public headers."""

import os
import re
from collections.abc import Iterator
from functools import cache

from decuda.api.families import refusal
from decuda.options import Target
from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token

_LIBRARIES = {"thrust": "Thrust", "cub": "CUB"}
_CUB_LEVELS = ("Warp", "Block", "Device")


def report_missing_library_names(job: Job) -> None:
    """For the targets on which our own headers stand in for a library."""
    used = [name for name in _LIBRARIES if job.unit.mentions(name) and job.table[name].spelling(job.target)]
    provided = provided_names(job.target) if used else {}
    for namespace in used:
        for file in job.unit.files:
            qualified = _missing_members(file, namespace, provided)
            for token in (*qualified, *_missing_unqualified(job, file, namespace, provided[namespace])):
                id, message = refusal(job.table[namespace]._replace(name=token.text), job.target)
                job.log.error(file.source, token.start, id, f"{_LIBRARIES[namespace]}'s {message}")


@cache
def provided_names(target: Target) -> dict[str, set[str]]:
    """The members of each namespace or class that has all its members listed."""
    with open(os.path.join(os.path.dirname(__file__), "library_names.txt"), encoding="ascii") as stream:
        _, *sections = stream.read().split("\n[")
    provided: dict[str, set[str]] = {}
    for section in sections:
        heading, _, names = section.partition("]")
        scope, *targets = heading.split()
        if target in targets or not targets:
            provided.setdefault(scope, set()).update(names.split())
    return provided


def _missing_members(file: LexedFile, namespace: str, provided: dict[str, set[str]]) -> Iterator[Token]:
    for token in file.find([namespace]):
        scope = namespace
        while scope in provided and (colons := file.token_after(token.end)).text == "::":
            token = file.token_after(colons.end)
            if token.text not in provided[scope] and _is_spelled_out(file, token):
                yield token
            scope += f"::{token.text}"


def _is_spelled_out(file: LexedFile, token: Token) -> bool:
    macro = file.macro_at(token.start)
    is_parameter = macro is not None and token.text in (macro.parameters or ())
    return token.is_name and not is_parameter and file.token_after(token.end).text != "##"


def _missing_unqualified(job: Job, file: LexedFile, namespace: str, provided: set[str]) -> Iterator[Token]:
    """What `using namespace` lets a file leave unqualified."""
    if not any(previous == "namespace" for _, _, previous in _uses(job, namespace)):
        return
    for token in file.find(_named_by_headers(job, namespace) - provided):
        is_used = file.token_after(token.end).text in ("(", "<", "::") and file.is_code(token.start)
        if is_used and file.token_before(token.start).text not in ("::", ".", "->"):
            yield token


def _named_by_headers(job: Job, namespace: str) -> set[str]:
    """thrust/shuffle.h has `shuffle`. Any header of CUB's may bring block_exchange.cuh's `BlockExchange`."""
    if namespace == "cub":
        spelled = {name for file in job.unit.files for name in file.names if name.startswith(_CUB_LEVELS)}
        return {name for name in spelled if _cub_header_of(name) in job.table}
    includes = (include for file in job.unit.files for include in job.unit.includes(file))
    headers = (include.header.name for include in includes if include.header)
    return {os.path.splitext(os.path.basename(name))[0] for name in headers if name.startswith("thrust/")}


def _cub_header_of(name: str) -> str:
    words = re.findall("[A-Z][^A-Z]*", name)
    return f"cub/{words[0]}/{'_'.join(words)}.cuh".lower()


def _uses(job: Job, name: str) -> list[tuple[LexedFile, Token, str]]:
    """Each with the token before it."""
    found = ((file, token) for file in job.unit.files for token in file.find([name]))
    return [(file, token, file.token_before(token.start).text) for file, token in found]
