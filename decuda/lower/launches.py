"""Notes on each kernel what the launches in its source show."""

from collections import Counter, defaultdict

from decuda.ir import nodes as ir
from decuda.scan.launches import bare_name, kernel_name
from decuda.scan.operands import Operands
from decuda.scan.unit import Unit


def note_launches(unit: Unit, kernels: list[ir.Function]) -> None:
    names = {bare_name(kernel.display_name) for kernel in kernels}
    operands, seen = Operands(unit), defaultdict(list)
    for file, launch in ((home, each) for home in unit.files for each in unit.launches(home)):
        if (name := kernel_name(file, launch)) in names and launch.has_chevrons and launch.arguments:
            for block in file.split(launch.configuration)[1:2]:
                axes, are_all = operands.axes(file, block)
                seen[name].append(ir.Launches(axes, are_all, operands.separate(file, launch.arguments)))
    mentions = Counter(token.text for file in unit.files for token in file.find(names))
    mentions.subtract(
        each.name.of(file.code) for file in unit.files for each in unit.declarations(file) if each.is_kernel
    )
    for kernel in kernels:
        launches = seen[name := bare_name(kernel.display_name)]
        kernel.launches = ir.Launches(frozenset[int]().union(*(each.axes for each in launches)))
        # Other sources launch a header's kernels too, and the linker keeps one of their stubs.
        is_own = kernel.position.source.real_path == unit.main.source.real_path
        if launches and is_own and mentions[name] == len(launches):
            kernel.launches = kernel.launches._replace(
                are_all_axes=all(each.are_all_axes for each in launches),
                separate=frozenset.intersection(*(each.separate for each in launches)),
            )
