"""Moves and conversions."""

from decuda.dialect.ptx.operation import (
    INTEGERS,
    LIBRARY,
    REALS,
    ROUNDINGS,
    Operation,
    Rule,
    bits_of,
    call,
    cpp_type,
)
from decuda.dialect.ptx.reals import flushed, limited, narrowed, read_reals

_TYPES = (*INTEGERS, *REALS, "tf32", "e4m3x2", "e5m2x2")
_TO_WHOLE = tuple(f"{rounding}i" for rounding in ROUNDINGS)


def _move(operation: Operation) -> str:
    type, width = operation.choice(*INTEGERS, *REALS, "pred"), operation.option("v2", "v4")
    destinations, sources = (operation.items(operation.operand(), (1, 2, 4)) for _ in "da")
    if width or len(destinations) == len(sources):
        if {len(destinations), len(sources)} != {int(width[1:] or 1)}:
            raise operation.refusal()
        if width:
            return operation.write_all(destinations, type, operation.vector(sources, type))
        return operation.write(destinations[0], type, operation.value(sources[0], type))
    bits, count = bits_of(type), len(destinations) * len(sources)
    whole, part = f"u{bits}", f"u{bits // count}"
    if part not in INTEGERS or 1 not in (len(destinations), len(sources)):
        raise operation.refusal()
    if len(sources) == 1:
        parts = call(f"parts_of<{cpp_type(part)}>", operation.value(sources[0], whole))
        return operation.write_all(destinations, part, parts)
    terms = (
        f"{cpp_type(whole)}({operation.value(source, part)}) << {index * bits // count}"
        for index, source in enumerate(sources)
    )
    return operation.write(destinations[0], whole, " | ".join(terms))


def _conversion(operation: Operation) -> str:
    if operation.option("pack"):
        return _packing(operation)
    target, source, destination = operation.choice(*_TYPES), operation.choice(*_TYPES), operation.operand()
    if source in INTEGERS and target in INTEGERS:
        value = operation.read(source)
        converted = call(f"clamped<{cpp_type(target)}>", value) if operation.option("sat") else value
        return operation.write(destination, target, f"{cpp_type(target)}({converted})")
    flushes = bool(operation.option("ftz"))
    if target in INTEGERS:
        operation.option("sat")  # it always does
        mode = LIBRARY + operation.choice(*_TO_WHOLE)[:2]
        value = read_reals(operation, source, flushes and source == "f32")[0]
        return operation.write(
            destination, target, f"decuda::to_integer<{cpp_type(target)}>({mode}, {value})"
        )
    return operation.write(destination, target, _to_real(operation, target, source, flushes))


def _to_real(operation: Operation, target: str, source: str, flushes: bool) -> str:
    rounding, is_short = operation.option(*ROUNDINGS) or "rn", target not in ("f32", "f64")
    mode = LIBRARY + rounding
    if source in INTEGERS:
        value = operation.read(source)
        exact = f"decuda::to_real<{cpp_type(target)}>({mode}, {value})"
        values = [f"decuda::integer_to_odd({value})" if is_short else exact]
    else:
        values = read_reals(operation, source, flushes and source == "f32")
        if source == "f32" and target.endswith("x2"):
            values = read_reals(operation, source, flushes) + values
        if whole := operation.option(*_TO_WHOLE):
            values = [call("whole", LIBRARY + whole[:2], value) for value in values]
        if source == "f64" and target != "f64":
            values = [
                f"decuda::to_odd({values[0]})" if is_short else f"decuda::narrow<float>({mode}, {values[0]})"
            ]
    values = limited(operation, values)
    if len(values) != 1 + target.endswith("x2"):
        raise operation.refusal()
    if not is_short:
        return flushed(values[0], target) if flushes and target == "f32" else values[0]
    is_finite = bool(operation.option("satfinite"))
    if target == "tf32":
        flags = (str(bool(flag)).lower() for flag in (operation.option("rna"), is_finite))
        return call(f"to_tensor_float<{', '.join(flags)}>", mode, values[0])
    return narrowed(values, target, rounding, is_finite)


def _packing(operation: Operation) -> str:
    operation.choice("sat")
    type = operation.choice(*(f"{sign}{bits}" for sign in "us" for bits in (2, 4, 8, 16)))
    source, destination = operation.choice("s32"), operation.operand()
    high, low = operation.read(source), operation.read(source)
    rest = operation.read("b32") if operation.option("b32") else "0"
    name = f"packed_clamped<{type[1:]}, {str(type[0] == 's').lower()}>"
    return operation.write(destination, "u32", call(name, low, high, rest))


RULES: dict[str, Rule] = {"mov": _move, "cvt": _conversion}
