"""Bit-fields and the misaligned numbers of packed structs, as shifts and masks on unsigned fields."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression
from decuda.ir.types import I32, U32, U64, Field, Float, Int, Record, Type, size_of


class _Piece(NamedTuple):
    unit: Field
    shift: int  # within the unit
    position: int  # within the value
    width: int


class Bits(NamedTuple):
    type: Type
    width: int
    pieces: list[_Piece]

    @classmethod
    def within(cls, units: list[Field], type: Type, offset: int, width: int) -> "Bits":
        pieces = []
        for unit in units:
            start = max(offset, 8 * unit.offset)
            end = min(offset + width, 8 * (unit.offset + size_of(unit.type)))
            if start < end:
                pieces.append(_Piece(unit, start - 8 * unit.offset, start - offset, end - start))
        return cls(type, width, pieces)

    def read(self, record: Expression) -> Expression:
        parts = (
            self._moved(build.member(record, piece.unit), piece.shift, piece.position, piece.width)
            for piece in self.pieces
        )
        return self._extended(reduce(lambda low, high: build.binary("|", low, high), parts))

    def written(self, old: Callable[[Field], Expression], value: Expression) -> dict[Field, Expression]:
        """The new values of the units, given their old ones."""
        units = {}
        for unit, shift, position, width in self.pieces:
            hole = build.constant(self._wide, ~((1 << width) - 1 << shift), hexadecimal=True)
            kept = build.binary("&", build.convert(old(unit), self._wide), hole)
            merged = build.binary("|", kept, self._moved(self._raw(value), position, shift, width))
            units[unit] = build.convert(merged, unit.type)
        return units

    def narrowed(self, value: Expression) -> Expression:
        """What reading gives after this value is written."""
        return self._extended(self._moved(self._raw(value), 0, 0, self.width))

    @property
    def _wide(self) -> Int:
        return (
            U64 if max(size_of(self.type), *(size_of(piece.unit.type) for piece in self.pieces)) > 4 else U32
        )

    def _raw(self, value: Expression) -> Expression:
        value = build.convert(value, self.type)
        if isinstance(self.type, Float):
            return ir.Intrinsic(Int(self.width, signed=False), Primitive.BIT_CAST, (value,))
        return value

    def _moved(self, bits: Expression, source: int, target: int, width: int) -> Expression:
        mask = build.constant(self._wide, (1 << width) - 1, hexadecimal=True)
        return _shifted(
            build.binary("&", _shifted(build.convert(bits, self._wide), ">>", source), mask), "<<", target
        )

    def _extended(self, bits: Expression) -> Expression:
        if isinstance(self.type, Float):
            return ir.Intrinsic(
                self.type, Primitive.BIT_CAST, (build.convert(bits, Int(self.width, signed=False)),)
            )
        if isinstance(self.type, Int) and self.type.signed:
            spare = max(self._wide.bits - self.width, 0)
            bits = _shifted(
                build.convert(_shifted(bits, "<<", spare), Int(self._wide.bits, signed=True)), ">>", spare
            )
        return build.convert(bits, self.type)


def _shifted(value: Expression, symbol: str, count: int) -> Expression:
    return build.binary(symbol, value, ir.Constant(I32, count)) if count else value


def storage_units(spans: list[tuple[int, int]], record: Record) -> list[Field]:
    """Aligned unsigned fields that cover these (offset, width) spans of bits."""
    needed = {byte for offset, width in spans for byte in range(offset // 8, (offset + width + 7) // 8)}
    if record.is_union and needed:
        return [Field("bits", Int(8 << max(needed).bit_length(), signed=False), 0)]
    units = []
    while needed:
        start = min(needed)
        size = next(
            size
            for size in (8, 4, 2, 1)
            if size <= record.alignment
            and start % size == 0
            and needed.issuperset(range(start, start + size))
        )
        units.append(Field("bits", Int(8 * size, signed=False), start))
        needed.difference_update(range(start, start + size))
    return units
