"""From what nvcc accepts to the CUDA C++ that Clang accepts too, before any target sees it.

Each repair edits the text and keeps its lines. The unit is then read again, so lowering and every target
work on the repaired text, and only diagnostics go back to the author's.
"""

from collections.abc import Callable

from decuda.dialect import expressions, qualifiers, redeclarations, statements, templates
from decuda.dialect.repairs import Repairs
from decuda.scan.hazards import inline_ptx_in
from decuda.scan.unit import Unit
from decuda.source import extension_of

_REPAIRS = (
    qualifiers.drop_stray_qualifiers,
    qualifiers.put_attributes_first,
    qualifiers.put_variable_names_last,
    qualifiers.define_extern_shared,
    qualifiers.protect_launch_bounds,
    redeclarations.agree_on_qualifiers,
    templates.add_typename,
    templates.add_template,
    templates.qualify_inherited_calls,
    templates.rename_shadowing_variables,
    templates.skip_host_pass,
    statements.drop_ignored_unrolls,
    statements.complete_labels,
    statements.drop_empty_declarations,
    statements.complete_returns,
    statements.enclose_cases,
    expressions.name_launch_dimensions,
    expressions.convert_pointers,
    expressions.step_void_pointers,
    expressions.make_floats_constexpr,
    expressions.shift_negative_constants,
    expressions.widen_enumerations,
    expressions.narrow_long_doubles,
    expressions.answer_lambda_traits,
    expressions.capture_bindings,
)


def standardise(unit: Unit) -> Unit:
    if extension_of(unit.main.source.path) == ".c" and not unit.is_cuda:
        return unit
    unit = _repaired(unit, *_REPAIRS)
    if any(inline_ptx_in(unit, file) for file in unit.files):
        from decuda.dialect.ptx import expand_inline_ptx

        unit = _repaired(unit, expand_inline_ptx)
    return unit


def _repaired(unit: Unit, *steps: Callable[[Repairs], None]) -> Unit:
    repairs = Repairs(unit)
    for step in steps:
        step(repairs)
    edited = [edits.as_source() for edits in repairs.edits.values() if edits]
    return unit.with_sources(edited) if edited else unit
