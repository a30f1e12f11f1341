"""Write the entry points of the libraries' fronts: CUDA's signature for each routine that a front serves.

`// Serves cublas<SD>dot` above a function makes it the body of cublasSdot_v2, cublasDdot_v2 and their 64-bit
forms. The letter's type is its first argument.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from clang.cindex import Cursor, CursorKind

from scripts.api_tables.library_types import library_cursors, wrapped
from scripts.api_tables.support import INCLUDE
from scripts.api_tables.vendors import Vendors

_LIBRARIES = INCLUDE / "decuda" / "libraries"
_SERVER = re.compile(r"((?:^// Serves .*\n)+)(?:template .*\n)?.*?(\w+)\(", re.MULTILINE)
_TYPES = {"H": "CUDA_R_16F", "S": "CUDA_R_32F", "D": "CUDA_R_64F", "C": "CUDA_C_32F", "Z": "CUDA_C_64F"}
_STATUS = re.compile(r"\w+Status_t|cufftResult")


class _Body(NamedTuple):
    function: str
    leading: tuple[str, ...]  # arguments before the caller's


def routine_lists(vendors: Vendors) -> dict[Path, str]:
    functions: dict[str, Cursor] = {}
    for cursor in library_cursors(vendors):
        if cursor.kind == CursorKind.FUNCTION_DECL:
            functions.setdefault(cursor.spelling, cursor)  # overloads for C++ come later
    fronts = [path.parent for path in sorted(_LIBRARIES.glob("*/definitions.hpp"))]
    return {_LIBRARIES / f"{front.name}_routines.inc": _text(front, functions) for front in fronts}


def _bodies(front: Path) -> Iterator[tuple[str, _Body]]:
    for header in sorted(front.glob("*.hpp")):
        for comment, function in _SERVER.findall(header.read_text(encoding="utf-8")):
            for pattern in comment.replace("// Serves", "").split():
                start, *rest = re.split("[<>]", pattern)
                if not rest:
                    yield pattern, _Body(function, ())
                    continue
                for letter in rest[0]:
                    yield start + letter + rest[1], _Body(function, (_TYPES[letter.upper()],))


def _text(front: Path, functions: dict[str, Cursor]) -> str:
    lines = [f"// Written by scripts/api_tables, from the functions in {front.name}/ and what they serve."]
    for name, body in sorted(_bodies(front)):
        forms = [name + suffix for suffix in ("", "_v2", "_64", "_v2_64") if name + suffix in functions]
        if not forms:
            raise SystemExit(f"{front}: CUDA has no {name}")
        for form in forms:
            lines.append(_entry(functions[form], body))
            if (plain := form.replace("_v2", "")) not in functions:
                lines.append(f"#define {plain} {form}")
    return "\n".join(lines) + "\n"


def _entry(function: Cursor, body: _Body) -> str:
    types = [re.sub(r"\[\]$", "*", each.type.spelling) for each in function.get_arguments()]
    names = [f"_{index}" for index in range(1, len(types) + 1)]
    parameters = ", ".join(f"{type} {name}" for type, name in zip(types, names, strict=True))
    result = function.result_type.spelling
    kind = "ROUTINE" if _STATUS.fullmatch(result) else "QUERY"
    call = f"{body.function}({', '.join((*body.leading, *names))})"
    entry = f"DECUDA_{kind}({result}, {function.spelling}, ({parameters or 'void'}), {call})"
    return wrapped(entry.replace(" *", "*"))
