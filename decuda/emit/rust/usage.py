"""How variables are used, which decides `mut`, alignment and the shape of loops."""

from collections import Counter
from collections.abc import Iterator

from decuda.emit.rust.names import is_const_pointer
from decuda.ir import nodes as ir
from decuda.ir import types, visit
from decuda.ir.intrinsics import INDICES

_SHARED_ALIGNMENT = 16  # what the runtime gives every shared variable


class Usage:
    """Of the variables in one function."""

    def __init__(self, function: ir.Function) -> None:
        self._assignments = Counter(_assigned(function.body))
        self.borrowed: set[ir.Variable] = set()
        self._borrowed_mutably: set[ir.Variable] = set()
        self.shared: dict[ir.Variable, None] = {}  # in order of first use
        for node in visit.expressions(function.body):
            if isinstance(node, ir.Var) and node.variable.storage in ir.SHARED:
                self.shared[node.variable] = None
            elif isinstance(node, ir.AddressOf) and (variable := visit.root_variable(node.place)):
                self.borrowed.add(variable)
                if not is_const_pointer(node.type):
                    self._borrowed_mutably.add(variable)

    def note_assignment(self, variable: ir.Variable) -> None:
        self._assignments[variable] += 1

    def is_mutable(self, variable: ir.Variable) -> bool:
        return variable in self._assignments or variable in self._borrowed_mutably

    def is_fixed(self, variable: ir.Variable) -> bool:
        return variable not in self._assignments and variable not in self.borrowed

    def counted_range(self, loop: ir.Loop) -> tuple[ir.Variable, ir.Expression, ir.Expression] | None:
        """The counter, start and end of a loop that Rust's `for` runs the same way."""
        match loop.start, loop.condition, loop.step:
            case (
                [ir.Declare(ir.Variable(type=types.Int()) as counter, start)],
                ir.Binary(_, "<", ir.Var(tested), end),
                [ir.Assign(ir.Var(stepped), ir.Constant(_, 1), "+")],
            ) if start is not None and counter is tested is stepped:
                counts = self._assignments[counter] == 1 and counter not in self.borrowed
                if counts and self._is_invariant(end, {counter, *_assigned(loop.body)}):
                    return counter, start, end
        return None

    def _is_invariant(self, expression: ir.Expression, changed: set[ir.Variable]) -> bool:
        for node in visit.subexpressions(expression):
            match node:
                case ir.Var(variable) if variable.storage is ir.Storage.LOCAL:
                    if variable in changed or variable in self.borrowed:
                        return False
                case ir.Intrinsic(_, primitive) if primitive not in INDICES:
                    return False
                case ir.Var() | ir.Deref() | ir.Index() | ir.Call():
                    return False
        return True


def _assigned(body: list[ir.Statement]) -> Iterator[ir.Variable]:
    for statement in visit.statements(body):
        if isinstance(statement, ir.Assign) and (variable := visit.root_variable(statement.target)):
            yield variable


def raised_alignments(module: ir.Module, usages: dict[ir.Function, Usage]) -> dict[ir.Variable, int]:
    """The variables that need more alignment than their type has.

    Kernels read a `float[4]` through a `float4*`, and C compilers happen to align it for that.
    """
    cast_to = max((_alignment_assumed(node) for f in usages for node in visit.expressions(f.body)), default=0)
    borrowed = set[ir.Variable]().union(*(usage.borrowed for usage in usages.values()))
    statements = (statement for function in usages for statement in visit.statements(function.body))
    variables = [statement.variable for statement in statements if isinstance(statement, ir.Declare)]
    variables += (variable for variable in module.variables if variable.storage not in ir.SHARED)
    variables += (
        variable
        for variable in module.variables
        if variable.storage is ir.Storage.SHARED and variable.alignment > _SHARED_ALIGNMENT
    )
    alignments = {}
    for variable in variables:
        may_be_cast = variable in borrowed and types.size_of(variable.type) >= cast_to
        alignment = max(variable.alignment, cast_to if may_be_cast else 0)
        if alignment > types.alignment_of(variable.type):
            alignments[variable] = alignment
    return alignments


def _alignment_assumed(node: ir.Expression) -> int:
    match node:
        case ir.Convert(types.Pointer(to), operand) if isinstance(operand.type, types.Pointer):
            # A `void*` is mostly cast back to what it was, and only vector loads would fault otherwise.
            known = 8 if operand.type.to == types.VOID else types.alignment_of(operand.type.to)
            return alignment if (alignment := types.alignment_of(to)) > known else 0
    return 0
