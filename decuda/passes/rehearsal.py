"""Runs one warp of a kernel on guessed input, to see where its lanes count on being in step.

Only integers and pointers are computed. A branch that no lane takes is run too, *aside*: what it finds
is kept, and what it changes is not. Loops are cut short.
"""

import copy
from collections import defaultdict
from collections.abc import Iterable, Iterator

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS, INDICES, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import Array, Float, Int, Pointer, Record, Type, size_of
from decuda.passes import lanes
from decuda.passes.collectives import COLLECTIVES
from decuda.passes.hand_overs import REGION_BITS, Access, Interval
from decuda.passes.lanes import ALL_LANES, NO_LANES, WARP, Mask, Number, Value

_LOCKING = {Primitive.ATOMIC_CAS, Primitive.ATOMIC_EXCHANGE}
_GEOMETRIC = ("<<", ">>", "*", "/")
_GUESSED_SIZE = 1024  # every integer argument
_TRIPS, _GEOMETRIC_TRIPS = 3, 12
_PATIENCE = 3000  # statements, after which loops make one trip and branches aside are skipped
_DISSENTER = 21  # the one lane that finds an unknown condition false
_SHUFFLED = tuple((5 * lane + 3) % len(WARP) for lane in WARP)  # for an unknown index; no lane gets its own


def steps_of(kernels: Iterable[ir.Function]) -> set[Statement]:
    """The stores and atomics that other lanes of the warp depend on, with nothing to order them."""
    steps: set[Statement] = set()
    for kernel in kernels:
        if any(_is_shared(node) or visit.is_volatile(node) for node in _nodes_reached_by(kernel)):
            rehearsal = _Rehearsal(kernel, steps)
            rehearsal.call(kernel, [rehearsal.guess(parameter.type) for parameter in kernel.parameters])
    return steps


class _Rehearsal:
    def __init__(self, kernel: ir.Function, steps: set[Statement]) -> None:
        functions = visit.reachable([kernel])
        own = (node for it in functions if not it.is_library for node in visit.expressions(it.body))
        has_rows = any(_is_intrinsic(node, {Primitive.THREAD_IDX}) and _axis(node) for node in own)
        self.block = (16, 2, 1) if has_rows else (32, 1, 1)
        has_locks = any(_is_intrinsic(node, _LOCKING) for node in _nodes_reached_by(kernel))
        # Lanes that store to one address may be taking turns under a lock, or be an effect of our guesses.
        self.trusts_crowds = not (has_rows or has_locks)
        self.interval = Interval(steps)
        self.private: dict[int, Number] = {}  # by address, which is the same in all lanes
        self.active = ALL_LANES
        self.jumped: dict[type[Statement], Mask] = defaultdict(Mask)  # the lanes that wait after each jump
        self.result: Value = None
        self.callers: list[ir.Function] = []
        self.patience = _PATIENCE
        self._addresses: dict[ir.Variable | ir.Storage, int] = {}
        self._regions: dict[int, tuple[ir.Storage, range]] = {}
        self.statement: Statement = kernel.body[0]  # the author's, even while a library function runs

    def guess(self, type: Type) -> Value:
        if isinstance(type, Record):
            return {offset: _number(self.guess(part)) for offset, part in lanes.numbers_in(type).items()}
        if isinstance(type, Pointer):
            return self.new_region(ir.Storage.DEVICE)
        return lanes.fitted(_GUESSED_SIZE, type) if isinstance(type, Int) else None

    def call(self, function: ir.Function, arguments: list[Value]) -> Value:
        if function in self.callers or self.patience < -10 * _PATIENCE:
            return None
        outer = self.active, self.jumped, self.result, self.statement
        for parameter, argument in zip(function.parameters, arguments, strict=True):
            self.keep(self.address_of(parameter), argument, ALL_LANES)
        self.jumped, self.result = defaultdict(Mask), None
        self.callers.append(function)
        self.run(function.body)
        self.callers.pop()
        result = self.result
        self.active, self.jumped, self.result, self.statement = outer
        return result

    # Statements

    def run(self, body: list[Statement]) -> None:
        for statement in body:
            if not self.active:
                return
            self.patience -= 1
            if not self.callers[-1].is_library:
                self.statement = statement
            match statement:
                case ir.Declare(variable, value):
                    self.keep(self.address_of(variable), self.value(value) if value else None, ALL_LANES)
                case ir.Assign():
                    self.assign(statement)
                case ir.Block(inner):
                    self.run(inner)
                case ir.If():
                    self.branch(statement)
                case ir.Loop():
                    self.loop(statement)
                case ir.Switch(value, cases):
                    self.value(value)
                    for case in cases:
                        self.aside(case.body)
                case ir.Break() | ir.Continue() | ir.Return():
                    for value in visit.own_expressions(statement):
                        self.result = lanes.blend(self.active, self.value(value), self.result)
                    self.jumped[type(statement)] |= self.active
                    self.active = NO_LANES
                case _:
                    for value in visit.own_expressions(statement):
                        self.value(value)

    def aside(self, body: list[Statement]) -> None:
        if self.patience > 0:
            twin = copy.copy(self)
            twin.interval, twin.private = self.interval.fork(), dict(self.private)
            twin.jumped, twin.trusts_crowds = defaultdict(Mask), False
            twin.run(body)
            self.patience = twin.patience

    def branch(self, branch: ir.If) -> None:
        entering, condition = self.active, self.number(branch.condition)
        taking = entering if condition is None else entering & lanes.where(condition)
        ends_the_kernel = len(self.callers) == 1 and any(isinstance(it, ir.Return) for it in branch.then)
        is_a_guess = condition is None or (ends_the_kernel and taking == entering)
        if is_a_guess and not visit.falls_through(branch.then):
            taking = NO_LANES  # a wrong guess must not hide what follows
        elif condition is None:
            taking -= {_DISSENTER}
        arms = [(branch.then, taking), (branch.otherwise, entering - taking)]
        for arm, mask in arms:
            if arm and mask <= {_DISSENTER}:
                self.aside(arm)
        leaving = NO_LANES
        for arm, self.active in arms:
            self.run(arm)
            leaving |= self.active
        self.active = leaving

    def loop(self, loop: ir.Loop) -> None:
        self.run(loop.start)
        outer = self.jumped.pop(ir.Break, NO_LANES), self.jumped.pop(ir.Continue, NO_LANES)
        for trip in range(_trips(loop) if self.patience > 0 else 1):
            condition = self.number(loop.condition) if loop.condition and (trip or loop.tests_first) else None
            staying = self.active if condition is None else self.active & lanes.where(condition)
            if not (staying or trip):
                self.aside(loop.body)
            self.jumped[ir.Break] |= self.active - staying
            self.active = staying
            self.run(loop.body)
            self.active |= self.jumped.pop(ir.Continue, NO_LANES)
            self.run(loop.step)
            if not self.active:
                break
        self.active |= self.jumped[ir.Break]
        self.jumped[ir.Break], self.jumped[ir.Continue] = outer

    def assign(self, assign: ir.Assign) -> None:
        target, value = assign.target, self.value(assign.value)
        address = self.address(target)
        if assign.operator:
            old = _number(self.load(target, address))
            value = _arithmetic(assign.operator, target.type, old, _number(value))
        if isinstance(address, int) and self.storage_at(address) is ir.Storage.LOCAL:
            self.keep(address, value, self.active)
        else:
            self.touch(Access.WRITE, target, address)

    # Expressions

    def number(self, expression: Expression) -> Number:
        return _number(self.value(expression))

    def value(self, node: Expression) -> Value:
        match node:
            case ir.Var() | ir.Index() | ir.Deref() | ir.Member() if visit.is_place(node):
                return self.load(node, self.address(node))
            case ir.Constant(type, constant):
                return None if isinstance(type, Float) else int(constant)
            case ir.Binary(type, operator, left, right):
                if operator == "-" and isinstance(right.type, Pointer):
                    return None
                first = self.number(left)
                return _arithmetic(operator, type, first, self.number(right))
            case ir.Convert(type, operand):
                return lanes.fitted(self.number(operand), type)
            case ir.Unary(type, operator, operand):
                left_side, operation = {"-": (0, "-"), "~": (-1, "^"), "!": (0, "==")}[operator]
                return _arithmetic(operation, type, left_side, self.number(operand))
            case ir.AddressOf(_, place):
                return self.address(place)
            case ir.Conditional():
                return self.choose(node)
            case ir.Member(base, field):
                return _part(self.value(base), field.offset, field.type)
            case ir.Aggregate(Record(fields=fields), items):
                parts = ((it.offset, self.value(item)) for it, item in zip(fields, items, strict=False))
                return {at: number for offset, part in parts for at, number in _placed(part, offset).items()}
            case ir.Call(function, arguments):
                values = [self.value(argument) for argument in arguments]
                is_maths = function.is_pure and all(isinstance(it.type, Float) for it in (node, *arguments))
                return None if is_maths else self.call(function, values)
            case ir.Intrinsic():
                return self.intrinsic(node)
        return None

    def choose(self, choice: ir.Conditional) -> Value:
        entering, condition = self.active, self.number(choice.condition)
        taking = entering if condition is None else entering & lanes.where(condition)
        result: Value = None
        for arm, self.active in ((choice.otherwise, entering - taking), (choice.then, taking)):
            if self.active:
                result = lanes.blend(self.active, self.value(arm), result)
        self.active = entering
        return result

    def intrinsic(self, node: ir.Intrinsic) -> Number:
        primitive, arguments = node.primitive, [self.number(argument) for argument in node.arguments]
        if primitive is Primitive.THREAD_IDX:
            width = self.block[0]
            return lanes.lanewise(lambda lane: (lane % width, lane // width, 0)[_axis(node)], tuple(WARP))
        if primitive in INDICES:
            sizes = {Primitive.BLOCK_DIM: self.block[_axis(node)], Primitive.GRID_DIM: 1}
            return sizes.get(primitive, 0)
        if primitive in (Primitive.MIN, Primitive.MAX):
            return lanes.compute(primitive, *arguments)
        if primitive in COLLECTIVES:
            self.interval = Interval(self.interval.steps)
        elif primitive in ATOMICS - _LOCKING:
            self.touch(Access.ATOMIC, node, arguments[0])
        return None

    # Memory

    def new_region(self, storage: ir.Storage, size: int = 0) -> int:
        start = (2 * len(self._regions) + 3) << REGION_BITS - 1  # the middle, since indices may be negative
        self._regions[start >> REGION_BITS] = storage, range(start, start + (size or 1 << 32))
        return start

    def storage_at(self, address: int) -> ir.Storage | None:
        return self._regions.get(address >> REGION_BITS, (None,))[0]

    def is_in_bounds(self, address: int) -> bool:
        """A lane that strays is one that the real block lacks."""
        storage, extent = self._regions.get(address >> REGION_BITS, (None, ()))
        return storage is not ir.Storage.LOCAL and address in extent

    def address_of(self, variable: ir.Variable) -> int:
        key = variable.storage if variable.storage is ir.Storage.DYNAMIC_SHARED else variable
        if key not in self._addresses:
            self._addresses[key] = self.new_region(variable.storage, size_of(variable.type))
        return self._addresses[key]

    def address(self, place: Expression) -> Number:
        match place:
            case ir.Var(variable):
                return self.address_of(variable)
            case ir.Member(base, field):
                return lanes.compute("+", self.address(base), field.offset)
            case ir.Deref(_, pointer):
                return self.number(pointer)
        assert isinstance(place, ir.Index)
        array, size = place.base.type, size_of(place.type)
        start = self.address(place.base) if isinstance(array, Array) else self.number(place.base)
        index = self.number(place.index)
        if index is None:
            index = 0 if isinstance(start, tuple) else _SHUFFLED
        if isinstance(array, Array) and array.count:
            return lanes.lanewise(lambda at, i: at + i * size if 0 <= i < array.count else 0, start, index)
        return lanes.lanewise(lambda at, i: at + i * size, start, index)

    def load(self, place: Expression, address: Number) -> Value:
        if not (isinstance(address, int) and self.storage_at(address) is ir.Storage.LOCAL):
            self.touch(Access.READ, place, address)
            return None
        if isinstance(place.type, Record):
            return {offset: self.private.get(address + offset) for offset in lanes.numbers_in(place.type)}
        return self.private.get(address)

    def keep(self, address: int, value: Value, mask: Mask) -> None:
        for at, number in _placed(value, address).items():
            self.private[at] = _number(lanes.blend(mask, number, self.private.get(at)))

    def touch(self, access: Access, place: Expression, address: Number) -> None:
        if address is None:
            return
        addresses = lanes.spread(address)
        if self.storage_at(max(addresses)) not in ir.SHARED and not visit.is_volatile(place):
            return
        by_address: dict[int, set[int]] = defaultdict(set)
        for lane in self.active:
            if self.is_in_bounds(addresses[lane]):
                by_address[addresses[lane]].add(lane)
        for start, together in by_address.items():
            is_doubtful = access is Access.WRITE and len(together) > 1 and not self.trusts_crowds
            for word in range(start, start + min(size_of(place.type), 64), 4):
                if not is_doubtful:
                    self.interval.check(access, word, Mask(together))
                self.interval.note(access, word, Mask(together), self.statement)


def _arithmetic(operator: str, type: Type, left: Number, right: Number) -> Number:
    if not isinstance(type, Pointer):
        return lanes.fitted(lanes.compute(operator, left, right), type)
    if right is None:
        return left if isinstance(left, tuple) else None
    step = size_of(type.to) if operator == "+" else -size_of(type.to)
    return lanes.lanewise(lambda start, count: start + count * step, left, right)


def _trips(loop: ir.Loop) -> int:
    """A tree of halving or doubling distances may count on lockstep only in its last levels."""
    for statement in loop.body + loop.step:
        if isinstance(statement, ir.Assign) and isinstance(statement.target.type, Int):
            value = statement.value
            operator = statement.operator or (value.operator if isinstance(value, ir.Binary) else "")
            if isinstance(statement.target, ir.Var) and operator in _GEOMETRIC:
                return _GEOMETRIC_TRIPS
    return _TRIPS


def _number(value: Value) -> Number:
    return None if isinstance(value, dict) else value


def _placed(value: Value, start: int) -> dict[int, Number]:
    return {start + offset: it for offset, it in value.items()} if isinstance(value, dict) else {start: value}


def _part(record: Value, offset: int, type: Type) -> Value:
    if not isinstance(record, dict):
        return None
    return _placed(record, -offset) if isinstance(type, Record) else record.get(offset)


def _nodes_reached_by(kernel: ir.Function) -> Iterator[Expression]:
    return (node for function in visit.reachable([kernel]) for node in visit.expressions(function.body))


def _is_shared(node: Expression) -> bool:
    return isinstance(node, ir.Var) and node.variable.storage in ir.SHARED


def _is_intrinsic(node: Expression, primitives: set[Primitive]) -> bool:
    return isinstance(node, ir.Intrinsic) and node.primitive in primitives


def _axis(index: Expression) -> int:
    (axis,) = visit.operands(index)
    assert isinstance(axis, ir.Constant)
    return int(axis.value)
