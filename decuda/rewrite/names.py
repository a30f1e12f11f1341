"""Give CUDA's names and headers the spelling of the API table, and report those that have none."""

import re
from collections.abc import Set

from decuda.api.families import refusal
from decuda.api.table import DROP, Kind, Row
from decuda.compiler_flags import macros_given
from decuda.options import Target
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.api_names import ApiUse
from decuda.scan.closure import Include, Liveness
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.pasting import PastedName, find_pasted_names
from decuda.source import Span

HOST_KINDS = frozenset({Kind.FUNCTION, Kind.TYPE, Kind.CONSTANT, Kind.NAMESPACE, Kind.MACRO})
# Qualifiers and built-ins are left to each target's own steps.
LIBRARY_KINDS = HOST_KINDS | {Kind.ATOMIC, Kind.INTRINSIC}
ALL_KINDS = frozenset(Kind)
# As NVIDIA's headers for its libraries do, even in plain C++.
_BRING_RUNTIME = (
    "decuda/libraries/cu",
    "decuda/libraries/nccl",
    "decuda/device/random",
    "decuda/device/thrust/all",
    "decuda/device/thrust/basic",
    "decuda/device/cub/device",
    "decuda/common/driver",
)
_CORE_HEADERS = ("cuda.h", "cuda_runtime.h", "cuda_runtime_api.h")
_LIBRARY_PREFIXES = ("cublas", "cufft", "curand", "cusolver", "cusparse", "nccl")


def rename(job: Job, kinds: Set[Kind], kept: Set[tuple[LexedFile, Token]] = frozenset()) -> None:
    def needs_attention(row: Row) -> bool:
        is_kept = row.spelling(job.target) == row.name and not row.support_header(job.target)
        return row.kind in kinds and not is_kept

    for file, rewrite in job.rewrites.items():
        for use in job.api_names.uses(file, needs_attention):
            if not (kept and (file, use.token) in kept):
                _rename_use(job, rewrite, use)
        for include in job.unit.includes(file):
            if include.header and include.file is None:
                _rename_header(job, rewrite, include, include.header.name)
    _alias_pasted_names(job, kinds)


def _rename_use(job: Job, rewrite: Rewrite, use: ApiUse) -> None:
    token, row, is_redefined = use
    spelling = row.spelling(job.target)
    is_macro_name = not rewrite.file.is_code(token.start)
    if spelling is None:
        # Testing for a name, or defining it, is no use of it.
        if not (is_redefined or is_macro_name):
            _refuse(job, rewrite, token.start, row)
        return
    if job.is_c and rewrite is job.main and spelling.startswith("decuda::hip"):
        rewrite.edits.replace(token.span, spelling.removeprefix("decuda::"))
        return
    if (is_redefined or is_macro_name) and not spelling.isidentifier():
        return
    if spelling != token.text:
        rewrite.edits.replace(token.span, spelling)
    # A program that does without a library may have names of its own in their place.
    is_unused = (
        is_redefined or is_macro_name or job.unit.liveness(rewrite.file, token.start) is Liveness.INACTIVE
    )
    if not (is_unused and row.support_header(job.target).startswith(_BRING_RUNTIME)):
        _require_support(job, rewrite, row)


def _require_support(job: Job, rewrite: Rewrite, row: Row) -> None:
    if (header := row.support_header(job.target)) and not (job.is_c and header.startswith("decuda/hip/")):
        if header.startswith(_BRING_RUNTIME):
            rewrite.require(job.runtime_header)
        # Without the library's header, nvcc does not know the name either.
        if not (row.name.startswith(_LIBRARY_PREFIXES) and job.includes_only(*_CORE_HEADERS)):
            rewrite.require(header)


def _rename_header(job: Job, rewrite: Rewrite, include: Include, name: str) -> None:
    row = job.table.header(name.replace("\\", "/"))
    if row is None:
        return
    spelling = row.spelling(job.target)
    directive = rewrite.file.directive_at(include.span.start)
    is_question = directive is None or directive.name != "include"  # __has_include
    is_covered = spelling in (DROP, job.runtime_header) and job.runtime_header in rewrite.support_headers
    if spelling is None:
        if not is_question:
            _refuse(job, rewrite, include.span.start, row)
    elif directive and is_covered and not is_question:
        rewrite.edits.replace(Span(directive.span.start, include.span.end), "")
    elif spelling != name:
        if job.target is not Target.HIP and spelling.startswith(_BRING_RUNTIME):
            rewrite.require(job.runtime_header)
        rewrite.edits.replace(include.span, f"<{job.runtime_header if spelling == DROP else spelling}>")
    if header := row.support_header(job.target):
        rewrite.require(header)


def _alias_pasted_names(job: Job, kinds: Set[Kind]) -> None:
    """A name that is pasted or comes from -D has no token to edit, but a macro can rename it."""
    values = (macro.value for macro in macros_given(job.options.definitions).values())
    in_definitions = re.findall(r"\w+", " ".join(values))
    given = [PastedName(name, job.unit.main, 0) for name in in_definitions]
    for name, file, offset in given + find_pasted_names(job.unit):
        if name not in job.table or name in job.unit.macros or job.table[name].kind not in kinds:
            continue
        row = job.table[name]
        spelling = row.spelling(job.target)
        if spelling is None:
            if name not in in_definitions:  # the macro may never be used
                _refuse(job, job.rewrites[file], offset, row)
        elif spelling != name and f"#define {name} {spelling}" not in job.main.prologue:
            job.main.prologue.append(f"#define {name} {spelling}")
        _require_support(job, job.main, row)


def _refuse(job: Job, rewrite: Rewrite, offset: int, row: Row) -> None:
    job.log.error(rewrite.file.source, offset, *refusal(row, job.target))
