"""`__int128`, as a record of two halves and calls into headers/wide_integers.hpp."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import BOOL, F32, F64, I32, I64, U64, Float, Int, Record, Type
from decuda.lower.clang.binding import CType, TypeKind
from decuda.lower.failures import unsupported
from decuda.lower.frame import Frame, Use
from decuda.lower.rules.invocation import call_with

_WORDS = {"+": "add", "-": "sub", "*": "mul", "/": "div", "%": "rem", "&": "and", "|": "or", "^": "xor"}
_WORDS |= {"<<": "shl", ">>": "shr"}


def _call(frame: Frame, word: str, *values: Expression) -> Expression:
    return call_with(frame, frame.context.stand_ins[f"wide_{word}"], list(values), Use.VALUE)


def _is_signed(type: CType) -> Expression:
    return ir.Constant(BOOL, type.kind == TypeKind.INT128)


def _refuse_complex(frame: Frame, *types: Type) -> None:
    """It is the only other number that is a record."""
    if any(isinstance(type, Record) and type != frame.types.wide_integer for type in types):
        raise unsupported("arithmetic on the built-in complex numbers")


def convert(frame: Frame, value: Expression, source: CType, target: Type) -> Expression:
    """As `build.convert`, but either type may be wide."""
    wide = frame.types.wide_integer
    if value.type != target:
        _refuse_complex(frame, value.type, target)
    if (value.type == wide) == (target == wide):
        return build.convert(value, target)
    if isinstance(target, Float):
        return _call(frame, "to_float" if target == F32 else "to_double", value, _is_signed(source))
    if target == BOOL:
        return binary(frame, "!=", value, ir.Zero(wide), source)
    if target != wide:
        return build.convert(build.member(value, wide.fields[0]), target)
    if isinstance(value.type, Float):
        return _call(frame, "from_double", build.convert(value, F64))
    high: Expression = build.zero(U64)
    if isinstance(value.type, Int) and value.type.signed:
        value = frame.held(build.convert(value, I64))
        high = build.convert(build.binary(">>", value, ir.Constant(I32, 63)), U64)
    return ir.Aggregate(wide, (build.convert(value, U64), high))


def binary(frame: Frame, symbol: str, left: Expression, right: Expression, type: CType) -> Expression:
    """As `build.binary`, but the operands may be wide. `type` is that in which C computes."""
    wide = frame.types.wide_integer
    _refuse_complex(frame, left.type, right.type)
    if left.type != wide:  # then the right one can only be a shift's count or an index
        return build.binary(symbol, left, convert(frame, right, type, I64) if right.type == wide else right)
    operands = left, convert(frame, right, type, wide), _is_signed(type)
    if symbol in ir.COMPARISONS:
        return build.binary(symbol, _call(frame, "compare", *operands), ir.Constant(I32, 0))
    return _call(frame, _WORDS[symbol], *operands)


def unary(frame: Frame, symbol: str, operand: Expression, type: CType) -> Expression:
    _refuse_complex(frame, operand.type)
    if operand.type != frame.types.wide_integer:
        return build.unary(symbol, operand)
    return binary(frame, "*" if symbol == "-" else "^", operand, ir.Constant(I32, -1), type)
