"""Warns of loops that only wait for another thread, which OpenCL need not run meanwhile."""

from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS
from decuda.ir.nodes import Expression
from decuda.passes.building import own_nodes


def report_spin_waits(function: ir.Function, log: Log) -> None:
    for loop in visit.statements(function.body):
        if isinstance(loop, ir.Loop) and not function.is_library and _only_waits(loop):
            message = "this loop waits for another thread, which an OpenCL device may not run until it ends"
            log.warning(*loop.position, "decuda-spin-wait", message)


def _only_waits(loop: ir.Loop) -> bool:
    """Whether each trip polls memory in the same way. A compare-and-swap retry uses what it last found."""
    written: set[ir.Variable | None] = set()
    polls = [node for node in own_nodes(loop) if _polls(node)]
    for statement in visit.statements(loop.body + loop.step):
        nodes = list(own_nodes(statement))
        if any(isinstance(node, ir.Call) and visit.has_effects(node) for node in nodes):
            return False
        if isinstance(statement, ir.Declare):
            written.add(statement.variable)
        elif isinstance(statement, ir.Assign):
            variable = visit.root_variable(statement.target)
            is_local = variable is not None and variable.storage is ir.Storage.LOCAL
            if not is_local or statement.operator or variable in _variables(statement.value):
                return False
            written.add(variable)
        if not isinstance(statement, ir.Evaluate):
            polls += filter(_polls, nodes)
    return bool(polls) and not any(written & _variables(poll) for poll in polls)


def _polls(node: Expression) -> bool:
    return node.primitive in ATOMICS if isinstance(node, ir.Intrinsic) else visit.is_volatile(node)


def _variables(expression: Expression) -> set[ir.Variable]:
    return {node.variable for node in visit.subexpressions(expression) if isinstance(node, ir.Var)}
