"""The flags that stand in for control flow under predication, and the code that obeys them."""

from collections.abc import Iterator
from contextlib import contextmanager

from decuda.analysis.trace import JumpKind
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.build import FALSE, TRUE, zero
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL
from decuda.passes.building import both, is_harmless, negated


class Masks:
    """A flag for each construct that has been predicated, outermost first.

    The innermost says whether this work-item would be here in the original. A jump clears every flag up
    to that of its target. A jump whose target has no flag is uniform, and stays as it is.
    """

    def __init__(self, result: ir.Variable) -> None:
        self.result = result  # holds what a work-item has returned while it waits for the others
        self.were_used = False
        self._stack: list[tuple[ir.Variable, JumpKind | None]] = []

    @property
    def active(self) -> Expression:
        return ir.Var(self._stack[-1][0]) if self._stack else TRUE

    @contextmanager
    def under(self, flag: ir.Variable, target_of: JumpKind | None = None) -> Iterator[None]:
        self.were_used = True
        self._stack.append((flag, target_of))
        yield
        self._stack.pop()

    def guarded(self, value: Expression) -> Expression:
        """The value in a form that inactive work-items may evaluate too."""
        if isinstance(value, ir.Aggregate):
            return visit.map_operands(value, self.guarded)
        return value if is_harmless(value) else self.or_zero(value)

    def or_zero(self, value: Expression) -> Expression:
        if value.type == BOOL or not self._stack:
            return both(self.active, value)
        return ir.Conditional(value.type, self.active, value, zero(value.type))

    def if_active(self, body: list[Statement]) -> list[Statement]:
        """Statements with no collective, run by the active work-items only."""
        if not body or not self._stack:
            return body
        position, body = body[0].position, self._without_jumps(body, frozenset())
        match body:
            case [ir.If(condition, then, [])]:
                return [ir.If(both(self.active, condition), then, position=position)]
        return [ir.If(self.active, body, position=position)]

    def may_clear(self, statement: Statement, caught: frozenset[JumpKind] = frozenset()) -> bool:
        targets = {target for _, target in self._stack} - caught
        return any(type(jump) in targets for jump in escaping_jumps(statement))

    def _without_jumps(self, body: list[Statement], caught: frozenset[JumpKind]) -> list[Statement]:
        """`caught` are the jumps that belong to ordinary loops and switches around this body."""
        result = parent = rest = list[Statement]()
        for statement in body:
            position = statement.position
            if not self.may_clear(statement, caught):
                rest.append(statement)
            elif isinstance(statement, ir.Break | ir.Continue | ir.Return):
                rest += self._cleared_by(statement)
                rest += [ir.Break(position=position)] if caught else []
                break
            else:
                for inner in visit.bodies(statement):
                    inner[:] = self._without_jumps(inner, caught | _caught_by(statement))
                rest.append(statement)
                if caught and _caught_by(statement):
                    rest.append(ir.If(negated(self.active), [ir.Break(position=position)], position=position))
                elif not caught and statement is not body[-1]:
                    # Guards stand side by side, unless the next needs what this one declares.
                    if any(isinstance(each, ir.Declare) for each in rest):
                        parent = rest
                    parent.append(remainder := ir.If(self.active, [], position=position))
                    rest = remainder.then
        return result

    def _cleared_by(self, jump: ir.Break | ir.Continue | ir.Return) -> list[Statement]:
        statements: list[Statement] = []
        if isinstance(jump, ir.Return) and jump.value is not None:
            statements.append(ir.Assign(ir.Var(self.result), jump.value, position=jump.position))
        for flag, target in reversed(self._stack):
            statements.append(ir.Assign(ir.Var(flag), FALSE, position=jump.position))
            if target is type(jump):
                break
        return statements


def new_flag(name: str, value: Expression, position: ir.Position) -> ir.Declare:
    return ir.Declare(ir.Variable(name, BOOL), value, position=position)


def escaping_jumps(statement: Statement) -> Iterator[Statement]:
    """The jumps in a statement whose target is outside it."""
    pending = [(statement, frozenset[JumpKind]())]
    while pending:
        current, caught = pending.pop()
        if isinstance(current, ir.Break | ir.Continue | ir.Return) and type(current) not in caught:
            yield current
        caught |= _caught_by(current)
        pending += [(inner, caught) for body in visit.bodies(current) for inner in body]


def _caught_by(statement: Statement) -> frozenset[JumpKind]:
    if isinstance(statement, ir.Loop):
        return frozenset({ir.Break, ir.Continue})
    return frozenset({ir.Break} if isinstance(statement, ir.Switch) else ())
