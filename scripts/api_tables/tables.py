"""Read and write the generated table files."""

import re
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from decuda.api.table import DROP, KEEP, NO_TWIN, OTHER_LIBRARIES, Kind, prefix_line
from decuda.options import Target
from scripts.api_tables.support import PACKAGE, Support, routine_definitions, support_of

DIRECTORY = PACKAGE / "api" / "tables"
_NOTICE = "# Written by scripts/api_tables. The columns are: name, kind, HIP, SYCL, OpenCL, Rust.\n"
_NAME_WIDTH = 40
_ALWAYS_READ = ("device", "headers", "maths", "other", "runtime")


class Entry(NamedTuple):
    """A row without the three columns that follow from our support headers."""

    family: str
    name: str
    kind: Kind
    hip: str


def parse(text: str) -> list[Entry]:
    entries, family = [], ""
    for line in text.splitlines():
        match line.partition("#")[0].split():
            case [heading]:
                family = heading.strip("[]")
            case [name, kind, hip, *_]:
                entries.append(Entry(family, name, Kind(kind), hip))
    return entries


def read() -> dict[str, list[Entry]]:
    """The entries of each generated table."""
    texts = {path.stem: path.read_text(encoding="ascii") for path in sorted(DIRECTORY.iterdir())}
    return {table: parse(text) for table, text in texts.items() if text.startswith(_NOTICE)}


def render(tables: dict[str, list[Entry]]) -> dict[Path, str]:
    supports = [support_of(target) for target in Target if target != Target.HIP]
    return {DIRECTORY / f"{table}.txt": _text(table, entries, supports) for table, entries in tables.items()}


def _text(table: str, entries: list[Entry], supports: list[Support]) -> str:
    lines = [_NOTICE, "" if table in _ALWAYS_READ else prefix_line(entry.name for entry in entries)]
    in_order = sorted(entries, key=lambda entry: (entry.family, entry.kind, entry.name))
    for family, members in groupby(in_order, key=lambda entry: entry.family):
        lines.append(f"\n[{family}]\n")
        for entry in members:
            others = " ".join(_cell(entry, support) for support in supports)
            hip = _cell_for_hip(entry, supports[0])
            lines.append(f"{entry.name:{_NAME_WIDTH}} {entry.kind:9} {hip:{_NAME_WIDTH}} {others}\n")
    return "".join(lines)


def _cell_for_hip(entry: Entry, portable: Support) -> str:
    if entry.kind == Kind.HEADER:
        return _header_for_hip(entry, portable)
    if entry.family != "curand":
        return entry.hip
    # hipRAND draws other numbers from a seed, so it serves only for the generators that we lack.
    if (own := _cell(entry, portable)) != NO_TWIN:
        return own.replace("libraries/curand/definitions", "hip/host_generators")
    is_served = entry.hip != NO_TWIN and not re.search("iscrete|Distribution", entry.name)
    return f"{entry.hip.partition('@')[0]}@decuda/hip/other_generators.hpp" if is_served else NO_TWIN


def _header_for_hip(entry: Entry, portable: Support) -> str:
    """One with no twin may still be included, if it may be for the other targets."""
    is_includable = entry.hip == NO_TWIN and entry.family not in ("graphics", "curand")
    own = support_of(Target.HIP).stand_in_for(entry.name)
    return own or (OTHER_LIBRARIES if is_includable and portable.stand_in_for(entry.name) else entry.hip)


def _cell(entry: Entry, support: Support) -> str:
    if entry.kind == Kind.MACRO:  # a test of whether a header was included, which may come out false
        return KEEP
    if entry.name in routine_definitions():
        return f"{KEEP}@{routine_definitions()[entry.name]}"
    if entry.kind != Kind.HEADER:
        return KEEP if entry.name in support.names else NO_TWIN
    return support.stand_in_for(entry.name) or (DROP if entry.hip == DROP else NO_TWIN)
