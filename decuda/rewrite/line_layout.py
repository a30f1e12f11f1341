"""Lay out a migrated file for the person who will keep it.

Edits keep every line where it was, which a build needs and a reader does not. So the lines that changed
are laid out afterwards, and the author's own lines are at most indented:

    void k(int* a) { enqueue([=] {          void k(int* a) {
        *a = 1;                       ->        enqueue([=] {
    }); }                                           *a = 1;
                                                });
                                            }

Only white space between tokens changes, and a comment may move up. The worst mistake is an ugly line.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from decuda.scan.blanking import blank

WIDTH = 120
_MARKER = re.compile(r"/\* TODO\(decuda\): .*? \*/")
_CONTINUATION = re.compile(r"[ \t]*\\[ \t]*$")
# Where a line may end, with what that costs. Each level of brackets costs one more.
_BREAKS = (
    (re.compile(r"(?<=[;,]) |(?<=\))(?=\.\w)"), 0.0),
    (re.compile(r"(?<=\)) (?=[A-Za-z_*(])|(?<=\belse) "), 0.25),  # before the statement of an `if` or a loop
    (re.compile(r" (?=&& |\|\| |\? |: )|(?<= =) |(?<=\) \{) "), 0.5),
    (re.compile(r" (?=[-+|&^] |<< |>> |[<>=!]= )"), 1.0),
    (re.compile(r"(?<=\w\()(?=[^)])|(?<=>\()(?=[^)])| (?=[*/%<>] )"), 1.5),
    (re.compile(r"(?<=\S) | (?=\S)"), 4.0),
)
_COLUMNS_PER_COST = 80  # a shorter first line costs too
_INSIDE = "\0"  # stands for the text of a literal


class _Line(NamedTuple):
    text: str  # without its line end
    code: str  # the same, with comments blanked and `_INSIDE` in literals

    def part(self, start: int, end: int | None = None) -> "_Line":
        return _Line(self.text[start:end], self.code[start:end])

    def after(self, indent: str) -> "_Line":
        start = len(self.text) - len(self.text.lstrip(" \t"))
        return _Line(indent + self.text[start:], indent + self.code[start:])

    @property
    def indent(self) -> str:
        return self.text[: len(self.text) - len(self.text.lstrip(" \t"))]

    @property
    def width(self) -> int:
        return len(self.text.rstrip().expandtabs(4))

    @property
    def structure(self) -> tuple[int, ...]:
        return tuple(map(self.code.count, "{};"))


class _Lines:
    """Each is made on demand, since most are left alone."""

    def __init__(self, text: str) -> None:
        self._texts = text.split("\n")
        self._starts = [0, *accumulate(len(line) + 1 for line in self._texts)]
        self._code = re.sub(
            r"""(["'])( *)\1""",
            lambda literal: literal[1] + _INSIDE * len(literal[2]) + literal[1],
            blank(text)[0],
        )

    def __getitem__(self, index: int) -> _Line:
        text, start = self._texts[index].removesuffix("\r"), self._starts[index]
        return _Line(text, self._code[start : start + len(text)])

    def starts_afresh(self, index: int) -> bool:
        """Whether it starts a logical line."""
        return index == 0 or self._code[self._starts[index] - 1] == "\n"


@lru_cache(maxsize=64)  # a header comes again with each source
def laid_out(text: str, original: str, lines_before: int) -> str:
    """`text` has `lines_before` lines of decuda's, then one for each of `original`, then more of decuda's."""
    line_end = "\r\n" if original.partition("\n")[0].endswith("\r") else "\n"
    texts = text.split("\n")
    before: list[str | None] = [None] * lines_before + list(original.split("\n"))
    before += [None] * (len(texts) - len(before))
    if not any(new != old and _may_need_layout(new, old) for new, old in zip(texts, before, strict=True)):
        return text
    lines, old_lines = _Lines(text), _Lines(original)
    unit = _indent_unit(original)
    dropped = _emptied_lines(texts, before)
    result: list[str] = []
    added, added_at_if, is_directive = 0, [], False  # the blocks that decuda has opened
    for index, (new, written) in enumerate(zip(texts, before, strict=False)):
        is_afresh = lines.starts_afresh(index)
        if new == written and added <= 0 and "#" not in new:
            is_directive = is_directive and not is_afresh
            if index not in dropped:
                result.append(new)
            continue
        line, old = lines[index], None if written is None else old_lines[index - lines_before]
        if is_afresh:
            is_directive = line.code.lstrip().startswith("#")
            if re.match(r"\s*#\s*if", line.code):
                added_at_if.append(added)
            elif added_at_if and (closing := re.match(r"\s*#\s*(el|endif)", line.code)):
                added = added_at_if[-1] if closing[1] == "el" else added
                del added_at_if[len(added_at_if) - (closing[1] == "endif") :]
        is_fixed = (is_afresh and is_directive) or line.code.startswith(_INSIDE) or not line.text.strip()
        moved = line if is_fixed or added <= 0 else line.after(line.indent + unit * added)
        has_new_blocks = old is not None and line.structure != old.structure
        if has_new_blocks and old is not None:
            added += line.structure[0] - line.structure[1] - old.structure[0] + old.structure[1]
        if index in dropped:
            continue
        if (old and moved.text == old.text) or not (has_new_blocks or moved.width > WIDTH):
            result.append(moved.text + "\r" * texts[index].endswith("\r"))
            continue
        pieces = _reflowed(moved, unit, has_new_blocks, is_directive)
        result.append(line_end.join(pieces) + "\r" * texts[index].endswith("\r"))
    return "\n".join(result)


def _may_need_layout(new: str, old: str | None) -> bool:
    if len(new.expandtabs(4)) > WIDTH:
        return True
    return old is not None and (_is_blank(new) or any(new.count(mark) != old.count(mark) for mark in "{};"))


def _indent_unit(original: str) -> str:
    found = re.search(r"\{[ \t]*\r?\n(\t| {2,4})[^ \t]", original)
    return found[1] if found else "    "


def _is_blank(line: str) -> bool:
    return line.strip() in ("", "\\")


def _emptied_lines(texts: list[str], before: list[str | None]) -> set[int]:
    """What is left of erased text. One blank line stays where it parts paragraphs or ends a macro."""
    dropped = set()
    blanks = [index for index, line in enumerate(texts[:-1]) if _is_blank(line)]
    for _, numbered in groupby(enumerate(blanks), lambda pair: pair[1] - pair[0]):
        run = [index for _, index in numbered]
        if all(_is_blank(before[index] or "") for index in run):
            continue
        is_in_macro = run[0] > 0 and texts[run[0] - 1].rstrip().endswith("\\")
        is_gap = any(_is_blank(before[edge] or "") for edge in (run[0], run[-1]))
        if is_in_macro or (is_gap and not texts[run[-1] + 1].lstrip().startswith("}")):
            run = [
                index
                for index in run
                if index != next((each for each in run if not texts[each].strip()), None)
            ]
        dropped.update(run)
    return dropped


def _reflowed(line: _Line, unit: str, has_new_blocks: bool, is_directive: bool) -> list[str]:
    continues = not line.code.endswith(_INSIDE) and (continuation := _CONTINUATION.search(line.text))
    line = line.part(0, continuation.start()) if continues and continuation else line
    width = WIDTH - 2 * (is_directive or bool(continues))
    if is_directive and line.code.lstrip().startswith("#"):
        indent = line.indent + unit
    else:
        indent = "" if line.code.startswith(_INSIDE) else line.indent
    parts = _split_at_blocks(line, _unmatched_braces(line.code), indent, unit) if has_new_blocks else [line]
    pieces = [
        piece for part in parts for piece in _fitted(part, unit, width, not (is_directive or continues))
    ]
    joint = " \\" if is_directive else ""
    last = pieces[-1] if line.code.endswith(_INSIDE) else pieces[-1].rstrip() + " \\" * bool(continues)
    return [*(piece.rstrip() + joint for piece in pieces[:-1]), last]


def _brace_pairs(code: str) -> dict[int, int]:
    pairs, opened = {}, []
    for brace in re.finditer("[{}]", code):
        if brace[0] == "{":
            opened.append(brace.start())
        elif opened:
            pairs[opened.pop()] = brace.start()
    return pairs


def _unmatched_braces(code: str) -> set[int]:
    pairs = _brace_pairs(code)
    return {brace.start() for brace in re.finditer("[{}]", code)} - pairs.keys() - set(pairs.values())


def _split_at_blocks(line: _Line, braces: set[int], indent: str, unit: str) -> list[_Line]:
    """Each statement between these braces gets a line."""
    if not braces:
        return [line]
    cuts, level, nesting = {0: 0}, 0, 0  # each cut has the level of what follows it
    for mark in re.finditer(r"[{}();]", line.code):
        at = mark.start()
        if at in braces and mark[0] == "{":
            level, nesting = level + 1, 0
            cuts[at + 1] = level
        elif at in braces:
            nesting = 0
            if line.code[:at].strip():
                level -= 1
                cuts[len(line.code[:at].rstrip())] = level
        elif mark[0] != ";":
            nesting = max(0, nesting + (1 if mark[0] in "({" else -1))
        elif nesting == 0:
            cuts[at + 1] = level
    starts = [cut for cut in sorted(cuts) if cut == 0 or line.code[cut:].strip()]
    first, *others = (line.part(start, end) for start, end in zip(starts, [*starts[1:], None], strict=True))
    levels = (cuts[start] for start in starts[1:])
    indents = (indent + unit * level if level >= 0 else indent[: level * len(unit)] for level in levels)
    return [first, *map(_Line.after, others, indents)]


def _fitted(line: _Line, unit: str, width: int, may_move_comment: bool) -> Iterator[str]:
    if line.width <= width:
        yield line.text
        return
    end = len(line.code.rstrip())
    starts_with_code = end and line.text[len(line.indent)] == line.code[len(line.indent)] != _INSIDE
    if may_move_comment and starts_with_code and line.text[end:].lstrip().startswith("//"):
        yield line.indent + line.text[end:].lstrip()
        line = line.part(0, end)
    blocks = [pair for pair in _brace_pairs(line.code).items() if ";" in line.code[slice(*pair)]]
    if line.width > width and blocks:
        for part in _split_at_blocks(
            line, set(max(blocks, key=lambda pair: pair[1] - pair[0])), line.indent, unit
        ):
            yield from _fitted(part, unit, width, False)
        return
    hanging, depth = line.indent + unit, 0
    while line.width > width and (cut := _best_break(line, width, len(hanging), depth)):
        yield line.text[:cut]
        depth += _depths(line.code[:cut])[-1]
        line = line.part(cut).after(hanging)
    yield line.text


def _depths(code: str) -> list[int]:
    return list(accumulate(((mark in "([{") - (mark in ")]}") for mark in code), initial=0))


def _best_break(line: _Line, width: int, least: int, depth: int) -> int | None:
    """The cheapest that fits, or else the first that does not."""
    line = line.part(0, 20 * width)
    code, depths = line.code, _depths(line.code)
    last = len(code.rstrip())
    costs: dict[int, float] = {}
    for pattern, cost in _BREAKS:
        for found in pattern.finditer(code):
            at = found.start()
            if line.text[at : found.end()] == found[0]:
                costs.setdefault(at, cost + depth + depths[at])
    for marker in _MARKER.finditer(line.text):
        if not code[slice(*marker.span())].strip():
            costs |= {at: 9.0 for at in range(*marker.span()) if line.text[at] == " "}
    places = sorted(at for at in costs if max(least, len(line.indent)) < at < last)
    fitting = [at for at in places if line.part(0, at).width <= width]
    if not fitting:
        return places[0] if places else None
    return min(fitting, key=lambda at: costs[at] - at / _COLUMNS_PER_COST)
