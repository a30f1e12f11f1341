"""Edits to one file, by byte span. They never change its number of lines."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from operator import attrgetter
from typing import NamedTuple

from decuda.scan.lexer import LexedFile
from decuda.source import Origin, SourceFile, Span

_LINE_END = re.compile(r"\r?\n")
# The order of edits at one offset.
_CLOSE, _INSERT, _OPEN, _REPLACE = range(4)
_START, _ORDER = attrgetter("start"), attrgetter("start", "rank", "tie")


class OverlapError(Exception):
    """Two steps edited the same text: a fault of decuda's, never of the source."""


class _Edit(NamedTuple):
    start: int
    rank: int
    tie: int
    end: int
    text: str | Span  # a span stands for that text, moved here with its own edits
    is_optional: bool = False


class Edits:
    def __init__(self, file: LexedFile) -> None:
        self._file = file
        self._edits: list[_Edit] = []
        self._erased: list[_Edit] = []
        self._moved: list[Span] = []

    def __bool__(self) -> bool:
        return bool(self._edits or self._erased)

    def replace(self, span: Span, text: str) -> None:
        """Replaces a token or a few. Line ends in the span are kept, after the new text."""
        self._edits.append(_Edit(span.start, _REPLACE, 0, span.end, text + self._line_ends_in(span)))

    def insert(self, offset: int, text: str) -> None:
        """Insertions at one offset keep the order of the calls."""
        self._edits.append(_Edit(offset, _INSERT, len(self._edits), offset, text))

    def annotate(self, offset: int, text: str) -> None:
        """Inserts text, unless that place has been replaced."""
        self._edits.append(_Edit(offset, _INSERT, len(self._edits), offset, text, is_optional=True))

    def wrap(self, span: Span, before: str, after: str) -> None:
        """Surrounds a span. Wraps nest by their length; of two equal ones, the earlier is outside."""
        nesting = ((span.start - span.end) << 32) + len(self._edits)
        self._edits.append(_Edit(span.start, _OPEN, nesting, span.start, before))
        self._edits.append(_Edit(span.end, _CLOSE, -nesting, span.end, after))

    def erase(self, span: Span, text: str = "") -> None:
        """Replaces a whole construct, such as a function's body, and with it any edit inside."""
        self._erased.append(_Edit(span.start, _REPLACE, 0, span.end, text + self._line_ends_in(span)))

    def move(self, span: Span, offset: int) -> None:
        """Moves text, with the replacements in it, to another place on the same logical line or statement."""
        self._moved.append(span)
        self._edits.append(_Edit(offset, _INSERT, len(self._edits), offset, span))

    def apply(self, within: Span | None = None) -> str:
        """The edited text of the file, or of a part of it."""
        text = self._file.source.text
        pieces = self._pieces(within or Span(0, len(text)))
        return "".join(piece if isinstance(piece, str) else piece.of(text) for piece in pieces)

    def as_source(self) -> SourceFile:
        """The edited file, which remembers where its text came from."""
        source = self._file.source
        texts, copies, length = [], [], 0
        for piece in self._pieces(Span(0, len(source.text))):
            if isinstance(piece, Span):
                copies.append((length, piece))
            texts.append(piece if isinstance(piece, str) else piece.of(source.text))
            length += len(texts[-1])
        data = "".join(texts).encode("latin-1")
        return SourceFile(source.path, data, source.was_transcoded, Origin(source, copies))

    def _pieces(self, within: Span) -> Iterator[str | Span]:
        erased = _outermost(self._erased)
        kept = [edit for edit in self._edits if not _container_of(edit, erased)] + erased
        holes = [_Edit(span.start, _REPLACE, 0, span.end, "") for span in sorted(self._moved)]
        holes = [hole for hole in holes if not _container_of(hole, erased)]
        carried: dict[Span, list[_Edit]] = {span: [] for span in self._moved}
        staying = list(holes)
        for edit in kept:
            hole = _container_of(edit, holes)
            (carried[Span(hole.start, hole.end)] if hole else staying).append(edit)
        inside = [edit for edit in staying if within.start <= edit.start and edit.end <= within.end]
        return self._render(within, inside, carried)

    def _render(
        self, span: Span, edits: list[_Edit], carried: dict[Span, list[_Edit]]
    ) -> Iterator[str | Span]:
        source = self._file.source
        position = span.start
        for edit in sorted(edits, key=_ORDER):
            if edit.start < position:
                if edit.is_optional:
                    continue
                raise OverlapError(f"edits overlap on line {source.line_of(edit.start)} of {source.path}")
            yield Span(position, edit.start)
            if isinstance(edit.text, str):
                yield edit.text
            else:
                yield from self._render(edit.text, carried[edit.text], carried)
            position = edit.end
        yield Span(position, span.end)

    def _line_ends_in(self, span: Span) -> str:
        line_ends = _LINE_END.findall(self._file.source.text, *span)
        if not line_ends:
            return ""
        joint = " \\" if self._file.directive_at(span.start) else ""
        return "".join(joint + line_end for line_end in line_ends)


def _outermost(edits: list[_Edit]) -> list[_Edit]:
    outermost: list[_Edit] = []
    for edit in sorted(edits, key=lambda edit: (edit.start, -edit.end)):
        if not outermost or edit.end > outermost[-1].end:
            outermost.append(edit)
    return outermost


def _container_of(edit: _Edit, containers: list[_Edit]) -> _Edit | None:
    """An insertion at a container's very edge is outside it."""
    index = bisect_right(containers, edit.start, key=_START) - 1
    if index < 0:
        return None
    container = containers[index]
    is_inside = edit.end <= container.end and container.start < edit.end and edit.start < container.end
    return container if is_inside else None
