"""Pair each CUDA name with its HIP twin: by spelling, then by signature."""

import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from decuda.api.table import KEEP, NO_TWIN, Kind
from decuda.options import Target
from scripts.api_tables import tables
from scripts.api_tables.declarations import Declaration, Signature
from scripts.api_tables.libraries import Library
from scripts.api_tables.support import INCLUDE, support_of
from scripts.api_tables.tables import Entry
from scripts.api_tables.vendors import Vendors

_BY_HAND = Path(__file__).with_name("by_hand.txt")
_LANGUAGE = tables.DIRECTORY / "language.txt"
_INTEGER = re.compile(r"bool|(unsigned )?(char|short|int|long|long long)")


def derive(
    libraries: Sequence[Library], vendors: Vendors, tell: Callable[[str], None]
) -> dict[str, list[Entry]]:
    by_hand = {entry.name: entry for entry in tables.parse(_BY_HAND.read_text(encoding="ascii"))}
    taken = {entry.name for entry in tables.parse(_LANGUAGE.read_text(encoding="ascii"))}
    taken |= {name for name in vendors.standard() if not name.startswith("__")}
    ours = _our_declarations(vendors)
    derived: dict[str, list[Entry]] = {}
    for library in libraries:
        twins = _Twins(library, vendors.amd(library.hip_headers), ours, tell)
        entries = derived[library.table] = []
        for name, declaration in vendors.nvidia(library.cuda_headers).items():
            if name not in taken and _belongs(name, library):
                chosen = by_hand.pop(name, None)
                hip = twins.cell(name, declaration, chosen.hip if chosen else None)
                kind = chosen.kind if chosen else _kind(name, declaration, library)
                entries.append(Entry(_family(name, library), name, kind, hip))
                taken.add(name)
    headers = _with_stand_ins([entry for entry in by_hand.values() if entry.kind == Kind.HEADER])
    return derived | {"headers": headers, "other": [e for e in by_hand.values() if e.kind != Kind.HEADER]}


def _our_declarations(vendors: Vendors) -> dict[str, Declaration]:
    """What our HIP headers add to either release of HIP."""
    headers = tuple(path.relative_to(INCLUDE).as_posix() for path in sorted(INCLUDE.glob("decuda/hip/*.hpp")))
    both = vendors.amd(headers) | vendors.amd(headers, oldest=True)
    return {name: one for name, one in both.items() if one.file.is_relative_to(INCLUDE)}


def _with_stand_ins(headers: list[Entry]) -> list[Entry]:
    support = support_of(Target.HIP)
    return [entry._replace(hip=support.stand_in_for(entry.name) or entry.hip) for entry in headers]


def _belongs(name: str, library: Library) -> bool:
    internal = re.search(r"_(v\d|ptsz|ptds|enum|(?<!CUstream_)(?<!CUevent_)st)$|Reserved\d", name)
    return bool(re.fullmatch(library.names, name)) and not internal


def _family(name: str, library: Library) -> str:
    return next((family for pattern, family in library.families if re.search(pattern, name)), library.table)


def _kind(name: str, declaration: Declaration, library: Library) -> Kind:
    if not library.on_device or declaration.kind != Kind.FUNCTION:
        return declaration.kind
    return Kind.ATOMIC if name.startswith("atomic") else Kind.INTRINSIC


class _Twins:
    """Finds the HIP cell of each name in one library."""

    def __init__(
        self,
        library: Library,
        hip: dict[str, Declaration],
        ours: dict[str, Declaration],
        tell: Callable[[str], None],
    ) -> None:
        self._library, self._hip, self._ours, self._tell = library, hip, ours, tell
        self._by_letters = {(_letters(name), one.kind): name for name, one in reversed(hip.items())}

    def cell(self, name: str, cuda: Declaration, chosen: str | None) -> str:
        spellings = [chosen] if chosen else list(self._spellings(name, cuda.kind))
        for twin in (*(f"decuda::{spelling}" for spelling in spellings), *spellings):
            if twin in self._ours:
                header = self._ours[twin].file.relative_to(INCLUDE).as_posix()
                return f"{KEEP if twin == name else twin}@{header}"
        if chosen:
            return chosen
        twin = next((one for one in spellings if one in self._hip and self._fits(name, cuda, one)), NO_TWIN)
        return KEEP if twin == name else twin

    def _spellings(self, name: str, kind: Kind) -> Iterator[str]:
        respelled = [re.sub(old, new, name, count=1) for old, new in self._library.respellings]
        respelled = [spelling for spelling in respelled if spelling != name]
        yield from respelled
        yield from filter(None, (self._by_letters.get((_letters(spelling), kind)) for spelling in respelled))
        yield name

    def _fits(self, name: str, cuda: Declaration, twin: str) -> bool:
        hip = self._hip[twin]
        if (cuda.kind == Kind.TYPE) != (hip.kind == Kind.TYPE):
            return False
        if self._library.on_device or not (cuda.signatures and hip.signatures):
            return True
        refused = {ours for ours in cuda.signatures if not any(_accepts(its, ours) for its in hip.signatures)}
        for signature in sorted(refused):
            self._tell(f"{name}({', '.join(signature)}): {twin} takes {sorted(hip.signatures)}")
        return refused != cuda.signatures


def _letters(name: str) -> str:
    """A name without what the vendors disagree on most: case, underscores and the `_t` of a type."""
    return name.removesuffix("_t").replace("_", "").lower()


def _accepts(hip: Signature, cuda: Signature) -> bool:
    def converts(argument: str, parameter: str) -> bool:
        argument, parameter = argument.replace("record*", "void*"), parameter.replace("record*", "void*")
        if _INTEGER.fullmatch(parameter):
            return bool(_INTEGER.fullmatch(argument)) or argument == "enum"
        return argument == parameter or (parameter == "void*" and argument.endswith("*"))

    return len(hip) == len(cuda) and all(map(converts, cuda, hip))
