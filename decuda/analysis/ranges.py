"""Bounds on integer expressions from their form alone, which show a printer where checks are needless."""

from typing import NamedTuple

from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.types import Bool, Int, Type


class Range(NamedTuple):
    low: int
    high: int  # inclusive

    def within(self, low: int, high: int) -> bool:
        return low <= self.low and self.high <= high


def whole_range(type: Type) -> Range:
    return Range(type.minimum, type.maximum) if isinstance(type, Int) else Range(0, 1)


class Ranges:
    def __init__(self) -> None:
        self.variables: dict[ir.Variable, Range] = {}

    def of(self, expression: ir.Expression) -> Range:
        return self.before_wrapping(expression) or whole_range(expression.type)

    def before_wrapping(self, expression: ir.Expression) -> Range | None:
        """Bounds on the mathematical result, if there are any that its type can hold."""
        bounds = self._estimate(expression) if isinstance(expression.type, Int) else None
        return bounds if bounds and bounds.within(*whole_range(expression.type)) else None

    def _estimate(self, expression: ir.Expression) -> Range | None:
        match expression:
            case ir.Constant(_, value):
                return Range(int(value), int(value))
            case ir.Var(variable):
                return self.variables.get(variable)
            case ir.Convert(_, operand) if isinstance(operand.type, Int | Bool):
                return self.of(operand)
            case ir.Conditional(_, _, then, otherwise):
                return _spanning(*self.of(then), *self.of(otherwise))
            case ir.Binary(Int(bits), operator, left, right) if isinstance(left.type, Int):
                return combined(self.of(left), operator, self.of(right), bits)
            case ir.Intrinsic(_, Primitive.MIN | Primitive.MAX as primitive, (left, right)):
                choose = min if primitive is Primitive.MIN else max
                return Range(*map(choose, self.of(left), self.of(right)))
            case ir.Intrinsic(_, Primitive.BLOCK_IDX | Primitive.GRID_DIM, (ir.Constant(_, 1 | 2),)):
                return Range(0, 65535)
            case ir.Intrinsic(_, primitive):
                return PRIMITIVE_RANGES.get(primitive)
        return None


PRIMITIVE_RANGES = {
    Primitive.THREAD_IDX: Range(0, 1023),
    Primitive.BLOCK_DIM: Range(1, 1024),
    Primitive.BLOCK_IDX: Range(0, 2**31 - 2),
    Primitive.GRID_DIM: Range(1, 2**31 - 1),
    Primitive.POPCOUNT: Range(0, 64),
    Primitive.LEADING_ZEROS: Range(0, 64),
}


def _spanning(*values: int) -> Range:
    return Range(min(values), max(values))


def combined(left: Range, operator: str, right: Range, bits: int) -> Range | None:
    match operator:
        case "+":
            return Range(left.low + right.low, left.high + right.high)
        case "-":
            return Range(left.low - right.high, left.high - right.low)
        case "*":
            return _spanning(*(a * b for a in left for b in right))
        case "/" if left.low >= 0 and right.low > 0:
            return Range(left.low // right.high, left.high // right.low)
        case "%" if left.low >= 0 and right.low > 0:
            return Range(0, min(left.high, right.high - 1))
        case "&" if left.low >= 0 or right.low >= 0:
            return Range(0, min(side.high for side in (left, right) if side.low >= 0))
        case "|" | "^" if left.low >= 0 and right.low >= 0:
            return Range(0, (1 << max(left.high, right.high).bit_length()) - 1)
        case "<<" if right.within(0, bits - 1):
            return _spanning(*(a << b for a in left for b in right))
        case ">>" if right.within(0, bits - 1):
            return _spanning(*(a >> b for a in left for b in right))
    return None
