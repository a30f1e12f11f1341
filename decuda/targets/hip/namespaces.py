"""Report the members of CUDA's namespaces that the headers which stand in for them do not have."""

import os
import re
from functools import cache

from decuda.resources import INCLUDE_DIRECTORY
from decuda.rewrite.job import Job

# Each namespace, with the start of the CUDA headers that open it and our headers that take their place.
_STAND_INS = {
    "cuda": ("cuda/", ("hip/barrier.hpp", "hip/pipeline.hpp", "hip/scoped_atomic.hpp")),
    "cooperative_groups": ("cooperative_groups", ("device/cooperative_groups.hpp",)),
}


def report_missing_members(job: Job) -> None:
    for namespace, (prefix, headers) in _STAND_INS.items():
        if not _includes(job, prefix) or _is_extended(job, namespace):
            continue
        names = {namespace, *_aliases_of(job, namespace)}
        for file in job.unit.files:
            for token in file.find(names):
                colons = file.token_after(token.end)
                member = file.token_after(colons.end)
                is_nested = file.token_before(token.start).text == "::"
                if colons.text == "::" and not is_nested and member.text not in _names_in(headers):
                    message = f"'{namespace}::{member.text}' has no HIP equivalent"
                    job.log.error(file.source, token.start, "decuda-unsupported-api", message)


def _includes(job: Job, prefix: str) -> bool:
    includes = (include for file in job.unit.files for include in job.unit.includes(file))
    return any(it.header and not it.file and it.header.name.startswith(prefix) for it in includes)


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
