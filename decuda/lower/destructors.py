"""Destructors, for the few classes in device code whose destructors do something."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import I32
from decuda.lower import calls, internals
from decuda.lower.expressions import base_part
from decuda.lower.frame import Frame, Use
from decuda.lower.libclang import CType, Kind, Node, TypeKind
from decuda.lower.types import Layout, Slot, Types


class Destructors:
    def __init__(self, types: Types) -> None:
        self._types = types
        self._needed: dict[int, bool] = {}

    def are_needed(self, type: CType) -> bool:
        if type.is_array:
            return self.are_needed(type.element)
        if type.kind != TypeKind.RECORD:
            return False
        if type.identity not in self._needed:
            layout = self._types.layout(type)
            parts = [base.layout.declaration.declared_type for base in layout.bases]
            parts += [] if layout.record.is_union else map(internals.type_of, layout.members)
            self._needed[type.identity] = bool(_written_destructor(layout)) or any(
                map(self.are_needed, parts)
            )
        return self._needed[type.identity]

    def run(self, frame: Frame, place: Expression, type: CType) -> None:
        if not self.are_needed(type):
            return
        if type.is_array:

            def destroy_from_the_end(_: Expression, index: Expression) -> None:
                last = ir.Constant(I32, type.count - 1)
                self.run(frame, build.index(place, build.binary("-", last, index)), type.element)

            frame.for_each(place, destroy_from_the_end)
            return
        layout = self._types.layout(type)
        if destructor := _written_destructor(layout):
            calls.call_with(frame, destructor, [build.address_of(place)], Use.EFFECTS)
        for member in [] if layout.record.is_union else reversed(layout.named_members):
            if self.are_needed(internals.type_of(member)) and isinstance(slot := layout.slot(member), Slot):
                self.run(frame, ir.Member(place, slot.field), internals.type_of(member))
        for base in reversed(layout.bases):
            self.run(frame, base_part(place, [base]), base.layout.declaration.declared_type)


def _written_destructor(layout: Layout) -> Node | None:
    for member in internals.members(layout.declaration):
        definition = member.definition if member.kind == Kind.DESTRUCTOR else None
        if definition and (body := internals.body(definition)) and body.parts:
            return definition
    return None
