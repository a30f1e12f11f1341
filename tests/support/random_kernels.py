"""Random CUDA programs with no undefined or unspecified behaviour.

Each kernel calls one `__host__ __device__` function, and `main` compares what it computed with what the
host compiler makes of the same function. Three things keep the results defined:

- every integer expression carries its range, and a signed operation that might overflow is made unsigned;
- an object that an expression modifies appears nowhere else in that expression;
- only exact products are formed, so it does not matter whether they fuse with a sum.
"""

import operator
import random
from typing import NamedTuple


class Scalar(NamedTuple):
    name: str
    bits: int
    low: int = 0
    high: int = 0

    @property
    def is_float(self):
        return self.high == 0


def _signed(name, bits):
    return Scalar(name, bits, -(1 << bits - 1), (1 << bits - 1) - 1)


def _unsigned(name, bits):
    return Scalar(name, bits, 0, (1 << bits) - 1)


INT, LONG = _signed("int", 32), _signed("long long", 64)
UINT, ULONG = _unsigned("unsigned", 32), _unsigned("unsigned long long", 64)
BOOL, SHORT, UCHAR = _unsigned("bool", 1), _signed("short", 16), _unsigned("unsigned char", 8)
FLOAT, DOUBLE = Scalar("float", 32), Scalar("double", 64)
INTEGERS = [
    BOOL,
    _signed("signed char", 8),
    UCHAR,
    SHORT,
    _unsigned("unsigned short", 16),
    INT,
    UINT,
    LONG,
    ULONG,
]
SCALARS = [*INTEGERS, INT, UINT, FLOAT, DOUBLE]
FIELDS = {"tag": UCHAR, "count": INT, "weight": FLOAT, "wide": ULONG, "pair[0]": SHORT, "pair[1]": SHORT}
BIT_FIELDS = {"flags": UCHAR, "delta": SHORT}  # they behave as these do, within their narrower range
SUFFIXES = {INT: "", UINT: "u", LONG: "ll", ULONG: "ull"}
RING = {"+": operator.add, "-": operator.sub, "*": operator.mul}
PRELUDE = """\
#include <cstdio>
#include <type_traits>

struct Item {
    unsigned char tag;
    int count;
    float weight;
    unsigned long long wide;
    short pair[2];
    unsigned flags : 5;
    int delta : 9;

    __host__ __device__ unsigned take() { return tag++ + flags; }
    __host__ __device__ int difference() const { return pair[0] - pair[1]; }
};

__host__ __device__ inline Item made(const unsigned long long* in) {
    Item item = {(unsigned char)in[0], int(in[1]), float(short(in[2])), in[3], {short(in[4]), short(in[5])}};
    item.flags = in[6];
    item.delta = in[7];
    return item;
}

// Each value is kept in a form that loses nothing.
struct Number { unsigned long long whole; double real; };
template <class T>
__host__ __device__ Number number(T value) {
    if constexpr (std::is_floating_point_v<T>) return {0, value};
    else return {(unsigned long long)value, 0};
}

struct Result {
    Number numbers[24];
    int count;

    template <class... T>
    __host__ __device__ void add(T... values) { ((numbers[count++] = number(values)), ...); }
    __host__ __device__ void add(const Item& it) {
        add(it.tag, it.count, it.weight, it.wide, it.pair[0], it.pair[1], +it.flags, +it.delta);
    }
    template <class T>
    __host__ __device__ void add_array(const T* array) { for (int i = 0; i < 4; ++i) add(array[i]); }
};

__host__ __device__ inline double clamped(double x) { return fmin(fmax(x, -1e9), 1e9); }
template <class T>
__host__ __device__ T exchange(T& place, T value) { T old = place; place = value; return old; }
template <class T> __host__ __device__ const T& larger(const T& a, const T& b) { return a < b ? b : a; }
"""

MAIN = """
constexpr int threads = 8;

int mismatches(int seed, void (*kernel)(const unsigned long long*, Result*),
               void (*on_host)(const unsigned long long*, Result&),
               const unsigned long long* in, Result* out) {
    for (int t = 0; t < threads; ++t) out[t] = Result{};
    kernel<<<1, threads>>>(in, out);
    if (cudaGetLastError() != cudaSuccess || cudaDeviceSynchronize() != cudaSuccess)
        return printf("seed %d failed\\n", seed);
    for (int t = 0; t < threads; ++t) {
        Result wanted{};
        on_host(in + t, wanted);
        for (int i = 0; i < 24; ++i) {
            const Number got = out[t].numbers[i], number = wanted.numbers[i];
            const bool both_nan = got.real != got.real && number.real != number.real;
            if (out[t].count != 24 || got.whole != number.whole || (got.real != number.real && !both_nan))
                return printf("seed %d differs in result %d of thread %d\\n", seed, i, t);
        }
    }
    return 0;
}

int main() {
    unsigned long long* in;
    Result* out;
    cudaMallocManaged(&in, 64 * sizeof *in);
    cudaMallocManaged(&out, threads * sizeof *out);
    unsigned long long state = 1;
    for (int i = 0; i < 64; ++i) {
        state = state * 6364136223846793005ull + 1442695040888963407ull;
        in[i] = i % 5 == 0 ? i / 5 % 3 - 1 : i % 5 == 1 ? state >> 58 : state ^ state >> 31;
    }
    int failed = 0;
CASES
    if (!failed) printf("PASS\\n");
    return failed != 0;
}
"""


class Value(NamedTuple):
    text: str
    type: Scalar
    low: int = 0
    high: int = 0


def any_of(text, type):
    return Value(text, type, type.low, type.high)


def cast(value, type):
    text = f"clamped({value.text})" if value.type.is_float and not type.is_float else value.text
    if value.type.is_float and type not in (FLOAT, DOUBLE, BOOL, INT, LONG):
        text = f"(int){text}"
    return converted(value._replace(text=f"({type.name}){text}"), type)


def converted(value, type):
    fits = not value.type.is_float and type.low <= value.low and value.high <= type.high
    return value._replace(type=type) if fits else any_of(value.text, type)


def common_type(*types):
    floats = [type for type in types if type.is_float]
    return max(floats or [INT, *types], key=lambda type: (type.bits, type.low == 0))


def unsigned_like(type):
    return ULONG if type.bits == 64 else UINT


class Function:
    """Writes one function. An object is a scalar, the array, or a struct, with all the ways to reach it."""

    def __init__(self, rng, seed):
        self.rng, self.seed = rng, seed
        self.helpers = []
        self.scalars = {}
        self.counters = []
        self.has_aggregates = False
        self.readable, self.modifiable = [], []
        self.names = iter(range(10_000))

    def chance(self, probability):
        return self.rng.random() < probability

    def begin_expression(self, reserved=None):
        objects = [*self.scalars, *(["array", "item", "other"] if self.has_aggregates else [])]
        free = [name for name in objects if name != reserved]
        self.modifiable = self.rng.sample(free, min(len(free) - 1, self.rng.choice([0, 0, 1, 2])))
        self.readable = [name for name in objects if name not in self.modifiable]

    def place(self, name, bit_fields=True):
        if name == "array":
            index = f"{self.integer(1).text} & 3"
            return any_of(
                self.rng.choice([f"array[{index}]", "*cursor", f"*(array + ({index}))"]), self.element
            )
        if name in ("item", "other"):
            field, type = self.rng.choice([*FIELDS.items(), *(BIT_FIELDS.items() if bit_fields else ())])
            return any_of(
                f"link->{field}" if name == "item" and self.chance(0.5) else f"{name}.{field}", type
            )
        return any_of(name, self.scalars[name])

    def literal(self):
        type = self.rng.choice([INT, INT, INT, UINT, LONG, ULONG])
        number = self.rng.choice([0, 1, 2, 7, 100, 255, 65535, type.high, self.rng.randint(0, type.high)])
        number = -number if type.low and self.chance(0.3) else number
        return Value(f"({number}{SUFFIXES[type]})", type, number, number)

    def leaf(self):
        if self.chance(0.2):
            return self.literal()
        if self.counters and self.chance(0.15):
            return Value(self.rng.choice(self.counters), INT, -1, 5)
        return self.place(self.rng.choice(self.readable))

    def integer(self, depth):
        value = self.expression(depth)
        return cast(value, self.rng.choice(INTEGERS)) if value.type.is_float else value

    def expression(self, depth):
        if depth <= 0:
            return self.leaf()
        forms = [self.arithmetic] * 3 + [
            self.bitwise,
            self.division,
            self.shift,
            self.comparison,
            self.choice,
        ]
        forms += [self.conversion, self.unary, self.real, self.call, lambda _: self.leaf()]
        return self.rng.choice(forms + [self.side_effect] * 4 * bool(self.modifiable))(depth - 1)

    def arithmetic(self, depth):
        symbol, left, right = self.rng.choice("+-*"), self.integer(depth), self.integer(depth)
        type = common_type(left.type, right.type)
        first, second = converted(left, type), converted(right, type)
        bounds = [RING[symbol](a, b) for a in first[2:] for b in second[2:]]
        if type.low <= min(bounds) and max(bounds) <= type.high:
            return Value(f"({left.text} {symbol} {right.text})", type, min(bounds), max(bounds))
        left = cast(left, unsigned_like(type)) if type.low else left
        return any_of(f"({left.text} {symbol} {right.text})", unsigned_like(type))

    def bitwise(self, depth):
        left, right = self.integer(depth), self.integer(depth)
        return any_of(
            f"({left.text} {self.rng.choice('&|^')} {right.text})", common_type(left.type, right.type)
        )

    def divisor(self, depth):
        value = self.integer(depth)
        type = common_type(value.type)
        if type.low and self.chance(0.3):
            return Value(f"(-2 - ({value.text} & 63))", type, -65, -2)
        return Value(f"(1 + ({value.text} & 63))", type, 1, 64)

    def division(self, depth):
        left, right = self.integer(depth), self.divisor(depth)
        return any_of(
            f"({left.text} {self.rng.choice('/%')} {right.text})", common_type(left.type, right.type)
        )

    def shift(self, depth):
        left, count = self.integer(depth), f"({self.integer(depth).text} & 31)"
        if self.chance(0.5):
            return any_of(f"({left.text} >> {count})", common_type(left.type))
        return any_of(f"({cast(left, unsigned_like(left.type)).text} << {count})", unsigned_like(left.type))

    def comparison(self, depth):
        symbol = self.rng.choice(["<", "<=", ">", ">=", "==", "!=", "&&", "||", "&&", "||"])
        return any_of(f"({self.expression(depth).text} {symbol} {self.expression(depth).text})", BOOL)

    def choice(self, depth):
        condition, then, otherwise = (self.expression(depth) for _ in range(3))
        text = f"({condition.text} ? +{then.text} : +{otherwise.text})"
        return any_of(text, common_type(then.type, otherwise.type))

    def conversion(self, depth):
        return cast(self.expression(depth), self.rng.choice(SCALARS))

    def unary(self, depth):
        value = self.expression(depth)
        type = common_type(value.type)
        if self.chance(0.3):
            return any_of(f"!{value.text}", BOOL)
        if type.is_float or not type.low or value.low > type.low:
            return any_of(f"(-{value.text})", type)
        return any_of(f"(~{value.text})", type)

    def real(self, depth):
        type = self.rng.choice([FLOAT, DOUBLE])
        constant = self.rng.choice(["0.25", "1.5", "-3.0", "12.5"]) + "f" * (type == FLOAT)
        if self.chance(0.3):
            return any_of(f"({cast(self.expression(depth), SHORT).text} * {constant})", type)
        left = cast(self.expression(depth), type)
        if self.chance(0.2):
            return any_of(f"({left.text} / {constant})", type)
        right = self.expression(depth)
        return any_of(f"({left.text} {self.rng.choice('+-')} {right.text})", common_type(type, right.type))

    def call(self, depth):
        if "item" in self.readable and self.chance(0.2):
            return Value("item.difference()", INT, -65535, 65535)
        type = self.rng.choice(INTEGERS)
        return any_of(f"larger<{type.name}>({self.integer(depth).text}, {self.integer(depth).text})", type)

    def side_effect(self, depth):
        name = self.modifiable.pop()
        if self.has_aggregates and name in self.scalars and self.chance(0.4):
            return self.helper_call(name, depth)
        if name in ("item", "other") and self.chance(0.2):
            return any_of(f"{name}.take()", UINT)
        if self.chance(0.3):
            place = self.place(name, bit_fields=False)
            return any_of(
                f"exchange<{place.type.name}>({place.text}, {self.integer(depth).text})", place.type
            )
        place = self.place(name)
        text = self.modification(place, depth)
        if name in self.scalars and self.chance(0.3):  # these operators order the write before the read
            symbol = self.rng.choice([",", "&&", "||"])
            return any_of(f"(({text}) {symbol} {name})", place.type if symbol == "," else BOOL)
        return any_of(f"({text})", place.type)

    def helper_call(self, scalar, depth):
        name, result = f"helper_{self.seed}_{len(self.helpers)}", self.rng.choice(SCALARS)
        self.helpers.append(Function(self.rng, self.seed).helper(name, result, self.scalars[scalar]))
        return any_of(f"{name}({scalar}, {self.integer(depth).text})", result)

    def modification(self, place, depth):
        type, target = place.type, f"({place.text})"
        if type not in (BOOL, INT, LONG) and self.chance(0.25):
            return self.rng.choice([f"{target}++", f"{target}--", f"++{target}", f"--{target}"])
        symbol = self.rng.choice(["", "", "+", "-"] + ([] if type.is_float else [*"*/%&|^", ">>", "<<"]))
        if type.is_float:
            value = self.expression(depth)
        elif symbol in ("/", "%"):
            value = self.divisor(depth)
        elif symbol in (">>", "<<"):
            symbol = ">>" if type.low else symbol
            value = any_of(f"({self.integer(depth).text} & 7)", INT)
        else:
            value = self.integer(depth)
            if symbol in RING and not (type.bits < 32 and value.low > -30000 and value.high < 30000):
                value = cast(value, unsigned_like(common_type(type, value.type)))
        return f"{target} {symbol}= {value.text}"

    def full_expression(self, depth=2):
        self.begin_expression()
        return self.expression(depth)

    def full_integer(self):
        self.begin_expression()
        return self.integer(2).text

    def block(self, depth, jumps, count=None):
        outer = dict(self.scalars)
        lines = [self.statement(depth, jumps) for _ in range(count or self.rng.randint(1, 3))]
        self.scalars = outer
        return "{\n" + "\n".join(lines) + "\n}"

    def statement(self, depth, jumps):
        forms = [self.assignment] * 5 + [self.declaration, self.jump, self.aggregate]
        forms += [self.branch, self.branch, self.loop, self.loop, self.switch] if depth else []
        return self.rng.choice(forms)(depth - 1, jumps)

    def assignment(self, depth, jumps):
        self.begin_expression()
        name = self.rng.choice(self.readable)
        self.begin_expression(reserved=name)
        return self.modification(self.place(name), 3) + ";"

    def declaration(self, depth, jumps):
        name, type = f"v{next(self.names)}", self.rng.choice(SCALARS)
        value = cast(self.full_expression(3), type)
        self.scalars[name] = type
        return f"{type.name} {name} = {value.text};"

    def jump(self, depth, jumps):
        return f"if ({self.full_expression().text}) {self.rng.choice(jumps)};"

    def aggregate(self, depth, jumps):
        if not self.has_aggregates:
            return self.assignment(depth, jumps)
        self.begin_expression(reserved="array")
        moved = f"cursor = array + ({self.integer(1).text} & 3);"
        stepped = "if (cursor < &array[3]) ++cursor; else cursor -= cursor - array;"
        return self.rng.choice([moved, stepped, "other = *link;", "item = exchange(other, item);"])

    def branch(self, depth, jumps):
        text = f"if ({self.full_expression().text}) {self.block(depth, jumps)}"
        return text + (f" else {self.block(depth, jumps)}" if self.chance(0.5) else "")

    def loop(self, depth, jumps):
        counter, limit = f"i{next(self.names)}", self.rng.randint(1, 4)
        extra = self.full_expression().text
        self.counters.append(counter)
        body = self.block(depth, [*jumps, "break", "continue", "continue"])
        self.counters.pop()
        return self.rng.choice(
            [
                f"for (int {counter} = 0; {counter} < {limit}; ++{counter}) {body}",
                f"for (int {counter} = 0; {counter} < {limit}; {counter}++, (void){extra}) {body}",
                f"for (int {counter} = 0; {counter} < {limit} && {extra}; {counter} += 1) {body}",
                f"{{ int {counter} = {limit}; while ({counter}--) {body} }}",
                f"{{ int {counter} = 0; do {body} while (++{counter} < {limit}); }}",
            ]
        )

    def switch(self, depth, jumps):
        lines = [f"switch ({self.full_integer()} & 7) {{"]
        for label in self.rng.sample([*(f"case {n}:" for n in range(8)), "default:"], 4):
            if self.chance(0.8):
                label += self.block(depth, [*jumps, "break"]) + self.rng.choice(["", " break;", " break;"])
            lines.append(label)
        return "\n".join([*lines, ";}"])

    def helper(self, name, result, referent):
        self.scalars = {"shared": referent, "given": self.rng.choice(INTEGERS), "own": INT}
        head = f"{result.name} {name}({referent.name}& shared, {self.scalars['given'].name} given)"
        early, last = (f"return {cast(self.full_expression(), result).text}" for _ in range(2))
        return f"__host__ __device__ {head} {{\nint own = 3;\n{self.block(1, [early])}\n{last};\n}}"

    def case(self, name):
        self.scalars = {f"s{index}": self.rng.choice(SCALARS) for index in range(4)}
        self.element, self.has_aggregates = self.rng.choice(SCALARS), True

        def given(type):
            return f"{'(short)' * type.is_float}in[{self.rng.randrange(48)}]"

        element = self.element.name
        lines = [f"{type.name} {name} = {given(type)};" for name, type in self.scalars.items()]
        lines += [
            f"{element} array[4] = {{({element}){given(self.element)}, 1}}, *cursor = array;",
            f"Item item = made(in + {self.rng.randrange(48)}), other = made(in), *link = &item;",
            self.block(2, ["goto done"], self.rng.randint(2, 4)),
            "done: out.add(item); out.add(other); out.add_array(array);",
            *(f"out.add({name});" for name in self.scalars),
        ]
        body = "\n".join(lines)
        return f"__host__ __device__ void {name}(const unsigned long long* in, Result& out) {{\n{body}\n}}"


def kernel_source(seed):
    function = Function(random.Random(seed), seed)
    case = function.case(f"case_{seed}")
    kernel = (
        f"__global__ void kernel_{seed}(const unsigned long long* in, Result* out) {{\n"
        f"case_{seed}(in + threadIdx.x, out[threadIdx.x]);\n}}"
    )
    return "\n\n".join([*function.helpers, case, kernel])


def program_source(seeds):
    """It prints PASS, or the seeds whose results differ."""
    cases = (f"    failed += mismatches({seed}, kernel_{seed}, case_{seed}, in, out);" for seed in seeds)
    return "\n\n".join([PRELUDE, *map(kernel_source, seeds), MAIN.replace("CASES", "\n".join(cases))])
