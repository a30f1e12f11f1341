"""Pieces of Rust source: operators and their parentheses, literals and comments."""

import re
from enum import IntEnum, auto
from typing import NamedTuple

from decuda.emit.numbers import shortest_digits
from decuda.emit.writer import INDENT, LINE_WIDTH


class Precedence(IntEnum):
    BLOCK = auto()  # `if` and struct literals, which no operator may touch
    OR = auto()
    AND = auto()
    COMPARISON = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    CAST = auto()
    PREFIX = auto()
    POSTFIX = auto()


_OPERATORS = {
    "||": Precedence.OR,
    "&&": Precedence.AND,
    **dict.fromkeys(("==", "!=", "<", "<=", ">", ">="), Precedence.COMPARISON),
    "|": Precedence.BIT_OR,
    "^": Precedence.BIT_XOR,
    "&": Precedence.BIT_AND,
    **dict.fromkeys(("<<", ">>"), Precedence.SHIFT),
    **dict.fromkeys("+-", Precedence.SUM),
    **dict.fromkeys("*/%", Precedence.PRODUCT),
}
_ENDS_IN_CAST = re.compile(r" as [\w *]+$")


class Code(NamedTuple):
    """An expression."""

    text: str
    precedence: Precedence = Precedence.POSTFIX
    const: bool = False  # whether it is a `*const` pointer

    def binding(self, precedence: int) -> str:
        """The text, in parentheses unless it binds at least this tightly."""
        return self.text if self.precedence >= precedence else f"({self.text})"

    def then(self, suffix: str) -> "Code":
        """With a field, an index or a method call after it."""
        return Code(self.binding(Precedence.POSTFIX) + suffix, const=self.const)

    def after(self, prefix: str) -> "Code":
        return Code(prefix + self.binding(Precedence.PREFIX), Precedence.PREFIX)

    def cast(self, type: str) -> "Code":
        return Code(f"{self.binding(Precedence.CAST)} as {type}", Precedence.CAST)

    def mutable(self) -> "Code":
        return Code(self.then(".cast_mut()").text) if self.const else self

    def immutable(self) -> "Code":
        return self if self.const else Code(self.then(".cast_const()").text, const=True)


def infix(left: Code, operator: str, right: Code) -> Code:
    precedence = _OPERATORS[operator]
    # C and Rust rank bit operators differently, so these get parentheses that neither reader will miss.
    is_unclear = Precedence.COMPARISON <= precedence <= Precedence.SHIFT
    needed = {Precedence.COMPARISON: Precedence.SUM}.get(precedence, Precedence.PRODUCT)
    needed = needed if is_unclear else precedence
    chains = left.precedence == precedence and precedence not in (Precedence.COMPARISON, Precedence.SHIFT)
    first = left.text if chains else left.binding(needed)
    if operator in ("<", "<<") and _ENDS_IN_CAST.search(first):
        first = f"({first})"  # or else `as u32 <` would open a list of generic arguments
    return Code(f"{first} {operator} {right.binding(max(needed, precedence + 1))}", precedence)


def call(function: str, *arguments: Code) -> Code:
    return Code(f"{function}({', '.join(argument.text for argument in arguments)})")


def method(receiver: Code, name: str, *arguments: Code) -> Code:
    return receiver.then(f".{call(name, *arguments).text}")


def float_digits(value: float, bits: int) -> str:
    return re.sub(r"e\+?(-?)0*", r"e\1", shortest_digits(value, bits))


def c_string(source_text: str) -> str:
    """A `c"..."` literal of text that has one character per byte, up to its first NUL."""
    named = {"\n": "\\n", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
    text = source_text.partition("\0")[0]
    return (
        'c"' + re.sub(r'[^ -~]|["\\]', lambda byte: named.get(byte[0], f"\\x{ord(byte[0]):02x}"), text) + '"'
    )


def comment(text: str, marker: str = "//") -> list[str]:
    """Users' text, without what rustc rejects in a comment or rustdoc would run as a test."""
    lines = ("".join(filter(str.isprintable, line.expandtabs(1))) for line in text.splitlines())
    return [f"{marker} {re.sub('```+|~~~+', '', line).strip()}".rstrip() for line in lines]


def indented(lines: list[str]) -> list[str]:
    return [INDENT + line if line else "" for line in lines]


def braced(head: str, lines: list[str], closing: str = "}") -> list[str]:
    opening = f"{head} {{".lstrip()
    return [opening, *indented(lines), closing] if lines else [opening + closing]


def listed(opening: str, items: list[str], closing: str, depth: int = 0) -> list[str]:
    """On one line if that fits at this depth of indentation, and otherwise with an item a line."""
    line = f"{opening}{', '.join(items)}{closing}"
    if len(INDENT * depth + line + " {") <= LINE_WIDTH or not items:
        return [line]
    return [opening, *indented([f"{item}," for item in items]), closing]
