"""Hide CUDA's syntax from a C++ parser, keeping every offset and line."""

import re
from collections.abc import Iterable

from decuda.scan.declarations import ATTRIBUTES
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span

_NOT_LINE_END = re.compile(r"\\\r?\n|[^\r\n]")
_SPECIFIERS = frozenset(
    {"__forceinline__", "__noinline__", "__inline__", "__restrict__", "__grid_constant__"}
)


def blank_spans(file: LexedFile, spans: Iterable[Span]) -> bytes:
    """The file's bytes with spaces in these spans."""
    data = bytearray(file.source.data)
    for span in spans:
        # In a directive, a line end that a comment hid would now end it.
        keeps_lines = file.directive_at(span.start) is None
        text = span.of(file.source.text)
        if not keeps_lines:
            text = re.sub(r"[^\\\r\n](?=\r?\n)", r"\\", text)
        blanked = _NOT_LINE_END.sub(lambda match: match[0] if len(match[0]) > 1 else " ", text)
        data[span.start : span.end] = blanked.encode("latin-1")
    return bytes(data)


def launch_configurations(unit: Unit, file: LexedFile) -> list[Span]:
    """Every `<<<...>>>`. Without them, a launch is a plain call."""
    return [
        Span(launch.opening.start, launch.closing.end)
        for launch in unit.launches(file)
        if launch.has_chevrons
    ]


def mask_for_grammar(unit: Unit, file: LexedFile) -> bytes:
    """Plain C++ for a parser that knows no macros: no comment, directive, qualifier or launch is left."""
    data = bytearray(file.plain_code.encode("latin-1"))
    spans = [Span(launch.opening.start, launch.closing.end) for launch in unit.launches(file)]
    for token in file.find({*unit.qualifiers, *_SPECIFIERS, *ATTRIBUTES}):
        following = file.token_after(token.end)
        arguments = file.group(following) if token.text in ATTRIBUTES and following.text == "(" else None
        spans.append(Span(token.start, (arguments or token).end))
    for start, end in spans:
        data[start:end] = b" " * (end - start)
    return re.sub(rb"' +'", lambda match: b"'c'".ljust(len(match[0])), data)
