"""The flags and the printing that several commands share."""

import argparse
import os
import re
import sys
from collections.abc import Iterable
from functools import partial
from itertools import groupby

from decuda.diagnostics import Diagnostic
from decuda.options import DEFAULT_OPTIONS, Options, Target
from decuda.resources import diagnostic_ids

TARGET_NAMES = [target.value for target in Target]


def add_source_options(parser: argparse.ArgumentParser) -> None:
    """The flags that decide how a source is read."""
    add = parser.add_argument_group("reading the sources").add_argument
    add_repeatable = partial(add, action="append", default=[])
    add_repeatable("-I", dest="include_directories", metavar="DIR", help="look for headers here")
    add_repeatable("-D", dest="definitions", metavar="NAME[=VALUE]", help="define a macro")
    help = "the C++ standard (default: %(default)s)"
    add("--std", type=_standard, default=DEFAULT_OPTIONS.standard, help=help)
    help = "the value of __CUDA_ARCH__ in device code (default: %(default)s)"
    add("--cuda-arch", metavar="N", type=_architecture, default=DEFAULT_OPTIONS.cuda_arch, help=help)
    help = "the compiler of the output, whose search path and macros kernels see (default: $CXX, or c++)"
    add("--compiler", metavar="COMMAND", default="", help=help)
    add_api_map_option(parser)


def add_api_map_option(parser: argparse.ArgumentParser) -> None:
    help = "add or override rows of the API table"
    parser.add_argument("--api-map", dest="api_maps", metavar="FILE", action="append", default=[], help=help)


def add_diagnostic_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("diagnostics").add_argument
    help = "drop this diagnostic"
    add("--silence", metavar="ID", type=diagnostic_id, action="append", default=[], help=help)
    add("--warnings-as-errors", action="store_true", help="treat every warning as an error")


def add_toolchain_options(parser: argparse.ArgumentParser) -> None:
    help = "the target's compiler (default: hipcc, icpx or c++)"
    parser.add_argument("--compiler", metavar="COMMAND", default="", help=help)
    help = "the GPUs to compile kernels for, with commas between, such as gfx90a, sm_80 or pvc"
    parser.add_argument("--gpu", metavar="NAMES", default="", help=help)
    add_compiler_flags(parser, "more flags for that compiler")


def add_compiler_flags(parser: argparse.ArgumentParser, help: str) -> None:
    parser.set_defaults(usage_error=parser.error)
    parser.add_argument("compiler_flags", metavar="-- FLAGS", nargs=argparse.REMAINDER, help=help)


def compiler_flags_from(arguments: argparse.Namespace) -> list[str]:
    separator, *flags = arguments.compiler_flags or ["--"]
    if separator != "--":
        arguments.usage_error(f"unexpected argument '{separator}'; the compiler's flags go after --")
    return flags


def add_force_option(parser: argparse.ArgumentParser) -> None:
    help = "also replace files that decuda did not write, or that were changed since; but never an input"
    parser.add_argument("--force", action="store_true", help=help)


def options_from(arguments: argparse.Namespace) -> Options:
    return Options(
        include_directories=tuple(arguments.include_directories),
        definitions=tuple(arguments.definitions),
        standard=arguments.std,
        cuda_arch=arguments.cuda_arch,
        compiler=arguments.compiler,
        line_directives=getattr(arguments, "line_directives", False),
        api_maps=tuple(arguments.api_maps),
        silenced=frozenset(getattr(arguments, "silence", ())),
        warnings_as_errors=getattr(arguments, "warnings_as_errors", False),
    )


def print_diagnostics(diagnostics: Iterable[Diagnostic]) -> None:
    colour = sys.stderr.isatty() and not os.environ.get("NO_COLOR")
    # Several targets often stumble at one place, which is then shown once.
    for _, group in groupby(diagnostics, key=lambda entry: (entry.path, entry.line, entry.column)):
        *others, last = group
        print(*(entry.heading(colour) for entry in others), last.render(colour), sep="\n", file=sys.stderr)


def diagnostic_id(text: str) -> str:
    id = text if text.startswith("decuda-") else f"decuda-{text}"
    if id not in diagnostic_ids():
        raise argparse.ArgumentTypeError(f"unknown diagnostic '{text}'; `decuda explain` lists them")
    return id


def _standard(text: str) -> str:
    match = re.fullmatch(r"(c\+\+|gnu\+\+)?(98|03|11|14|17|20|23|26)", text)
    if not match:
        raise argparse.ArgumentTypeError(f"unknown C++ standard '{text}'; try c++17 or c++20")
    return (match[1] or "c++") + match[2]


def _architecture(text: str) -> int:
    """Accepts 800 as `__CUDA_ARCH__` has it, and sm_80 as nvcc does."""
    match = re.fullmatch(r"(?:sm|compute)_(\d{2,3})[af]?|(\d{3,4})", text)
    if not match:
        raise argparse.ArgumentTypeError(f"'{text}' is no compute capability; try 800 or sm_80")
    return int(match[2] or match[1] + "0")
