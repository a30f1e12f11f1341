"""Calls of functions, methods and operators."""

from functools import partial

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import Record
from decuda.lower.clang import internals
from decuda.lower.clang.binding import FUNCTIONS, METHODS, Kind, Node, TypeKind
from decuda.lower.clang.expressions import bare
from decuda.lower.clang.internals import Form
from decuda.lower.failures import undefined, unsupported
from decuda.lower.frame import ExpressionRule, Frame, Use
from decuda.lower.rules import launches, library, member_pointers, operators
from decuda.lower.rules.destructors import destroy
from decuda.lower.rules.expressions import folded, object_of
from decuda.lower.rules.invocation import call_with, invoke
from decuda.lower.signatures import Passing

# Clang knows these, and so never instantiates their bodies.
_SAME_OBJECT = frozenset({"move", "forward", "as_const", "move_if_noexcept", "forward_like"})
_ADDRESS_OF = frozenset({"addressof", "__addressof", "__builtin_addressof"})


def _function_call(frame: Frame, node: Node, use: Use) -> Expression:
    callee, arguments = bare(node.parts[0], through_casts=True), node.arguments
    while internals.form(callee) == Form.UNARY and callee.unary_operator in "&*":
        callee = bare(callee.parts[0], through_casts=True)
    function = callee.referenced if internals.form(callee) in (Form.NAME, Form.MEMBER) else None
    if function is None or function.kind not in FUNCTIONS:
        return _indirect_call(frame, node.parts[0], arguments, use)
    if internals.form(callee) == Form.MEMBER:
        frame.discard(internals.operand(callee))
    if "global" in function.annotations:
        return launches.launch(frame, function, arguments)
    if function.name == launches.CONFIGURE:
        frame.launch_configuration = frame.held(call(frame, function, None, arguments, Use.VALUE), "launch")
        return build.NOTHING
    is_standard = function.canonical.is_in_system_header or function.name.startswith("__builtin_")
    if is_standard:
        name = function.name
        if name in _SAME_OBJECT and len(arguments) == 1:
            return frame.lower(arguments[0], use)
        if name in _ADDRESS_OF:
            return frame.address(arguments[0])
        if result := library.call(frame, node, function, use):
            return result
    if result := _constant_result(frame, node, function):
        return result
    if is_standard and function.definition is None and (stand_in := frame.context.stand_in_for(function)):
        values = frame.in_order(partial(frame.value, argument) for argument in arguments)
        return build.convert(call_with(frame, stand_in, values, use), frame.types.of(node))
    return call(frame, function, None, arguments, use)


def _constant_result(frame: Frame, node: Node, function: Node) -> Expression | None:
    """Clang folds a constexpr call in spite of side effects, so none may be able to reach out of it."""
    if internals.is_glvalue(node) or not internals.is_constexpr(function):
        return None
    if any(
        parameter.is_reference or parameter.kind == TypeKind.POINTER
        for parameter in internals.type_of(function).parameters
    ):
        return None
    result = folded(frame, node)
    if result:
        for argument in node.arguments:
            frame.discard(argument)
    return result


def _method_call(frame: Frame, node: Node, use: Use) -> Expression:
    callee = bare(node.parts[0])
    if internals.form(callee) == Form.BINARY:
        owner, pointer = callee.parts
        named, given = member_pointers.named_member(pointer), internals.type_of(pointer).owner
        if not (named and named.parent) or named.parent.declared_type.identity != given.identity:
            raise unsupported("a call through a pointer to a method that is not a constant")
        return _call_method(frame, named, owner, node.arguments, use, named.is_virtual)
    method = callee.referenced
    assert method
    return _call_method(frame, method, internals.operand(callee), node.arguments, use, callee.is_dynamic_call)


def _operator_call(frame: Frame, node: Node, use: Use) -> Expression:
    function, arguments = node.referenced, node.arguments
    assert function
    if function.kind in METHODS and not function.is_static_method:
        return _call_method(frame, function, arguments[0], arguments[1:], use, function.is_virtual)
    return call(frame, function, None, arguments, use)


def _is_whole_object(owner: Node) -> bool:
    """Then its class is known, even if the host made it."""
    owner = bare(owner, through_casts=True)
    declaration = owner.referenced if internals.form(owner) in (Form.NAME, Form.MEMBER) else None
    return declaration is not None and internals.type_of(declaration).kind == TypeKind.RECORD


def _call_method(
    frame: Frame, method: Node, owner: Node, arguments: list[Node], use: Use, is_virtual: bool
) -> Expression:
    if is_virtual and not _is_whole_object(owner):
        dispatcher = frame.context.indirect_calls.virtual_dispatcher(method, frame.position)
        return invoke(frame, dispatcher, lower_arguments(frame, dispatcher.passing, owner, arguments), use)
    if method.kind == Kind.DESTRUCTOR and (record := method.parent):
        destroy(frame, object_of(frame, owner, Use.PLACE), record.declared_type)
        return build.NOTHING
    if not internals.is_trivial(method):
        return call(frame, method, owner, arguments, use)
    value = frame.value(arguments[0])
    since = len(frame.out)
    place = object_of(frame, owner, Use.PLACE)
    value = frame.preserve(value, since)
    assert isinstance(place.type, Record)
    layout = frame.types.layouts[place.type]
    if layout.is_empty:
        return place
    if not (isinstance(place, ir.Deref) and layout.lends_padding):
        return operators.store(frame, place, None, lambda _: value, use)
    # It may be the base of an object that keeps a field in its tail padding.
    place, value = build.deref(frame.held(place.pointer)), frame.as_place(frame.held(value))
    for field in layout.data:
        frame.fill(ir.Member(place, field), ir.Member(value, field))
    return place


def call(frame: Frame, function: Node, owner: Node | None, arguments: list[Node], use: Use) -> Expression:
    signature = frame.context.signature(function, wants_place=use is Use.PLACE)
    return invoke(frame, signature, lower_arguments(frame, signature.passing, owner, arguments), use)


def lower_arguments(
    frame: Frame, ways: list[Passing], owner: Node | None, arguments: list[Node]
) -> list[Expression]:
    operands = [owner, *arguments] if owner else arguments
    if len(operands) != len(ways):
        raise unsupported("a function with a variable number of arguments")
    read_late = set()

    def lowered(position: int) -> Expression:
        node, passing = operands[position], ways[position]
        if passing is Passing.NOTHING:
            frame.discard(node)
            return build.NOTHING
        if passing is Passing.VALUE:
            return frame.value(node)
        how = Use.PLACE if passing is Passing.ADDRESS else Use.VALUE
        found = object_of(frame, node, how) if node is owner else frame.lower(node, how)
        if passing is Passing.COPY:
            if not visit.is_place(found):
                return found
            read_late.add(position)  # a later argument may still change the object
        return build.address_of(frame.as_place(found))

    values = frame.in_order(partial(lowered, position) for position in range(len(operands)))
    return [build.deref(value) if position in read_late else value for position, value in enumerate(values)]


def _indirect_call(frame: Frame, callee: Node, arguments: list[Node], use: Use) -> Expression:
    type = internals.type_of(callee)
    type = type.pointee if type.kind == TypeKind.POINTER else type
    if type.kind != TypeKind.FUNCTION:
        raise undefined(callee.name) if callee.name else unsupported("this call")
    signature = frame.context.indirect_calls.pointer_dispatcher(type, frame.position)
    steps = [partial(frame.value, callee)]
    for passing, argument in zip(signature.passing[1:], arguments, strict=True):
        steps.append(partial(frame.address if passing is Passing.ADDRESS else frame.value, argument))
    return invoke(frame, signature, frame.in_order(steps), use)


RULES: dict[int, ExpressionRule] = {
    Form.CALL: _function_call,
    Form.USER_LITERAL: _function_call,
    Form.METHOD_CALL: _method_call,
    Form.OPERATOR_CALL: _operator_call,
}
