"""Breaking long lines of C or Rust."""

import re

from decuda.emit.writer import INDENT, LINE_WIDTH

_BRACKET_OR_BREAK = re.compile(
    r'"(?:\\.|[^"\\])*"|[(\[{]|[)\]}]|[,;] | (?:\|\||&&|[-+*/|^&?:]|else) |\.(?=wrapping_)'
)
# Where a long line may break, best first.
_BREAKS = (
    "; ",
    ", ",
    " else ",
    " : ",
    " ? ",
    " || ",
    " && ",
    " | ",
    " ^ ",
    " & ",
    " + ",
    " - ",
    " * ",
    " / ",
    ".",
)


def folded(line: str) -> list[str]:
    """The line, broken at its outermost operators or commas if it is too long."""
    margin = line[: len(line) - len(line.lstrip())] + INDENT
    lines: list[str] = []
    while len(line) > LINE_WIDTH > 2 * len(margin) and not line.lstrip().startswith("//"):
        if not (position := _best_break(line, earliest=len(margin) + 24)):
            break
        lines.append(line[:position].rstrip())
        line = margin + line[position:].lstrip()
    return [*lines, line]


def _best_break(line: str, earliest: int) -> int:
    depth = 0
    candidates: list[tuple[int, int, int]] = []
    for token in _BRACKET_OR_BREAK.finditer(line):
        if token.start() >= LINE_WIDTH and candidates:
            break
        depth += (token[0] in "([{") - (token[0] in ")]}")
        if token[0] in _BREAKS and token.start() >= earliest:
            rank = _BREAKS.index(token[0].replace(" - ", " + "))
            candidates.append((-depth, -rank, token.start() + (token[0] in (", ", "; "))))
    return max(candidates)[2] if candidates else 0
