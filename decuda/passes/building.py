"""Shorthands for making and copying IR."""

import copy
from collections.abc import Callable, Iterator
from dataclasses import replace

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.build import TRUE
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, U32, Array, Pointer, Space

FULL_MASK = ir.Constant(U32, U32.maximum, hexadecimal=True)

_SPACES = {
    ir.Storage.LOCAL: Space.PRIVATE,
    ir.Storage.SHARED: Space.LOCAL,
    ir.Storage.DYNAMIC_SHARED: Space.LOCAL,
    ir.Storage.TABLE: Space.CONSTANT,
}


def space_of(variable: ir.Variable) -> Space:
    """`__constant__` variables are global too: devices allow as few as eight constant arguments."""
    return _SPACES.get(variable.storage, Space.GLOBAL)


def pointer_to(variable: ir.Variable) -> Pointer:
    """The type of `address_of(variable)`."""
    target = variable.type.of if isinstance(variable.type, Array) else variable.type
    return Pointer(target, variable.storage is ir.Storage.CONSTANT, variable.volatile, space_of(variable))


def address_of(variable: ir.Variable) -> Expression:
    """That of its first element, if it is an array."""
    place: Expression = ir.Var(variable)
    if isinstance(variable.type, Array):
        place = ir.Index(variable.type.of, place, ir.Constant(I32, 0))
    return ir.AddressOf(pointer_to(variable), place)


def own_nodes(statement: Statement) -> Iterator[Expression]:
    """The statement's own expressions and all inside them."""
    for expression in visit.own_expressions(statement):
        yield from visit.subexpressions(expression)


def changed_variables(body: list[Statement]) -> set[ir.Variable]:
    """Those that are assigned to, or might be through a pointer."""
    targets = (statement.target for statement in visit.statements(body) if isinstance(statement, ir.Assign))
    addressed = visit.addressed_variables(visit.expressions(body))
    return addressed.union(filter(None, map(visit.root_variable, targets)))


def both(left: Expression, right: Expression) -> Expression:
    return right if left == TRUE else left if right == TRUE else ir.Binary(BOOL, "&&", left, right)


def negated(condition: Expression) -> Expression:
    return ir.Unary(BOOL, "!", condition)


def transformed(body: list[Statement], change: Callable[[Statement], list[Statement]]) -> list[Statement]:
    """A deep copy, with each statement replaced by what `change` makes of its copy, innermost first."""
    result: list[Statement] = []
    for original in body:
        statement = copy.copy(original)
        match statement:
            case ir.If():
                statement.then = transformed(statement.then, change)
                statement.otherwise = transformed(statement.otherwise, change)
            case ir.Loop():
                statement.start = transformed(statement.start, change)
                statement.body = transformed(statement.body, change)
                statement.step = transformed(statement.step, change)
            case ir.Block():
                statement.body = transformed(statement.body, change)
            case ir.Switch():
                statement.cases = [replace(c, body=transformed(c.body, change)) for c in statement.cases]
        result += change(statement)
    return result


def copied(function: ir.Function) -> ir.Function:
    """A function with statements of its own, and the original's variables."""
    body = transformed(function.body, lambda statement: [statement])
    return replace(function, parameters=list(function.parameters), body=body)
