"""Report the members of CUDA's namespaces that the headers which stand in for them do not have."""

import os
import re
from collections.abc import Iterator
from functools import cache

from decuda.resources import INCLUDE_DIRECTORY
from decuda.rewrite.job import Job
from decuda.scan.lexer import LexedFile, Token
from decuda.targets.hip.lists import missing_members

_LIBCUDACXX = ("atomic", "barrier", "pipeline", "standard_library")
# Each namespace, with the start of the CUDA headers that open it and our headers that take their place.
_STAND_INS = {
    "cuda": ("cuda/", tuple(f"device/libcudacxx/{stem}.hpp" for stem in _LIBCUDACXX)),
    "cooperative_groups": ("cooperative_groups", ("device/cooperative_groups.hpp",)),
}
_LIBRARIES = {"cub": "hipCUB", "thrust": "rocThrust"}


def report_missing_members(job: Job) -> None:
    for namespace, (prefix, headers) in _STAND_INS.items():
        for file, token, member in _members_used(job, namespace, prefix):
            if member not in _names_in(headers):
                message = f"'{namespace}::{member}' has no HIP equivalent"
                job.log.error(file.source, token.start, "decuda-unsupported-api", message)
    for namespace, twin in _LIBRARIES.items():
        for file, token, member in _members_used(job, namespace, f"{namespace}/"):
            if f"{namespace}::{member}" in missing_members():
                message = f"{twin} of ROCm 6.4 has no '{member}'"
                job.log.warning(file.source, token.start, "decuda-library", message)


def _members_used(job: Job, namespace: str, header_prefix: str) -> Iterator[tuple[LexedFile, Token, str]]:
    if not job.unit.mentions(namespace) or not _includes(job, header_prefix) or _is_extended(job, namespace):
        return
    names = {namespace, *_aliases_of(job, namespace)}
    for file in job.unit.files:
        for token in file.find(names):
            colons = file.token_after(token.end)
            if colons.text == "::" and file.token_before(token.start).text != "::":
                yield file, token, file.token_after(colons.end).text


def _includes(job: Job, prefix: str) -> bool:
    includes = (include for file in job.unit.files for include in job.unit.includes(file))
    return any(
        include.header and not include.file and include.header.name.startswith(prefix) for include in includes
    )


def _is_extended(job: Job, namespace: str) -> bool:
    """Many projects have a namespace `cuda` of their own."""
    opening = re.compile(rf"namespace\s+(?:\w+::)*{namespace}\s*(?:\{{|::)")
    return any(namespace in file.names and opening.search(file.code) for file in job.unit.files)


def _aliases_of(job: Job, namespace: str) -> list[str]:
    alias = re.compile(rf"namespace\s+(\w+)\s*=\s*{namespace}\s*;")
    return [name for file in job.unit.files if namespace in file.names for name in alias.findall(file.code)]


@cache
def _names_in(headers: tuple[str, ...]) -> set[str]:
    names: set[str] = set()
    for header in headers:
        with open(os.path.join(INCLUDE_DIRECTORY, "decuda", header), encoding="utf-8") as stream:
            names.update(re.findall(r"\w+", re.sub("//.*", "", stream.read())))
    return names
