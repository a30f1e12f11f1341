"""Look up CUDA names in the table files, and in the user's `--api-map` files of the same format.

    [memory]                              a family: it names the alternative when a target has no twin
    cudaMalloc  function  hipMalloc  =  =  =       name, kind, then HIP, SYCL, OpenCL and Rust

A cell is the new spelling, `=` to keep the name, or `-` where the target has no twin; `@HEADER` after it
names a header to include wherever the name is used. Files are read, and rows split, only when a source
needs them, so the size of the table costs start-up almost nothing.
"""

import os
from collections.abc import Iterable, Iterator, Set
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from decuda.options import Target
from decuda.source import InputError, SourceFile

KEEP, NO_TWIN = "=", "-"
DROP = "()"  # for a header: the target's runtime header already covers it
OTHER_LIBRARIES = "decuda/libraries/others.hpp"  # for a header: it may be included, but not used
_TABLE_DIRECTORY = os.path.join(os.path.dirname(__file__), "tables")
_USER_FAMILY = "user"
_PREFIXES, _PREFIX_LENGTH = "# Names start with: ", 5
_COLUMN_OF = {target: column for column, target in enumerate(Target)}


class Kind(StrEnum):
    FUNCTION = "function"  # called by host code
    TYPE = "type"
    CONSTANT = "constant"
    NAMESPACE = "namespace"
    MACRO = "macro"  # tested by #if
    HEADER = "header"
    QUALIFIER = "qualifier"
    BUILTIN = "builtin"  # threadIdx and its kin, and barriers
    ATOMIC = "atomic"
    INTRINSIC = "intrinsic"  # any other device function


class Row(NamedTuple):
    name: str
    kind: Kind
    family: str
    cells: tuple[str, ...]

    def spelling(self, target: Target) -> str | None:
        """What the name becomes, or None where the target has no twin."""
        cell = self.cells[_COLUMN_OF[target]].partition("@")[0]
        return None if cell == NO_TWIN else self.name if cell == KEEP else cell

    def support_header(self, target: Target) -> str:
        """The header that declares the new spelling, if the runtime header does not."""
        return self.cells[_COLUMN_OF[target]].partition("@")[2]


def is_of_a_library(row: Row) -> bool:
    """False for the qualifiers and indices, which are most of a source's CUDA names."""
    return row.family != "language"


class ApiTable:
    def __init__(self, api_maps: tuple[str, ...] = ()) -> None:
        self._lines: dict[str, tuple[str, str]] = {}  # each name's family, and the rest of its line
        self._rows: dict[str, Row] = {}
        self._unread: dict[str, frozenset[str]] = {}  # table files, each with the prefixes of its names
        for path in api_maps:
            self._add_checked(path)
        for name in sorted(os.listdir(_TABLE_DIRECTORY)):
            self._add_or_defer(os.path.join(_TABLE_DIRECTORY, name))

    def __contains__(self, name: str) -> bool:
        return bool(self.known_among({name}))

    def __iter__(self) -> Iterator[Row]:
        while self._unread:
            self._add_shipped(self._unread.popitem()[0])
        rows = map(self.__getitem__, self._lines)
        return iter(sorted(rows, key=lambda row: (row.family, row.name)))

    def __getitem__(self, name: str) -> Row:
        if name not in self._rows:
            self._read_files_for({name})
            family, rest = self._lines[name]
            kind, *cells = rest.split()
            self._rows[name] = Row(name, Kind(kind), family, tuple(cells))
        return self._rows[name]

    def header(self, name: str) -> Row | None:
        """The row of a header. `cub/*  header  hipcub/*` covers a whole folder."""
        if name in self:
            return self[name] if self[name].kind is Kind.HEADER else None
        folder = name
        while folder := folder.rpartition("/")[0]:
            if f"{folder}/*" in self:
                row = self[f"{folder}/*"]
                rest = name[len(folder) + 1 :]
                return row._replace(name=name, cells=tuple(cell.replace("*", rest) for cell in row.cells))
        return None

    def known_among(self, names: Set[str]) -> set[str]:
        self._read_files_for(names)
        return set(filter(self._lines.__contains__, names))

    def _read_files_for(self, names: Set[str]) -> None:
        prefixes = {name[:_PREFIX_LENGTH] for name in names}
        for path in [path for path, held in self._unread.items() if not held.isdisjoint(prefixes)]:
            del self._unread[path]
            self._add_shipped(path)

    def _add_or_defer(self, path: str) -> None:
        with open(path, "rb") as stream:
            _, second_line = stream.readline(), stream.readline().decode()
        if second_line.startswith(_PREFIXES):
            self._unread[path] = frozenset(second_line.removeprefix(_PREFIXES).split())
        else:
            self._add_shipped(path)

    def _add_shipped(self, path: str) -> None:
        with open(path, encoding="ascii") as stream:
            lines = stream.read().splitlines()
        family = ""
        for line in lines:
            if line.startswith("["):
                family = line.strip("[]")
            elif line and line[0] != "#":
                name, _, rest = line.partition(" ")
                self._lines.setdefault(name, (family, rest))  # the user's row stays

    def _add_checked(self, path: str) -> None:
        family = _USER_FAMILY
        text = SourceFile.read(path).text.removeprefix("\xef\xbb\xbf")
        for number, line in enumerate(text.split("\n"), 1):
            words = line.partition("#")[0].split()
            if len(words) == 1 and words[0].startswith("[") and words[0].endswith("]"):
                family = words[0].strip("[]")
            elif words:
                if mistake := _mistake_in(words):
                    raise InputError(path, mistake, number)
                self._lines[words[0]] = family, " ".join(words[1:])


def prefix_line(names: Iterable[str]) -> str:
    """The second line of a table file that is to be read only for a source that may use it."""
    return _PREFIXES + " ".join(sorted({name[:_PREFIX_LENGTH] for name in names})) + "\n"


@cache
def load_table(api_maps: tuple[str, ...] = ()) -> ApiTable:
    return ApiTable(api_maps)


def _mistake_in(words: list[str]) -> str | None:
    if len(words) != 2 + len(Target):
        return f"expected 6 columns (name, kind, {', '.join(Target)}), found {len(words)}"
    name, kind, *cells = words
    if kind not in list(Kind):
        return f"unknown kind '{kind}'; the kinds are {', '.join(Kind)}"
    if kind != Kind.HEADER and not name.isidentifier():
        return f"'{name}' is not an identifier"
    if kind != Kind.HEADER and DROP in cells:
        return f"only a header can be dropped with {DROP}"
    return None
