"""OpenCL C and SYCL have no call stack, so a kernel that reaches a recursive call cannot be translated."""

from decuda.analysis.facts import KernelFacts
from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir import visit


def report_recursion(facts: KernelFacts, language: str, log: Log) -> bool:
    """Reports each cycle of calls, and returns whether there is one."""
    if not any(map(facts.callees.is_recursive, facts.uses.functions)):
        return False
    finished: set[ir.Function] = set()
    for function in visit.reachable([facts.kernel]):
        for statement in visit.statements(function.body):
            for node in visit.own_nodes(statement):
                # Callees come first, unless the call closes a cycle.
                if isinstance(node, ir.Call) and node.function not in finished:
                    name = node.function.display_name or node.function.name
                    message = f"'{name}' is recursive, which {language} does not allow"
                    log.error(*statement.position, "decuda-recursion", message)
        finished.add(function)
    return True
