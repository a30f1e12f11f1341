"""The array `m` through which a random kernel's lanes hand values over, and the ways to reach it."""

from tests.oracle.draft import WORK_WORDS

_SIZES = {"unsigned": 4, "unsigned short": 2, "unsigned char": 1, "unsigned long long": 8}
_STYLES = ("index",) * 5 + ("pointer", "helper", "view", "cursor", "lambda", "reference")


class WorkArray:
    """Declares and fills `count` elements for each block, in shared or global memory."""

    def __init__(self, draft, count, type=None, is_filled=True):
        self.draft, self.count = draft, count
        self.type = type or draft.pick(*["unsigned"] * 6, *_SIZES)
        self.element = draft.pick("", "", "", "volatile ") + self.type
        spaces = ["static"] * 4 + ["dynamic", "member", "helper", "variable"]
        if count * _SIZES[self.type] * draft.blocks <= WORK_WORDS * 4:
            spaces += ["global"] * 4 + ["either"]
        self.space = draft.pick(*spaces)
        self._declare()
        if is_filled and self.space != "global":
            draft.add(
                f"for (int i = t; i < {count}; i += {draft.threads}) m[i] = i * 37 + 11;", "__syncthreads();"
            )

    def _declare(self):
        draft, element, count = self.draft, self.element, self.count
        own_part = f" + blockIdx.x * {count}" if draft.blocks > 1 else ""
        in_global = ("g" if element == "unsigned" else f"({element}*)g") + own_part
        match self.space:
            case "static":
                draft.add(f"__shared__ {element} m[{count}];")
            case "dynamic":
                draft.shared_bytes = count * _SIZES[self.type]
                draft.add(f"extern __shared__ {self.type} dynamic$[];", f"{element}* m = dynamic$;")
            case "member":
                draft.define(f"struct Storage$ {{ int unused; {self.type} items[{count}]; }};")
                draft.add("__shared__ Storage$ storage;", f"{element}* m = storage.items;")
            case "helper":
                body = f"__shared__ {self.type} items[{count}]; return items;"
                draft.define(f"__device__ {self.type}* scratch$() {{ {body} }}")
                draft.add(f"{element}* m = scratch$();")
            case "variable":
                draft.define(f"__device__ {self.type} table$[{count * draft.blocks}];")
                draft.add(f"{element}* m = table${own_part};")
            case "global":
                draft.add(f"{element}* m = {in_global};")
            case "either":
                choice = draft.unknown(draft.pick(0, 1))
                draft.add(f"__shared__ {self.type} items[{count}];")
                draft.add(f"{element}* m = {choice} ? items : {in_global};")

    def place(self, index):
        """An lvalue. What it needs is declared at once, so the index may use only the kernel's variables."""
        draft, element = self.draft, self.element
        match draft.pick(*_STYLES):
            case "pointer":
                name = draft.name("p")
                draft.add(f"{element}* {name} = m + ({index});")
                return f"(*{name})"
            case "helper":
                draft.define("template <class T> __device__ T& at$(T* items, int i) { return items[i]; }")
                return f"at$(m, {index})"
            case "view":
                member = f"__device__ {element}& operator[](int i) const {{ return items[i]; }}"
                draft.define(f"struct View$ {{ {element}* items; {member} }};")
                name = draft.name("view")
                draft.add(f"View$ {name}{{m}};")
                return f"{name}[{index}]"
            case "cursor":
                seek = "__device__ void seek(int to) { i = to; }"
                draft.define(f"struct Cursor$ {{ {element}* items; int i; {seek} }};")
                name = draft.name("cursor")
                draft.add(f"Cursor$ {name}{{m, (int)t}};", f"{name}.seek({index});")
                return f"{name}.items[{name}.i]"
            case "lambda":
                name = draft.name("where")
                draft.add(f"auto {name} = [&] {{ return {index}; }};")
                return f"m[{name}()]"
            case "reference":
                name = draft.name("r")
                draft.add(f"{element}& {name} = m[{index}];")
                return name
        return f"m[{index}]"

    def store(self, index, value):
        draft = self.draft
        if draft.chance(0.2):
            draft.define(f"__device__ void put$({self.element}* to, int i, unsigned x) {{ to[i] = x; }}")
            return f"put$(m, {index}, {value});"
        return f"{self.place(index)} {draft.pick('=', '=', '=', '+=', '^=')} {value};"

    def load(self, index):
        """A statement that folds the element into `v`, reading it in any position that C has."""
        draft = self.draft
        if draft.chance(0.15):
            body = draft.pick("return from[i];", "if (i % 3) return from[i]; return from[i] + 1;")
            name = draft.name("get") + "_$"
            draft.define(f"__device__ unsigned {name}(const {self.element}* from, int i) {{ {body} }}")
            return f"v = v * 3 + {name}(m, {index});"
        place = self.place(index)
        return draft.pick(
            *[f"v = v * 3 + {place};"] * 5,
            f"if ({place} & 2) v += 77;",
            f"v += t % 5 ? {place} : 1;",
            f"v += t % 7 && {place} % 3;",
            f"v += {draft.noise(f'{place} % 64')};",
            f"for (unsigned j = 0; j < {place} % 4; j++) v = v * 5 + 1;",
            f"switch ({place} % 3) {{ case 0: v += 5; break; case 1: v *= 3; }}",
        )

    def reveal(self):
        """Makes every element count towards the result."""
        draft = self.draft
        if self.space != "global":
            draft.add(
                "__syncthreads();",
                f"for (int i = t; i < {self.count}; i += {draft.threads}) v = v * 7 + m[i];",
            )
