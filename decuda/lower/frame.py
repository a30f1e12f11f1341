"""The state of one function while it is lowered.

Lowering an expression appends its side effects to `Frame.out` as statements, and returns a pure
expression for what is left. `in_order` keeps such a value safe from the side effects that follow it.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Statement, Storage
from decuda.ir.types import I32, VOID, Array, Pointer
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType, Node
from decuda.lower.clang.internals import Form
from decuda.lower.context import Context
from decuda.lower.failures import Failure, ill_formed, unsupported

_SPILL_EVERY = 40  # levels of nesting; compilers recurse on expressions
_CONSTRUCTS: dict[int, str] = {
    Form.THROW: "'throw'",
    Form.TRY: "'try'",
    Form.CASE: "a case label inside another statement",
    Form.DEFAULT: "a case label inside another statement",
}


class Use(Enum):
    VALUE = auto()
    PLACE = auto()  # the object itself, to be assigned or to have its address taken
    EFFECTS = auto()


class Destructible(NamedTuple):
    place: Expression
    type: CType


class FullExpression(NamedTuple):
    out: list[Statement]  # a temporary that is made in another list is made only on some paths
    temporaries: list[Destructible]


ExpressionRule = Callable[["Frame", Node, Use], Expression]


def cannot_lower(node: Node) -> Failure:
    if internals.form(node) == Form.RECOVERY:
        return ill_formed("this depends on a declaration that has errors")
    return unsupported(_CONSTRUCTS.get(internals.form(node), "this construct"))


class Frame:
    def __init__(self, context: Context, function: ir.Function, rules: Mapping[int, ExpressionRule]) -> None:
        self.context, self.types, self.function = context, context.types, function
        self.out: list[Statement] = function.body
        self.position: ir.Position = function.position  # of the statement at hand
        self.names: dict[int, Expression] = {}  # what each local declaration stands for
        self.this: Expression | None = None
        self.returns_place = False
        self.launch_configuration: Expression | None = None  # until the call of its kernel
        self.constructed: Expression | None = None  # what a constructor returns
        # Innermost last: the objects to destroy, and the jumps that a loop or switch takes in.
        self.pending: list[Destructible | type[ir.Break] | type[ir.Continue]] = []
        self.expression_at_hand: FullExpression | None = None
        self._rules = rules
        self._nesting = 0
        self._temporaries: set[ir.Variable] = set()
        self._exposed: set[ir.Variable] = set()  # their address is taken
        self._unscanned: list[Statement] = []

    def lower(self, node: Node, use: Use) -> Expression:
        rule = self._rules.get(internals.form(node))
        self._nesting += 1
        try:
            if rule is None:
                raise cannot_lower(node)
            result = rule(self, node, use)
        except Failure as failure:
            self.locate(failure, node)
            raise
        finally:
            self._nesting -= 1
        if external_use := self.context.external_uses.get(self.function):
            self.locate(external_use, node)
        is_deep = self._nesting % _SPILL_EVERY == _SPILL_EVERY - 1 and use is Use.VALUE
        if is_deep and _is_computed(result):
            return self.temporary(result, "partial")
        return result

    def value(self, node: Node) -> Expression:
        return self.lower(node, Use.VALUE)

    def place(self, node: Node) -> Expression:
        return self.as_place(self.lower(node, Use.PLACE))

    def address(self, node: Node) -> Expression:
        return build.address_of(self.place(node))

    def discard(self, node: Node) -> None:
        self.lower(node, Use.EFFECTS)

    def locate(self, failure: Failure, node: Node) -> None:
        if failure.position is None and not self.function.is_library:
            failure.position = self.context.sources.exact_position(node)

    def use_external(self, failure: Failure) -> None:
        self.context.external_uses.setdefault(self.function, failure.again())

    # Statements

    def emit(self, statement: Statement) -> None:
        self.out.append(statement)
        self._unscanned.append(statement)

    def declare(self, variable: ir.Variable, value: Expression | None = None) -> ir.Var:
        value = value and self._unwrap(build.convert(value, variable.type))
        self.emit(ir.Declare(variable, value, position=self.position))
        return ir.Var(variable)

    def assign(self, target: Expression, value: Expression) -> None:
        if self.types.is_empty(target.type):
            return  # an empty base shares its byte with a field
        value, operator = build.convert(value, target.type), ""
        if isinstance(value, ir.Binary) and value.left is target and value.operator not in ir.LOGICAL:
            operator, value = value.operator, value.right
        elif isinstance(target, ir.Var) and target.variable.storage is Storage.LOCAL:
            value = self._unwrap(value)
        self.emit(ir.Assign(target, value, operator, position=self.position))

    def fill(self, place: Expression, value: Expression) -> None:
        """Like `assign`, but for arrays too."""
        type = place.type
        if not isinstance(type, Array):
            self.assign(place, value)
        elif isinstance(value, ir.Aggregate | ir.Zero):
            items = visit.operands(value)
            for position, item in enumerate(items):
                self.fill(build.index(place, position), item)
            self.for_each(place, lambda element, _: self.fill(element, build.zero(type.of)), len(items))
        else:
            self.for_each(place, lambda element, index: self.fill(element, build.index(value, index)))

    def for_each(
        self, array: Expression, action: Callable[[Expression, Expression], None], first: int = 0
    ) -> None:
        """A loop whose body is what `action` emits for an element and its index."""
        assert isinstance(array.type, Array)
        end = ir.Constant(I32, array.type.count)
        self.repeat(first, end, lambda index: action(build.index(array, index), index))

    def repeat(self, first: int, end: Expression, action: Callable[[Expression], None]) -> None:
        """A loop whose body is what `action` emits for an index."""
        counter = ir.Var(ir.Variable("index", end.type))
        with self.collecting() as body:
            action(counter)
        if body and not (isinstance(end, ir.Constant) and first >= end.value):
            start = ir.Declare(counter.variable, ir.Constant(end.type, first), position=self.position)
            step = ir.Assign(counter, ir.Constant(end.type, 1), "+", position=self.position)
            condition = build.binary("<", counter, end)
            self.emit(ir.Loop(condition, body, [start], [step], position=self.position))

    def branch(self, condition: Expression, then: list[Statement], otherwise: list[Statement]) -> None:
        if otherwise and not then:
            condition, then, otherwise = build.negation(condition), otherwise, []
        if then:
            self.emit(ir.If(condition, then, otherwise, position=self.position))

    @contextmanager
    def collecting(self, into: list[Statement] | None = None) -> Iterator[list[Statement]]:
        """Statements emitted meanwhile go to another list."""
        outer, position = self.out, self.position
        self.out = [] if into is None else into
        try:
            yield self.out
        finally:
            self.out, self.position = outer, position

    def perform(self, call: Expression, use: Use, name: str = "result") -> Expression:
        """The value of a call, which is made now if it has effects."""
        if not visit.has_effects(call):
            return call if call.type != VOID else build.NOTHING
        if call.type != VOID and use is not Use.EFFECTS:
            return self.temporary(call, name)
        self.emit(ir.Evaluate(call, position=self.position))
        return build.zero(call.type)

    # Temporaries

    def temporary(self, value: Expression, name: str = "value") -> ir.Var:
        if isinstance(value, ir.Var) and value.variable in self._temporaries:
            return value
        variable = ir.Variable(name, value.type)
        self._temporaries.add(variable)
        return self.declare(variable, value)

    def as_place(self, value: Expression) -> Expression:
        return value if visit.is_place(value) else self.temporary(value)

    def held(self, value: Expression, name: str = "value") -> Expression:
        """The value as it is now, whatever is assigned later."""
        is_fixed = isinstance(value, ir.Constant | ir.Zero) or (
            isinstance(value, ir.AddressOf) and not any(_reads(value))
        )
        return value if is_fixed else self.temporary(value, name)

    def _unwrap(self, value: Expression) -> Expression:
        """Takes back a temporary that was made only to be copied."""
        last = self.out[-1] if self.out else None
        if isinstance(last, ir.Declare) and last.variable in self._temporaries and last.value:
            is_copied = isinstance(value, ir.Var) and value.variable is last.variable
            if is_copied:
                self.out.pop()
                return last.value
        return value

    # Order of evaluation

    def in_order(self, steps: Iterable[Callable[[], Expression]]) -> list[Expression]:
        """Lowers operands one after another."""
        values, ends = [], []
        for step in steps:
            values.append(step())
            ends.append(len(self.out))
        for index in reversed(range(len(values))):
            if ends[index] < len(self.out):
                values[index] = self.preserve(values[index], ends[index])
        return values

    def preserve(self, value: Expression, since: int) -> Expression:
        """The value that an expression had when `out` was `since` statements long."""
        if isinstance(value, ir.Aggregate):
            return ir.Aggregate(value.type, tuple(self.preserve(item, since) for item in value.items))
        if isinstance(value.type, Array) or not self._may_change(value, self.out[since:]):
            return value
        with self.collecting() as saving:
            saved = self.declare(ir.Variable("before", value.type), value)
        self.out[since:since] = saving
        return saved

    def _may_change(self, value: Expression, later: list[Statement]) -> bool:
        written: set[ir.Variable | None] = set()  # None stands for anything behind a pointer
        for statement in visit.statements(later):
            if isinstance(statement, ir.Assign):
                written.add(visit.root_variable(statement.target))
            if any(map(visit.has_effects, visit.own_expressions(statement))):
                written.add(None)
        read = set(_reads(value))
        return bool(read & written) or (
            any(map(self._is_shared, read)) and any(map(self._is_shared, written))
        )

    def _is_shared(self, variable: ir.Variable | None) -> bool:
        """Whether a pointer may lead to it."""
        while self._unscanned:
            for expression in visit.own_expressions(self._unscanned.pop()):
                self._exposed.update(visit.addressed_variables(visit.subexpressions(expression)))
        return variable is None or variable.storage is not Storage.LOCAL or variable in self._exposed


def _reads(expression: Expression, is_read: bool = True) -> Iterator[ir.Variable | None]:
    match expression:
        case ir.Var(variable):
            if is_read and not variable.const:
                yield variable
        case ir.AddressOf(_, place):
            yield from _reads(place, is_read=False)
        case ir.Member(base):
            yield from _reads(base, is_read)
        case ir.Deref(_, base) | ir.Index(_, base):
            is_indirect = isinstance(base.type, Pointer)
            yield from _reads(base, is_read or is_indirect)
            if is_indirect and is_read:
                yield None
            if isinstance(expression, ir.Index):
                yield from _reads(expression.index)
        case _:
            if isinstance(expression, ir.Call):
                yield None
            for operand in visit.operands(expression):
                yield from _reads(operand)


def _is_computed(value: Expression) -> bool:
    return isinstance(value, ir.Binary | ir.Conditional | ir.Unary | ir.Call | ir.Intrinsic | ir.Convert)
