"""Arithmetic that C++ leaves undefined and PTX defines, or that a target's compiler gets wrong."""

from tests.oracle.draft import ANY_BLOCK, ARGUMENTS

_NOT_A_NUMBER, _INFINITY = 0x7FC00000, 0x7F800000


def shift(draft):
    """Counts that reach the type's width and pass it."""
    draft.start(ANY_BLOCK)
    type = draft.pick("unsigned", "int", "unsigned long long", "long long", "unsigned short")
    width = 64 if "long" in type else 32
    count = draft.pick(
        f"lane + {draft.number(width - 16)}", draft.unknown(width), "lane * 3", f"{width} - lane"
    )
    operator = draft.pick("<<", ">>")
    draft.add(f"{type} x = ({type})(v * 0x9e3779b97f4a7c15ull);")
    match draft.pick("plain", "compound", "helper", "mask"):
        case "plain":
            draft.add(f"x = x {operator} ({count});")
        case "compound":
            draft.add(f"x {operator}= {count};")
        case "helper":
            draft.define(
                f"template <class T> __device__ T moved$(T x, unsigned n) {{ return x {operator} n; }}"
            )
            draft.add(f"x = moved$(x, {count});")
        case "mask":
            draft.add(f"x &= ({'1ull' if width == 64 else '1u'} << ({count})) - 1;")
    draft.add("v = x + (unsigned long long)x / 0x100000000 * 3;")


def cast(draft):
    """Floats beyond an integer's range. Every product is exact, so rounding plays no part."""
    draft.start(ANY_BLOCK)
    source, target = (
        draft.pick("float", "double"),
        draft.pick("int", "unsigned", "long long", "unsigned long long"),
    )
    scale = draft.pick("0.25f", "0x1p17f", "0x1p20f", "0x1p50f", "0x1p70f")
    draft.add(f"{source} x = ({source})((int)v - 32768) * {scale};")
    if draft.chance(0.3):
        draft.add(
            f"if (t % 4 == 1) x = __int_as_float({draft.unknown(draft.pick(_NOT_A_NUMBER, _INFINITY))});"
        )
    match draft.pick("cast", "implicit", "template", "compound"):
        case "cast":
            draft.add(f"{target} n = ({target})x;")
        case "implicit":
            draft.add(f"{target} n = x;")
        case "template":
            draft.define(
                "template <class To, class From> __device__ To as$(From x) { return static_cast<To>(x); }"
            )
            draft.add(f"{target} n = as$<{target}>(x);")
        case "compound":
            draft.add(f"{target} n = 2;", "n *= x;")
    draft.add("v = n + (unsigned long long)n / 0x100000000 * 3;")


def wrapping_index(draft):
    """An unsigned index below zero, from a pointer into the middle of shared memory."""
    draft.start(ANY_BLOCK)
    halo = draft.pick(1, 2, 5)
    size, back = draft.threads + halo, draft.number(halo)
    draft.add(
        f"__shared__ unsigned padded[{size}];", f"unsigned* row = padded + {halo};", "unsigned column = t;"
    )
    draft.add(f"for (int i = t; i < {size}; i += {draft.threads}) padded[i] = v + i;", "__syncthreads();")
    match draft.pick("plain", "variable", "helper", "member", "pointer", "sum"):
        case "plain":
            draft.add(f"v += row[column - {back}];")
        case "variable":
            draft.add(f"unsigned left = column - {back};", "v += row[left];")
        case "helper":
            draft.define("__device__ unsigned item$(const unsigned* row, unsigned i) { return row[i]; }")
            draft.add(f"v += item$(row, column - {back});")
        case "member":
            member = "__device__ unsigned left(int by) const { return items[i - by]; }"
            draft.define(f"struct Row$ {{ unsigned* items; unsigned i; {member} }};")
            draft.add(f"v += Row${{row, column}}.left({back});")
        case "pointer":
            draft.add(f"row += column - {back};", "v += *row;")
        case "sum":
            draft.add(f"for (int d = -{back}; d <= 0; d++) v = v * 3 + row[column + d];")


def guard(draft):
    """Bounds on the index in the grid, which a CPU's compiler makes the bounds of its loop over threads."""
    draft.start(ANY_BLOCK, blocks=(2,))
    type, tests = draft.pick("int", "int", "unsigned", "size_t", "long"), []
    for axis, extent in zip("xy", (2 * draft.block[0], draft.block[1]), strict=True):
        start = f"blockIdx.{axis} * {draft.pick(f'blockDim.{axis}', extent // 2 if axis == 'x' else extent)}"
        draft.add(
            f"{type} {axis} = {draft.pick(f'{start} + threadIdx.{axis}', f'threadIdx.{axis} + {start}')};"
        )
        for side in draft.pick("<", "<", "<>", ">") if axis == "x" or extent > 1 else "":
            usual = extent - draft.random.randrange(extent) if side == "<" else draft.random.randrange(extent)
            value = draft.pick(*[usual] * 4, 0, -3, extent, extent + 9, 2**31 - 2)
            can_vary = len(draft.arguments) < len(ARGUMENTS) and draft.chance(0.7)
            draft.arguments += [value] * can_vary
            bound = ARGUMENTS[len(draft.arguments) - 1] + draft.pick("", "", " - 1") if can_vary else value
            tests.append((axis, side + draft.pick("", "="), bound))
    if draft.chance(0.5):
        draft.guard = f"if ({' && '.join(f'{axis} {test} {bound}' for axis, test, bound in tests)}) "
    else:
        opposite = {"<": ">=", "<=": ">", ">": "<=", ">=": "<"}
        exits = (f"{axis} {opposite[test]} {bound}" for axis, test, bound in tests)
        draft.add(f"if ({draft.pick(' || ', ') return; if (').join(exits)}) return;")
    draft.add("v += x * 3 + y;")


def anti_diagonal(draft):
    """One index rises with the thread and another falls, through unsigned arithmetic. Spare threads leave."""
    draft.start(((32, 1, 1), (16, 1, 1), (40, 1, 1)))
    height, width = draft.random.randint(5, 38), draft.random.randint(5, 45)
    rows, columns = draft.unknown(height), draft.unknown(width)
    diagonal = draft.unknown(draft.random.randint(2, height + width))
    type, index = draft.pick("short", "short", "int", "unsigned char"), draft.pick("int", "int", "unsigned")
    draft.add(
        f"{type}* cost = ({type}*)g;",
        "const char *across = (const char*)(in + 8), *down = (const char*)g + 8000;",
        f"{index} row = max(1, {diagonal} - {columns}) + blockIdx.x * blockDim.x + threadIdx.x;",
        f"int column = {diagonal} - row;",
        f"if (row > {rows} || column < 1) return;",
        f"const {index} cell = row * ({columns} + 1) + column;",
        f"const {type}* up = cost + cell - ({columns} + 1);",
        "const bool equal = (down[row - 1] & 1) == (across[column - 1] & 1);",
        "cost[cell] = min(up[-1] + !equal, min(up[0], cost[cell - 1]) + 1);",
        "v = equal;",
    )
