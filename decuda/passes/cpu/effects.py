"""Atomics, warp operations and calls, for a whole gang."""

from collections.abc import Callable

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import ATOMICS, SHUFFLES, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, U32, VOID, Float, Int, Pointer, Record, Type, element_of, size_of
from decuda.passes.cpu.expressions import Expressions
from decuda.passes.cpu.lanes import LANE, Linear, Value, Varying, both, is_uniform, whole

_OPERATORS = {
    Primitive.ATOMIC_ADD: "+",
    Primitive.ATOMIC_SUB: "-",
    Primitive.ATOMIC_AND: "&",
    Primitive.ATOMIC_OR: "|",
    Primitive.ATOMIC_XOR: "^",
}


def call(gang: Expressions, expression: Expression, target: Expression | None = None) -> Value | None:
    """One that was not inlined, for each thread in turn. A record goes to `target`."""
    code, position = gang.code, gang.code.position
    expression = visit.map_operands(expression, gang.of_one_lane)
    thread = (gang.index(Primitive.THREAD_IDX, axis).expression for axis in range(3))
    enter = ir.Evaluate(code.helper("enter", VOID, *thread), position=position)
    if expression.type == VOID:
        gang.serially([enter, ir.Evaluate(expression, position=position)])
    elif isinstance(expression.type, Record):
        assert target
        gang.serially([enter, ir.Assign(gang.of_one_lane(target), expression, position=position)])
    else:
        result = code.new_vector("result", expression.type)
        gang.serially([enter, ir.Assign(result.expression, expression, position=position)])
        return result
    return None


def primitive(gang: Expressions, node: ir.Intrinsic) -> Value | None:
    """Any but those at which gangs wait for each other."""
    if node.primitive in ATOMICS:
        return _atomic(gang, node)
    if node.primitive in SHUFFLES:
        return _shuffle(gang, node)
    match node.primitive:
        case Primitive.ACTIVE_MASK:
            return gang.code.held(Linear(gang.bits(gang.mask.lanes)), "active")
        case Primitive.BALLOT | Primitive.VOTE_ANY | Primitive.VOTE_ALL:
            return _vote(gang, node)
        case Primitive.TRAP | Primitive.FENCE_DEVICE:
            gang.code.append(ir.Evaluate(node, position=gang.code.position))
    return None


def voters(gang: Expressions, vote: Expression) -> Expression:
    return gang.bits(Varying(both(gang.mask.expression, gang.value(vote).expression)))


def _vote(gang: Expressions, node: ir.Intrinsic) -> Value:
    named, vote = node.arguments
    is_all = node.primitive is Primitive.VOTE_ALL
    everyone = gang.code.held(Linear(voters(gang, build.negation(vote) if is_all else vote)), "votes")
    votes = gang.operation("&", everyone, gang.value(named))
    if node.primitive is Primitive.BALLOT:
        return votes
    return gang.operation("==" if is_all else "!=", votes, Linear(build.zero(U32)))


def _shuffle(gang: Expressions, node: ir.Intrinsic) -> Value:
    """As PTX's: a lane whose source lies outside its segment reads itself. An idle one gives zero."""
    code, (_, value, operand, width) = gang.code, node.arguments
    last = build.constant(I32, 31)
    within = build.binary("&", build.binary("-", width, build.constant(I32, 1)), last)
    operand, start = build.binary("&", operand, last), build.binary("&", LANE, build.unary("~", within))
    if node.primitive is Primitive.SHUFFLE:
        source = build.binary("|", start, build.binary("&", operand, within))
    else:
        operator = {Primitive.SHUFFLE_UP: "-", Primitive.SHUFFLE_DOWN: "+"}.get(node.primitive, "^")
        source = build.binary(operator, LANE, operand)
        is_inside = build.binary("<=", source, build.binary("|", LANE, within))
        is_inside = build.binary(">=", source, start) if operator == "-" else is_inside
        source = ir.Conditional(I32, is_inside, source, LANE)
    offered, sources = gang.value(value), gang.value(source)
    if gang.mask.lanes:
        offered = gang.selected(gang.mask.lanes, offered, Linear(build.zero(node.type)))
    if is_uniform(offered):
        return offered
    values = whole(code.vector(offered))
    if is_uniform(sources):
        code.closed()
        return Linear(code.scalar("broadcast", node.type, build.index(values, sources.expression)))
    return gang.vector_call("permuted", node.type, values, whole(code.vector(sources, "source")))


def _atomic(gang: Expressions, node: ir.Intrinsic) -> Value:
    code, position = gang.code, gang.code.position
    pointer, *operands = (gang.held(argument) for argument in node.arguments)
    values, old = [each.expression for each in operands], code.new_vector("old", node.type)

    def update(cell: Expression) -> list[Statement]:
        new = _updated(node.primitive, old.expression, values)
        return [ir.Assign(old.expression, cell, position=position), ir.Assign(cell, new, position=position)]

    if gang.is_shared(node.arguments[0]):
        # The block's threads are all on one OS thread.
        gang.serially(update(build.deref(ir.Convert(Pointer(node.type), pointer.expression))))
    elif is_uniform(pointer):
        _at_once(gang, pointer.expression, update)
    else:
        each = ir.Intrinsic(node.type, node.primitive, (pointer.expression, *values))
        gang.serially([ir.Assign(old.expression, each, position=position)])
    return old


def _updated(primitive: Primitive, old: Expression, operands: list[Expression]) -> Expression:
    match primitive:
        case Primitive.ATOMIC_EXCHANGE:
            return operands[0]
        case Primitive.ATOMIC_MIN | Primitive.ATOMIC_MAX:
            return ir.Intrinsic(old.type, Primitive(primitive.removeprefix("atomic_")), (old, operands[0]))
        case Primitive.ATOMIC_CAS:
            return ir.Conditional(old.type, build.binary("==", old, operands[0]), operands[1], old)
    return build.binary(_OPERATORS[primitive], old, operands[0])


def _at_once(gang: Expressions, pointer: Expression, update: Callable[[Expression], list[Statement]]) -> None:
    """The lanes update a copy in turn, and one compare-and-swap puts that back."""
    outer, position, type = gang.code, gang.code.position, element_of(pointer.type)
    word = Int(8 * size_of(type), signed=False)

    def cast(value: Expression, to: Type) -> Expression:
        is_real = isinstance(type, Float)
        return ir.Intrinsic(to, Primitive.BIT_CAST, (value,)) if is_real else build.convert(value, to)

    outer.closed()
    seen = outer.scalar("seen", word, build.deref(ir.Convert(Pointer(word, volatile=True), pointer)))
    gang.code = code = outer.nested()
    copy = code.scalar("copy", type, cast(seen, type))
    gang.serially(update(copy))
    swap = ir.Intrinsic(
        word, Primitive.ATOMIC_CAS, (ir.Convert(Pointer(word), pointer), seen, cast(copy, word))
    )
    found = code.scalar("found", word, swap)
    code.append(ir.If(build.binary("==", found, seen), [ir.Break(position=position)], position=position))
    code.assign(seen, found)
    gang.code = outer
    outer.append(ir.Loop(None, code.closed(), position=position))
