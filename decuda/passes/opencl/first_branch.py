"""Intel's CPU runtime turns the first branch of a kernel into the bounds of its loop over work-items.

It inverts some, and crashes on others. Even `if (i < n)` fails, depending on the program's other kernels. So
a branch that is never taken comes first.
"""

from decuda.analysis.collectives import Reach
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.types import I32, U32, VOID
from decuda.passes.building import performed

_COMMENT = "Keeps Intel's CPU runtime from making loop bounds of a kernel's first branch. It inverts some."


def shield_first_branches(kernels: list[ir.Function]) -> None:
    collectives, shield = Reach(), None
    for kernel in kernels:
        statements = (
            each for function in visit.reachable([kernel]) for each in visit.statements(function.body)
        )
        if kernel not in collectives and any(visit.bodies(each) for each in statements):
            shield = shield or _shield(kernel.position)
            kernel.body.insert(0, ir.Evaluate(ir.Call(shield, ()), position=kernel.position))


def _shield(position: ir.Position) -> ir.Function:
    blocks = ir.Intrinsic(U32, Primitive.GRID_DIM, (build.constant(I32, 2),))
    fence = performed(Primitive.FENCE_BLOCK, position)
    branch = ir.If(build.binary("==", blocks, build.zero(U32)), [fence], position=position)
    return ir.Function("shield_first_branch", VOID, [], position, [branch], comment=_COMMENT)
