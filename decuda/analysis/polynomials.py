"""Symbolic integers: polynomials over unknowns, and constraints on them."""

import itertools
import math
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple, TypeAlias

from decuda.analysis.roots import Root

UNBOUNDED = 1 << 64
_numbers = itertools.count()


class Spread(IntEnum):
    """How far a value may differ between the threads that compute it together."""

    UNIFORM = 0  # the same in the whole block
    BY_WARP = 1  # the same in each warp
    BY_LANE = 2


class Symbol(int):
    """An unknown. It is a number only so that products sort and hash quickly; later ones are larger."""

    low, high = -UNBOUNDED, UNBOUNDED
    inputs: "tuple[Symbol, ...]" = ()  # what its value depends on
    spread = Spread.UNIFORM  # of the symbol itself, until `settle_spreads` adds that of its inputs
    depth = 0  # of the innermost loop in which it changes
    roots: frozenset[Root] = frozenset()  # what it may point into
    is_data = False  # it comes from memory or a hash, so arithmetic on it may well overflow
    facts: "Facts" = ()  # they define it, and hold whether or not a thread computes it
    meaning: "tuple[Facts, Facts] | None" = None  # of a condition: what follows if it is false, and if true
    residue: "Polynomial | None" = None  # something simpler that equals it modulo 2**32
    flips: "tuple[Polynomial, ...]" = ()  # the operands, if it is their exclusive or

    def __new__(cls) -> "Symbol":
        return super().__new__(cls, next(_numbers))


Product: TypeAlias = tuple[Symbol, ...]  # sorted; empty for the constant term


class Polynomial:
    __slots__ = ("_hash", "terms")

    def __init__(self, terms: dict[Product, int]) -> None:
        """No coefficient may be zero."""
        self.terms = terms
        self._hash: int | None = None

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Polynomial) and self.terms == other.terms

    def __hash__(self) -> int:
        if self._hash is None:
            self._hash = hash(frozenset(self.terms.items()))
        return self._hash

    def __add__(self, other: "Polynomial | int") -> "Polynomial":
        terms = self.terms.copy()
        for product, coefficient in other.terms.items() if isinstance(other, Polynomial) else [((), other)]:
            if total := terms.pop(product, 0) + coefficient:
                terms[product] = total
        return Polynomial(terms)

    def __neg__(self) -> "Polynomial":
        return self * -1

    def __sub__(self, other: "Polynomial | int") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial | int") -> "Polynomial":
        if not isinstance(other, Polynomial):
            return Polynomial({product: each * other for product, each in self.terms.items() if other})
        total = ZERO
        for factors, scale in other.terms.items():
            total += Polynomial(
                {tuple(sorted(product + factors)): each * scale for product, each in self.terms.items()}
            )
        return total

    @property
    def offset(self) -> int:
        return self.terms.get((), 0)

    @property
    def is_constant(self) -> bool:
        return len(self.terms) == (() in self.terms)

    @property
    def content(self) -> int:
        """The greatest common divisor of the coefficients, the offset aside."""
        return math.gcd(*(coefficient for product, coefficient in self.terms.items() if product))

    @property
    def symbols(self) -> list[Symbol]:
        return [symbol for product in self.terms for symbol in product]

    @property
    def only_symbol(self) -> Symbol | None:
        """The symbol, if this is a multiple of one plus a constant."""
        symbols = self.symbols
        return symbols[0] if len(symbols) == 1 else None

    @property
    def roots(self) -> frozenset[Root]:
        return frozenset[Root]().union(*(symbol.roots for symbol in self.symbols))

    @property
    def bounds(self) -> tuple[int, int]:
        low = high = 0
        for product, coefficient in self.terms.items():
            least, most = bounds_of(product)
            low += coefficient * (least if coefficient > 0 else most)
            high += coefficient * (most if coefficient > 0 else least)
        return low, high

    def divided(self, divisor: int) -> "tuple[Polynomial, Polynomial]":
        """A quotient of the terms that the divisor divides, and the rest, whose offset is below it."""
        quotient = {key: each // divisor for key, each in self.terms.items() if not (key and each % divisor)}
        whole = Polynomial({product: each for product, each in quotient.items() if each})
        return whole, self - whole * divisor

    def substituted(self, replacement: "Callable[[Symbol], Polynomial | None]") -> "Polynomial":
        total = self
        for product, coefficient in self.terms.items():
            factors = [replacement(symbol) for symbol in product]
            if any(factors):
                term = constant(coefficient)
                for symbol, factor in zip(product, factors, strict=True):
                    term *= factor or variable(symbol)
                total += term - Polynomial({product: coefficient})
        return total


def constant(value: int) -> Polynomial:
    return Polynomial({(): value} if value else {})


def variable(symbol: Symbol) -> Polynomial:
    return Polynomial({(symbol,): 1})


ZERO, ONE = constant(0), constant(1)


def bounds_of(product: Product) -> tuple[int, int]:
    if len(product) == 1:
        return product[0].low, product[0].high
    low = high = 1
    for symbol in product:
        corners = (low * symbol.low, low * symbol.high, high * symbol.low, high * symbol.high)
        low, high = min(corners), max(corners)
    return low, high


class Constraint(NamedTuple):
    """0 <= value <= width. With no width there is no upper bound."""

    value: Polynomial
    width: int | None = None


class Choice(NamedTuple):
    """All the facts of at least one alternative hold."""

    alternatives: "tuple[Facts, ...]"


Facts: TypeAlias = tuple[Constraint | Choice, ...]


def equal(left: Polynomial, right: Polynomial | int) -> Constraint:
    return Constraint(left - right, 0)


def unequal(left: Polynomial, right: Polynomial | int) -> Choice:
    return Choice(((Constraint(left - right - 1),), (Constraint(-left + right - 1),)))


def implied_by(condition: Polynomial, holds: bool = True) -> Facts:
    """A condition is 0 or 1."""
    symbol = condition.only_symbol
    if symbol is not None and symbol.meaning:
        return symbol.meaning[holds != bool(condition.offset)]
    return (equal(condition, int(holds)),)


def symbols_of(values: Iterable[Polynomial]) -> tuple[Symbol, ...]:
    return tuple({symbol: None for value in values for product in value.terms for symbol in product})


def ancestors(values: Iterable[Polynomial]) -> Iterator[Symbol]:
    """Every symbol that the values depend on."""
    queue = list(symbols_of(values))
    seen = set(queue)
    for symbol in queue:
        yield symbol
        queue += (each for each in symbol.inputs if each not in seen)
        seen.update(symbol.inputs)


def settle_spreads(symbols: list[Symbol]) -> None:
    """Gives each symbol the largest spread among those that it depends on."""
    users: dict[Symbol, list[Symbol]] = {}
    for symbol in symbols:
        for source in symbol.inputs:
            users.setdefault(source, []).append(symbol)
    pending = [symbol for symbol in symbols if symbol.spread]
    while pending:
        source = pending.pop()
        for user in users.get(source, ()):
            if user.spread < source.spread:
                user.spread = source.spread
                pending.append(user)


def spread_of(values: Iterable[Polynomial]) -> Spread:
    return max((symbol.spread for symbol in symbols_of(values)), default=Spread.UNIFORM)
