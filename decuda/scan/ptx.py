"""A parser for the PTX of an `asm` statement. It knows the syntax, and no instruction."""

import re
from typing import NamedTuple

_COMMENT = re.compile(r"//[^\n]*|/\*.*?\*/", re.DOTALL)
_TOKEN = re.compile(
    r"""0[fF][\da-fA-F]{8} | 0[dD][\da-fA-F]{16} | 0[xX][\da-fA-F]+U? | 0[bB][01]+U?
      | \d+\.\d*(?:[eE][-+]?\d+)? | \d+[eE][-+]?\d+ | \d+U?
      | [%$a-zA-Z_][\w$]* | \.\w+(?:::\w+)* | << | >> | \S""",
    re.VERBOSE | re.ASCII,
)
_OPERATORS = frozenset({"+", "-", "*", "/", "<<", ">>", "&", "|", "^"})
_MOST_REGISTERS = 4096  # in one declaration


class PtxError(Exception):
    """PTX that cannot be translated. The message says why."""


class Name(NamedTuple):
    """A register, a label, or an operand of the statement such as `%0`."""

    text: str
    selector: str = ""  # as in `%tid.x` and `%1.b0`
    is_negated: bool = False


class Number(NamedTuple):
    text: str
    is_negative: bool = False


class Formula(NamedTuple):
    parts: tuple[Name | Number | str, ...]  # the strings are operators and parentheses


class Address(NamedTuple):
    base: Name
    offset: Name | Number | Formula | None


class Vector(NamedTuple):
    items: tuple["Operand", ...]


class Pair(NamedTuple):
    """Two destinations, as in `p|q`."""

    first: Name
    second: Name


Operand = Name | Number | Formula | Address | Vector | Pair


class Instruction(NamedTuple):
    guard: Name | None
    opcode: str
    modifiers: tuple[str, ...]
    operands: tuple[Operand, ...]

    @property
    def spelling(self) -> str:
        return ".".join((self.opcode, *self.modifiers))


class Registers(NamedTuple):
    type: str
    width: int  # of a vector; otherwise 1
    names: tuple[str, ...]


class Label(NamedTuple):
    name: str


class Brace(NamedTuple):
    opens: bool


Item = Instruction | Registers | Label | Brace


def parse_ptx(template: str) -> list[Item]:
    """Braces need not match, since one block may span several statements. Raises PtxError."""
    text = re.sub(r"%([%=])", lambda match: "%" if match[1] == "%" else "0", _COMMENT.sub(" ", template))
    return _Parser(_TOKEN.findall(text)).items()


def _is_name(token: str) -> bool:
    return token[:1].isalpha() or token[:1] in ("%", "$", "_")


class _Parser:
    def __init__(self, tokens: list[str]) -> None:
        self._ahead = tokens[::-1]

    def items(self) -> list[Item]:
        items: list[Item] = []
        while self._ahead:
            if self._peek() in ("{", "}"):
                items.append(Brace(self._next() == "{"))
            elif self._accept(".reg"):
                items.append(self._registers())
            elif self._accept(".pragma"):
                while self._ahead and self._next() != ";":
                    pass
            elif self._peek().startswith("."):
                raise PtxError(f"the PTX directive '{self._peek()}' is not translated")
            elif self._peek(1) == ":":
                items.append(Label(self._word()))
                self._next()
            elif not self._accept(";"):
                items.append(self._instruction())
        return items

    def _registers(self) -> Registers:
        modifiers = self._modifiers()
        if not modifiers or modifiers[:-1] not in ((), ("v2",), ("v4",)):
            raise self._unexpected()
        names: list[str] = []
        while not names or self._accept(","):
            name = self._word()
            if self._accept("<"):
                if not re.fullmatch(r"[1-9]\d{0,3}", self._peek()) or int(self._peek()) > _MOST_REGISTERS:
                    raise self._unexpected()
                names += (f"{name}{index}" for index in range(int(self._next())))
                self._expect(">")
            else:
                names.append(name)
        self._expect(";")
        return Registers(modifiers[-1], int(modifiers[0][1]) if len(modifiers) > 1 else 1, tuple(names))

    def _instruction(self) -> Instruction:
        guard = self._name() if self._accept("@") else None
        opcode, modifiers = self._word(), self._modifiers()
        operands: list[Operand] = []
        while self._peek() != ";" and (not operands or self._accept(",")):
            operands.append(self._operand(is_first=not operands))
        self._expect(";")
        return Instruction(guard, opcode, modifiers, tuple(operands))

    def _operand(self, is_first: bool) -> Operand:
        if self._accept("{"):
            items = [self._formula()]
            while self._accept(","):
                items.append(self._formula())
            self._expect("}")
            return Vector(tuple(items))
        if self._accept("["):
            base = self._name()
            offset = self._formula() if self._peek() in ("+", "-") else None
            if self._peek() == ",":
                raise PtxError("PTX's instructions for textures, surfaces and tensors are not translated")
            self._expect("]")
            return Address(base, offset)
        if is_first and self._peek(1) == "|":
            first, _, second = self._name(), self._next(), self._name()
            return Pair(first, second)
        return self._formula()

    def _formula(self) -> Name | Number | Formula:
        parts: list[Name | Number | str] = []
        depth = 0
        while not parts or self._peek() in _OPERATORS:
            if parts:
                parts.append(self._next())
            while self._peek() in ("+", "-", "~", "("):
                depth += self._peek() == "("
                if (prefix := self._next()) != "+":
                    parts.append(prefix)
            parts.append(Number(self._next()) if self._peek()[:1].isdigit() else self._name())
            while depth and self._accept(")"):
                depth -= 1
                parts.append(")")
        if depth:
            raise self._unexpected()
        match parts:
            case [Name() | Number() as only]:
                return only
            case ["-", Number(text)]:
                return Number(text, is_negative=True)
        return Formula(tuple(parts))

    def _name(self) -> Name:
        is_negated = self._accept("!")
        return Name(self._word(), ".".join(self._modifiers()), is_negated)

    def _modifiers(self) -> tuple[str, ...]:
        modifiers = []
        while self._peek().startswith(".") and len(self._peek()) > 1:
            modifiers.append(self._next()[1:])
        return tuple(modifiers)

    def _word(self) -> str:
        if not _is_name(self._peek()):
            raise self._unexpected()
        return self._next()

    def _peek(self, distance: int = 0) -> str:
        return self._ahead[-1 - distance] if distance < len(self._ahead) else ""

    def _next(self) -> str:
        return self._ahead.pop()

    def _accept(self, token: str) -> bool:
        return self._peek() == token and bool(self._next())

    def _expect(self, token: str) -> None:
        if not self._accept(token):
            raise self._unexpected()

    def _unexpected(self) -> PtxError:
        place = f"at {self._peek()!a}" if self._ahead else "where it ends"
        return PtxError(f"decuda cannot read this PTX {place}")
