"""What a thread's own variable holds: symbolic numbers, by the bytes that they take."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias

from decuda.analysis.arithmetic import Arithmetic
from decuda.analysis.polynomials import ZERO, Polynomial
from decuda.ir.types import I64, Array, Int, Record, Type, size_of

Extent: TypeAlias = tuple[int, int]  # offset and size
_MOST_PARTS = 64


class Contents(NamedTuple):
    parts: dict[Extent, Polynomial]
    rest: Polynomial = ZERO  # what all other bytes depend on; they are zero if it is

    @property
    def values(self) -> list[Polynomial]:
        return [*self.parts.values(), self.rest]

    def _overlapping(self, offset: int, size: int) -> dict[Extent, Polynomial]:
        return {key: each for key, each in self.parts.items() if -key[1] < key[0] - offset < size}

    def number(self, extent: Extent, arithmetic: Arithmetic) -> Polynomial:
        if extent in self.parts:
            return self.parts[extent]
        sources = [*self._overlapping(*extent).values(), self.rest]
        if all(source == ZERO for source in sources):
            return ZERO
        return arithmetic.opaque(extent, Int(8 * extent[1], signed=True), *sources)

    def slice(self, offset: int, size: int, arithmetic: Arithmetic) -> "Contents":
        inside, cut = self._split(offset, size)
        parts = {(start - offset, length): each for (start, length), each in inside.items()}
        return Contents(parts, _mixed(("slice", offset), [self.rest, *cut], arithmetic))

    def with_slice(self, offset: int, size: int, new: "Contents", arithmetic: Arithmetic) -> "Contents":
        if (
            (offset, size) in self.parts
            and (0, size) in new.parts
            and len(self._overlapping(offset, size)) == 1
        ):
            return Contents(self.parts | {(offset, size): new.parts[0, size]}, self.rest)
        gone = self._overlapping(offset, size)
        parts = {key: each for key, each in self.parts.items() if key not in gone}
        parts |= {(start + offset, length): each for (start, length), each in new.parts.items()}
        rest = [self.rest, *self._split(offset, size)[1]]
        if sum(length for _, length in new.parts) < size:
            rest.append(new.rest)
        while len(parts) > _MOST_PARTS:
            rest.append(parts.popitem()[1])
        return Contents(parts, _mixed(("stored", offset), rest, arithmetic))

    def blurred(self, offset: int, size: int, causes: list[Polynomial], arithmetic: Arithmetic) -> "Contents":
        """After a store that may have changed any of these bytes."""
        touched = self._overlapping(offset, size)
        parts = {key: each for key, each in self.parts.items() if key not in touched}
        return Contents(parts, arithmetic.opaque("blurred", I64, self.rest, *touched.values(), *causes))

    def sources(self, offset: int, size: int) -> list[Polynomial]:
        return [*self._overlapping(offset, size).values(), self.rest]

    def _split(self, offset: int, size: int) -> tuple[dict[Extent, Polynomial], list[Polynomial]]:
        """The parts inside these bytes, and those that straddle an end."""
        touched = self._overlapping(offset, size)
        inside = {key: each for key, each in touched.items() if offset <= key[0] <= offset + size - key[1]}
        return inside, [each for key, each in touched.items() if key not in inside]


def _mixed(operation: tuple[str, int], values: list[Polynomial], arithmetic: Arithmetic) -> Polynomial:
    values = [value for value in values if value != ZERO]
    return arithmetic.opaque(operation, I64, *values) if values else ZERO


def combined(
    alternatives: list[Contents],
    join: Callable[[Extent | None, list[Polynomial]], Polynomial],
    arithmetic: Arithmetic,
) -> Contents:
    """Joins them part by part. None stands for the rest."""
    extents = {extent: None for contents in alternatives for extent in contents.parts}
    parts = {key: join(key, [each.number(key, arithmetic) for each in alternatives]) for key in extents}
    return Contents(parts, join(None, [each.rest for each in alternatives]))


def scalars_in(type: Type, offset: int = 0) -> Iterator[tuple[int, Type]]:
    """With their offsets. Long arrays and unions are left out."""
    if isinstance(type, Record):
        for field in [] if type.is_union else type.fields:
            yield from scalars_in(field.type, offset + field.offset)
    elif isinstance(type, Array):
        for index in range(type.count if size_of(type) <= 128 else 0):
            yield from scalars_in(type.of, offset + index * size_of(type.of))
    else:
        yield offset, type
