"""Runs a kernel once for an arbitrary thread, following every call, and gives its trace.

Both arms of a branch run, and a variable that they leave different becomes a choice between its values.
A loop's body runs for an arbitrary iteration: what the loop changes is a new symbol there, and another one
afterwards. The body runs again whenever it turns out to change more than was assumed.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import reduce
from typing import NamedTuple

from decuda.analysis.arithmetic import WARP_SIZE, negated, range_of
from decuda.analysis.callees import Callees
from decuda.analysis.contents import Contents, scalars_in
from decuda.analysis.evaluation import Evaluator, Memory
from decuda.analysis.loops import LoopPlan, after_loop
from decuda.analysis.polynomials import (
    ONE,
    ZERO,
    Polynomial,
    Spread,
    Symbol,
    ancestors,
    constant,
    settle_spreads,
    variable,
)
from decuda.analysis.roots import ALLOCATED, ANYWHERE, Root, may_alias, root_of
from decuda.analysis.trace import (
    Access,
    Branch,
    Collective,
    Guards,
    Jump,
    JumpKind,
    Node,
    Repeat,
    Scope,
    Step,
    accesses_in,
)
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS, BARRIERS, SHUFFLES, WARP_OPERATIONS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I64, VOID, Pointer, Space, Type, holds_pointer, size_of

MOST_STATEMENTS = 500_000  # with calls inlined
_RESULT = "result"
_ALLOCATOR = ("decuda_libc::malloc", "decuda_libc::free")
_FENCES = (Primitive.FENCE_BLOCK, Primitive.FENCE_DEVICE)


class TooLarge(Exception):
    pass


class _State(NamedTuple):
    memory: Memory
    guards: Guards
    jump: Statement | None = None  # that took a thread here


@dataclass
class _Target:
    """Where a kind of jump goes."""

    entry: int  # how many guards held on entry
    arrivals: list[_State] = field(default_factory=list)

    @property
    def control(self) -> list[Polynomial]:
        return [guard for state in self.arrivals for guard in state.guards[self.entry :]]


def execute(kernel: ir.Function, callees: Callees, most_statements: float) -> "Execution":
    """Raises TooLarge."""
    written: set[Root] = set()
    while True:
        execution = Execution(kernel, callees, written, most_statements)
        if not may_alias(execution.taken_as_unwritten, written):
            settle_spreads(execution.arithmetic.symbols)
            return execution


class Execution(Evaluator):
    def __init__(self, kernel: ir.Function, callees: Callees, written: set[Root], budget: float) -> None:
        super().__init__(callees.uses(kernel).thread_axes | kernel.launches.axes, written)
        self.trace: list[Node] = []
        self.controls: dict[Statement, list[Polynomial]] = {}
        self.named_lanes: dict[Polynomial, Guards] = {}  # masks that name only lanes under these guards
        self._callees = callees
        self._is_reached = True
        self._targets: dict[JumpKind, _Target] = {ir.Return: _Target(0)}
        self._stack = [kernel]
        self._frames: dict[tuple[Hashable, int], int] = {}
        self._plans: dict[tuple[Hashable, ir.Loop], LoopPlan] = {}
        self._summarised: set[ir.Function] = set()
        self._loaded: dict[Symbol, Access] = {}
        self._budget = budget
        for parameter in kernel.parameters:
            self.memory[self.local(parameter)] = self._argument(parameter)
        self._body(kernel.body)

    def _argument(self, parameter: ir.Variable) -> Contents:
        holder, type = Root(Space.GLOBAL, parameter), parameter.type

        def part(offset: int | None, type: Type) -> Polynomial:
            if isinstance(type, Pointer):
                return self.base(holder.behind(offset))
            symbol = self.arithmetic.fresh(range_of(type))
            symbol.roots = frozenset([holder.behind(None)] if holds_pointer(type) else [])
            return variable(symbol)

        parts = {(offset, size_of(each)): part(offset, each) for offset, each in scalars_in(type)}
        return Contents(parts, part(None, type))

    # Statements

    def _body(self, body: list[Statement]) -> None:
        for statement in body:
            if self._is_reached:
                self._statement(statement)
        for statement in body:
            if isinstance(statement, ir.Declare):
                self.memory.pop(self.local(statement.variable), None)

    def _statement(self, statement: Statement) -> None:
        self._budget -= 1
        if self._budget < 0:
            raise TooLarge
        self.statement, self.loads = statement, []
        match statement:
            case ir.Declare(declared, value):
                self.memory[self.local(declared)] = Contents({}, self.arithmetic.opaque("unset", I64))
                if value:
                    contents = self._outcome(value)
                    self.memory[self.local(declared)] = contents
                self._step()
            case ir.Assign():
                self._assign(statement)
            case ir.Evaluate(call):
                self._outcome(call)
                self._step()
            case ir.Block(body):
                self._body(body)
            case ir.If():
                self._if(statement)
            case ir.Switch():
                self._switch(statement)
            case ir.Loop():
                self._loop(statement)
            case ir.Break() | ir.Continue() | ir.Return():
                if isinstance(statement, ir.Return) and statement.value:
                    contents = self.contents(statement.value)
                    self.memory[self.local(_RESULT)] = contents
                    self._step()
                self._jump(statement, type(statement))
            case _:
                for expression in visit.own_expressions(statement):
                    self.number(expression)
                self._step()

    def _step(self, write: Access | None = None, collective: Collective | None = None) -> None:
        if self.loads or write or collective:
            self.trace.append(Step(self.statement, self.loads, write, collective))
            self._loaded |= {load.value: load for load in self.loads if load.value is not None}
            self.loads = []

    @contextmanager
    def _nested(self) -> Iterator[list[Node]]:
        outer, self.trace = self.trace, []
        yield self.trace
        self.trace = outer

    def _assign(self, assignment: ir.Assign) -> None:
        target, size = assignment.target, size_of(assignment.target.type)
        if assignment.operator:
            address = self.address(target)
            old = self.load(address, target.type, visit.is_volatile(target)).number(
                (0, size), self.arithmetic
            )
            operation = ir.Binary(target.type, assignment.operator, target, assignment.value)
            value = Contents({(0, size): self.operate(operation, old)})
        else:
            value, address = self._outcome(assignment.value), self.address(target)
        self._step(self.store(address, size, value, visit.is_volatile(target)))

    def _jump(self, statement: Statement, kind: JumpKind) -> None:
        self._targets[kind].arrivals.append(_State(self.memory.copy(), self.guards, statement))
        self._control(statement, self.guards[self._targets[ir.Return].entry :])
        self.trace.append(Jump(statement, kind))
        self._is_reached = False

    def _control(self, statement: Statement, conditions: list[Polynomial] | Guards) -> None:
        self.controls.setdefault(statement, []).extend(conditions)

    @contextmanager
    def _target(self, kind: JumpKind) -> Iterator[_Target]:
        outer, self._targets = self._targets, self._targets | {kind: _Target(len(self.guards))}
        yield self._targets[kind]
        self._targets = outer

    # Branches

    def _resume(self, memory: Memory, guards: Guards, condition: Polynomial) -> None:
        self.memory, self._is_reached = memory.copy(), condition != ZERO
        self.guards = guards if condition == ONE else (*guards, condition)

    def _current(self) -> list[_State]:
        return [_State(self.memory, self.guards)] if self._is_reached else []

    def _merge(self, states: list[_State], guards: Guards) -> None:
        """Goes on from wherever a thread is. All the states began under `guards`."""
        arithmetic = self.arithmetic
        conditions = [arithmetic.all_of(state.guards[len(guards) :]) for state in states]
        self._resume(states[-1].memory if states else {}, guards, reduce(arithmetic.either, conditions, ZERO))
        for state, condition in list(zip(states, conditions, strict=True))[-2::-1]:
            for root, contents in state.memory.items():
                if self.memory.get(root, contents) is not contents:
                    self.memory[root] = self.selected(condition, contents, self.memory[root])
        if len(states) == 1:
            self.guards = states[0].guards

    def _if(self, branch: ir.If) -> None:
        condition = self.number(branch.condition)
        loads, memory, guards, ends, arms = self.loads, self.memory, self.guards, [], []
        for body, test in ((branch.then, condition), (branch.otherwise, negated(condition))):
            if test != ZERO:
                self._resume(memory, guards, test)
                with self._nested() as arm:
                    self.statement, self.loads = branch, loads
                    self._step()
                    self._body(body)
                arms.append(arm)
                ends += self._current()
        self._merge(ends, guards)
        self._control(branch, [condition])
        self.trace.append(Branch(branch, arms, [condition]))

    def _switch(self, switch: ir.Switch) -> None:
        arithmetic, value, type = self.arithmetic, self.number(switch.value), switch.value.type
        memory, guards = self.memory, self.guards
        earlier = [(target.arrivals, len(target.arrivals)) for target in self._targets.values()]
        labelled = [
            reduce(
                arithmetic.either,
                (arithmetic.compare("==", value, self.number(label), type) for label in case.values),
                ZERO,
            )
            for case in switch.cases
        ]
        unlabelled = arithmetic.all_of(map(negated, labelled))
        with self._target(ir.Break) as end, self._nested() as nodes:
            self._step()
            self._is_reached = False
            for case, is_chosen in zip(switch.cases, labelled, strict=True):
                fallen = self._current()
                self._resume(
                    memory, guards, arithmetic.either(is_chosen, unlabelled if case.is_default else ZERO)
                )
                self._merge(fallen + self._current(), guards)
                with self._nested() as arm:
                    self._body(case.body)
                if arm:
                    nodes.append(Branch(case.body[0], [arm, []], [value]))
            end.arrivals += self._current()
            self._resume(
                memory, guards, ZERO if any(case.is_default for case in switch.cases) else unlabelled
            )
        left = [state for arrivals, count in earlier for state in arrivals[count:]]
        control = [value, *(guard for state in end.arrivals + left for guard in state.guards[len(guards) :])]
        self._merge(end.arrivals + self._current(), guards)
        if not left:
            self.guards = guards
        self._control(switch, control)
        self.trace.append(Scope(switch, nodes, ir.Break, control))

    # Loops

    def _loop(self, loop: ir.Loop) -> None:
        for statement in loop.start:
            self._statement(statement)
        memory, guards, returns = self.memory, self.guards, self._targets[ir.Return].arrivals
        plan = self._plans.setdefault((self.frame, loop), LoopPlan())
        marks = len(returns), len(self.shifts), len(self.shared_indices)
        self.depth += 1
        self.expect_stores(8)
        while True:
            del returns[marks[0] :], self.shifts[marks[1] :], self.shared_indices[marks[2] :]
            head = plan.arbitrary_iteration(memory, self.arithmetic, self.depth)
            self._resume(head, guards, ONE)
            with self._target(ir.Break) as end, self._nested() as nodes:
                self._iteration(loop, end)
            if not (self._is_reached and plan.widen(memory, head, self.memory, self.arithmetic)):
                break
        counter = self.arithmetic.fresh((0, I64.maximum), depth=self.depth)
        counters = plan.close(memory, head, self.memory, counter, self.arithmetic) if self._is_reached else []
        self.depth -= 1

        returned = returns[marks[0] :]
        ways_out = [state.guards[len(guards) :] for state in end.arrivals + returned]
        control = [guard for way in ways_out for guard in way]
        for statement in (loop, *(state.jump for state in returned if state.jump)):
            self._control(statement, control)
        exits = [way[-1] for way in ways_out if way]
        self.trace.append(Repeat(loop, nodes, control, counter, guards, exits, counters))

        def after(states: list[_State]) -> Memory:
            return after_loop(
                memory, [state.memory for state in states], control, self.arithmetic, self.depth
            )

        stays = ONE
        if returned:
            symbol = self.unknown(BOOL, control)
            symbol.depth, stays, left = self.depth, variable(symbol), after(returned)
            returns[marks[0] :] = [_State(left, (*guards, negated(stays)), state.jump) for state in returned]
        self._resume(after(end.arrivals), guards, stays if end.arrivals else ZERO)

    def _iteration(self, loop: ir.Loop, end: _Target) -> None:
        if loop.tests_first:
            self._test(loop, end)
        guards = self.guards
        with self._target(ir.Continue) as following, self._nested() as nodes:
            self._body(loop.body)
        if nodes:
            self.trace.append(Scope(loop.body[0], nodes, ir.Continue, following.control))
        self._merge(following.arrivals + self._current(), guards)
        self._body(loop.step)
        if not loop.tests_first:
            self._test(loop, end)

    def _test(self, loop: ir.Loop, end: _Target) -> None:
        if loop.condition and self._is_reached:
            self.statement, self.loads = loop, []
            condition = self._outcome(loop.condition).number((0, 1), self.arithmetic)
            self._step()
            if condition != ONE:
                end.arrivals.append(_State(self.memory, (*self.guards, negated(condition))))
                self.trace.append(Branch(loop, [[Jump(loop, ir.Break)], []], []))
            self._resume(self.memory, self.guards, condition)

    # Calls

    def _outcome(self, expression: Expression) -> Contents:
        """Of an expression that stands alone, and so may have effects."""
        if isinstance(expression, ir.Intrinsic) and visit.has_effects(expression):
            return Contents({(0, size_of(expression.type)): self._effect(expression)})
        if not (isinstance(expression, ir.Call) and visit.has_effects(expression)):
            return self.contents(expression)
        arguments = [self.contents(argument) for argument in expression.arguments]
        with self._nested() as nodes:
            self._step()
            result, control = self._call(expression, arguments)
        self.trace.append(Scope(self.statement, nodes, ir.Return, control))
        return result

    def pure_call(self, call: ir.Call) -> Contents:
        arguments = [self.contents(argument) for argument in call.arguments]
        if self._callees.is_self_contained(call.function):
            return self._summary(call, arguments)
        with self._nested() as nodes:
            result, _ = self._call(call, arguments)
        self.loads += accesses_in(nodes)
        return result

    def _summary(self, call: ir.Call, arguments: list[Contents]) -> Contents:
        """A long function of numbers runs once, on any arguments."""
        if call.function not in self._summarised:
            self._summarised.add(call.function)
            guards, self.guards = self.guards, ()
            with self._nested():
                self._call(call, [self._anything(each.type, frozenset()) for each in call.arguments])
            self.guards = guards
        inputs = [value for argument in arguments for value in argument.values]
        parts = {
            (offset, size_of(type)): self.arithmetic.opaque((call.function, offset), type, *inputs)
            for offset, type in scalars_in(call.type)
        }
        return Contents(parts, self.arithmetic.opaque(call.function, I64, *inputs))

    def _anything(self, type: Type, roots: frozenset[Root]) -> Contents:
        def part(type: Type) -> Polynomial:
            symbol = self.unknown(type, [], Spread.BY_LANE)
            symbol.roots = roots if holds_pointer(type) else frozenset()
            return variable(symbol)

        return Contents(
            {(offset, size_of(each)): part(each) for offset, each in scalars_in(type)}, part(type)
        )

    def _call(self, call: ir.Call, arguments: list[Contents]) -> tuple[Contents, list[Polynomial]]:
        """Its result and its control."""
        function = call.function
        if function.display_name in _ALLOCATOR:  # which is written for threads that run in any order
            return self._anything(function.result, frozenset([ALLOCATED])), []
        if function.is_external or self._callees.is_recursive(function):
            roots = self._roots_within_reach(function, arguments)
            if function.is_external or function in self._stack:
                return self._unfollowed_call(function, roots), []
            arguments = [self._anything(parameter.type, roots) for parameter in function.parameters]

        frame, statement, loads, guards = self.frame, self.statement, self.loads, self.guards
        self.frame = self._frames.setdefault((frame, id(call)), len(self._frames))
        own = dict(zip(map(self.local, function.parameters), arguments, strict=True))
        own[self.local(_RESULT)] = Contents({})
        self.memory = memory = self.memory | own
        kept = set(memory)
        self._stack.append(function)
        with self._target(ir.Return) as end:
            self._body(function.body)
        self._stack.pop()
        self._merge(end.arrivals + self._current() or [_State(memory, guards)], guards)
        result = self.memory[self.local(_RESULT)]
        self.memory = {root: each for root, each in self.memory.items() if root in kept and root not in own}
        self.frame, self.statement, self.loads, self.guards = frame, statement, loads, guards
        self._is_reached = True
        return result, end.control

    def _roots_within_reach(self, function: ir.Function, arguments: list[Contents]) -> frozenset[Root]:
        found = [root for argument in arguments for value in argument.values for root in value.roots]
        found += map(root_of, self._callees.uses(function).variables)
        for root in found:
            held = [value.roots for value in self.memory[root].values] if root in self.memory else []
            found += frozenset[Root]().union(*held).difference(found)
        is_private = all(root.space in (Space.PRIVATE, Space.CONSTANT) for root in found)
        return frozenset(found if is_private else [*found, ANYWHERE])

    def _unfollowed_call(self, function: ir.Function, roots: frozenset[Root]) -> Contents:
        """A recursive call may touch all that it can reach. What an external one does is not checked."""
        if function.is_external:
            roots = frozenset(root for root in roots if root.space is Space.PRIVATE)
        if roots:
            anything = self._anything(Pointer(VOID), roots)
            self.load(anything.rest, I64)
            self._step(None if function.is_pure else self.store(anything.rest, 8, anything))
        return self._anything(function.result, roots)

    # Primitives with effects

    def _effect(self, call: ir.Intrinsic) -> Polynomial:
        primitive, values = call.primitive, [self.number(argument) for argument in call.arguments]
        if primitive in ATOMICS:
            return self._atomic(call, values)
        if primitive not in BARRIERS | WARP_OPERATIONS:
            self.trace.append(Step(self.statement, [], is_fence=primitive in _FENCES))
            return ZERO
        mask = values[0] if values and primitive in WARP_OPERATIONS else None
        self._step(collective=Collective(self.statement, primitive, mask, self.guards))
        if primitive in SHUFFLES:
            is_broadcast = primitive is Primitive.SHUFFLE and values[3] == constant(WARP_SIZE)
            spread = Spread.BY_WARP if is_broadcast else Spread.BY_LANE
            symbol = self.unknown(call.type, [values[0], values[2]], spread)
            symbol.roots = values[1].roots
            return variable(symbol)
        # A barrier's count is uniform, but PoCL miscompiles a loop that leaves on it between two barriers.
        result = variable(self.unknown(call.type, [mask] if mask else [], Spread.BY_WARP))
        if primitive is Primitive.ACTIVE_MASK:
            self.named_lanes[result] = self.guards
        elif primitive is Primitive.BALLOT:
            self.named_lanes[result] = (*self.guards, values[1])
        return result

    def _atomic(self, call: ir.Intrinsic, values: list[Polynomial]) -> Polynomial:
        address, operand, size = values[0], values[1], size_of(call.type)
        old = self.unknown(call.type, [], Spread.BY_LANE)
        access = self.store(address, size, Contents({}, variable(old)))
        if access:
            access.atomic, access.operand = call.primitive, operand
            access.value = None if isinstance(self.statement, ir.Evaluate) else old
        self._step(access)
        for symbol in ancestors([operand] if call.primitive is Primitive.ATOMIC_CAS and self.depth else []):
            if symbol in self._loaded and self._loaded[symbol].address == address:
                self._loaded[symbol].is_guess = True
        return variable(old)
