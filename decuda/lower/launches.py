"""Notes on each kernel what its launches show: the block's axes, and parameters that lead to one array."""

from collections.abc import Iterator
from itertools import combinations

from decuda.ir import nodes as ir
from decuda.ir.types import Pointer, size_of
from decuda.scan.launches import bare_name, kernel_name
from decuda.scan.operands import Operands, Place
from decuda.scan.unit import Unit


def note_launches(unit: Unit, kernels: list[ir.Function]) -> None:
    by_name: dict[str, list[ir.Function]] = {}
    for kernel in kernels:
        by_name.setdefault(bare_name(kernel.display_name), []).append(kernel)
    operands = Operands(unit)
    for file, launch in ((home, each) for home in unit.files for each in unit.launches(home)):
        launched = by_name.get(kernel_name(file, launch), [])
        blocks = file.split(launch.configuration)[1:2] if launched and launch.has_chevrons else []
        axes = {axis for block in blocks for axis in operands.axes(file, block)}
        ways = list(operands.places(file, launch.arguments)) if launched and launch.arguments else []
        for kernel in launched:
            found = (overlap for places in ways for overlap in _overlaps(kernel, places))
            kernel.overlaps = tuple(dict.fromkeys((*kernel.overlaps, *found)))
            kernel.block_axes |= axes


def _overlaps(kernel: ir.Function, places: list[Place]) -> Iterator[ir.Overlap]:
    pointers = (
        (parameter, array, None if offset is None else offset * size_of(parameter.type.to))
        for parameter, (array, offset) in zip(kernel.parameters, places, strict=False)
        if isinstance(parameter.type, Pointer) and array
    )
    for (one, array, start), (other, same, end) in combinations(pointers, 2):
        if array == same:
            yield ir.Overlap(one, other, None if start is None or end is None else end - start)
