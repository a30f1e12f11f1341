"""Reads object files out of archives, and finds them as a linker would."""

import os
from collections.abc import Iterator, Sequence

from decuda.source import InputError

_ARCHIVE, _THIN_ARCHIVE = b"!<arch>\n", b"!<thin>\n"
_HEADER_SIZE = 60


def find_static_library(name: str, folders: Sequence[str]) -> str | None:
    """What -lNAME stands for, unless that is a shared library."""
    names = [name[1:]] if name.startswith(":") else [f"lib{name}.so", f"lib{name}.a"]
    paths = (os.path.join(folder, each) for folder in folders for each in names)
    found = next(filter(os.path.isfile, paths), None)
    return found if found and found.endswith(".a") else None


def objects_in(path: str) -> Iterator[bytes]:
    """The members of an archive, or else the file itself."""
    data = _read(path)
    if not data.startswith((_ARCHIVE, _THIN_ARCHIVE)):
        yield data
        return
    offset, long_names = len(_ARCHIVE), b""
    while offset + _HEADER_SIZE <= len(data):
        name, size = data[offset : offset + 16].strip(), data[offset + 48 : offset + 58].strip()
        if not size.isdigit():
            raise InputError(path, "this archive is damaged")
        offset += _HEADER_SIZE
        is_table = name in (b"/", b"//", b"/SYM64/")
        if data.startswith(_THIN_ARCHIVE) and not is_table:
            name = long_names[int(name[1:].partition(b":")[0]) :].partition(b"/\n")[0]
            yield _read(os.path.join(os.path.dirname(path), os.fsdecode(name)))
            continue
        member = data[offset : offset + int(size)]
        offset += len(member) + len(member) % 2
        if name == b"//":
            long_names = member
        elif not is_table:
            yield member


def _read(path: str) -> bytes:
    try:
        with open(path, "rb") as stream:
            return stream.read()
    except OSError as error:
        raise InputError(path, f"cannot read: {error.strerror}") from None
