"""Finds the relocatable device code that a link command names."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence

from decuda.ir.packing import Packed, packed_in, receipts_in
from decuda.output.objects import find_static_library, objects_in


def objects_linked(
    inputs: Iterable[str], libraries: Iterable[str], folders: Sequence[str]
) -> Iterator[bytes]:
    """Given a linker's files, its -l and its -L."""
    folders = [*folders, *os.environ.get("LIBRARY_PATH", "").split(os.pathsep)]
    paths = (*inputs, *(find_static_library(name, folders) for name in libraries))
    for path in dict.fromkeys(filter(None, paths)):
        if not re.search(r"\.so(\.|$)", os.path.basename(path)):
            yield from objects_in(path)


def unlinked_units(objects: Iterable[bytes]) -> list[Packed]:
    found, linked = dict[str, Packed](), set[str]()
    for data in objects:
        found |= {packed.name: packed for packed in packed_in(data)}
        linked |= receipts_in(data)
    return [packed for name, packed in found.items() if name not in linked]
