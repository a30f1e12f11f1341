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
        target
        for index, segment in enumerate(segments)
        for target in resolver.targets(segment)
        if target <= index
    ]
    first_repeated = min(backward, default=len(segments))
    once: list[Statement] = []
    repeated: list[Statement] = []
    for index, segment in enumerate(segments):
        rewritten = resolver.arrival(index, segment) if index else resolver.rewrite(segment)
        (once if index < first_repeated else repeated).extend(rewritten)
    if repeated:
        if visit.jumps_out(repeated, ir.Break) or visit.jumps_out(repeated, ir.Continue):
            raise unsupported("a break or continue after a label that a later goto jumps back to")
        once.append(ir.Loop(resolver.is_jumping, repeated, tests_first=False, position=resolver.position))
    start = ir.Declare(resolver.heading.variable, resolver.NOWHERE, position=resolver.position)
    return [start, *hoisted, *once]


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
