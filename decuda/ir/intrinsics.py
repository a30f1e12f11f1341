"""The primitives: all that a target must provide besides C's operators.

The rest of CUDA's device library is C++ over these, in `lower/headers` and `include/decuda/device`.
Each means what the CUDA function of that name means. Warps have 32 lanes.
"""

from enum import StrEnum, auto


class Primitive(StrEnum):
    # (axis: a Constant 0, 1 or 2) -> u32
    THREAD_IDX = auto()
    BLOCK_IDX = auto()
    BLOCK_DIM = auto()
    GRID_DIM = auto()

    SYNC_THREADS = auto()  # ()
    SYNC_THREADS_COUNT = auto()  # (bool) -> i32
    MEET = auto()  # the barrier of a kernel whose threads are scheduled; `passes/schedule.py` explains
    NEXT_TURN = auto()  # this and the next are for `passes/switch_blocks.py`
    EXCHANGE_BYTES = auto()
    YIELD = auto()  # (): this thread may be waiting for another; only passes make it
    FENCE_BLOCK = auto()  # ()
    FENCE_DEVICE = auto()  # ()
    TRAP = auto()  # (): the kernel fails

    SYNC_WARP = auto()  # (mask: u32)
    RECONVERGE = auto()  # (): waits for the lanes that come this way; only passes make it
    ACTIVE_MASK = auto()  # () -> u32
    BALLOT = auto()  # (mask: u32, bool) -> u32
    VOTE_ALL = auto()  # (mask: u32, bool) -> bool
    VOTE_ANY = auto()
    GOES_ON = auto()  # VOTE_ANY, of the whole block if warps are no sub-groups; only passes make it
    # (mask: u32, value: T, lane or delta: i32, width: i32) -> T, an integer or float of 32 or 64 bits
    SHUFFLE = auto()
    SHUFFLE_UP = auto()
    SHUFFLE_DOWN = auto()
    SHUFFLE_XOR = auto()

    # (T*, T) -> the old T, an integer of 32 or 64 bits; floats too for ADD and EXCHANGE. Relaxed order.
    ATOMIC_ADD = auto()
    ATOMIC_SUB = auto()
    ATOMIC_EXCHANGE = auto()
    ATOMIC_MIN = auto()
    ATOMIC_MAX = auto()
    ATOMIC_AND = auto()
    ATOMIC_OR = auto()
    ATOMIC_XOR = auto()
    ATOMIC_CAS = auto()  # (T*, expected: T, desired: T) -> the old T

    # On integers of 32 or 64 bits.
    MIN = auto()  # (T, T) -> T
    MAX = auto()
    MUL_HIGH = auto()
    ABS = auto()  # (T) -> T, signed
    POPCOUNT = auto()  # (T) -> i32, unsigned
    LEADING_ZEROS = auto()

    BIT_CAST = auto()  # (T) -> U: a float to an integer of its size, or back

    # C's maths under C's names for double, on f32 or f64: (T) -> T
    SQRT = auto()
    RSQRT = auto()
    CBRT = auto()
    EXP = auto()
    EXP2 = auto()
    EXP10 = auto()
    EXPM1 = auto()
    LOG = auto()
    LOG2 = auto()
    LOG10 = auto()
    LOG1P = auto()
    SIN = auto()
    COS = auto()
    TAN = auto()
    ASIN = auto()
    ACOS = auto()
    ATAN = auto()
    SINH = auto()
    COSH = auto()
    TANH = auto()
    ASINH = auto()
    ACOSH = auto()
    ATANH = auto()
    ERF = auto()
    ERFC = auto()
    TGAMMA = auto()
    LGAMMA = auto()
    FABS = auto()
    FLOOR = auto()
    CEIL = auto()
    TRUNC = auto()
    ROUND = auto()
    RINT = auto()
    # (T, T) -> T
    POW = auto()
    ATAN2 = auto()
    HYPOT = auto()
    FMIN = auto()
    FMAX = auto()
    FMOD = auto()
    REMAINDER = auto()
    COPYSIGN = auto()
    NEXTAFTER = auto()
    FMA = auto()  # (T, T, T) -> T
    LDEXP = auto()  # (T, i32) -> T
    ILOGB = auto()  # (T) -> i32
    # (T) -> bool
    ISNAN = auto()
    ISINF = auto()
    ISFINITE = auto()


def _between(first: Primitive, last: Primitive) -> frozenset[Primitive]:
    order = list(Primitive)
    return frozenset(order[order.index(first) : order.index(last) + 1])


INDICES = _between(Primitive.THREAD_IDX, Primitive.GRID_DIM)
BARRIERS = _between(Primitive.SYNC_THREADS, Primitive.MEET)
WARP_OPERATIONS = _between(Primitive.SYNC_WARP, Primitive.SHUFFLE_XOR)
SHUFFLES = _between(Primitive.SHUFFLE, Primitive.SHUFFLE_XOR)
ATOMICS = _between(Primitive.ATOMIC_ADD, Primitive.ATOMIC_CAS)
MATHS = _between(Primitive.SQRT, Primitive.ISFINITE)
WITH_EFFECTS = _between(Primitive.SYNC_THREADS, Primitive.ATOMIC_CAS)
