"""A gang's values, and the code that computes them: scalar statements, and loops over the lanes."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from decuda.analysis.ranges import Range
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, U8, Array, Pointer, Type
from decuda.passes.building import transformed

LANE = ir.Var(ir.Variable("lane", I32))


class Linear(NamedTuple):
    """`first + lane * stride`, which takes one scalar. A pointer's stride is in bytes."""

    first: Expression
    stride: int = 0
    is_exact: bool = True  # it does not wrap from one lane to the next
    zeros: int = 0  # low bits of `first`
    bounds: Range | None = None
    origin: Primitive | None = None  # if it is just `blockIdx.x` or `blockDim.x`

    @property
    def type(self) -> Type:
        return self.first.type

    @property
    def expression(self) -> Expression:
        if not self.stride:
            return self.first
        if isinstance(self.type, Pointer):
            offset = build.binary("*", LANE, build.constant(I32, self.stride))
            return build.convert(build.binary("+", build.convert(self.first, Pointer(U8)), offset), self.type)
        offset = build.convert(LANE, self.type)
        if self.stride != 1:
            offset = build.binary("*", offset, build.constant(self.type, self.stride))
        return offset if build.is_zero(self.first) else build.binary("+", self.first, offset)


class Varying(NamedTuple):
    expression: Expression  # of `LANE`

    @property
    def type(self) -> Type:
        return self.expression.type


Value: TypeAlias = Linear | Varying


def is_uniform(value: Value) -> bool:
    return isinstance(value, Linear) and not value.stride


def in_lane(value: Value, lane: Expression) -> Expression:
    return visit.rewrite(value.expression, lambda node: lane if node is LANE else node)


def whole(vector: Varying) -> Expression:
    """The array of a value that `Code.vector` gave."""
    assert isinstance(vector.expression, ir.Index)
    return vector.expression.base


def plain(type: Type) -> Type:
    return Pointer(type.to, volatile=type.volatile) if isinstance(type, Pointer) else type


class _Vector(ir.Variable):
    """Holds a value for each lane. A thread's own arrays are memory instead."""


@dataclass(eq=False, slots=True)
class _LaneLoop(ir.Block):
    mask: Expression | None = None  # of its consecutive accesses
    is_full: Expression | None = None


@dataclass
class Code:
    """A list of statements, whose last loop over the lanes may still grow.

    LLVM vectorises such a loop only if it can tell that the lanes' accesses are apart. So a loop that stores
    holds no other access to the same memory.
    """

    width: int
    position: ir.Position
    statements: list[Statement] = field(default_factory=list)
    _loop: list[Statement] = field(default_factory=list)
    _mask: Varying | None = None
    _reads: set[object] = field(default_factory=set)
    _writes: dict[object, object] = field(default_factory=dict)

    def nested(self) -> "Code":
        return Code(self.width, self.position)

    def closed(self) -> list[Statement]:
        if self._loop:
            self.statements.append(loop := _LaneLoop(self._loop, position=self.position))
            if self._mask:
                loop.mask, loop.is_full = self._mask.expression, self.helper("all", BOOL, whole(self._mask))
        self._loop, self._mask, self._reads, self._writes = [], None, set(), {}
        return self.statements

    def append(self, statement: Statement) -> None:
        self.closed().append(statement)

    def assign(self, target: Expression, value: Expression) -> None:
        self.append(ir.Assign(target, value, position=self.position))

    def each_lane(self, statement: Statement) -> None:
        self._loop.append(statement)

    def set(self, vector: Varying, value: Expression) -> None:
        self.each_lane(ir.Assign(vector.expression, value, position=self.position))

    def will_read(self, memory: object) -> None:
        if memory in self._writes:
            self.closed()
        self._reads.add(memory)

    def will_write(self, memory: object, record: object = None) -> None:
        """Stores to the fields of one `record` may share a loop."""
        if memory in self._reads or (
            memory in self._writes and not (record and self._writes[memory] == record)
        ):
            self.closed()
        self._writes[memory] = record

    def accesses_under(self, mask: Varying | None) -> None:
        """The loop gets a second form for a full mask. AMD's CPUs do not fetch ahead of masked loads."""
        self._mask = mask

    def has_written(self, memory: object) -> bool:
        return memory in self._writes

    def scalar(self, name: str, type: Type, value: Expression | None = None) -> ir.Var:
        """It comes before the open loop."""
        variable = ir.Variable(name, plain(type))
        self.statements.append(ir.Declare(variable, value, position=self.position))
        return ir.Var(variable)

    def new_vector(self, name: str, type: Type) -> Varying:
        variable = _Vector(name, Array(plain(type), self.width))
        self.statements.append(ir.Declare(variable, position=self.position))
        return Varying(build.index(ir.Var(variable), LANE))

    def vector(self, value: Value, name: str = "value") -> Varying:
        return (
            value if isinstance(value, Varying) and _is_element(value.expression) else self.copy(value, name)
        )

    def copy(self, value: Value, name: str = "value") -> Varying:
        self.set(vector := self.new_vector(name, value.type), value.expression)
        return vector

    def held(self, value: Value, name: str = "value") -> Value:
        """In a form that is cheap to repeat, and that reads no memory."""
        if isinstance(value, Varying):
            return self.vector(value, name)
        if isinstance(value.first, ir.Constant | ir.Zero | ir.Var):
            return value
        return value._replace(first=self.scalar(name, value.type, value.first))

    def helper(self, name: str, result: Type, *arguments: Expression) -> Expression:
        """A call into the runtime's `gang` module."""
        parameters = [ir.Variable("", plain(each.type)) for each in arguments]
        function = ir.Function(name, plain(result), parameters, self.position, symbol=f"gang::{name}")
        function.is_external = function.is_pure = True
        return ir.Call(function, arguments)

    def select(self, condition: Expression, then: Expression, otherwise: Expression) -> Expression:
        if then.type != BOOL:
            return self.helper("select", then.type, condition, then, otherwise)
        return either(both(condition, then), both(build.negation(condition), otherwise))


# Rust's `&&` and `||` would be branches.


def both(left: Expression, right: Expression) -> Expression:
    return _bitwise("&", build.TRUE, left, right)


def either(left: Expression, right: Expression) -> Expression:
    return _bitwise("|", build.FALSE, left, right)


def _bitwise(operator: str, neutral: ir.Constant, left: Expression, right: Expression) -> Expression:
    for one, other in ((left, right), (right, left)):
        if isinstance(one, ir.Constant):
            return other if one.value == neutral.value else one
    return ir.Binary(BOOL, operator, left, right)


def _is_element(expression: Expression) -> bool:
    return isinstance(expression, ir.Index) and isinstance(visit.root_variable(expression), _Vector)


def with_lane_loops(body: list[Statement], width: int) -> list[Statement]:
    """Writes the loops out. A vector that only one of them knows becomes a scalar inside it."""

    def mentions(body: list[Statement]) -> Counter[ir.Variable]:
        return Counter(node.variable for node in visit.expressions(body) if isinstance(node, ir.Var))

    everywhere, gone = mentions(body), set[ir.Variable]()

    def written_out(statement: Statement, _: Statement) -> list[Statement]:
        if not isinstance(statement, _LaneLoop):
            return [statement]
        inside, position, lane = (
            mentions(statement.body),
            statement.position,
            ir.Var(ir.Variable("lane", I32)),
        )
        scalars: dict[ir.Variable, ir.Var] = {}
        seen: set[ir.Variable] = set()

        def moved(node: Expression) -> Expression:
            if isinstance(node, ir.Index) and isinstance(node.base, ir.Var):
                seen.add(node.base.variable)
                return scalars.get(node.base.variable, node)
            return lane if node is LANE else node

        for number, each in enumerate(statement.body):
            match each:
                case ir.Assign(ir.Index(type, ir.Var(_Vector() as vector)), value):
                    value = visit.rewrite(value, moved)
                    if inside[vector] == everywhere[vector] and vector not in seen:
                        scalars[vector] = ir.Var(ir.Variable(vector.name, type))
                        statement.body[number] = ir.Declare(
                            scalars[vector].variable, value, position=position
                        )
                        seen.add(vector)
                    else:
                        each.target, each.value = visit.rewrite(each.target, moved), value
                case _:
                    visit.rewrite_body([each], moved)
        gone.update(scalars)
        count, mask = build.constant(I32, width), statement.mask and visit.rewrite(statement.mask, moved)
        loop = counted_loop(lane, count, statement.body, position)
        if not statement.is_full:
            return [loop]
        again, body = ir.Var(ir.Variable("lane", I32)), _unmasked(statement.body, mask)
        visit.rewrite_body(body, lambda node: again if node == lane else node)
        return [
            ir.If(statement.is_full, [counted_loop(again, count, body, position)], [loop], position=position)
        ]

    def kept(statement: Statement, _: Statement) -> list[Statement]:
        return [] if isinstance(statement, ir.Declare) and statement.variable in gone else [statement]

    return transformed(transformed(body, written_out), kept)


def _unmasked(body: list[Statement], mask: Expression | None) -> list[Statement]:
    def load(node: Expression) -> Expression:
        return node.then if isinstance(node, ir.Conditional) and node.condition == mask else node

    def store(statement: Statement, _: Statement) -> list[Statement]:
        visit.replace_own_expressions(statement, lambda each: visit.rewrite(each, load))
        return statement.then if isinstance(statement, ir.If) and statement.condition == mask else [statement]

    return transformed(body, store)


def counted_loop(counter: ir.Var, count: Expression, body: list[Statement], position: ir.Position) -> ir.Loop:
    start = ir.Declare(counter.variable, build.zero(I32), position=position)
    step = ir.Assign(counter, build.constant(I32, 1), "+", position=position)
    return ir.Loop(build.binary("<", counter, count), body, [start], [step], position=position)
