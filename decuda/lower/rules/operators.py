"""The built-in operators, with their side effects moved into statements."""

from collections.abc import Callable

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Storage
from decuda.ir.types import BOOL, I32, VOID, Int, Pointer, Record
from decuda.lower.bit_fields import Bits
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Node, TypeKind
from decuda.lower.clang.expressions import bare, literal_text
from decuda.lower.clang.internals import Form
from decuda.lower.failures import unsupported
from decuda.lower.frame import ExpressionRule, Frame, Use
from decuda.lower.rules import member_pointers, wide_integers
from decuda.lower.rules.expressions import assignable

ASSERTION_FAILED = "__assert_fail"


def _unary(frame: Frame, node: Node, use: Use) -> Expression:
    symbol, (operand,) = node.unary_operator, node.parts
    names_function = TypeKind.FUNCTION in (internals.type_of(node).kind, internals.type_of(operand).kind)
    names_function &= internals.type_of(node).kind != TypeKind.MEMBER_POINTER
    if symbol in ("+", "__extension__") or names_function:
        return frame.lower(operand, use)
    if symbol == "&" and internals.type_of(node).kind == TypeKind.MEMBER_POINTER:
        return member_pointers.offset(node)
    if symbol == "&":
        return build.convert(frame.address(operand), frame.types.of(node))
    if symbol == "*":
        frame.types.of(node)  # fails if the pointer could only be passed along
        return build.deref(frame.value(operand))
    if symbol in ("-", "~", "!"):
        return wide_integers.unary(frame, symbol, frame.value(operand), internals.type_of(node))
    if symbol in ("__real", "__imag") and internals.type_of(operand).kind == TypeKind.COMPLEX:
        number = frame.lower(operand, Use.PLACE if use is Use.PLACE else Use.VALUE)
        assert isinstance(number.type, Record)
        return build.member(number, number.type.fields[symbol == "__imag"])
    if symbol[-2:] not in ("++", "--"):
        raise unsupported(f"'{symbol}'")
    return _step(frame, operand, symbol, use)


def _step(frame: Frame, operand: Node, symbol: str, use: Use) -> Expression:
    def stepped(old: Expression) -> Expression:
        one = build.constant(build.promoted(old.type) if build.is_number(old.type) else I32, 1)
        return wide_integers.binary(frame, symbol[-1], old, one, internals.type_of(operand))

    place, bits = assignable(frame, operand)
    if not symbol.startswith("x") or use is Use.EFFECTS:
        return store(frame, place, bits, stepped, use)
    name = f"old_{place.variable.name}" if isinstance(place, ir.Var) else "old"
    current = bits.read(place) if bits else place
    old = frame.declare(ir.Variable(name, current.type), current)
    store(frame, place, bits, stepped, Use.EFFECTS)
    return old


def store_bits(frame: Frame, record: Expression, bits: Bits, value: Expression, use: Use) -> Expression:
    if use is Use.PLACE:
        raise unsupported("this use of a bit-field")
    if use is Use.VALUE or len(bits.pieces) > 1:
        value = frame.held(build.convert(value, bits.type))
    if len(bits.pieces) > 1 and not isinstance(record, ir.Var):
        record = build.deref(frame.held(build.address_of(record), "record"))
    for unit, merged in bits.written(lambda unit: ir.Member(record, unit), value).items():
        frame.assign(ir.Member(record, unit), merged)
    return bits.narrowed(value)


def store(
    frame: Frame, place: Expression, bits: Bits | None, compute: Callable[[Expression], Expression], use: Use
) -> Expression:
    """Assigns what `compute` makes of the old value, and returns the result of the assignment."""
    if bits:
        return store_bits(frame, place, bits, compute(bits.read(place)), use)
    value = build.convert(compute(place), place.type)
    is_plain = isinstance(place, ir.Var) and place.variable.storage is Storage.LOCAL
    if use is Use.VALUE and not is_plain:
        value = frame.held(value)
        frame.emit(ir.Assign(place, value, position=frame.position))
        return value
    before = len(frame.out)
    frame.assign(place, value)
    if use is Use.PLACE and not is_plain:
        return build.deref(frame.preserve(build.address_of(place), before))
    return place


def assign(frame: Frame, left: Node, right: Node, combine: str, use: Use) -> Expression:
    """`left = right`, or `left combine= right`. The right side goes first, as in C++17."""
    operand = frame.value(right)
    since = len(frame.out)
    place, bits = assignable(frame, left)
    operand = frame.preserve(operand, since)

    def compute(old: Expression) -> Expression:
        if not combine:
            return operand
        stored, given = internals.type_of(left), internals.type_of(right)
        if combine in ir.SHIFTS or isinstance(old.type, Pointer):
            return wide_integers.binary(frame, combine, old, operand, stored)
        widened = wide_integers.convert(frame, old, stored, operand.type)
        result = wide_integers.binary(frame, combine, widened, operand, given)
        return wide_integers.convert(frame, result, given, old.type)

    return store(frame, place, bits, compute, use)


def _compound_assignment(frame: Frame, node: Node, use: Use) -> Expression:
    left, right = node.parts
    return assign(frame, left, right, node.binary_operator[:-1], use)


def _binary(frame: Frame, node: Node, use: Use) -> Expression:
    symbol, (left, right) = node.binary_operator, node.parts
    if symbol == "=":
        return assign(frame, left, right, "", use)
    if symbol == ",":
        frame.discard(left)
        return frame.lower(right, use)
    if symbol in ir.LOGICAL:
        return _logical(frame, symbol, left, right, use)
    if symbol in (".*", "->*"):
        return member_pointers.applied(frame, node)
    first = frame.value(left)
    since = len(frame.out)
    second = frame.value(right)
    if since < len(frame.out):
        first = frame.preserve(first, since)
    if isinstance(first.type, Pointer) and first.type.to == VOID and symbol in "+-":
        frame.types.lower(internals.type_of(left).pointee)
    if symbol == "<=>":
        return _ordering(frame, node, first, second)
    return wide_integers.binary(frame, symbol, first, second, internals.type_of(left))


def _ordering(frame: Frame, node: Node, first: Expression, second: Expression) -> Expression:
    """The standard libraries keep -1, 0 or 1 in it, but differ on numbers that have no order."""
    layout = frame.types.layout(internals.type_of(node))
    if not isinstance(first.type, Int | Pointer):
        raise unsupported("'<=>' on this type")
    first, second = frame.held(first), frame.held(second)
    return layout.assemble([], [build.binary("-", *(build.binary(each, first, second) for each in "><"))])


def _logical(frame: Frame, symbol: str, left: Node, right: Node, use: Use) -> Expression:
    first = frame.value(left)
    if isinstance(first, ir.Constant):
        return first if first.value == (symbol == "||") else frame.lower(right, use)
    with frame.collecting() as effects:
        second = frame.lower(right, use)
    if use is not Use.EFFECTS:
        if not effects:
            return build.logical(symbol, first, second)
        first = frame.declare(ir.Variable("holds", BOOL), first)
        with frame.collecting(effects):
            frame.assign(first, second)
    frame.branch(first if symbol == "&&" else build.negation(first), effects, [])
    return first


def _conditional(frame: Frame, node: Node, use: Use) -> Expression:
    test, *choices = node.parts
    condition = frame.value(test)
    if isinstance(condition, ir.Constant):
        return frame.lower(choices[not condition.value], use)
    if text := _asserted_text(choices[1]):
        frame.emit(ir.Assert(condition, text, position=frame.position))
        return frame.lower(choices[0], use)
    declared = internals.type_of(node)
    if declared.kind == TypeKind.VOID:
        use = Use.EFFECTS
    elif declared.is_array:
        use = Use.PLACE
    type = frame.types.pointer_to(declared) if use is Use.PLACE else frame.types.lower(declared)
    branches, values = [], []
    for choice in choices:
        with frame.collecting() as effects:
            value = frame.address(choice) if use is Use.PLACE else frame.lower(choice, use)
        branches.append(effects)
        values.append(value if use is Use.EFFECTS else build.convert(value, type))
    if use is Use.EFFECTS:
        frame.branch(condition, *branches)
        return build.NOTHING
    result: Expression = ir.Conditional(type, condition, *values)
    if any(branches):
        result = frame.declare(ir.Variable("chosen", type))
        for effects, value in zip(branches, values, strict=True):
            if use is Use.PLACE:
                _outlive(frame, effects, value)
            with frame.collecting(effects):
                frame.assign(result, value)
        frame.branch(condition, *branches)
    return build.deref(result) if use is Use.PLACE else result


def _value_or(frame: Frame, node: Node, use: Use) -> Expression:
    """GNU's `a ?: b`."""
    type, (first, *_, second) = frame.types.of(node), node.parts
    if use is Use.PLACE or not (build.is_number(type) or isinstance(type, Pointer)):
        raise unsupported("this use of '?:' with no middle operand")
    tested = frame.held(frame.value(first))
    with frame.collecting() as otherwise:
        fallback = frame.value(second)
    result = frame.declare(ir.Variable("chosen", type))
    with frame.collecting() as then:
        frame.assign(result, tested)
    with frame.collecting(otherwise):
        frame.assign(result, fallback)
    frame.branch(build.convert(tested, BOOL), then, otherwise)
    return result


def _outlive(frame: Frame, branch: list[ir.Statement], address: Expression) -> None:
    """Moves a temporary out of the branch that yields its address."""
    variable = visit.root_variable(build.deref(address))
    for position, statement in enumerate(branch):
        if isinstance(statement, ir.Declare) and statement.variable is variable and statement.value:
            branch[position] = ir.Assign(
                frame.declare(statement.variable), statement.value, position=frame.position
            )


def _asserted_text(otherwise: Node) -> str | None:
    """The C library's `assert` expands to `condition ? void(0) : __assert_fail("condition", ...)`."""
    otherwise = bare(otherwise)
    if internals.form(otherwise) != Form.CALL or otherwise.name != ASSERTION_FAILED:
        return None
    return literal_text(otherwise.arguments[0])


RULES: dict[int, ExpressionRule] = {
    Form.UNARY: _unary,
    Form.BINARY: _binary,
    Form.COMPOUND_ASSIGNMENT: _compound_assignment,
    Form.CONDITIONAL: _conditional,
    Form.VALUE_OR: _value_or,
}
