"""Fourier-Motzkin elimination over the integers, with each product as an unknown of its own.

This is where the analysis spends its time, so a row is plain data: its terms, mapped to its constant.
"""

import math
from collections.abc import Iterable
from typing import TypeAlias

from decuda.analysis.polynomials import Polynomial, Product

_MOST_ROWS = 150
_Terms: TypeAlias = frozenset[tuple[Product, int]]
_Rows: TypeAlias = dict[_Terms, int]


def contradict(inequalities: Iterable[Polynomial]) -> bool:
    """Whether they cannot all be at least zero. It may fail to find that out."""
    rows: _Rows = {}
    if not all(_add(rows, dict(each.terms)) for each in inequalities):
        return True
    while 0 < len(rows) <= _MOST_ROWS:
        sides: dict[Product, tuple[list[tuple[_Terms, int]], list[tuple[_Terms, int]]]] = {}
        for terms in rows:
            for product, coefficient in terms:
                sides.setdefault(product, ([], []))[coefficient < 0].append((terms, abs(coefficient)))
        one_sided = [lower or upper for lower, upper in sides.values() if not (lower and upper)]
        for terms, _ in (row for side in one_sided for row in side):
            rows.pop(terms, None)
        if one_sided:
            continue
        product = min(sides, key=lambda each: (*_cost(*sides[each]), each))
        lower, upper = (
            [({**dict(terms), (): rows.pop(terms)}, n) for terms, n in side] for side in sides[product]
        )
        if not all(_add(rows, _combined(low, m, high, n)) for low, n in lower for high, m in upper):
            return True
    return False


def _cost(lower: list[tuple[_Terms, int]], upper: list[tuple[_Terms, int]]) -> tuple[bool, int]:
    # Eliminating an unknown with large coefficients forgets that it is whole, so those go last.
    is_exact = all(size == 1 for _, size in lower) or all(size == 1 for _, size in upper)
    return not is_exact, len(lower) * len(upper) - len(lower) - len(upper)


def _combined(one: dict[Product, int], m: int, other: dict[Product, int], n: int) -> dict[Product, int]:
    total = {product: each * m for product, each in one.items()}
    for product, each in other.items():
        if value := total.pop(product, 0) + each * n:
            total[product] = value
    return total


def _add(rows: _Rows, terms: dict[Product, int]) -> bool:
    """False if the row cannot hold. `4x - 3 >= 0` is kept as `x - 1 >= 0`."""
    offset = terms.pop((), 0)
    if not terms:
        return offset >= 0
    if (divisor := math.gcd(*terms.values())) > 1:
        terms, offset = {product: each // divisor for product, each in terms.items()}, offset // divisor
    key = frozenset(terms.items())
    rows[key] = min(offset, rows.get(key, offset))
    return True
