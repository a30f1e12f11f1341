"""Each file's flags, from the nvcc and host command lines of a compile_commands.json."""

import os
from typing import NamedTuple

from decuda.compilers.database import read_entries
from decuda.compilers.nvcc_flags import NvccFlags
from decuda.source import InputError


class CompileCommand(NamedTuple):
    flags: tuple[str, ...] = ()  # as GCC would spell them
    directory: str = ""


def read_compile_commands(path: str) -> dict[str, CompileCommand]:
    """By the source's real path. Of several commands for one file, the first counts."""
    by_file: dict[str, CompileCommand] = {}
    for file, words, directory in read_entries(path):
        if any(os.path.basename(word).startswith("nvcc") for word in words[:2]):
            flags = NvccFlags(words, directory)
            words = [*flags.for_host_compiler(), *(f"-x{language}" for language in flags.all("x"))]
        by_file.setdefault(os.path.realpath(file), CompileCommand(tuple(words), directory))
    if by_file and not any(map(os.path.exists, by_file)):
        raise InputError(
            path, f"none of its sources exists, such as {min(by_file)}; was it written elsewhere?"
        )
    return by_file
