"""`decuda generate`: one source and one target, for a build system."""

import argparse
import sys

from decuda.cli.common import (
    TARGET_NAMES,
    add_diagnostic_options,
    add_force_option,
    add_source_options,
    options_from,
    print_diagnostics,
)
from decuda.compiler_flags import refuse_layout_flags, with_compiler_flags
from decuda.generate import BuildStep, generate, has_errors
from decuda.options import Target
from decuda.output.rust_object import RustCompiler


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.fromfile_prefix_chars = "@"
    parser.epilog = "@FILE stands for the arguments in FILE, one on each line."
    parser.set_defaults(usage_error=parser.error)
    add = parser.add_argument
    add("-t", "--target", required=True, choices=TARGET_NAMES, help="what to translate to")
    add("-i", "--input", required=True, metavar="FILE", help="the source")
    add("-o", "--output", required=True, metavar="DIR", help="the folder for the results")
    add("--depfile", metavar="FILE", help="list here what the results depend on")
    add("--stamp", metavar="FILE", help="for Make: touch this on success, and make it the depfile's target")
    add("--rustc", metavar="PROGRAM", help="also compile the Rust kernels, to DIR/<stem>.rs.o")
    add("--rust-runtime", metavar="FILE", help="the libdecuda.rlib that --rustc compiles against")
    add(
        "compiler_flags",
        metavar="-- FLAGS",
        nargs=argparse.REMAINDER,
        help="the compiler's own flags, from which decuda takes -D, -U, -I, -std and their kin",
    )
    add_force_option(parser)
    add_source_options(parser)
    add_diagnostic_options(parser)


def run(arguments: argparse.Namespace) -> int:
    separator, *flags = arguments.compiler_flags or ["--"]
    if separator != "--":
        arguments.usage_error(f"unexpected argument '{separator}'; the compiler's flags go after --")
    for_rustc = arguments.rustc, arguments.rust_runtime
    if any(for_rustc) and not (all(for_rustc) and arguments.target == Target.RUST):
        arguments.usage_error("--rustc, --rust-runtime and -t rust go together")
    step = BuildStep(
        arguments.output,
        arguments.depfile,
        arguments.stamp,
        RustCompiler(arguments.rustc, arguments.rust_runtime) if arguments.rustc else None,
        argument_files=tuple(word[1:] for word in sys.argv if word.startswith("@")),
        force=arguments.force,
    )
    target = Target(arguments.target)
    refuse_layout_flags(arguments.input, flags, target)
    options = with_compiler_flags(options_from(arguments), flags)
    diagnostics = generate(arguments.input, target, options, step)
    print_diagnostics(diagnostics)
    return int(has_errors(diagnostics))
