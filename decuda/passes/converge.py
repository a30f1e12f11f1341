"""Makes every work-item of a group reach every barrier.

CUDA lets threads return before `__syncthreads()` and shuffle under `if (t < 16)`. OpenCL C and SYCL leave
both undefined. So divergent control flow around a collective becomes flags:

    if (t < 16) {                   bool in_then = t < 16;
        v = shuffle(v);             int outcome = shuffle(in_then ? v : 0);
        out[t] = v;                 if (in_then) { v = outcome; out[t] = v; }
    }

A loop goes round until no work-item's flag is set. Uniform control flow is left as it is.
"""

from collections.abc import Set
from dataclasses import replace
from functools import reduce

from decuda.analysis.collectives import Reach
from decuda.analysis.facts import KernelFacts
from decuda.analysis.polynomials import Spread
from decuda.analysis.trace import JumpKind
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.build import FALSE, TRUE, zero
from decuda.ir.intrinsics import BARRIERS, SHUFFLES, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, VOID, Array, Record
from decuda.passes.building import FULL_MASK, both, changed_variables, copied, is_harmless, negated
from decuda.passes.masks import Masks, escaping_jumps, new_flag


def converge(
    kernels: list[KernelFacts],
    collectives: Set[Primitive],
    of_block: Set[Primitive],
    may_have_warps: bool = False,
) -> None:
    """The collectives that are not `of_block` need only their own warp to come along.

    On a device that `may_have_warps` after all, the same is then true of all but barriers.
    """
    program = _Program(Reach(collectives), Reach(of_block), Reach(BARRIERS if may_have_warps else of_block))
    for facts in kernels:
        for statement, spread in facts.spreads.items():
            program.spreads[statement] = max(spread, program.spreads.get(statement, spread))
    entered_together = {facts.kernel: None for facts in kernels}
    # Callers come first, since they copy callees that must still be untouched.
    for function in [each for each in visit.reachable(entered_together) if each in program.collectives][::-1]:
        if function in entered_together:
            _Predication(program, function).rewrite()
            entered_together |= dict.fromkeys(visit.callees(function))


class _Program:
    def __init__(self, collectives: Reach, needs_block: Reach, always_needs_block: Reach) -> None:
        self.spreads: dict[Statement, Spread] = {}
        self.collectives, self.needs_block = collectives, needs_block
        self.always_needs_block = always_needs_block
        self._masked: dict[ir.Function, ir.Function] = {}

    def diverges(self, statement: Statement, code: list[Statement]) -> bool:
        """Whether a branch, loop or jump may part threads that the collectives in `code` need together."""
        spread = self.spreads.get(statement, Spread.UNIFORM)
        return spread is Spread.BY_LANE or (spread is Spread.BY_WARP and self.needs_block.any(code))

    def masked(self, function: ir.Function) -> ir.Function:
        """A copy for calls that only some work-items mean. Its last parameter says which."""
        if function not in self._masked:
            self._masked[function] = copy = copied(function)
            copy.name += "_masked"
            copy.parameters.append(ir.Variable("active", BOOL))
            _Predication(self, copy).rewrite_under(copy.parameters[-1])
        return self._masked[function]


class _Predication:
    def __init__(self, program: _Program, function: ir.Function) -> None:
        self.program, self.function = program, function
        self.collectives = program.collectives
        self.masks = Masks(ir.Variable("result", function.result))
        self.result = None if function.result == VOID else ir.Var(self.masks.result)

    def rewrite(self) -> None:
        self.function.body = self.together(self.function.body, ir.Return)
        if self.masks.were_used:
            self.initialise_scalars()

    def rewrite_under(self, flag: ir.Variable) -> None:
        position = self.function.position
        self.initialise_scalars()
        *leading, last = body = self.function.body
        with self.masks.under(flag, ir.Return):
            if isinstance(last, ir.Return) and last.value and not any(map(self.masks.may_clear, leading)):
                value = self.masks.guarded(last.value)
                self.function.body = [*self.masked(leading, keep_in_scope=True), replace(last, value=value)]
            else:
                ending = [ir.Return(self.result, position=position)] if self.result else []
                self.function.body = [*self.declared_result(position), *self.masked(body), *ending]

    def initialise_scalars(self) -> None:
        """Inactive work-items skip assignments, and passing on what was never set is undefined."""
        for statement in visit.statements(self.function.body):
            if isinstance(statement, ir.Declare) and not isinstance(statement.variable.type, Array | Record):
                statement.value = statement.value or zero(statement.variable.type)

    def declared_result(self, position: ir.Position) -> list[Statement]:
        return (
            [ir.Declare(self.masks.result, zero(self.result.type), position=position)] if self.result else []
        )

    # Code that the whole group runs.

    def together(self, body: list[Statement], target_of: JumpKind | None = None) -> list[Statement]:
        """`target_of` is the jump that leaves just this body, if it is a function's or a loop's."""
        end = self.collectives.end(body)
        result: list[Statement] = []
        for index, statement in enumerate(body[:end]):
            jumps = (jump for jump in escaping_jumps(statement) if type(jump) is target_of)
            if any(self.program.diverges(jump, body[index:end]) for jump in jumps):
                return result + self.with_leavers(body[index:end], body[end:], target_of is ir.Return)
            if statement not in self.collectives:
                result.append(statement)
            elif self.program.diverges(statement, [statement]):
                result += self.masked_collective(statement)
            else:
                for inner in visit.bodies(statement):
                    is_loop_body = isinstance(statement, ir.Loop) and inner is statement.body
                    inner[:] = self.together(inner, ir.Continue if is_loop_body else None)
                result.append(statement)
        return result + body[end:]

    def with_leavers(self, body: list[Statement], rest: list[Statement], returns: bool) -> list[Statement]:
        """Work-items that would return or continue stay until the last collective, which ends `body`."""
        first, last = body[0].position, body[-1].position
        flag = new_flag("active" if returns else "in_iteration", TRUE, first)
        with self.masks.under(flag.variable, ir.Return if returns else ir.Continue):
            result = [*(self.declared_result(first) if returns else []), flag, *self.masked(body)]
        leave = ir.Return(self.result, position=last) if returns else ir.Continue(position=last)
        if rest:
            return [*result, ir.If(negated(ir.Var(flag.variable)), [leave], position=last), *rest]
        return [*result, leave] if returns and self.result else result

    # Code that all work-items walk through, and only the active ones act on.

    def masked(self, body: list[Statement], keep_in_scope: bool = False) -> list[Statement]:
        end = len(body) if keep_in_scope else self.collectives.end(body)
        result: list[Statement] = []
        waiting: list[Statement] = []
        for statement in body[:end]:
            if statement in self.collectives:
                result += self.masks.if_active(waiting)
                result += self.masked_collective(statement)
                waiting = []
            elif isinstance(statement, ir.Declare):
                result += self.masks.if_active(waiting)
                declaration, waiting = self.masked_declaration(statement)
                result.append(declaration)
            else:
                waiting.append(statement)
                if self.masks.may_clear(statement):
                    result += self.masks.if_active(waiting)
                    waiting = []
        return result + self.masks.if_active(waiting + body[end:])

    def masked_declaration(self, original: ir.Declare) -> tuple[Statement, list[Statement]]:
        """The declaration, which must stay in scope, and what is left for active work-items to do."""
        variable, value = original.variable, original.value
        if value is None:
            return original, []
        if not visit.has_effects(value):
            return replace(original, value=self.masks.guarded(value)), []
        variable.const = False
        assignment = ir.Assign(ir.Var(variable), value, position=original.position)
        return replace(original, value=zero(variable.type)), [assignment]

    def masked_collective(self, statement: Statement) -> list[Statement]:
        position = statement.position
        match statement:
            case ir.If():
                return self.masked_if(statement)
            case ir.Loop() if _is_counted(statement):
                return [replace(statement, body=self.iteration(statement, []))]
            case ir.Loop():
                return self.masked_loop(statement)
            case ir.Switch():
                return self.masked_switch(statement)
            case ir.Block(body):
                return [ir.Block(self.masked(body), position=position)]
            case ir.Assign(_, call):
                outcome = ir.Variable("outcome", call.type, const=True)
                return [
                    ir.Declare(outcome, self.masked_call(call), position=position),
                    *self.masks.if_active([replace(statement, value=ir.Var(outcome))]),
                ]
        visit.replace_own_expressions(statement, self.masked_call)
        return [statement]

    def masked_call(self, call: Expression) -> Expression:
        """Inactive work-items take part, with values that change nobody's result."""
        masks = self.masks
        if masks.active == TRUE:
            return call
        if isinstance(call, ir.Call):
            arguments = (*map(masks.guarded, call.arguments), masks.active)
            return ir.Call(self.program.masked(call.function), arguments)
        assert isinstance(call, ir.Intrinsic)
        values = [masks.guarded(argument) for argument in call.arguments]
        match call.primitive:
            case Primitive.ACTIVE_MASK:
                return ir.Intrinsic(call.type, Primitive.BALLOT, (FULL_MASK, masks.active))
            case Primitive.BALLOT | Primitive.VOTE_ANY | Primitive.SYNC_THREADS_COUNT:
                values[-1] = masks.or_zero(call.arguments[-1])
            case Primitive.VOTE_ALL:
                values[-1] = ir.Binary(BOOL, "||", negated(masks.active), call.arguments[-1])
            case primitive if primitive in SHUFFLES:
                values[1] = masks.or_zero(call.arguments[1])
        return replace(call, arguments=tuple(values))

    def masked_if(self, branch: ir.If) -> list[Statement]:
        if self.masks.active != TRUE and _is_fixed(branch.condition):
            return [replace(branch, then=self.masked(branch.then), otherwise=self.masked(branch.otherwise))]
        then = new_flag("in_then", both(self.masks.active, branch.condition), branch.position)
        arms = [(then, branch.then)]
        if branch.otherwise:
            skipped = both(self.masks.active, negated(ir.Var(then.variable)))
            arms.append((new_flag("in_else", skipped, branch.position), branch.otherwise))
        result: list[Statement] = [flag for flag, _ in arms]
        for flag, arm in arms:
            with self.masks.under(flag.variable):
                result += self.masked(arm)
        return result

    def masked_loop(self, loop: ir.Loop) -> list[Statement]:
        position, condition = loop.position, loop.condition or TRUE
        start = self.masked(loop.start, keep_in_scope=True)
        flag = new_flag("in_loop", both(self.masks.active, condition if loop.tests_first else TRUE), position)
        test = [] if condition == TRUE else [ir.Assign(ir.Var(flag.variable), condition, position=position)]
        with self.masks.under(flag.variable, ir.Break):
            body = self.iteration(loop, [*loop.step, *test])
        # Tested at the end, the one shape that PoCL gets right. A trip with nobody active does nothing.
        count = ir.Intrinsic(I32, Primitive.SYNC_THREADS_COUNT, (ir.Var(flag.variable),))
        anyone: Expression = ir.Binary(BOOL, ">", count, ir.Constant(I32, 0))
        if loop not in self.program.always_needs_block:
            vote = Primitive.GOES_ON if loop in self.program.needs_block else Primitive.VOTE_ANY
            anyone = ir.Intrinsic(BOOL, vote, (FULL_MASK, ir.Var(flag.variable)))
        return [*start, flag, ir.Loop(anyone, body, tests_first=False, position=position)]

    def iteration(self, loop: ir.Loop, ending: list[Statement]) -> list[Statement]:
        """`ending` is where `continue` goes."""
        if not visit.jumps_out(loop.body, ir.Continue):
            return self.masked(loop.body + ending)
        flag = new_flag("in_iteration", self.masks.active, loop.position)
        with self.masks.under(flag.variable, ir.Continue):
            body = self.masked(loop.body)
        return [flag, *body, *self.masked(ending)]

    def masked_switch(self, switch: ir.Switch) -> list[Statement]:
        """One flag serves all cases: a label sets it, and a `break` clears it."""
        position = switch.position
        selector = ir.Variable("selector", switch.value.type, const=True)
        flag = new_flag("in_case", FALSE, position)
        labels = [value for case in switch.cases for value in case.values]
        statements: list[Statement] = [
            ir.Declare(selector, self.masks.guarded(switch.value), position=position),
            flag,
        ]
        for case in switch.cases:
            chosen = _is_any(selector, case.values)
            if case.is_default:
                chosen = negated(_is_any(selector, [label for label in labels if label not in case.values]))
            entered = ir.Binary(BOOL, "||", ir.Var(flag.variable), both(self.masks.active, chosen))
            statements.append(ir.Assign(ir.Var(flag.variable), entered, position=position))
            with self.masks.under(flag.variable, ir.Break):
                statements += self.masked(case.body)
        return statements


def _is_any(selector: ir.Variable, values: list[ir.Constant]) -> Expression:
    tests = [ir.Binary(BOOL, "==", ir.Var(selector), value) for value in values]
    return reduce(lambda left, right: ir.Binary(BOOL, "||", left, right), tests) if tests else FALSE


def _is_fixed(expression: Expression, counter: ir.Variable | None = None) -> bool:
    """Whether it is made of what inactive work-items know too: constants, the block's shape, `counter`."""
    return is_harmless(expression) and not any(
        (isinstance(node, ir.Var) and node.variable is not counter)
        or (isinstance(node, ir.Intrinsic) and node.primitive is not Primitive.BLOCK_DIM)
        for node in visit.subexpressions(expression)
    )


def _is_counted(loop: ir.Loop) -> bool:
    """Whether all work-items can run it, active or not, as with `for (int d = 16; d > 0; d /= 2)`."""
    match loop:
        case ir.Loop(
            condition,
            body,
            [ir.Declare(counter, first)],
            [ir.Assign(ir.Var(stepped), ir.Constant(_, stride))],
        ) if condition and first and stepped is counter and stride > 0:
            return (
                _is_fixed(first)
                and _is_fixed(condition, counter)
                and counter not in changed_variables(body)
                and not visit.jumps_out(body, ir.Break)
                and not any(escaping_jumps(loop))
            )
    return False
