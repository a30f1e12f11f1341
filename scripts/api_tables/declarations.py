"""List what a set of headers declares, with libclang."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Index, TranslationUnit, Type

from decuda.api.table import Kind

Signature = tuple[str, ...]  # the shape of each parameter

_KEEP_GOING = 0x200
_OPTIONS = (
    TranslationUnit.PARSE_DETAILED_PROCESSING_RECORD
    | TranslationUnit.PARSE_SKIP_FUNCTION_BODIES
    | _KEEP_GOING
)
_KINDS = {
    CursorKind.FUNCTION_DECL: Kind.FUNCTION,
    CursorKind.FUNCTION_TEMPLATE: Kind.FUNCTION,
    CursorKind.STRUCT_DECL: Kind.TYPE,
    CursorKind.CLASS_DECL: Kind.TYPE,
    CursorKind.UNION_DECL: Kind.TYPE,
    CursorKind.ENUM_DECL: Kind.TYPE,
    CursorKind.CLASS_TEMPLATE: Kind.TYPE,
    CursorKind.TYPEDEF_DECL: Kind.TYPE,
    CursorKind.TYPE_ALIAS_DECL: Kind.TYPE,
    CursorKind.ENUM_CONSTANT_DECL: Kind.CONSTANT,
    CursorKind.VAR_DECL: Kind.CONSTANT,
    CursorKind.MACRO_DEFINITION: Kind.CONSTANT,
}
_OUR_NAMESPACE = "decuda"
# Their twins are pointers.
_INTEGER_HANDLE = re.compile(r"CUdeviceptr|CU(tex|surf)Object|cuda\w+Object_t|CUmemGenericAllocationHandle")


@dataclass
class Declaration:
    kind: Kind
    file: Path
    signatures: set[Signature] = field(default_factory=set)  # of the overloads that are not templates
    alias_of: str = ""  # the body of a macro


def declarations(headers: Sequence[str], flags: Sequence[str]) -> dict[str, Declaration]:
    """The global names and those in namespace decuda. A header that is absent declares nothing."""
    text = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers)
    unit = Index.create().parse("names.cpp", ["-std=c++17", "-w", *flags], [("names.cpp", text)], _OPTIONS)
    found: dict[str, Declaration] = {}
    for name, cursor in _members(unit.cursor, ""):
        declaration = Declaration(_KINDS[cursor.kind], Path(cursor.location.file.name))
        if cursor.kind == CursorKind.MACRO_DEFINITION:
            extent = cursor.extent
            body = _contents(declaration.file)[extent.start.offset + len(name) : extent.end.offset]
            declaration.alias_of = body.strip(" \t\n\\")
            if declaration.alias_of in ("", name):
                continue
        declaration = found.setdefault(name, declaration)
        if cursor.kind == CursorKind.FUNCTION_DECL:
            declaration.signatures.add(tuple(_shape(argument.type) for argument in cursor.get_arguments()))
    return _with_aliases_resolved(found)


@cache
def _contents(file: Path) -> str:
    return file.read_bytes().decode("latin-1")


def _members(scope: Cursor, prefix: str) -> Iterator[tuple[str, Cursor]]:
    for cursor in scope.get_children():
        try:
            kind = cursor.kind
        except ValueError:  # a kind that the bindings do not know
            continue
        if kind in _KINDS and cursor.location.file and cursor.spelling.isidentifier():
            yield prefix + cursor.spelling, cursor
        if kind == CursorKind.LINKAGE_SPEC or (kind == CursorKind.ENUM_DECL and not cursor.is_scoped_enum()):
            yield from _members(cursor, prefix)
        elif kind == CursorKind.NAMESPACE and cursor.spelling in ("", _OUR_NAMESPACE):
            yield from _members(cursor, f"{cursor.spelling}::" if cursor.spelling else prefix)


def _with_aliases_resolved(found: dict[str, Declaration]) -> dict[str, Declaration]:
    """Both vendors version their functions with macros, as in `#define cuMemAlloc cuMemAlloc_v2`."""
    for name, declaration in list(found.items()):
        if meant := found.get(declaration.alias_of):
            declaration.kind, declaration.signatures = meant.kind, meant.signatures
        if ours := found.get(f"{_OUR_NAMESPACE}::{declaration.alias_of}"):
            found[f"{_OUR_NAMESPACE}::{name}"] = ours
    return found


def _shape(parameter: Type) -> str:
    """As much of a type as must agree between the vendors: `float*`, `enum`, `record**`, `int`."""
    if _INTEGER_HANDLE.search(parameter.spelling):
        return "void*" + "*" * parameter.spelling.count("*")
    parameter, stars = parameter.get_canonical(), ""
    while (inner := parameter.get_pointee()).spelling or (
        inner := parameter.get_array_element_type()
    ).spelling:
        parameter, stars = inner, stars + "*"
    match parameter.get_declaration().kind:
        case CursorKind.NO_DECL_FOUND if "(" in parameter.spelling:
            return "function" + stars
        case CursorKind.NO_DECL_FOUND:
            return str(parameter.spelling.removeprefix("const ")) + stars
        case CursorKind.ENUM_DECL:
            return "enum" + stars
    return "record" + stars
