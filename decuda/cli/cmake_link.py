"""`decuda cmake-link`, which only decuda's CMake package runs; see cmake/decudaDeviceLink.cmake."""

import argparse
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator

from decuda.cli.common import print_diagnostics
from decuda.compiler_flags import split_command, words_in_file
from decuda.compilers.gpus import gpu_flags
from decuda.compilers.toolchains import ToolFailed, needed_flags, output_of
from decuda.ir.packing import Packed
from decuda.layout import kernels_path, source_name
from decuda.options import Target
from decuda.output.device_units import objects_linked, unlinked_units
from decuda.output.rust_object import RustCompiler, object_path
from decuda.resources import INCLUDE_DIRECTORY


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--compiler", required=True)
    add("--flags", default="", help="for that compiler")
    add("--gpu", default="")
    add("--opencl-headers", default="")
    add("--rustc", default="")
    add("--rust-runtime", default="")
    add("command", nargs="+", help="it links, or adds to an archive; the device link becomes one more input")


def run(arguments: argparse.Namespace) -> int:
    words = list(_expanded(arguments.command[1:]))
    files = [
        word
        for before, word in zip(("", *words), words, strict=False)
        if before != "-o" and word.endswith((".o", ".obj", ".a")) and os.path.isfile(word)
    ]
    libraries, folders = ([word[2:] for word in words if word.startswith(flag)] for flag in ("-l", "-L"))
    units = unlinked_units(objects_linked(files, libraries, folders))
    with tempfile.TemporaryDirectory(prefix="decuda-") as scratch:
        objects = []
        for target in (target for target in Target if any(unit.target == target for unit in units)):
            own = [unit for unit in units if unit.target == target]
            if not (made := _compiled_link(arguments, target, own, scratch)):
                return 1
            objects += made
        # Before the libraries, which hold what the objects call.
        at = arguments.command.index("-o") if "-o" in arguments.command else len(arguments.command)
        return subprocess.run([*arguments.command[:at], *objects, *arguments.command[at:]]).returncode


def _expanded(words: list[str], depth: int = 0) -> Iterator[str]:
    for word in words:
        if word.startswith("@") and os.path.isfile(word[1:]):
            yield from _expanded(words_in_file(word[1:], depth), depth + 1)
        else:
            yield from word.split(",") if word.startswith("-Wl,") else [word]


def _compiled_link(
    arguments: argparse.Namespace, target: Target, units: list[Packed], folder: str
) -> list[str]:
    """No objects after an error."""
    from decuda.device_link import write_device_link
    from decuda.generate import has_errors

    stem = f"{target}_device_link"
    diagnostics = write_device_link(
        units, target, folder, stem, RustCompiler(arguments.rustc, arguments.rust_runtime)
    )
    print_diagnostics(diagnostics)
    if has_errors(diagnostics):
        return []
    source = os.path.join(folder, source_name(stem, target))
    command = [arguments.compiler, *split_command(arguments.flags), *needed_flags(target, arguments.compiler)]
    command += gpu_flags(target, arguments.gpu)
    command += "-std=gnu++17", "-O2", "-w", "-fPIC", "-fno-lto", f"-I{INCLUDE_DIRECTORY}", "-UN", "-UT", "-UI"
    command += [f"-I{arguments.opencl_headers}"] if target is Target.OPENCL else []
    command += ["-DDECUDA_LINKED_RUNTIME"] if any("linked_runtime" in unit.traits for unit in units) else []
    try:
        output_of([*command, "-c", source, "-o", f"{source}.o"])
    except ToolFailed as failure:
        print(failure.log, file=sys.stderr)
        raise
    return [f"{source}.o", *([object_path(kernels_path(source, target))] if target is Target.RUST else [])]
