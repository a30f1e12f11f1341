"""Runs a thread's body for a whole gang.

    if (t < n)                  for lane: mask[lane] = first + lane < n;
        s = s + v[t];           if (any(mask)) {
                                    start = &v[first];
                                    for lane: s[lane] = select(mask[lane], s[lane] + start[lane], s[lane]);
                                }

Each assignment makes a new value, which is a scalar if it is the same in all lanes or linear in them. Values
meet where a branch or an iteration ends. The whole block agrees on a branch or loop that holds a barrier.
"""

from collections.abc import Iterator, Set
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from decuda.analysis.collectives import Reach
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, U32, VOID, Array, Record
from decuda.passes.building import is_harmless, performed
from decuda.passes.cpu import effects
from decuda.passes.cpu.expressions import LIBRARY_CALLS, WARP, Expressions, Mask
from decuda.passes.cpu.lanes import Code, Linear, Value, Varying, both, in_lane, is_uniform, with_lane_loops
from decuda.passes.cpu.liveness import Liveness
from decuda.passes.cpu.shapes import shape_of

_MOST_SPECULATED = 60  # expressions in a branch that runs for all lanes rather than be tested for


def vectorised(
    body: list[Statement], kernel: ir.Function, width: int, cuts: Set[Primitive]
) -> list[Statement]:
    """Each of the `cuts` becomes a barrier. One that counts is given the gang's count."""
    gang = _Gang(Code(width, kernel.position), body, cuts)
    gang.values |= {each: Linear(ir.Var(each)) for each in kernel.parameters}
    if width < WARP:
        exists = gang.operation("<", gang.index(Primitive.THREAD_IDX, 0), gang.index(Primitive.BLOCK_DIM, 0))
        gang.mask = Mask(gang.code.copy(exists, "exists"))
        gang.code.closed()
    gang.run(body)
    return with_lane_loops(gang.code.closed(), width)


class _Path(NamedTuple):
    """One way to a place where values meet. Its code may still grow."""

    code: Code
    values: dict[ir.Variable, Value]
    lanes: Varying | None = None  # those that come this way, unless all do together
    is_repeated: bool = False  # other lanes may have come this way before


@dataclass
class _LoopPlan:
    """What earlier attempts at a loop have shown."""

    shapes: dict[ir.Variable, Linear | None] = field(default_factory=dict)
    diverges: bool = False


class _Gang(Expressions):
    def __init__(self, code: Code, body: list[Statement], cuts: Set[Primitive]) -> None:
        super().__init__(code, body)
        self._cuts, self._barriers, self._liveness = cuts, Reach(cuts), Liveness(body)
        self._plans: dict[ir.Loop, _LoopPlan] = {}

    def run(self, body: list[Statement]) -> None:
        for statement in body:
            match statement:
                case ir.Declare(variable) if isinstance(variable.type, Array):
                    self.code.statements.append(statement)
                case ir.Declare(variable, None):
                    self.values.pop(variable, None)
                case ir.Declare(variable, value) | ir.Assign(ir.Var(variable), value) if (
                    value and variable.storage is ir.Storage.LOCAL
                ):
                    self.values[variable] = self.code.held(self._outcome(value), variable.name)
                case ir.Assign(target, ir.Call() as value) if isinstance(target.type, Record):
                    effects.call(self, value, target)
                case ir.Assign(target, value) if not isinstance(target.type, Record):
                    self.store(target, self._outcome(value))
                case ir.Evaluate(call):
                    self._outcome(call)
                case ir.If():
                    self._if(statement)
                case ir.Loop():
                    self._loop(statement)
                case _:
                    visit.replace_own_expressions(copy := replace(statement), self.of_one_lane)
                    self.serially([copy])

    def _outcome(self, expression: Expression) -> Value:
        if isinstance(expression, ir.Call):
            outcome = effects.call(self, expression)
        elif not isinstance(expression, ir.Intrinsic) or not visit.has_effects(expression):
            outcome = self.value(expression)
        elif expression.primitive is Primitive.SYNC_THREADS_COUNT:
            count = ir.Intrinsic(I32, Primitive.POPCOUNT, (effects.voters(self, *expression.arguments),))
            outcome = Linear(self.code.scalar("count", I32, replace(expression, arguments=(count,))))
        elif expression.primitive in self._cuts:
            self.code.append(performed(Primitive.SYNC_THREADS, self.code.position))
            outcome = None
        else:
            outcome = effects.primitive(self, expression)
        return outcome or Linear(ir.Zero(VOID))

    @contextmanager
    def _inside(self, code: Code, mask: Mask) -> Iterator[None]:
        outer = self.code, self.mask, self.values
        self.code, self.mask, self.values = code, mask, self.values.copy()
        yield
        self.code, self.mask, self.values = outer

    def _condition(self, condition: Expression, is_shared: bool) -> Value:
        value = self.held(condition, "condition")
        if is_shared and isinstance(value, Varying):
            self.code.closed()
            return self.code.held(Linear(in_lane(value, build.zero(I32))), "condition")
        return value

    def _any(self, lanes: Varying) -> Expression:
        return build.binary("!=", self.bits(lanes), build.zero(U32))

    def _among_active(self, condition: Expression) -> Varying:
        return self.code.copy(Varying(both(self.mask.expression, condition)), "mask")

    # Where values meet

    def _meeting_place(self, variable: ir.Variable, shape: Linear | None) -> Value:
        if shape is None:
            return self.code.new_vector(variable.name, variable.type)
        return shape._replace(first=self.code.scalar(variable.name, variable.type))

    def _meet(self, variables: list[ir.Variable], paths: list[_Path], old: dict[ir.Variable, Value]) -> None:
        """A lane that comes by none of the paths keeps its `old` value."""
        scalars: list[tuple[Code, Expression, Expression]] = []
        for variable in variables:
            before = old.get(variable)
            setters = [each for each in paths if each.values.get(variable, before) is not before]
            values = [each.values[variable] for each in setters] + ([before] if before else [])
            if not setters:
                continue
            is_mixed = any(each.lanes and (each.is_repeated or len(values) > 1) for each in setters)
            place = self._meeting_place(variable, None if is_mixed else shape_of(values))
            for path in [*([_Path(self.code, old)] if before else []), *setters]:
                value = path.values[variable]
                if isinstance(place, Linear):
                    assert isinstance(value, Linear)
                    scalars.append((path.code, place.first, value.first))
                else:
                    mixed = self.selected(path.lanes, value, place) if path.lanes and is_mixed else value
                    path.code.set(place, mixed.expression)
            self.values[variable] = place
        for code, target, first in scalars:
            code.assign(target, first)

    # Branches

    def _if(self, branch: ir.If) -> None:
        code, results = self.code, self._liveness.results[branch]
        condition = self._condition(branch.condition, branch in self._barriers)
        test = condition.expression
        if isinstance(test, ir.Constant):
            self.run(branch.then if test.value else branch.otherwise)
        elif _is_cheap(branch):
            then, otherwise = (self._arm(arm, code, self.mask).values for arm in visit.bodies(branch))
            for variable in results:
                known = [each[variable] for each in (then, otherwise) if variable in each]
                if known:
                    chosen = self.selected(condition, known[0], known[-1])
                    self.values[variable] = code.held(chosen, variable.name)
        elif is_uniform(condition):
            paths = [self._arm(arm, code.nested(), self.mask) for arm in visit.bodies(branch)]
            self._meet_together(results, paths)
            code.append(ir.If(test, *(path.code.closed() for path in paths), position=code.position))
        else:
            arms = zip(visit.bodies(branch), (test, build.negation(test)), strict=True)
            masks = [(arm, self._among_active(taken)) for arm, taken in arms if arm]
            paths = [
                self._arm(arm, code.nested(), Mask(lanes, False))._replace(lanes=lanes)
                for arm, lanes in masks
            ]
            self._meet(results, paths, self.values.copy())
            for path, (_, lanes) in zip(paths, masks, strict=True):
                code.append(ir.If(self._any(lanes), path.code.closed(), position=code.position))

    def _meet_together(self, variables: list[ir.Variable], paths: list[_Path]) -> None:
        """The whole gang comes by one of the paths."""
        changed = [
            each
            for each in variables
            if any(path.values.get(each) is not self.values.get(each) for path in paths)
        ]
        self._meet(changed, paths, {})

    def _arm(self, body: list[Statement], code: Code, mask: Mask) -> _Path:
        with self._inside(code, mask):
            self.run(body)
            return _Path(code, self.values)

    # Loops

    def _loop(self, loop: ir.Loop) -> None:
        plan, outer = self._plans.setdefault(loop, _LoopPlan()), self.code
        outer.closed()
        while True:
            before, inside = outer.nested(), outer.nested()
            with self._inside(before, self.mask):
                exits = self._attempt(loop, plan, inside)
            if exits is not None:
                break
        self._meet(self._liveness.results[loop], [path for path, _ in exits], {})
        for path, leave in exits:
            if leave:
                path.code.append(ir.Break(position=outer.position))
            path.code.closed()
        outer.closed().extend([*before.closed(), ir.Loop(None, inside.closed(), position=outer.position)])

    def _attempt(self, loop: ir.Loop, plan: _LoopPlan, inside: Code) -> list[tuple[_Path, bool]] | None:
        """The exits, each with whether it is a jump. None if the plan has had to change."""
        carried, heads = self._liveness.carried[loop], dict[ir.Variable, Value]()
        for variable in carried:
            if variable in self.values or variable in plan.shapes:
                known = [self.values[variable]] if variable in self.values else []
                shape = plan.shapes.get(variable, known[0] if known else None)
                heads[variable] = self._meeting_place(variable, shape and shape_of([shape, *known]))
        self._move(heads)
        self.values |= heads
        if plan.diverges:
            self.mask = Mask(self._among_active(build.TRUE), has_first=False)

        self.code, exits = inside, list[tuple[_Path, bool]]()
        for statement in loop.body:
            if not (isinstance(statement, ir.If) and visit.jumps_out(statement.then, ir.Break)):
                self.run([statement])
                continue
            condition = self._condition(statement.condition, loop in self._barriers)
            if not is_uniform(condition) and not plan.diverges:
                plan.diverges = True
                return None
            if condition.expression != build.FALSE:
                exits.append(self._exit(condition, plan.diverges))

        is_settled = True
        for variable in (each for each in carried if each in self.values):
            head = heads.get(variable)
            plan.shapes[variable] = shape = shape_of([head or self.values[variable], self.values[variable]])
            is_settled &= head is not None and (isinstance(head, Varying) or shape == head)
        if is_settled:
            self._move(heads)
        return exits if is_settled else None

    def _exit(self, condition: Value, diverges: bool) -> tuple[_Path, bool]:
        code, leaving, test = self.code, self.code.nested(), condition.expression
        if is_uniform(condition):
            code.append(ir.If(test, leaving.statements, position=code.position))
            return _Path(leaving, self.values.copy(), self.mask.lanes if diverges else None, True), True
        assert self.mask.lanes
        lanes = self._among_active(test)
        code.set(self.mask.lanes, both(self.mask.expression, build.negation(test)))
        code.append(ir.Block(leaving.statements, position=code.position))
        is_over = build.negation(self._any(self.mask.lanes))
        code.append(ir.If(is_over, [ir.Break(position=code.position)], position=code.position))
        return _Path(leaving, self.values.copy(), lanes, True), False

    def _move(self, places: dict[ir.Variable, Value]) -> None:
        """Gives each place its variable's value, all at once."""
        code, moves = self.code, list[tuple[Value, Value]]()
        for variable, place in places.items():
            value = self.values.get(variable, place)
            if value is not place and isinstance(place, Linear) and isinstance(value, Linear):
                moves.append((place, value._replace(first=code.scalar("next", value.type, value.first))))
            elif value is not place:
                moves.append((place, code.copy(value, "next")))
        for place, value in moves:
            if isinstance(place, Varying):
                code.set(place, value.expression)
        for place, value in moves:
            if isinstance(place, Linear) and isinstance(value, Linear):
                code.assign(place.first, value.first)


def _is_cheap(branch: ir.If) -> bool:
    size = 0
    for statement in visit.statements(branch.then + branch.otherwise):
        size += sum(1 for _ in visit.own_nodes(statement))
        if not isinstance(statement, ir.Declare | ir.Assign | ir.If) or size > _MOST_SPECULATED:
            return False
        if not all(map(is_harmless, visit.own_expressions(statement))):
            return False
    nodes = visit.expressions([branch])
    return not any(isinstance(node, ir.Intrinsic) and node.primitive in LIBRARY_CALLS for node in nodes)
