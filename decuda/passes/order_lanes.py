"""Puts into a kernel what the analysis asks for, on every target.

    s[t] += s[t + 1];           const int stored = s[t] + s[t + 1];
                                reconverge(); s[t] = stored;

Lanes wait for each other where they hand values over, a loop that spins lets other threads run, an index
of shared memory that may wrap becomes signed, and a divisor of zero that is tested later becomes one.
A helper is copied for the kernels that need it changed.
"""

from dataclasses import dataclass, field, replace

from decuda.analysis.facts import KernelFacts
from decuda.analysis.hand_overs import Waits
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, U32, Pointer, Type
from decuda.passes.building import is_harmless, performed, transformed, with_plain_head


class LaneOrdering:
    def __init__(self) -> None:
        self._hiding: dict[Type, ir.Function] = {}
        self._copies: dict[tuple[ir.Function, frozenset[object]], ir.Function] = {}

    def applied(self, facts: KernelFacts, wait: Primitive, hidden: list[Expression]) -> ir.Function:
        """`hidden` holds the expressions that the target's compiler must not see through."""
        for type in {each.type for each in hidden} - self._hiding.keys():
            self._hiding[type] = _hiding_function(type, facts.kernel.position)
        wrappers = {id(each): self._hiding[each.type] for each in hidden}
        indices, divisors = set(map(id, facts.wrapping_indices)), set(map(id, facts.tested_divisors))
        edits = _Edits(facts.waits, wait, facts.spin_loops, indices, divisors, wrappers)
        if not (edits.waits.statements or edits.spin_loops or indices or divisors or hidden):
            return facts.kernel
        own = {function: edits.inside(function) for function in (facts.kernel, *facts.uses.functions)}
        unfilled = []
        for function in own:
            reached = (function, *facts.callees.uses(function).functions)
            if needed := frozenset[object]().union(*map(own.__getitem__, reached)):
                if (function, needed) not in self._copies:
                    self._copies[function, needed] = replace(function)
                    unfilled.append(function)
                edits.copies[function] = self._copies[function, needed]
        for function in unfilled:
            edits.copies[function].body = transformed(function.body, edits.statement)
        return edits.copies[facts.kernel]


def _hiding_function(type: Type, position: ir.Position) -> ir.Function:
    value, blocks = (
        ir.Variable("value", type),
        ir.Intrinsic(U32, Primitive.GRID_DIM, (build.constant(I32, 2),)),
    )
    zero = build.convert(build.binary(">>", blocks, build.constant(I32, 16)), type)
    body: list[Statement] = [ir.Return(build.binary("^", ir.Var(value), zero), position=position)]
    comment = "The value itself. Intel's CPU runtime would compute a wild address from it."
    return ir.Function("hidden", type, [value], position, body, comment=comment, is_pure=True)


@dataclass
class _Edits:
    waits: Waits
    wait: Primitive
    spin_loops: set[Statement]
    indices: set[int]  # this and the next two know expressions by their identity
    divisors: set[int]
    wrappers: dict[int, ir.Function]
    copies: dict[ir.Function, ir.Function] = field(default_factory=dict)

    def inside(self, function: ir.Function) -> set[object]:
        kinds = self.waits.before, self.waits.before_store, self.waits.before_test, self.spin_loops
        statements = set(visit.statements(function.body))
        marks = {(self.wait, kind, each) for kind, marked in enumerate(kinds) for each in marked & statements}
        return marks | self.indices.union(self.divisors, self.wrappers).intersection(
            map(id, visit.expressions(function.body))
        )

    def expression(self, original: Expression) -> Expression:
        copy = visit.map_operands(original, self.expression)
        if id(original) in self.wrappers:
            copy = ir.Call(self.wrappers[id(original)], (copy,))
        if isinstance(copy, ir.Call):
            return ir.Call(self.copies.get(copy.function, copy.function), copy.arguments)
        if (
            isinstance(original, ir.Index)
            and id(original.index) in self.indices
            and isinstance(copy, ir.Index)
        ):
            return replace(copy, index=build.convert(copy.index, I32))
        if isinstance(original, ir.Binary) and isinstance(copy, ir.Binary):
            return replace(copy, right=self._operand(copy.type, copy.operator, original.right, copy.right))
        return copy

    def _operand(self, type: Type, operator: str, original: Expression, copy: Expression) -> Expression:
        """The right one of an operation that gives a `type`."""
        if isinstance(type, Pointer) and id(original) in self.indices:
            return build.convert(copy, I32)
        if operator in ("/", "%") and id(original) in self.divisors:
            is_zero = build.binary("==", copy, build.zero(copy.type))
            return ir.Conditional(copy.type, is_zero, build.constant(copy.type, 1), copy)
        return copy

    def statement(self, statement: Statement, original: Statement) -> list[Statement]:
        visit.replace_own_expressions(statement, self.expression)
        if isinstance(statement, ir.Assign) and isinstance(original, ir.Assign) and statement.operator:
            type, operator = statement.target.type, statement.operator
            statement.value = self._operand(type, operator, original.value, statement.value)
        wait = [performed(self.wait, statement.position)]
        before = wait if original in self.waits.before else []
        if isinstance(statement, ir.Loop):
            if original in self.spin_loops:
                statement.body.insert(0, performed(Primitive.YIELD, statement.position))
            if before and not all(map(is_harmless, _operands(statement.start))):
                statement.start, before = statement.start + before, []
            test = [performed(self.wait, statement.position)] * (original in self.waits.before_test)
            return before + with_plain_head(statement, test)
        if original in self.waits.before_store:
            return [
                *before,
                *_loads_of(statement),
                performed(self.wait, statement.position),
                statement,
            ]
        return [*before, statement]


def _operands(body: list[Statement]) -> list[Expression]:
    return [expression for statement in body for expression in visit.own_expressions(statement)]


def _loads_of(statement: Statement) -> list[Statement]:
    """Moves them out of the statement, into the declarations that it returns."""
    declarations: list[Statement] = []

    def kept(value: Expression, name: str = "operand") -> Expression:
        if is_harmless(value):
            return value
        variable = ir.Variable(name, value.type, const=True)
        declarations.append(ir.Declare(variable, value, position=statement.position))
        return ir.Var(variable)

    if isinstance(statement, ir.Assign) and not visit.has_effects(statement.value):
        target = statement.target = build.deref(kept(build.address_of(statement.target), "place"))
        if statement.operator:
            statement.value = ir.Binary(target.type, statement.operator, target, statement.value)
        statement.value, statement.operator = kept(statement.value, "stored"), ""
    else:
        visit.replace_own_expressions(
            statement, lambda call: visit.map_operands(call, kept) if visit.has_effects(call) else call
        )
    return declarations
