"""Keep the meaning of the macros that nvcc predefines. The API table renames them; this defines them."""

import re

from decuda.options import Target
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.lexer import Token
from decuda.scan.predefined import (
    ARCHITECTURE_MACRO,
    COMPILER_MACROS,
    COMPILER_VERSION_MACROS,
    RUNTIME_VERSION_MACROS,
)

_DEVICE_PASS = {Target.HIP: "__HIP_DEVICE_COMPILE__", Target.SYCL: "__SYCL_DEVICE_ONLY__"}
_VERSION_MACROS = RUNTIME_VERSION_MACROS | COMPILER_VERSION_MACROS
_OLDEST_ARCHITECTURE = 100
_COMPARED_WITH = re.compile(r"[\s)]*(?:[<>]=?|[=!]=)\s*(\d*)")


def define_compiler_macros(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        if job.target.macro in file.names:
            rewrite.definitions.append(f"#define {job.target.macro} 1")
        if ARCHITECTURE_MACRO in file.names and job.target in _DEVICE_PASS:
            definition = _definition(job, ARCHITECTURE_MACRO, str(job.options.cuda_arch))
            rewrite.definitions += f"#ifdef {_DEVICE_PASS[job.target]}", *definition, "#endif"
        for name in sorted(RUNTIME_VERSION_MACROS.keys() & file.names):
            rewrite.definitions += _definition(job, name, RUNTIME_VERSION_MACROS[name])
        for token in file.find([ARCHITECTURE_MACRO, *_VERSION_MACROS]):
            _report_comparison(job, rewrite, token)
    if job.unit.is_cuda:
        for name, value in (dict.fromkeys(COMPILER_MACROS, "1") | COMPILER_VERSION_MACROS).items():
            job.main.definitions += _definition(job, name, value) if job.unit.mentions(name) else ()


def _definition(job: Job, name: str, value: str) -> list[str]:
    spelling = job.table[name].spelling(job.target) or name
    return [f"#define {spelling} {value}"] if spelling.startswith("DECUDA_") else []


def _report_comparison(job: Job, rewrite: Rewrite, token: Token) -> None:
    file = rewrite.file
    after = _COMPARED_WITH.match(file.code, token.end)
    if not after and file.token_before(token.start).text not in ("<", ">", "<=", ">=", "==", "!=", "="):
        return
    if token.text in _VERSION_MACROS:
        assumed = _VERSION_MACROS[token.text]
        message = (
            f"a CUDA toolkit version means nothing to {job.target.label}; {token.text} is taken as {assumed}"
        )
        job.log.warning(file.source, token.start, "decuda-version-check", message)
    # `__CUDA_ARCH__ > 0` only asks for the device pass.
    elif not (after and after[1] and int(after[1][:9]) < _OLDEST_ARCHITECTURE):
        message = (
            f"a compute capability means nothing to {job.target.label}; "
            f"{token.text} is taken as {job.options.cuda_arch} (see --cuda-arch)"
        )
        job.log.warning(file.source, token.start, "decuda-architecture-check", message)
