"""The author's comments and paragraphs inside a function, which the IR does not carry."""

import re

from decuda.ir.nodes import Position

_WHOLE_LINE_COMMENT = re.compile(r"\s*(?://+(.*)|/\*+((?:(?!\*/).)*?)\*+/\s*)")


class Remarks:
    """Reads down one function's source as its statements are printed, so that nothing is said twice."""

    def __init__(self, function: Position) -> None:
        self._source, self._line = function.source, function.line

    def above(self, statement: Position) -> tuple[bool, list[str]]:
        """Whether the statement starts a paragraph, and the comment lines just above it, without markers."""
        source, line = statement.source, statement.line
        if source is not self._source or line <= self._line:
            return False, []
        previous, self._line = self._line, line
        comments: list[str] = []
        for above in range(line - 1, previous, -1):
            text = source.line_span(above).of(source.text)
            if not (found := _WHOLE_LINE_COMMENT.fullmatch(text)):
                return not text.strip(), comments
            comments.insert(0, (found[1] or found[2] or "").removeprefix(" "))
        return False, comments
