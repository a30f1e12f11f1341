"""Cuts a gang's code at its barriers, and runs each stretch for one gang after another.

    a = f(t);                   for gang: { a = f(t); state[gang].a = a; }
    for (s = 8; s; s /= 2) {    for (s = 8; s; s /= 2)
        sync(); g(a, s);            for gang: { a = state[gang].a; g(a, s); }
    }

What all gangs agree on is computed once, outside their loop.
"""

from collections import defaultdict
from dataclasses import dataclass

from decuda.analysis.collectives import Reach
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import BARRIERS
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, U8, U32, VOID, Field, Pointer, Record, alignment_of, size_of
from decuda.passes.building import transformed
from decuda.passes.cpu.expressions import FIRST_THREAD, INSTRUCTIONS
from decuda.passes.cpu.lanes import counted_loop

_VECTOR_BYTES = 64
_MOST_COPIED = 64 * _VECTOR_BYTES  # a larger array stays in the state, since registers cannot hold it


def split(kernel: ir.Function, body: list[Statement]) -> tuple[ir.Function, Record]:
    """The function that runs a block, and what each gang keeps."""
    splitter = _Splitter(kernel, body)
    body = splitter.sequence(body)
    state = Record(f"{kernel.name}_state", 0, _VECTOR_BYTES)
    hidden = [
        ir.Var(ir.Variable(name, type))
        for name, type in (("gangs", I32), ("firsts", Pointer(U32, const=True)), ("state", Pointer(state)))
    ]
    looped = _Loops(splitter.stretches, state, *hidden)
    parameters = [*kernel.parameters, INSTRUCTIONS.variable, *(each.variable for each in hidden)]
    body = [*splitter.declarations, *transformed(body, looped.statement)]
    return ir.Function(
        f"{kernel.name}_block", VOID, parameters, kernel.position, body, is_library=True
    ), state


@dataclass(eq=False, slots=True)
class _Stretch(ir.Block):
    pass


def _written(statement: Statement) -> ir.Variable | None:
    if isinstance(statement, ir.Assign):
        return visit.root_variable(statement.target)
    return statement.variable if isinstance(statement, ir.Declare) else None


def _mentioned(body: list[Statement]) -> list[ir.Variable]:
    declared = (each.variable for each in visit.statements(body) if isinstance(each, ir.Declare))
    read = (node.variable for node in visit.expressions(body) if isinstance(node, ir.Var))
    return [each for each in dict.fromkeys((*declared, *read)) if each.storage is ir.Storage.LOCAL]


class _Splitter:
    def __init__(self, kernel: ir.Function, body: list[Statement]) -> None:
        self.stretches: list[_Stretch] = []
        self.declarations: list[Statement] = []
        self._barriers, self._position = Reach(BARRIERS), kernel.position
        self._common = {*kernel.parameters, INSTRUCTIONS.variable}
        self._find_common(body)

    def _is_cut(self, statement: Statement) -> bool:
        return statement in self._barriers or visit.jumps_out([statement], ir.Break)

    def _find_common(self, body: list[Statement]) -> None:
        """The scalars that only straight code sets, from others like them."""
        values: dict[ir.Variable, list[Expression]] = defaultdict(list)
        spoiled, pending = set[ir.Variable | None](), list(body)
        while pending:
            statement = pending.pop()
            if self._is_cut(statement) and visit.bodies(statement):
                pending += (each for inner in visit.bodies(statement) for each in inner)
            elif isinstance(statement, ir.Declare | ir.Assign) and (variable := _written(statement)):
                is_count = statement in self._barriers
                values[variable] += [statement.value] if statement.value and not is_count else []
                if variable.storage is not ir.Storage.LOCAL or not _is_scalar(variable):
                    spoiled.add(variable)
            else:
                spoiled.update(map(_written, visit.statements([statement])))
        self._common |= values.keys() - spoiled
        while others := {
            variable
            for variable in self._common & values.keys()
            if not all(map(self._is_common, values[variable]))
        }:
            self._common -= others

    def _is_common(self, expression: Expression) -> bool:
        match expression:
            case ir.Var(variable):
                return variable in self._common
            case ir.AddressOf(_, place):
                return self._lies_in_common(place)
            case ir.Deref() | ir.Index() | ir.Member():
                return visit.root_variable(expression) in self._common and self._lies_in_common(expression)
            case ir.Call(function) if not function.is_external:
                return False
        return not visit.has_effects(expression) and all(map(self._is_common, visit.operands(expression)))

    def _lies_in_common(self, place: Expression) -> bool:
        if isinstance(place, ir.Var):
            return place.variable.storage is not ir.Storage.LOCAL or place.variable in self._common
        return all(
            self._is_common(each) if _is_scalar(each) else self._lies_in_common(each)
            for each in visit.operands(place)
        )

    def _declared(self, variable: ir.Variable) -> ir.Var:
        self.declarations.append(ir.Declare(variable, position=self._position))
        self._common.add(variable)
        return ir.Var(variable)

    def sequence(self, body: list[Statement]) -> list[Statement]:
        out: list[Statement] = []
        stretch: list[Statement] = []

        def end_stretch() -> None:
            if stretch:
                self.stretches.append(_Stretch(stretch.copy(), position=self._position))
                out.append(self.stretches[-1])
                stretch.clear()

        for statement in body:
            position = statement.position
            match statement:
                case ir.Declare(total, ir.Intrinsic(_, _, (count,))) if statement in self._barriers:
                    votes = self._declared(ir.Variable("votes", I32))
                    out.append(ir.Assign(votes, build.zero(I32), position=position))
                    stretch.append(ir.Assign(votes, count, "+", position=position))
                    end_stretch()
                    out.append(ir.Declare(total, votes, position=position))
                case ir.Declare(variable) if variable in self._common:
                    out.append(statement)
                case ir.Assign(ir.Var(variable)) if variable in self._common:
                    if variable in _mentioned(stretch):
                        end_stretch()
                    out.append(statement)
                case _ if self._is_cut(statement):
                    if isinstance(statement, ir.If) and not self._is_common(statement.condition):
                        agreed = self._declared(ir.Variable("agreed", BOOL))
                        stretch.append(ir.Assign(agreed, statement.condition, position=position))
                        statement.condition = agreed
                    end_stretch()
                    for inner in visit.bodies(statement):
                        inner[:] = self.sequence(inner)
                    out += [] if isinstance(statement, ir.Evaluate) else [statement]
                case _:
                    stretch.append(statement)
        end_stretch()
        return out


def _is_scalar(item: ir.Variable | Expression) -> bool:
    return build.is_number(item.type) or isinstance(item.type, Pointer)


class _Loops:
    def __init__(
        self, stretches: list[_Stretch], record: Record, gangs: ir.Var, firsts: ir.Var, state: ir.Var
    ) -> None:
        self._gangs, self._firsts, self._state = gangs, firsts, state
        everything = [statement for stretch in stretches for statement in stretch.body]
        self._addressed = visit.addressed_variables(visit.expressions(everything))
        homes = {
            each.variable: stretch
            for stretch in stretches
            for each in stretch.body
            if isinstance(each, ir.Declare)
        }
        kept = {
            variable: None
            for stretch in stretches
            for variable in _mentioned(stretch.body)
            if variable in homes
            and (homes[variable] is not stretch or (variable in self._addressed and len(stretches) > 1))
        }
        self._fields: dict[ir.Variable, Field] = {}
        # Whole vectors come first, so that they are aligned.
        for variable in sorted(
            kept, key=lambda each: (size_of(each.type) % _VECTOR_BYTES > 0, -alignment_of(each.type))
        ):
            offset = record.size + -record.size % alignment_of(variable.type)
            self._fields[variable] = Field(variable.name, variable.type, offset)
            record.size, record.alignment = (
                offset + size_of(variable.type),
                max(record.alignment, alignment_of(variable.type)),
            )
        record.fields = list(self._fields.values()) or [Field("nothing", U8, 0)]
        record.size = max(record.size + -record.size % record.alignment, record.alignment)

    def statement(self, statement: Statement, _: Statement) -> list[Statement]:
        if not isinstance(statement, _Stretch):
            return [statement]
        position, gang = statement.position, ir.Var(ir.Variable("gang", I32))
        declared = {each.variable for each in statement.body if isinstance(each, ir.Declare)}
        written = set(map(_written, visit.statements(statement.body)))
        loads, stores, places = list[Statement](), list[Statement](), dict[ir.Variable, Expression]()
        for variable in _mentioned(statement.body):
            if ir.Var(variable) in FIRST_THREAD:
                axis = build.constant(I32, FIRST_THREAD.index(ir.Var(variable)))
                saved = build.index(
                    self._firsts, build.binary("+", build.binary("*", gang, build.constant(I32, 3)), axis)
                )
            elif variable in self._fields:
                saved = ir.Member(build.index(self._state, gang), self._fields[variable])
            else:
                continue
            if variable in self._addressed or size_of(variable.type) > _MOST_COPIED:
                places[variable] = saved
                continue
            if variable not in declared:
                places[variable] = ir.Var(copy := ir.Variable(variable.name, variable.type))
                loads.append(ir.Declare(copy, saved, position=position))
            if variable in written:
                stores.append(ir.Assign(saved, places.get(variable, ir.Var(variable)), position=position))
        body = [
            each for each in statement.body if not (isinstance(each, ir.Declare) and each.variable in places)
        ]
        visit.rewrite_body(
            body, lambda node: places.get(node.variable, node) if isinstance(node, ir.Var) else node
        )
        return [counted_loop(gang, self._gangs, loads + body + stores, position)]
