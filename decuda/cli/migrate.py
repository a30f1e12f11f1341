"""`decuda migrate`."""

import argparse
import sys
from collections import Counter

from decuda.cli.common import (
    TARGET_NAMES,
    add_diagnostic_options,
    add_force_option,
    add_source_options,
    options_from,
    print_diagnostics,
)
from decuda.diagnostics import Diagnostic, printable
from decuda.migrate import migrate_tree
from decuda.output.summary import summary
from decuda.report import Status

_MOST_OF_ONE_MESSAGE = 20
_MOST_OF_ONE_ID = 200
_BAR_WIDTH = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-i", "--input", required=True, help="a source, or a folder")
    add("-o", "--output", required=True, help="each target is written to OUTPUT/<target>/")
    add("-t", "--target", choices=[*TARGET_NAMES, "all"], action="append", help="repeatable (default: all)")
    add("--dry-run", action="store_true", help="translate and report, but write no output")
    add("-v", "--verbose", action="store_true", help="name each file when done, and print every diagnostic")
    add("--filter", metavar="TEXT", default="", help="take only the files whose path contains this")
    add("-j", "--jobs", metavar="N", type=_positive, help="processes to use (default: one for each core)")
    add("--strict", action="store_true", help="exit with 1 if anything was left untranslated")
    add("--line-directives", action="store_true", help="make compilers and debuggers point at the .cu files")
    help = "translate the .c and .cpp files that use CUDA too, or leave them out"
    add("--host-sources", action=argparse.BooleanOptionalAction, default=True, help=help)
    add("--compile-commands", metavar="FILE", help="take each file's flags from a compile_commands.json")
    add("--html", metavar="FILE", help="also write the report as one web page")
    add("--sarif", metavar="FILE", help="also write the diagnostics as SARIF 2.1.0")
    add_force_option(parser)
    add_source_options(parser)
    add_diagnostic_options(parser)


def run(arguments: argparse.Namespace) -> int:
    targets = arguments.target or ["all"]
    report = migrate_tree(
        arguments.input,
        arguments.output,
        TARGET_NAMES if "all" in targets else targets,
        options_from(arguments),
        dry_run=arguments.dry_run,
        force=arguments.force,
        filter=arguments.filter,
        host_sources=arguments.host_sources,
        compile_commands=arguments.compile_commands,
        html=arguments.html,
        sarif=arguments.sarif,
        jobs=arguments.jobs,
        progress=_name_file if arguments.verbose else _draw_bar if sys.stderr.isatty() else None,
    )
    if sys.stderr.isatty():
        sys.stderr.write("\r\x1b[K")
    if arguments.verbose:
        print_diagnostics(report.diagnostics)
    else:
        _print_without_repeats(report.diagnostics)
    sys.stdout.write(summary(report))
    is_strict = arguments.strict or arguments.warnings_as_errors
    return int(report.has(Status.FAILED) or (is_strict and report.has(Status.PARTIAL)))


def _print_without_repeats(diagnostics: list[Diagnostic]) -> None:
    seen: Counter[str] = Counter()
    held_back: Counter[str] = Counter()
    shown = []
    for entry in diagnostics:
        if seen[entry.message] < _MOST_OF_ONE_MESSAGE and seen[entry.id] < _MOST_OF_ONE_ID:
            seen.update((entry.message, entry.id))
            shown.append(entry)
        else:
            held_back[entry.id] += 1
    print_diagnostics(shown)
    for id, count in held_back.most_common():
        print(f"decuda: note: {count:,} more like these; -v prints them all [{id}]", file=sys.stderr)


def _name_file(path: str, done: int, total: int) -> None:
    print(f"[{done}/{total}] {printable(path)}", file=sys.stderr)


def _draw_bar(_path: str, done: int, total: int) -> None:
    filled = _BAR_WIDTH * done // total
    print(f"\r[{'#' * filled:{_BAR_WIDTH}}] {done}/{total}", end="", file=sys.stderr, flush=True)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"expected a positive number, not '{text}'")
    return int(text)
