"""Whether two different lanes of one warp may touch the same bytes.

Each access is seen by a thread of its own. The second thread gets a twin of every symbol that may differ
between lanes, and, if it is in a later iteration of a loop, of every symbol that the loop changes.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import permutations, product, zip_longest

from decuda.analysis.evaluation import Evaluator
from decuda.analysis.polynomials import (
    Choice,
    Constraint,
    Facts,
    Polynomial,
    Spread,
    Symbol,
    ancestors,
    equal,
    implied_by,
    unequal,
    variable,
)
from decuda.analysis.prover import Prover, with_definitions
from decuda.analysis.roots import ALLOCATED, Root, may_alias
from decuda.analysis.trace import Access, Guards, Repeat
from decuda.ir.intrinsics import Primitive

_REPLACING = (Primitive.ATOMIC_EXCHANGE, Primitive.ATOMIC_CAS)
_MOST_QUESTIONS = 2000  # about two roots; with more, they are taken to conflict even when they are equal
_Question = tuple[Access, Access, Repeat | None]


def facts_of(guards: Guards) -> Facts:
    """Innermost first."""
    return tuple(fact for guard in reversed(guards) for fact in implied_by(guard))


class Conflicts:
    def __init__(self, run: Evaluator, apart: Spread, trusts_arguments: bool) -> None:
        """With `Spread.BY_WARP` as `apart`, the threads may be any two of a block.

        If it `trusts_arguments`, roots that a launch can tell apart are taken as apart, and noted.
        """
        self._run, self._apart, self._trusts_arguments = run, apart, trusts_arguments
        self._lane, self._thread, self._prover = run.arithmetic.lane, list(run.thread.values()), Prover()
        self._twins: dict[Symbol, Symbol] = {}
        self._known: dict[tuple[object, ...], bool] = {}
        self._changes: dict[Symbol, bool] = {}
        self.taken_as_apart: dict[frozenset[Root], list[_Question] | None] = {}  # None if they must be

    def between(self, earlier: Access, later: Access, loop: Repeat | None = None) -> bool:
        """With a loop, `later` is in a later iteration of it."""
        if not _needs_order(earlier, later) or earlier.roots | later.roots == {ALLOCATED}:
            return False
        if may_alias(earlier.roots, later.roots):
            return self._may_meet(earlier, later, loop)
        pairs = _overlapping(earlier.roots, later.roots)
        if not all(map(self._is_trusted, pairs)):
            return self._may_meet(earlier, later, loop)
        for pair in pairs:
            if (questions := self.taken_as_apart.setdefault(pair, [])) is not None:
                questions.append((earlier, later, loop))
                if len(questions) > _MOST_QUESTIONS or len(earlier.roots | later.roots) > 2:
                    self.taken_as_apart[pair] = None
        return False

    def allows_equal(self, one: Root, other: Root) -> bool:
        """Whether the answers so far hold if two roots start at one address, as for work in place."""
        questions = self.taken_as_apart.get(frozenset((one, other)), [])
        first, second = map(self._run.base, (one, other))
        return questions is not None and not any(
            self._may_meet(_rebased(earlier, second, first), _rebased(later, second, first), loop)
            for earlier, later, loop in questions
        )

    def _is_trusted(self, pair: frozenset[Root]) -> bool:
        return self._trusts_arguments and all(root.is_known_at_launch for root in pair)

    def _changes_in(self, loop: Repeat, symbol: Symbol) -> bool:
        """What the loop loads at one address may change too, by a store through another pointer."""
        if symbol.depth >= loop.counter.depth or not symbol.is_data:
            return symbol.depth >= loop.counter.depth
        if symbol not in self._changes:
            loads = self._run.repeated_loads
            sources = {root for each in ancestors([variable(symbol)]) for root in loads.get(each, ())}
            pairs = _overlapping(sources, self._run.written)
            self._changes[symbol] = not all(map(self._is_trusted, pairs))
            self.taken_as_apart |= dict.fromkeys(filter(self._is_trusted, pairs))
        return self._changes[symbol]

    def _may_meet(self, earlier: Access, later: Access, loop: Repeat | None) -> bool:
        places = earlier.address, earlier.size, later.address, later.size, loop
        # Most addresses are apart whatever the guards, and that answer serves many accesses.
        for guards in (((), ()), (earlier.guards, later.guards)):
            if (key := (*places, guards)) not in self._known:
                self._known[key] = not self._are_apart(earlier, later, guards, loop)
            if not self._known[key]:
                return False
        return True

    def _are_apart(
        self, one: Access, other: Access, guards: tuple[Guards, Guards], loop: Repeat | None
    ) -> bool:
        def twin(symbol: Symbol) -> Polynomial | None:
            if symbol.spread < self._apart and not (loop and self._changes_in(loop, symbol)):
                return None
            if symbol not in self._twins:
                self._twins[symbol] = copy = Symbol()
                copy.low, copy.high, copy.residue = symbol.low, symbol.high, symbol.residue
            return variable(self._twins[symbol])

        def second(facts: Facts) -> Facts:
            return tuple(
                Choice(tuple(map(second, fact.alternatives)))
                if isinstance(fact, Choice)
                else Constraint(fact.value.substituted(twin), fact.width)
                for fact in facts
            )

        has_lane = self._lane in one.address.symbols and self._lane in other.address.symbols
        is_by_lane = (has_lane and self._apart is Spread.BY_LANE) or not self._thread
        indices = [variable(self._lane)] if is_by_lane else self._thread
        differences = (unequal(index, index.substituted(twin)) for index in indices)
        given: Facts = (Choice(tuple(case for each in differences for case in each.alternatives)),)
        if loop:
            iteration = variable(loop.counter)
            given += (Constraint(iteration.substituted(twin) - iteration - 1),)
        given += tuple(_exchanges(one.address, other.address, twin))
        own = with_definitions([one.address, *indices], facts_of(guards[0]))
        others = second(with_definitions([other.address, *indices], facts_of(guards[1])))
        interleaved = (fact for pair in zip_longest(own, others) for fact in pair if fact)
        distance = one.address - other.address.substituted(twin)
        overlap = Constraint(distance + one.size - 1, one.size + other.size - 2)
        return self._prover.refutes(overlap, tuple(dict.fromkeys((*given, *interleaved))))


def _exchanges(
    one: Polynomial, other: Polynomial, twin: Callable[[Symbol], Polynomial | None]
) -> Iterator[Choice]:
    """With the same `d` in both lanes, `t ^ d` pairs them off: each is its one partner's partner."""

    def implies(premise: tuple[Polynomial, Polynomial], result: tuple[Polynomial, Polynomial]) -> Choice:
        return Choice((*unequal(*premise).alternatives, (equal(*premise), equal(*result))))

    for symbol in dict.fromkeys(one.symbols + other.symbols):
        for own, distance in permutations(symbol.flips, 2):
            if distance.substituted(twin) == distance:
                partner, others = variable(symbol), own.substituted(twin)
                others_partner = partner.substituted(twin)
                if symbol not in other.symbols:
                    yield implies((partner, others), (others_partner, own))
                elif symbol not in one.symbols:
                    yield implies((others_partner, own), (partner, others))
                else:
                    yield implies((partner, others_partner), (own, others))


def _overlapping(first: Iterable[Root], second: Iterable[Root]) -> list[frozenset[Root]]:
    return [frozenset(pair) for pair in product(first, second) if Root.may_overlap(*pair)]


def _rebased(access: Access, pointer: Polynomial, value: Polynomial) -> Access:
    return replace(access, address=access.address.substituted({pointer.only_symbol: value}.get))


def _needs_order(earlier: Access, later: Access) -> bool:
    if earlier.atomic and later.atomic:
        # The order of one statement's atomics is open, and like ones commute if nobody looks.
        is_observed = earlier.value is not None or later.value is not None
        commute = earlier.atomic is later.atomic and earlier.atomic not in _REPLACING and not is_observed
        return earlier.statement is not later.statement and not commute
    if (earlier.is_guess and later.atomic) or (later.is_guess and earlier.atomic):
        return False
    return earlier.writes or later.writes
