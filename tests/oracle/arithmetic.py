"""Operators and conversions as PTX defines them, on lists with one value for each lane."""

import math
import operator
import struct

from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.types import F32, U32, Float, Int
from tests.oracle.memory import UndefinedError


def _quotient(left, right):
    if right == 0:
        raise UndefinedError("division by zero")
    if isinstance(left, float):
        return left / right
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda left, right: left - _quotient(left, right) * right,
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": lambda value, count: value << min(U32.wrap(count), 64),
    ">>": lambda value, count: value >> min(U32.wrap(count), 64),
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
FUNCTIONS = {
    Primitive.MIN: min,
    Primitive.MAX: max,
    Primitive.ABS: abs,
    Primitive.POPCOUNT: int.bit_count,
}


def fitted(type, values):
    """Exact results, wrapped or rounded to their type."""
    if isinstance(type, Int):
        low, mask = type.minimum, (1 << type.bits) - 1
        return [(value - low & mask) + low for value in values]
    if type == F32:
        return [struct.unpack("f", struct.pack("f", value))[0] for value in values]
    return list(values)


def unary(node, values):
    function = {"-": operator.neg, "~": operator.invert, "!": operator.not_}[node.operator]
    return fitted(node.type, map(function, values))


def binary(type, spelling, left, right):
    results = map(_OPERATORS[spelling], left, right)
    return list(results) if spelling in ir.COMPARISONS else fitted(type, results)


def converted(source, target, values):
    if isinstance(target, Float):
        return fitted(target, map(float, values))
    if isinstance(source, Float):
        return fitted(target, [_truncated(source, target, value) for value in values])
    return fitted(target, values)


def _truncated(source, target, value):
    wide = Int(max(target.bits, 32), target.signed)  # nvcc converts to 32 bits, and drops the high ones
    if math.isnan(value):
        return 1 << wide.bits - 1 if 64 in (source.bits, wide.bits) else 0
    return int(min(max(value, wide.minimum), wide.maximum))
