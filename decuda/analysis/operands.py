"""The pointers that a launch must check, since the analysis has taken them to lead to different arrays."""

from decuda.analysis.conflicts import Conflicts
from decuda.analysis.roots import Root, may_alias
from decuda.ir import nodes as ir


def operands_of(kernel: ir.Function, conflicts: Conflicts, written: set[Root]) -> tuple[ir.Operand, ...]:
    numbers: dict[object, int] = {parameter: number for number, parameter in enumerate(kernel.parameters)}
    roots = {root for pair in conflicts.taken_as_apart for root in pair if root.is_argument}
    groups: list[list[Root]] = []
    operands = []
    for root in sorted(roots, key=lambda root: (numbers[root.owner], root.steps)):
        fitting = (each for each in groups if all(conflicts.allows_equal(root, other) for other in each))
        if (group := next(fitting, None)) is None:
            groups.append(group := [])
        group.append(root)
        is_written = may_alias([root], written)
        operands.append(ir.Operand(numbers[root.owner], root.steps[0] or 0, is_written, groups.index(group)))
    return tuple(operands)
