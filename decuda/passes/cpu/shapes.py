"""Arithmetic that keeps a gang's integers linear in the lane, so that its accesses stay consecutive."""

from decuda.analysis.ranges import Range, combined, whole_range
from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression
from decuda.ir.types import Int, Type, size_of
from decuda.passes.cpu.lanes import Linear, Value, Varying, is_uniform

_LONGEST_STRIDE = 4096
# The runtime gives a larger grid to the fibers.
_THREADS_BEFORE_BLOCK = Range(0, 2**31 - 1024)


def uniform(expression: Expression) -> Linear:
    if isinstance(expression, ir.Constant) and isinstance(expression.type, Int):
        number = int(expression.value)
        return Linear(expression, zeros=_zeros(number), bounds=Range(number, number))
    return Linear(expression)


def _zeros(number: int) -> int:
    return (number & -number).bit_length() - 1 if number else 64


def _bounds(value: Linear) -> Range:
    return value.bounds or whole_range(value.type)


def _constant(value: Linear) -> int | None:
    return int(value.first.value) if isinstance(value.first, ir.Constant) and not value.stride else None


def _is_aligned(value: Linear, width: int) -> bool:
    """Whether the lanes differ only in their lowest bits."""
    return value.stride == 1 and 1 << value.zeros >= width


def _settled(value: Linear, bounds: Range | None, is_exact: bool, width: int) -> Linear:
    """`bounds` are those of the mathematical result."""
    fits = bounds is not None and bounds.within(*whole_range(value.type))
    is_exact = is_exact or fits or not value.stride or _is_aligned(value, width)
    return value._replace(is_exact=is_exact, bounds=bounds if fits else None)


def integer_operation(operator: str, left: Linear, right: Linear, width: int) -> Linear | None:
    type = left.type
    assert isinstance(type, Int)
    if operator in "*&|^" and right.stride:
        left, right = right, left
    number, is_aligned = _constant(right), _is_aligned(left, width)
    bounds = combined(_bounds(left), operator, _bounds(right), type.bits)
    zeros, stride = min(left.zeros, right.zeros), None if left.stride or right.stride else 0
    is_multiple = right.stride == 0 and 1 << right.zeros >= width
    is_power = is_multiple and number == 1 << right.zeros and _bounds(left).low >= 0
    match operator:
        case "+" | "-":
            stride = left.stride + (right.stride if operator == "+" else -right.stride)
        case "*":
            zeros, stride = left.zeros + right.zeros, stride if number is None else left.stride * number
            if {left.origin, right.origin} == {Primitive.BLOCK_IDX, Primitive.BLOCK_DIM}:
                bounds = _THREADS_BEFORE_BLOCK
        case "<<":
            is_known = number is not None and 0 <= number < type.bits
            zeros = left.zeros + ((number or 0) if is_known else 0)
            stride = left.stride << (number or 0) if is_known else stride
        case ">>":
            zeros, stride = 0, 0 if is_aligned and 1 << min(max(number or 0, 0), 64) >= width else stride
        case "/":
            zeros, stride = 0, 0 if is_aligned and is_power else stride
        case "%":
            zeros, stride = zeros if number else 0, 1 if is_aligned and is_power else stride
        case "&" if is_aligned and number is not None and number % width == width - 1:
            zeros, stride = left.zeros, 1
        case "&":
            zeros, stride = max(left.zeros, right.zeros), 0 if is_aligned and is_multiple else stride
        case "|" | "^" if is_aligned and is_multiple:
            stride = 1
    if stride is None or abs(stride) > _LONGEST_STRIDE:
        return None
    result = Linear(build.binary(operator, left.first, right.first), stride, zeros=min(zeros, 64))
    # C++ lets a compiler assume that signed arithmetic does not overflow, and nvcc does.
    return _settled(result, bounds, type.signed and left.is_exact and right.is_exact, width)


def converted(value: Value, type: Type, width: int, is_index: bool) -> Value:
    """An index does not wrap at 2**31, or one of the lanes would be far outside its array."""
    source = value.type
    if isinstance(value, Linear):
        result = value._replace(first=build.convert(value.first, type))
        if not (isinstance(source, Int) and isinstance(type, Int)):
            is_address = not isinstance(type, Int) and size_of(source) == size_of(type) == 8
            if is_uniform(value) or (is_address and not build.is_number(type)):
                return Linear(result.first, value.stride)
        elif type.bits <= source.bits and (type.bits >= 32 or is_uniform(value)):
            return _settled(
                result._replace(origin=value.origin if type.bits >= 32 else None),
                _bounds(value),
                False,
                width,
            )
        elif type.bits > source.bits and (value.is_exact or (is_index and source.signed)):
            return _settled(result, _bounds(value), False, width)
    return Varying(build.convert(value.expression, type))


def shape_of(values: list[Value]) -> Linear | None:
    """What they have in common, if they are all linear with one stride."""
    linear = [value for value in values if isinstance(value, Linear)]
    if len(linear) < len(values) or len({value.stride for value in linear}) != 1:
        return None
    return Linear(linear[0].first, linear[0].stride, all(value.is_exact for value in linear))
