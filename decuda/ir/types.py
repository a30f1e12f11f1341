"""The types of the IR: those of C on a 64-bit machine.

Enums are their integers, references are pointers, and CUDA's vectors are records like any other.
Types compare by value, except records, which compare by identity.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeAlias


class Space(StrEnum):
    """Where a pointer points. Lowering leaves it open; OpenCL's passes settle it."""

    PRIVATE = "private"
    LOCAL = "local"
    GLOBAL = "global"
    CONSTANT = "constant"


@dataclass(frozen=True, slots=True)
class Void:
    pass


@dataclass(frozen=True, slots=True)
class Bool:
    """One byte in memory, holding 0 or 1."""


@dataclass(frozen=True, slots=True)
class Int:
    bits: int  # 8, 16, 32 or 64
    signed: bool

    @property
    def minimum(self) -> int:
        return -(1 << self.bits - 1) if self.signed else 0

    @property
    def maximum(self) -> int:
        return (1 << self.bits - self.signed) - 1

    def wrap(self, value: int) -> int:
        return (value - self.minimum) % (1 << self.bits) + self.minimum


@dataclass(frozen=True, slots=True)
class Float:
    bits: int  # 32 or 64


@dataclass(frozen=True, slots=True)
class Pointer:
    to: "Type"
    # For the reader only: nothing is stored through such a pointer without a `Convert` first.
    const: bool = field(default=False, compare=False)
    volatile: bool = False
    space: Space | None = None


@dataclass(frozen=True, slots=True)
class Array:
    of: "Type"
    count: int  # 0 only for dynamic shared memory


@dataclass(eq=False, slots=True)
class Field:
    name: str
    type: "Type"
    offset: int
    volatile: bool = False


@dataclass(eq=False, slots=True, repr=False)
class Record:
    """A struct or union with at least one field.

    Laying the fields out by C's rules, and raising the whole to `alignment`, gives exactly the offsets
    and the size that the host uses. Base classes, bit-fields and unusual gaps have become plain fields.
    """

    name: str
    size: int
    alignment: int
    fields: list[Field] = field(default_factory=list)
    is_union: bool = False
    comment: str = ""

    def __repr__(self) -> str:
        return f"Record({self.name})"


Type: TypeAlias = Void | Bool | Int | Float | Pointer | Array | Record

VOID, BOOL = Void(), Bool()
I8, I16, I32, I64 = (Int(bits, signed=True) for bits in (8, 16, 32, 64))
U8, U16, U32, U64 = (Int(bits, signed=False) for bits in (8, 16, 32, 64))
F32, F64 = Float(32), Float(64)


def size_of(type: Type) -> int:
    match type:
        case Int(bits) | Float(bits):
            return bits // 8
        case Pointer():
            return 8
        case Array(of, count):
            return size_of(of) * count
        case Record():
            return type.size
    return 1


def alignment_of(type: Type) -> int:
    if isinstance(type, Array):
        return alignment_of(type.of)
    return type.alignment if isinstance(type, Record) else size_of(type)


def element_of(type: Type) -> Type:
    """What indexing a pointer or an array gives."""
    if isinstance(type, Pointer):
        return type.to
    assert isinstance(type, Array), type
    return type.of


def holds_pointer(type: Type) -> bool:
    if isinstance(type, Array):
        return holds_pointer(type.of)
    if isinstance(type, Record):
        return any(holds_pointer(member.type) for member in type.fields)
    return isinstance(type, Pointer)
