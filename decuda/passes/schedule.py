"""Gives each thread a program counter of its own, as Volta and later GPUs do.

The kernel and the functions in which it may wait become the cases of one `switch`. Each thread runs until it
must wait, says for what, and the whole block goes to a single meeting point that decides who goes on:

    do {
        while (request == running)
            switch (next) { ... case 3: value = v; request = at_shuffle; next = 4; break; ... }
        request = meet(request, next, mask, source, &value);
    } while (request != block_finished);

That serves locks, and shuffles, votes and barriers that meet from different branches. It is slow, so only
the kernels that may need it get it.
"""

from dataclasses import replace
from typing import NamedTuple

from decuda.analysis.collectives import COLLECTIVES, Reach
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.build import binary, constant, convert
from decuda.ir.intrinsics import BARRIERS, SHUFFLES, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, U32, U64, VOID, Array, Float, Int, Type, size_of
from decuda.passes.masks import escaping_jumps

# The requests, as `decuda_meet` numbers them. Those with a mask follow, one for each primitive.
RUNNING, _YIELDING, THREAD_FINISHED, _BLOCK_FINISHED, _AT_BARRIER, _RECONVERGING = (
    ir.Constant(U32, number, name)
    for number, name in enumerate(
        ("running", "yielding", "thread_finished", "block_finished", "at_barrier", "reconverging")
    )
)
_MASKED = (Primitive.SYNC_WARP, Primitive.BALLOT, Primitive.VOTE_ALL, Primitive.VOTE_ANY, *sorted(SHUFFLES))
_UNMASKED = frozenset({Primitive.RECONVERGE, Primitive.ACTIVE_MASK})
_EVERY_LANE = ir.Constant(U32, 32, "every_lane")  # as a source, it asks who passed a value other than zero


class _Targets(NamedTuple):
    """The case at which each jump goes on."""

    returning: int
    result: Expression | None = None
    breaking: int = -1
    continuing: int = -1


def schedule(kernel: ir.Function) -> ir.Function:
    return replace(kernel, body=_Machine(kernel).body, is_scheduled=True)


class _Machine:
    def __init__(self, kernel: ir.Function) -> None:
        self.position = position = kernel.position
        self.waits, self.reconverges = Reach(COLLECTIVES | {Primitive.YIELD}), Reach(_UNMASKED)
        self.variables: dict[ir.Variable, None] = {}
        self.cases: list[list[Statement]] = []
        self.request, self.mask, self.source = (
            self.kept(ir.Variable(name, U32)) for name in ("request", "mask", "source")
        )
        # Compilers would join the cases into a tangle of jumps, over which Intel's vectoriser hangs.
        self.next = self.kept(ir.Variable("next", U32, volatile=True))
        self.value = self.kept(ir.Variable("value", U64))

        self.code = self.cases[self.new_case()]
        end = self.new_case()
        self.flatten(kernel.body, _Targets(end))
        self.enter(end)
        self.assign(self.request, THREAD_FINISHED)

        cases = [
            ir.Case([constant(U32, number)], False, [*code, ir.Break(position=position)])
            for number, code in enumerate(self.cases)
        ]
        run = ir.Loop(
            binary("==", self.request, RUNNING),
            [ir.Switch(self.next, cases, position=position)],
            position=position,
        )
        arguments = self.request, self.next, self.mask, self.source, build.address_of(self.value)
        meet = ir.Assign(self.request, ir.Intrinsic(U32, Primitive.MEET, arguments), position=position)
        goes_on = binary("!=", self.request, _BLOCK_FINISHED)
        self.body: list[Statement] = [
            *(
                ir.Declare(
                    each, build.zero(each.type) if build.is_number(each.type) else None, position=position
                )
                for each in self.variables
            ),
            ir.Loop(goes_on, [run, meet], tests_first=False, position=position),
        ]

    def kept(self, variable: ir.Variable) -> Expression:
        """No function runs twice at once, so all its calls can share its variables."""
        variable.const = False
        self.variables[variable] = None
        return ir.Var(variable)

    def new_case(self) -> int:
        self.cases.append([])
        return len(self.cases) - 1

    def assign(self, target: Expression, value: Expression) -> None:
        self.code.append(ir.Assign(target, value, position=self.position))

    def leave_for(self, case: Expression | int) -> None:
        self.assign(self.next, constant(U32, case) if isinstance(case, int) else case)
        self.code = []  # what follows a jump is never reached

    def enter(self, case: int) -> None:
        self.leave_for(case)
        self.code = self.cases[case]

    def branch(self, condition: Expression, otherwise: int) -> None:
        then = self.new_case()
        self.leave_for(ir.Conditional(U32, condition, constant(U32, then), constant(U32, otherwise)))
        self.code = self.cases[then]

    def flatten(self, body: list[Statement], targets: _Targets) -> None:
        for statement in body:
            self.position = statement.position
            if statement in self.waits or any(escaping_jumps(statement)):
                self.statement(statement, targets)
            elif not isinstance(statement, ir.Declare):
                self.code.append(statement)
            else:
                variable = self.kept(statement.variable)
                if statement.value:
                    self.code += _initialised(variable, statement.value, self.position)

    def statement(self, statement: Statement, targets: _Targets) -> None:
        match statement:
            case ir.Block(body):
                self.flatten(body, targets)
            case ir.If(condition, then, otherwise):
                second, end = self.new_case(), self.new_case()
                self.branch(condition, second)
                self.flatten(then, targets)
                self.leave_for(end)
                self.code = self.cases[second]
                self.flatten(otherwise, targets)
                self.enter(end)
            case ir.Loop():
                self.loop(statement, targets)
            case ir.Switch():
                self.switch(statement, targets)
            case ir.Break():
                self.leave_for(targets.breaking)
            case ir.Continue():
                self.leave_for(targets.continuing)
            case ir.Return(value):
                if value and targets.result:
                    self.assign(targets.result, value)
                self.leave_for(targets.returning)
            case ir.Declare(variable, call) if call:
                self.call(call, self.kept(variable))
            case ir.Assign(target, call):
                self.call(call, target)
            case ir.Evaluate(call):
                self.call(call, None)

    def loop(self, loop: ir.Loop, targets: _Targets) -> None:
        head, step, end = self.new_case(), self.new_case(), self.new_case()
        self.flatten(loop.start, targets)
        self.enter(head)
        if loop.condition and loop.tests_first:
            self.branch(loop.condition, end)
        self.flatten(loop.body, targets._replace(breaking=end, continuing=step))
        self.enter(step)
        self.flatten(loop.step, targets)
        if loop in self.reconverges:
            # The lanes that are earliest in the source go first, so none may start the next iteration early.
            self.wait(_RECONVERGING)
        if loop.condition and not loop.tests_first:
            self.branch(loop.condition, end)
        self.leave_for(head)
        self.code = self.cases[end]

    def switch(self, switch: ir.Switch, targets: _Targets) -> None:
        starts, end = [self.new_case() for _ in switch.cases], self.new_case()
        self.assign(self.next, constant(U32, end))
        choices = [
            replace(
                case,
                body=[
                    ir.Assign(self.next, constant(U32, start), position=self.position),
                    ir.Break(position=self.position),
                ],
            )
            for case, start in zip(switch.cases, starts, strict=True)
        ]
        self.code.append(replace(switch, cases=choices))
        self.code = []
        for case, start in zip(switch.cases, starts, strict=True):
            self.enter(start)
            self.flatten(case.body, targets._replace(breaking=end))
        self.enter(end)

    def call(self, call: Expression, result: Expression | None) -> None:
        if isinstance(call, ir.Intrinsic):
            outcome = self.primitive(call)
            if result:
                self.assign(result, outcome)
            return
        assert isinstance(call, ir.Call)
        for parameter, argument in zip(call.function.parameters, call.arguments, strict=True):
            self.assign(self.kept(parameter), argument)
        end = self.new_case()
        self.flatten(call.function.body, _Targets(end, result))
        self.enter(end)

    def wait(self, request: Expression) -> None:
        self.assign(self.request, request)
        self.enter(self.new_case())

    def primitive(self, call: ir.Intrinsic) -> Expression:
        """Waits for it, and returns its result."""
        primitive, arguments = call.primitive, call.arguments
        if primitive is Primitive.YIELD:
            self.wait(_YIELDING)
            return build.NOTHING
        request, value = _AT_BARRIER, arguments[-1] if arguments else build.TRUE
        source: Expression = _EVERY_LANE
        if primitive in _UNMASKED:
            request = _RECONVERGING
        elif primitive not in BARRIERS:
            request = ir.Constant(U32, _RECONVERGING.value + 1 + _MASKED.index(primitive), f"at_{primitive}")
            self.assign(self.mask, arguments[0])
        bits = Int(8 * max(size_of(call.type), 4), signed=False)
        if primitive in SHUFFLES:
            source, value = _source_lane(primitive, *arguments[2:]), _as_bits(arguments[1], bits)
        self.assign(self.source, source)
        self.assign(
            self.value, convert(build.negation(value) if primitive is Primitive.VOTE_ALL else value, U64)
        )
        self.wait(request)
        if call.type == BOOL:
            return binary("==" if primitive is Primitive.VOTE_ALL else "!=", self.value, build.zero(U64))
        return build.NOTHING if call.type == VOID else _as_bits(convert(self.value, bits), call.type)


def _as_bits(value: Expression, type: Type) -> Expression:
    if isinstance(value.type, Float) or isinstance(type, Float):
        return ir.Intrinsic(type, Primitive.BIT_CAST, (value,))
    return convert(value, type)


def _source_lane(shuffle: Primitive, distance: Expression, width: Expression) -> Expression:
    """A lane whose source lies outside its segment of `width` lanes keeps its own value."""
    rank: Expression = build.zero(U32)
    for axis in (2, 1, 0):
        size, index = (
            ir.Intrinsic(U32, primitive, (constant(I32, axis),))
            for primitive in (Primitive.BLOCK_DIM, Primitive.THREAD_IDX)
        )
        rank = index if axis == 2 else binary("+", binary("*", rank, size), index)
    own, gap = (binary("%", convert(each, U32), constant(U32, 32)) for each in (rank, distance))
    within = binary("-", convert(width, U32), constant(U32, 1))
    first, last = binary("&", own, build.unary("~", within)), binary("|", own, within)
    if shuffle is Primitive.SHUFFLE:
        return binary("|", first, binary("&", gap, within))
    if shuffle is Primitive.SHUFFLE_UP:
        return ir.Conditional(U32, binary(">=", own, binary("+", first, gap)), binary("-", own, gap), own)
    other = binary("+" if shuffle is Primitive.SHUFFLE_DOWN else "^", own, gap)
    return ir.Conditional(U32, binary("<=", other, last), other, own)


def _initialised(place: Expression, value: Expression, position: ir.Position) -> list[Statement]:
    """An array cannot be assigned, so it is copied from a new one."""
    if not isinstance(place.type, Array):
        return [ir.Assign(place, value, position=position)]
    if not visit.is_place(value):
        initial = ir.Variable("initial", place.type)
        copying = _initialised(place, ir.Var(initial), position)
        return [ir.Block([ir.Declare(initial, value, position=position), *copying], position=position)]
    index = ir.Var(ir.Variable("index", I32))
    return [
        ir.Loop(
            binary("<", index, constant(I32, place.type.count)),
            _initialised(build.index(place, index), build.index(value, index), position),
            [ir.Declare(index.variable, build.zero(I32), position=position)],
            [ir.Assign(index, constant(I32, 1), "+", position=position)],
            position=position,
        )
    ]
