"""`decuda doctor`."""

import argparse

from decuda.cli.common import TARGET_NAMES, add_toolchain_options, compiler_flags_from
from decuda.options import Target
from decuda.toolkit.doctor import examine


def add_arguments(parser: argparse.ArgumentParser) -> None:
    help = "try only this target, and exit with 1 unless it runs (repeatable)"
    parser.add_argument("-t", "--target", choices=TARGET_NAMES, action="append", help=help)
    add_toolchain_options(parser)


def run(arguments: argparse.Namespace) -> int:
    flags = compiler_flags_from(arguments)
    print(f"{'Target':8}{'Builds':8}Runs", flush=True)
    all_run = True
    for target in map(Target, arguments.target or TARGET_NAMES):
        builds, runs, detail = examine(target, arguments.compiler, flags, arguments.gpu)
        print(f"{target:8}{_answer(builds):8}{_answer(runs):6}{detail}", flush=True)
        all_run &= runs
    return int(bool(arguments.target) and not all_run)


def _answer(fact: bool) -> str:
    return "yes" if fact else "no"
