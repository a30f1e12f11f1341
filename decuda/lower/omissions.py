"""Kernels that clang's errors kept out of the parse, and which would otherwise go missing in silence."""

import os
from collections.abc import Iterator

from decuda.diagnostics import Log
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Kind, Node
from decuda.lower.errors import Errors
from decuda.lower.failures import Failure, ill_formed
from decuda.lower.sources import Sources


def broken_templates(sources: Sources, errors: Errors, templates: list[Node]) -> Iterator[Failure]:
    """An error may have kept a kernel template from being instantiated at all."""
    for template in templates if errors.all else ():
        bodiless = [instance for instance in internals.instances(template) if not instance.definition]
        if (template.is_invalid or bodiless) and (error := errors.within(template)):
            yield ill_formed(error[1], error[0])
        elif lost := next((instance for instance in bodiless if instance.is_invalid), None):
            (source, offset), message = errors.all[0]
            first = f"{os.path.basename(source.path)}:{source.line_of(offset)}: {message}"
            problem = f"'{names.qualified_name(lost)}' depends on code that has errors (the first: {first})"
            yield ill_formed(problem, sources.position(template))


def unparsed_kernels(sources: Sources, errors: Errors, parsed: list[Node]) -> Iterator[Failure]:
    """An error in a kernel's head may make clang skip it whole."""
    known = [sources.position(kernel) for kernel in parsed] if errors.all else []
    for position, message in errors.all:
        file = sources.lexed(position.source)
        for written in sources.unit.declarations(file) if file else ():
            if written.is_kernel and written.body and written.span.holds(position.offset):
                is_known = any(
                    kernel.source is position.source and written.span.holds(kernel.offset) for kernel in known
                )
                if not is_known:
                    yield ill_formed(message, position)


def report_lost_launches(errors: Errors, declarations: list[Node], templates: list[Node], log: Log) -> None:
    """An error in host code may hide a launch from clang, or change the types that it deduces."""
    # Each kernel template, and each host template that launches one.
    leading_to = {template.name: template.name for template in templates}
    for declaration in declarations if templates and errors.all else ():
        named = leading_to.keys() & errors.names_in(declaration)
        if not named or "global" in declaration.annotations:
            continue
        kernel = leading_to[min(named)]
        if declaration.kind in (Kind.FUNCTION_TEMPLATE, Kind.CLASS_TEMPLATE):
            leading_to[declaration.name] = kernel
        if error := errors.affecting(declaration):
            message = f"{error[1]}; instances of '{kernel}' that depend on this may be missed"
            log.warning(*error[0], "decuda-kernel-instances", message)
