"""The IR's primitives, as calls into the runtime module or methods of Rust's numbers."""

from typing import TYPE_CHECKING

from decuda.emit.rust.syntax import Code, call, method
from decuda.ir import nodes as ir
from decuda.ir import types
from decuda.ir.intrinsics import INDICES, MATHS, SHUFFLES, Primitive

if TYPE_CHECKING:
    from decuda.emit.rust.expressions import Expressions

_METHODS = {
    Primitive.MIN: "min",
    Primitive.MAX: "max",
    Primitive.ABS: "abs",
    Primitive.FMIN: "min",
    Primitive.FMAX: "max",
    Primitive.FABS: "abs",
    Primitive.COPYSIGN: "copysign",
    Primitive.ISNAN: "is_nan",
    Primitive.ISINF: "is_infinite",
    Primitive.ISFINITE: "is_finite",
}
_BIT_COUNTS = {Primitive.POPCOUNT: "count_ones", Primitive.LEADING_ZEROS: "leading_zeros"}
# The other functions of the runtime have their primitive's name.
_FUNCTIONS = {
    Primitive.FENCE_BLOCK: "block_fence",
    Primitive.FENCE_DEVICE: "device_fence",
    **{
        name: f"warp_{name}" for name in (Primitive.BALLOT, Primitive.VOTE_ALL, Primitive.VOTE_ANY, *SHUFFLES)
    },
    **{name: f"math::{name}" for name in (Primitive.MUL_HIGH, *MATHS)},
}


def intrinsic(printer: "Expressions", node: ir.Intrinsic) -> Code:
    primitive, arguments = node.primitive, node.arguments
    if primitive in INDICES:
        (axis,) = arguments
        assert isinstance(axis, ir.Constant)
        return Code(f"{primitive}().{'xyz'[int(axis.value)]}")
    if primitive in _METHODS:
        return method(printer.pinned(arguments[0]), _METHODS[primitive], *map(printer.value, arguments[1:]))
    if primitive in _BIT_COUNTS:
        return method(printer.pinned(arguments[0]), _BIT_COUNTS[primitive]).cast("i32")
    if primitive is Primitive.BIT_CAST:
        return _bit_cast(printer, arguments[0], node.type)
    passed = [printer.value(argument, pin).mutable() for argument, pin in _with_pins(printer, node)]
    return call(_FUNCTIONS.get(primitive, primitive), *passed)


def _with_pins(printer: "Expressions", node: ir.Intrinsic) -> list[tuple[ir.Expression, bool]]:
    """The arguments, and for each whether it must tell a generic function its type."""
    arguments = node.arguments
    if node.primitive in SHUFFLES:
        return [(argument, index == 1) for index, argument in enumerate(arguments)]
    is_generic = _FUNCTIONS.get(node.primitive, "").startswith("math::")
    peers = [argument for argument in arguments if argument.type == arguments[0].type]
    pin_first = is_generic and all(map(printer.is_untyped, peers))
    return [(argument, pin_first and index == 0) for index, argument in enumerate(arguments)]


def _bit_cast(printer: "Expressions", operand: ir.Expression, type: types.Type) -> Code:
    name, bits = printer.names.type(type), types.Int(8 * types.size_of(type), signed=False)
    if isinstance(type, types.Float):
        return call(f"{name}::from_bits", printer.converted(operand, bits))
    code = method(printer.pinned(operand), "to_bits")
    return code if type == bits else code.cast(name)
