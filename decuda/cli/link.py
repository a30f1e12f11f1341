"""`decuda link`, which only decuda's Meson subproject runs."""

import argparse
import os

from decuda.cli.common import TARGET_NAMES, print_diagnostics
from decuda.device_link import write_device_link
from decuda.generate import has_errors
from decuda.options import Target
from decuda.output.device_units import objects_linked, unlinked_units
from decuda.output.rust_object import RustCompiler


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-t", "--target", required=True, choices=TARGET_NAMES)
    parser.add_argument("-o", "--output", required=True, help="the source to write, such as x.cl.cpp")
    parser.add_argument("--rustc")
    parser.add_argument("--rust-runtime")
    parser.add_argument("inputs", nargs="+", help="objects and static libraries")


def run(arguments: argparse.Namespace) -> int:
    units = [
        unit
        for unit in unlinked_units(objects_linked(arguments.inputs, (), ()))
        if unit.target == arguments.target
    ]
    folder, name = os.path.split(os.path.abspath(arguments.output))
    rust = RustCompiler(arguments.rustc, arguments.rust_runtime) if arguments.rustc else None
    diagnostics = write_device_link(units, Target(arguments.target), folder, name.rsplit(".", 2)[0], rust)
    print_diagnostics(diagnostics)
    return int(has_errors(diagnostics))
