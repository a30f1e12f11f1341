"""C++ types as IR types. A class becomes a record with the host's layout."""

from collections.abc import Callable

from decuda.ir import build
from decuda.ir.types import (
    BOOL,
    F32,
    F64,
    I64,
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
from decuda.lower.layouts import PADDING, Base, Layout, Slot

FUNCTION_POINTER = U64  # the number of a function whose address is taken
_PLAIN: dict[int, Type] = {
    TypeKind.VOID: VOID,
    TypeKind.BOOL: BOOL,
    TypeKind.FLOAT: F32,
    TypeKind.DOUBLE: F64,
    TypeKind.LONG_DOUBLE: F64,  # as under nvcc
    TypeKind.NULLPTR: Pointer(VOID),
}


class Types:
    def __init__(self, comment_of: Callable[[Node], str], wide_integer: CType) -> None:
        self._comment_of = comment_of
        self._types: dict[int, Type] = {}
        self._layouts: dict[int, Layout] = {}
        self.layouts: dict[Type, Layout] = {}
        self._unions: dict[tuple[Type, Type], Record] = {}
        self._complex_numbers: dict[Type, Record] = {}
        self._needs_destruction: dict[int, bool] = {}
        self.wide_integer = self.layout(wide_integer).record

    def of(self, node: Node) -> Type:
        return self.lower(internals.type_of(node))

    def lower(self, type: CType) -> Type:
        if type.identity not in self._types:
            self._types[type.identity] = self._lower(type)
        return self._types[type.identity]

    def in_memory(self, type: CType) -> Type:
        """For where the size must be the host's."""
        if type.kind == TypeKind.LONG_DOUBLE:
            raise unsupported("a 'long double' in memory")
        return self.lower(type)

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
            target = self.in_memory(pointee)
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
        if TypeKind.FIRST_UNSIGNED <= kind <= TypeKind.LAST_SIGNED and kind != TypeKind.UINT128:
            return Int(8 * type.size, signed=kind >= TypeKind.FIRST_SIGNED)
        if kind in (TypeKind.INT128, TypeKind.UINT128):
            return self.wide_integer
        if kind == TypeKind.COMPLEX:
            return self._complex(self.in_memory(type.element))
        if kind == TypeKind.MEMBER_POINTER and type.pointee.kind != TypeKind.FUNCTION:
            return I64
        if kind == TypeKind.POINTER or type.is_reference:
            return self.pointer_to(type.pointee)
        if kind == TypeKind.FUNCTION:
            return FUNCTION_POINTER
        if kind == TypeKind.ENUM:
            return self.lower(type.declaration.underlying_type)
        if kind == TypeKind.RECORD:
            return self.layout(type).record
        if type.is_array:
            return Array(self.in_memory(type.element), type.count)
        raise unsupported(f"the type '{type.unqualified.spelling}'")

    def _complex(self, part: Type) -> Record:
        """Enough for the constructors and accessors of `std::complex`."""
        if part not in self._complex_numbers:
            size = size_of(part)
            fields = [Field("real", part, 0), Field("imaginary", part, size)]
            self._complex_numbers[part] = Record(f"complex{16 * size}", 2 * size, size, fields)
        return self._complex_numbers[part]

    def _layout(self, type: CType) -> Layout:
        declaration = type.declaration
        if declaration.identity not in self._layouts:
            record = Record(names.record_name(declaration), type.size, type.alignment)
            layout = self.layouts[record] = self._layouts[declaration.identity] = Layout(record, declaration)
            try:
                self._fill(layout, type)
            except Failure as failure:
                layout.failure = failure
                record.fields = [Field(PADDING, Array(U8, record.size), 0)]
        return self._layouts[declaration.identity]

    def _fill(self, layout: Layout, type: CType) -> None:
        record, declaration = layout.record, layout.declaration
        if declaration.is_invalid:
            raise ill_formed(f"'{type.unqualified.spelling}' has errors")
        if record.size <= 0:
            raise unsupported(f"the incomplete type '{type.unqualified.spelling}'")
        bases = internals.bases(declaration)
        methods = [member for member in internals.members(declaration) if member.kind in METHODS]
        if any(base.is_virtual for base in bases):
            raise unsupported(f"'{type.unqualified.spelling}', a class with a virtual base,")
        parents = [self.layout(base.declared_type) for base in bases]
        inherits_number = any(parent.is_dynamic for parent in parents)
        layout.is_dynamic = inherits_number or any(method.is_virtual for method in methods)
        if layout.is_dynamic and not inherits_number:
            layout.class_number = Field("class_number", U64, 0)
        record.is_union = declaration.kind == Kind.UNION
        layout.members, layout.is_plain = type.fields, internals.is_plain(declaration)
        own = self._place_members(layout)
        inherited = self._place_bases(layout, parents, own)
        layout.record_members = [self.layouts[each.type] for each in own if each.type in self.layouts]
        layout.is_empty = not (layout.members or layout.is_dynamic) and all(each.is_empty for each in parents)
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
                lowered = self.in_memory(type)
                if size_of(lowered) == 0:
                    raise unsupported("an array member with no size")
            except Failure as failure:
                layout.slots[member.declaration_address] = failure  # it becomes padding
                continue
            alignment = alignment_of(lowered)
            is_aligned = offset // 8 % alignment == 0 and layout.record.size % alignment == 0
            is_packed = alignment > layout.declaration.declared_type.alignment
            is_bytewise = not is_aligned or (is_packed and not layout.record.is_union)
            if width >= 0 and not build.is_number(lowered):
                raise unsupported("a bit-field of 128 bits")
            if width >= 0 or (is_bytewise and build.is_number(lowered)):
                packed[member.declaration_address] = lowered, offset, width if width >= 0 else 8 * alignment
                continue
            name = "part" if "(" in label else names.identifier(label, "part")
            fields.append(Field(name, lowered, offset // 8, type.is_volatile))
            layout.slots[member.declaration_address] = Slot(fields[-1], type.is_reference)
            if is_aligned and is_packed:  # only numbers can be put together from bytes
                layout.is_underaligned = True
                layout.record.alignment = max(layout.record.alignment, alignment)
        units = storage_units([span[1:] for span in packed.values()], layout.record)
        layout.slots |= {address: Bits.within(units, *span) for address, span in packed.items()}
        return sorted(fields + units, key=lambda each: each.offset)

    def _place_bases(self, layout: Layout, bases: list[Layout], own: list[Field]) -> list[Field]:
        """The interface gives no offsets of bases, so these follow the Itanium ABI's simple cases."""
        fields = [layout.class_number] if layout.class_number else []
        primary = next((base for base in bases if base.is_dynamic), None)
        in_memory = sorted(bases, key=lambda base: base is not primary)
        filled = [base for base in in_memory if not base.is_empty]
        empty = {each for base in bases if base.is_empty for each in base.empty_parts}
        if filled and not empty.isdisjoint(filled[0].empty_parts):
            raise unsupported("an empty class that is a base twice")  # one copy would have to move
        own_start = own[0].offset if own else layout.record.size
        end = sum(size_of(field.type) for field in fields)
        offsets = {}
        for base in filled:
            offsets[base] = _round_up(end, base.record.alignment)
            end = offsets[base] + base.occupied_size
        for base in in_memory:
            offset, whole = offsets.get(base, 0), None
            following = min([own_start, *(start for start in offsets.values() if start > offset)])
            if not base.is_empty and offset + base.record.size <= following:
                fields.append(whole := Field("base", base.record, offset))
            elif not base.is_empty:
                fields += [Field(each.name, each.type, offset + each.offset) for each in base.data]
            layout.bases.append(Base(base, offset, whole))
        layout.bases.sort(key=lambda base: bases.index(base.layout))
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
            result.append(Field(PADDING, Array(U8, each.offset - end), end))
        result.append(each)
        end = max(end, each.offset + size_of(each.type))
    if _round_up(end, record.alignment) < record.size:
        start = 0 if record.is_union else end
        size = record.size - start
        result.append(Field(PADDING, U8 if size == 1 else Array(U8, size), start))
    return result
