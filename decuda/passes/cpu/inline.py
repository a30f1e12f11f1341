"""Makes a kernel one body of assignments, branches and endless loops, whose only jumps are `if (c) break`.

    for (i = 0; i < n; i++) {           i = 0;
        if (v[i]) continue;             loop { if (!(i < n)) break;
        s += f(i);                             if (v[i]) skips = true;
    }                                          if (!skips) { x = i; result = x * x; s += result; }
                                               i++; }

An exit stands directly in its loop's body. A call that stays is the whole value of a declaration.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial, reduce

from decuda.analysis.callees import Callees
from decuda.analysis.collectives import Reach
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.build import FALSE, TRUE
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import VOID, Record
from decuda.passes.building import is_harmless, negated

# In expressions. Past the first, only collectives are inlined: vector code takes long to compile.
_ENOUGH, _TOO_MANY = 6_000, 24_000
_LONG, _MOST_COPIES = 400, 2  # for a function of ours, such as a texture's fetch


class CannotInline(Exception):
    pass


def inlined(kernel: ir.Function) -> list[Statement]:
    inliner = _Inliner(kernel)
    inliner.function(kernel, {})
    return inliner.out


@dataclass(eq=False)
class _Target:
    flag: ir.Var  # set in the threads that are bound for it
    loops: int  # how many enclose it


class _Inliner:
    def __init__(self, kernel: ir.Function) -> None:
        self.out: list[Statement] = []
        self._position, self._size = kernel.position, 0
        self._callees, self._collectives = Callees(), Reach()
        self._names: dict[ir.Variable, Expression] = {}
        self._targets: dict[type[Statement], _Target] = {}
        self._copies = Counter[ir.Function]()
        self._function = kernel
        self._result: Expression = build.NOTHING
        self._loop_bodies: list[list[Statement]] = []
        self._exits: set[_Target] = set()  # that have left the innermost loop

    def _declared(self, name: str, value: Expression) -> ir.Var:
        variable = ir.Variable(name, value.type)
        self.out.append(ir.Declare(variable, value, position=self._position))
        return ir.Var(variable)

    def _assign(self, target: Expression, value: Expression) -> None:
        self.out.append(ir.Assign(target, value, position=self._position))

    def _branch(self, condition: Expression) -> ir.If:
        self.out.append(branch := ir.If(condition, [], position=self._position))
        return branch

    @contextmanager
    def _into(self, body: list[Statement]) -> Iterator[None]:
        outer, self.out = self.out, body
        yield
        self.out = outer

    @contextmanager
    def _target(self, jump: type[Statement], name: str, loops: int = 0) -> Iterator[_Target]:
        target = _Target(self._declared(name, FALSE), len(self._loop_bodies) + loops)
        outer, self._targets = self._targets, self._targets | {jump: target}
        yield target
        self._targets = outer

    # Calls

    def function(self, function: ir.Function, arguments: dict[ir.Variable, Expression]) -> Expression:
        caller = self._names, self._function, self._result
        self._names = {each: self._declared(each.name, value) for each, value in arguments.items()}
        self._function, self._result = function, build.NOTHING
        returns = [each for each in visit.statements(function.body) if isinstance(each, ir.Return)]
        if returns and returns == function.body[-1:] and (value := returns[0].value):
            self._sequence(function.body[:-1])
            self._result = self._declared("result", self._value(value))
        else:
            if function.result != VOID:
                self._result = ir.Var(ir.Variable("result", function.result))
                self.out.append(ir.Declare(self._result.variable, position=self._position))
            with self._target(ir.Return, "has_returned"):
                self._sequence(function.body)
        result, (self._names, self._function, self._result) = self._result, caller
        return result

    def _call(self, call: ir.Call) -> Expression:
        function, arguments = call.function, tuple(map(self._value, call.arguments))
        size = self._callees.uses(function).size
        self._copies[function] += function.is_library and size > _LONG
        is_wanted = self._size + size < _ENOUGH and self._copies[function] <= _MOST_COPIES
        if not self._callees.is_recursive(function) and (is_wanted or function in self._collectives):
            return self.function(function, dict(zip(function.parameters, arguments, strict=True)))
        if function in self._collectives:
            raise CannotInline
        return self._performed(ir.Call(function, arguments))

    def _performed(self, call: Expression) -> Expression:
        if call.type != VOID:
            return self._declared("result", call)
        self.out.append(ir.Evaluate(call, position=self._position))
        return build.NOTHING

    # Expressions

    def _value(self, expression: Expression) -> Expression:
        self._size += 1
        match expression:
            case ir.Var(variable):
                return self._names.get(variable, expression)
            case ir.Call():
                return self._call(expression)
            case ir.Conditional(type, condition, then, otherwise):
                if isinstance(type, Record) or not (is_harmless(then) and is_harmless(otherwise)):
                    return self._chosen(condition, then, otherwise)
            case ir.Binary(_, "&&", left, right) if not is_harmless(right):
                return self._chosen(left, right, FALSE)
            case ir.Binary(_, "||", left, right) if not is_harmless(right):
                return self._chosen(left, TRUE, right)
            case ir.Member(base, field):
                return build.member(self._value(base), field)
        copy = visit.map_operands(expression, self._value)
        return self._performed(copy) if visit.has_effects(copy) else copy

    def _chosen(self, condition: Expression, then: Expression, otherwise: Expression) -> Expression:
        chosen = ir.Var(ir.Variable("chosen", then.type))
        self.out.append(ir.Declare(chosen.variable, position=self._position))
        branch = self._branch(self._value(condition))
        for arm, value in ((branch.then, then), (branch.otherwise, otherwise)):
            with self._into(arm):
                self._assign(chosen, self._value(value))
        return chosen

    # Statements. Each of these returns the targets that a thread may be bound for afterwards.

    def _sequence(self, body: list[Statement]) -> set[_Target]:
        bound: set[_Target] = set()
        with self._into(self.out):
            for statement in body:
                self._position = statement.position
                taken = self._statement(statement)
                if self._size > _TOO_MANY:
                    raise CannotInline
                if not taken or self._leave_loop(taken):
                    continue
                bound |= taken
                if statement is not body[-1]:
                    self.out = self._branch(negated(_any_of(taken))).then
        return bound

    def _leave_loop(self, targets: set[_Target]) -> bool:
        """Does so if it can from here, and all the targets lie outside."""
        loops = self._loop_bodies
        if not loops or self.out is not loops[-1] or any(each.loops >= len(loops) for each in targets):
            return False
        self._branch(_any_of(targets)).then.append(ir.Break(position=self._position))
        self._exits |= targets
        return True

    def _statement(self, statement: Statement) -> set[_Target]:
        match statement:
            case ir.Declare(variable, value):
                self._names[variable] = place = ir.Var(replace(variable, const=False, volatile=False))
                names_itself = value and ir.Var(variable) in visit.subexpressions(value)
                first = self._value(value) if value and not names_itself else None
                self.out.append(ir.Declare(place.variable, first, position=self._position))
                if value and names_itself:
                    self._assign(place, self._value(value))
            case ir.Assign(target, value, operator):
                value, target = self._value(value), self._value(target)
                self._assign(target, ir.Binary(target.type, operator, target, value) if operator else value)
            case ir.Evaluate(call):
                self._value(call)
            case ir.Block(body):
                return self._sequence(body)
            case ir.If(condition, then, otherwise):
                branch = self._branch(self._value(condition))
                return self._inside(branch.then, then) | self._inside(branch.otherwise, otherwise)
            case ir.Loop():
                return self._loop(statement)
            case ir.Switch():
                return self._switch(statement)
            case ir.Break() | ir.Continue() | ir.Return():
                if isinstance(statement, ir.Return) and statement.value:
                    self._assign(self._result, self._value(statement.value))
                self._assign(self._targets[type(statement)].flag, TRUE)
                return {self._targets[type(statement)]}
            case ir.Assert(condition):
                with self._into(self._branch(negated(self._value(condition))).then):
                    self._performed(ir.Call(self._failing(statement), ()))
            case ir.Print():
                visit.replace_own_expressions(copy := replace(statement), self._value)
                self.out.append(copy)
        return set()

    def _inside(self, out: list[Statement], body: list[Statement]) -> set[_Target]:
        with self._into(out):
            return self._sequence(body)

    def _failing(self, assertion: ir.Assert) -> ir.Function:
        """The message names the function that asserts."""
        name, body = self._function.display_name, [replace(assertion, condition=FALSE)]
        return ir.Function("fail", VOID, [], assertion.position, [*body], name, is_library=True)

    def _loop(self, loop: ir.Loop) -> set[_Target]:
        self._sequence(loop.start)
        self.out.append(endless := ir.Loop(None, [], position=loop.position))
        self._loop_bodies.append(endless.body)
        outer_exits, self._exits = self._exits, set()
        with self._into(endless.body), self._target(ir.Break, "breaks", loops=-1) as end:
            self._test(loop.condition if loop.tests_first else None)
            with self._target(ir.Continue, "skips") as following:
                if leaving := self._sequence(loop.body) - {following}:
                    self._leave_loop(leaving)
            self._sequence(loop.step)
            self._test(None if loop.tests_first else loop.condition)
        self._loop_bodies.pop()
        exits, self._exits = self._exits, outer_exits
        return exits - {end}

    def _test(self, condition: Expression | None) -> None:
        if condition:
            leave = ir.Break(position=self._position)
            self._branch(build.negation(self._value(condition))).then.append(leave)

    def _switch(self, switch: ir.Switch) -> set[_Target]:
        selector, bound = self._declared("selector", self._value(switch.value)), set[_Target]()

        def is_among(values: list[ir.Constant]) -> Expression:
            return _any(build.binary("==", selector, value) for value in values)

        with self._target(ir.Break, "breaks") as end:
            fallen: Expression = FALSE
            for case in switch.cases:
                others = [value for each in switch.cases if each is not case for value in each.values]
                chosen = build.negation(is_among(others)) if case.is_default else is_among(case.values)
                entered = self._declared("in_case", _any([fallen, chosen]))
                bound |= (taken := self._inside(self._branch(entered).then, case.body))
                stays = build.logical("&&", entered, build.negation(_any_of(taken)))
                fallen = stays if visit.falls_through(case.body) else FALSE
        return bound - {end}


def _any(conditions: Iterable[Expression]) -> Expression:
    return reduce(partial(build.logical, "||"), [FALSE, *conditions])


def _any_of(targets: set[_Target]) -> Expression:
    ordered = sorted(targets, key=lambda each: (each.loops, each.flag.variable.name))
    return _any(each.flag for each in ordered)
