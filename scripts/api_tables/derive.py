"""Make the entries of every table from the vendors' headers and by_hand.txt."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from decuda.api.table import KEEP, NO_TWIN, Kind
from decuda.options import Target
from scripts.api_tables import tables
from scripts.api_tables.declarations import Declaration
from scripts.api_tables.libraries import LIBRARIES, TEMPLATE_LIBRARIES, Library
from scripts.api_tables.support import INCLUDE, support_of
from scripts.api_tables.tables import Entry
from scripts.api_tables.twins import Twins
from scripts.api_tables.vendors import Vendors

_BY_HAND = Path(__file__).with_name("by_hand.txt")
_LANGUAGE = tables.DIRECTORY / "language.txt"
_HIP_HEADERS = [
    *(header for library in LIBRARIES for header in library.hip_headers),
    *(path.relative_to(INCLUDE).as_posix() for path in sorted(INCLUDE.glob("decuda/hip/*.hpp"))),
]
_COMMENT = re.compile(r"//.*|/\*[\s\S]*?\*/")
_INTERNAL = re.compile(r"^(?!cublas).*_v\d$|_(ptsz|ptds|enum|union|st)$|Reserved\d")


def derive(vendors: Vendors, tell: Callable[[str], None]) -> dict[str, list[Entry]]:
    by_hand = {entry.name: entry for entry in tables.parse(_BY_HAND.read_text(encoding="ascii"))}
    taken = {entry.name for entry in tables.parse(_LANGUAGE.read_text(encoding="ascii"))}
    taken |= {name for name in vendors.standard() if not name.startswith("__")}
    twins = Twins(vendors.amd(_HIP_HEADERS), tell)
    derived: dict[str, list[Entry]] = defaultdict(list)

    for name, cuda in vendors.nvidia([one for library in LIBRARIES for one in library.cuda_headers]).items():
        library = next((one for one in LIBRARIES if one.holds(name, cuda.files[0])), None)
        if not library or name in taken or _INTERNAL.search(name):
            continue
        if chosen := by_hand.pop(name, None):
            kind, hip = chosen.kind, twins.cell_for(name, chosen.hip)
        else:
            kind, hip = _kind(name, cuda, library), twins.cell(name, cuda, library)
        derived[library.table].append(Entry(library.family_of(name), name, kind, hip))

    support = support_of(Target.HIP)
    for entry in (*by_hand.values(), *_template_library_headers(vendors)):
        if entry.kind == Kind.HEADER:
            derived["headers"].append(entry._replace(hip=support.stand_in_for(entry.name) or entry.hip))
        else:
            derived["other"].append(entry)
    return derived


def newer_than_oldest_hip(derived: dict[str, list[Entry]], vendors: Vendors) -> list[str]:
    """The CUDA names whose twins HIP 5.2 lacks. Its libraries are not looked at."""
    oldest = vendors.amd(_HIP_HEADERS, oldest=True)
    return sorted(
        entry.name
        for library in LIBRARIES
        for entry in derived[library.table]
        if library.is_part_of_hip
        and (twin := entry.hip.partition("@")[0].partition("(")[0]) != NO_TWIN
        and (entry.name if twin == KEEP else twin) not in oldest
    )


def members_that_rocm_lacks(vendors: Vendors) -> list[str]:
    """As `cub::DeviceTransform`: what NVIDIA's headers spell with its namespace, and AMD's never mention."""
    missing: list[str] = []
    for namespace, twin in (("cub", "hipcub"), ("thrust", "thrust")):
        spelled = re.findall(
            rf"(?<![\w:]){namespace}::([A-Za-z]\w+)", _text_of(vendors.cuda / "cccl" / namespace)
        )
        code = _COMMENT.sub("", _text_of(vendors.rocm / twin, INCLUDE / "decuda" / "hip"))
        present = re.findall(r"\w+", code)
        missing += (f"{namespace}::{name}" for name in set(spelled).difference(present))
    return sorted(missing)


def _text_of(*folders: Path) -> str:
    files = (path for folder in folders for path in folder.rglob("*") if path.is_file())
    return "\n".join(path.read_text(encoding="latin-1") for path in files)


def _kind(name: str, declaration: Declaration, library: Library) -> Kind:
    if not library.on_device or declaration.kind != Kind.FUNCTION:
        return declaration.kind
    return Kind.ATOMIC if name.startswith("atomic") else Kind.INTRINSIC


def _template_library_headers(vendors: Vendors) -> Iterator[Entry]:
    """rocThrust keeps Thrust's layout. The other twins come from "Stands in for" lines."""
    root = vendors.cuda / "cccl"
    for family, patterns in TEMPLATE_LIBRARIES.items():
        for path in (path for pattern in patterns for path in root.glob(pattern) if path.is_file()):
            name = path.relative_to(root).as_posix()
            twin = name.replace("/cuda/", "/hip/")
            cell = NO_TWIN if not (vendors.rocm / twin).exists() else KEEP if twin == name else twin
            yield Entry(family, name, Kind.HEADER, cell)
