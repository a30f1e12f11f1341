"""Thrust and CUB, of which the API table knows only the namespaces and the public headers."""

import os
import re
from collections.abc import Iterator
from functools import cache

from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token

_LIBRARIES = {"thrust": ("Thrust", "oneDPL"), "cub": ("CUB", "SYCL's group algorithms or oneDPL")}
_CUB_LEVELS = ("Warp", "Block", "Device")


def replace_inner_headers(job: Job) -> None:
    """Programs include such as <thrust/detail/type_traits.h>, which the API table does not list."""
    for file, rewrite in job.rewrites.items():
        for include in job.unit.includes(file):
            name = include.header.name if include.header and include.file is None else ""
            namespace, slash, _ = name.partition("/")
            if slash and namespace in _LIBRARIES and job.table.header(name) is None:
                rewrite.edits.replace(include.span, f"<decuda/sycl/{namespace}/all.hpp>")


def report_missing_library_names(job: Job) -> None:
    for namespace, (label, kin) in _LIBRARIES.items():
        if not job.unit.mentions(namespace):
            continue
        for file in job.unit.files:
            for token in (*_missing_members(file, namespace), *_missing_unqualified(job, file, namespace)):
                message = (
                    f"{label}'s '{token.text}' has no SYCL equivalent; use {kin} under #if {job.target.macro}"
                )
                job.log.error(file.source, token.start, "decuda-library", message)
    if any(map(job.unit.mentions, _LIBRARIES)):
        _report_standard_library(job)


@cache
def provided_names() -> dict[str, set[str]]:
    """The members of each namespace or class that has all its members listed."""
    with open(os.path.join(os.path.dirname(__file__), "library_names.txt"), encoding="ascii") as stream:
        _, *sections = stream.read().split("[")
    return {scope: set(names.split()) for scope, names in (it.split("]") for it in sections)}


def _missing_members(file: LexedFile, namespace: str) -> Iterator[Token]:
    for token in file.find([namespace]):
        scope = namespace
        while scope in provided_names() and (colons := file.token_after(token.end)).text == "::":
            token = file.token_after(colons.end)
            if token.text not in provided_names()[scope] and _is_spelled_out(file, token):
                yield token
            scope += f"::{token.text}"


def _is_spelled_out(file: LexedFile, token: Token) -> bool:
    macro = file.macro_at(token.start)
    is_parameter = macro is not None and token.text in (macro.parameters or ())
    return token.is_name and not is_parameter and file.token_after(token.end).text != "##"


def _missing_unqualified(job: Job, file: LexedFile, namespace: str) -> Iterator[Token]:
    """What `using namespace` lets a file leave unqualified."""
    files = job.unit.files
    if not any(
        it.token_before(use.start).text == "namespace" for it in files for use in it.find([namespace])
    ):
        return
    for token in file.find(_named_by_headers(job, namespace) - provided_names()[namespace]):
        is_used = file.token_after(token.end).text in ("(", "<", "::") and file.is_code(token.start)
        if is_used and file.token_before(token.start).text not in ("::", ".", "->"):
            yield token


def _named_by_headers(job: Job, namespace: str) -> set[str]:
    """thrust/shuffle.h has `shuffle`. Any header of CUB's may bring block_exchange.cuh's `BlockExchange`."""
    if namespace == "cub":
        spelled = {name for file in job.unit.files for name in file.names if name.startswith(_CUB_LEVELS)}
        return {name for name in spelled if job.table.header(_cub_header_of(name))}
    headers = (it.header.name for file in job.unit.files for it in job.unit.includes(file) if it.header)
    return {os.path.splitext(os.path.basename(it))[0] for it in headers if it.startswith("thrust/")}


def _cub_header_of(name: str) -> str:
    words = re.findall("[A-Z][^A-Z]*", name)
    return f"cub/{words[0]}/{'_'.join(words)}.cuh".lower()


def _report_standard_library(job: Job) -> None:
    """NVIDIA's Thrust and CUB bring libcu++ with them."""
    uses = [
        (file, it, file.token_before(it.start).text) for file in job.unit.files for it in file.find(["cuda"])
    ]
    if any(previous == "namespace" for _, _, previous in uses):
        return
    for file, token, previous in uses:
        is_inner = previous == "::" and file.code[token.start - 3].isalnum()
        if file.token_after(token.end).text == "::" and not is_inner:
            message = "libcu++ has no SYCL equivalent; use the standard library's names, or Thrust's"
            job.log.error(file.source, token.start, "decuda-library", message)
