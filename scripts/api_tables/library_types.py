"""Write the headers that declare the types and constants of CUDA's libraries, and none of their functions."""

import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import fill
from typing import NamedTuple

from clang.cindex import Cursor, CursorKind, Index, TranslationUnit, Type, TypeKind

from scripts.api_tables.support import INCLUDE
from scripts.api_tables.tables import Entry
from scripts.api_tables.vendors import Vendors

_BASIC = re.compile(r"(?:const|signed|unsigned|char|short|int|long|float2?|double2?|void|size_t|[\s*])+")
_NUMBER = re.compile(r"\(?-?(?:0x[\da-fA-F]+|\d+)[uU]?\)?")
_FLOATS = ("../device/complex.hpp", "../device/bf16.hpp")


class _Library(NamedTuple):
    name: str
    headers: tuple[str, ...]  # those that the result stands in for
    files: str  # matches the headers that declare its names
    needs: tuple[str, ...] = ()  # other libraries
    brings: tuple[str, ...] = ()  # what NVIDIA's headers include, and programs rely on


_LIBRARIES = (
    _Library("data", (), "library_types"),
    _Library("cublas", ("cublas_v2.h", "cublas_api.h", "cublasLt.h", "cublasXt.h"), "cublas", (), _FLOATS),
    _Library("cufft", ("cufft.h", "cufftXt.h"), "cufft|cudalibxt", (), _FLOATS[:1]),
    _Library("curand", ("curand.h",), r"curand\.h"),
    _Library("cusparse", ("cusparse.h", "cusparse_v2.h"), "cusparse", (), _FLOATS),
    _Library(
        "cusolver",
        ("cusolver_common.h", "cusolverDn.h", "cusolverSp.h", "cusolverRf.h"),
        "cusolver",
        ("cublas", "cusparse"),
    ),
    _Library("nccl", ("nccl.h",), "nccl", (), _FLOATS[1:]),
    _Library("nvrtc", ("nvrtc.h",), "nvrtc"),
)


def wrapped(line: str) -> str:
    """Within 120 columns, broken after commas and semicolons."""
    glued = re.sub(r"(?<![,; ]) (?! )", "\0", line)
    return fill(glued, 120, subsequent_indent="    ", break_long_words=False).replace("\0", " ")


def library_cursors(vendors: Vendors) -> list[Cursor]:
    """All that NVIDIA's headers for the libraries declare."""
    text = "".join(f"#include <{header}>\n" for library in _LIBRARIES for header in library.headers)
    arguments = [
        "-std=c++17",
        "-w",
        f"-resource-dir={vendors.clang}",
        f"-I{vendors.cuda}",
        f"-I{vendors.cuda_libraries}",
    ]
    options = TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD | TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    unit = Index.create().parse("types.cpp", arguments, [("types.cpp", text)], options)
    return [cursor for cursor in _members(unit.cursor) if cursor.location.file]


def library_headers(vendors: Vendors, entries: list[Entry]) -> dict[Path, str]:
    cursors = library_cursors(vendors)
    twins = {entry.name: entry.hip.partition("@")[0] for entry in entries}
    headers = {}
    for library in _LIBRARIES:
        own = [cursor for cursor in cursors if re.match(library.files, Path(cursor.location.file.name).name)]
        declared = dict(_declarations(own))
        headers[INCLUDE / f"decuda/libraries/{library.name}_types.hpp"] = _text(library, declared, twins)
    return headers


def _members(scope: Cursor) -> Iterator[Cursor]:
    for cursor in scope.get_children():
        yield from _members(cursor) if cursor.kind == CursorKind.LINKAGE_SPEC else (cursor,)


def _declarations(cursors: list[Cursor]) -> Iterator[tuple[tuple[str, ...], str]]:
    """The names that each declares, and its text."""
    known: set[str] = set()
    for cursor in cursors:
        name, text, names = cursor.spelling, "", []
        if cursor.kind == CursorKind.ENUM_DECL and name.isidentifier():
            values = {
                each.spelling: each.enum_value for each in cursor.get_children() if each.kind.is_declaration()
            }
            body = wrapped("    " + ", ".join(f"{each} = {value}" for each, value in values.items()))
            text, names = f"typedef enum {name} {{\n{body}\n}} {name};", list(values)
        elif cursor.kind == CursorKind.STRUCT_DECL and cursor.is_definition() and name.isidentifier():
            fields = [_declarator(field.type, field.spelling, known) for field in cursor.type.get_fields()]
            text = (
                f"typedef struct {name} {{ {'; '.join(fields)}; }} {name};" if fields and all(fields) else ""
            )
        elif cursor.kind == CursorKind.TYPEDEF_DECL and name not in known:
            declarator = _declarator(cursor.underlying_typedef_type, name, known)
            text = f"typedef {declarator};" if declarator else ""
        elif cursor.kind == CursorKind.MACRO_DEFINITION and not re.search(
            "VERSION|_VER_|^_|_H_?$|MAJOR|MINOR|PATCH", name
        ):
            value = "".join(token.spelling for token in cursor.get_tokens()).removeprefix(name)
            text = f"#define {name} {value}" if _NUMBER.fullmatch(value) else ""
        if text:
            known.add(name)
            yield (name, *names), text


def _declarator(type: Type, name: str, known: set[str]) -> str:
    """Empty if the type needs more than is declared here."""
    type = type.get_canonical()
    if type.kind == TypeKind.CONSTANTARRAY:
        return _declarator(type.element_type, f"{name}[{type.element_count}]", known)
    if _BASIC.fullmatch(type.spelling) or type.spelling in known:
        return f"{type.spelling} {name}".replace(" * ", "* ")
    if type.kind == TypeKind.POINTER and type.get_pointee().kind == TypeKind.RECORD:
        record = type.get_pointee().get_declaration().spelling
        return f"{'const ' * type.get_pointee().is_const_qualified()}struct {record}* {name}"
    return ""


def _text(library: _Library, declared: dict[tuple[str, ...], str], twins: dict[str, str]) -> str:
    lines = ["// Written by scripts/api_tables: a library's types and constants, without its functions."]
    has_front = (INCLUDE / f"decuda/libraries/{library.name}.hpp").exists()
    if library.headers and not has_front:
        lines.append("// Stands in for " + " ".join(f"<{header}>" for header in library.headers))
    lines += "#pragma once", ""
    if library.brings:
        lines.append("#if defined(__cplusplus) && __cplusplus >= 201703L && !defined(DECUDA_TARGET_HIP)")
        lines += *(f'#include "{header}"' for header in library.brings), "#endif", ""
    lines += (f'#include "{other}_types.hpp"' for other in library.needs)
    lines += (wrapped(line) for text in declared.values() for line in text.splitlines())
    prefix = "hip" + library.name.removeprefix("cu")
    renamed = {twins.get(name, ""): name for names in declared for name in reversed(names)}
    aliases = [
        f"#define {twin} {name}"
        for twin, name in sorted(renamed.items())
        if twin.isidentifier() and twin.lower().startswith(prefix)
    ]
    if aliases:
        lines += (
            "",
            "// Where ROCm's library is not installed.",
            "#ifdef DECUDA_TARGET_HIP",
            *aliases,
            "#endif",
        )
    return "\n".join(lines) + "\n"
