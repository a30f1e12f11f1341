"""Calls whose arguments are lowered already."""

from collections import Counter

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import VOID, Array
from decuda.lower.clang.binding import Node
from decuda.lower.frame import Frame, Use
from decuda.lower.signatures import Passing, Signature, only_expression

_MOST_INLINED_NODES = 12


def call_with(frame: Frame, function: Node, values: list[Expression], use: Use) -> Expression:
    """References are given as pointers."""
    signature = frame.context.signature(function, wants_place=use is Use.PLACE)
    pairs = zip(signature.passing, values, strict=True)
    values = [build.deref(value) if passing is Passing.COPY else value for passing, value in pairs]
    return invoke(frame, signature, values, use)


def forward(frame: Frame, function: Node, values: list[Expression]) -> None:
    """Returns what another function with the same result type does."""
    result = call_with(frame, function, values, Use.PLACE)
    result = build.address_of(result) if frame.returns_place else result
    type = frame.function.result
    frame.emit(ir.Return(None if type == VOID else build.convert(result, type), position=frame.position))


def _passed(signature: Signature, values: list[Expression]) -> tuple[Expression, ...]:
    kept = [
        value
        for passing, value in zip(signature.passing, values, strict=True)
        if passing is not Passing.NOTHING
    ]
    pairs = zip(kept, signature.function.parameters, strict=True)
    return tuple(build.convert(value, parameter.type) for value, parameter in pairs)


def invoke(frame: Frame, signature: Signature, values: list[Expression], use: Use) -> Expression:
    function, arguments = signature.function, _passed(signature, values)
    if external_use := frame.context.external_uses.get(function):
        frame.use_external(external_use)
    expression = _inlined(signature, arguments) or ir.Call(function, arguments)
    result = frame.perform(expression, use)
    return build.deref(result) if signature.returns_place else result


def _inlined(signature: Signature, arguments: tuple[Expression, ...]) -> Expression | None:
    """The libraries' many thin wrappers would only bury the author's code."""
    function = signature.function
    only = only_expression(function) if function.is_library and signature.is_finished else None
    if only is None:
        return None
    values = dict(zip(function.parameters, arguments, strict=True))
    nodes = list(visit.subexpressions(only))
    uses = Counter(node.variable for node in nodes if isinstance(node, ir.Var))
    if len(nodes) > _MOST_INLINED_NODES or any(
        uses[parameter] > 1 and not _is_cheap(values[parameter]) for parameter in values
    ):
        return None
    if any(isinstance(node, ir.Member) and isinstance(node.type, Array) for node in nodes):
        return None  # it needs a place, and an argument need not be one
    return build.substitute(only, values)


def _is_cheap(value: Expression) -> bool:
    return isinstance(value, ir.Constant | ir.Zero) or (
        isinstance(value, ir.Var) and not value.variable.volatile
    )
