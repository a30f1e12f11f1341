"""Shorthands for making and copying IR."""

import copy
from collections.abc import Callable, Sequence
from dataclasses import replace

from decuda.analysis.roots import space_of
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.build import FALSE, TRUE
from decuda.ir.intrinsics import WITH_EFFECTS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, U32, VOID, Array, Int, Pointer

FULL_MASK = ir.Constant(U32, U32.maximum, hexadecimal=True)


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


def performed(primitive: Primitive, position: ir.Position) -> Statement:
    return ir.Evaluate(ir.Intrinsic(VOID, primitive, ()), position=position)


def is_harmless(expression: Expression) -> bool:
    """Whether evaluating it cannot fault, race or hang, whatever the local variables hold."""
    match expression:
        case ir.AddressOf(_, ir.Var()):
            return True
        case ir.AddressOf(_, ir.Member(base)):
            return is_harmless(build.address_of(base))
        case ir.AddressOf(_, ir.Index(_, base, index)):
            start = base if isinstance(base.type, Pointer) else build.address_of(base)
            return is_harmless(start) and is_harmless(index)
        case ir.Deref() | ir.Index() | ir.Call():
            return False
        case ir.Var(variable):
            return variable.storage is ir.Storage.LOCAL
        case ir.Intrinsic(_, primitive) if primitive in WITH_EFFECTS:
            return False
        case ir.Binary(Int(), "/" | "%", left, right):
            return isinstance(right, ir.Constant) and right.value > 0 and is_harmless(left)
    return all(map(is_harmless, visit.operands(expression)))


def changed_variables(body: list[Statement]) -> set[ir.Variable]:
    """Those that are assigned to, or might be through a pointer."""
    targets = (statement.target for statement in visit.statements(body) if isinstance(statement, ir.Assign))
    addressed = visit.addressed_variables(visit.expressions(body))
    return addressed.union(filter(None, map(visit.root_variable, targets)))


def both(left: Expression, right: Expression) -> Expression:
    return right if left == TRUE else left if right == TRUE else ir.Binary(BOOL, "&&", left, right)


def negated(condition: Expression) -> Expression:
    return ir.Unary(BOOL, "!", condition)


def transformed(
    body: list[Statement], change: Callable[[Statement, Statement], list[Statement]]
) -> list[Statement]:
    """A deep copy, innermost first. `change` takes a statement's copy and the original, and replaces them."""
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
        result += change(statement, original)
    return result


def copied(function: ir.Function) -> ir.Function:
    """A function with statements of its own, and the original's variables."""
    body = transformed(function.body, lambda statement, _: [statement])
    return replace(function, parameters=list(function.parameters), body=body)


def copied_with_callees(kernels: list[ir.Function]) -> list[ir.Function]:
    """Copies that call only copies, so that passes may change them in place."""
    copies = {function: copied(function) for function in visit.reachable(kernels)}

    def redirected(node: Expression) -> Expression:
        return ir.Call(copies[node.function], node.arguments) if isinstance(node, ir.Call) else node

    for function in copies.values():
        visit.rewrite_body(function.body, redirected)
    return [copies[kernel] for kernel in kernels]


def with_plain_head(loop: ir.Loop, before_test: Sequence[Statement] = ()) -> list[Statement]:
    """Moves out of a loop's head what a pass has put there, and what cannot stand in the head of a `for`."""
    position, before = loop.position, list[Statement]()
    if len(loop.start) > 1 and not all(isinstance(each, ir.Assign) for each in loop.start):
        before, loop.start = loop.start, []
    is_plain = len(loop.step) < 2 or all(isinstance(each, ir.Assign) for each in loop.step)
    if before_test or not is_plain:
        test = list(before_test)
        if loop.condition:
            test.append(
                ir.If(build.negation(loop.condition), [ir.Break(position=position)], position=position)
            )
        opening, ending = (test, loop.step) if loop.tests_first else ([], test)
        if ending and visit.jumps_out(loop.body, ir.Continue):
            # `continue` must not skip the ending, so that opens the next iteration instead.
            is_later = ir.Var(ir.Variable("has_begun", BOOL))
            before.append(ir.Declare(is_later.variable, FALSE, position=position))
            begin = ir.Assign(is_later, TRUE, position=position)
            opening, ending = [ir.If(is_later, ending, position=position), begin, *opening], []
        elif not before_test:
            return _scoped(before, replace(loop, body=loop.body + loop.step, step=[]))
        loop = ir.Loop(None, opening + loop.body + ending, loop.start, position=position)
    return _scoped(before, loop)


def _scoped(before: list[Statement], loop: ir.Loop) -> list[Statement]:
    return [ir.Block([*before, loop], position=loop.position)] if before else [loop]
