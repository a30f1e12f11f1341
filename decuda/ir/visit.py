"""Walking and rewriting the IR, and the small questions that every stage asks of it."""

from collections.abc import Callable, Iterable, Iterator
from operator import attrgetter
from typing import Any

from decuda.ir import nodes as ir
from decuda.ir.intrinsics import WITH_EFFECTS
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import Pointer

Rewriter = Callable[[Expression], Expression]


# Every walk goes through this table, and a `match` takes several times as long.
_OPERANDS: dict[type, Callable[[Any], tuple[Expression, ...]]] = {
    **dict.fromkeys((ir.Var, ir.Constant, ir.Zero), lambda _: ()),
    **dict.fromkeys((ir.Convert, ir.Unary), lambda node: (node.operand,)),
    **dict.fromkeys((ir.Call, ir.Intrinsic), attrgetter("arguments")),
    ir.Aggregate: attrgetter("items"),
    ir.Binary: attrgetter("left", "right"),
    ir.Index: attrgetter("base", "index"),
    ir.Conditional: attrgetter("condition", "then", "otherwise"),
    ir.Member: lambda node: (node.base,),
    ir.Deref: lambda node: (node.pointer,),
    ir.AddressOf: lambda node: (node.place,),
}


def operands(expression: Expression) -> tuple[Expression, ...]:
    return _OPERANDS[type(expression)](expression)


def map_operands(expression: Expression, change: Rewriter) -> Expression:
    """A copy with each direct operand changed."""
    match expression:
        case ir.Var() | ir.Constant() | ir.Zero():
            return expression
        case ir.Binary(type, operator, left, right):
            return ir.Binary(type, operator, change(left), change(right))
        case ir.Index(type, base, index):
            return ir.Index(type, change(base), change(index))
        case ir.Convert(type, operand):
            return ir.Convert(type, change(operand))
        case ir.Member(base, field):
            return ir.Member(change(base), field)
        case ir.Deref(type, pointer):
            return ir.Deref(type, change(pointer))
        case ir.AddressOf(type, place):
            return ir.AddressOf(type, change(place))
        case ir.Call(function, arguments):
            return ir.Call(function, tuple(map(change, arguments)))
        case ir.Intrinsic(type, primitive, arguments):
            return ir.Intrinsic(type, primitive, tuple(map(change, arguments)))
        case ir.Aggregate(type, items):
            return ir.Aggregate(type, tuple(map(change, items)))
        case ir.Unary(type, operator, operand):
            return ir.Unary(type, operator, change(operand))
        case ir.Conditional(type, condition, then, otherwise):
            return ir.Conditional(type, change(condition), change(then), change(otherwise))


def rewrite(expression: Expression, change: Rewriter) -> Expression:
    """A copy with `change` applied to every node, operands first."""
    return change(map_operands(expression, lambda operand: rewrite(operand, change)))


def subexpressions(expression: Expression) -> Iterator[Expression]:
    """The expression and all inside it, outermost and leftmost first."""
    pending = [expression]
    while pending:
        yield (current := pending.pop())
        pending += _OPERANDS[type(current)](current)[::-1]


def own_expressions(statement: Statement) -> list[Expression]:
    """Those of the statement itself, not of the statements inside it."""
    match statement:
        case ir.Assign(target, value):
            return [target, value]
        case ir.Declare(_, only) | ir.Return(only) | ir.Loop(only):
            return [] if only is None else [only]
        case ir.If(only) | ir.Evaluate(only) | ir.Switch(only) | ir.Assert(only):
            return [only]
        case ir.Print(pieces):
            return [piece.value for piece in pieces if isinstance(piece, ir.Placeholder)]
    return []


def own_nodes(statement: Statement) -> Iterator[Expression]:
    """The statement's own expressions and all inside them."""
    for expression in own_expressions(statement):
        yield from subexpressions(expression)


def replace_own_expressions(statement: Statement, change: Rewriter) -> None:
    match statement:
        case ir.Assign():
            statement.target, statement.value = change(statement.target), change(statement.value)
        case ir.Declare() | ir.Return() | ir.Switch() if statement.value is not None:
            statement.value = change(statement.value)
        case ir.If() | ir.Loop() | ir.Assert() if statement.condition is not None:
            statement.condition = change(statement.condition)
        case ir.Evaluate():
            statement.call = change(statement.call)
        case ir.Print(pieces):
            statement.pieces = [
                piece if isinstance(piece, str) else piece._replace(value=change(piece.value))
                for piece in pieces
            ]


def bodies(statement: Statement) -> list[list[Statement]]:
    """The lists of statements directly inside, in the order they run. They may be edited in place."""
    match statement:
        case ir.If():
            return [statement.then, statement.otherwise]
        case ir.Loop():
            return [statement.start, statement.body, statement.step]
        case ir.Block():
            return [statement.body]
        case ir.Switch():
            return [case.body for case in statement.cases]
    return []


def statements(body: list[Statement]) -> Iterator[Statement]:
    """All of them at any depth, in order."""
    pending = body[::-1]
    while pending:
        yield (current := pending.pop())
        for inner in reversed(bodies(current)):
            pending += reversed(inner)


def expressions(body: list[Statement]) -> Iterator[Expression]:
    """All of them at any depth."""
    for statement in statements(body):
        yield from own_nodes(statement)


def rewrite_body(body: list[Statement], change: Rewriter) -> None:
    """Applies `rewrite` to every expression, in place."""
    for statement in statements(body):
        replace_own_expressions(statement, lambda expression: rewrite(expression, change))


def callees(function: ir.Function) -> list[ir.Function]:
    calls = (node.function for node in expressions(function.body) if isinstance(node, ir.Call))
    return list(dict.fromkeys(calls))


def reachable(roots: Iterable[ir.Function]) -> list[ir.Function]:
    """The roots and all that they call, callees first."""
    seen: set[ir.Function] = set()
    order: list[ir.Function] = []

    def enter(function: ir.Function) -> None:
        if function not in seen:
            seen.add(function)
            for callee in callees(function):
                enter(callee)
            order.append(function)

    for root in roots:
        enter(root)
    return order


def has_effects(expression: Expression) -> bool:
    """Whether this node is a call that must stand alone in a statement."""
    if isinstance(expression, ir.Call):
        return not expression.function.is_pure
    return isinstance(expression, ir.Intrinsic) and expression.primitive in WITH_EFFECTS


def is_place(expression: Expression) -> bool:
    if isinstance(expression, ir.Member):
        return is_place(expression.base)
    return isinstance(expression, ir.Var | ir.Deref | ir.Index)


def root_variable(place: Expression) -> ir.Variable | None:
    """The variable that a place is part of, or None if it lies behind a pointer."""
    while isinstance(place, ir.Member | ir.Index):
        place = place.base
        if isinstance(place.type, Pointer):
            return None
    return place.variable if isinstance(place, ir.Var) else None


def root_pointer(place: Expression) -> Expression | None:
    """The pointer that a place lies behind, if any."""
    while isinstance(place, ir.Member | ir.Index):
        place = place.base
        if isinstance(place.type, Pointer):
            return place
    return place.pointer if isinstance(place, ir.Deref) else None


def addressed_variables(nodes: Iterable[Expression]) -> set[ir.Variable]:
    """Those whose address, or that of a part, is one of these nodes."""
    places = (node.place for node in nodes if isinstance(node, ir.AddressOf))
    return {variable for place in places if (variable := root_variable(place))}


def is_volatile(place: Expression) -> bool:
    match place:
        case ir.Var(variable):
            return variable.volatile
        case ir.Member(base, field):
            return field.volatile or is_volatile(base)
        case ir.Deref(_, base) | ir.Index(_, base):
            return base.type.volatile if isinstance(base.type, Pointer) else is_volatile(base)
    return False


def jumps_out(body: list[Statement], jump: type[ir.Break] | type[ir.Continue]) -> bool:
    """Whether the body holds such a jump that belongs to the loop or switch around it."""
    owners = (ir.Loop, ir.Switch) if jump is ir.Break else (ir.Loop,)
    pending = list(body)
    while pending:
        statement = pending.pop()
        if isinstance(statement, jump):
            return True
        if not isinstance(statement, owners):
            for inner in bodies(statement):
                pending += inner
    return False


def falls_through(body: list[Statement]) -> bool:
    """Whether control may run off the end of the body."""
    match body[-1] if body else None:
        case ir.Return() | ir.Break() | ir.Continue():
            return False
        case ir.Block(inner):
            return falls_through(inner)
        case ir.If(_, then, otherwise):
            return falls_through(then) or falls_through(otherwise)
        case ir.Loop(None, inner):
            return jumps_out(inner, ir.Break)
        case ir.Switch(_, cases) if any(case.is_default for case in cases):
            return falls_through(cases[-1].body) or any(jumps_out(case.body, ir.Break) for case in cases)
    return True
