"""The public view of a source: the eight kinds of node that `inspect` prints."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from decuda.api.table import ApiTable, Kind
from decuda.scan.api_names import ApiNames
from decuda.scan.hazards import find_hazards
from decuda.scan.lexer import LexedFile
from decuda.scan.syntax import syntax_errors
from decuda.scan.unit import Unit
from decuda.source import Span, as_display_text

_LAUNCH_PARTS = ("grid", "block", "shared_bytes", "stream")

Details = dict[str, str | list[str]]


class NodeKind(StrEnum):
    QUALIFIER_DECL = "QualifierDecl"
    KERNEL_DEF = "KernelDef"
    KERNEL_LAUNCH = "KernelLaunch"
    RUNTIME_CALL = "RuntimeCall"
    BUILTIN_REF = "BuiltinRef"
    HEADER_INCLUDE = "HeaderInclude"
    ATOMIC_INTRINSIC = "AtomicIntrinsic"
    WARNING = "Warning"


_NODE_OF = {
    Kind.QUALIFIER: NodeKind.QUALIFIER_DECL,
    Kind.BUILTIN: NodeKind.BUILTIN_REF,
    Kind.INTRINSIC: NodeKind.BUILTIN_REF,
    Kind.MACRO: NodeKind.BUILTIN_REF,
    Kind.ATOMIC: NodeKind.ATOMIC_INTRINSIC,
}


class Node(NamedTuple):
    kind: NodeKind
    name: str
    line: int
    column: int
    start: int  # byte offsets
    end: int
    details: Details


def harvest(unit: Unit, table: ApiTable) -> list[Node]:
    """The nodes of the unit's main file, in source order."""
    source = unit.main.source
    nodes = [
        Node(kind, name, *source.position(span.start), *span, details)
        for kind, name, span, details in _findings(unit, unit.main, table)
    ]
    return sorted(nodes, key=lambda node: (node.start, -node.end))


def _findings(unit: Unit, file: LexedFile, table: ApiTable) -> Iterator[tuple[NodeKind, str, Span, Details]]:
    def text(span: Span | None) -> str:
        return as_display_text(file.text_on_one_line(span)) if span else ""

    def items(parentheses: Span | None) -> list[str]:
        inside = file.split(Span(parentheses.start + 1, parentheses.end - 1)) if parentheses else []
        return [text(piece) for piece in inside]

    for token, row, _ in ApiNames(unit, table).uses(file):
        yield _NODE_OF.get(row.kind, NodeKind.RUNTIME_CALL), token.text, token.span, {"role": row.kind}
    for kernel in unit.declarations(file):
        if kernel.is_kernel and kernel.body:
            details: Details = {"parameters": items(kernel.parameters)}
            yield NodeKind.KERNEL_DEF, text(kernel.name), kernel.span, details
    for launch in unit.launches(file):
        details = dict(zip(_LAUNCH_PARTS, map(text, file.split(launch.configuration)), strict=False))
        details["arguments"] = items(launch.arguments)
        yield NodeKind.KERNEL_LAUNCH, text(launch.callee), launch.span, details
    for span, header, own_file, _ in unit.includes(file):
        directive = file.directive_at(span.start)
        if header and directive and own_file is None and table.header(header.name):
            yield NodeKind.HEADER_INCLUDE, header.name, Span(directive.span.start, span.end), {}
    for kind, span in find_hazards(unit, file):
        yield NodeKind.WARNING, kind.value, span, {}
    for offset, message in syntax_errors(unit, file):
        yield NodeKind.WARNING, message, Span(offset, offset + 1), {}
