"""`decuda cmake-flags`, which only decuda's CMake package runs; see cmake/decudaFlags.cmake."""

import argparse
import os
import re
from itertools import takewhile

from decuda.compiler_flags import flags_from_environment, split_command, with_least_standard
from decuda.compilers.database import Entry, read_entries
from decuda.compilers.nvcc_flags import NvccFlags
from decuda.output.files import write_if_changed
from decuda.source import InputError, SourceFile


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("database", help="CMake's compile_commands.json")
    parser.add_argument("list", help="for each generated source: its path, then the stem of its files")


def run(arguments: argparse.Namespace) -> int:
    entries = {os.path.normpath(entry.file): entry for entry in read_entries(arguments.database)}
    lines = _lines_of(arguments.list)
    for generated, stem in zip(lines[::2], lines[1::2], strict=True):
        if os.path.normpath(generated) not in entries:
            cause = f"it has no command for {generated}; leave that target's EXPORT_COMPILE_COMMANDS on"
            raise InputError(arguments.database, cause)
        _write_flags(entries[os.path.normpath(generated)], stem)
    return 0


def _write_flags(entry: Entry, stem: str) -> None:
    """STEM.cuda holds what nvcc would get. Writes STEM.rsp for the compiler, and STEM.flags for decuda."""
    import shlex

    cuda = NvccFlags(_nvcc_words(_lines_of(f"{stem}.cuda")), entry.directory)
    for_compiler = []
    for word in with_least_standard(cuda.for_host_compiler()):
        # CUDA's value of a macro replaces that of C++.
        for_compiler += [f"-U{match[1]}", word] if (match := re.match(r"-D(\w+)", word)) else [word]
    quoted = (re.sub(r"""([\s"'\\])""", r"\\\1", word) for word in for_compiler)
    write_if_changed(f"{stem}.rsp", os.fsencode("\n".join(quoted)))

    compiler = list(takewhile(lambda word: not word.startswith(("-", "@")), entry.words))
    lines = [f"--compiler={shlex.join(compiler)}", f"--compiler-directory={entry.directory}"]
    if cuda.cuda_arch and not any(line.startswith("--cuda-arch") for line in _lines_of(f"{stem}.args")):
        lines.append(f"--cuda-arch={cuda.cuda_arch}")
    lines += "--", *(f"-x{language}" for language in cuda.all("x"))
    for word in entry.words[len(compiler) :]:
        if word == f"@{stem}.rsp":
            lines += for_compiler
        else:
            # A compiler's response file is split at spaces, and decuda's own only at line ends.
            lines.append(f"SHELL:{shlex.quote(word)}" if word.startswith("@") else word)
    # Here, a change of the environment changes the file, and so translates again.
    lines += flags_from_environment()
    write_if_changed(f"{stem}.flags", os.fsencode("\n".join(lines) + "\n"))


def _nvcc_words(lines: list[str]) -> list[str]:
    words = []
    for line in lines:
        if line.startswith("SHELL:"):
            words += split_command(line.removeprefix("SHELL:"))
        elif line.startswith("LITERAL:"):  # a definition or a folder, whose commas separate nothing
            words.append(re.sub(r'([,"\\])', r"\\\1", line.removeprefix("LITERAL:")))
        elif line:
            words.append(line)
    return words


def _lines_of(path: str) -> list[str]:
    return os.fsdecode(SourceFile.read(path).data).splitlines()
