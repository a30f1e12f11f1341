"""The command line: one module for each command, each with `add_arguments` and `run`."""

import argparse
import atexit
import gc
import importlib
import io
import os
import sys
from itertools import starmap

from decuda import __version__
from decuda.diagnostics import Diagnostic
from decuda.output.files import OutputError
from decuda.output.ownership import FilesInTheWay
from decuda.resources import INCLUDE_DIRECTORY, build_system_directory
from decuda.source import InputError

_COMMANDS = {
    "migrate": "translate a file or a tree, and report what carries over",
    "generate": "translate one source for a build system",
    "toolkit": "make a folder that stands in for nvcc and the CUDA toolkit",
    "doctor": "say which targets this machine can build and run",
    "inspect": "print the CUDA constructs found in a file or a tree",
    "list-apis": "list every known CUDA name and what it becomes",
    "explain": "say what a diagnostic means and what to do about it",
}
_COMMANDS_OF_BUILDS = {
    "cmake-flags": "copy each generated source's flags out of compile_commands.json",
    "cmake-link": "link the relocatable device code that a command names, and run it with the result",
    "link": "link the relocatable device code of objects, into one more source",
}
_INTERRUPTED = 130
_ALLOCATIONS_BETWEEN_COLLECTIONS = 50_000


def main(arguments: list[str] | None = None) -> int:
    # A short run makes little garbage, and looking for it, above all at exit, would take a tenth of the time.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # any file name, in any locale
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        status = _run(arguments)
        sys.stdout.flush()
    except InputError as error:
        return _fail(Diagnostic.unusable_input(error))
    except FilesInTheWay as error:
        return _fail(*starmap(Diagnostic.unwritable_output, error.causes.items()))
    except OutputError as error:
        return _fail(Diagnostic.unwritable_output(error.path, error.cause))
    except KeyboardInterrupt:
        print("decuda: interrupted", file=sys.stderr)
        return _INTERRUPTED
    except BrokenPipeError:  # as after `| head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except Exception as error:
        return _fail(Diagnostic.internal("decuda", error))
    return status


def _run(arguments: list[str]) -> int:
    if arguments[:1] == ["nvcc"]:  # its syntax is not argparse's
        from decuda.cli import nvcc

        return nvcc.run(arguments[1:])
    descriptions = _COMMANDS | _COMMANDS_OF_BUILDS
    if not arguments or arguments[0] not in descriptions:
        return _run_without_command(arguments)
    # A build starts decuda once for each source, so only the chosen command is loaded.
    name = arguments[0]
    command = importlib.import_module(f"decuda.cli.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(f"decuda {name}", description=descriptions[name], allow_abbrev=False)
    command.add_arguments(parser)
    status: int = command.run(parser.parse_args(arguments[1:]))
    return status


def _run_without_command(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(
        "decuda", description="Translate CUDA to HIP, SYCL, OpenCL and Rust.", allow_abbrev=False
    )
    for flag, answer, what in (
        ("--version", f"decuda {__version__}", "the version"),
        ("--cmake-dir", build_system_directory("cmake"), "the folder that holds decudaConfig.cmake"),
        ("--meson-dir", build_system_directory("meson"), "the folder of the Meson subproject"),
        ("--include-dir", INCLUDE_DIRECTORY, "the folder that holds the support headers"),
    ):
        parser.add_argument(flag, dest="answer", action="store_const", const=answer, help=f"print {what}")
    commands = parser.add_subparsers(metavar="COMMAND")
    for name, description in _COMMANDS.items():
        commands.add_parser(name, help=description)
    answer = parser.parse_args(arguments).answer
    if answer is None:
        parser.error(f"choose a command: {', '.join(_COMMANDS)}")
    print(answer)
    return 0


def _fail(*diagnostics: Diagnostic) -> int:
    from decuda.cli.common import print_diagnostics

    print_diagnostics(diagnostics)
    return 1
