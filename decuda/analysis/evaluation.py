"""Evaluates expressions for an arbitrary thread, and notes the accesses that they make.

A pointer is a polynomial too: a symbol for the start of its object, plus an offset in bytes.
"""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias

from decuda.analysis.arithmetic import WARP_SIZE, Arithmetic, modulo_size, negated, range_of
from decuda.analysis.contents import Contents, combined, scalars_in
from decuda.analysis.polynomials import (
    ONE,
    UNBOUNDED,
    ZERO,
    Constraint,
    Polynomial,
    Spread,
    Symbol,
    constant,
    equal,
    variable,
)
from decuda.analysis.ranges import PRIMITIVE_RANGES
from decuda.analysis.roots import ANYWHERE, Root, may_alias, root_of
from decuda.analysis.trace import Access, Guards
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import INDICES, Primitive
from decuda.ir.nodes import Expression
from decuda.ir.types import (
    I32,
    I64,
    U32,
    Array,
    Bool,
    Float,
    Int,
    Pointer,
    Record,
    Space,
    Type,
    holds_pointer,
    size_of,
)

Memory: TypeAlias = dict[Root, Contents]
_ADDRESSES = 0, 1 << 48


class Bound(NamedTuple):
    """A shift's count or an index of shared memory, which CUDA defines outside 0 to `limit` as well."""

    expression: Expression
    value: Polynomial
    limit: int | None  # None for an index that matters only if it is negative
    guards: Guards


class Evaluator(ABC):
    statement: ir.Statement

    def __init__(self, axes: set[int], written: set[Root]) -> None:
        """`axes` are those along which threads differ. Loads from `written` may change."""
        self.arithmetic = Arithmetic()
        self.memory: Memory = {}
        self.guards: Guards = ()
        self.frame: Hashable = None  # stands for the chain of calls
        self.depth = 0  # of loops
        self.loads: list[Access] = []  # of the current statement
        self.written = written
        self.taken_as_unwritten: set[Root] = set()
        self.shifts: list[Bound] = []
        self.shared_indices: list[Bound] = []
        self.tested_divisors: list[Bound] = []  # that are compared with a constant after the division
        self._divisors: dict[Polynomial, list[Bound]] = {}  # by all but their constant terms
        self.differences: list[Bound] = []  # of a thread's index and an unknown, which is the value
        self.descending: list[Expression] = []  # sums that fall by one from thread to thread
        self.read_backwards: set[Symbol] = set()  # what neighbouring threads load from falling addresses
        self.converts_floats = False
        self._escaped: frozenset[Root] = frozenset()  # private objects whose address lies in other memory
        self._bases: dict[Root, Polynomial] = {}
        # Global memory may change through another pointer, so loads of it are alike only between two stores.
        self._stores = self._wide_stores = 0
        self.repeated_loads: dict[Symbol, frozenset[Root]] = {}  # those that a loop makes at one address
        self.thread = self._thread_indices(axes)
        self.along_row = self.thread[0].symbols[-1] if 0 in self.thread else self.arithmetic.lane

    @abstractmethod
    def pure_call(self, call: ir.Call) -> Contents: ...

    def _thread_indices(self, axes: set[int]) -> dict[int, Polynomial]:
        arithmetic = self.arithmetic
        rank = variable(arithmetic.warp) * WARP_SIZE + variable(arithmetic.lane)
        if axes <= {0}:
            arithmetic.lane.facts = (Constraint(self._shape(Primitive.BLOCK_DIM, 0) - rank - 1),)
            return {0: rank}
        indices, arithmetic.rank, stride = {}, ZERO, ONE
        for axis in range(max(axes) + 1):
            symbol = arithmetic.fresh(PRIMITIVE_RANGES[Primitive.THREAD_IDX], spread=Spread.BY_LANE)
            indices[axis], extent = variable(symbol), self._shape(Primitive.BLOCK_DIM, axis)
            symbol.facts = (Constraint(extent - indices[axis] - 1),)
            arithmetic.rank, stride = arithmetic.rank + indices[axis] * stride, stride * extent
        arithmetic.lane.facts = (equal(rank, arithmetic.rank),)
        return {axis: indices[axis] for axis in sorted(axes)}

    def _shape(self, primitive: Primitive, axis: int) -> Polynomial:
        return variable(self.arithmetic.derived((primitive, axis), PRIMITIVE_RANGES[primitive]))

    @contextmanager
    def assuming(self, condition: Polynomial) -> Iterator[None]:
        outer, self.guards = self.guards, (*self.guards, condition)
        yield
        self.guards = outer

    def unknown(self, type: Type, inputs: list[Polynomial], spread: Spread = Spread.UNIFORM) -> Symbol:
        """A value that may be another each time."""
        symbol = self.arithmetic.fresh(range_of(type), inputs, spread, self.depth)
        symbol.is_data, symbol.roots = True, frozenset()
        return symbol

    # Values

    def contents(self, expression: Expression) -> Contents:
        type = expression.type
        if not isinstance(type, Record | Array):
            return Contents({(0, size_of(type)): self.number(expression)})
        match expression:
            case ir.Zero():
                return Contents({})
            case ir.Aggregate(_, items):
                whole = Contents({})
                for index, item in enumerate(items):
                    size = size_of(item.type)
                    offset = type.fields[index].offset if isinstance(type, Record) else index * size
                    whole = whole.with_slice(offset, size, self.contents(item), self.arithmetic)
                return whole
        return self._read(expression)

    def _read(self, expression: Expression) -> Contents:
        match expression:
            case ir.Call():
                return self.pure_call(expression)
            case ir.Member(base, field) if not visit.is_place(base):
                return self.contents(base).slice(field.offset, size_of(field.type), self.arithmetic)
            case ir.Conditional(_, condition, then, otherwise):
                test = self.number(condition)
                if test.is_constant:
                    return self.contents(then if test == ONE else otherwise)
                with self.assuming(test):
                    first = self.contents(then)
                with self.assuming(negated(test)):
                    return self.selected(test, first, self.contents(otherwise))
        return self.load(self.address(expression), expression.type, visit.is_volatile(expression))

    def selected(self, condition: Polynomial, then: Contents, otherwise: Contents) -> Contents:
        select = self.arithmetic.select
        return combined([then, otherwise], lambda _, pair: select(condition, *pair), self.arithmetic)

    def number(self, expression: Expression) -> Polynomial:
        arithmetic, type = self.arithmetic, expression.type
        match expression:
            case ir.Constant(Float(), value):
                return arithmetic.opaque(value, type)
            case ir.Constant(_, value):
                return modulo_size(constant(int(value)), max(8 * size_of(type), 32))
            case ir.Zero():
                return ZERO
            case ir.Binary():
                return self._binary(expression)
            case ir.Convert():
                return self._conversion(expression)
            case ir.AddressOf(_, place):
                return self.address(place, is_accessed=False)
            case ir.Unary(Float(), operator, operand):
                return arithmetic.opaque(operator, type, self.number(operand))
            case ir.Unary(_, operator, operand):
                return -self.number(operand) + {"!": 1, "-": 0, "~": -1}[operator]
            case ir.Intrinsic():
                return self._intrinsic(expression)
        number = self._read(expression).number((0, size_of(type)), arithmetic)
        if isinstance(type, Bool) and not 0 <= number.bounds[0] <= number.bounds[1] <= 1:
            return arithmetic.opaque("truth", type, number)
        return number

    def exact(self, expression: Expression) -> Polynomial:
        return self.arithmetic.exact(self.number(expression), expression.type)

    def _binary(self, binary: ir.Binary) -> Polynomial:
        left = self.number(binary.left)
        if binary.operator not in ir.LOGICAL:
            return self.operate(binary, left)
        is_needed = left if binary.operator == "&&" else negated(left)
        if is_needed == ZERO:
            return left
        with self.assuming(is_needed):
            right = self.number(binary.right)
        return (self.arithmetic.both if binary.operator == "&&" else self.arithmetic.either)(left, right)

    def operate(self, binary: ir.Binary, left: Polynomial) -> Polynomial:
        arithmetic, operator, type = self.arithmetic, binary.operator, binary.left.type
        if isinstance(binary.type, Pointer):
            offset = self._index(left, binary.right, is_accessed=False) * size_of(binary.type.to)
            return left + offset if operator == "+" else left - offset
        if operator in ir.SHIFTS:
            right = self.exact(binary.right)
            self.shifts.append(Bound(binary, right, 8 * size_of(type) - 1, self.guards))
        else:
            right = self.number(binary.right)
        if isinstance(type, Float):
            return arithmetic.opaque(("float", operator), binary.type, left, right)
        if operator in ir.COMPARISONS:
            if self._divisors and (left.is_constant or right.is_constant):
                tested = arithmetic.exact(right if left.is_constant else left, type)
                self.tested_divisors += self._divisors.pop(tested - tested.offset, ())
            return arithmetic.compare(operator, left, right, type)
        if isinstance(type, Int):
            if operator in ("/", "%") and not right.is_constant:
                divisor = Bound(binary.right, arithmetic.exact(right, type), None, self.guards)
                self._divisors.setdefault(divisor.value - divisor.value.offset, []).append(divisor)
            is_thread = left.terms.get((self.along_row,)) == 1 and left.bounds[1] <= I32.maximum
            if operator == "-" and type.bits == 32 and is_thread and self.along_row not in right.symbols:
                self.differences.append(Bound(binary, right, None, self.guards))
            result = arithmetic.binary(operator, left, right, type)
            if operator in ("+", "-") and result.terms.get((self.along_row,)) == -1:
                self.descending.append(binary)
            return result
        assert isinstance(type, Pointer)
        return arithmetic.binary("/", left - right, constant(size_of(type.to)), I64)

    def _conversion(self, conversion: ir.Convert) -> Polynomial:
        source, target, value = conversion.operand.type, conversion.type, self.number(conversion.operand)
        if isinstance(source, Int | Bool) and isinstance(target, Int):
            return self.arithmetic.convert(value, source, target)
        if isinstance(source, Float) or isinstance(target, Float):
            self.converts_floats |= isinstance(target, Int)
            return self.arithmetic.opaque(("converted", source), target, value)
        return value if value.roots or value.is_constant else value + self.base(ANYWHERE)

    def _intrinsic(self, call: ir.Intrinsic) -> Polynomial:
        primitive, arithmetic = call.primitive, self.arithmetic
        values = [self.exact(argument) for argument in call.arguments]
        if primitive in INDICES:
            axis = values[0].offset
            return self.thread[axis] if primitive is Primitive.THREAD_IDX else self._shape(primitive, axis)
        if primitive in (Primitive.MIN, Primitive.MAX):
            first, second = values
            is_first = arithmetic.compare(
                "<" if primitive is Primitive.MIN else ">", first, second, call.type
            )
            return arithmetic.select(is_first, first, second)
        bounds = PRIMITIVE_RANGES.get(primitive) or range_of(call.type)
        return variable(arithmetic.derived(primitive, bounds, *values))

    # Addresses

    def base(self, root: Root) -> Polynomial:
        if root not in self._bases:
            symbol = self.arithmetic.fresh(_ADDRESSES)
            symbol.roots, self._bases[root] = frozenset([root]), variable(symbol)
        return self._bases[root]

    def local(self, owner: Hashable) -> Root:
        return Root(Space.PRIVATE, (self.frame, owner))

    def address(self, place: Expression, is_accessed: bool = True) -> Polynomial:
        match place:
            case ir.Var(own) if own.storage is ir.Storage.LOCAL:
                return self.base(self.local(own))
            case ir.Var(other):
                return self.base(root_of(other))
            case ir.Member(base, field):
                return self.address(base, is_accessed) + field.offset
            case ir.Index(type, base, index):
                is_array = isinstance(base.type, Array)
                start = self.address(base, is_accessed) if is_array else self.number(base)
                position = self._index(start, index, is_accessed)
                if isinstance(base.type, Array) and not position.is_constant and _is_private(start.roots):
                    # It stays inside the array, and so spares the object's other members.
                    position = variable(self.arithmetic.derived("[]", (0, base.type.count - 1), position))
                return start + position * size_of(type)
        assert isinstance(place, ir.Deref)
        return self.number(place.pointer)

    def _index(self, start: Polynomial, index: Expression, is_accessed: bool) -> Polynomial:
        value = self.number(index)
        if size_of(index.type) < 4:
            return self.arithmetic.exact(value, index.type)
        if not any(root.space is Space.LOCAL for root in start.roots):
            return value
        # Addresses in shared memory have 32 bits.
        is_widened = any(symbol.residue for symbol in value.symbols)
        value = modulo_size(value, 32)
        if index.type == U32 or (is_widened and size_of(index.type) == 8):
            is_inside = not is_accessed or start not in self._bases.values()
            self.shared_indices.append(Bound(index, value, (1 << 31) - 1 if is_inside else None, self.guards))
        return value

    # Memory

    def access(self, address: Polynomial, size: int, is_volatile: bool = False) -> Access | None:
        """None unless another thread may write there."""
        roots = frozenset(root for root in self._roots(address) if root.space not in _UNSHARED)
        return (
            Access(address, size, roots, self.guards, self.statement, False, is_volatile) if roots else None
        )

    def _roots(self, address: Polynomial) -> frozenset[Root]:
        roots = address.roots or frozenset([ANYWHERE])
        return roots | self._escaped if ANYWHERE in roots else roots

    def _reach(self, address: Polynomial, size: int, root: Root) -> tuple[int, int]:
        """The bytes of a private object that an access may touch."""
        offset = address - self.base(root)
        low, high = (-UNBOUNDED, UNBOUNDED) if offset.roots else offset.bounds
        return low, high - low + size

    def load(self, address: Polynomial, type: Type, is_volatile: bool = False) -> Contents:
        size, roots, inputs = size_of(type), self._roots(address), [address]
        for root in roots & self.memory.keys():
            start, length = self._reach(address, size, root)
            if length == size and len(roots) == 1:
                held = self.memory[root]
                if isinstance(type, Record | Array):
                    return held.slice(start, size, self.arithmetic)
                return Contents({(0, size): held.number((start, size), self.arithmetic)})
            inputs += self.memory[root].sources(start, length)

        held_roots = frozenset[Root]().union(*(value.roots for value in inputs[1:]))
        access = self.access(address, size, is_volatile)
        may_change = False
        if access:
            self.loads.append(access)
            may_change = is_volatile or may_alias(access.roots, self.written)
            self.taken_as_unwritten |= set() if may_change else access.roots

        def part(offset: int, type: Type) -> Polynomial:
            if may_change:
                # The lanes of a warp load together, so only another warp can have seen another value.
                symbol = self.unknown(type, inputs, Spread.BY_LANE if is_volatile else Spread.BY_WARP)
                assert access
                access.value = symbol
            elif access and _is_global(access.roots):
                time = self._wide_stores if isinstance(type, Pointer) else self._stores
                symbol = self.arithmetic.derived(("load", offset, time), range_of(type), *inputs)
                if symbol.depth < self.depth:
                    self.repeated_loads[symbol] = access.roots
            else:
                symbol = self.arithmetic.derived(("load", offset), range_of(type), *inputs)
            symbol.is_data, symbol.roots = True, held_roots if size_of(type) >= 8 else frozenset()
            if address.terms.get((self.along_row,)) == -size:
                self.read_backwards.add(symbol)
            if holds_pointer(type):
                symbol.roots |= {ANYWHERE} if may_change else self._behind(address + offset, type)
            return variable(symbol)

        parts = {(offset, size_of(each)): part(offset, each) for offset, each in scalars_in(type)}
        return Contents(parts, part(0, type) if isinstance(type, Record | Array) else ZERO)

    def _behind(self, address: Polynomial, type: Type) -> set[Root]:
        """Where a pointer leads that the host has put here."""
        offsets = {root: address - self.base(root) for root in self._roots(address)}
        return {
            root.behind(offset.offset if offset.is_constant and isinstance(type, Pointer) else None)
            for root, offset in offsets.items()
            if root.space is not Space.PRIVATE
        }

    def store(
        self, address: Polynomial, size: int, value: Contents, is_volatile: bool = False
    ) -> Access | None:
        roots = self._roots(address)
        for root in roots & self.memory.keys():
            start, length = self._reach(address, size, root)
            if length == size and len(roots) == 1:
                self.memory[root] = self.memory[root].with_slice(start, size, value, self.arithmetic)
            else:
                causes = [self.arithmetic.opaque("place", U32, address), *value.values]
                self.memory[root] = self.memory[root].blurred(start, length, causes, self.arithmetic)
        if access := self.access(address, size, is_volatile):
            access.writes = True
            self.written |= access.roots
            if _is_global(access.roots):
                self.expect_stores(size)
            self._escaped |= {root for each in value.values for root in each.roots if _is_private([root])}
        return access

    def expect_stores(self, size: int) -> None:
        self._stores += 1
        self._wide_stores += size >= 8


_UNSHARED = (Space.PRIVATE, Space.CONSTANT)


def _is_global(roots: frozenset[Root]) -> bool:
    return any(root.space is Space.GLOBAL for root in roots)


def _is_private(roots: frozenset[Root] | list[Root]) -> bool:
    return bool(roots) and all(root.space is Space.PRIVATE for root in roots)
