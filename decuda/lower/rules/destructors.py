"""Destructors, for the few classes in device code whose destructors do something."""

from collections.abc import Iterator
from contextlib import contextmanager

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import I32
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType
from decuda.lower.frame import Destructible, Frame, FullExpression, Use
from decuda.lower.layouts import Slot
from decuda.lower.rules.inheritance import base_part, set_class
from decuda.lower.rules.invocation import call_with


def destroy(frame: Frame, place: Expression, type: CType) -> None:
    if not frame.types.needs_destruction(type):
        return
    if type.is_array:
        destroy_elements(frame, place, ir.Constant(I32, type.count), type.element)
        return
    layout = frame.types.layout(type)
    if layout.destructor:
        set_class(frame, place, layout)
        call_with(frame, layout.destructor, [build.address_of(place)], Use.EFFECTS)
    for member in [] if layout.record.is_union else reversed(layout.named_members):
        member_type = internals.type_of(member)
        if frame.types.needs_destruction(member_type) and isinstance(slot := layout.slot(member), Slot):
            destroy(frame, ir.Member(place, slot.field), member_type)
    for base in reversed(layout.bases):
        destroy(frame, base_part(place, [base]), base.layout.declaration.declared_type)


def destroy_elements(frame: Frame, first: Expression, count: Expression, type: CType) -> None:
    """From the last down. `first` is an array or a pointer."""
    last = build.binary("-", count, build.constant(count.type, 1))
    frame.repeat(
        0, count, lambda done: destroy(frame, build.index(first, build.binary("-", last, done)), type)
    )


def unwind(frame: Frame, first: int, spared: Expression | None = None) -> None:
    """Destroys the objects of `Frame.pending`, from the last down to this one."""
    for entry in reversed(frame.pending[first:]):
        if isinstance(entry, Destructible) and entry.place != spared:
            destroy(frame, *entry)


@contextmanager
def full_expression(frame: Frame) -> Iterator[list[Destructible]]:
    """Gives the temporaries that are made meanwhile, and destroys them afterwards."""
    outer, own = frame.expression_at_hand, FullExpression(frame.out, [])
    frame.expression_at_hand = own
    yield own.temporaries
    frame.expression_at_hand = outer
    for temporary in reversed(own.temporaries):
        destroy(frame, *temporary)
