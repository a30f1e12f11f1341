"""Unsigned indices that stand for negative ones.

A GPU's addresses in shared memory have 32 bits. So `halo[threadIdx.x - 1]` is `halo[-1]` in thread 0,
where 64-bit arithmetic would land gigabytes away.
"""

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, U32, Int, Pointer


def make_wrapping_indices_signed(body: list[Statement]) -> None:
    into_shared = _pointers_into_shared_memory(body)

    def signed(pointer: Expression, index: Expression) -> Expression:
        # Wherever it points, nobody writes `p[~i]` or `p[-i]` to mean the four billionth element.
        is_meant = isinstance(index, ir.Unary) or _is_shared(pointer, into_shared)
        return ir.Convert(I32, index) if index.type == U32 and is_meant and _may_wrap(index) else index

    def change(node: Expression) -> Expression:
        match node:
            case ir.Index(type, base, index) if isinstance(base.type, Pointer):
                return ir.Index(type, base, signed(base, index))
            case ir.Binary(Pointer() as type, operator, pointer, index):
                return ir.Binary(type, operator, pointer, signed(pointer, index))
        return node

    visit.rewrite_body(body, change)


def _pointers_into_shared_memory(body: list[Statement]) -> set[ir.Variable]:
    """The local pointers that are never given anything else."""
    values: dict[ir.Variable, list[Expression]] = {}
    for statement in visit.statements(body):
        match statement:
            case ir.Declare(variable, value) if isinstance(variable.type, Pointer):
                values[variable] = [value] if value else []
            case ir.Assign(ir.Var(variable), value, "") if variable in values:
                values[variable].append(value)
    found = values.keys() - visit.addressed_variables(visit.expressions(body)) if values else set()
    while others := {it for it in found if not all(_is_shared(value, found) for value in values[it])}:
        found -= others
    return found


def _is_shared(pointer: Expression, into_shared: set[ir.Variable]) -> bool:
    match pointer:
        case ir.Var(variable):
            return variable in into_shared
        case ir.Convert(_, inner) | ir.Binary(_, _, inner):
            return _is_shared(inner, into_shared)
        case ir.AddressOf(_, place):
            if root := visit.root_variable(place):
                return root.storage in ir.SHARED
            base = visit.root_pointer(place)
            return base is not None and _is_shared(base, into_shared)
    return False


def _may_wrap(index: Expression) -> bool:
    match index:
        case ir.Unary() | ir.Binary(_, "-"):
            return True
        case ir.Binary(_, "+" | "*", left, right):
            return _may_wrap(left) or _may_wrap(right)
        case ir.Convert(_, operand):
            return isinstance(operand.type, Int) and operand.type.signed
    return isinstance(index, ir.Constant) and index.value > I32.maximum
