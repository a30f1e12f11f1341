"""Temporary objects. Those whose destructors do something are destroyed when their full expression ends."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import Array
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Node
from decuda.lower.clang.internals import Form
from decuda.lower.failures import unsupported
from decuda.lower.frame import Destructible, ExpressionRule, Frame, Use
from decuda.lower.rules import objects
from decuda.lower.rules.destructors import full_expression


def _full_expression(frame: Frame, node: Node, use: Use) -> Expression:
    with full_expression(frame) as temporaries:
        result = frame.lower(node.parts[0], use)
        if not temporaries or use is Use.EFFECTS or result == build.NOTHING:
            return result
        if use is Use.PLACE:
            return build.deref(frame.held(build.address_of(frame.as_place(result))))
        if isinstance(result.type, Array):
            raise unsupported("a temporary object with a destructor, in the initialiser of an array,")
        return frame.held(result)


def _materialised(frame: Frame, node: Node, use: Use) -> Expression:
    inner = node.parts[0]
    if frame.types.needs_destruction(internals.type_of(node)) and internals.outlives_expression(node):
        raise unsupported("a reference that keeps alive a temporary object with a destructor")
    if frame.types.needs_destruction(internals.type_of(node)) or objects.constructs_in_place(frame, inner):
        return _constructed(frame, inner)
    return frame.temporary(frame.value(inner)) if use is Use.PLACE else frame.lower(inner, use)


def _bound(frame: Frame, node: Node, use: Use) -> Expression:
    """Where it is not discarded, it becomes a variable, a parameter or a result, and is destroyed as that."""
    if use is Use.EFFECTS and frame.types.needs_destruction(internals.type_of(node)):
        return _constructed(frame, node)
    return frame.lower(node.parts[-1], use)


def _constructed(frame: Frame, node: Node) -> Expression:
    type = internals.type_of(node)
    place = frame.declare(ir.Variable("temporary", frame.types.lower(type)))
    objects.initialise(frame, place, node)
    if frame.types.needs_destruction(type):
        if frame.expression_at_hand is None or frame.expression_at_hand.out is not frame.out:
            raise unsupported("a temporary object with a destructor, in a part that may be skipped,")
        frame.expression_at_hand.temporaries.append(Destructible(place, type))
    return place


RULES: dict[int, ExpressionRule] = {
    Form.CLEANUPS: _full_expression,
    Form.TEMPORARY: _materialised,
    Form.DESTROYED_TEMPORARY: _bound,
}
