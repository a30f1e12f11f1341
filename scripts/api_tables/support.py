"""What our own support headers provide to each target."""

import re
import subprocess
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

from decuda.options import Target

PACKAGE = Path(__file__).parents[2] / "decuda"  # of this checkout, whichever copy is installed
INCLUDE = PACKAGE / "include"
_PORTABLE = (INCLUDE / "decuda" / "common", INCLUDE / "decuda" / "device", INCLUDE / "decuda" / "libraries")
_LOWERED = PACKAGE / "lower" / "headers"

_STANDS_IN = re.compile(r"^// Stands in for (<.*)", re.MULTILINE)
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include(?:_next)?[ \t]*[<"](.*?)[>"].*', re.MULTILINE)
_ROUTINE = re.compile(r"^(?:DECUDA_\w+\([^,]+, |#define )(\w+)", re.MULTILINE)
# Every branch counts, and so does the name of a macro.
_CONDITIONAL = re.compile(r"^[ \t]*#[ \t]*(?:if|el|endif|error|pragma|include \w)(?:.*\\\n)*.*", re.MULTILINE)
_INSIDE_FRONT = re.compile(r"decuda/(libraries/\w+|\w+/libraries)/[\w.]+$")
_NAME_OR_STRING = re.compile(r'"(?:\\.|[^"\\\n])*"|\w+')


class Support(NamedTuple):
    names: set[str]
    stand_ins: dict[str, str]  # from a pattern of CUDA headers to one of ours

    def stand_in_for(self, cuda_header: str) -> str | None:
        patterns = sorted(self.stand_ins, key=len, reverse=True)
        return next((self.stand_ins[one] for one in patterns if fnmatchcase(cuda_header, one)), None)


@cache
def support_of(target: Target) -> Support:
    own = INCLUDE / "decuda" / target
    shipped = _headers_in(own) if target == Target.HIP else _headers_in(*_PORTABLE, own)
    lowered = _headers_in(_LOWERED) if target in (Target.OPENCL, Target.RUST) else []
    stand_ins = {
        pattern: header.relative_to(INCLUDE).as_posix()
        for header in shipped
        for line in _STANDS_IN.findall(header.read_text(encoding="utf-8"))
        for pattern in re.findall(r"<(.*?)>", line)
    }
    return Support(_names_in(shipped + lowered), stand_ins)


@cache
def routine_definitions() -> dict[str, str]:
    """For each routine of a library's front, the header that defines it."""
    return {
        name: f"decuda/libraries/{path.stem.removesuffix('_routines')}/definitions.hpp"
        for path in (INCLUDE / "decuda" / "libraries").glob("*_routines.inc")
        for name in _ROUTINE.findall(path.read_text(encoding="ascii"))
    }


@cache
def hip_header_to_require(file: Path) -> str | None:
    """The header of ours that brings a file's names to HIP, unless the program's own includes do."""
    if not file.is_relative_to(INCLUDE):
        return None
    name = file.resolve().relative_to(INCLUDE).as_posix()
    for header in _headers_in(INCLUDE / "decuda" / Target.HIP):
        text = header.read_text(encoding="utf-8")
        if (header == file or ("/device/" in name and f"<{name}>" in text)) and not _STANDS_IN.search(text):
            return header.relative_to(INCLUDE).as_posix()
    return None


def _headers_in(*folders: Path) -> list[Path]:
    paths = [path for folder in folders for path in sorted(folder.rglob("*"))]
    # What implements a library's front declares no name of CUDA's.
    return [path for path in paths if path.suffix in (".h", ".hpp") and not _INSIDE_FRONT.search(str(path))]


def _names_in(headers: list[Path]) -> set[str]:
    """The names left after expanding macros, so that pasted names count and comments do not."""
    seen: set[Path] = set()

    def flattened(path: Path) -> str:
        if not path.is_file() or (path in seen and path.suffix != ".inc"):
            return ""
        seen.add(path)
        text = _CONDITIONAL.sub("", path.read_text(encoding="utf-8"))
        return _INCLUDE.sub(lambda found: included(found[1], path), text)

    def included(name: str, includer: Path) -> str:
        return flattened(((INCLUDE if name.startswith("decuda/") else includer.parent) / name).resolve())

    command = ["cpp", "-x", "c++", "-P", "-dD", "-w", "-undef", "-nostdinc"]
    text = "\n".join(flattened(header.resolve()) for header in headers)
    expanded = subprocess.run(command, input=text, stdout=subprocess.PIPE, encoding="utf-8", check=True)
    return set(_NAME_OR_STRING.findall(expanded.stdout))
