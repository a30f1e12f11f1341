"""The random kernel of each seed, and what the interpreter says that it computes."""

import struct
from typing import NamedTuple

from tests.oracle import collectives, edges, hand_overs
from tests.oracle.draft import INPUT_WORDS, OUT_WORDS, SETTINGS, WORK_WORDS, Case, Draft
from tests.oracle.interpreter import interpret
from tests.oracle.memory import UndefinedError
from tests.support.lowering import lowered

_WEIGHTS = {
    hand_overs.exchange: 10,
    hand_overs.bare: 2,
    hand_overs.affine: 4,
    hand_overs.same_spelling: 4,
    hand_overs.tree: 2,
    hand_overs.tile: 2,
    hand_overs.butterfly: 1,
    hand_overs.narrow_pitch: 1,
    collectives.early_exit: 3,
    collectives.masked: 2,
    collectives.two_branches: 2,
    collectives.control_flow: 1,
    edges.shift: 1,
    edges.cast: 1,
    edges.wrapping_index: 1,
    edges.anti_diagonal: 1,
    edges.guard: 2,
}
# Families take turns, so any run of this many seeds has them all.
FAMILIES = [family for family, weight in _WEIGHTS.items() for _ in range(weight)]


def _noise(index):
    """As in driver.cuh."""
    mixed = (index + 1) * 2654435761 % 2**32
    return (mixed ^ mixed >> 15) * 2246822519 % 2**32


_INITIAL = [_noise(index) for index in range(OUT_WORDS + WORK_WORDS)]
_INPUT = [_noise(index) >> 16 for index in range(SETTINGS, INPUT_WORDS)]


class Judged(NamedTuple):
    case: Case
    changes: dict  # the words that the kernel changes, by their index in `out` followed by `g`


def case_of(seed):
    draft, family = Draft(seed), FAMILIES[seed % len(FAMILIES)]
    family(draft)
    return draft.finish(family.__name__)


def judge(cases, folder):
    """Gives the cases whose result is defined, and for each of the others the reason why it is not."""
    lowering = lowered(folder, "".join(case.text for case in cases))
    assert len(lowering.kernels) == len(cases), lowering.diagnostics
    kernels, defined, undefined = lowering.kernels, [], {}
    for case in cases:
        try:
            defined.append(Judged(case, _changes(kernels[f"k{case.seed}"], case)))
        except UndefinedError as error:
            undefined[case] = str(error)
    return defined, undefined


def _changes(kernel, case):
    buffers = (_INITIAL[:OUT_WORDS], _INITIAL[OUT_WORDS:], [*case.settings, *_INPUT])
    packed = [struct.pack(f"{len(words)}I", *words) for words in buffers]
    out, work, _ = interpret(kernel, case.launch, [*packed, *case.arguments])
    words = memoryview(out + work).cast("I")
    return {index: word for index, word in enumerate(words) if word != _INITIAL[index]}
