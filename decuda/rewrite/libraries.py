"""The libraries of which the API table knows only the namespaces or the public headers."""

import os
import re
from collections.abc import Iterator
from functools import cache

from decuda.api.families import refusal
from decuda.api.table import OTHER_LIBRARIES
from decuda.resources import INCLUDE_DIRECTORY
from decuda.rewrite.job import Job
from decuda.scan.closure import Liveness
from decuda.scan.lexer import LexedFile, Token

_LIBRARIES = {"thrust": "Thrust", "cub": "CUB"}
_CUB_LEVELS = ("Warp", "Block", "Device")


# How the names of the libraries in others.hpp start, by how their headers do. The API table has the rest.
_SPELLINGS = {
    "cudnn": r"cudnn[A-Z]|CUDNN_",
    "cufile": r"cuFile[A-Z]|CUfile|CU_FILE_",
    "cupti": r"cupti[A-Z]|CUpti|CUPTI_",
    "cusparseLt": r"cusparseLt[A-Z]|CUSPARSELT_",
    "cutensor": r"cutensor[A-Z]|CUTENSOR_",
    "npp": r"[Nn]pp[is]?[A-Z\d]|NPPI?_",
    "nvJitLink": r"nvJitLink[A-Z]|NVJITLINK_",
    "nvjpeg": r"nvjpeg[A-Z]|NVJPEG_",
    "nvvm": r"nvvm[A-Z]|NVVM_",
    "nvtx3": r"nvtx3$|NVTX3_",
    "cuda_occupancy": r"cudaOcc(?!upancy)[A-Z]|CUDA_OCC_",
    "cublas": r"cublas[A-Z]|CUBLAS_",
    "cufftw": r"fftwf?_|FFTW_",
    "cusolver": r"cusolver[A-Z]|CUSOLVER_|csr\w+Info",
    "cuda_fp": r"__nv_\w*fp[46]",
    "cuda_awbarrier": r"__mbarrier_",
    "cuda/": r"cuda$",
}


def report_absent_libraries(job: Job) -> None:
    """Including one is harmless, and so is keeping its handles."""
    stand_ins = {
        include.header.name: row.spelling(job.target) or ""
        for file in job.unit.files
        for include in job.unit.includes(file)
        if include.header and not include.file and (row := job.table.header(include.header.name))
        if job.unit.liveness(file, include.span.start) > Liveness.INACTIVE
    }
    missing = [header for header, stand_in in stand_ins.items() if stand_in == OTHER_LIBRARIES]
    absent = {stem: header for header in missing for stem in _SPELLINGS if header.startswith(stem)}
    if any("libcudacxx" in stand_in for stand_in in stand_ins.values()):
        absent.pop("cuda/", None)  # the namespace exists, and the compiler reports what it lacks
    for stem, header in absent.items():
        pattern = re.compile(_SPELLINGS[stem])
        for file in job.unit.files:
            names = set(filter(pattern.match, file.names)) - job.unit.macros.keys() - _declared_anyway()
            for token in file.find(names):
                is_namespace = "::" in (file.token_after(token.end).text, file.token_before(token.start).text)
                is_namespace |= file.token_before(token.start).text == "namespace"
                if file.is_code(token.start) and (is_namespace or token.text not in ("cuda", "nvtx3")):
                    message = (
                        f"'{header}' has no {job.target.label} equivalent, so '{token.text}' cannot be used; "
                        f"write this part under #if {job.target.macro}"
                    )
                    job.log.error(file.source, token.start, "decuda-library", message)


def report_other_random_numbers(job: Job) -> None:
    """cuRAND makes these from tables of its own."""
    names = ("CURAND_RNG_PSEUDO_MTGP32", "CURAND_RNG_PSEUDO_MT19937", "curandGeneratePoisson")
    for file in job.unit.files:
        for token in file.find(names):
            message = f"'{token.text}' draws other numbers from a seed here than in cuRAND"
            job.log.warning(file.source, token.start, "decuda-random-sequence", message)


@cache
def _declared_anyway() -> set[str]:
    with open(os.path.join(INCLUDE_DIRECTORY, OTHER_LIBRARIES), encoding="ascii") as stream:
        return set(re.findall(r"\w+", re.sub("//.*", "", stream.read())))


def report_missing_library_names(job: Job) -> None:
    """For the targets on which our own headers stand in for a library."""
    used = [name for name in _LIBRARIES if job.unit.mentions(name) and job.table[name].spelling(job.target)]
    provided = provided_names() if used else {}
    for namespace in used:
        for file in job.unit.files:
            qualified = _missing_members(file, namespace, provided)
            for token in (*qualified, *_missing_unqualified(job, file, namespace, provided[namespace])):
                id, message = refusal(job.table[namespace]._replace(name=token.text), job.target)
                job.log.error(file.source, token.start, id, f"{_LIBRARIES[namespace]}'s {message}")


@cache
def provided_names() -> dict[str, set[str]]:
    """The members of each namespace or class that has all its members listed."""
    with open(os.path.join(os.path.dirname(__file__), "library_names.txt"), encoding="ascii") as stream:
        _, *sections = stream.read().split("\n[")
    parts = (section.partition("]") for section in sections)
    return {scope: set(names.split()) for scope, _, names in parts}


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
    """thrust/swap.h has `swap`. Any header of CUB's may bring block_exchange.cuh's `BlockExchange`."""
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
