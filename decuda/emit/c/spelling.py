"""How types and literals are spelled. C++ gets OpenCL's names for the unsigned types."""

import math
import re

from decuda.emit.namer import Namer
from decuda.emit.numbers import shortest_digits
from decuda.ir import nodes as ir
from decuda.ir.types import Array, Bool, Float, Int, Pointer, Record, Space, Type, size_of

_INTEGERS = {8: "char", 16: "short", 32: "int", 64: "long"}
_ESCAPES = {"\n": r"\n", "\t": r"\t", '"': r"\"", "\\": r"\\", "?": r"\?"}


def scalar_name(type: Type) -> str:
    match type:
        case Int(bits, signed):
            return _INTEGERS[bits] if signed else f"u{_INTEGERS[bits]}"
        case Float(bits):
            return "float" if bits == 32 else "double"
    return "bool" if isinstance(type, Bool) else "void"


def declaration(
    type: Type,
    name: str,
    names: Namer,
    is_cpp: bool,
    qualifiers: tuple[str, ...] = (),
    in_memory: bool = False,
) -> str:
    """With no `name`, the type of a cast. OpenCL's `bool` has no set size, so memory holds `uchar`."""
    match type:
        case Array(of, count):
            return declaration(of, f"{name}[{count or ''}]", names, is_cpp, qualifiers, in_memory=True)
        case Pointer(to, const, volatile, space):
            name = "*" + " ".join((*qualifiers, name)).rstrip()
            # The IR drops `const` more freely than C++ allows.
            inner = ("volatile",) * volatile if is_cpp else _target_qualifiers(space, const, volatile)
            if alias := names.get(aliasing_key(to)):
                return " ".join((*inner, alias, name))
            name = f"({name})" if isinstance(to, Array) else name
            return declaration(to, name, names, is_cpp, inner, in_memory=True)
        case Record():
            base = names[type]
        case _:
            base = "uchar" if in_memory and isinstance(type, Bool) else scalar_name(type)
    return " ".join((*qualifiers, base, name)).rstrip()


def type_parts(type: Type) -> dict[str, str]:
    """What helpers.c needs to know of a type."""
    wide = size_of(type) == 8
    return {
        "T": scalar_name(type),
        "Bits": scalar_name(Int(64 if wide else 32, signed=False)),
        "width": "64" if wide else "32",
        "atomic": "atom" if wide else "atomic",
    }


def aliasing_key(type: Type) -> tuple[str, Type]:
    """What a namer knows a number type's `may_alias` twin by."""
    return "may alias", type


def _target_qualifiers(space: Space | None, const: bool, volatile: bool) -> tuple[str, ...]:
    words = {
        f"__{space}": space not in (None, Space.PRIVATE),
        "const": const and space is not Space.CONSTANT,
        "volatile": volatile,
    }
    return tuple(word for word, applies in words.items() if applies)


def literal(constant: ir.Constant) -> str:
    """It has the constant's type, or `int` for narrower ones. It may start with a sign or a cast."""
    type, value = constant.type, constant.value
    if isinstance(type, Float):
        return _float_literal(value, type)
    if not isinstance(type, Int):
        return "true" if value else "false"
    if type.bits >= 32 and type.signed and value == type.minimum:
        return "INT_MIN" if type.bits == 32 else "LONG_MIN"
    suffix = {(32, False): "u", (64, True): "L", (64, False): "UL"}.get((type.bits, type.signed), "")
    return f"{int(value):#x}{suffix}" if constant.hexadecimal else f"{int(value)}{suffix}"


def _float_literal(value: float, type: Float) -> str:
    if not math.isfinite(value):
        sign = "-" if math.copysign(1, value) < 0 else ""
        return sign + ("" if type.bits == 32 else "(double)") + ("NAN" if math.isnan(value) else "INFINITY")
    return shortest_digits(value, type.bits) + ("f" if type.bits == 32 else "")


def string_literal(text: str) -> str:
    """`text` has one character per byte."""
    escaped = re.sub(r'[^ -~]|["\\]|(?<=\?)\?', lambda c: _ESCAPES.get(c[0], f"\\{ord(c[0]):03o}"), text)
    return f'"{escaped}"'
