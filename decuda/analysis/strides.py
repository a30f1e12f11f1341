"""Finds the differences from which Intel's CPU runtime would compute a wild address.

    if (t >= a) s[2 * (t - a)] = x;

Its vectoriser strides on from the first lane's address, which is far off if that lane is idle.
Only a plain access to neighbouring elements is safe.

    out[t] = table[8 + keys[n - t] % 64];

Here it reverses the vector of keys, and then takes two of them for one index.
"""

from decuda.analysis.evaluation import Bound
from decuda.analysis.polynomials import Spread, Symbol, ancestors, spread_of
from decuda.analysis.trace import Access
from decuda.ir.nodes import Expression


def strided_differences(differences: list[Bound], accesses: list[Access], lane: Symbol) -> list[Expression]:
    """The value of each difference is what it subtracts. `lane` is what grows along a row of threads."""
    exposed: set[Symbol] = set()
    for access in accesses if differences else ():
        stride = {product: each for product, each in access.address.terms.items() if lane in product}
        is_one_vector = stride == {(lane,): access.size} and not (access.is_volatile or access.atomic)
        if stride and not is_one_vector:
            guards = (guard for guard in access.guards if spread_of([guard]) is Spread.BY_LANE)
            exposed |= set(ancestors(guards)).intersection(access.address.symbols)
    return [each.expression for each in differences if not exposed.isdisjoint(each.value.symbols)]


def indexes_with(loaded: set[Symbol], accesses: list[Access]) -> bool:
    return bool(loaded) and not loaded.isdisjoint(ancestors(access.address for access in accesses))
