"""Kernels with barriers and warp operations that only some threads reach."""

from tests.oracle.draft import ANY_BLOCK, WHOLE_WARPS


def early_exit(draft):
    """Some threads return, and the others go on to a barrier."""
    draft.start(ANY_BLOCK)
    count = draft.number(draft.random.randint(1, draft.threads - 1))
    own = f"out[blockIdx.x * {draft.threads} + t]"
    match draft.pick("plain", "helper", "member", "reference", "flag", "loop", "enclosing", "memory"):
        case "plain":
            draft.add(f"if (t >= {count}) {draft.pick('return;', f'{{ {own} = 1; return; }}')}")
        case "helper":
            number = "(threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x"
            draft.define(f"__device__ bool spare$(int n) {{ return {number} >= n; }}")
            draft.add(f"if (spare$({count})) return;")
        case "member":
            members = "__device__ void locate(int t) { row = t; } __device__ bool outside(int n) const"
            draft.define(f"struct Tile$ {{ int row; {members} {{ return row >= n; }} }};")
            draft.add("Tile$ tile{0};", "tile.locate(t);", f"if (tile.outside({count})) return;")
        case "reference":
            draft.define("__device__ void check$(int t, int n, bool* done) { if (t >= n) *done = true; }")
            draft.add("bool done = false;", f"check$(t, {count}, &done);", "if (done) return;")
        case "flag":
            draft.add("int stays = 0;", f"if (t < {count}) stays = 1;", "if (!stays) return;")
        case "loop":
            draft.add(f"for (int i = 0; i <= t; i++) if (i == {count}) return;")
        case "memory":
            draft.add(f"{own} = t < {count};", f"if (!{own}) return;")
        case "enclosing":
            draft.add(f"if (t < {count}) {{", _mirror(draft, count), f"{own} = v;", "}", "return;")
            return
    draft.add(_mirror(draft, count))


def _mirror(draft, count):
    """Statements in which the first `count` threads trade values across a barrier."""
    steps = f"__shared__ unsigned s[{draft.threads}]; s[t] = v; __syncthreads(); v = v * 3 + s[n - 1 - t];"
    match draft.pick("inline", "inline", "helper", "template", "loop", "count", "dwindling"):
        case "helper":
            draft.define(f"__device__ unsigned mirror$(unsigned v, int t, int n) {{ {steps} return v; }}")
            return f"v = mirror$(v, t, {count});"
        case "template":
            member = f"__device__ void run(T& v, int n) {{ {steps} }}"
            draft.define(f"template <class T> struct Mirror$ {{ int t; {member} }};")
            return f"Mirror$<unsigned>{{(int)t}}.run(v, {count});"
        case "loop":
            steps = f"for (int i = 0; i < {draft.number(2)}; i++) {{ {steps} __syncthreads(); }}"
        case "count":
            return "v += __syncthreads_count(v & 4);"
        case "dwindling":
            keep = "__syncthreads(); g[blockIdx.x * 128 + t] = v;"
            steps = f"for (; n > 0; n /= 3) {{ if (t >= n) return; {steps} {keep} }}"
    return f"{{ int n = {count}; {steps} }}"


def _operation(draft, mask, width):
    """A function from an operand to a warp operation, in which aligned runs of `width` lanes take part."""
    kind = draft.pick("shfl", "shfl_up", "shfl_down", "shfl_xor", "ballot", "any", "all")
    if not kind.startswith("shfl"):
        test = {"ballot": "& 4", "any": "% 16 == 0", "all": "% 16 != 0"}[kind]
        return lambda operand: f"__{kind}_sync({mask}, ({operand}) {test})"
    segment = draft.pick(*[each for each in (4, 8, 16, 32) if each <= width])
    last = "" if segment == 32 else f", {draft.number(segment)}"
    type = draft.pick("unsigned", "unsigned", "int", "unsigned long long")

    def spell(operand):
        distance = draft.number(draft.random.randrange(1, segment))
        source = f"lane + {distance}" if kind == "shfl" and draft.chance(0.5) else distance
        return f"__{kind}_sync({mask}, ({type})({operand}), {source}{last})"

    return spell


def masked(draft):
    """Warp operations among the lanes that a mask names."""
    draft.start(WHOLE_WARPS)
    width = draft.pick(4, 8, 16)
    low = (1 << width) - 1
    match draft.pick("full", "low", "segments", "ballot", "returned", "arms", "ragged"):
        case "full":
            guard = _one_of_the_warps(draft)
            draft.add(f"if ({guard}) v += {_operation(draft, '0xffffffffu', 32)('v')};")
        case "low":
            draft.add(f"if (lane < {draft.number(width)}) v += {_operation(draft, hex(low), width)('v')};")
        case "segments":
            draft.add(f"unsigned mask = {low:#x}u << (lane & ~{width - 1});")
            draft.add(f"v += {_operation(draft, 'mask', width)('v')};")
        case "ballot":
            draft.add(f"bool joins = {draft.some_lanes()};", "unsigned mask = __ballot_sync(~0u, joins);")
            operation = draft.pick(
                "__shfl_sync(mask, v, __popc((mask & -mask) - 1))", "__ballot_sync(mask, v & 2)"
            )
            draft.add(f"if (joins) v += {operation};")
        case "returned":
            mask = draft.pick(hex(low), "~0u")
            draft.add(
                f"if (lane >= {draft.number(width)}) return;", f"v += {_operation(draft, mask, width)('v')};"
            )
        case "arms":
            first, second = (
                _operation(draft, "0xffffu", 16)("v"),
                _operation(draft, "0xffff0000u", 16)("v + 1"),
            )
            draft.add(f"if (lane < 16) v += {first}; else v ^= {second};")
        case "ragged":
            draft.add(f"unsigned mask = {low:#x}u << (lane & ~{width - 1});")
            operation = _operation(draft, "mask", width)("v + i")
            draft.add(f"for (int i = 0; i <= t / {width} % 3; i++) v += {operation};")


def _one_of_the_warps(draft):
    return draft.pick("true", "t < 32", f"t / 32 == {draft.number(draft.warps - 1)}")


def two_branches(draft):
    """Lanes that name each other meet from different branches."""
    draft.start(WHOLE_WARPS)
    condition, operation = draft.some_lanes(), _operation(draft, "0xffffffffu", 32)
    match draft.pick("if", "if", "conditional", "switch", "helper", "memory", "return"):
        case "if":
            draft.add(
                f"if ({condition}) v += {operation('v')};", f"else {{ v *= 5; v ^= {operation('v + 1')}; }}"
            )
        case "conditional":
            draft.add(f"v += ({condition}) ? {operation('v')} : {operation('v * 3')} + 1;")
        case "switch":
            labels = ("case 0", "case 1", "default")
            cases = (
                f"{label}: v += {operation(f'v + {number}')}; break;" for number, label in enumerate(labels)
            )
            draft.add("switch (t % 3) {", *cases, "}")
        case "helper":
            parameters = "unsigned v, int lane, const int* in, int a, int b, int c"
            draft.define(f"__device__ unsigned meet$({parameters}) {{ return {operation('v')}; }}")
            draft.add(f"if ({condition}) v += meet$(v, lane, in, a, b, c);")
            draft.add("else v ^= meet$(v * 3, lane, in, a, b, c);")
        case "memory":
            draft.add(f"__shared__ unsigned s[{draft.threads}];")
            draft.add(f"if ({condition}) {{ s[t] = v; __syncwarp(); v += s[t ^ 1]; }}")
            draft.add("else { s[t] = v * 3; __syncwarp(); v ^= s[t ^ 17]; }")
        case "return":
            own = f"out[blockIdx.x * {draft.threads} + t]"
            draft.add(f"if ({condition}) {{ {own} = {operation('v')}; return; }}")
            draft.add(f"else v += {operation('v + 1')};")


# From the same in the whole grid, through the same in a block or a warp, to different in each thread.
_UNIFORM, _DIVERGENT = ("n", "u", "u", "blockIdx.x"), ("t / 32", "t", "v")
# Each names only its own lane, so it is defined under any control flow.
_ALONE = (
    "v = v * 3 + __shfl_sync(1u << t % 32, v, t % 32);",
    "v = __shfl_sync(1u << t % 32, v + 1, t % 32);",
    "__syncwarp(1u << t % 32);",
    "v += __ballot_sync(1u << t % 32, v % 3 == 0) >> t % 32;",
)


def control_flow(draft):
    """Nested branches, loops, jumps and calls around warp operations."""
    draft.start(((40, 1, 1),), blocks=(2,))
    writer = _ControlFlow(draft)
    for name, depth, result in (("inner$", 1, draft.pick("v", "u")), ("outer$", draft.pick(2, 3), "v + u")):
        body = writer.body(depth, ("return v;", "return u;"))
        head = f"__device__ unsigned {name}(unsigned t, unsigned n, unsigned v)"
        draft.define(f"{head} {{\nunsigned u = n;\n{body}\nreturn {result};\n}}")
        writer.callee = name
    draft.add(f"v = outer$(t, {draft.unknown(draft.pick(2, 3, 4))}, v);")


class _ControlFlow:
    def __init__(self, draft):
        self.draft, self.callee = draft, None
        # Some kernels are mostly uniform, since that is where predication may wrongly be left out.
        self.values = _UNIFORM * draft.pick(1, 4) + _DIVERGENT

    def value(self):
        return f"({self.draft.pick(*self.values)} + {self.draft.pick(0, 1, 2)})"

    def body(self, depth, jumps):
        return "\n".join(self.statement(depth, jumps) for _ in range(self.draft.pick(1, 2, 2)))

    def statement(self, depth, jumps):
        pick = self.draft.pick
        condition = f"{self.value()} % {pick(2, 3)} {pick('==', '!=')} 0"
        if depth == 0 or self.draft.chance(0.25):
            call = f"{pick('v', 'u')} += {self.callee}(t, {self.value()}, v);" if self.callee else "v++;"
            simple = pick(f"v = v * 5 + {self.value()};", f"u = {self.value()};", call, call)
            return pick(pick(*_ALONE), simple, f"if ({condition}) {pick(*jumps)}")
        kind = pick("if", "if else", "for", "while", "do", "switch")
        if kind.startswith("if"):
            otherwise = f" else {{\n{self.body(depth - 1, jumps)}\n}}" if kind == "if else" else ""
            return f"if ({condition}) {{\n{self.body(depth - 1, jumps)}\n}}{otherwise}"
        if kind == "switch":
            labels = self.draft.random.sample(("case 0:", "case 1: case 3:", "default:"), 2)
            cases = (
                f"{label} {{\n{self.body(depth - 1, (*jumps, 'break;'))}\n}} {pick('break;', '')}"
                for label in labels
            )
            return f"switch ({self.value()} % 4) {{\n{' '.join(cases)}\n}}"
        i, limit = self.draft.name("i"), pick("3", f"{self.value()} % 3")
        body = f"v += {i};\n{self.body(depth - 1, (*jumps, 'break;', 'continue;'))}"
        return {
            "for": f"for (unsigned {i} = 0; {i} < {limit}; {i}++) {{\n{body}\n}}",
            "while": f"unsigned {i} = 0;\nwhile ({i}++ < {limit}) {{\n{body}\n}}",
            "do": f"unsigned {i} = 0;\ndo {{\n{body}\n}} while (++{i} < {limit});",
        }[kind]
