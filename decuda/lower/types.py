"""C++ types as IR types, and where the bases and fields of a class lie in its record."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import (
    BOOL,
    F32,
    F64,
    U8,
    U64,
    VOID,
    Array,
    Field,
    Int,
    Pointer,
    Record,
    Type,
    alignment_of,
    size_of,
)
from decuda.lower import names
from decuda.lower.bit_fields import Bits, storage_units
from decuda.lower.clang import internals
from decuda.lower.clang.binding import METHODS, CType, Kind, Node, TypeKind
from decuda.lower.failures import Failure, ill_formed, unsupported

FUNCTION_POINTER = U64  # the number of a function whose address is taken
_PLAIN: dict[int, Type] = {
    TypeKind.VOID: VOID,
    TypeKind.BOOL: BOOL,
    TypeKind.FLOAT: F32,
    TypeKind.DOUBLE: F64,
    TypeKind.NULLPTR: Pointer(VOID),
}
_PADDING = "_padding"


class Slot(NamedTuple):
    """Where a declared field is kept."""

    field: Field
    is_reference: bool


class Base(NamedTuple):
    layout: "Layout"
    offset: int
    field: Field | None  # None if it is empty, or if later fields lie in its tail padding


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

    @property
    def data(self) -> list[Field]:
        return [each for each in self.record.fields if each.name != _PADDING]

    @property
    def empty_parts(self) -> "set[Layout]":
        parts = [*(base.layout for base in self.bases), *self.record_members]
        return {*([self] if self.is_empty else []), *(each for part in parts for each in part.empty_parts)}

    @property
    def lends_padding(self) -> bool:
        """Whether a derived class may keep fields in this one's tail padding."""
        return self.data_size < self.record.size and not self.is_plain

    @property
    def data_size(self) -> int:
        """The size without the tail padding."""
        ends = [base.offset + base.layout.data_size for base in self.bases]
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


class Types:
    def __init__(self, comment_of: Callable[[Node], str]) -> None:
        self._comment_of = comment_of
        self._types: dict[int, Type] = {}
        self._layouts: dict[int, Layout] = {}
        self.layouts: dict[Type, Layout] = {}
        self._unions: dict[tuple[Type, Type], Record] = {}
        self._needs_destruction: dict[int, bool] = {}

    def of(self, node: Node) -> Type:
        return self.lower(internals.type_of(node))

    def lower(self, type: CType) -> Type:
        if type.identity not in self._types:
            self._types[type.identity] = self._lower(type)
        return self._types[type.identity]

    def layout(self, type: CType) -> Layout:
        layout = self._layout(type)
        if layout.failure:
            raise layout.failure.again()
        return layout

    def is_empty(self, type: Type) -> bool:
        return type in self.layouts and self.layouts[type].is_empty

    def needs_destruction(self, type: CType) -> bool:
        if type.is_array:
            return self.needs_destruction(type.element)
        if type.kind != TypeKind.RECORD:
            return False
        if type.identity not in self._needs_destruction:
            layout = self.layout(type)
            parts = [base.layout.declaration.declared_type for base in layout.bases]
            parts += [] if layout.record.is_union else map(internals.type_of, layout.members)
            is_needed = bool(layout.destructor) or any(map(self.needs_destruction, parts))
            self._needs_destruction[type.identity] = is_needed
        return self._needs_destruction[type.identity]

    def union_of(self, first: Type, second: Type) -> Record:
        if (first, second) not in self._unions:
            alignment = max(alignment_of(first), alignment_of(second))
            fields = [Field("source", first, 0), Field("target", second, 0)]
            self._unions[first, second] = Record("BitCast", size_of(first), alignment, fields, is_union=True)
        return self._unions[first, second]

    def is_immutable(self, type: CType) -> bool:
        return type.is_const and not self._has_mutable(type)

    def pointer_to(self, pointee: CType) -> Type:
        if pointee.kind == TypeKind.FUNCTION:
            return FUNCTION_POINTER
        try:
            target = self.lower(pointee)
        except Failure:
            target = VOID  # it can be passed along; any use of what it points to fails there
        return Pointer(target, self.is_immutable(pointee), pointee.is_volatile)

    def _has_mutable(self, type: CType) -> bool:
        if type.is_array:
            return self._has_mutable(type.element)
        return type.kind == TypeKind.RECORD and self._layout(type).has_mutable

    def _lower(self, type: CType) -> Type:
        kind = type.kind
        if kind in _PLAIN:
            return _PLAIN[kind]
        if TypeKind.FIRST_UNSIGNED <= kind <= TypeKind.LAST_SIGNED and type.size <= 8:
            return Int(8 * type.size, signed=kind >= TypeKind.FIRST_SIGNED)
        if kind == TypeKind.POINTER or type.is_reference:
            return self.pointer_to(type.pointee)
        if kind == TypeKind.FUNCTION:
            return FUNCTION_POINTER
        if kind == TypeKind.ENUM:
            return self.lower(type.declaration.underlying_type)
        if kind == TypeKind.RECORD:
            return self.layout(type).record
        if type.is_array:
            return Array(self.lower(type.element), type.count)
        raise unsupported(f"the type '{type.unqualified.spelling}'")

    def _layout(self, type: CType) -> Layout:
        declaration = type.declaration
        if declaration.identity not in self._layouts:
            record = Record(names.record_name(declaration), type.size, type.alignment)
            layout = self.layouts[record] = self._layouts[declaration.identity] = Layout(record, declaration)
            try:
                self._fill(layout, type)
            except Failure as failure:
                layout.failure = failure
                record.fields = [Field(_PADDING, Array(U8, record.size), 0)]
        return self._layouts[declaration.identity]

    def _fill(self, layout: Layout, type: CType) -> None:
        record, declaration = layout.record, layout.declaration
        if declaration.is_invalid:
            raise ill_formed(f"'{type.unqualified.spelling}' has errors")
        if record.size <= 0:
            raise unsupported(f"the incomplete type '{type.unqualified.spelling}'")
        bases = internals.bases(declaration)
        methods = [member for member in internals.members(declaration) if member.kind in METHODS]
        if any(each.is_virtual for each in (*bases, *methods)):
            raise unsupported(f"'{type.unqualified.spelling}', a class with virtual functions or bases,")
        record.is_union = declaration.kind == Kind.UNION
        layout.members, layout.is_plain = type.fields, type.is_plain
        own = self._place_members(layout)
        inherited = self._place_bases(layout, [self.layout(base.declared_type) for base in bases], own)
        layout.record_members = [self.layouts[each.type] for each in own if each.type in self.layouts]
        layout.is_empty = not layout.members and all(base.layout.is_empty for base in layout.bases)
        layout.has_mutable = any(base.layout.has_mutable for base in layout.bases) or any(
            member.is_mutable or self._has_mutable(internals.type_of(member)) for member in layout.members
        )
        record.fields = _padded(record, inherited + own)
        if not internals.is_closure(declaration):
            record.comment = self._comment_of(declaration)

    def _place_members(self, layout: Layout) -> list[Field]:
        labels = [member.name for member in layout.members]
        if internals.is_closure(layout.declaration):
            captured = internals.captured_variables(layout.declaration, len(labels))
            labels = [variable.name if variable else "outer" for variable in captured]
        fields, packed = [], {}
        for member, label in zip(layout.members, labels, strict=True):
            type, offset, width = internals.type_of(member), member.bit_offset, member.bit_width
            if width >= 0 and not label:
                continue
            try:
                lowered = self.lower(type)
                if size_of(lowered) == 0:
                    raise unsupported("an array member with no size")
            except Failure as failure:
                layout.slots[member.declaration_address] = failure  # it becomes padding
                continue
            alignment = alignment_of(lowered)
            is_aligned = offset // 8 % alignment == 0 and layout.record.size % alignment == 0
            if width >= 0 or (not is_aligned and build.is_number(lowered)):
                packed[member.declaration_address] = lowered, offset, width if width >= 0 else 8 * alignment
                continue
            name = "part" if "(" in label else names.identifier(label, "part")
            fields.append(Field(name, lowered, offset // 8, type.is_volatile))
            layout.slots[member.declaration_address] = Slot(fields[-1], type.is_reference)
            # A packed struct is taken to lie where its fields are aligned, as it does in an allocation.
            layout.record.alignment = max(layout.record.alignment, alignment if is_aligned else 1)
        units = storage_units([span[1:] for span in packed.values()], layout.record)
        layout.slots |= {address: Bits.within(units, *span) for address, span in packed.items()}
        return sorted(fields + units, key=lambda each: each.offset)

    def _place_bases(self, layout: Layout, bases: list[Layout], own: list[Field]) -> list[Field]:
        """The interface gives no offsets of bases, so these follow the Itanium ABI's simple cases."""
        fields: list[Field] = []
        filled = [base for base in bases if not base.is_empty]
        empty = {each for base in bases if base.is_empty for each in base.empty_parts}
        if filled and not empty.isdisjoint(filled[0].empty_parts):
            raise unsupported("an empty class that is a base twice")  # one copy would have to move
        own_start = own[0].offset if own else layout.record.size
        end = 0
        for base in bases:
            offset = 0 if base.is_empty else _round_up(end, base.record.alignment)
            whole = None
            if not base.is_empty:
                end = offset + base.record.size
                if base is not filled[-1]:
                    following = filled[filled.index(base) + 1].record.alignment
                    if base.lends_padding and _round_up(offset + base.data_size, following) < end:
                        raise unsupported("a second base class that may lie in the padding of the first")
                if end <= own_start:
                    fields.append(whole := Field("base", base.record, offset))
                else:
                    fields += [Field(each.name, each.type, offset + each.offset) for each in base.data]
            layout.bases.append(Base(base, offset, whole))
        return fields


def _round_up(offset: int, alignment: int) -> int:
    return -(-offset // alignment) * alignment


def _padded(record: Record, fields: list[Field]) -> list[Field]:
    """The fields, with explicit padding wherever C's rules would not give the host's layout."""
    result, end = [], 0
    for each in fields:
        start = 0 if record.is_union else end
        natural = _round_up(start, alignment_of(each.type))
        is_aligned = (
            each.offset % alignment_of(each.type) == 0 and alignment_of(each.type) <= record.alignment
        )
        if each.offset < natural or not is_aligned or (record.is_union and each.offset):
            raise unsupported(f"'{record.name}', whose fields are packed or overlap,")
        if each.offset > natural:
            result.append(Field(_PADDING, Array(U8, each.offset - end), end))
        result.append(each)
        end = max(end, each.offset + size_of(each.type))
    if _round_up(end, record.alignment) < record.size:
        start = 0 if record.is_union else end
        size = record.size - start
        result.append(Field(_PADDING, U8 if size == 1 else Array(U8, size), start))
    return result
