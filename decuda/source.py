"""Source files, byte spans and line lookup.

Sources are bytes in no known encoding. `SourceFile.text` holds one character per byte, so string
offsets are byte offsets and whatever is not edited is written back unchanged.
"""

import codecs
import os
import re
import stat
from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

MAX_FILE_BYTES = 64 << 20
HOST_EXTENSIONS = (".c", ".cc", ".cpp", ".cxx", ".c++")


class InputError(Exception):
    """A file that decuda cannot use. The message names the cause."""

    def __init__(self, path: str, cause: str, line: int = 0) -> None:
        super().__init__(path, cause, line)
        self.path, self.cause, self.line = path, cause, line

    def __str__(self) -> str:
        return f"{self.path}:{self.line}: {self.cause}" if self.line else f"{self.path}: {self.cause}"


class Span(NamedTuple):
    start: int
    end: int

    def holds(self, offset: int) -> bool:
        return self.start <= offset < self.end

    def of(self, text: str) -> str:
        return text[self.start : self.end]


class SpanSet:
    """Says quickly whether any of many spans holds an offset."""

    def __init__(self, spans: Iterable[Span]) -> None:
        self._edges: list[int] = []  # start, end, start, end, ...
        for start, end in sorted(spans):
            if self._edges and start <= self._edges[-1]:
                self._edges[-1] = max(self._edges[-1], end)
            else:
                self._edges += start, end

    def __contains__(self, offset: int) -> bool:
        return bisect_right(self._edges, offset) % 2 == 1


class Origin(NamedTuple):
    """The file that an edited text was made from. Both have the same lines."""

    source: "SourceFile"
    pieces: list[tuple[int, Span]]  # where each piece of the edited text starts, and what it was copied from

    def offset_of(self, edited: int) -> int:
        """New text maps to the start of what it replaced."""
        start, copied = self.pieces[bisect_right(self.pieces, edited, key=lambda piece: piece[0]) - 1]
        return min(copied.start + edited - start, copied.end)


class SourceFile:
    def __init__(
        self, path: str, data: bytes, was_transcoded: bool = False, origin: Origin | None = None
    ) -> None:
        self.path = path  # as diagnostics show it
        self.was_transcoded = was_transcoded
        self.origin = origin
        self.data = data
        self.text = data.decode("latin-1")

    @classmethod
    def read(cls, path: str) -> "SourceFile":
        try:
            status = os.stat(path)
            if not stat.S_ISREG(status.st_mode):
                raise InputError(path, "not a regular file")
            if status.st_size > MAX_FILE_BYTES:
                raise InputError(path, f"larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
            with open(path, "rb", buffering=0) as stream:
                data = stream.read()
        except OSError as error:
            raise InputError(path, f"cannot read: {error.strerror}") from None
        if is_utf16 := data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            # Visual Studio saves these, and no target's compiler reads them.
            data = data.decode("utf-16", "replace").encode()
        if b"\0" in data:
            raise InputError(path, "a binary file, or UTF-16 with no byte order mark: it holds NUL bytes")
        if ends_lines_with_cr := b"\r" in data and b"\n" not in data:
            data = data.replace(b"\r", b"\n")
        return cls(path, data, was_transcoded=is_utf16 or ends_lines_with_cr)

    def as_written(self, offset: int) -> tuple["SourceFile", int]:
        """The same place in the author's own text."""
        return self.origin.source.as_written(self.origin.offset_of(offset)) if self.origin else (self, offset)

    @cached_property
    def real_path(self) -> str:
        """The file's identity, however an include spells it."""
        return os.path.realpath(self.path)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *map(re.Match.end, re.finditer("\n", self.text))]

    def line_of(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the byte column, both counted from 1."""
        line = self.line_of(offset)
        return line, offset - self._line_starts[line - 1] + 1

    def line_span(self, line: int) -> Span:
        """A line without its line end."""
        start = self._line_starts[line - 1]
        end = self._line_starts[line] - 1 if line < len(self._line_starts) else len(self.text)
        return Span(start, end - (end > start and self.text[end - 1] == "\r"))


def extension_of(path: str) -> str:
    return os.path.splitext(path)[1].lower()


def as_source_text(text: str) -> str:
    """Real text, such as a path, in the one-character-per-byte form of `SourceFile.text`."""
    return os.fsencode(text).decode("latin-1")


def as_display_text(source_text: str) -> str:
    """A piece of `SourceFile.text` as a person should see it."""
    return source_text.encode("latin-1").decode("utf-8", "replace")


def c_string(text: str) -> str:
    """A C string literal, all ASCII, that holds exactly `text`."""
    escaped = re.sub(r'[^ -~]|["\\]|\?(?=\?)', _escape_byte, as_source_text(text))
    return f'"{escaped}"'


def _escape_byte(match: re.Match[str]) -> str:
    return "\\" + match[0] if match[0] in '"\\' else f"\\{ord(match[0]):03o}"
