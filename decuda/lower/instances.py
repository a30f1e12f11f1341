"""Finds the kernel instances and device variables of a parse, and gathers what they reach."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from decuda.diagnostics import Diagnostic, Log
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.gather import gather
from decuda.lower import omissions
from decuda.lower.clang import binding, internals
from decuda.lower.clang.binding import FUNCTIONS, RECORDS, CType, Kind, Node, TypeKind
from decuda.lower.context import Context
from decuda.lower.errors import Errors
from decuda.lower.exports import linkage_of
from decuda.lower.failures import Failure
from decuda.lower.program import Program
from decuda.lower.rules.dispatch import report_empty_dispatchers, write_dispatchers
from decuda.lower.sources import Sources
from decuda.lower.variables import QUALIFIERS, STAND_INS, is_texture_reference

_SCOPES = (Kind.NAMESPACE, Kind.LINKAGE)


class Outcome(NamedTuple):
    module: ir.Module
    diagnostics: list[Diagnostic]


def lower_parse(sources: Sources, parse: binding.Parse) -> tuple[Outcome, Outcome]:
    """For a target that translates each source alone, and for one that links them."""
    top = parse.root.children
    declarations = list(_own_declarations(top))
    errors = Errors(sources, parse.errors, declarations)
    homes = (node for node in top if node.kind == Kind.NAMESPACE and node.name == STAND_INS)
    stand_ins = [node for home in homes for node in home.children if node.kind == Kind.FUNCTION]
    program, whole = Program(sources, errors, stand_ins), ir.Module()
    whole.sets_stack_size = sources.unit.mentions("cudaLimitStackSize")
    templates = [node for node in declarations if _is_kernel(node, Kind.FUNCTION_TEMPLATE)]
    definitions = _kernels(declarations, [*templates, *_library_kernels(top)])
    problems = [
        *_add_variables(program.context, declarations, whole),
        *omissions.broken_templates(sources, errors, templates),
        *omissions.unparsed_kernels(sources, errors, [*templates, *definitions]),
    ]
    kernels = [_lower_kernel(program, definition, whole) for definition in definitions]
    if sources.is_relocatable:
        whole.linkage = linkage_of(program, declarations)
    else:
        program.failures |= write_dispatchers(program.context)

    def outcome(failures: Mapping[ir.Function, Failure]) -> Outcome:
        module, log = _module_of(kernels, failures, whole), Log()
        causes = [*(problem.cause for problem in problems), *(kernel.cause for kernel in module.failed)]
        for id, message, position in dict.fromkeys(causes):
            log.error(*position, id, message)
        if not sources.is_relocatable:
            report_empty_dispatchers(module, log)
        omissions.report_lost_launches(errors, declarations, templates, log)
        return Outcome(module, log.entries)

    linked, external_uses = outcome(program.failures), program.context.external_uses
    stands_alone = external_uses and not sources.is_relocatable
    return outcome(external_uses | program.failures) if stands_alone else linked, linked


def _add_variables(context: Context, declarations: list[Node], module: ir.Module) -> Iterator[Failure]:
    for variable in filter(_is_device_variable, declarations):
        try:
            context.errors.check(variable)
            module.variables.append(context.variables.lower(variable).variable)
        except Failure as failure:
            yield failure.at(context.sources.position(variable))


def _module_of(
    kernels: list[ir.Function], failures: Mapping[ir.Function, Failure], whole: ir.Module
) -> ir.Module:
    module, sound = replace(whole, failed=[]), []
    for kernel in kernels:
        # Through recursion or a pointer, a kernel may reach a function that failed only later.
        reached = (kernel, *visit.reachable([kernel]))
        if failure := next((failures[function] for function in reached if function in failures), None):
            name, cause = kernel.display_name, failure.at(kernel.position).cause
            module.failed.append(
                ir.FailedKernel(name, kernel.symbol, kernel.position, cause, kernel.closures)
            )
        else:
            sound.append(kernel)
    module.functions = visit.reachable(sound)
    gather(module)
    return module


def _is_kernel(declaration: Node, kind: Kind) -> bool:
    return declaration.kind == kind and "global" in declaration.annotations


def _library_kernels(top: list[Node]) -> Iterator[Node]:
    """The templates through which our Thrust and CUB run a program's functors."""
    homes = (node for node in top if node.kind == Kind.NAMESPACE and node.name == "decuda_library")
    return (node for home in homes for node in home.children if _is_kernel(node, Kind.FUNCTION_TEMPLATE))


def _own_declarations(scope: list[Node]) -> Iterator[Node]:
    for declaration in scope:
        if declaration.kind < Kind.FIRST_EXPRESSION or declaration.kind == Kind.ALIAS_TEMPLATE:
            if declaration.is_in_system_header:
                continue
            if declaration.kind in _SCOPES:
                yield from _own_declarations(declaration.children)
            else:
                yield declaration


def _is_definition(declaration: Node) -> bool:
    definition = declaration.definition
    return definition is not None and definition.declaration_address == declaration.declaration_address


def _is_device_variable(declaration: Node) -> bool:
    if declaration.kind != Kind.VARIABLE and not internals.is_variable_instance(declaration):
        return False
    qualifiers = declaration.annotations & QUALIFIERS.keys()
    is_on_device = (bool(qualifiers) and "shared" not in qualifiers) or is_texture_reference(declaration)
    return is_on_device and _is_definition(declaration)


def _kernels(declarations: list[Node], templates: list[Node]) -> list[Node]:
    plain = [declaration for declaration in declarations if _is_kernel(declaration, Kind.FUNCTION)]
    instances = [instance for template in templates for instance in internals.instances(template)]
    definitions = (kernel.definition for kernel in (*plain, *instances))
    return list({kernel.declaration_address: kernel for kernel in definitions if kernel}.values())


def _lower_kernel(program: Program, definition: Node, module: ir.Module) -> ir.Function:
    kernel = program.lower(definition).function
    for closure in _closures_of(definition):
        kernel.closures += (program.context.sources.exact_position(closure),)
        captured = internals.captured_variables(closure, len(closure.declared_type.fields))
        constants = [
            variable
            for variable in captured
            if variable and internals.type_of(variable).is_const and variable.evaluate() is not None
        ]
        if constants and len(captured) > 1:
            module.capture_orders[kernel.closures[-1]] = tuple(
                variable.name if variable else "this" for variable in captured
            )
    for attribute in definition.attributes:
        if attribute.kind == Kind.ANNOTATION and attribute.name == "launch_bounds":
            bound = internals.annotation_argument(attribute)
            kernel.max_threads = int(bound.evaluate() or 0)
    return kernel


def _closures_of(function: Node) -> Iterator[Node]:
    for argument in internals.template_arguments(function):
        if isinstance(argument, CType):
            yield from _closures_in(argument)


def _closures_in(type: CType) -> Iterator[Node]:
    if type.kind == TypeKind.POINTER or type.is_reference:
        yield from _closures_in(type.pointee)
    elif type.kind == TypeKind.RECORD:
        declaration = type.declaration
        if internals.is_closure(declaration):
            yield declaration
        owner = declaration.parent
        while owner and owner.kind in (*FUNCTIONS, *RECORDS):
            if owner.kind in FUNCTIONS:
                yield from _closures_of(owner)
            else:
                for argument in owner.declared_type.template_arguments:
                    yield from _closures_in(argument)
            owner = owner.parent
        for argument in type.template_arguments:
            yield from _closures_in(argument)
