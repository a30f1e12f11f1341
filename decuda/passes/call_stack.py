"""Recursion as a loop over a stack of frames, for the targets that have no call stack.

Functions that call each other are cut into steps at their calls and jumps, and a loop switches on the step:

    if (!n) return 0;        case 0: step = stack[top].n ? 2 : 1; break;
                             case 1: result = 0; step = stack[top--].resume; break;
    return n + sum(n - 1);   case 2: stack[top + 1].n = stack[top].n - 1; stack[++top].resume = 3; ...
                             case 3: result += stack[top].n; step = stack[top--].resume; break;

A tail call reuses its frame. The stack has a fixed size; a call that does not fit fails as an assertion does.
Threads take different numbers of steps to reach one place, so a cycle with a collective stays as it is.
"""

from collections import Counter
from dataclasses import dataclass, replace
from typing import NamedTuple

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS, WARP_OPERATIONS
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, VOID, Array, Field, Record, Type, alignment_of, size_of
from decuda.passes.building import copied, transformed

# CUDA's stack has 1,024 bytes unless the program asks for more, but it keeps most variables in registers.
_STACK_BYTES, _ENLARGED_STACK_BYTES = 8 << 10, 64 << 10
_FEWEST_FRAMES = 8


def recursive_cycles(functions: list[ir.Function]) -> list[list[ir.Function]]:
    """The largest sets of functions that all reach each other."""
    cycles: list[list[ir.Function]] = []
    seen: set[ir.Function] = set()
    for function in visit.reachable(functions):
        # Callees come first, unless the call closes a cycle.
        if not seen.issuperset(visit.callees(function)) and not any(function in cycle for cycle in cycles):
            cycles.append(
                [each for each in visit.reachable([function]) if function in visit.reachable([each])]
            )
        seen.add(function)
    return cycles


def remove_recursion(module: ir.Module) -> set[ir.Function]:
    """Returns the functions that it changed."""
    changed: set[ir.Function] = set()
    for cycle in recursive_cycles(module.kernels):
        if _meets_other_threads(cycle):
            continue
        outside = (function for function in visit.reachable(module.kernels) if function not in cycle)
        called = {callee for function in outside for callee in visit.callees(function)}
        stack_bytes = _ENLARGED_STACK_BYTES if module.sets_stack_size else _STACK_BYTES
        machines = {entry: _Machine(entry, cycle).body(stack_bytes) for entry in cycle if entry in called}
        for entry, (body, records) in machines.items():
            entry.body = body
            module.records += records
        changed.update(machines)
    module.functions = visit.reachable(module.kernels)
    return changed


def _meets_other_threads(cycle: list[ir.Function]) -> bool:
    nodes = (node for function in visit.reachable(cycle) for node in visit.expressions(function.body))
    return any(
        isinstance(node, ir.Intrinsic) and node.primitive in BARRIERS | WARP_OPERATIONS for node in nodes
    )


@dataclass(eq=False, slots=True)
class _Pass(ir.Block):
    """Stores a call's arguments in the frame `above` the top. It passes for an empty block until then."""

    function: ir.Function | None = None
    arguments: tuple[Expression, ...] = ()
    above: int = 0


class _Exits(NamedTuple):
    """The steps that jumps lead to, and the `return` that comes right after the statements, if any."""

    on_break: int = 0
    on_continue: int = 0
    then: Statement | None = None


class _Machine:
    def __init__(self, entry: ir.Function, cycle: list[ir.Function]) -> None:
        self._entry, self._cycle, self._position = entry, cycle, entry.position
        self._step, self._top, self._resume = (
            ir.Var(ir.Variable(name, I32)) for name in ("step", "top", "resume")
        )
        self._depth = ir.Var(ir.Variable("depth", I32))  # known once the frames are laid out
        self._results = {each.result: ir.Var(ir.Variable("result", each.result)) for each in cycle}
        self._scratch: dict[Type, ir.Var] = {}
        self._steps: list[list[Statement]] = [[] for _ in cycle]
        self._keeps_frame = False
        for number, function in enumerate(cycle):
            self._out, body = self._steps[number], copied(function).body
            addressed = visit.addressed_variables(visit.expressions(body))
            self._keeps_frame = any(variable.storage is ir.Storage.LOCAL for variable in addressed)
            end = ir.Return(position=function.position)
            self._cut([*body, end] if visit.falls_through(body) else body, _Exits())

    # Cutting functions into steps

    def _new_step(self) -> int:
        self._steps.append([])
        return len(self._steps) - 1

    def _assign(self, target: Expression, value: Expression | int, operator: str = "") -> None:
        value = _number(value) if isinstance(value, int) else value
        self._out.append(ir.Assign(target, value, operator, position=self._position))

    def _go(self, step: Expression | int, next_step: int | None = None) -> None:
        """Ends the step at hand. What is cut next goes to `next_step`, or nowhere."""
        self._assign(self._step, step)
        self._out = [] if next_step is None else self._steps[next_step]

    def _recursive_call(self, statement: Statement) -> ir.Call | None:
        calls = (each for each in visit.own_expressions(statement) if isinstance(each, ir.Call))
        return next((call for call in calls if call.function in self._cycle), None)

    def _must_be_cut(self, statement: Statement) -> bool:
        leaves = visit.jumps_out([statement], ir.Break) or visit.jumps_out([statement], ir.Continue)
        inside = visit.statements([statement])
        return leaves or any(isinstance(each, ir.Return) or self._recursive_call(each) for each in inside)

    def _cut(self, body: list[Statement], exits: _Exits) -> None:
        for statement, following in zip(body, [*body[1:], exits.then], strict=False):
            self._position = statement.position
            if self._must_be_cut(statement):
                self._cut_one(statement, exits._replace(then=following))
            else:
                self._out.append(statement)

    def _cut_one(self, statement: Statement, exits: _Exits) -> None:
        match statement:
            case ir.Break():
                self._go(exits.on_break)
            case ir.Continue():
                self._go(exits.on_continue)
            case ir.Return(value):
                if value:
                    self._assign(self._results[value.type], value)
                out = self._out
                self._go(self._resume)
                out.append(ir.Assign(self._top, _number(1), "-", position=self._position))
            case ir.Block(body):
                self._cut(body, exits)
            case ir.If(condition, then, otherwise):
                first, second, after = self._new_step(), self._new_step(), self._new_step()
                self._go(ir.Conditional(I32, condition, _number(first), _number(second)), first)
                self._cut(then, exits)
                self._go(after, second)
                self._cut(otherwise, exits)
                self._go(after, after)
            case ir.Loop():
                self._cut_loop(statement)
            case ir.Switch():
                self._cut_switch(statement, exits)
            case _:
                self._cut_call(statement, exits.then)

    def _cut_loop(self, loop: ir.Loop) -> None:
        test, body, step, after = (self._new_step() for _ in range(4))
        self._cut(loop.start, _Exits())
        self._go(test if loop.tests_first else body, test)
        self._go(ir.Conditional(I32, loop.condition or build.TRUE, _number(body), _number(after)), body)
        self._cut(loop.body, _Exits(after, step))
        self._go(step, step)
        self._cut(loop.step, _Exits())
        self._go(test, after)

    def _cut_switch(self, switch: ir.Switch, exits: _Exits) -> None:
        starts = [self._new_step() for _ in range(len(switch.cases) + 1)]
        position, choices = switch.position, []
        for case, start in zip(switch.cases, starts, strict=False):
            choose = ir.Assign(self._step, _number(start), position=position)
            choices.append(replace(case, body=[choose, ir.Break(position=position)]))
        self._assign(self._step, starts[-1])
        self._out.append(ir.Switch(switch.value, choices, position=position))
        self._out = self._steps[starts[0]]
        for case, following in zip(switch.cases, starts[1:], strict=True):
            self._cut(case.body, _Exits(starts[-1], exits.on_continue))
            self._go(following, following)

    def _cut_call(self, statement: Statement, following: Statement | None) -> None:
        call = self._recursive_call(statement)
        assert call
        target: Expression | None = None
        if isinstance(statement, ir.Declare | ir.Assign):
            target = ir.Var(statement.variable) if isinstance(statement, ir.Declare) else statement.target
        start, passing = self._cycle.index(call.function), _Pass([], call.function, position=self._position)
        if isinstance(following, ir.Return) and following.value == target and not self._keeps_frame:
            # An argument may read a parameter that another replaces.
            copies = [ir.Variable("argument", argument.type) for argument in call.arguments]
            pairs = zip(copies, call.arguments, strict=True)
            self._out += [ir.Declare(copy, argument, position=self._position) for copy, argument in pairs]
            self._out.append(replace(passing, arguments=tuple(map(ir.Var, copies))))
            self._go(start)
            return
        fits = build.binary("<", build.binary("+", self._top, _number(1)), self._depth)
        self._out.append(ir.Assert(fits, "the recursive calls fit their stack", position=self._position))
        self._out.append(replace(passing, arguments=call.arguments, above=1))
        after = self._new_step()
        self._assign(self._top, 1, "+")
        self._assign(self._resume, after)
        self._go(start, after)
        if isinstance(statement, ir.Declare):
            self._out.append(replace(statement, value=self._results[call.type]))
        elif target:
            self._assign(target, self._results[call.type])

    # Moving variables into frames

    def _variables_in_frames(self) -> list[ir.Variable]:
        """The parameters, and the variables that may outlive the step that declares them."""
        declared = [each.variable for step in self._steps for each in step if isinstance(each, ir.Declare)]
        steps_using: Counter[ir.Variable] = Counter()
        addressed: set[ir.Variable] = set()
        for step in self._steps:
            passed = [argument for each in step if isinstance(each, _Pass) for argument in each.arguments]
            nodes = [
                *visit.expressions(step),
                *(node for each in passed for node in visit.subexpressions(each)),
            ]
            used = {node.variable for node in nodes if isinstance(node, ir.Var)}
            steps_using.update(used.union(each.variable for each in step if isinstance(each, ir.Declare)))
            addressed |= visit.addressed_variables(nodes)
        kept = [variable for variable in declared if steps_using[variable] > 1 or variable in addressed]
        return [
            self._resume.variable,
            *(each for function in self._cycle for each in function.parameters),
            *kept,
        ]

    def body(self, stack_bytes: int) -> tuple[list[Statement], list[Record]]:
        """Of the entry, with the records that it needs."""
        frames = _Frames(self._variables_in_frames(), self._top, stack_bytes)
        finished, self._position = self._new_step(), self._entry.position
        position, result = self._position, self._entry.result
        self._steps[finished].append(
            ir.Return(None if result == VOID else self._results[result], position=position)
        )
        cases = []
        for number, step in enumerate(self._steps):
            statements = transformed(step, lambda statement, _: self._in_frames(statement, frames))
            statements += [] if number == finished else [ir.Break(position=position)]
            cases.append(ir.Case([_number(number)], False, statements))
        results = (variable for variable in self._results.values() if variable.type != VOID)
        self._out = [
            ir.Declare(frames.stack.variable, position=position),
            *(ir.Declare(each.variable, position=position) for each in (*results, *self._scratch.values())),
            ir.Declare(self._top.variable, _number(0), position=position),
            ir.Declare(self._step.variable, _number(self._cycle.index(self._entry)), position=position),
        ]
        self._assign(frames.place(self._resume.variable), finished)
        for parameter in self._entry.parameters:
            self._assign(frames.place(parameter), ir.Var(parameter))
        switch = ir.Switch(self._step, cases, position=position)
        return [*self._out, ir.Loop(None, [switch], position=position)], frames.records

    def _in_frames(self, statement: Statement, frames: "_Frames") -> list[Statement]:
        def moved(node: Expression) -> Expression:
            if isinstance(node, ir.Var) and node.variable in frames:
                return frames.place(node.variable)
            return _number(frames.depth) if node == self._depth else node

        self._out, self._position = [], statement.position
        visit.replace_own_expressions(statement, lambda expression: visit.rewrite(expression, moved))
        match statement:
            case _Pass(function=ir.Function(parameters=parameters), arguments=arguments, above=above):
                for parameter, argument in zip(parameters, arguments, strict=True):
                    self._assign(frames.place(parameter, above), visit.rewrite(argument, moved))
            case ir.Declare(variable, value) if variable in frames:
                place = frames.place(variable)
                if value and isinstance(place, ir.Member) and isinstance(value.type, Array):
                    self._assign(place.base, ir.Aggregate(place.base.type, (value,)))
                elif value:
                    self._store(place, value)
            case ir.Assign(target, value, "") if not isinstance(target, ir.Var):
                self._store(target, value)
            case _:
                return [statement]
        return self._out

    def _store(self, place: Expression, value: Expression) -> None:
        """A call with effects can be assigned only to a variable."""
        if visit.has_effects(value):
            scratch = self._scratch.setdefault(value.type, ir.Var(ir.Variable("returned", value.type)))
            self._assign(scratch, value)
            value = scratch
        self._assign(place, value)


class _Frames:
    """One record holds the variables of all the functions."""

    def __init__(self, variables: list[ir.Variable], top: Expression, stack_bytes: int) -> None:
        frame = Record("Frame", 0, 1)
        self.records: list[Record] = []
        self._fields: dict[ir.Variable, Field] = {}
        for variable in sorted(variables, key=lambda variable: -alignment_of(variable.type)):
            type = variable.type
            if isinstance(type, Array):  # in a record, it can be assigned whole
                type = Record(
                    f"{variable.name}_array", size_of(type), alignment_of(type), [Field("items", type, 0)]
                )
                self.records.append(type)
            self._fields[variable] = Field(variable.name, type, frame.size, variable.volatile)
            frame.size, frame.alignment = frame.size + size_of(type), max(frame.alignment, alignment_of(type))
        frame.fields, frame.size = list(self._fields.values()), frame.size + -frame.size % frame.alignment
        self.records.append(frame)
        self.depth, self._top = max(stack_bytes // frame.size, _FEWEST_FRAMES), top
        self.stack = ir.Var(ir.Variable("stack", Array(frame, self.depth)))

    def __contains__(self, variable: ir.Variable) -> bool:
        return variable in self._fields

    def place(self, variable: ir.Variable, above: int = 0) -> Expression:
        index = build.binary("+", self._top, _number(above)) if above else self._top
        place = ir.Member(build.index(self.stack, index), self._fields[variable])
        if isinstance(variable.type, Array) and isinstance(place.type, Record):
            return ir.Member(place, place.type.fields[0])
        return place


def _number(value: int) -> ir.Constant:
    return ir.Constant(I32, value)
