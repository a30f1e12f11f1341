"""C++ for SYCL and HIP. Both have CUDA's names for the primitives, from the support headers."""

import re
from collections.abc import Callable
from functools import partial

from decuda.emit.c.dialect import Dialect
from decuda.emit.c.helpers import Helpers
from decuda.emit.c.spelling import scalar_name, type_parts
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import ATOMICS, INDICES, MATHS, Primitive
from decuda.ir.types import F32, Int, Pointer, size_of

# The author's names were valid C++, so only ours and those that the printer spells can collide.
_RESERVED = re.compile(
    r"""this|operator|template|default|switch|case|const|signed|unsigned|new|delete|true|false|and|or|xor|not
    |u?(char|short|int|long)|float|double|bool|void|register|class|struct|union|enum|return|break|continue
    |INT_MIN|LONG_MIN|INFINITY|NAN|decuda|(decuda_|DECUDA_|__|_[A-Z])\w*""",
    re.VERBOSE,
)
_NAMES = {
    Primitive.SYNC_THREADS: "__syncthreads",
    Primitive.SYNC_THREADS_COUNT: "__syncthreads_count",
    Primitive.FENCE_BLOCK: "__threadfence_block",
    Primitive.FENCE_DEVICE: "__threadfence",
    Primitive.SYNC_WARP: "__syncwarp",
    Primitive.RECONVERGE: "__syncwarp",
    Primitive.ACTIVE_MASK: "__activemask",
    Primitive.BALLOT: "__ballot_sync",
    Primitive.VOTE_ALL: "__all_sync",
    Primitive.VOTE_ANY: "__any_sync",
    Primitive.SHUFFLE: "__shfl_sync",
    Primitive.SHUFFLE_UP: "__shfl_up_sync",
    Primitive.SHUFFLE_DOWN: "__shfl_down_sync",
    Primitive.SHUFFLE_XOR: "__shfl_xor_sync",
    Primitive.ATOMIC_EXCHANGE: "::atomicExch",
    Primitive.ATOMIC_CAS: "::atomicCAS",
    Primitive.ISNAN: "__builtin_isnan",
    Primitive.ISINF: "(bool)__builtin_isinf",
    Primitive.ISFINITE: "__builtin_isfinite",
}
_BY_WIDTH = {
    Primitive.POPCOUNT: ("__popc", "__popcll"),
    Primitive.LEADING_ZEROS: ("__clz", "__clzll"),
    Primitive.ABS: ("__builtin_abs", "__builtin_labs"),
}
_SYCL_INDICES = {
    Primitive.THREAD_IDX: "get_local_id",
    Primitive.BLOCK_IDX: "get_group",
    Primitive.BLOCK_DIM: "get_local_range",
    Primitive.GRID_DIM: "get_group_range",
}


def _sycl_index(primitive: Primitive, axis: int) -> str:
    return f"decuda::item.{_SYCL_INDICES[primitive]}({2 - axis})"


def _hip_index(primitive: Primitive, axis: int) -> str:
    first, second = primitive.split("_")
    return f"(uint)::{first}{second.title()}.{'xyz'[axis]}"


def _intrinsic_call(is_sycl: bool, call: ir.Intrinsic, arguments: list[str], helpers: Helpers) -> str:
    primitive, type = call.primitive, call.arguments[0].type if call.arguments else call.type
    if primitive in INDICES:
        return (_sycl_index if is_sycl else _hip_index)(primitive, int(arguments[0]))
    if primitive is Primitive.BIT_CAST:
        return f"__builtin_bit_cast({scalar_name(call.type)}, {arguments[0]})"
    if primitive in (Primitive.MEET, Primitive.NEXT_TURN, Primitive.MIN, Primitive.MAX, Primitive.ILOGB):
        function = helpers.use(primitive, **type_parts(type))
    elif primitive is Primitive.EXCHANGE_BYTES:
        function = helpers.use(primitive, space="global")
    elif primitive in ATOMICS:
        function = _NAMES.get(primitive) or f"::atomic{primitive.removeprefix('atomic_').title()}"
        arguments = [_atomic_target(call, arguments[0]), *arguments[1:]]
    elif primitive is Primitive.MUL_HIGH:
        assert isinstance(type, Int)
        function = f"({scalar_name(type)})__{'' if type.signed else 'u'}mul{'64' * (type.bits == 64)}hi"
    elif primitive in _BY_WIDTH:
        function = _BY_WIDTH[primitive][size_of(type) == 8]
    elif primitive in MATHS and primitive not in _NAMES:
        function = f"::{primitive}{'f' * (type == F32)}"
    else:
        function = _NAMES[primitive]
    return f"{function}({', '.join(arguments)})"


def _atomic_target(call: ir.Intrinsic, pointer: str) -> str:
    """CUDA's atomics take no `volatile`, and spell 64 bits `long long`."""
    name, type = scalar_name(call.type), call.arguments[0].type
    if isinstance(call.type, Int) and call.type.bits == 64:
        is_ordered = call.type.signed and call.primitive in (Primitive.ATOMIC_MIN, Primitive.ATOMIC_MAX)
        return f"({'' if is_ordered else 'unsigned '}long long *)({pointer})"
    return f"({name} *)({pointer})" if isinstance(type, Pointer) and type.volatile else pointer


def _is_reserved(name: str) -> bool:
    return _RESERVED.fullmatch(name) is not None


_COMMON_TERMS = (
    ("__local ", ""),
    ("__global ", ""),
    ("atomic_add(", "::atomicAdd("),
    ("barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)", "__syncthreads()"),
    ("x != x", "__builtin_isnan(x)"),
)


def _index_terms(spelling: Callable[[Primitive, int], str]) -> list[tuple[str, str]]:
    functions = ("get_local_id", Primitive.THREAD_IDX), ("get_local_size", Primitive.BLOCK_DIM)
    return [(f"(uint){name}({axis})", spelling(each, axis)) for name, each in functions for axis in range(3)]


SYCL = Dialect(
    is_cpp=True,
    is_keyword=_is_reserved,
    is_reserved=_is_reserved,
    intrinsic_call=partial(_intrinsic_call, True),
    kernel_prefix="static",
    function_prefix="static",
    table_prefix="static const",
    shared="auto &{name} = decuda::shared<{type}, {alignment}>([] {{}})",
    dynamic_shared="auto &{name} = decuda::dynamic_shared<{type}>()",
    printf="decuda::printf",
    helper_terms=(*_COMMON_TERMS, *_index_terms(_sycl_index)),
)
HIP = SYCL._replace(
    intrinsic_call=partial(_intrinsic_call, False),
    kernel_prefix="static __device__",
    function_prefix="static __device__",
    table_prefix="static __device__ const",
    shared="__shared__ {declaration} __attribute__((aligned({alignment})))",
    printf="printf",
    helper_terms=(*_COMMON_TERMS, *_index_terms(_hip_index)),
)
