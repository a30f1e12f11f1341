"""Pointers in records.

Each becomes a union with a member for every address space. One record then serves all spaces, and keeps
the host's layout where a device has short pointers. An integer would not do: on NVIDIA's OpenCL a private
pointer does not survive the trip through one.
"""

from dataclasses import replace

from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import U64, VOID, Array, Field, Pointer, Record, Space, Type, holds_pointer

_MEMBERS: dict[Space | None, Field] = {
    space: Field(f"in_{space}", Pointer(VOID, space=space), 0) for space in Space
}

SLOT = Record("any_pointer", 8, 8, [Field("address", U64, 0), *_MEMBERS.values()], is_union=True)


class SlottedRecords:
    def __init__(self) -> None:
        self._records: dict[Record, Record] = {}
        self._fields: dict[Field, Field] = {}

    def type(self, type: Type) -> Type:
        """The type as a record's field has it."""
        if not holds_pointer(type):
            return type
        if isinstance(type, Array):
            return Array(self.type(type.of), type.count)
        if not isinstance(type, Record):
            return SLOT
        if type not in self._records:
            self._fields |= {member: replace(member, type=self.type(member.type)) for member in type.fields}
            self._records[type] = replace(type, fields=[self._fields[member] for member in type.fields])
        return self._records[type]

    def field(self, field: Field) -> Field:
        return self._fields.get(field, field)


def loaded(slot: Expression, type: Type) -> Expression:
    return ir.Convert(type, ir.Member(slot, _member_for(type)))


def filled(pointer: Expression) -> Expression:
    return ir.Aggregate(SLOT, (ir.Convert(_member_for(pointer.type).type, pointer),))


def stored(slot: Expression, pointer: Expression, position: ir.Position) -> ir.Assign:
    member = _member_for(pointer.type)
    return ir.Assign(ir.Member(slot, member), ir.Convert(member.type, pointer), position=position)


def _member_for(type: Type) -> Field:
    assert isinstance(type, Pointer)
    return _MEMBERS[type.space]
