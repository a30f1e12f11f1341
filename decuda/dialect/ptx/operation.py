"""One instruction, as the rules for its opcode see it.

A rule takes the modifiers that it understands and returns C++ statements. Any modifier or operand that is
left over refuses the instruction, so none is ever ignored.
"""

import re
from collections import ChainMap
from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import NamedTuple

from decuda.options import Target
from decuda.scan.hazards import PTX_LIBRARY
from decuda.scan.ptx import Formula, Instruction, Name, Number, Operand, Pair, PtxError, Vector

LIBRARY = PTX_LIBRARY
CARRY, READS, WRITES = "ptx_carry", "r", "w"
SINK = Name("_")

INTEGERS = tuple(f"{kind}{bits}" for kind in "usb" for bits in (8, 16, 32, 64))
HALVES = ("f16", "f16x2", "bf16", "bf16x2")
REALS = ("f32", "f64", *HALVES)
ROUNDINGS = ("rn", "rz", "rm", "rp")

_BITS = {"pred": 1, "f16x2": 32, "bf16x2": 32, "e4m3x2": 16, "e5m2x2": 16}
_NOT_INTEGERS = {"pred": "bool", "f32": "float", "f64": "double"}
_INDICES = {"%tid": "threadIdx", "%ntid": "blockDim", "%ctaid": "blockIdx", "%nctaid": "gridDim"}
_LANE_MASKS = tuple(f"%lanemask_{relation}" for relation in ("eq", "lt", "le", "gt", "ge"))
_SPECIAL_REGISTERS = {
    **{name: f"{LIBRARY}{name[1:]}()" for name in ("%laneid", "%warpid", *_LANE_MASKS)},
    **dict.fromkeys(("%clock", "%clock64"), "clock64()"),
    "%nwarpid": "64u",
    "WARP_SZ": "32u",
}


def bits_of(type: str) -> int:
    return _BITS.get(type) or int(type.lstrip("usbft"))


def cpp_type(type: str) -> str:
    """The short floats are held as their bits."""
    return _NOT_INTEGERS.get(type) or f"{'int' if type[0] == 's' else 'uint'}{bits_of(type)}_t"


def call(function: str, *arguments: object) -> str:
    return f"{LIBRARY}{function}({', '.join(map(str, arguments))})"


class Register(NamedTuple):
    spelling: str
    type: str = ""  # in C++; unknown for the statement's operands

    @classmethod
    def declared(cls, spelling: str, type: str) -> "Register":
        if type not in (*INTEGERS, *REALS, "pred"):
            raise PtxError(f"PTX registers of type .{type} are not translated")
        return cls(spelling, cpp_type(type))

    @property
    def declaration(self) -> str:
        return f"[[maybe_unused]] {self.type} {self.spelling} = 0;"


class Scope(NamedTuple):
    registers: ChainMap[str, Register]
    labels: ChainMap[str, int]


@dataclass
class State:
    """What the instructions of one statement share."""

    target: Target
    may_return: bool
    has_arrivals: bool
    carries: str = ""
    counts_arrivals: bool = False


class Operation:
    def __init__(self, instruction: Instruction, scope: Scope, state: State) -> None:
        self.instruction, self.opcode, self.state = instruction, instruction.opcode, state
        self._registers, self._modifiers = scope.registers, list(instruction.modifiers)
        self._taken = 0

    @property
    def is_real(self) -> bool:
        return any(modifier in REALS for modifier in self.instruction.modifiers)

    def refusal(self) -> PtxError:
        return PtxError(f"the PTX instruction '{self.instruction.spelling}' is not translated")

    def finish(self) -> None:
        if self._modifiers or self.has_operand:
            raise self.refusal()

    def guard(self) -> str:
        return self.value(self.instruction.guard, "pred") if self.instruction.guard else ""

    # Modifiers

    def option(self, *choices: str) -> str:
        """Takes the first modifier that is among these, if any is."""
        found = next((modifier for modifier in self._modifiers if modifier in choices), "")
        if found:
            self._modifiers.remove(found)
        return found

    def choice(self, *choices: str) -> str:
        if found := self.option(*choices):
            return found
        raise self.refusal()

    def options_like(self, pattern: str) -> list[str]:
        return [self.option(each) for each in list(self._modifiers) if re.fullmatch(pattern, each)]

    # Operands, which are taken from left to right

    @property
    def has_operand(self) -> bool:
        return self._taken < len(self.instruction.operands)

    def operand(self) -> Operand:
        if not self.has_operand:
            raise self.refusal()
        self._taken += 1
        return self.instruction.operands[self._taken - 1]

    def read(self, type: str) -> str:
        return self.value(self.operand(), type)

    def pair(self) -> tuple[Operand, Operand]:
        operand = self.operand()
        return (operand.first, operand.second) if isinstance(operand, Pair) else (operand, SINK)

    def items(self, operand: Operand, counts: Collection[int] = range(1, 9)) -> list[Operand]:
        """A scalar counts as a vector of one."""
        items: list[Operand] = list(operand.items) if isinstance(operand, Vector) else [operand]
        if isinstance(operand, Name) and not operand.selector and f"{operand.text}.x" in self._registers:
            items = [
                Name(operand.text, axis) for axis in "xyzw" if f"{operand.text}.{axis}" in self._registers
            ]
        if len(items) not in counts:
            raise self.refusal()
        return items

    def is_predicate(self, operand: Operand) -> bool:
        return isinstance(operand, Name) and self.register(operand).type == "bool"

    def value(self, operand: Operand, type: str) -> str:
        """A C++ expression of the type, which needs no parentheses."""
        wanted = cpp_type(type)
        match operand:
            case Name():
                register = self.register(operand)
                text = (
                    register.spelling if register.type == wanted else call(f"as<{wanted}>", register.spelling)
                )
                return f"(!{text})" if operand.is_negated else text
            case Number():
                return _constant(operand, wanted)
            case Formula(parts):
                terms = (part if isinstance(part, str) else self.value(part, "s64") for part in parts)
                return f"{wanted}({' '.join(terms)})"
        raise self.refusal()

    def write(self, operand: Operand, type: str, value: str) -> str:
        """A wider register takes the value extended."""
        if operand == SINK:
            return f"(void)({value});"
        if not isinstance(operand, Name):
            raise self.refusal()
        register, wanted = self.register(operand), cpp_type(type)
        if not register.spelling.isidentifier() or operand.is_negated:
            raise self.refusal()
        if type in INTEGERS and bits_of(type) < 32:
            value = f"{wanted}({value})"  # C++ has computed it in more bits
        if register.type == wanted:
            return f"{register.spelling} = {value};"
        return call(f"set<{wanted}>", register.spelling, value) + ";"

    def write_all(self, operands: list[Operand], type: str, vector: str) -> str:
        writes = (self.write(each, type, f"ptx_all.items[{index}]") for index, each in enumerate(operands))
        return f"{{ const auto ptx_all = {vector}; {' '.join(writes)} }}"

    def vector(self, operands: list[Operand], type: str) -> str:
        values = ", ".join(self.value(operand, type) for operand in operands)
        return f"({LIBRARY}Vector<{cpp_type(type)}, {len(operands)}>{{{{{values}}}}})"

    def register(self, name: Name) -> Register:
        axis = "xyzw"["rgba".index(name.selector)] if name.selector in tuple("rgba") else name.selector
        spelled = f"{name.text}.{axis}" if axis else name.text
        if spelled in self._registers:
            return self._registers[spelled]
        if name.text in _INDICES and axis in tuple("xyz"):
            return Register(f"uint32_t({_INDICES[name.text]}.{axis})", "uint32_t")
        if spelled == "%globaltimer":
            return Register(call("globaltimer") if self.state.target is Target.HIP else "uint64_t(clock64())")
        if spelled in _SPECIAL_REGISTERS:
            return Register(_SPECIAL_REGISTERS[spelled])
        raise PtxError(f"'{spelled}' in this PTX is no operand, and no register that decuda translates")


Rule = Callable[[Operation], str]


def _constant(number: Number, wanted: str) -> str:
    text, sign = number.text.lower(), "-" * number.is_negative
    is_real = wanted in ("float", "double")
    if text.startswith(("0f", "0d")):
        own = "float" if text[1] == "f" else "double"
        real = sign + call(f"as<{own}>", f"0x{text[2:]}{'u' if own == 'float' else 'ull'}")
        return f"{wanted}({real})" if is_real else call(f"as<{wanted}>", real)
    if re.match(r"\d+[.e]", text):
        real = f"{'float' if wanted in ('float', 'uint32_t', 'int32_t') else 'double'}({sign}{text})"
        return real if is_real else call(f"as<{wanted}>", real)
    try:
        value = int(sign + re.sub(r"^0(?=\d)", "0o", text.removesuffix("u")), 0)
    except ValueError:
        raise PtxError(f"decuda cannot read the PTX number '{number.text}'") from None
    spelling = str(value) if abs(value) < 1 << 15 else f"{value % (1 << 64):#x}u"
    return f"{wanted}({spelling})"
