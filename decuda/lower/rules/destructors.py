"""Destructors, for the few classes in device code whose destructors do something."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import I32
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType
from decuda.lower.frame import Frame, Use
from decuda.lower.rules.expressions import base_part
from decuda.lower.rules.invocation import call_with
from decuda.lower.types import Slot


def destroy(frame: Frame, place: Expression, type: CType) -> None:
    if not frame.types.needs_destruction(type):
        return
    if type.is_array:

        def destroy_from_the_end(_: Expression, index: Expression) -> None:
            last = ir.Constant(I32, type.count - 1)
            destroy(frame, build.index(place, build.binary("-", last, index)), type.element)

        frame.for_each(place, destroy_from_the_end)
        return
    layout = frame.types.layout(type)
    if layout.destructor:
        call_with(frame, layout.destructor, [build.address_of(place)], Use.EFFECTS)
    for member in [] if layout.record.is_union else reversed(layout.named_members):
        member_type = internals.type_of(member)
        if frame.types.needs_destruction(member_type) and isinstance(slot := layout.slot(member), Slot):
            destroy(frame, ir.Member(place, slot.field), member_type)
    for base in reversed(layout.bases):
        destroy(frame, base_part(place, [base]), base.layout.declaration.declared_type)
