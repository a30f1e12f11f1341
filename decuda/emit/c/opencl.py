"""OpenCL C: each primitive is a call of a built-in or of one of our helpers."""

from decuda.emit.c.dialect import Dialect
from decuda.emit.c.helpers import Helpers
from decuda.emit.c.reserved import is_keyword, is_reserved
from decuda.emit.c.spelling import scalar_name, type_parts
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import ATOMICS, SHUFFLES, Primitive
from decuda.ir.types import U64, Float, Pointer, Space, size_of

_BOTH_FENCES = "CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE"

_ATTRIBUTES = """\
#ifdef __AMDGCN__  // where a work-group is otherwise limited to 256
#define __kernel __kernel __attribute__((amdgpu_flat_work_group_size(1, 1024)))
#endif"""
_SUB_GROUPS = """

#ifdef DECUDA_SUB_GROUPS
#define DECUDA_WARPS __attribute__((intel_reqd_sub_group_size(32)))
#else
#define DECUDA_WARPS
#endif"""

_WORK_ITEM_FUNCTIONS = {
    Primitive.THREAD_IDX: "get_local_id",
    Primitive.BLOCK_IDX: "get_group_id",
    Primitive.BLOCK_DIM: "get_local_size",
    Primitive.GRID_DIM: "get_num_groups",
}
# `{type}` is that of the result; a cast mends the built-ins that return another.
_BUILT_INS = {
    Primitive.SYNC_THREADS: f"barrier({_BOTH_FENCES})",
    Primitive.FENCE_BLOCK: f"mem_fence({_BOTH_FENCES})",
    Primitive.MUL_HIGH: "mul_hi({arguments})",
    Primitive.ABS: "({type})abs({arguments})",
    Primitive.POPCOUNT: "({type})popcount({arguments})",
    Primitive.LEADING_ZEROS: "({type})clz({arguments})",
    Primitive.BIT_CAST: "as_{type}({arguments})",
}
_HELPED = (
    Primitive.SYNC_THREADS_COUNT,
    Primitive.MEET,
    Primitive.NEXT_TURN,
    Primitive.ACTIVE_MASK,
    Primitive.BALLOT,
    Primitive.VOTE_ALL,
    Primitive.VOTE_ANY,
    Primitive.GOES_ON,
    Primitive.ILOGB,
)

# The built-in's name, and the value that it stores.
_ATOMICS = {
    Primitive.ATOMIC_ADD: ("add", "old + value"),
    Primitive.ATOMIC_SUB: ("sub", "old - value"),
    Primitive.ATOMIC_EXCHANGE: ("xchg", "value"),
    Primitive.ATOMIC_MIN: ("min", "min(old, value)"),
    Primitive.ATOMIC_MAX: ("max", "max(old, value)"),
    Primitive.ATOMIC_AND: ("and", "old & value"),
    Primitive.ATOMIC_OR: ("or", "old | value"),
    Primitive.ATOMIC_XOR: ("xor", "old ^ value"),
    Primitive.ATOMIC_CAS: ("cmpxchg", "old == expected ? value : old"),
}
_BITWISE_AND_ORDER = {"min", "max", "and", "or", "xor"}


def _intrinsic_call(call: ir.Intrinsic, arguments: list[str], helpers: Helpers) -> str:
    primitive = call.primitive
    if primitive in _BUILT_INS:
        return _BUILT_INS[primitive].format(type=scalar_name(call.type), arguments=", ".join(arguments))
    if primitive in _WORK_ITEM_FUNCTIONS:
        function = ("" if call.type == U64 else "(uint)") + _WORK_ITEM_FUNCTIONS[primitive]
    elif primitive in ATOMICS:
        function = _atomic_function(call, helpers)
    elif primitive in SHUFFLES:
        # The mask changes no result that CUDA defines.
        function, arguments = helpers.use(primitive, **type_parts(call.type)), arguments[1:]
    elif primitive in (Primitive.SYNC_WARP, Primitive.RECONVERGE):
        function, arguments = helpers.use(Primitive.SYNC_WARP), []
    elif primitive is Primitive.FENCE_DEVICE:
        function = helpers.use(primitive)
    elif primitive is Primitive.EXCHANGE_BYTES:
        live = call.arguments[1].type
        assert isinstance(live, Pointer)
        function = helpers.use(primitive, space=str(live.space))
    elif primitive in _HELPED:
        function = helpers.use(primitive, **type_parts(call.arguments[0].type))
    else:
        function = primitive
    return f"{function}({', '.join(arguments)})"


def attribute_macros(kernels: list[ir.Function]) -> str:
    return _ATTRIBUTES + _SUB_GROUPS * any(kernel.has_warps for kernel in kernels)


def attributes_of(kernel: ir.Function) -> str:
    # The hint turns off Intel's vectoriser, which gets the loops of some scheduled kernels wrong.
    return " DECUDA_WARPS" * kernel.has_warps + " __attribute__((vec_type_hint(uint4)))" * kernel.is_scheduled


def extensions_named_in(helper: str) -> set[str]:
    marks = {"cl_khr_fp64": "double", "cl_khr_int64_base_atomics": "atom_"}
    return {extension for extension, mark in marks.items() if mark in helper}


def required_extension(call: ir.Intrinsic) -> str | None:
    if call.primitive not in ATOMICS or size_of(call.type) < 8:
        return None
    kind = "extended" if _ATOMICS[call.primitive][0] in _BITWISE_AND_ORDER else "base"
    return f"cl_khr_int64_{kind}_atomics"


def _atomic_function(call: ir.Intrinsic, helpers: Helpers) -> str:
    (operation, update), parts = _ATOMICS[call.primitive], type_parts(call.type)
    pointer = call.arguments[0].type
    assert isinstance(pointer, Pointer)
    if pointer.space is Space.PRIVATE:
        names = ("expected", "value") if call.primitive is Primitive.ATOMIC_CAS else ("value",)
        operands = ", ".join(f"{parts['T']} {name}" for name in names)
        return helpers.use("private", operation=operation, operands=operands, update=update, **parts)
    if isinstance(call.type, Float):
        return helpers.use(call.primitive, space=str(pointer.space), **parts)
    return f"{parts['atomic']}_{operation}"


OPENCL = Dialect(
    is_cpp=False,
    is_keyword=is_keyword,
    is_reserved=is_reserved,
    intrinsic_call=_intrinsic_call,
    kernel_prefix="__kernel",
    function_prefix="static",
    table_prefix="__constant",
    shared="{declaration}",
)
