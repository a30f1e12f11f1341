"""The video instructions, which work on the bytes and halves of words, in 64 bits."""

import re
from collections.abc import Callable

from decuda.dialect.ptx.comparisons import RELATIONS
from decuda.dialect.ptx.operation import Operation, Rule, call
from decuda.scan.ptx import Name, Operand

_WIDTHS = {"b": 8, "h": 16}
_FORMS = {
    "vadd": "{} + {}",
    "vsub": "{} - {}",
    "vavrg": call("average", "{}", "{}"),
    "vabsdiff": call("magnitude", "{} - {}"),
    "vmin": call("lesser", "{}", "{}"),
    "vmax": call("greater", "{}", "{}"),
}


def _split(operand: Operand) -> tuple[Operand, str]:
    if isinstance(operand, Name) and re.fullmatch(r"b[0-7]+|h[0-3]+", operand.selector):
        return Name(operand.text), operand.selector
    return operand, ""


def _field(word: str, index: int, bits: int, type: str) -> str:
    return f"int64_t({call('bit_field', f'{_word(type)}({word})', index * bits, bits)})"


def _word(type: str) -> str:
    return "int32_t" if type == "s32" else "uint32_t"


def _head(operation: Operation, stem: str) -> tuple[list[str], Callable[[str, str], str]]:
    """The types of the result and the sources, and the operation itself."""
    types = ["u32"] * (stem == "vset") + [operation.choice("u32", "s32") for _ in range(3 - (stem == "vset"))]
    if stem == "vset":
        return types, f"int64_t({{}} {RELATIONS[operation.choice(*RELATIONS)]} {{}})".format
    if stem in ("vshl", "vshr"):
        count = (
            call("lesser<int64_t>", "{}", 32) if operation.choice("clamp", "wrap") == "clamp" else "{} & 31"
        )
        return types, call("shifted_left" if stem == "vshl" else "shifted_right", "{}", count).format
    return types, _FORMS[stem].format


def _limited(value: str, bits: int, type: str) -> str:
    return call(f"clamped_to_bits<{bits}, {str(type == 's32').lower()}>", value)


def _scalar(operation: Operation) -> str:
    types, compute = _head(operation, operation.opcode)
    destination, place = _split(operation.operand())
    sources = []
    for type in types[1:]:
        source, part = _split(operation.operand())
        index, bits = (int(part[1]), _WIDTHS[part[0]]) if part else (0, 32)
        sources.append(_field(operation.value(source, "u32"), index, bits, type))
    value, bits = f"({compute(*sources)})", _WIDTHS[place[0]] if place else 32
    if operation.option("sat"):
        value = _limited(value, bits, types[0])
    if second := operation.option("add", "min", "max"):
        value = _FORMS[f"v{second}"].format(value, f"int64_t({operation.read(types[0])})")
    elif place:
        value = call("with_bit_field<uint32_t>", value, operation.read("u32"), int(place[1]) * bits, bits)
    return operation.write(destination, "u32", f"uint32_t({value})")


def _packed(operation: Operation) -> str:
    count = int(operation.opcode[-1])
    types, compute = _head(operation, operation.opcode[:-1])
    (destination, mask), (first, first_parts), (second, second_parts) = (
        _split(operation.operand()) for _ in "dab"
    )
    bits, words = 32 // count, [operation.value(each, "u32") for each in (first, second)]
    # Selectors name the parts from the highest down, and count on from the first word into the second.
    picks = [
        [int(digit) for digit in reversed(parts[1:])] or list(range(start, start + count))
        for parts, start in ((first_parts, 0), (second_parts, count))
    ]
    if any(len(own) != count or max(own) >= 2 * count for own in picks):
        raise operation.refusal()
    result, adds, saturates = operation.read("u32"), operation.option("add"), operation.option("sat")
    for lane in (lane for lane in range(count) if not mask or str(lane) in mask):
        pairs = zip(picks, types[1:], strict=True)
        value = compute(
            *(_field(words[own[lane] // count], own[lane] % count, bits, type) for own, type in pairs)
        )
        value = f"uint32_t({_limited(value, bits, types[0]) if saturates else value})"
        result = f"{result} + {value}" if adds else call("with_bit_field", value, result, lane * bits, bits)
    return operation.write(destination, "u32", result)


RULES: dict[str, Rule] = {
    **dict.fromkeys(("vadd", "vsub", "vabsdiff", "vmin", "vmax", "vshl", "vshr", "vset"), _scalar),
    **{f"{stem}{count}": _packed for stem in (*_FORMS, "vset") for count in (2, 4)},
}
