"""CUDA's headers as plain C and C++ see them, written from the API table.

Translated sources never read these, since decuda rewrites their includes.
"""

import re
from collections import defaultdict
from collections.abc import Iterator

from decuda.api.families import refusal
from decuda.api.table import DROP, Kind, Row, load_table
from decuda.options import Target
from decuda.scan.predefined import RUNTIME_VERSION_MACROS
from decuda.source import c_string
from decuda.targets.hip.errors import returns_status

_HEADING = (
    "// Written by decuda, in place of CUDA's header of this name.\n#pragma once\n#pragma GCC system_header\n"
)
_OF_THE_HOST = (Kind.FUNCTION, Kind.TYPE, Kind.CONSTANT)
_LIBRARIES = "decuda/libraries/"
_INTRINSICS = "#define DECUDA_PLAIN_SOURCE", "#include <decuda/common/host_intrinsics.hpp>"
_INCLUDED = {
    **dict.fromkeys(("cublas", "cufft", "cusparse"), ("cuComplex.h",)),
    "cusolver": ("cublas_v2.h", "cusparse.h"),
}
_RUNTIME, _DRIVER = "runtime", "driver"


def cuda_headers(target: Target) -> dict[str, str]:
    """By their paths under include/."""
    rows = list(load_table())
    headers = [row for row in rows if row.kind is Kind.HEADER and "*" not in row.name]
    libraries = {"curand", "nvtx"} | {
        row.family for row in headers if (row.spelling(Target.OPENCL) or _LIBRARIES).startswith(_LIBRARIES)
    }
    names: dict[str, list[str]] = defaultdict(list)
    for row in rows:
        if row.kind in _OF_THE_HOST or (target is Target.HIP and row.kind is Kind.INTRINSIC):
            names[_group_of(row, libraries)] += _name_lines(row, target)
    if target is Target.HIP:
        # Last, since the headers above declare these functions.
        names[_RUNTIME] += _error_keepers([row for row in rows if _group_of(row, libraries) == _RUNTIME])

    files = {
        f"decuda/names/{group}.h": "\n".join(["#pragma once", *lines, ""]) for group, lines in names.items()
    }
    for row in headers:
        # These would hide rocThrust's headers, or make it take libcu++ for installed.
        if target is Target.HIP and row.name.startswith(("thrust/", "cuda/")):
            continue
        lines = ["#include <cuda_runtime_api.h>"]
        if target is Target.HIP:
            lines += (f"#include <{name}>" for name in _INCLUDED.get(row.family, ()))
        if row.spelling(target) not in (None, DROP):
            lines += _include_of(row, target)
        group = _DRIVER if row.name == "cuda.h" else row.family
        lines += [f"#include <decuda/names/{group}.h>"] if group in names else []
        files[row.name] = _HEADING + "\n".join(lines) + "\n"

    # Build systems read the version from the text of these two.
    versions = "".join(f"#define {name} {value}\n" for name, value in RUNTIME_VERSION_MACROS.items())
    core = "hip_runtime.h" if target is Target.HIP else "runtime.h"
    lines = [f"#define DECUDA_HOST {target}_host", f"#include <decuda/toolkit/{core}>"]
    lines.append(f"#include <decuda/names/{_RUNTIME}.h>\n")
    files["cuda_runtime_api.h"] = _HEADING + versions + "\n".join(lines[target is Target.HIP :])
    files["cuda.h"] += versions
    return files


def _include_of(row: Row, target: Target) -> list[str]:
    spelling = row.spelling(target) or ""
    if target is Target.HIP and spelling.startswith("decuda/hip/"):
        return [f"#include <{spelling}>"]
    if spelling.startswith((f"{_LIBRARIES}cu", f"{_LIBRARIES}n")) or spelling.endswith("/complex.hpp"):
        return [
            "#if defined(__cplusplus) && __cplusplus >= 201703L",
            *_INTRINSICS,
            "#endif",
            f"#include <{spelling}>",
        ]
    if spelling.startswith("decuda/device/"):
        return [
            "#ifdef __cplusplus",
            *_INTRINSICS,
            f"#include <{spelling}>",
            "#endif",
        ]
    return [] if spelling.endswith("declarations.hpp") else [f"#include <{spelling}>"]


def _group_of(row: Row, libraries: set[str]) -> str:
    if row.name.startswith(("CUDA_R_", "CUDA_C_")):  # every library's header declares them
        return _RUNTIME
    if row.name.startswith(("cuda", "make_cuda")):
        return row.family if row.family in libraries - {_RUNTIME, "textures", "graphics"} else _RUNTIME
    if row.family not in libraries - {_RUNTIME, "textures", "graphics"} and re.match(r"cu[A-Z]|CU", row.name):
        return _DRIVER if row.family != "complex" else row.family
    return row.family if row.family != _RUNTIME else "other"


def _error_keepers(rows: list[Row]) -> Iterator[str]:
    """As in a translated source, each call records its result for cudaGetLastError."""
    twins = {row.spelling(Target.HIP) or "" for row in rows if returns_status(row)}
    yield "#if defined(__cplusplus) && __cplusplus >= 201703L && !defined(__HIP__)"
    for twin in sorted(twins):
        if (name := twin.removeprefix("decuda::")).startswith("hip"):
            yield from (
                f"#ifndef {name}",
                f"#define {name}(...) DECUDA_RUNTIME_CALL({twin}(__VA_ARGS__))",
                "#endif",
            )
    yield "#endif"


def _name_lines(row: Row, target: Target) -> Iterator[str]:
    spelling = row.spelling(target)
    if spelling is None:
        # Including a header is never an error; using what it lacks is one, at that line.
        id, message = refusal(row, target)
        error = c_string(f"GCC error {c_string(f'decuda: {message} [{id}]')}")
        if row.kind is not Kind.INTRINSIC:
            yield f"#define {row.name} _Pragma({error})"
    elif spelling.startswith("decuda::") and row.kind is not Kind.INTRINSIC:
        yield from (
            "#if defined(__cplusplus) && __cplusplus >= 201703L",
            f"#include <{row.support_header(target)}>",
        )
        yield from (f"#define {row.name} {spelling}", "#else")
        yield from (f"#define {row.name} {spelling.removeprefix('decuda::')}", "#endif")
    elif number := re.fullmatch(r"(\w+)\((\w+)\)", spelling):  # a code that the target lacks
        yield f"#define {row.name} (({number[1]}){number[2]})"
    elif spelling != row.name and spelling.isidentifier():
        yield f"#define {row.name} {spelling}"
