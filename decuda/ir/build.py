"""Constructors for IR expressions that keep the IR's rules and fold what is constant."""

import math
import operator
from collections.abc import Callable
from ctypes import c_float

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Expression
from decuda.ir.types import (
    BOOL,
    F32,
    I32,
    I64,
    U64,
    VOID,
    Bool,
    Field,
    Float,
    Int,
    Pointer,
    Record,
    Type,
    element_of,
)

NOTHING = ir.Zero(VOID)  # the value of an expression that has none
TRUE, FALSE = ir.Constant(BOOL, True), ir.Constant(BOOL, False)

_EXACT_IN_DOUBLE = 1 << 53
_OPPOSITES = {"==": "!=", "!=": "==", "<": ">=", ">=": "<", ">": "<=", "<=": ">"}


def _quotient(dividend: int, divisor: int) -> int:
    return abs(dividend) // abs(divisor) * (1 if (dividend < 0) == (divisor < 0) else -1)


INTEGER_OPERATORS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": _quotient,
    "%": lambda dividend, divisor: dividend - divisor * _quotient(dividend, divisor),
    "&": operator.and_,
    "|": operator.or_,
    "^": operator.xor,
    "<<": operator.lshift,
    ">>": operator.rshift,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}


def constant(type: Type, value: int | float, name: str = "", hexadecimal: bool = False) -> ir.Constant:
    if isinstance(type, Int):
        value = type.wrap(int(value))
    elif isinstance(type, Float):
        value = c_float(value).value if type == F32 else float(value)
    else:
        value = bool(value)
    return ir.Constant(type, value, name, hexadecimal)


def is_number(type: Type) -> bool:
    return isinstance(type, Int | Float | Bool)


def zero(type: Type) -> Expression:
    return constant(type, 0) if is_number(type) else ir.Zero(type)


def is_zero(value: Expression) -> bool:
    """Whether every byte is."""
    if isinstance(value, ir.Constant):
        return value.value == 0 and math.copysign(1, value.value) > 0
    return isinstance(value, ir.Zero)


def promoted(type: Type) -> Type:
    return I32 if isinstance(type, Bool) or (isinstance(type, Int) and type.bits < 32) else type


def promote(value: Expression) -> Expression:
    return convert(value, promoted(value.type))


def convert(value: Expression, type: Type) -> Expression:
    if isinstance(type, Pointer):
        return _to_pointer(value, type)
    if value.type == type:
        return value
    if isinstance(value, ir.Constant) and _folds(value.value, type):
        return constant(type, value.value, value.name, value.hexadecimal)
    if isinstance(value, ir.Zero):
        return zero(type)
    if isinstance(value, ir.Convert) and value.operand.type == BOOL and not isinstance(type, Float):
        return convert(value.operand, type)
    if type == BOOL:
        return binary("!=", value, zero(value.type))
    if value.type == BOOL and isinstance(type, Float):
        return ir.Convert(type, ir.Convert(I32, value))
    if isinstance(value.type, Pointer) and type not in (I64, U64):
        return ir.Convert(type, ir.Convert(U64, value))
    return ir.Convert(type, value)


def _folds(value: int | float, type: Type) -> bool:
    if isinstance(value, float) and isinstance(type, Int):
        return math.isfinite(value) and type.minimum <= int(value) <= type.maximum
    # Passing through a double would round a larger integer twice.
    return type != F32 or isinstance(value, float) or abs(value) <= _EXACT_IN_DOUBLE


def _to_pointer(value: Expression, type: Pointer) -> Expression:
    if isinstance(value, ir.Zero) or (isinstance(value, ir.Constant) and not value.value):
        return ir.Zero(type)
    if not isinstance(value.type, Pointer):
        return ir.Convert(type, value if value.type in (I64, U64) else convert(value, I64))
    if value.type == type and value.type.const <= type.const:
        return value
    if isinstance(value, ir.Convert) and isinstance(value.operand.type, Pointer):
        return _to_pointer(value.operand, type)
    return ir.Convert(type, value)


def binary(symbol: str, left: Expression, right: Expression) -> Expression:
    """The operands have had C's usual conversions, except perhaps promotion."""
    left, right = promote(left), promote(right)
    if isinstance(right.type, Pointer) and not isinstance(left.type, Pointer):
        left, right = right, left
    type = BOOL if symbol in ir.COMPARISONS else left.type
    if isinstance(left.type, Pointer) and isinstance(right.type, Pointer):
        right = right if right.type == left.type else convert(right, left.type)
        type = I64 if symbol == "-" else type
    if isinstance(left, ir.Constant) and isinstance(right, ir.Constant) and isinstance(left.type, Int):
        first, second = int(left.value), int(right.value)
        is_defined = 0 <= second < left.type.bits if symbol in ir.SHIFTS else second or symbol not in "/%"
        if is_defined:
            value = INTEGER_OPERATORS[symbol](first, second)
            return constant(type, value, hexadecimal=left.hexadecimal or right.hexadecimal)
    return ir.Binary(type, symbol, left, right)


def logical(symbol: str, left: Expression, right: Expression) -> Expression:
    for known, other in ((left, right), (right, left)):
        if isinstance(known, ir.Constant):
            return known if known.value == (symbol == "||") else other
    return ir.Binary(BOOL, symbol, left, right)


def unary(symbol: str, operand: Expression) -> Expression:
    if symbol == "!":
        return negation(operand)
    if isinstance(operand, ir.Constant):
        value = -operand.value if symbol == "-" else ~int(operand.value)
        return constant(operand.type, value, hexadecimal=operand.hexadecimal or symbol == "~")
    return ir.Unary(operand.type, symbol, operand)


def negation(condition: Expression) -> Expression:
    match condition:
        case ir.Constant(_, value):
            return ir.Constant(BOOL, not value)
        case ir.Unary(_, "!", operand):
            return operand
        case ir.Binary(_, symbol, left, right) if symbol in _OPPOSITES:
            if symbol in ("==", "!=") or not isinstance(left.type, Float):  # NaN is neither less nor more
                return ir.Binary(BOOL, _OPPOSITES[symbol], left, right)
    return ir.Unary(BOOL, "!", condition)


def address_of(place: Expression) -> Expression:
    if isinstance(place, ir.Deref):
        return place.pointer
    return ir.AddressOf(Pointer(place.type, _is_const(place), visit.is_volatile(place)), place)


def _is_const(place: Expression) -> bool:
    match place:
        case ir.Var(variable):
            return variable.const
        case ir.Member(base) | ir.Deref(_, base) | ir.Index(_, base):
            return base.type.const if isinstance(base.type, Pointer) else _is_const(base)
    return False


def deref(pointer: Expression) -> Expression:
    if isinstance(pointer, ir.AddressOf):
        return pointer.place
    return ir.Deref(element_of(pointer.type), pointer)


def reinterpret(place: Expression, type: Type) -> Expression:
    """The same memory, as another type."""
    return deref(convert(address_of(place), Pointer(type, _is_const(place), visit.is_volatile(place))))


def index(base: Expression, position: Expression | int) -> Expression:
    subscript = ir.Constant(I32, position) if isinstance(position, int) else promote(position)
    return ir.Index(element_of(base.type), base, subscript)


def member(base: Expression, field: Field) -> Expression:
    if isinstance(base, ir.Zero):
        return zero(field.type)
    if isinstance(base, ir.Aggregate) and isinstance(base.type, Record) and not base.type.is_union:
        return base.items[base.type.fields.index(field)]
    return ir.Member(base, field)


def substitute(expression: Expression, values: dict[ir.Variable, Expression]) -> Expression:
    """A copy with these variables replaced, and folded again."""

    def refold(node: Expression) -> Expression:
        match node:
            case ir.Var(variable):
                return values.get(variable, node)
            case ir.Convert(type, operand):
                return convert(operand, type)
            case ir.Binary(_, symbol, left, right):
                return (logical if symbol in ir.LOGICAL else binary)(symbol, left, right)
            case ir.Unary(_, symbol, operand):
                return unary(symbol, operand)
            case ir.Deref(_, pointer):
                return deref(pointer)
            case ir.Member(base, field):
                return member(base, field)
        return node

    return visit.rewrite(expression, refold)
