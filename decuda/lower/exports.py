"""What a relocatable source offers to the others: its functions, its variables and its dispatchers.

A function that fails to lower is no error yet. It becomes one in the device link, if a kernel reaches it.
"""

from collections.abc import Iterator

from decuda.ir import nodes as ir
from decuda.lower.clang import internals
from decuda.lower.clang.binding import FUNCTIONS, METHODS, RECORDS, CType, Kind, Node
from decuda.lower.context import Context
from decuda.lower.failures import Failure, unsupported
from decuda.lower.frame import Frame
from decuda.lower.program import Program
from decuda.lower.rules import functions, invocation
from decuda.lower.rules.dispatch import write_dispatchers


def linkage_of(program: Program, declarations: list[Node]) -> ir.Linkage:
    context, linkage = program.context, ir.Linkage()
    for definition in _definitions(declarations):
        is_device = "device" in definition.annotations
        if is_device and definition.has_external_linkage and not definition.is_inline:
            linkage.exports.setdefault(definition.symbol, _entrance(program, definition))

    calls, known = context.indirect_calls, -1
    while known < len(calls):
        known = len(calls)
        _add_dispatchers(context)
        program.failures |= write_dispatchers(context)
    for shape, dispatcher in calls.pointer_dispatchers.items():
        linkage.dispatchers[_spelled(calls.pointer_types[shape])] = dispatcher.function
    for dispatcher, method in calls.virtual_dispatchers.values():
        linkage.dispatchers[method.symbol] = dispatcher.function

    linkage.variables = context.variables.with_linkage
    for function, failure in program.failures.items():
        function.body, linkage.failures[function] = [], failure.at(function.position).cause
    return linkage


def _definitions(declarations: list[Node]) -> Iterator[Node]:
    for declaration in declarations:
        if declaration.kind == Kind.FUNCTION_TEMPLATE:
            candidates = internals.instances(declaration)
        elif declaration.kind in RECORDS and declaration.declared_type.template_arguments:
            candidates = internals.members(declaration)  # of `template class Stack<int>;`
        else:
            candidates = [declaration]
        yield from filter(None, (each.definition for each in candidates if each.kind in FUNCTIONS))


def _entrance(program: Program, definition: Node) -> ir.Function:
    """It takes its arguments as a source that has only the declaration passes them."""
    context = program.context
    signature = functions.begin(context, definition)
    try:
        signature = functions.external(context, definition)
        signature.function.is_external = False
        if context.signature(definition).constructs_in_place:
            raise unsupported("a constructor of another source that stores the address of its object")
        frame = Frame(context, signature.function, {})
        frame.returns_place = signature.returns_place
        invocation.forward(frame, definition, [*map(ir.Var, signature.function.parameters)])
    except Failure as failure:
        program.failures[signature.function] = failure
    return signature.function


def _add_dispatchers(context: Context) -> None:
    """Another source may call whatever this one has given a number."""
    calls = context.indirect_calls
    for _, function in list(calls.functions.values()):
        calls.pointer_dispatcher(internals.type_of(function), context.sources.position(function))
    parts = {part: None for whole, _ in calls.classes for _, part in whole.dynamic_parts()}
    for member in (member for part in parts for member in internals.members(part.declaration)):
        is_destructor = member.kind == Kind.DESTRUCTOR
        if member.kind in METHODS and member.is_virtual and (is_destructor or "device" in member.annotations):
            try:
                calls.virtual_dispatcher(member, context.sources.position(member))
            except Failure:
                continue  # of types that device code cannot have, so no source can call it


def _spelled(function: CType) -> str:
    return ", ".join(each.spelling for each in (function.result, *function.parameters))
