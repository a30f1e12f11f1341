"""Shows that facts about integers contradict each other.

Equations are solved and substituted, choices are tried in turn, and inequalities go through `elimination`.
`row * n + column` is delinearised: if the rows
differ, the columns must be at least `n` apart.

It may fail to find a contradiction, above all when its budget is spent. It never reports a false one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from decuda.analysis.elimination import contradict
from decuda.analysis.polynomials import (
    Choice,
    Constraint,
    Facts,
    Polynomial,
    Product,
    Symbol,
    bounds_of,
    variable,
)

_CHECKS_FOR_A_QUESTION, _CHECKS_FOR_A_KERNEL = 100, 5000
_MOST_FACTS, _MOST_CHOICES = 30, 12
_LARGEST_USEFUL_BOUND = 1 << 30


class Prover:
    def __init__(self) -> None:
        self._checks_left = _CHECKS_FOR_A_KERNEL
        self._stop_at = 0
        self._answers: dict[tuple[Constraint, Facts], bool] = {}

    def refutes(self, goal: Constraint, facts: Facts) -> bool:
        """Whether the goal cannot hold beside the facts, of which the most telling come first."""
        if (goal, facts) not in self._answers:
            self._stop_at = max(0, self._checks_left - _CHECKS_FOR_A_QUESTION)
            self._answers[goal, facts] = self._checks_left > 0 and self._refutes(goal, facts)
        return self._answers[goal, facts]

    def _refutes(self, goal: Constraint, facts: Facts) -> bool:
        system, choices = _System(), list[Choice]()
        system.add(facts, choices)
        # A choice with one possible alternative may hide an equation that the goal needs.
        undecided: list[Choice] = []
        for choice in choices[:_MOST_CHOICES]:
            if len(possible := self._possible(system, choice)) == 1:
                system.add(possible[0], undecided)
            else:
                undecided.append(choice)
        lemmas: list[Choice] = []
        system.add((goal,), lemmas, delinearise=True)
        return self._is_contradictory(system, lemmas + undecided, len(lemmas))

    def _possible(self, system: "_System", choice: Choice) -> list[Facts]:
        possible = []
        for alternative in choice.alternatives:
            (case := system.copy()).add(alternative, [])
            if not self._is_contradictory(case, [], 0):
                possible.append(alternative)
        return possible

    def _is_contradictory(self, system: "_System", choices: list[Choice], lemmas: int) -> bool:
        """The first choices are lemmas, whose own equations are delinearised in turn."""
        if self._checks_left <= self._stop_at:
            return False
        self._checks_left -= 1
        if system.is_infeasible():
            return True
        for alternative in choices[0].alternatives if choices else ():
            more: list[Choice] = []
            (case := system.copy()).add(alternative, more, delinearise=lemmas > 0)
            if not self._is_contradictory(case, more + choices[1:], lemmas and lemmas - 1 + len(more)):
                return False
        return bool(choices)


def with_definitions(values: Iterable[Polynomial], guards: Facts) -> Facts:
    """The facts that define the values' symbols, then the guards and their definitions, up to a limit."""
    found: dict[Constraint | Choice, None] = {}
    seen: set[Symbol] = set()

    def define(symbols: list[Symbol]) -> None:
        for symbol in symbols:
            if symbol not in seen and len(found) < _MOST_FACTS:
                seen.add(symbol)
                found.update(dict.fromkeys(symbol.facts))
                symbols += _symbols_in(symbol.facts)

    define([symbol for value in values for symbol in value.symbols])
    found.update(dict.fromkeys(guards[:_MOST_FACTS]))
    define(list(_symbols_in(guards[:_MOST_FACTS])))
    return tuple(found)


def _symbols_in(facts: Facts) -> Iterator[Symbol]:
    pending = list(facts)
    for fact in pending:
        if isinstance(fact, Constraint):
            yield from fact.value.symbols
        elif len(pending) < 4 * _MOST_FACTS:
            pending += (inner for alternative in fact.alternatives for inner in alternative)


class _System:
    def __init__(self) -> None:
        self.solved: dict[Symbol, Polynomial] = {}
        self.rows: list[Polynomial] = []  # each is at least zero

    def copy(self) -> "_System":
        copy = _System()
        copy.solved, copy.rows = self.solved, self.rows.copy()
        return copy

    def add(self, facts: Facts, choices: list[Choice], delinearise: bool = False) -> None:
        for fact in facts:
            if isinstance(fact, Choice):
                choices.append(fact)
                continue
            value, width = _tightened(Constraint(fact.value.substituted(self.solved.get), fact.width))
            if width is not None and delinearise:
                choices += _delinearised(value, width)
            if width != 0 or not self._solve(value):
                self.rows += [value] if width is None else [value, -value + width]

    def _solve(self, zero: Polynomial) -> bool:
        uses = Counter(zero.symbols)
        units = (product[0] for product, each in zero.terms.items() if len(product) == abs(each) == 1)
        unknown = max((symbol for symbol in units if uses[symbol] == 1), default=None)
        if unknown is None:
            return False
        solution = {unknown: variable(unknown) - zero * zero.terms[unknown,]}
        rows = [*self.rows, *_bounding_rows((unknown,))]
        self.rows = [row.substituted(solution.get) for row in rows]
        self.solved = {symbol: each.substituted(solution.get) for symbol, each in self.solved.items()}
        self.solved |= solution
        return True

    def is_infeasible(self) -> bool:
        products = {product: None for row in self.rows for product in row.terms if product}
        return contradict([*self.rows, *(row for product in products for row in _bounding_rows(product))])


def _bounding_rows(product: Product) -> Iterator[Polynomial]:
    low, high = bounds_of(product)
    if abs(low) < _LARGEST_USEFUL_BOUND:
        yield Polynomial({product: 1}) - low
    if abs(high) < _LARGEST_USEFUL_BOUND or (len(product) == 1 and high < 1 << 32 and product[0].residue):
        yield Polynomial({product: -1}) + high


def _tightened(constraint: Constraint) -> Constraint:
    """`0 <= 4x + 3 <= 6` says that `x` is zero."""
    value, width = constraint
    if (divisor := value.content) <= 1:
        return constraint
    whole, rest = value.divided(divisor)
    return Constraint(whole, None if width is None else (width - rest.offset) // divisor)


def _delinearised(value: Polynomial, width: int) -> Iterator[Choice]:
    """The cases in which `0 <= pitch * rows + rest <= width`, for each likely pitch."""
    uses = Counter(symbol for product in value.terms if len(product) > 1 for symbol in dict.fromkeys(product))
    likely = uses.most_common(2)
    for symbol, count in likely:
        if count == 1 and likely[0][1] > 1:
            continue
        multiples = {product: each for product, each in value.terms.items() if symbol in product}
        rest = value - Polynomial(multiples)
        rows = Polynomial({_without(product, symbol): each for product, each in multiples.items()})
        scale = rows.content if rows.offset % rows.content == 0 else 1
        rows, pitch = rows.divided(scale)[0], variable(symbol) * scale
        yield Choice(
            (
                (Constraint(-pitch - 1),),
                (Constraint(pitch), Constraint(rows - 1), Constraint(-rest - pitch + width)),
                (Constraint(pitch), Constraint(-rows - 1), Constraint(rest - pitch)),
                (Constraint(rows, 0), Constraint(rest, width)),
            )
        )


def _without(product: Product, symbol: Symbol) -> Product:
    index = product.index(symbol)
    return product[:index] + product[index + 1 :]
