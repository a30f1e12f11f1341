"""OpenCL C has no call stack, so a kernel that reaches a recursive call cannot be translated."""

from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.passes.building import own_nodes


def recursive_kernels(module: ir.Module, log: Log) -> list[ir.Function]:
    """Reports each cycle of calls, and returns the kernels that reach one."""
    finished: set[ir.Function] = set()
    cyclic: set[ir.Function] = set()
    for function in visit.reachable(module.kernels):
        for statement in visit.statements(function.body):
            for node in own_nodes(statement):
                # Callees come first, unless the call closes a cycle.
                if isinstance(node, ir.Call) and node.function not in finished:
                    name = node.function.display_name or node.function.name
                    message = f"'{name}' is recursive, which OpenCL C does not allow"
                    log.error(*statement.position, "decuda-recursion", message)
                    cyclic.add(function)
        finished.add(function)
    return [kernel for kernel in module.kernels if cyclic and cyclic.intersection(visit.reachable([kernel]))]
