"""Decide which files are written, and point includes at the translated copies."""

import os
import posixpath
import re

from decuda.layout import Layout
from decuda.options import Target
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.closure import Include
from decuda.scan.hazards import calls_ptx_library
from decuda.scan.lexer import LexedFile
from decuda.source import InputError, as_source_text, extension_of

Places = dict[LexedFile, str]
_DECLARED_BY_NVCC = ("printf", "fprintf", "min", "max")


def imply_runtime_header(job: Job) -> None:
    """nvcc includes cuda_runtime.h before the first line of every source."""
    if job.includes_only() and _names_nothing_of_cudas(job):
        # A build system's probes are such sources, and must not find what a target's runtime brings.
        job.is_standard_cpp = True
        job.main.require("decuda/common/implied.hpp")
        job.main.require("decuda/common/leniency.hpp")
        return
    for file, rewrite in job.rewrites.items():
        is_cuda = extension_of(file.source.path) in (".cu", ".cuh")
        if is_cuda or (rewrite is job.main and job.unit.is_cuda):
            rewrite.require(job.runtime_header)
        if calls_ptx_library(file):
            rewrite.require(f"decuda/{'hip' if job.target is Target.HIP else 'device'}/ptx.hpp")


def _names_nothing_of_cudas(job: Job) -> bool:
    unit, file = job.unit, job.unit.main
    if "##" in file.code or unit.launches(file):
        return False
    headers = {include.header.name for include in unit.includes(file) if include.header}
    values = " ".join(each.partition("=")[2] for each in job.options.definitions)
    names = file.names.union(re.findall(r"\w+", values))
    if not headers.isdisjoint(("stdio.h", "cstdio")):
        names -= {"printf", "fprintf"}
    return (
        not any(name.startswith(("_", "cu", "CU", "decuda", "DECUDA")) for name in names)
        and names.isdisjoint(_DECLARED_BY_NVCC)
        and not job.table.known_among(names | headers)
    )


def redirect_includes(job: Job, layout: Layout) -> Places:
    """Returns the files to write, each with its place."""
    files = _files_to_copy(job) if layout.is_build else job.unit.files
    places = {file: layout.place(file.source.path, job.target, file is job.unit.main) for file in files}
    for file in places:
        for include in job.unit.includes(file):
            _redirect(job.rewrites[file], include, places, layout)
    for header in job.unit.forced_includes:
        job.main.prologue.append(f"#include {_spelling(header, job.unit.main, places)}")
    return places


def _files_to_copy(job: Job) -> list[LexedFile]:
    """Those that change or lead to one that does. A `#pragma once` header must not be reached both ways."""
    includers: dict[LexedFile, list[LexedFile]] = {file: [] for file in job.unit.files}
    for file in job.unit.files:
        for include in job.unit.includes(file):
            if include.file:
                includers[include.file].append(file)
    waiting = [
        file for file, rewrite in job.rewrites.items() if rewrite is job.main or _changes(job, rewrite)
    ]
    copied = set(waiting)
    while waiting:
        further = set(includers[waiting.pop()]) - copied
        copied |= further
        waiting += further
    return [file for file in job.unit.files if file in copied]


def _changes(job: Job, rewrite: Rewrite) -> bool:
    # The main file includes the support headers for all.
    includes = job.unit.includes(rewrite.file)
    has_backslash = any(
        include.file and include.header and "\\" in include.header.name for include in includes
    )
    is_edited = bool(rewrite.edits or rewrite.definitions or rewrite.prologue or rewrite.epilogue)
    source = rewrite.file.source
    return is_edited or has_backslash or source.was_transcoded or source.origin is not None


def _redirect(rewrite: Rewrite, include: Include, places: Places, layout: Layout) -> None:
    if include.file is None or include.header is None:
        return
    name, is_quoted = include.header
    if include.file not in places:
        still_resolves = not is_quoted and "\\" not in name
    else:
        folder = posixpath.dirname(places[rewrite.file]) if is_quoted else ""
        reached = posixpath.normpath(posixpath.join(as_source_text(folder), name))
        still_resolves = (
            not layout.is_build
            and reached == as_source_text(places[include.file])
            and ".." not in name.lstrip("./")
        )
    if not still_resolves:
        rewrite.edits.replace(include.span, _spelling(include.file, rewrite.file, places))


def _spelling(header: LexedFile, includer: LexedFile, places: Places) -> str:
    if header in places:
        path = posixpath.relpath("/" + places[header], "/" + posixpath.dirname(places[includer]))
    else:
        path = os.path.abspath(header.source.path)
    # A header name has no escapes.
    if "\n" in path or ('"' in path and ">" in path):
        raise InputError(header.source.path, "no #include can spell this path")
    return as_source_text(f"<{path}>" if '"' in path else f'"{path}"')
