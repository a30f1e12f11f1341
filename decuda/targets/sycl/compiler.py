"""Where icpx and the SYCL headers differ from nvcc in plain C++."""

import re

from decuda.compiler_flags import macros_given
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.closure import Liveness
from decuda.source import as_source_text

# A name with no underscore may be that of a template parameter in the SYCL headers, as N, T and V are.
_SHORT_MACRO = re.compile(r"(?!NDEBUG$)[A-Za-z][A-Za-z0-9]*")
# icpx uses these before our first line, so it must be given -U for them, and the source defines them again.
_TAKEN_BY_THE_COMPILER = ("N", "T", "I")
_SYCL_MACROS = ("SYCL_LANGUAGE_VERSION", "CL_SYCL_LANGUAGE_VERSION", "__SYCL_DEVICE_ONLY__")


def suit_compiler(job: Job) -> None:
    _hide_short_macros(job)
    _keep_cuda_branches(job)
    if job.runtime_header not in job.main.support_headers:
        return
    _include_libraries_first(job)
    _keep_subnormals(job.main)


def _hide_short_macros(job: Job) -> None:
    for name, macro in macros_given(job.options.definitions).items():
        if _SHORT_MACRO.fullmatch(name):
            job.main.definitions += f'#pragma push_macro("{name}")', f"#undef {name}"
            restored = [f'#pragma pop_macro("{name}")']
            if name in _TAKEN_BY_THE_COMPILER:
                definition = as_source_text(" ".join(f"{macro.head} {macro.value}".splitlines()))
                restored += f"#ifndef {name}", f"#define {definition}", "#endif"
            job.main.prologue[:0] = restored


def _keep_cuda_branches(job: Job) -> None:
    """Code shared with a hand-written SYCL port has branches for that port, which nvcc never took."""
    for file, rewrite in job.rewrites.items():
        for token in file.find(_SYCL_MACROS) if job.target.macro not in file.names else ():
            rewrite.edits.replace(token.span, f"DECUDA_NEVER_{token.text.strip('_')}")


def _include_libraries_first(job: Job) -> None:
    """Before any macro of the author's can touch them."""
    for file in job.unit.files:
        for span, header, own_file, _ in job.unit.includes(file):
            row = job.table.header(header.name) if header and own_file is None else None
            stand_in = (row and row.spelling(job.target)) or ""
            if stand_in.startswith("decuda/") and job.unit.liveness(file, span.start) is Liveness.LIVE:
                job.main.require(stand_in)


def _keep_subnormals(rewrite: Rewrite) -> None:
    file = rewrite.file
    for token in file.find(["main"]):
        parameters = file.group(file.token_after(token.end))
        if parameters and file.token_before(token.start).text == "int":
            brace = file.token_after(parameters.end)
            if brace.text == "{":
                rewrite.edits.insert(brace.end, " decuda::keep_subnormals();")
