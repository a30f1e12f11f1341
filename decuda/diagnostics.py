"""Diagnostics: stable ids, severities, and the way compilers print them.

Every id has a page in `explanations/`, which `decuda explain` prints.
"""

import re
from enum import StrEnum
from typing import NamedTuple

from decuda.source import InputError, SourceFile, as_display_text

_EXCERPT_REACH = 160
_CONTROL_CHARACTERS = re.compile("[\x00-\x08\x0a-\x1f\x7f-\x9f\ufeff]")
_COLOURS = {"error": "1;31", "warning": "1;35", "note": "1;36"}


class Severity(StrEnum):
    ERROR = "error"  # the output is not a faithful program
    WARNING = "warning"  # translated, but a person should look
    NOTE = "note"


class Diagnostic(NamedTuple):
    severity: Severity
    id: str
    message: str
    path: str
    line: int = 0  # 0 when it is about the whole file
    column: int = 0
    offset: int = 0  # in the text that was translated, where that is not the author's own
    before: str = ""  # the source line, cut at the caret
    after: str = ""

    @classmethod
    def at(cls, source: SourceFile, offset: int, severity: Severity, id: str, message: str) -> "Diagnostic":
        written, caret = source.as_written(offset)
        line, column = written.position(caret)
        start, end = written.line_span(line)
        before = as_display_text(written.text[max(start, caret - _EXCERPT_REACH) : caret])
        after = as_display_text(written.text[caret : min(end, caret + _EXCERPT_REACH)])
        return cls(severity, id, message, source.path, line, column, offset, before, after)

    @classmethod
    def unusable_input(cls, error: InputError) -> "Diagnostic":
        return cls(Severity.ERROR, "decuda-input", error.cause, error.path, error.line, min(error.line, 1))

    @classmethod
    def unwritable_output(cls, path: str, cause: str) -> "Diagnostic":
        return cls(Severity.ERROR, "decuda-output", cause, path)

    @classmethod
    def internal(cls, path: str, fault: Exception) -> "Diagnostic":
        """Names the place in decuda too, which is all that a traceback would add to a bug report."""
        frames = fault.__traceback__
        while frames and frames.tb_next:
            frames = frames.tb_next
        place = f" in {frames.tb_frame.f_globals.get('__name__')}:{frames.tb_lineno}" if frames else ""
        message = f"decuda failed, through no fault of the source: {type(fault).__name__}{place}: {fault}"
        return cls(Severity.ERROR, "decuda-internal", message, path)

    def heading(self, colour: bool = False) -> str:
        place = f"{self.path}:{self.line}:{self.column}" if self.line else self.path
        label = f"\x1b[{_COLOURS[self.severity]}m{self.severity}:\x1b[0m" if colour else f"{self.severity}:"
        return f"{printable(place)}: {label} {printable(self.message)} [{self.id}]"

    def render(self, colour: bool = False) -> str:
        """The heading, the source line and a caret."""
        if not (self.before + self.after).strip():
            return self.heading(colour)
        indent = re.sub(r"[^\t]", " ", printable(self.before))
        return f"{self.heading(colour)}\n{printable(self.before + self.after)}\n{indent}^"


class Log:
    """Collects diagnostics, so that one run reports every problem."""

    def __init__(self) -> None:
        self.entries: list[Diagnostic] = []

    def error(self, source: SourceFile, offset: int, id: str, message: str) -> None:
        self.entries.append(Diagnostic.at(source, offset, Severity.ERROR, id, message))

    def warning(self, source: SourceFile, offset: int, id: str, message: str) -> None:
        self.entries.append(Diagnostic.at(source, offset, Severity.WARNING, id, message))

    def note(self, source: SourceFile, offset: int, id: str, message: str) -> None:
        self.entries.append(Diagnostic.at(source, offset, Severity.NOTE, id, message))


def printable(text: str) -> str:
    """Users' text without the characters that a terminal would obey."""
    return _CONTROL_CHARACTERS.sub("", text)
