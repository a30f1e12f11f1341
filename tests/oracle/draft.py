"""A random kernel while it is written, and the finished `Case`.

Every kernel has the same parameters. `out` takes one word from each thread, `g` is global memory to work in,
and `in` holds the case's settings and then fixed noise. In the text, `$` stands for the seed, which keeps
the names of one case apart from those of the others in its source.
"""

import math
import random
from typing import NamedTuple

from tests.oracle.interpreter import Launch

OUT_WORDS, WORK_WORDS, INPUT_WORDS = 256, 2048, 512
SETTINGS, ARGUMENTS = 8, ("a", "b", "c")
PARAMETERS = "unsigned* out, unsigned* g, const int* in, int a, int b, int c"

ONE_WARP = ((32, 1, 1), (32, 1, 1), (32, 1, 1), (24, 1, 1), (16, 2, 1), (8, 4, 1), (4, 4, 2), (5, 6, 1))
WHOLE_WARPS = ((32, 1, 1), (64, 1, 1), (64, 1, 1), (96, 1, 1), (32, 2, 1), (16, 4, 1), (8, 4, 2))
ANY_BLOCK = (*WHOLE_WARPS, (20, 1, 1), (40, 1, 1), (48, 1, 1), (70, 1, 1), (12, 5, 1), (33, 2, 1))


class Case(NamedTuple):
    seed: int
    family: str
    text: str  # the kernel `k<seed>`, after its helpers
    launch: Launch
    arguments: tuple
    settings: tuple


class Draft:
    def __init__(self, seed):
        self.seed, self.random = seed, random.Random(seed)
        self.definitions, self.lines = [], []
        self.arguments, self.settings = [], []
        self.block, self.blocks, self.shared_bytes = (32, 1, 1), 1, 0
        self.guard = ""  # around the last store
        self._names = 0

    def pick(self, *choices):
        return self.random.choice(choices)

    def chance(self, probability):
        return self.random.random() < probability

    def name(self, stem):
        self._names += 1
        return f"{stem}{self._names}"

    def define(self, text):
        if text not in self.definitions:
            self.definitions.append(text)

    def add(self, *lines):
        self.lines += filter(None, lines)

    @property
    def threads(self):
        return math.prod(self.block)

    @property
    def warps(self):
        return -(-self.threads // 32)

    def start(self, shapes, blocks=(1, 2)):
        """Declares the thread's number `t`, its `lane`, and `v`, which is its result in the end."""
        self.block, self.blocks = self.pick(*shapes), self.pick(*blocks)
        width, height, depth = self.block
        row = "(threadIdx.z * blockDim.y + threadIdx.y)" if depth > 1 else "threadIdx.y"
        number = f"{row} * {self.pick('blockDim.x', width)} + threadIdx.x" if height > 1 else "threadIdx.x"
        type = self.pick("int", "unsigned", "const int", "const unsigned")
        self.add(
            f"{type} t = {number}, lane = {self.pick('t % 32', 't & 31')};",
            f"unsigned v = in[{SETTINGS} + blockIdx.x * {self.threads} + t];",
        )

    def number(self, value):
        """An `int` expression for the value: a literal, a named constant, an argument or a load."""
        if self.chance(0.5):
            return self.unknown(value)
        if self.chance(0.7):
            return str(value)
        name = self.name(self.pick("SIZE", "n")) + "_$"
        self.define(f"constexpr int {name} = {value};")
        return name

    def unknown(self, value):
        """The same, where no compiler can know the value."""
        if len(self.arguments) < len(ARGUMENTS) and (self.chance(0.6) or len(self.settings) == SETTINGS):
            self.arguments.append(value)
            return ARGUMENTS[len(self.arguments) - 1]
        if len(self.settings) == SETTINGS:
            return f"(in[0] - ({self.settings[0]}) + ({value}))"
        self.settings.append(value)
        return f"in[{len(self.settings) - 1}]"

    def noise(self, index):
        """A number from 0 to 65,535 that depends on the index."""
        return f"in[{SETTINGS} + 256 + {index}]"

    def some_lanes(self):
        """A condition that divides a warp."""
        kind = self.pick("low", "high", "every", "data")
        if kind == "every":
            return f"t % {self.number(self.pick(2, 3, 4))} {self.pick('==', '!=')} 0"
        if kind == "data":
            return f"{self.noise('t')} & {self.pick(1, 4, 6)}"
        return f"lane {'<' if kind == 'low' else '>='} {self.number(self.pick(1, 5, 16, 19))}"

    def finish(self, family):
        lines = [*self.lines, f"{self.guard}out[blockIdx.x * {self.threads} + t] = v;"]
        body = "".join(f"  {line}\n" for line in lines)
        text = (
            "".join(f"{each}\n" for each in self.definitions)
            + f"__global__ void k$({PARAMETERS}) {{\n{body}}}\n"
        )
        return Case(
            self.seed,
            family,
            text.replace("$", str(self.seed)),
            Launch((self.blocks, 1, 1), self.block, self.shared_bytes),
            (*self.arguments, *[0] * (len(ARGUMENTS) - len(self.arguments))),
            (*self.settings, *[0] * (SETTINGS - len(self.settings))),
        )
