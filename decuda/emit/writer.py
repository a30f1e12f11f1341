"""Indented text, built line by line."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from decuda.source import c_string

INDENT = "    "
LINE_WIDTH = 110


class Writer:
    def __init__(self, line_directives: bool = False) -> None:
        self._lines: list[str] = []
        self._depth = 0
        self._line_directives = line_directives
        self._place = ("", 0)  # where a compiler believes the next line to be

    @property
    def margin(self) -> str:
        return INDENT * self._depth

    def line(self, text: str) -> None:
        """Writes `text` at the current indentation; it may hold several lines."""
        for part in text.split("\n"):
            self._lines.append(self.margin + part if part else "")
            self._place = (self._place[0], self._place[1] + 1)

    def blank(self) -> None:
        """An empty line, except after another, after an opening brace or at the top."""
        if self._lines and self._lines[-1] and not self._lines[-1].endswith("{"):
            self.line("")

    def comment(self, text: str, marker: str = "//") -> None:
        """Users' text as line comments that can neither end early nor swallow the next line."""
        for part in re.split(r"\r\n?|\n", text.rstrip("\r\n")) if text else ():
            line = f"{marker} {part}".rstrip(" \t\f\v")
            self.line(f"{line} ." if line.endswith(("\\", "??/")) else line)

    def listed(self, opening: str, items: Sequence[str], closing: str) -> None:
        """A comma-separated list, on one line if it fits and otherwise with an item a line."""
        joined = f"{opening}{', '.join(items)}{closing}"
        if not items or len(self.margin + joined) <= LINE_WIDTH:
            self.line(joined)
        else:
            self.line(opening + ",".join(f"\n{INDENT}{item}" for item in items) + closing)

    def locate(self, path: str, line: int) -> None:
        """Attributes the next line to a source line, if this writer emits `#line`."""
        if self._line_directives and self._place != (path, line):
            same_file = path == self._place[0]
            self._lines.append(f"#line {line}" if same_file else f"#line {line} {c_string(path)}")
            self._place = (path, line)

    @contextmanager
    def indented(self) -> Iterator[None]:
        self._depth += 1
        try:
            yield
        finally:
            self._depth -= 1

    @contextmanager
    def block(self, head: str = "", closing: str = "}") -> Iterator[None]:
        self.line(f"{head} {{" if head else "{")
        with self.indented():
            yield
        self.line(closing)

    def text(self) -> str:
        return "\n".join(self._lines).rstrip("\n") + "\n"
