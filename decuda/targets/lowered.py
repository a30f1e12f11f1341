"""What the OpenCL and Rust targets share: telling the host file about the IR, and drafts of what failed."""

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.types import Pointer, alignment_of, size_of
from decuda.rewrite.device_code import Kernel, Parameter, Variable
from decuda.rewrite.draft import draft_lines
from decuda.rewrite.job import Job

SEEN_BY_HOST = (ir.Storage.CONSTANT, ir.Storage.DEVICE, ir.Storage.MANAGED)


def host_variables(module: ir.Module) -> list[ir.Variable]:
    return [each for each in module.variables if each.storage in SEEN_BY_HOST and each.qualified_name]


def describe_variable(variable: ir.Variable, entry: str = "") -> Variable:
    is_managed = variable.storage is ir.Storage.MANAGED
    return Variable(variable.qualified_name, size_of(variable.type), is_managed, entry)


def describe_kernel(kernel: ir.Function | ir.FailedKernel, entry: str = "") -> Kernel:
    """With no `entry`, its launches fail."""
    if isinstance(kernel, ir.FailedKernel):
        return Kernel(kernel.symbol, kernel.position, closures=kernel.closures)
    nodes = (node for function in visit.reachable([kernel]) for node in visit.expressions(function.body))
    variables = {node.variable for node in nodes if isinstance(node, ir.Var)}
    return Kernel(
        kernel.symbol,
        kernel.position,
        entry,
        tuple(map(_describe_parameter, kernel.parameters)),
        kernel.closures,
        kernel.max_threads,
        shared_bytes=sum(size_of(each.type) for each in variables if each.storage is ir.Storage.SHARED),
    )


def _describe_parameter(parameter: ir.Variable) -> Parameter:
    type = parameter.type
    return Parameter(
        size=size_of(type),
        alignment=alignment_of(type),
        name=parameter.name,
        is_pointer=isinstance(type, Pointer),
    )


def drafts(job: Job, kernels: list[Kernel]) -> str:
    """A commented draft of each kernel that has no entry; one serves all instances of a template."""
    places = dict.fromkeys(kernel.place for kernel in kernels if not kernel.entry)
    return "".join("\n" + "\n".join(draft_lines(job, *place)) + "\n" for place in places)
