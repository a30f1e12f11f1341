"""List what a set of headers declares, with libclang."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from clang.cindex import Cursor, CursorKind, Index, TranslationUnit, Type

from decuda.api.table import Kind

Signature = tuple[str, ...]  # the shape of each parameter, or the one shape of a type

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
_INTEGER_HANDLE = re.compile(
    r"CUdeviceptr|CU(tex|surf)Object|CUmemGenericAllocationHandle|cuda(Texture|Surface)Object_t|cufftHandle"
)
_ALIAS = re.compile(r"[\s\\]*(?:__CUDA\w*_API_PT..\()?(\w+)\)?")


@dataclass
class Declaration:
    kind: Kind
    files: list[Path] = field(default_factory=list)
    signatures: set[Signature] = field(default_factory=set)
    is_template: bool = False  # and so takes more than its signatures say
    fields: set[str] = field(default_factory=set)
    value: int | None = None  # of an enumerator
    alias_of: str = ""  # for a macro that stands for one other name


def declarations(headers: Sequence[str], flags: Sequence[str]) -> dict[str, Declaration]:
    """The global names and those in namespace decuda. A header that is absent declares nothing."""
    text = "".join(f"#if __has_include(<{name}>)\n#include <{name}>\n#endif\n" for name in headers)
    unit = Index.create().parse("names.cpp", ["-std=c++17", "-w", *flags], [("names.cpp", text)], _OPTIONS)
    found: dict[str, Declaration] = {}
    for name, cursor in _members(unit.cursor, ""):
        if cursor.kind != CursorKind.MACRO_DEFINITION or _body(cursor).strip() not in ("", name):
            _describe(cursor, found.setdefault(name, Declaration(_KINDS[cursor.kind])))
    _resolve_aliases(found)
    return found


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


def _describe(cursor: Cursor, declaration: Declaration) -> None:
    declaration.files.append(Path(cursor.location.file.name))
    match cursor.kind:
        case CursorKind.MACRO_DEFINITION if alias := _ALIAS.fullmatch(_body(cursor)):
            declaration.alias_of = alias[1]
        case CursorKind.FUNCTION_DECL:
            declaration.signatures.update(_signatures(cursor))
        case CursorKind.FUNCTION_TEMPLATE | CursorKind.CLASS_TEMPLATE:
            declaration.is_template = True
        case CursorKind.ENUM_CONSTANT_DECL:
            declaration.value = cursor.enum_value
        case kind if _KINDS[kind] == Kind.TYPE:
            declaration.signatures.add((_shape(cursor.type),))
            declaration.fields.update(one.spelling for one in cursor.type.get_canonical().get_fields())


def _body(macro: Cursor) -> str:
    start, end = macro.extent.start, macro.extent.end
    return _contents(start.file.name)[start.offset + len(macro.spelling) : end.offset]


@cache
def _contents(file: str) -> str:
    return Path(file).read_bytes().decode("latin-1")


def _resolve_aliases(found: dict[str, Declaration]) -> None:
    """Both vendors version their functions with macros, as in `#define cuMemAlloc cuMemAlloc_v2`."""
    for name, declaration in list(found.items()):
        if meant := found.get(declaration.alias_of):
            found[name] = meant
        if ours := found.get(f"{_OUR_NAMESPACE}::{declaration.alias_of}"):
            found[f"{_OUR_NAMESPACE}::{name}"] = ours


def _signatures(function: Cursor) -> Iterator[Signature]:
    """One for each number of arguments that its defaults allow."""
    parameters = list(function.get_arguments())
    shapes = tuple(_shape(parameter.type) for parameter in parameters)
    yield shapes
    while parameters and any(child.kind.is_expression() for child in parameters[-1].get_children()):
        if "[" in parameters.pop().type.spelling:  # the expression is the length of an array
            return
        yield shapes[: len(parameters)]


def _shape(of: Type) -> str:
    """As much of a type as must agree between the vendors: `float*`, `enum`, `record**`, `int`."""
    if _INTEGER_HANDLE.search(of.spelling):
        return "void*" + re.sub(r"[^*]", "", of.spelling)
    of, stars = of.get_canonical(), ""
    while (inner := of.get_pointee()).spelling or (inner := of.get_array_element_type()).spelling:
        of, stars = inner, stars + "*"
    match of.get_declaration().kind:
        case CursorKind.NO_DECL_FOUND if "(" in of.spelling:
            return "function" + stars
        case CursorKind.NO_DECL_FOUND:
            return str(of.spelling.removeprefix("const ")) + stars
        case CursorKind.ENUM_DECL:
            return "enum" + stars
    return "record" + stars
