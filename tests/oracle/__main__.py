"""The long run: `python -m tests.oracle --seeds 0:10000`."""

import argparse
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

from tests.oracle.batches import PLATFORMS, Builder, mismatches, standalone_source
from tests.oracle.cases import case_of, judge
from tests.support.translating import write_tree


def seed_range(text):
    first, end = map(int, text.split(":"))
    if not 0 <= first < end:
        raise ValueError(text)
    return range(first, end)


def main():
    parser = argparse.ArgumentParser(
        prog="python -m tests.oracle", description="Compare random kernels with the lockstep interpreter."
    )
    parser.add_argument("--seeds", type=seed_range, required=True, metavar="FIRST:END")
    usual = [name for name in PLATFORMS if name not in ("oclgrind", "nvcc")]
    parser.add_argument("--targets", nargs="+", choices=PLATFORMS, default=usual)
    parser.add_argument("--save", type=Path, default=Path("build/mismatches"), metavar="FOLDER")
    parser.add_argument("--batch", type=int, default=250, help="kernels in one program")
    options = parser.parse_args()
    if options.batch < 1:
        parser.error("--batch must be at least 1")
    with tempfile.TemporaryDirectory(prefix="decuda-oracle-") as scratch:
        run = LongRun(options.targets, Path(scratch), options.save)
        for first in range(0, len(options.seeds), options.batch):
            run.add(options.seeds[first : first + options.batch])
            print(run, flush=True)
    return 1 if run.failed else 0


class LongRun:
    def __init__(self, platforms, scratch, saved):
        self.platforms, self.scratch, self.saved = platforms, scratch, saved
        self.builders = {
            PLATFORMS[name].target: Builder(PLATFORMS[name].target, scratch) for name in platforms
        }
        self.compared = self.undefined = 0
        self.failed, self.seconds = Counter(), Counter()

    def add(self, seeds):
        start, built = time.monotonic(), {}
        batch, undefined = judge([case_of(seed) for seed in seeds], self.scratch)
        self.compared += len(batch)
        self.undefined += len(undefined)
        self.seconds["oracle"] += time.monotonic() - start
        for name in self.platforms:
            start, target = time.monotonic(), PLATFORMS[name].target
            if target not in built:
                built[target] = self.builders[target].build(batch)
            for mismatch in mismatches(built[target], name):
                self.failed[name] += 1
                print(f"{name}: {mismatch}", flush=True)
                write_tree(
                    self.saved, {f"{name}-{mismatch.judged.case.seed}.cu": standalone_source(mismatch)}
                )
            self.seconds[name] += time.monotonic() - start
        for builder in self.builders.values():
            builder.remove_programs()

    def __str__(self):
        tally = ", ".join(
            f"{name} {self.failed[name]} ({self.seconds[name]:.0f} s)" for name in self.platforms
        )
        judged = f"{self.compared} compared, {self.undefined} undefined ({self.seconds['oracle']:.0f} s)"
        return f"{judged}; mismatches: {tally}"


if __name__ == "__main__":
    sys.exit(main())
