"""Kernels whose lanes hand each other values with no `__syncwarp`, and kernels that only seem to.

Each has one or two hazards, so that a needless wait cannot hide a missing one.
"""

from tests.oracle.arrays import WorkArray
from tests.oracle.draft import ANY_BLOCK, ONE_WARP, WHOLE_WARPS


def _partner(draft):
    """Another thread of the warp, whether that choice is one-to-one, and the condition that it exists."""
    kind = draft.pick("xor", "rotate", "mirror", "up", "down", "leader", "table", "segment")
    if kind == "mirror":
        return "t - lane + (31 - lane)", True, ""
    if kind == "table":
        return f"t - lane + {draft.noise('t')} % 32", False, ""
    if kind in ("leader", "segment"):
        width = draft.number(draft.pick(2, 4, 8, 32))
        first = f"t / {width} * {width}"
        return (
            (f"{first} + {width} - 1", False, "")
            if kind == "leader"
            else (f"{first} + (t + 1) % {width}", True, "")
        )
    distance = draft.number(draft.pick(1, 1, 2, 3, 8, 16, 31))
    return {
        "xor": (f"t ^ {distance}", True, ""),
        "rotate": (f"(t & ~31) + (lane + {distance}) % 32", True, ""),
        "up": (f"t + {distance}", True, f"lane + {distance} < 32"),
        "down": (f"t - {distance}", True, f"lane >= {distance}"),
    }[kind]


def _guarded(condition, statement):
    return f"if ({condition}) {{ {statement} }}" if condition else statement


def _nested(draft, statement):
    """Mostly the statement itself; else within control flow that some or all lanes enter."""
    if draft.chance(0.65):
        return statement
    i = draft.name("i")
    match draft.pick("lanes", "uniform", "else", "loop", "ragged", "switch", "break"):
        case "lanes":
            return _guarded(draft.some_lanes(), statement)
        case "uniform":
            return _guarded(f"{draft.unknown(7)} == 7", statement)
        case "else":
            return f"if ({draft.some_lanes()}) v += 9; else {{ {statement} }}"
        case "loop":
            return f"for (int {i} = 0; {i} < {draft.number(draft.pick(1, 2))}; {i}++) {{ {statement} }}"
        case "ragged":
            return f"for (int {i} = 0; {i} < t % 3; {i}++) {{ {statement} }}"
        case "switch":
            return f"switch (t % 4) {{ case 1: v++; break; default: {{ {statement} }} }}"
    return f"do {{ if ({draft.some_lanes()}) break; {statement} }} while (0);"


def _false_wait(draft):
    """Mostly nothing; else what looks like a wait between two accesses, but does not order them."""
    if draft.chance(0.8):
        return ""
    never = draft.unknown(0)
    return draft.pick(
        f"if ({never}) __syncthreads();",
        f"if ({never}) __syncwarp();",
        f"for (int j = 0; j < {never}; j++) __syncthreads();",
        "__syncwarp(1u << lane);",
    )


def _one_warp(draft):
    """A condition that exactly one warp meets."""
    last = draft.warps - 1
    return draft.pick("t < 32", f"t / 32 == {draft.number(last)}", f"t >= {draft.number(32 * last)}")


def exchange(draft):
    """Two accesses to one element, by a lane and by its partner."""
    draft.start(ANY_BLOCK)
    stride, offset = draft.pick(1, 1, 1, 2, 3), draft.pick(0, 0, 0, 1, 40)
    # References and pointers are formed outside the guards, so a partner's index must be near the array.
    array = WorkArray(draft, (32 * draft.warps + 32) * stride + offset)
    scale = f" * {draft.number(stride)}" if stride > 1 else ""
    shift = f" + {draft.number(offset)}" if offset else ""
    partner, is_one_to_one, exists = _partner(draft)
    own, other = f"t{scale}{shift}", f"({partner}){scale}{shift}"

    def store_own():
        return _nested(draft, array.store(own, "v"))

    def load_other():
        return _nested(draft, _guarded(exists, array.load(other)))

    def store_other():
        return _nested(draft, _guarded(exists, array.store(other, "v + 1")))

    kinds = ["read after write", "write after read", "one statement", "back edge"] * 2
    kinds += ["write after write", "push", "pull"] * is_one_to_one + ["atomic"] * (
        array.element == "unsigned"
    )
    match draft.pick(*kinds):
        case "read after write":
            steps = [store_own(), _false_wait(draft), load_other()]
        case "write after read":
            steps = [load_other(), _false_wait(draft), store_own()]
        case "write after write":
            steps = [store_own(), _false_wait(draft), store_other()]
        case "push":
            steps = [store_other(), _false_wait(draft), _nested(draft, array.load(own))]
        case "pull":
            steps = [_nested(draft, array.load(own)), _false_wait(draft), store_other()]
        case "one statement":
            steps = [_nested(draft, _guarded(exists, array.store(own, f"{array.place(other)} + v")))]
        case "atomic":
            steps = [_guarded(exists, f"atomicAdd(&m[{other}], v);"), array.load(own)]
            draft.random.shuffle(steps)
        case "back edge":
            first, second = draft.random.sample([store_own(), load_other()], 2)
            wait = draft.pick("__syncwarp();", "__syncwarp();", "")
            steps = [f"for (int trip = 0; trip < {draft.number(3)}; trip++) {{ {first} {wait} {second} }}"]
    if draft.warps > 1 and draft.chance(0.25):
        steps = [f"if ({_one_warp(draft)}) {{", *steps, "}"]
    draft.add(*steps)
    array.reveal()


def bare(draft):
    """A hand-over in a kernel that has no barrier at all, often within one helper."""
    draft.start(WHOLE_WARPS)
    array = WorkArray(draft, draft.threads, is_filled=False)
    partner, _, exists = _partner(draft)
    steps = f"m[t] = v; {_guarded(exists, f'v = v * 3 + m[{partner}];')}"
    if draft.chance(0.5):
        draft.add(steps)
        return
    parameters = f"{array.element}* m, int t, int lane, unsigned v, const int* in, int a, int b, int c"
    draft.define(f"__device__ unsigned trade$({parameters}) {{ {steps} return v; }}")
    draft.add(*["v += trade$(m, t, lane, v, in, a, b, c);"] * draft.pick(1, 2))


def affine(draft):
    """Two accesses at `scale * t + offset` under guards, which overlap, just touch or just miss."""
    draft.start((*ONE_WARP, (64, 1, 1)))
    array = WorkArray(draft, 256, type="unsigned")
    scale, bound = draft.pick(1, 1, 2, 3, 4), draft.pick(4, 8, 15, 16)
    limit = draft.number(bound)

    def index(offsets):
        own_scale = draft.pick(scale, scale, scale, 1, 2, -1)
        offset = draft.pick(*offsets) + (31 if own_scale < 0 else 0)
        term = {1: "t", -1: "-t"}.get(own_scale) or f"t * {draft.number(own_scale)}"
        return f"{term} + {draft.number(offset)}" if offset else term

    def guard():
        return draft.pick(
            "", "", f"t < {limit}", f"t < {limit}", f"t <= {limit}", f"t >= {limit}", "t % 2 == 0"
        )

    first = index((0, 0, 1))
    second = index((0, 1, scale, bound - 1, bound, bound + 1, bound * scale, 31, 32, 31 * scale))
    if draft.chance(0.3):
        steps = [_guarded(guard(), f"m[{first}] += m[{second}];")]
    else:
        other = array.load(second) if draft.chance(0.7) else array.store(second, "v + 5")
        steps = [_guarded(guard(), step) for step in draft.random.sample([array.store(first, "v"), other], 2)]
    draft.add(*(["if (t < 32) {", *steps, "}"] if draft.warps > 1 else steps))
    array.reveal()


def same_spelling(draft):
    """Both accesses spell their index alike, yet it is not one element for each lane."""
    draft.start(ONE_WARP)
    array = WorkArray(draft, 320, type="unsigned")
    step = draft.number(draft.pick(1, 2, 8))
    match draft.pick("many to one", "many to one", "changed", "chunks", "strided", "walking", "punned"):
        case "many to one":
            index = draft.pick(
                *(
                    "0",
                    "t / 2",
                    "t >> 2",
                    "t & 7",
                    f"t % {step}",
                    "min((int)t, 9)",
                    "threadIdx.y",
                    "threadIdx.x",
                ),
                *(
                    "(unsigned char)(t * 16)",
                    "t * 0x40000000u >> 28",
                    "(t << 29) / 0x20000000 + 4",
                    "t + t % 2",
                ),
                *("threadIdx.x + threadIdx.y", "t - lane", "t > 9 ? t : 0", f"{draft.noise('t')} % 16"),
                f"t * {draft.unknown(0)}",
            )
            place = array.place(index)
            if draft.chance(0.5):
                draft.add(draft.pick(f"{place} += 3;", f"{place}++;", f"v += {place}; {place} = 5;"))
            else:
                draft.add(f"if (t == {draft.number(draft.pick(1, 3, 9))}) {place} = v;", f"v += {place};")
        case "changed":
            draft.define("__device__ void advance$(int& i, int by) { i += by; }")
            change = draft.pick(f"k += {step};", f"k ^= {step};", f"advance$(k, {step});", "if (t % 2) k++;")
            first, second = draft.random.sample(["m[k] = v;", "v += m[k];"], 2)
            draft.add("int k = t;", first, change, second)
        case "chunks":
            size = draft.pick(2, 3, 4)
            count, index = draft.number(size + draft.pick(0, 1, 1)), f"t * {draft.number(size)} + i"
            draft.add(f"for (int i = 0; i < {count}; i++) m[{index}] {draft.pick('=', '+=')} v + i;")
        case "strided":
            stride = draft.pick("blockDim.x", draft.number(draft.pick(8, 16, 31, 32)))
            draft.add(f"for (int i = t; i < {draft.number(70)}; i += {stride}) m[i] = m[i] * 3 + v;")
        case "walking":
            draft.add(
                f"{array.element}* p = m + t;", f"for (int i = 0; i < 3; i++, p += {step}) *p = *p * 3 + v;"
            )
        case "punned":
            steps = ["m[t] = v;", draft.pick("v += ((unsigned char*)m)[t];", "((unsigned char*)m)[t] = t;")]
            draft.add(*draft.random.sample(steps, 2))
    array.reveal()


def tree(draft):
    """Reductions and scans whose last levels, or all, go without barriers."""
    draft.start(((32, 1, 1), (64, 1, 1), (128, 1, 1), (16, 4, 1)))
    size = draft.threads
    array = WorkArray(draft, 2 * size, type="unsigned")
    half = draft.pick(draft.number(size // 2), "blockDim.x * blockDim.y / 2")
    draft.add("m[t] = v;", "__syncthreads();")
    match draft.pick("halving", "halving", "tail", "interleaved", "scan", "butterfly", "overlapping"):
        case "halving":
            wait = draft.pick(
                "__syncthreads();", "if (d > 16) __syncthreads();", "if (d >= 32) __syncthreads();"
            )
            draft.add(f"for (int d = {half}; d > 0; d >>= 1) {{ if (t < d) m[t] += m[t + d]; {wait} }}")
        case "tail":
            draft.add(
                f"for (int d = {half}; d >= 32; d /= 2) {{ if (t < d) m[t] += m[t + d]; __syncthreads(); }}"
            )
            levels = " ".join(
                f"m[t] += m[t + {distance}];" for distance in (16, 8, 4, 2, 1)[draft.pick(0, 3) :]
            )
            draft.add(f"if (t < {draft.pick(16, 32)}) {{ {levels} }}")
        case "interleaved":
            wait = draft.pick("__syncthreads();", "if (d >= 16) __syncthreads();")
            draft.add(
                f"for (int d = 1; d <= {half}; d *= 2) {{ if (t % (2 * d) == 0) m[t] += m[t + d]; {wait} }}"
            )
        case "scan":
            wait = draft.pick("", "__syncthreads();", "__syncwarp();")
            level = f"if (lane >= d) m[t] += m[t - d]; {wait}"
            draft.add(f"for (int d = 1; d < {draft.number(32)}; d *= 2) {{ {level} }}")
        case "butterfly":
            wait = draft.pick("", "__syncthreads();")
            draft.add(f"for (int d = {draft.number(16)}; d; d /= 2) {{ m[t] += m[t ^ d] * 3; {wait} }}")
        case "overlapping":
            guard, index = draft.pick(
                ("t <= d", "t + d"), ("t < d", "t + d - 1"), ("t < 2 * d", "t + d"), ("t < d", "2 * t")
            )
            level = f"if ({guard}) m[t] += m[{index}]; __syncthreads();"
            draft.add(f"for (int d = {draft.number(8)}; d > 0; d >>= 1) {{ {level} }}")
    if size == 32 and draft.chance(0.5):
        draft.add("v += m[0];")
    array.reveal()


def tile(draft):
    """Rows and columns. Whether two rows share a warp depends on the block's width."""
    draft.start(((4, 4, 1), (5, 5, 1), (8, 4, 1), (16, 2, 1), (8, 8, 1), (16, 4, 1), (32, 2, 1)))
    width, height, _ = draft.block
    is_one_warp = draft.warps == 1
    draft.add("const int x = threadIdx.x, y = threadIdx.y;")
    others = [("y", f"{width - 1} - x"), ("y", f"(x + {draft.number(1)}) % {width}"), ("y", "0")]
    others += [("y ^ 1", "x")] * 2 * (width <= 16) + [("y + 1", "x"), ("x", "y"), ("0", "x")] * is_one_warp
    row, column = draft.pick(*others)
    pitch = max(width, height) + draft.pick(0, 1, 16)
    rows = (max(width, height) if row == "x" else height) + 1
    if draft.chance(0.5):
        draft.add(f"__shared__ unsigned cells[{rows}][{pitch}];")
        draft.add(
            f"for (int i = t; i < {rows * pitch}; i += {draft.threads}) cells[i / {pitch}][i % {pitch}] = i;"
        )
        draft.add("__syncthreads();")
        own, other, array = "cells[y][x]", f"cells[{row}][{column}]", None
    else:
        array, spelled = WorkArray(draft, rows * pitch), draft.number(pitch)
        own, other = array.place(f"y * {spelled} + x"), array.place(f"({row}) * {spelled} + ({column})")
    steps = draft.random.sample([f"{own} = v;", f"v = v * 3 + {other};"], 2)
    draft.add(*draft.pick(steps, steps, [f"{own} += {other};"]))
    if array:
        array.reveal()
    else:
        draft.add("__syncthreads();", f"v += {own};")


def narrow_pitch(draft):
    """`y * pitch + x`, where a pitch below the width makes two lanes share an element."""
    draft.start(((8, 4, 1), (16, 2, 1), (5, 6, 1)))
    array = WorkArray(draft, 64)
    pitch = draft.number(draft.block[0] - draft.pick(0, 1, 1, 3))
    place = array.place(f"threadIdx.y * {pitch} + threadIdx.x")
    steps = [f"if (threadIdx.y % 2 == {draft.pick(0, 1)}) {place} = v;", f"v = v * 3 + {place};"]
    draft.add(*draft.random.sample(steps, 2))
    array.reveal()


def butterfly(draft):
    """Pairs of lanes compare and swap. That needs no order if one lane acts for both, with one distance."""
    draft.start(((32, 1, 1), (64, 1, 1), (16, 2, 1)), blocks=(1,))
    first = draft.pick(1, 2, 5, 16)
    distances = [draft.number(first), draft.number(draft.pick(first, 3, 8))][: draft.pick(1, 2)]
    draft.add(f"__shared__ unsigned keys[{draft.threads}];", "keys[t] = v;", "__syncthreads();")
    for distance in distances:
        acts = draft.pick("other > t", "other < t", "other > t", "t % 3 != 0")
        swap = "unsigned mine = keys[t], theirs = keys[other]; keys[t] = theirs + 1; keys[other] = mine * 3;"
        draft.add(f"{{ int other = t ^ {distance}; if ({acts}) {{ {swap} }} }}")
    draft.add("__syncthreads();", "v = keys[t];")
