"""A second form of a kernel, for the launches that its first may get wrong.

    copy<<<1, 32>>>(v, v + 1);      with `to[t] = from[t]`, the lanes hand each other values

If any two pointers might overlap and any block might be wide along every axis, nearly all kernels would
wait. So the usual form has a premise, which the host library checks at each launch, and the careful form
has none. It is left out where the source shows that all launches meet the premise.
"""

from dataclasses import replace

from decuda.analysis.execution import TooLarge
from decuda.analysis.facts import KernelFacts
from decuda.ir import nodes as ir

EDIT_BOTH = "Some launches run its careful form, below: change both or neither."
_ALL_AXES = frozenset(range(3))


def careful_forms(kernels: list[KernelFacts]) -> list[KernelFacts]:
    """Also gives each form its premise."""
    return [form for facts in kernels if not facts.kernel.is_library and (form := _careful_form(facts))]


def _careful_form(usual: KernelFacts) -> KernelFacts | None:
    kernel, launches = usual.kernel, usual.kernel.launches
    try:
        premise = usual.premise
    except TooLarge:  # which the repair reports
        return None
    axes = premise.axes if launches.are_all_axes else _ALL_AXES
    kernel.premise = None if premise == ir.Premise(_ALL_AXES) else premise
    if axes == premise.axes and all(each.parameter in launches.separate for each in premise.operands):
        return None
    copy = replace(
        kernel,
        name=f"{kernel.name}_careful",
        comment="Runs instead if a launch's arrays may overlap, or its block is wide along another axis.",
        launches=launches if launches.are_all_axes else ir.Launches(_ALL_AXES),
        premise=None if axes == _ALL_AXES else ir.Premise(axes),
        keeps_text=False,
        careful_form_of=kernel,
    )
    careful = KernelFacts(copy, usual.callees, is_limited=False)
    if careful.agrees_with(usual) and (axes == premise.axes or not usual.waits.statements):
        kernel.premise = copy.premise
        return None
    kernel.comment = f"{kernel.comment}\n{EDIT_BOTH}".lstrip()
    return careful
