"""decuda replaces a file only if it wrote that file, and the file is unchanged since.

A `Record` lists the outputs with their digests. A report may lie anywhere, so it carries its own digest.
"""

import os
import re
import stat
import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import cache

from decuda.output.files import OutputError, holds, write_if_changed

_HEADING = b"# The files that decuda wrote, with their digests. It replaces no others without --force."
_FOREIGN = "decuda has no record of writing this file; move it, or pass --force to replace it"
_EDITED = "this file was changed after decuda wrote it; move it, or pass --force to replace it"
_INPUT = "this is one of the inputs, which decuda never writes; choose another place for the output"
UNSEALED = "decuda_digest_" + "0" * 16

Objection = Callable[[str], str | None]  # why an existing file may not be replaced


class FilesInTheWay(OutputError):
    """Raised before anything is written."""

    def __init__(self, causes: dict[str, str]) -> None:
        super().__init__(*next(iter(causes.items())))
        self.causes = causes

    def __str__(self) -> str:
        return "\n".join(f"{path}: {cause}" for path, cause in self.causes.items())


class Record:
    def __init__(self, path: str) -> None:
        self.path, self._folder = path, os.path.dirname(path) or "."
        self._digests: dict[bytes, set[bytes]] = {}
        heading, *lines = (_contents(path) or _HEADING).splitlines()
        if heading != _HEADING:
            raise OutputError(path, "decuda keeps its record of outputs under this name; move this file")
        for line in lines:
            digest, _, name = line.partition(b" ")
            self._digests.setdefault(name, set()).add(digest)

    def objection(self, path: str) -> str | None:
        digests, data = self._digests.get(self._name(path)), _contents(path)
        if digests is None:
            return _FOREIGN
        return None if data is not None and _digest(data) in digests else _EDITED

    @contextmanager
    def replacing(self, files: Mapping[str, bytes]) -> Iterator[set[str]]:
        """Old and new contents both count as decuda's until the block ends, so that it may be interrupted.

        The caller adds the paths that it could not write to the set.
        """
        new = {path: (self._name(path), _digest(data)) for path, data in files.items()}
        for name, digest in new.values():
            self._digests.setdefault(name, set()).add(digest)
        self._save()
        unwritten: set[str] = set()
        yield unwritten
        self._digests |= {name: {digest} for path, (name, digest) in new.items() if path not in unwritten}
        self._save()

    def remove_all_but(self, paths: Iterable[str]) -> None:
        """A file that was changed since is the user's, and stays."""
        for name in self._digests.keys() - set(map(self._name, paths)):
            path = os.path.join(self._folder, os.fsdecode(name.decode("unicode_escape").encode("latin-1")))
            if not self.objection(path):
                os.remove(path)
            del self._digests[name]
        self._save()

    def _save(self) -> None:
        lines = (
            b"%s %s" % (digest, name) for name, known in self._digests.items() for digest in sorted(known)
        )
        write_if_changed(self.path, b"\n".join((_HEADING, *lines, b"")))

    def _name(self, path: str) -> bytes:
        return os.fsencode(os.path.relpath(path, self._folder)).decode("latin-1").encode("unicode_escape")


def sealed(report: bytes) -> bytes:
    """Puts the report's digest in place of its last `UNSEALED`."""
    before, _, after = report.rpartition(UNSEALED.encode())
    return before + b"decuda_digest_" + _digest(report) + after


def objection_to_report(path: str) -> str | None:
    match = re.fullmatch(rb"(?s)(.*)decuda_digest_[0-9a-f]{16}(.*)", _contents(path) or b"")
    if match is None:
        return None if _contents(path) == b"" else _FOREIGN  # as mktemp leaves it
    return None if sealed(match[1] + UNSEALED.encode() + match[2]) == match[0] else _EDITED


def check_replaceable(
    files: Mapping[str, bytes],
    inputs: Iterable[str],
    objection: Objection,
    force: bool,
    reports: Iterable[str] = (),
) -> None:
    """Raises `FilesInTheWay` unless all may be written. The contents of `reports` are not known yet."""
    causes = {}
    real_folder = cache(os.path.realpath)
    places: set[tuple[str, str]] = set()
    input_ids = cache(lambda: set(map(_file_id, inputs)) - {None})
    for path in (*files, *reports):
        folder, name = os.path.split(path)
        if (real_folder(folder), name) in places:
            causes[path] = "two outputs would be written to this file"
        elif os.path.lexists(path) and not (path in files and holds(path, files[path])):
            if _file_id(path) in input_ids():
                causes[path] = _INPUT
            elif not force and (cause := objection(path)):
                causes[path] = cause
        places.add((real_folder(folder), name))
    if causes:
        raise FilesInTheWay(causes)


def _file_id(path: str) -> tuple[int, int] | None:
    """The same through any link."""
    with suppress(OSError):
        status = os.stat(path)
        return status.st_dev, status.st_ino
    return None


def _contents(path: str) -> bytes | None:
    """None unless it is a plain file: decuda writes no links."""
    with suppress(OSError):
        if stat.S_ISREG(os.lstat(path).st_mode):
            with open(path, "rb") as stream:
                return stream.read()
    return None


def _digest(data: bytes) -> bytes:
    # Importing hashlib would slow every build step.
    return b"%08x%08x" % (zlib.crc32(data), zlib.adler32(data))
