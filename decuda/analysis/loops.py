"""What a thread's variables hold in an arbitrary iteration of a loop, and after it."""

from collections.abc import Iterator
from typing import NamedTuple

from decuda.analysis.arithmetic import Arithmetic
from decuda.analysis.contents import Contents, Extent, combined
from decuda.analysis.evaluation import Memory
from decuda.analysis.polynomials import Polynomial, Symbol, equal, symbols_of, variable
from decuda.analysis.roots import Root
from decuda.ir.types import Int


class _Limits(NamedTuple):
    """What holds of all the values that a part of a variable takes."""

    low: int = 0
    high: int = 1
    roots: frozenset[Root] = frozenset()
    is_data: bool = False

    def including(self, value: Polynomial, extent: Extent | None) -> "_Limits":
        """The bounds grow in few steps, so that a loop settles soon."""
        signed = Int(8 * extent[1] if extent else 64, signed=True)
        (low, high), symbols = value.bounds, value.symbols
        is_unsigned = any(symbol.high > signed.maximum and not symbol.facts for symbol in symbols)
        most = 2 * signed.maximum + 1 if is_unsigned or signed.bits < 32 else signed.maximum
        return _Limits(
            min(self.low, signed.minimum if low < 0 else 0),
            max(self.high, most if high > 1 else 1),
            self.roots | value.roots,
            self.is_data or any(symbol.is_data for symbol in symbols),
        )

    def symbol(self, inputs: list[Polynomial], arithmetic: Arithmetic, depth: int) -> Polynomial:
        symbol = arithmetic.fresh((self.low, self.high), inputs)
        symbol.depth, symbol.roots, symbol.is_data = depth, self.roots, self.is_data
        return variable(symbol)


def _read(contents: Contents, extent: Extent | None, arithmetic: Arithmetic) -> Polynomial:
    return contents.number(extent, arithmetic) if extent else contents.rest


class LoopPlan:
    """The parts of variables that a loop is known to change. It outlives the runs of the loops around it."""

    def __init__(self) -> None:
        self._changed: dict[Root, dict[Extent | None, _Limits]] = {}

    def arbitrary_iteration(self, entry: Memory, arithmetic: Arithmetic, depth: int) -> Memory:
        head = entry.copy()
        for root in entry.keys() & self._changed.keys():
            parts, rest = entry[root].parts.copy(), entry[root].rest
            for extent, limits in self._changed[root].items():
                first = _read(entry[root], extent, arithmetic)
                value = limits.including(first, extent).symbol([first], arithmetic, depth)
                if extent:
                    parts[extent] = value
                else:
                    rest = value
            head[root] = Contents(parts, rest)
        return head

    def widen(self, entry: Memory, head: Memory, end: Memory, arithmetic: Arithmetic) -> bool:
        """Whether an iteration from `head` to `end` did more than was planned."""
        has_grown = False
        for root, extent, _, after in _changes(head, end, arithmetic):
            changed = self._changed.setdefault(root, {})
            known = changed.get(extent, _Limits()).including(_read(entry[root], extent, arithmetic), extent)
            has_grown |= extent not in changed or known.including(after, extent) != known
            changed[extent] = known.including(after, extent)
        return has_grown

    def close(
        self, entry: Memory, head: Memory, end: Memory, counter: Symbol, arithmetic: Arithmetic
    ) -> list[Symbol]:
        """Ties each changed part to its next value. Returns those that advance in equal steps."""
        counters = []
        for root, extent, before, after in _changes(head, end, arithmetic):
            (symbol,), step = before.symbols, after - before
            symbol.inputs += symbols_of([after])
            if extent and all(each.depth < counter.depth for each in step.symbols):
                first = _read(entry[root], extent, arithmetic)
                symbol.facts = (equal(before, first + variable(counter) * step),)
                counters.append(symbol)
        return counters


def _changes(
    head: Memory, end: Memory, arithmetic: Arithmetic
) -> Iterator[tuple[Root, Extent | None, Polynomial, Polynomial]]:
    for root, contents in head.items():
        if end[root] is not contents:
            for extent in (*(contents.parts | end[root].parts), None):
                before, after = _read(contents, extent, arithmetic), _read(end[root], extent, arithmetic)
                if before != after:
                    yield root, extent, before, after


def after_loop(
    entry: Memory, exits: list[Memory], control: list[Polynomial], arithmetic: Arithmetic, depth: int
) -> Memory:
    """Threads may leave in different iterations, so what the loop changed depends on its control too."""

    def join(extent: Extent | None, values: list[Polynomial]) -> Polynomial:
        if len(set(values)) == 1 and all(symbol.depth <= depth for symbol in values[0].symbols):
            return values[0]
        limits = _Limits()
        for value in values:
            limits = limits.including(value, extent)
        return limits.symbol(values + control, arithmetic, depth)

    return {
        root: contents
        if all(memory[root] is contents for memory in exits)
        else combined([memory[root] for memory in exits], join, arithmetic)
        for root, contents in entry.items()
    }
