"""C's operators on symbolic integers.

Sums and products are polynomials, which stand for a value modulo its type's size. Anything else is a new
symbol with the facts that define it: `t % n` is `r`, where `t = n * q + r` and `0 <= r < n`.

It errs if a sum or product of indices, loop counters and parameters overflows. Unsigned differences may
wrap, and so may arithmetic on values from memory.
"""

from collections.abc import Hashable, Iterable
from functools import reduce

from decuda.analysis.polynomials import (
    ONE,
    ZERO,
    Choice,
    Constraint,
    Facts,
    Polynomial,
    Spread,
    Symbol,
    constant,
    equal,
    implied_by,
    symbols_of,
    unequal,
    variable,
)
from decuda.ir.build import INTEGER_OPERATORS
from decuda.ir.types import BOOL, Bool, Int, Type, size_of

WARP_SIZE = 32
_HASHING_FACTOR = 1 << 20  # multiplying by more than this is meant to overflow
_MOST_TERMS, _HIGHEST_DEGREE = 24, 5


def range_of(type: Type) -> tuple[int, int]:
    if isinstance(type, Bool):
        return 0, 1
    integer = type if isinstance(type, Int) else Int(8 * min(size_of(type), 8), signed=True)
    return integer.minimum, integer.maximum


def negated(condition: Polynomial) -> Polynomial:
    return ONE - condition


def modulo_size(value: Polynomial, bits: int) -> Polynomial:
    """With each coefficient as near zero as it can be, so that adding 0xffffffff subtracts one."""
    if bits == 32 and any(symbol.residue for symbol in value.symbols):
        value = value.substituted(lambda symbol: symbol.residue)
    half = 1 << bits - 1
    if all(-half <= each < half for each in value.terms.values()):
        return value
    wrap = Int(bits, signed=True).wrap
    return Polynomial({product: wrap(each) for product, each in value.terms.items() if wrap(each)})


class Arithmetic:
    """One operation on the same operands always gives the same symbol."""

    def __init__(self) -> None:
        self.symbols: list[Symbol] = []
        self._known: dict[Hashable, Symbol] = {}
        self.warp = self.fresh((0, 1024 // WARP_SIZE - 1), spread=Spread.BY_WARP)
        self.lane = self.fresh((0, WARP_SIZE - 1), spread=Spread.BY_LANE)
        self.rank: Polynomial | None = None  # of a thread in its block, if that has several dimensions

    def fresh(
        self,
        bounds: tuple[int, int],
        inputs: Iterable[Polynomial] = (),
        spread: Spread = Spread.UNIFORM,
        depth: int = 0,
    ) -> Symbol:
        symbol = Symbol()
        symbol.low, symbol.high = bounds
        symbol.spread, symbol.inputs = spread, symbols_of(inputs)
        for source in symbol.inputs:
            depth = max(depth, source.depth)
            symbol.is_data |= source.is_data
            if source.roots and symbol.high - symbol.low > 1 << 33:
                symbol.roots |= source.roots
        symbol.depth = depth
        self.symbols.append(symbol)
        return symbol

    def derived(self, operation: Hashable, bounds: tuple[int, int], *inputs: Polynomial) -> Symbol:
        key = operation, bounds, inputs
        if key not in self._known:
            self._known[key] = self.fresh(bounds, inputs)
        return self._known[key]

    def opaque(self, operation: Hashable, type: Type, *inputs: Polynomial) -> Polynomial:
        return variable(self.derived(operation, range_of(type), *inputs))

    # Conditions

    def _condition(
        self, operation: Hashable, meaning: tuple[Facts, Facts], *inputs: Polynomial
    ) -> Polynomial:
        symbol = self.derived(operation, range_of(BOOL), *inputs)
        if not symbol.meaning:
            symbol.meaning = meaning
            cases = ((equal(variable(symbol), truth), *facts) for truth, facts in enumerate(meaning))
            symbol.facts = (Choice(tuple(cases)),)
        return variable(symbol)

    def compare(self, operator: str, left: Polynomial, right: Polynomial, type: Type) -> Polynomial:
        if operator in ("!=", ">=", "<="):
            return negated(self.compare({"!=": "==", ">=": "<", "<=": ">"}[operator], left, right, type))
        left, right = self.exact(left, type), self.exact(right, type)
        if left.is_constant and right.is_constant:
            return constant(int(INTEGER_OPERATORS[operator](left.offset, right.offset)))
        if operator == "==":
            if right == ZERO and left.bounds == (0, 1):
                return negated(left)
            return self._condition("==", ((unequal(left, right),), (equal(left, right),)), left, right)
        left, right = (left, right) if operator == "<" else (right, left)
        # `threadIdx.x < 64` is the same for a whole warp.
        for difference, is_less in ((left - right, True), (right - left - 1, False)):
            warps, rest = self._by_warps(difference).divided(WARP_SIZE)
            if rest == variable(self.lane) and not any(symbol.is_data for symbol in warps.symbols):
                below = self._less(warps, ZERO)
                return below if is_less else negated(below)
        return self._less(left, right)

    def _less(self, left: Polynomial, right: Polynomial) -> Polynomial:
        meaning = (Constraint(left - right),), (Constraint(right - left - 1),)
        return self._condition("<", meaning, left, right)

    def both(self, left: Polynomial, right: Polynomial) -> Polynomial:
        if ZERO in (left, right) or left == negated(right):
            return ZERO
        if ONE in (left, right) or left == right:
            return right if left == ONE else left
        if len(true := implied_by(left) + implied_by(right)) > _MOST_TERMS:
            return self.opaque("&&", BOOL, left, right)
        false = Choice((implied_by(left, False), implied_by(right, False)))
        return self._condition("&&", ((false,), true), left, right)

    def either(self, left: Polynomial, right: Polynomial) -> Polynomial:
        return negated(self.both(negated(left), negated(right)))

    def all_of(self, conditions: Iterable[Polynomial]) -> Polynomial:
        return reduce(self.both, conditions, ONE)

    def select(self, condition: Polynomial, then: Polynomial, otherwise: Polynomial) -> Polynomial:
        if then == otherwise or condition.is_constant:
            return otherwise if condition == ZERO else then
        corners = (*then.bounds, *otherwise.bounds)
        symbol = self.derived("?", (min(corners), max(corners)), condition, then, otherwise)
        chosen = variable(symbol)
        if not symbol.facts:
            symbol.roots = then.roots | otherwise.roots
            first = (*implied_by(condition), equal(chosen, then))
            symbol.facts = (Choice((first, (*implied_by(condition, False), equal(chosen, otherwise)))),)
        return chosen

    # Integers

    def exact(self, value: Polynomial, type: Type, is_index: bool = False) -> Polynomial:
        """The value itself rather than its residue, as a comparison or a division sees it."""
        if not isinstance(type, Int):
            return value
        if value.is_constant:
            return constant(type.wrap(value.offset))
        low, high = value.bounds
        if type.minimum <= low and high <= type.maximum:
            return value
        is_hashed = any(abs(each) > _HASHING_FACTOR for product, each in value.terms.items() if product)
        only = value.only_symbol
        is_reinterpreted = only is not None and only.high > type.maximum and (only.is_data or not only.facts)
        may_carry = not (type.signed or is_index) and high > type.maximum and _holds_data(value)
        may_borrow = not type.signed and low < 0
        is_unrelated = is_hashed or is_reinterpreted or may_carry or type.bits < 32
        if not (is_unrelated or may_borrow):
            return value
        symbol = self.derived("wrapped", range_of(type), value)
        wrapped = variable(symbol)
        symbol.is_data |= is_hashed
        symbol.residue = value if type.bits == 32 and not is_hashed else None
        if not is_unrelated:
            negative = Constraint(-value - 1), equal(wrapped, value + (1 << type.bits))
            symbol.facts = (Choice(((Constraint(value), equal(wrapped, value)), negative)),)
        return wrapped

    def convert(self, value: Polynomial, source: Int | Bool, target: Int) -> Polynomial:
        if size_of(target) > size_of(source):
            return self.exact(value, source, is_index=True)
        if target.bits < 32:
            return self.exact(value, target)
        if size_of(target) < size_of(source) and any(
            each.high - each.low > 1 << 33 for each in value.symbols
        ):
            return self.opaque("narrowed", target, value)
        return modulo_size(value, target.bits)

    def binary(self, operator: str, left: Polynomial, right: Polynomial, type: Int) -> Polynomial:
        """A shift's count is exact."""
        if operator == "<<" and right.is_constant:
            operator, right = "*", constant(1 << right.offset if 0 <= right.offset < type.bits else 0)
        elif operator == "<<":
            operator, right = "*", self._power_of_two(right, type)
        if operator in "+-*":
            result = left * right if operator == "*" else left + right if operator == "+" else left - right
            if len(result.terms) > _MOST_TERMS or max(map(len, result.terms), default=0) > _HIGHEST_DEGREE:
                return self.opaque(operator, type, left, right)
            return modulo_size(result, type.bits)
        if operator in "&|^":
            return self._bitwise(operator, left, right, type)
        left = self.exact(left, type)
        if operator == ">>" and right.is_constant and 0 <= right.offset < type.bits:
            return self._floor_division(left, 1 << right.offset)[0]
        if operator == ">>":
            low, high = left.bounds
            return variable(self.derived(operator, (min(low, 0), max(high, 0)), left, right))
        return self._division(left, self.exact(right, type))[operator == "%"]

    def _power_of_two(self, exponent: Polynomial, type: Int) -> Polynomial:
        low, high = exponent.bounds
        bounds = (1 << low, 1 << high) if 0 <= low <= high < type.bits - 1 else range_of(type)
        return variable(self.derived("<<", bounds, exponent))

    def _bitwise(self, operator: str, left: Polynomial, right: Polynomial, type: Int) -> Polynomial:
        left, right = (right, left) if left.is_constant else (left, right)
        mask = Int(type.bits, signed=True).wrap(right.offset)
        if left.is_constant:
            return modulo_size(constant(INTEGER_OPERATORS[operator](left.offset, mask)), type.bits)
        if operator == "&" and right.is_constant:
            if mask >= 0 and (mask + 1).bit_count() == 1:
                return self._floor_division(left, mask + 1)[1]
            if mask < 0 and mask.bit_count() == 1:
                return self._floor_division(left, -mask)[0] * -mask
        highs = [high for low, high in (left.bounds, right.bounds) if low >= 0 and high <= type.maximum]
        if operator == "&" and highs:
            return variable(self.derived(operator, (0, min(highs)), left, right))
        bounds = (0, (1 << max(highs).bit_length()) - 1) if len(highs) == 2 else range_of(type)
        symbol = self.derived(operator, bounds, left, right)
        if operator == "^":
            symbol.flips = self.exact(left, type), self.exact(right, type)
        return variable(symbol)

    def _by_warps(self, value: Polynomial) -> Polynomial:
        if self.rank and all(value.terms.get(product) == 1 for product in self.rank.terms):
            return value - self.rank + variable(self.warp) * WARP_SIZE + variable(self.lane)
        return value

    def _floor_division(self, dividend: Polynomial, divisor: int) -> tuple[Polynomial, Polynomial]:
        whole, rest = self._by_warps(dividend).divided(divisor)
        if divisor % WARP_SIZE == 0 and divisor > WARP_SIZE and rest.terms.get((self.lane,)) == 1:
            warps, lane = rest.divided(WARP_SIZE)
            if lane == variable(self.lane):
                groups, within = self._floor_division(warps, divisor // WARP_SIZE)
                return whole + groups, within * WARP_SIZE + lane
        low, high = rest.bounds
        if low >= 0 and high < divisor:
            return whole, rest
        quotient = self.derived(("/", divisor), (low // divisor, high // divisor), rest)
        remainder = self.derived(("%", divisor), (0, divisor - 1), rest)
        quotient.facts = remainder.facts = (equal(rest, variable(quotient) * divisor + variable(remainder)),)
        return whole + variable(quotient), variable(remainder)

    def _division(self, dividend: Polynomial, divisor: Polynomial) -> tuple[Polynomial, Polynomial]:
        """Rounds towards zero. CUDA leaves the result of dividing by zero open."""
        low, high = dividend.bounds
        if divisor.is_constant and divisor.offset > 0:
            if low >= 0 or dividend.divided(divisor.offset)[1] == ZERO:
                return self._floor_division(dividend, divisor.offset)
            if dividend.is_constant:
                whole, rest = self._floor_division(-dividend, divisor.offset)
                return -whole, -rest
        size, (least, most) = max(-low, high), divisor.bounds
        largest = max(0, min(size, max(-least, most) - 1))
        quotient = self.derived("/", (0 if low >= 0 and least >= 0 else -size, size), dividend, divisor)
        remainder = self.derived("%", (0 if low >= 0 else -largest, largest), dividend, divisor)
        whole, rest = variable(quotient), variable(remainder)
        natural = Constraint(whole), Constraint(rest), Constraint(divisor - rest - 1)
        signs = Choice((natural, (Constraint(-dividend - 1),), (Constraint(-divisor),)))
        quotient.facts = remainder.facts = (equal(dividend, whole * divisor + rest), signs)
        return whole, rest


def _holds_data(value: Polynomial) -> bool:
    return any(symbol.is_data for symbol in value.symbols)
