"""`decuda toolkit`."""

import argparse
import shlex
import sys

from decuda.cli.common import TARGET_NAMES, add_force_option, add_toolchain_options, compiler_flags_from
from decuda.compilers.toolchains import ToolFailed, find_toolchain
from decuda.options import Target
from decuda.toolkit.create import create_toolkit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("-t", "--target", required=True, choices=TARGET_NAMES, help="what its nvcc translates to")
    add("-o", "--output", required=True, metavar="DIR", help="the toolkit's folder")
    add("--no-libraries", action="store_true", help="leave out cuBLAS and its kin, which take long to build")
    add_force_option(parser)
    add_toolchain_options(parser)


def run(arguments: argparse.Namespace) -> int:
    target = Target(arguments.target)
    toolchain = find_toolchain(target, arguments.compiler, compiler_flags_from(arguments), arguments.gpu)
    try:
        toolkit = create_toolkit(arguments.output, toolchain, arguments.force, not arguments.no_libraries)
    except ToolFailed as failure:
        print(failure.log, file=sys.stderr)
        raise
    print(
        f"To build CUDA projects for {toolkit.target.label}, run:  . {shlex.quote(toolkit.path('activate'))}"
    )
    return 0
