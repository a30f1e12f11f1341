"""Device variables in the host file. Each stays, as the name and the initial value of the device's."""

from decuda.rewrite.job import Job, Rewrite
from decuda.rewrite.stubs import add_specifier, specifiers_of
from decuda.scan.declarations import Declaration, Form, declarators

INITIAL_SUFFIX = "_initial"


def keep_variables_as_symbols(job: Job) -> None:
    variables = [
        (rewrite, variable, specifiers_of(job.unit, file, variable))
        for file, rewrite in job.rewrites.items()
        for variable in job.unit.declarations(file)
        if variable.form is Form.VARIABLE and not job.unit.is_device_code(file, variable.span.start)
    ]
    external = {
        name
        for rewrite, variable, specifiers in variables
        if "extern" in specifiers
        for name in _names(rewrite, variable)
    }
    for rewrite, variable, specifiers in variables:
        is_declared_extern = "extern" not in specifiers and not external.isdisjoint(_names(rewrite, variable))
        has_linkage = is_declared_extern or not specifiers.isdisjoint({"static", "extern", "inline"})
        # As with nvcc, each file has its own.
        if not (
            has_linkage
            or job.is_relocatable
            or variable.template
            or "::" in variable.name.of(rewrite.file.code)
        ):
            add_specifier(rewrite, variable, "static")
        if "__managed__" in variable.qualifiers:
            _share_with_device(rewrite, variable, declares_name=not is_declared_extern)


def _names(rewrite: Rewrite, variable: Declaration) -> list[str]:
    file = rewrite.file
    return [file.text_on_one_line(declarator.name) for declarator in declarators(file, variable)]


def _share_with_device(rewrite: Rewrite, variable: Declaration, declares_name: bool) -> None:
    """`int x = 1;` becomes `int x_initial = 1; static auto& x = decuda::managed(x_initial);`."""
    file = rewrite.file
    suffix = f"##{INITIAL_SUFFIX}" if file.macro_at(variable.span.start) else INITIAL_SUFFIX
    for declarator in declarators(file, variable):
        rewrite.edits.insert(declarator.name.end, suffix)
    if declares_name:
        references = (
            f"; static auto& {name} = decuda::managed({name}{suffix})" for name in _names(rewrite, variable)
        )
        rewrite.edits.insert(
            variable.span.end - (file.code[variable.span.end - 1] == ";"), "".join(references)
        )
