"""Assignments that CUDA's types allow and HIP's refuse. Only a variable declared in the same file is seen."""

import re
from collections.abc import Iterable, Iterator

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.lexer import LexedFile, Token
from decuda.targets.hip.vectors import HALF_TYPES

_INTEGERS = ("int", "long", "unsigned", "size_t", "uintptr_t", "intptr_t", "uint64_t")
_STORE_THROUGH_CAST = re.compile(
    r"[;{}]\s*\*[\s(]*(?:reinterpret_cast\s*<\s*)?CUdeviceptr\s*\*\s*[>)][^;=]*(?<![<>!+\-|&])=(?!=)"
)


def adapt_assignments(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        if "CUdeviceptr" in file.names:
            _cast_to_addresses(rewrite)
        # Empty braces fit several of a half's assignment operators.
        for name, value in _assignments(file, _variables(file, HALF_TYPES)):
            is_statement = file.token_before(name.start).text in (";", "{", "}")
            if is_statement and value.text == "{" and file.token_after(value.end).text == "}":
                rewrite.edits.insert(value.start, f"decltype({name.text})")


def _cast_to_addresses(rewrite: Rewrite) -> None:
    """CUdeviceptr is an integer, and its twin a pointer."""
    file = rewrite.file
    addresses = _variables(file, ["CUdeviceptr"])
    others = _variables(file, _INTEGERS)
    values = [value for _, value in _assignments(file, addresses - others)]
    values += (file.token_after(store.end()) for store in _STORE_THROUGH_CAST.finditer(file.code))
    for value in values:
        # Only a lone name or number, whose end is sure.
        is_integer = value.text in others or (value.text[:1].isdigit() and value.text != "0")
        if is_integer and file.token_after(value.end).text in (";", ","):
            rewrite.edits.insert(value.start, "(decuda::hipDeviceptr_t)")


def _variables(file: LexedFile, types: Iterable[str]) -> set[str]:
    names = (file.token_after(token.end) for token in file.find(types))
    return {name.text for name in names if name.is_name}


def _assignments(file: LexedFile, names: set[str]) -> Iterator[tuple[Token, Token]]:
    """Each name that is assigned to, with the first token of the value."""
    for name in file.find(names):
        equals = file.token_after(name.end)
        if equals.text == "=" and file.token_before(name.start).text not in (".", "->"):
            yield name, file.token_after(equals.end)
