"""Finds the parameters for which a launch gives one array, as `shift<<<1, 32>>>(v, v + 1)` does."""

import re
from itertools import combinations

from decuda.ir import nodes as ir
from decuda.ir.types import Pointer, size_of
from decuda.scan.unit import Unit
from decuda.source import Span

_POINTER = re.compile(r"(.*?)(?:([+-]\d{1,9})[uUlL]*)?")


def note_overlaps(unit: Unit, kernels: list[ir.Function]) -> None:
    by_name: dict[str, list[ir.Function]] = {}
    for kernel in kernels:
        by_name.setdefault(_bare(kernel.display_name), []).append(kernel)
    for file in unit.files:
        for callee, _, _, arguments in unit.launches(file):
            if callee and arguments:
                spans = file.split(Span(arguments.start + 1, arguments.end - 1))
                texts = ["".join(file.code[each.start : each.end].split()) for each in spans]
                for kernel in by_name.get(_bare(file.code[callee.start : callee.end]), ()):
                    kernel.overlaps = tuple(dict.fromkeys((*kernel.overlaps, *_overlaps(kernel, texts))))


def _bare(name: str) -> str:
    return name.partition("<")[0].rpartition("::")[2].strip("() \t\r\n")


def _overlaps(kernel: ir.Function, arguments: list[str]) -> list[ir.Overlap]:
    pointers = []
    for parameter, text in zip(kernel.parameters, arguments, strict=False):
        if isinstance(parameter.type, Pointer) and (match := _POINTER.fullmatch(text)):
            pointers.append((parameter, match[1], int(match[2] or 0) * size_of(parameter.type.to)))
    return [
        ir.Overlap(one, other, end - start)
        for (one, array, start), (other, same, end) in combinations(pointers, 2)
        if array == same
    ]
