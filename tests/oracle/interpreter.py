"""Runs a kernel's IR, as lowering gives it, with every warp in lockstep.

- A converged group of lanes runs one statement at a time, all loads before any store.
- A branch splits the group. Its parts run in no order, and reconverge where the branch, loop or call ends.
- Warps meet at barriers, which threads that have returned do not hold up.

Where these rules leave the result open, it raises `UndefinedError`. It shares no code with the analysis or
the passes that it judges. What random kernels do not use, such as maths, raises `NotImplementedError`.

Statements run as generators, which yield while their group waits for another.
"""

import itertools
from dataclasses import dataclass, field
from typing import NamedTuple

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import BARRIERS, INDICES, WARP_OPERATIONS, Primitive
from decuda.ir.types import Array, Int, Pointer, Record, size_of
from tests.oracle import arithmetic
from tests.oracle.meetings import Arrival, meet
from tests.oracle.memory import Memory, UndefinedError, codec

MAX_TRIPS = 10_000


class Launch(NamedTuple):
    grid: tuple[int, int, int]
    block: tuple[int, int, int]
    shared_bytes: int = 0


def interpret(kernel, launch, arguments):
    """Each argument is a number, or the bytes of a buffer. Gives the final bytes of the buffers."""
    grid = _Grid(launch)
    values, buffers = [], []
    for parameter, argument in zip(kernel.parameters, arguments, strict=True):
        if isinstance(argument, bytes):
            buffers.append(grid.memory.allocate(parameter.name, argument, "global"))
        values.append(buffers[-1] if isinstance(argument, bytes) else argument)
    for index in _indices(launch.grid):
        _Block(grid, index).run(kernel, values)
    return [grid.memory.contents(buffer) for buffer in buffers]


def _indices(shape):
    return [index[::-1] for index in itertools.product(*map(range, shape[::-1]))]


class _Grid:
    def __init__(self, launch):
        self.launch, self.memory = launch, Memory()
        self.addresses = {}
        self.strands = (1 << number for number in itertools.count())
        self._addressed = {}

    def addressed_variables(self, function):
        if function not in self._addressed:
            self._addressed[function] = visit.addressed_variables(visit.expressions(function.body))
        return self._addressed[function]


@dataclass(eq=False)
class _Warp:
    thread_indices: list
    running: set  # the lanes that have not returned from the kernel
    skipped_barrier: set = field(default_factory=set)
    past_of_returned: int = 0


class _Group(NamedTuple):
    """Converged lanes. `memory` explains `strand` and `past`."""

    warp: _Warp
    lanes: list
    strand: int
    past: int


class _Block:
    def __init__(self, grid, index):
        self.grid, self.index = grid, index
        self.addresses, self.arrivals = {}, []

    def run(self, kernel, arguments):
        threads = _indices(self.grid.launch.block)
        rows = [threads[first : first + 32] for first in range(0, len(threads), 32)]
        warps = [_Warp(row, set(range(len(row)))) for row in rows]
        runs = []
        for warp in warps:
            group = self.group(warp, sorted(warp.running), 0)
            passed = [[argument] * len(group.lanes) for argument in arguments]
            runs.append(_Frame(self, kernel, ()).run(group, passed))
        for _ in _side_by_side(runs):
            meet(self.arrivals, warps)
            self.arrivals = [arrival for arrival in self.arrivals if arrival.results is None]

    def group(self, warp, lanes, past):
        """Starts a strand. No lanes make no group."""
        if not lanes:
            return None
        strand = next(self.grid.strands)
        return _Group(warp, lanes, strand, past | strand)

    def address_of(self, variable):
        is_dynamic = variable.storage is ir.Storage.DYNAMIC_SHARED
        is_shared = variable.storage in ir.SHARED
        addresses = self.addresses if is_shared else self.grid.addresses
        key = variable.storage if is_dynamic else variable
        if key not in addresses:
            data = bytes(self.grid.launch.shared_bytes if is_dynamic else size_of(variable.type))
            if variable.initial:
                raise NotImplementedError(f"the initial value of {variable.name}")
            space = "shared" if is_shared else "global"
            addresses[key] = self.grid.memory.allocate(variable.name, data, space)
        return addresses[key]


def _side_by_side(runs):
    """Advances every generator in turn, and yields when all have. Gives their results."""
    results = {}
    while True:
        for run in runs:
            try:
                if run not in results:
                    next(run)
            except StopIteration as stop:
                results[run] = stop.value
        if len(results) == len(runs):
            return list(results.values())
        yield


class _Jumps(NamedTuple):
    """Groups that wait at the end of the innermost loop or switch, and at the end of the loop's body."""

    broken: list
    continued: list


class _Frame:
    """One call by one group. Values are lists, in the order of the lanes of the group at hand."""

    def __init__(self, block, function, callers):
        self.block, self.function, self.callers = block, function, callers
        self.memory = block.grid.memory
        self.addressed = block.grid.addressed_variables(function)
        self.registers, self.addresses = {}, {}  # by variable, then by lane
        self.returned, self.results = [], {}

    def run(self, group, arguments):
        """Gives the reconverged group and its results."""
        for parameter, values in zip(self.function.parameters, arguments, strict=True):
            self.declare(parameter, values, group)
        if last := (yield from self.body(self.function.body, group, None)):
            self.leave(last)
        return self.joined(self.returned), [self.results.get(lane) for lane in group.lanes]

    def leave(self, group):
        self.returned.append(group)
        if self.function.is_kernel:
            group.warp.running.difference_update(group.lanes)
            group.warp.past_of_returned |= group.past

    # Groups

    def split(self, group, conditions):
        if all(conditions):
            return group, None
        if not any(conditions):
            return None, group
        chosen = list(itertools.compress(group.lanes, conditions))
        others = [lane for lane in group.lanes if lane not in chosen]
        return [self.block.group(group.warp, lanes, group.past) for lanes in (chosen, others)]

    def joined(self, groups):
        groups = [group for group in groups if group]
        if len(groups) < 2:
            return groups[0] if groups else None
        past = 0
        for group in groups:
            past |= group.past
        return self.block.group(groups[0].warp, sorted(lane for each in groups for lane in each.lanes), past)

    # Statements. Each gives the group that reaches its end, or None.

    def body(self, statements, group, jumps):
        for statement in statements:
            if not group:
                break
            group = yield from self.statement(statement, group, jumps)
        return group

    def statement(self, statement, group, jumps):
        match statement:
            case ir.Declare(variable, None):
                self.declare(variable, None, group)
            case ir.Declare(variable, value):
                group, values = yield from self.effect(value, group)
                self.declare(variable, values, group)
            case ir.Assign(target, value, operator):
                value = ir.Binary(target.type, operator, target, value) if operator else value
                group, values = yield from self.effect(value, group)
                self.assign(target, values, group)
            case ir.Evaluate(ir.Intrinsic(Int() as type, Primitive.ATOMIC_ADD, (pointer, value))):
                addresses = self.checked(self.value(pointer, group), group)
                self.memory.add_atomically(type, addresses, self.value(value, group), group)
            case ir.Evaluate(call):
                group, _ = yield from self.effect(call, group)
            case ir.Block(body):
                return (yield from self.body(body, group, jumps))
            case ir.If(condition, then, otherwise):
                taken, others = self.split(group, self.value(condition, group))
                arms = [self.body(then, taken, jumps), self.body(otherwise, others, jumps)]
                return self.joined((yield from _side_by_side(arms)))
            case ir.Loop():
                return (yield from self.loop(statement, group))
            case ir.Switch():
                return (yield from self.switch(statement, group, jumps))
            case ir.Break():
                jumps.broken.append(group)
                return None
            case ir.Continue():
                jumps.continued.append(group)
                return None
            case ir.Return(value):
                if value:
                    self.results.update(zip(group.lanes, self.value(value, group), strict=True))
                self.leave(group)
                return None
            case _:
                raise NotImplementedError(statement)
        return group

    def loop(self, loop, group):
        group, finished = (yield from self.body(loop.start, group, None)), []
        for trip in range(MAX_TRIPS):
            if group and loop.condition and (trip or loop.tests_first):
                group, others = self.split(group, self.value(loop.condition, group))
                finished.append(others)
            if not group:
                return self.joined(finished)
            jumps = _Jumps(finished, [])
            group = yield from self.body(loop.body, group, jumps)
            group = yield from self.body(loop.step, self.joined([group, *jumps.continued]), None)
        raise UndefinedError("a loop does not end")

    def switch(self, switch, group, outer):
        """Lanes that enter at different cases stay apart, even where one falls into the other."""
        entries = {label.value: number for number, case in enumerate(switch.cases) for label in case.values}
        defaults = (number for number, case in enumerate(switch.cases) if case.is_default)
        default = next(defaults, len(switch.cases))
        lanes_by_entry = {}
        for lane, value in zip(group.lanes, self.value(switch.value, group), strict=True):
            lanes_by_entry.setdefault(entries.get(value, default), []).append(lane)
        jumps, runs = _Jumps([], outer and outer.continued), []
        for entry, lanes in lanes_by_entry.items():
            statements = [statement for case in switch.cases[entry:] for statement in case.body]
            runs.append(self.body(statements, self.block.group(group.warp, lanes, group.past), jumps))
        ends = yield from _side_by_side(runs)
        return self.joined(ends + jumps.broken)

    def effect(self, node, group):
        """Evaluates what may wait for other lanes. Gives the group after it, and the values."""
        match node:
            case ir.Call(function, arguments):
                passed = [self.value(argument, group) for argument in arguments]
                return (yield from _Frame(self.block, function, (*self.callers, id(node))).run(group, passed))
            case ir.Intrinsic(_, primitive, arguments) if primitive in BARRIERS | WARP_OPERATIONS:
                if primitive is Primitive.ACTIVE_MASK:
                    return group, [sum(1 << lane for lane in group.lanes)] * len(group.lanes)
                self.require_no_skipped_barrier(group)
                passed = [self.value(argument, group) for argument in arguments]
                by_lane = {lane: rest for lane, *rest in zip(group.lanes, *passed, strict=True)}
                arrival = Arrival(group, primitive, (*self.callers, id(node)), by_lane)
                self.block.arrivals.append(arrival)
                while arrival.results is None:
                    yield
                results = [arrival.results[lane] for lane in group.lanes]
                return self.block.group(group.warp, group.lanes, group.past | arrival.past), results
        return group, self.value(node, group)

    def require_no_skipped_barrier(self, group):
        if not group.warp.skipped_barrier.isdisjoint(group.lanes):
            raise UndefinedError("a thread goes on after it has skipped a barrier")

    # Places

    def declare(self, variable, values, group):
        if variable in self.addressed or isinstance(variable.type, Array | Record):
            addresses, blank = self.addresses.setdefault(variable, {}), bytes(size_of(variable.type))
            for lane in group.lanes:
                addresses[lane] = self.memory.allocate(variable.name, blank, "private")
        else:
            self.registers.setdefault(variable, {})
        if values:
            self.assign(ir.Var(variable), values, group)

    def assign(self, target, values, group):
        if isinstance(target, ir.Var) and target.variable in self.registers:
            self.registers[target.variable].update(zip(group.lanes, values, strict=True))
        else:
            self.memory.store(target.type, self.checked(self.address(target, group), group), values, group)

    def checked(self, addresses, group):
        if group.warp.skipped_barrier and not all(map(self.memory.is_private, addresses)):
            self.require_no_skipped_barrier(group)
        return addresses

    def address(self, place, group):
        match place:
            case ir.Var(variable) if variable.storage is ir.Storage.LOCAL:
                return [self.addresses[variable][lane] for lane in group.lanes]
            case ir.Var(variable):
                return [self.block.address_of(variable)] * len(group.lanes)
            case ir.Deref(_, pointer):
                return self.value(pointer, group)
            case ir.Member(base, member):
                return [address + member.offset for address in self.address(base, group)]
        starts = (self.value if isinstance(place.base.type, Pointer) else self.address)(place.base, group)
        return self.moved(starts, self.value(place.index, group), size_of(place.type))

    def moved(self, addresses, counts, step):
        return list(map(self.memory.moved, addresses, [count * step for count in counts]))

    # Expressions

    def value(self, node, group):
        match node:
            case ir.Var(variable) if variable in self.registers:
                try:
                    return list(map(self.registers[variable].__getitem__, group.lanes))
                except KeyError:
                    raise UndefinedError(f"uninitialised read of {variable.name}") from None
            case ir.Constant(_, value):
                return [value] * len(group.lanes)
            case ir.Binary():
                return self.binary(node, group)
            case ir.Convert(type, operand):
                return arithmetic.converted(operand.type, type, self.value(operand, group))
            case ir.Member(base, member) if not visit.is_place(base):
                form = codec(member.type)
                return [form.unpack_from(record, member.offset)[0] for record in self.value(base, group)]
            case ir.Var() | ir.Index() | ir.Deref() | ir.Member():
                return self.memory.load(node.type, self.checked(self.address(node, group), group), group)
            case ir.AddressOf(_, place):
                return self.address(place, group)
            case ir.Unary(_, _, operand):
                return arithmetic.unary(node, self.value(operand, group))
            case ir.Conditional(_, condition, then, otherwise):
                return self.chosen(self.value(condition, group), then, otherwise, group)
            case ir.Intrinsic(_, primitive, (ir.Constant(_, axis),)) if primitive in INDICES:
                return [index[axis] for index in self.indices(primitive, group)]
            case ir.Intrinsic(type, primitive, arguments) if primitive in arithmetic.FUNCTIONS:
                passed = [self.value(argument, group) for argument in arguments]
                return arithmetic.fitted(type, map(arithmetic.FUNCTIONS[primitive], *passed))
            case ir.Intrinsic(type, Primitive.BIT_CAST, (operand,)):
                source, target = codec(operand.type), codec(type)
                return [target.unpack(source.pack(value))[0] for value in self.value(operand, group)]
            case ir.Call():
                return self.pure_call(node, group)
            case ir.Zero(type):
                return [*codec(type).unpack(bytes(size_of(type)))] * len(group.lanes)
            case ir.Aggregate():
                return self.aggregate(node, group)
        raise NotImplementedError(node)

    def binary(self, node, group):
        left = self.value(node.left, group)
        if node.operator == "&&":
            return self.chosen(left, node.right, ir.Constant(node.type, False), group)
        if node.operator == "||":
            return self.chosen(left, ir.Constant(node.type, True), node.right, group)
        right = self.value(node.right, group)
        if not isinstance(node.left.type, Pointer) or node.operator in ir.COMPARISONS:
            return arithmetic.binary(node.type, node.operator, left, right)
        step = size_of(node.left.type.to)
        if isinstance(node.right.type, Pointer):
            return [(first - second) // step for first, second in zip(left, right, strict=True)]
        return self.moved(left, right, step if node.operator == "+" else -step)

    def chosen(self, conditions, then, otherwise, group):
        """Each lane evaluates only its own operand. Neither stores, so both stay in the group's strand."""
        results = {}
        for wanted, operand in ((True, then), (False, otherwise)):
            if lanes := [lane for lane, met in zip(group.lanes, conditions, strict=True) if met == wanted]:
                results.update(zip(lanes, self.value(operand, group._replace(lanes=lanes)), strict=True))
        return [results[lane] for lane in group.lanes]

    def pure_call(self, call, group):
        """The callee's branches make no strands, which the caller's group would not have in its past."""
        block = _Unbranched(self.block, group)
        passed = [self.value(argument, group) for argument in call.arguments]
        try:
            next(_Frame(block, call.function, self.callers).run(group, passed))
        except StopIteration as stop:
            return stop.value[1]
        raise AssertionError(f"{call.function} waits, but stands within an expression")

    def indices(self, primitive, group):
        if primitive is Primitive.THREAD_IDX:
            return [group.warp.thread_indices[lane] for lane in group.lanes]
        launch = self.block.grid.launch
        shapes = {Primitive.BLOCK_DIM: launch.block, Primitive.GRID_DIM: launch.grid}
        return [shapes.get(primitive, self.block.index)] * len(group.lanes)

    def aggregate(self, node, group):
        if isinstance(node.type, Record):
            offsets = [member.offset for member in node.type.fields]
        else:
            offsets = itertools.count(0, size_of(node.type.of))
        results = [bytearray(size_of(node.type)) for _ in group.lanes]
        for item, offset in zip(node.items, offsets, strict=False):
            for result, value in zip(results, self.value(item, group), strict=True):
                codec(item.type).pack_into(result, offset, value)
        return list(map(bytes, results))


class _Unbranched:
    """A block, as a pure function sees it: all that it does is one step of its caller."""

    def __init__(self, block, caller):
        self.grid, self.index, self.address_of = block.grid, block.index, block.address_of
        self._caller = caller

    def group(self, warp, lanes, past):
        return self._caller._replace(lanes=lanes) if lanes else None
