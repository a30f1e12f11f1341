"""`decuda generate`: one source and one target, for a build system."""

import argparse
import sys

from decuda.cli.common import (
    TARGET_NAMES,
    add_compiler_flags,
    add_diagnostic_options,
    add_force_option,
    add_source_options,
    compiler_flags_from,
    options_from,
    print_diagnostics,
)
from decuda.compiler_flags import refuse_layout_flags, split_command, with_compiler_flags
from decuda.compilers.probe import as_compiled
from decuda.generate import BuildStep, generate, has_errors
from decuda.options import Options, Target
from decuda.output.rust_object import RustCompiler
from decuda.source import extension_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.fromfile_prefix_chars = "@"
    parser.epilog = "@FILE stands for the arguments in FILE, one on each line."
    add = parser.add_argument
    add("-t", "--target", required=True, choices=TARGET_NAMES, help="what to translate to")
    add("-i", "--input", required=True, metavar="FILE", help="the source")
    add("-o", "--output", required=True, metavar="DIR", help="the folder for the results")
    add("--depfile", metavar="FILE", help="list here what the results depend on")
    add("--stamp", metavar="FILE", help="for Make: touch this on success, and make it the depfile's target")
    add("--rustc", metavar="PROGRAM", help="also compile the Rust kernels, to DIR/<stem>.rs.o")
    add("--rust-runtime", metavar="FILE", help="the libdecuda.rlib that --rustc compiles against")
    add("--compiler-directory", metavar="DIR", default="", help="where the compiler runs, if not here")
    help = "flags in nvcc's syntax: their -arch counts, and the output makes their -D and -include itself"
    add("--nvcc-flags", metavar="FLAGS", action="append", default=[], help=help)
    add_compiler_flags(parser, "the compiler's own flags, which decide what the source means")
    add_force_option(parser)
    add_source_options(parser)
    add_diagnostic_options(parser)


def run(arguments: argparse.Namespace) -> int:
    flags = compiler_flags_from(arguments)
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
    options = options_from(arguments)
    if arguments.nvcc_flags and extension_of(arguments.input) == ".cu":
        options, flags = _with_nvcc_flags(options, flags, " ".join(arguments.nvcc_flags))
    refuse_layout_flags(arguments.input, flags, target, arguments.compiler_directory)
    options = as_compiled(options, target, flags, arguments.compiler_directory)
    diagnostics = generate(arguments.input, target, options, step).diagnostics
    print_diagnostics(diagnostics)
    return int(has_errors(diagnostics))


def _with_nvcc_flags(options: Options, flags: list[str], command: str) -> tuple[Options, list[str]]:
    from decuda.compilers.nvcc_flags import NvccFlags

    cuda = NvccFlags(split_command(command))
    added = cuda.for_host_compiler()
    own = with_compiler_flags(Options(), added).definitions
    return options._replace(cuda_arch=cuda.cuda_arch or options.cuda_arch, own_definitions=own), flags + added
