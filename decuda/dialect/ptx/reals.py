"""Floating-point arithmetic. The 16-bit formats are widened, and their results rounded once."""

from collections.abc import Callable
from functools import partial

from decuda.dialect.ptx.operation import LIBRARY, REALS, ROUNDINGS, Operation, Rule, call

FORMATS = {"f16": "Half", "bf16": "Bfloat16", "e4m3": "E4m3", "e5m2": "E5m2"}

_ROUNDED = {
    "add": ("add", 2),
    "sub": ("subtract", 2),
    "mul": ("multiply", 2),
    "div": ("divide", 2),
    "fma": ("multiply_add", 3),
    "mad": ("multiply_add", 3),
    "rcp": ("reciprocal", 1),
    "sqrt": ("square_root", 1),
}
_CLASSES = ("finite", "infinite", "number", "notanumber", "normal", "subnormal")


def format_of(type: str) -> str:
    return LIBRARY + FORMATS[type.removesuffix("x2")]


def read_reals(operation: Operation, type: str, flushes: bool = False) -> list[str]:
    """The next operand as one float or double, or as two floats."""
    value = operation.read("f32" if type == "tf32" else type)
    value = flushed(value, type) if flushes else value
    if type in ("f32", "f64", "tf32"):
        return [value]
    return [call(f"widened<{format_of(type)}>", value, part) for part in range(1 + type.endswith("x2"))]


def narrowed(values: list[str], type: str, rounding: str = "rn", is_finite: bool = False) -> str:
    """The bits of one or two floats, with the first in the low half."""
    name = f"{'narrowed_finite' if is_finite else 'narrowed'}<{format_of(type)}>"
    parts = [call(name, LIBRARY + rounding, value) for value in values]
    return call(f"packed<{format_of(type)}>", *parts) if len(parts) > 1 else parts[0]


def flushed(value: str, type: str) -> str:
    return call("flushed" if type in ("f32", "f64") else f"flushed_bits<{format_of(type)}>", value)


def limited(operation: Operation, values: list[str]) -> list[str]:
    limit = {"sat": "saturated", "relu": "rectified"}.get(operation.option("sat", "relu"))
    return [call(limit, value) for value in values] if limit else values


def _each(operation: Operation, count: int, compute: Callable[..., str]) -> str:
    type, flushes = operation.choice(*REALS), bool(operation.option("ftz"))
    destination, sources = operation.operand(), [read_reals(operation, type, flushes) for _ in range(count)]
    values = limited(operation, [compute(*arguments) for arguments in zip(*sources, strict=True)])
    result = values[0] if type in ("f32", "f64") else narrowed(values, type)
    return operation.write(destination, type, flushed(result, type) if flushes else result)


def _rounded(operation: Operation) -> str:
    """An approximation is allowed to be exact."""
    name, count = _ROUNDED[operation.opcode]
    is_short = {"f32", "f64"}.isdisjoint(operation.instruction.modifiers)
    rounding = operation.option("rn") if is_short else operation.option(*ROUNDINGS)
    operation.option("approx", "full")
    if is_short and count == 3:
        return _each(operation, count, lambda *values: f"decuda::fma_to_odd({', '.join(values)})")
    mode = LIBRARY + (rounding or "rn")
    return _each(operation, count, lambda *values: f"decuda::{name}({mode}, {', '.join(values)})")


def _approximation(operation: Operation) -> str:
    operation.option("approx")
    return _each(operation, 1, partial(call, f"approximate_{operation.opcode}"))


def _extreme(operation: Operation) -> str:
    prefers_nan, is_signed_by_xor = bool(operation.option("NaN")), bool(operation.option("xorsign"))
    if is_signed_by_xor:
        operation.choice("abs")
    flags = (str(flag).lower() for flag in (operation.opcode == "max", prefers_nan, is_signed_by_xor))
    return _each(operation, 2, partial(call, f"extreme<{', '.join(flags)}>"))


def _class_test(operation: Operation) -> str:
    kind, type, destination = operation.choice(*_CLASSES), operation.choice("f32", "f64"), operation.operand()
    return operation.write(destination, "pred", call(f"is_{kind}", operation.read(type)))


RULES: dict[str, Rule] = {
    **dict.fromkeys(_ROUNDED, _rounded),
    **dict.fromkeys(("rsqrt", "sin", "cos", "lg2", "ex2", "tanh"), _approximation),
    **dict.fromkeys(("min", "max"), _extreme),
    "abs": lambda operation: _each(operation, 1, partial(call, "without_sign")),
    "neg": lambda operation: _each(operation, 1, "-{}".format),
    "copysign": lambda operation: _each(operation, 2, partial(call, "with_sign_of")),
    "testp": _class_test,
}
