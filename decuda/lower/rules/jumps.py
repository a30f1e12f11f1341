"""`goto` as structured control flow, for labels in a block that encloses the jump.

A variable holds the number of the label that control is heading for. While it is set, statements are
skipped and loops are left; a jump backwards goes round a loop.
"""

from dataclasses import dataclass

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, Array
from decuda.lower.failures import unsupported
from decuda.lower.frame import Frame


# Until they are resolved, these pass for empty blocks.
@dataclass(eq=False, slots=True)
class Goto(ir.Block):
    name: str = ""


@dataclass(eq=False, slots=True)
class Label(ir.Block):
    name: str = ""


def check_resolved(body: list[Statement]) -> None:
    for statement in visit.statements(body):
        if isinstance(statement, Goto):
            raise unsupported("a goto into another statement").at(statement.position)


def hoist_shared_declarations(bodies: list[list[Statement]]) -> list[Statement]:
    """Takes out of each body the declarations that a later one uses."""
    hoisted: list[Statement] = []
    used_later: set[ir.Variable] = set()
    for body in reversed(bodies):
        for statement in [
            declaration
            for declaration in body
            if isinstance(declaration, ir.Declare) and declaration.variable in used_later
        ]:
            variable, value, position = statement.variable, statement.value, statement.position
            is_data = isinstance(variable.type, Array)
            variable.const &= is_data
            hoisted.append(ir.Declare(variable, value if is_data else None, position=position))
            at = body.index(statement)
            body[at : at + 1] = (
                [ir.Assign(ir.Var(variable), value, position=position)] if value and not is_data else []
            )
        used_later.update(node.variable for node in visit.expressions(body) if isinstance(node, ir.Var))
    return hoisted


def resolve_labels(frame: Frame, body: list[Statement]) -> list[Statement]:
    if _jumps_back(body):
        body = _with_exits_as_gotos(body)
    labels = [statement for statement in body if isinstance(statement, Label)]
    resolver = _Resolver({label.name: number for number, label in enumerate(labels, 1)}, labels[0].position)
    segments: list[list[Statement]] = [[]]
    for statement in body:
        if isinstance(statement, Label):
            segments.append([])
        else:
            segments[-1].append(statement)
    hoisted = hoist_shared_declarations(segments)
    backward = [
        (target, index)
        for index, segment in enumerate(segments)
        for target in resolver.targets(segment)
        if target <= index
    ]
    parts = [
        resolver.arrival(index, segment) if index else resolver.rewrite(segment)
        for index, segment in enumerate(segments)
    ]
    if backward:
        first, last = min(target for target, _ in backward), max(index for _, index in backward)
        stays = resolver.is_jumping
        if last < len(labels):
            stays = build.logical("&&", stays, build.binary("<=", resolver.heading, ir.Constant(I32, last)))
        repeated = [statement for part in parts[first : last + 1] for statement in part]
        parts[first : last + 1] = [[ir.Loop(stays, repeated, tests_first=False, position=resolver.position)]]
    start = ir.Declare(resolver.heading.variable, resolver.NOWHERE, position=resolver.position)
    return [start, *hoisted, *(statement for part in parts for statement in part)]


def _jumps_back(body: list[Statement]) -> bool:
    passed = set()
    for statement in visit.statements(body):
        if isinstance(statement, Label):
            passed.add(statement.name)
        elif isinstance(statement, Goto) and statement.name in passed:
            return True
    return False


def _with_exits_as_gotos(body: list[Statement]) -> list[Statement]:
    """The loop that a jump backwards makes must not take in the author's `break` and `continue`."""
    position, ending = body[-1].position, list[Statement]()

    def redirect(statements: list[Statement], jump: type[ir.Break] | type[ir.Continue]) -> None:
        for index, statement in enumerate(statements):
            if isinstance(statement, jump):
                statements[index] = Goto([], name=f"<{jump.__name__}>", position=statement.position)
            elif visit.jumps_out([statement], jump):
                for inner in visit.bodies(statement):
                    redirect(inner, jump)

    for jump in (ir.Break, ir.Continue):
        if visit.jumps_out(body, jump):
            redirect(body, jump)
            ending += Label([], name=f"<{jump.__name__}>", position=position), jump(position=position)
    if not ending:
        return body
    return [
        *body,
        Goto([], name="<end>", position=position),
        *ending,
        Label([], name="<end>", position=position),
    ]


class _Resolver:
    NOWHERE = ir.Constant(I32, 0)

    def __init__(self, numbers: dict[str, int], position: ir.Position) -> None:
        self._numbers, self.position = numbers, position
        self.heading = ir.Var(ir.Variable("going_to", I32))
        self.is_jumping = build.binary("!=", self.heading, self.NOWHERE)

    def targets(self, body: list[Statement]) -> list[int]:
        jumps = (statement for statement in visit.statements(body) if isinstance(statement, Goto))
        return [self._numbers[jump.name] for jump in jumps if jump.name in self._numbers]

    def arrival(self, number: int, segment: list[Statement]) -> list[Statement]:
        """The code after a label runs if control falls into it or is heading for it."""
        is_here = build.binary("==", self.heading, ir.Constant(I32, number))
        reset = ir.Assign(self.heading, self.NOWHERE, position=self.position)
        return self._when(
            build.logical("||", build.negation(self.is_jumping), is_here), [reset, *self.rewrite(segment)]
        )

    def rewrite(self, body: list[Statement]) -> list[Statement]:
        for index, statement in enumerate(body):
            if not self.targets([statement]):
                continue
            if isinstance(statement, Goto):
                label = ir.Constant(I32, self._numbers[statement.name])
                return [*body[:index], ir.Assign(self.heading, label, position=statement.position)]
            self._rewrite_inside(statement)
            return body[: index + 1] + self._when(
                build.negation(self.is_jumping), self.rewrite(body[index + 1 :])
            )
        return body

    def _rewrite_inside(self, statement: Statement) -> None:
        for inner in visit.bodies(statement):
            if self.targets(inner):
                inner[:] = self.rewrite(inner)
                if isinstance(statement, ir.Loop | ir.Switch):
                    inner += self._when(self.is_jumping, [ir.Break(position=statement.position)])

    def _when(self, condition: Expression, body: list[Statement]) -> list[Statement]:
        return [ir.If(condition, body, position=body[0].position)] if body else []
