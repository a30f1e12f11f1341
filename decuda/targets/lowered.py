"""What the targets that print the IR share: telling the host file about the IR, and drafts of what failed."""

import re
import struct

from decuda.compiler_flags import macros_given
from decuda.emit.c.dialect import Dialect
from decuda.emit.c.program import print_program
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.types import F32, Float, Pointer, Record, alignment_of, size_of
from decuda.rewrite.device_code import Kernel, Link, Parameter, Variable
from decuda.rewrite.draft import draft_lines
from decuda.rewrite.job import Job

SEEN_BY_HOST = (ir.Storage.CONSTANT, ir.Storage.DEVICE, ir.Storage.MANAGED)
PRINTED = "decuda_printed"  # the namespace of printed C++
_QUIET = "#pragma clang diagnostic push", '#pragma clang diagnostic ignored "-Weverything"'


def host_variables(module: ir.Module) -> list[ir.Variable]:
    return [each for each in module.variables if each.storage in SEEN_BY_HOST and each.qualified_name]


def describe_variable(variable: ir.Variable, entry: str = "") -> Variable:
    initial = bytes_of(variable.initial) if variable.holds_functions else None
    links = (
        Link(offset, _named(target) if target else None, distance)
        for offset, target, distance in variable.links
    )
    return _named(variable)._replace(entry=entry, initial=initial, links=tuple(links))


def _named(variable: ir.Variable) -> Variable:
    return Variable(variable.qualified_name, size_of(variable.type), variable.storage is ir.Storage.MANAGED)


def describe_kernel(
    kernel: ir.Function | ir.FailedKernel, entry: str = "", repaired: ir.Function | None = None
) -> Kernel:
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
        parked_bytes=(repaired or kernel).parked_bytes,
        formats=(repaired or kernel).formats,
        has_warps=(repaired or kernel).has_warps,
        launches=any(each.qualified_name == ir.PENDING_LAUNCHES for each in variables),
        axes=kernel.premise and "".join("xyz"[axis] for axis in sorted(kernel.premise.axes)),
        operands=kernel.premise.operands if kernel.premise else (),
    )


def with_careful_forms(forms: dict[ir.Function, Kernel]) -> list[Kernel]:
    """Moves the description of each careful form into its kernel's."""
    careful = {form.careful_form_of: each for form, each in forms.items()}
    usual = (form for form in forms if not form.careful_form_of)
    return [forms[form]._replace(careful_form=careful.get(form)) for form in usual]


def _describe_parameter(parameter: ir.Variable) -> Parameter:
    type = parameter.type
    return Parameter(
        size=size_of(type),
        alignment=alignment_of(type),
        name=parameter.name,
        is_pointer=isinstance(type, Pointer),
    )


def append_printed(job: Job, kernels: list[ir.Function], dialect: Dialect) -> dict[ir.Function, str]:
    """Prints kernels as C++ at the end of the source, and returns their names."""
    program = print_program(kernels, dialect, job.options.line_directives)
    macros = job.unit.macros.keys() | macros_given(job.options.definitions).keys()
    job.main.epilogue += [
        f"// Kernels above, repaired for where they would not run in {job.target.label} as they do in CUDA.",
        *(f"#undef {name}" for name in sorted(macros.intersection(re.findall(r"\w+", program.text)))),
        f"namespace {{ namespace {PRINTED} {{",
        *_QUIET,
        *program.text.encode().decode("latin-1").split("\n"),
        "#pragma clang diagnostic pop",
        f"}} }}  // namespace {PRINTED}",
        "",
    ]
    return program.entries


def drafts(job: Job, kernels: list[Kernel]) -> str:
    """A commented draft of each kernel that has no entry; one serves all instances of a template."""
    places = dict.fromkeys(kernel.place for kernel in kernels if not kernel.entry)
    return "".join("\n" + "\n".join(draft_lines(job, *place)) + "\n" for place in places)


def give_statics_a_home(job: Job, module: ir.Module) -> None:
    """A device variable starts as a copy of a host one, and the host cannot name a function's statics."""
    for number, variable in enumerate(module.variables):
        if variable.storage in SEEN_BY_HOST and not variable.qualified_name:
            variable.storage = ir.Storage.DEVICE
            variable.qualified_name = name = f"decuda_static_{number}_{variable.name}"
            initial = ", ".join(map(str, bytes_of(variable.initial).rstrip(b"\0")))
            job.main.epilogue.append(
                f"static unsigned char {name}[{size_of(variable.type)}] = {{{initial}}};"
            )


def bytes_of(value: ir.Expression | None) -> bytes:
    """Zeros at the end may be left out."""
    match value:
        case ir.Constant(Float() as type, number):
            return struct.pack("<f" if type == F32 else "<d", number)
        case ir.Constant(type, number):
            return int(number).to_bytes(size_of(type), "little", signed=number < 0)
        case ir.Aggregate(type, items):
            data = bytearray(size_of(type))
            for index, item in enumerate(items):
                start = type.fields[index].offset if isinstance(type, Record) else index * size_of(item.type)
                part = bytes_of(item)
                data[start : start + len(part)] = part
            return bytes(data)
    return b""
