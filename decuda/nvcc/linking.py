"""Links objects into a program, a shared library or an archive."""

import os
import re
from contextlib import suppress

from decuda.compiler_flags import split_command
from decuda.compilers.nvcc_flags import INPUT, UNKNOWN
from decuda.nvcc.session import Session
from decuda.toolkit.libraries import library_folders

_RUNTIMES = {"static": ["-lcudart_static"], "shared": ["-lcudart"], "none": []}


def library_flag(session: Session) -> str:
    """CMake finds the link command in -v's output by this text."""
    return "-L" + session.toolkit.path("lib64")


def link(session: Session, objects: dict[str, str], device_code: list[str], output: str) -> None:
    """`objects` has the object of each source among the inputs."""
    flags = session.flags
    command = [*session.host_compiler, *(f"-{name}" for name in ("shared", "pg") if flags.has(name))]
    command += (
        word for word in session.toolchain.flags if word.startswith(("-L", "-l", "-Wl,", "-fsanitize"))
    )
    uses_openmp = any(re.search(r"-fopenmp|gomp(\.so|$)", value) for _, value in flags.arguments)
    if uses_openmp and (runtime := session.toolchain.openmp_runtime()):  # before GCC's, so that it serves all
        command += "-Wl,--push-state,--no-as-needed", runtime, "-Wl,--pop-state"
    # nvcc's group lets a library come before the objects that need it.
    command += "-Wl,--start-group", *device_code
    libraries = []
    for name, value in flags.arguments:
        if name == INPUT:
            command.append(objects.get(value, value))
        elif name == "Xcompiler":
            command += split_command(value)
        elif name == "Xlinker":
            command += (word for part in split_command(value) for word in ("-Xlinker", part))
        elif name == UNKNOWN:
            command.append(value)
        elif name == "L" or (name == "l" and _has_positional_flags(session)):
            command.append(f"-{name}{value}")
        elif name == "l":
            libraries.append(f"-l{value}")
    command = [*_without_inner_groups(command), *libraries, library_flag(session), "-lcudadevrt"]
    command += *_RUNTIMES[flags.last("cudart", "static")], "-lrt", "-lpthread", "-ldl", "-Wl,--end-group"
    for folder in (session.toolkit.path("lib64"), *library_folders(session.toolkit)):
        command += "-Xlinker", f"-rpath={folder}"
    session.run([*command, "-o", output])


def _has_positional_flags(session: Session) -> bool:
    """Then a library's place among the flags has a meaning."""
    words = " ".join(session.flags.all("Xlinker", "Xcompiler", UNKNOWN))
    return bool(re.search(r"whole-archive|-B(static|dynamic)|as-needed|push-state", words))


def _without_inner_groups(command: list[str]) -> list[str]:
    """Some linkers refuse a group inside ours."""
    start = command.index("-Wl,--start-group") + 1
    kept = command[:start]
    for word in command[start:]:
        if word in ("--start-group", "--end-group"):
            kept.pop()  # its -Xlinker
        elif word not in ("-Wl,--start-group", "-Wl,--end-group"):
            kept.append(word)
    return kept


def archive(session: Session, objects: list[str], output: str) -> None:
    if not session.is_dry:
        with suppress(FileNotFoundError):
            os.remove(output)  # or it would keep the members of an earlier build
    session.run([session.flags.last("arbin", "ar"), "qcs", *session.flags.all("Xarchive"), output, *objects])
