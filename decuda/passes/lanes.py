"""What the 32 lanes of a warp hold during a rehearsal, and arithmetic on that."""

from collections.abc import Callable
from functools import cache
from typing import TypeAlias

from decuda.ir.build import INTEGER_OPERATORS
from decuda.ir.types import Bool, Int, Pointer, Record, Type

WARP = range(32)
Mask: TypeAlias = frozenset[int]
ALL_LANES, NO_LANES = Mask(WARP), Mask()

# One number for all lanes, one for each, or None: unknown, as every float is.
Number: TypeAlias = int | tuple[int, ...] | None
Value: TypeAlias = Number | dict[int, Number]  # a record is its numbers, by offset

# Guessed input may divide by zero or shift too far.
_OPERATIONS: dict[str, Callable[..., int]] = {
    **INTEGER_OPERATORS,
    "/": lambda a, b: INTEGER_OPERATORS["/"](a, b or 1),
    "%": lambda a, b: INTEGER_OPERATORS["%"](a, b or 1),
    "<<": lambda a, b: a << b % 64,
    ">>": lambda a, b: a >> b % 64,
    "&&": min,
    "||": max,
    "min": min,
    "max": max,
}


def spread(number: int | tuple[int, ...]) -> tuple[int, ...]:
    return number if isinstance(number, tuple) else (number,) * len(WARP)


def lanewise(function: Callable[..., int], *numbers: Number) -> Number:
    known = [number for number in numbers if number is not None]
    if len(known) < len(numbers):
        return None
    if tuple not in map(type, known):
        return function(*known)
    result = tuple(map(function, *map(spread, known)))
    return result[0] if result.count(result[0]) == len(WARP) else result


def compute(operation: str, left: Number, right: Number) -> Number:
    if left is not None and right is not None:
        return lanewise(_OPERATIONS[operation], left, right)
    known = left if right is None else right
    # `t < 16 && unknown` still rules lanes out, and `8 * t + unknown` still lies in the lane's own part.
    if operation == "&&" and known != 1:
        return known
    return known if operation == "+" and isinstance(known, tuple) else None


def fitted(number: Number, type: Type) -> Number:
    if isinstance(type, Int) and number is not None:
        lanes = number if isinstance(number, tuple) else (number,)
        fits = type.minimum <= min(lanes) and max(lanes) <= type.maximum
        return number if fits else lanewise(type.wrap, number)
    return number if isinstance(type, Bool | Pointer) else None


def blend(mask: Mask, chosen: Value, other: Value) -> Value:
    """`chosen` in the mask's lanes, and `other` elsewhere."""
    if mask == ALL_LANES or not isinstance(chosen, int | tuple) or not isinstance(other, int | tuple):
        return chosen
    return lanewise(lambda lane, a, b: a if lane in mask else b, tuple(WARP), chosen, other)


def where(condition: int | tuple[int, ...]) -> Mask:
    if isinstance(condition, int):
        return ALL_LANES if condition else NO_LANES
    return Mask(lane for lane in WARP if condition[lane])


@cache
def numbers_in(record: Record) -> dict[int, Type]:
    """Its integers and pointers by offset, but for those in arrays."""
    found: dict[int, Type] = {}
    for field in record.fields:
        if isinstance(field.type, Record):
            found |= {field.offset + offset: type for offset, type in numbers_in(field.type).items()}
        elif isinstance(field.type, Bool | Int | Pointer):
            found[field.offset] = field.type
    return found
