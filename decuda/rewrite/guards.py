"""Keep the meaning of the macros that nvcc predefines. The API table renames them; this defines them."""

import re

from decuda.compiler_flags import macros_given
from decuda.options import DEFAULT_OPTIONS, Target
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.predefined import (
    ARCHITECTURE_MACRO,
    COMPILER_MACROS,
    COMPILER_VERSION_MACROS,
    DEVICE_PASS_MACRO,
    RUNTIME_VERSION_MACROS,
    feature_macros,
)
from decuda.source import as_source_text

_DEVICE_PASS = {Target.HIP: "__HIP_DEVICE_COMPILE__", Target.SYCL: "__SYCL_DEVICE_ONLY__"}
_VERSION_MACROS = RUNTIME_VERSION_MACROS | COMPILER_VERSION_MACROS
_ENDS_TEST = re.compile(r"[ \t)]*(?:(?:>|[=!]=) *0\b|&&|\|\||and\b|or\b|\r?$)", re.MULTILINE)


def define_compiler_macros(job: Job) -> None:
    for name, (head, value) in macros_given(job.options.own_definitions).items():
        job.main.definitions += f"#undef {name}", as_source_text(f"#define {head} {value}")
    for file, rewrite in job.rewrites.items():
        if job.target.macro in file.names:
            rewrite.definitions.append(f"#define {job.target.macro} 1")
        if ARCHITECTURE_MACRO in file.names and job.target in _DEVICE_PASS:
            definition = _definition(job, ARCHITECTURE_MACRO, str(job.options.cuda_arch))
            rewrite.definitions += f"#ifdef {_DEVICE_PASS[job.target]}", *definition, "#endif"
        if DEVICE_PASS_MACRO in file.names and job.target in _DEVICE_PASS:
            on, off = (f"#define {DEVICE_PASS_MACRO} {value}" for value in (1, 0))
            rewrite.definitions += f"#ifdef {_DEVICE_PASS[job.target]}", on, "#else", off, "#endif"
        for name in sorted(RUNTIME_VERSION_MACROS.keys() & file.names):
            rewrite.definitions += _definition(job, name, RUNTIME_VERSION_MACROS[name])
        for token in file.find([ARCHITECTURE_MACRO, *_VERSION_MACROS]):
            _report_comparison(job, rewrite, token)
    if job.unit.is_cuda:
        if job.options.cuda_arch != DEFAULT_OPTIONS.cuda_arch:  # see architecture.hpp
            job.main.definitions.append(f"#define DECUDA_ARCHITECTURE {job.options.cuda_arch}")
        for name, value in (dict.fromkeys(COMPILER_MACROS, "1") | COMPILER_VERSION_MACROS).items():
            job.main.definitions += _definition(job, name, value) if job.unit.mentions(name) else ()
        for name, value in feature_macros(job.options).items():
            job.main.definitions += [f"#define {name} {value}"] * job.unit.mentions(name)


def _definition(job: Job, name: str, value: str) -> list[str]:
    spelling = job.table[name].spelling(job.target) or name
    return [f"#define {spelling} {value}"] if spelling.startswith("DECUDA_") else []


def _report_comparison(job: Job, rewrite: Rewrite, token: Token) -> None:
    file = rewrite.file
    if _is_presence_test(file, token):
        return
    if token.text in _VERSION_MACROS:
        assumed = _VERSION_MACROS[token.text]
        message = (
            f"a CUDA toolkit version means nothing to {job.target.label}; {token.text} is taken as {assumed}"
        )
        job.log.warning(file.source, token.start, "decuda-version-check", message)
    else:
        message = (
            f"a compute capability means nothing to {job.target.label}; "
            f"{token.text} is taken as {job.options.cuda_arch} (see --cuda-arch)"
        )
        job.log.warning(file.source, token.start, "decuda-architecture-check", message)


def _is_presence_test(file: LexedFile, token: Token) -> bool:
    """As in `#ifdef`, `defined(...)`, `#if !__CUDA_ARCH__` and `__CUDA_ARCH__ > 0`."""
    directive = file.directive_at(token.start)
    if directive is None or file.is_code(token.start):
        return False
    before = file.code[directive.argument.start : token.start].rstrip(" \t(")
    is_operand = before[-1:] not in ("", "!", "&", "|") and not before.endswith(
        ("defined", "not", "and", "or")
    )
    return directive.name not in ("if", "elif") or (
        not is_operand and bool(_ENDS_TEST.match(file.code, token.end))
    )
