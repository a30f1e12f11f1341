"""Intel's CPU runtime turns the first branch of a barrier-free kernel into bounds of its loop over threads.

It inverts some and crashes on others, and one such kernel can spoil its neighbours. So a branch that is never
taken comes first. That costs masked stores, so the plainest guards, which it gets right, go without:

    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i < n) out[i] = ...;
"""

from decuda.analysis.collectives import Reach
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, U32, VOID, Int
from decuda.passes.building import performed

_COMMENT = "Keeps Intel's CPU runtime from making loop bounds of a kernel's first branch. It inverts some."
_ORDERINGS = ("<", "<=", ">", ">=")
_SAME_IN_BLOCK = (Primitive.BLOCK_IDX, Primitive.BLOCK_DIM, Primitive.GRID_DIM)


def needs_shield(kernel: ir.Function) -> bool:
    statements = (each for function in visit.reachable([kernel]) for each in visit.statements(function.body))
    has_branch = any(visit.bodies(each) for each in statements)
    return has_branch and kernel not in Reach(BARRIERS) and not _Guards(kernel).are_plain(kernel.body)


def shield_first_branches(kernels: list[ir.Function]) -> None:
    shield = None
    for kernel in kernels:
        if needs_shield(kernel):
            shield = shield or _shield(kernel.position)
            kernel.body.insert(0, ir.Evaluate(ir.Call(shield, ()), position=kernel.position))


def _shield(position: ir.Position) -> ir.Function:
    blocks = ir.Intrinsic(U32, Primitive.GRID_DIM, (build.constant(I32, 2),))
    fence = performed(Primitive.FENCE_BLOCK, position)
    branch = ir.If(build.binary("==", blocks, build.zero(U32)), [fence], position=position)
    return ir.Function("shield_first_branch", VOID, [], position, [branch], comment=_COMMENT)


class _Guards:
    """Follows a kernel up to a store that all remaining threads make. No later branch can become a bound."""

    def __init__(self, kernel: ir.Function) -> None:
        self._uniform, self._indices = set(kernel.parameters), set[ir.Variable]()
        self._pointers = list(map(ir.Var, kernel.parameters))
        self._addressed = visit.addressed_variables(visit.expressions(kernel.body))

    def are_plain(self, body: list[Statement]) -> bool:
        for statement in body:
            match statement:
                case ir.Assign(target) if visit.root_pointer(target) in self._pointers:
                    return True
                case ir.If(condition, [ir.Return()], []):
                    if not self._is_plain(condition, "||"):
                        return False
                case ir.If(condition, then, []) if statement is body[-1]:
                    return self._is_plain(condition, "&&") and self.are_plain(then)
                case ir.Declare(variable, value) if value and variable not in self._addressed:
                    if self._is_uniform(value):
                        self._uniform.add(variable)
                    elif self._is_index(value):
                        self._indices.add(variable)
                case _:
                    inner = list(visit.statements([statement]))
                    if any(isinstance(each, ir.Return) for each in inner):
                        return False
                    changed = {
                        visit.root_variable(each.target) for each in inner if isinstance(each, ir.Assign)
                    }
                    self._uniform -= changed
                    self._indices -= changed
        return False

    def _is_plain(self, condition: Expression, joiner: str) -> bool:
        match condition:
            case ir.Binary(_, operator, left, right) if operator == joiner:
                return self._is_plain(left, joiner) and self._is_plain(right, joiner)
            case ir.Binary(_, operator, left, right) if operator in _ORDERINGS:
                return self._is_index(left) and self._is_uniform(right)
        return False

    def _is_index(self, value: Expression) -> bool:
        """A thread's index, plus the start of its block."""
        match value:
            case ir.Var(variable):
                return variable in self._indices
            case ir.Convert(Int(32 | 64), operand):
                return self._is_index(operand)
            case ir.Binary(Int(32), "+", one, other):
                return any(_is_thread(a) and _is_start(b) for a, b in ((one, other), (other, one)))
        return False

    def _is_uniform(self, value: Expression) -> bool:
        match value:
            case ir.Var(variable):
                return variable in self._uniform and variable not in self._addressed
            case ir.Intrinsic(_, primitive):
                return primitive in _SAME_IN_BLOCK
            case ir.Constant() | ir.Convert() | ir.Member() | ir.Binary(_, "+" | "-" | "*"):
                return all(map(self._is_uniform, visit.operands(value)))
        return False


def _is_thread(value: Expression) -> bool:
    return isinstance(value, ir.Intrinsic) and value.primitive is Primitive.THREAD_IDX


def _is_start(value: Expression) -> bool:
    factors = (value.left, value.right) if isinstance(value, ir.Binary) and value.operator == "*" else ()
    kinds = {each.primitive if isinstance(each, ir.Intrinsic) else type(each) for each in factors}
    return kinds in ({Primitive.BLOCK_IDX, Primitive.BLOCK_DIM}, {Primitive.BLOCK_IDX, ir.Constant})
