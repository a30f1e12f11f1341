"""The functions of CUDA and of the C library that are primitives of the IR."""

from functools import partial

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import ATOMICS, MATHS, SHUFFLES, Primitive
from decuda.ir.nodes import Expression
from decuda.ir.types import BOOL, I32, Array, Int, size_of
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Node, TypeKind
from decuda.lower.clang.expressions import literal_text
from decuda.lower.frame import Frame, Use
from decuda.lower.rules import printing
from decuda.lower.rules.expressions import bit_cast, folded
from decuda.lower.rules.operators import ASSERTION_FAILED

_ATOMIC_WORDS = ("Add", "Sub", "Min", "Max", "And", "Or", "Xor", "CAS")
_PRIMITIVES = {
    **{primitive.value + suffix: primitive for primitive in MATHS for suffix in ("", "f")},
    **{f"atomic{word}": Primitive[f"ATOMIC_{word.upper()}"] for word in _ATOMIC_WORDS},
    **dict.fromkeys(("abs", "labs", "llabs"), Primitive.ABS),
    **dict.fromkeys(("__popc", "__popcll", "popcount", "popcountl", "popcountll"), Primitive.POPCOUNT),
    **dict.fromkeys(("__clz", "__clzll", "clz", "clzl", "clzll"), Primitive.LEADING_ZEROS),
    **dict.fromkeys(("__mulhi", "__umulhi", "__mul64hi", "__umul64hi"), Primitive.MUL_HIGH),
    **dict.fromkeys(("__float_as_int", "__float_as_uint", "__double_as_longlong"), Primitive.BIT_CAST),
    **dict.fromkeys(("__int_as_float", "__uint_as_float", "__longlong_as_double"), Primitive.BIT_CAST),
    **dict.fromkeys(("__threadfence", "__threadfence_system"), Primitive.FENCE_DEVICE),
    **dict.fromkeys(("__trap", "trap", "abort"), Primitive.TRAP),
    **dict.fromkeys(("nearbyint", "nearbyintf"), Primitive.RINT),
    **dict.fromkeys(("scalbn", "scalbnf"), Primitive.LDEXP),
    "atomicExch": Primitive.ATOMIC_EXCHANGE,
    "__syncthreads": Primitive.SYNC_THREADS,
    "__syncthreads_count": Primitive.SYNC_THREADS_COUNT,
    "__threadfence_block": Primitive.FENCE_BLOCK,
    "__syncwarp": Primitive.SYNC_WARP,
    "__activemask": Primitive.ACTIVE_MASK,
    "__ballot_sync": Primitive.BALLOT,
    "__all_sync": Primitive.VOTE_ALL,
    "__any_sync": Primitive.VOTE_ANY,
    "__shfl_sync": Primitive.SHUFFLE,
    "__shfl_up_sync": Primitive.SHUFFLE_UP,
    "__shfl_down_sync": Primitive.SHUFFLE_DOWN,
    "__shfl_xor_sync": Primitive.SHUFFLE_XOR,
}
_VOTES = (Primitive.SYNC_THREADS_COUNT, Primitive.BALLOT, Primitive.VOTE_ALL, Primitive.VOTE_ANY)
_GIVE_BOOL = (Primitive.VOTE_ALL, Primitive.VOTE_ANY, Primitive.ISNAN, Primitive.ISINF, Primitive.ISFINITE)
_HINTS = frozenset({"assume", "unreachable", "prefetch"})
_EXTREMES = {"min": Primitive.MIN, "max": Primitive.MAX}


def call(frame: Frame, node: Node, function: Node, use: Use) -> Expression | None:
    """None if the function is no primitive."""
    name, arguments = function.name.removeprefix("__builtin_"), node.arguments
    if function.definition and name not in ("rsqrt", "rsqrtf"):  # those bodies are for the host
        is_extreme = name in _EXTREMES and len(arguments) == 2 and use is not Use.PLACE
        return _extreme(frame, node, _EXTREMES[name]) if is_extreme else None
    if name == "printf":
        return printing.print_formatted(frame, arguments, use)
    if name == ASSERTION_FAILED:
        frame.emit(ir.Assert(build.FALSE, literal_text(arguments[0]) or "", position=frame.position))
        return build.NOTHING
    if name in _HINTS or name == "is_constant_evaluated":
        return build.zero(frame.types.of(node))
    if name in ("expect", "assume_aligned", "launder"):
        return frame.value(arguments[0])
    if name == "memcpy" and (copied := _copy_of_one_object(frame, arguments, use)):
        return copied
    if name in _PRIMITIVES:
        return _primitive(frame, node, _PRIMITIVES[name], use)
    return folded(frame, node) if function.name.startswith("__builtin_") else None


def _operands(frame: Frame, node: Node) -> list[Expression]:
    return frame.in_order(partial(frame.value, argument) for argument in node.arguments)


def _primitive(frame: Frame, node: Node, primitive: Primitive, use: Use) -> Expression:
    result, values = frame.types.of(node), _operands(frame, node)
    if primitive in _VOTES:
        values[-1] = build.convert(values[-1], BOOL)
    elif primitive in SHUFFLES:
        values[2] = build.convert(values[2], I32)
    elif primitive in (Primitive.POPCOUNT, Primitive.LEADING_ZEROS):
        values[0] = build.convert(values[0], Int(8 * size_of(values[0].type), signed=False))
    type = BOOL if primitive in _GIVE_BOOL else result
    name = "old" if primitive in ATOMICS else "shuffled" if primitive in SHUFFLES else "result"
    return build.convert(frame.perform(ir.Intrinsic(type, primitive, tuple(values)), use, name), result)


def _extreme(frame: Frame, node: Node, primitive: Primitive) -> Expression | None:
    """The integer `min` and `max` of CUDA and of the standard library."""
    type = frame.types.of(node)
    if type != build.promoted(type) or not isinstance(type, Int):
        return None
    if not all(isinstance(frame.types.of(argument), Int) for argument in node.arguments):
        return None
    if any(internals.type_of(each).kind == TypeKind.ENUM for each in node.arguments):
        return None  # it may have an operator< of its own
    first, second = (build.convert(value, type) for value in _operands(frame, node))
    if isinstance(first, ir.Constant) and isinstance(second, ir.Constant):
        return (min if primitive is Primitive.MIN else max)(first, second, key=lambda each: each.value)
    return ir.Intrinsic(type, primitive, (first, second))


def _copy_of_one_object(frame: Frame, arguments: list[Node], use: Use) -> Expression | None:
    """`memcpy(&a, &b, sizeof a)` is how C++ spells a bit cast."""
    with frame.collecting() as effects:
        target, source, size = (frame.value(argument) for argument in arguments)
    to, origin = _object_at(target), _object_at(source)
    if effects or use is not Use.EFFECTS or not (to and origin and isinstance(size, ir.Constant)):
        return None
    if not size_of(to.type) == size_of(origin.type) == size.value:
        return None
    frame.assign(to, bit_cast(frame, origin, to.type))
    return build.NOTHING


def _object_at(pointer: Expression) -> Expression | None:
    """Only a variable is known to be aligned for its type."""
    pointer = pointer.operand if isinstance(pointer, ir.Convert) else pointer
    if isinstance(pointer, ir.AddressOf) and visit.root_variable(pointer.place):
        return None if isinstance(pointer.place.type, Array) else pointer.place
    return None
