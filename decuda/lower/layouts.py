"""Where the bases and fields of a class lie in its record."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import Field, Record, size_of
from decuda.lower.bit_fields import Bits
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Kind, Node
from decuda.lower.failures import Failure, unsupported

PADDING = "_padding"


class Slot(NamedTuple):
    """Where a declared field is kept."""

    field: Field
    is_reference: bool


class Base(NamedTuple):
    layout: "Layout"
    offset: int
    field: Field | None  # None if it is empty, or if later fields lie in its tail padding


def offset_of(path: list[Base]) -> int:
    return sum(base.offset for base in path)


@dataclass(eq=False)
class Layout:
    record: Record
    declaration: Node
    bases: list[Base] = field(default_factory=list)
    members: list[Node] = field(default_factory=list)  # the declared fields, unnamed bit-fields too
    record_members: "list[Layout]" = field(default_factory=list)
    slots: dict[int, Slot | Bits | Failure] = field(default_factory=dict)
    is_empty: bool = False
    is_plain: bool = False
    has_mutable: bool = False
    is_dynamic: bool = False  # it has virtual functions, so it starts with the number of its object's class
    class_number: Field | None = None  # unless a base holds that
    is_underaligned: bool = False  # it is packed, so the host may put it where its record cannot lie
    is_pinned: bool = False  # a constructor lets the object's address escape
    failure: Failure | None = None

    def slot(self, member: Node) -> Slot | Bits:
        slot = self.slots[member.declaration_address]
        if isinstance(slot, Failure):
            raise slot.again()
        return slot

    def path_to(self, ancestor: "Layout") -> list[Base] | None:
        if ancestor is self:
            return []
        paths = [[base, *rest] for base in self.bases if (rest := base.layout.path_to(ancestor)) is not None]
        if len(paths) > 1 and not ancestor.is_empty:
            raise unsupported("a class that is inherited twice")
        return paths[0] if paths else None

    def dynamic_parts(self) -> "Iterator[tuple[list[Base], Layout]]":
        """The class and its ancestors, as far as they have virtual functions, each after the path to it."""
        if self.is_dynamic:
            yield [], self
            for base in self.bases:
                yield from (([base, *path], part) for path, part in base.layout.dynamic_parts())

    @property
    def data(self) -> list[Field]:
        return [each for each in self.record.fields if each.name != PADDING]

    @property
    def empty_parts(self) -> "set[Layout]":
        parts = [*(base.layout for base in self.bases), *self.record_members]
        return {*([self] if self.is_empty else []), *(each for part in parts for each in part.empty_parts)}

    @property
    def lends_padding(self) -> bool:
        """Whether a derived class may keep fields in this one's tail padding."""
        return self.data_size < self.record.size and not self.is_plain

    @property
    def occupied_size(self) -> int:
        """As a base."""
        return self.record.size if self.is_plain else self.data_size

    @property
    def data_size(self) -> int:
        """The size without the tail padding."""
        ends = [base.offset + base.layout.occupied_size for base in self.bases if not base.layout.is_empty]
        own = [each for each in self.data if all(each is not base.field for base in self.bases)]
        return max([0, *ends, *(each.offset + size_of(each.type) for each in own)])

    def assemble(self, bases: list[Expression], members: list[Expression]) -> Expression:
        """The struct's value from those of its bases and its named fields."""
        values = {each: build.zero(each.type) for each in self.record.fields}
        by_offset = {each.offset: each for each in self.record.fields}
        for base, value in zip(self.bases, bases, strict=True):
            if base.field:
                values[base.field] = value
            elif not base.layout.is_empty:
                for each in base.layout.data:
                    values[by_offset[base.offset + each.offset]] = build.member(value, each)
        for member, value in zip(self.named_members, members, strict=True):
            slot = self.slot(member)
            if isinstance(slot, Bits):
                values |= slot.written(values.__getitem__, value)
            else:
                values[slot.field] = build.convert(value, slot.field.type)
        if all(map(build.is_zero, values.values())):
            return ir.Zero(self.record)
        return ir.Aggregate(self.record, tuple(values.values()))

    @cached_property
    def destructor(self) -> Node | None:
        """The class's own, if its body does something."""
        for member in internals.members(self.declaration):
            definition = member.definition if member.kind == Kind.DESTRUCTOR else None
            if definition and (body := internals.body(definition)) and body.parts:
                return definition
        return None

    @property
    def named_members(self) -> list[Node]:
        return [member for member in self.members if member.declaration_address in self.slots]
