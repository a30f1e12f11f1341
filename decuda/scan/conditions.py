"""Evaluate `#if` conditions without seeing the compiler's own macros or the system's headers.

An ordinary macro that nothing defines is assumed to be undefined; a reserved one, such as `__SSE2__`, is
unknown. A value therefore says whether it is known, and whether it rests on an assumption.
"""

import operator
import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

_TOKEN = re.compile(r"\d[\w'.]*|\w+|&&|\|\||[<>=!]=|<<|>>|\S", re.ASCII)
_MOST_EXPANSIONS = 1000
_SPELLED_OUT = {"and": "&&", "or": "||", "not": "!", "true": "1", "false": "0"}


class Value(NamedTuple):
    number: int | None  # None: only the compiler can tell
    is_certain: bool = True


class Definition(NamedTuple):
    """What is known of one macro at one point of the source."""

    is_defined: Value
    body: str | None = None  # None: not known, or function-like


UNKNOWN = Value(None, is_certain=False)
UNDEFINED = Definition(Value(0))
ASSUMED_UNDEFINED = Definition(Value(0, is_certain=False))
UNKNOWABLE = Definition(UNKNOWN)


def _divide(left: int, right: int) -> int:
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_UNARY: dict[str, Callable[[int], int]] = {
    "!": operator.not_,
    "~": operator.invert,
    "-": operator.neg,
    "+": operator.pos,
}
_LEVELS: list[dict[str, Callable[[int, int], int]]] = [
    {"||": lambda left, right: bool(left or right)},
    {"&&": lambda left, right: bool(left and right)},
    {"|": operator.or_},
    {"^": operator.xor},
    {"&": operator.and_},
    {"==": operator.eq, "!=": operator.ne},
    {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge},
    {"<<": lambda left, right: left << (right & 63), ">>": lambda left, right: left >> (right & 63)},
    {"+": operator.add, "-": operator.sub},
    {"*": operator.mul, "/": _divide, "%": lambda left, right: left - _divide(left, right) * right},
]
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS) for symbol in symbols}


def is_reserved(name: str) -> bool:
    return name.startswith("__") or (name[:1] == "_" and name[1:2].isupper())


def look_up(name: str, macros: Mapping[str, Definition]) -> Definition:
    return macros.get(name) or (UNKNOWABLE if is_reserved(name) else ASSUMED_UNDEFINED)


def negate(value: Value) -> Value:
    return value if value.number is None else Value(int(not value.number), value.is_certain)


def evaluate(condition: str, macros: Mapping[str, Definition]) -> Value:
    try:
        return _Condition(condition, macros).value()
    except (ValueError, ZeroDivisionError, RecursionError):
        return UNKNOWN  # the compiler will say what is wrong with it, if it is ever reached


class _Condition:
    def __init__(self, text: str, macros: Mapping[str, Definition]) -> None:
        self._macros = macros
        self._expansions = 0
        self._items = [*self._expand(text, frozenset(), is_certain=True), ""]
        self._next = 0

    def value(self) -> Value:
        value = self._choice()
        self._expect("")
        return value

    def _expand(self, text: str, active: frozenset[str], is_certain: bool) -> Iterator[str | Value]:
        self._expansions += 1
        if self._expansions > _MOST_EXPANSIONS:
            raise ValueError(text)
        tokens = [_SPELLED_OUT.get(token, token) for token in reversed(_TOKEN.findall(text))]
        while tokens:
            token = tokens.pop()
            if token[0].isdigit():
                digits = token.replace("'", "").rstrip("uUlL")
                yield Value(int(digits, 8 if digits.isdigit() and digits[0] == "0" else 0), is_certain)
            elif not token.isidentifier():
                yield token
            elif token == "defined":
                operand = _pop_parentheses(tokens) or [tokens.pop() if tokens else ""]
                yield look_up(operand[0], self._macros).is_defined
            else:
                (is_defined, is_sure), body = look_up(token, self._macros)
                if body is not None and token not in active:
                    yield from self._expand(body, active | {token}, is_certain and is_sure)
                elif _pop_parentheses(tokens) is not None or is_defined != 0:
                    yield UNKNOWN
                else:
                    yield Value(0, is_certain and is_sure)

    def _take(self) -> str | Value:
        self._next = min(self._next + 1, len(self._items))
        return self._items[self._next - 1]

    def _peek(self) -> str:
        item = self._items[min(self._next, len(self._items) - 1)]
        return item if isinstance(item, str) else "value"

    def _expect(self, symbol: str) -> None:
        if self._take() != symbol:
            raise ValueError(symbol)

    def _choice(self) -> Value:
        condition = self._binary(0)
        if self._peek() != "?":
            return condition
        self._take()
        if_true = self._choice()
        self._expect(":")
        if_false = self._choice()
        if condition.number is None:
            return UNKNOWN
        chosen = if_true if condition.number else if_false
        return Value(chosen.number, chosen.is_certain and condition.is_certain)

    def _binary(self, lowest: int) -> Value:
        left = self._unary()
        while (level := _PRECEDENCE.get(symbol := self._peek(), -1)) >= lowest:
            self._take()
            left = combine(symbol, left, self._binary(level + 1))
        return left

    def _unary(self) -> Value:
        item = self._take()
        if isinstance(item, Value):
            return item
        if item == "(":
            value = self._choice()
            self._expect(")")
            return value
        if item not in _UNARY:
            raise ValueError(item)
        number, is_certain = self._unary()
        return UNKNOWN if number is None else Value(int(_UNARY[item](number)), is_certain)


def _pop_parentheses(tokens: list[str]) -> list[str] | None:
    if tokens[-1:] != ["("]:
        return None
    taken = [tokens.pop()]
    depth = 1
    while depth and tokens:
        taken.append(tokens.pop())
        depth += (taken[-1] == "(") - (taken[-1] == ")")
    return taken[1:-1]


def combine(symbol: str, left: Value, right: Value) -> Value:
    if symbol in ("&&", "||"):
        decisive = symbol == "||"
        deciding = [
            side for side in (left, right) if side.number is not None and bool(side.number) == decisive
        ]
        if deciding:
            return Value(int(decisive), any(side.is_certain for side in deciding))
    if left.number is None or right.number is None:
        return UNKNOWN
    number = _LEVELS[_PRECEDENCE[symbol]][symbol](left.number, right.number)
    return Value(int(number), left.is_certain and right.is_certain)
