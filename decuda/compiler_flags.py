"""Picks out of a compiler's flags those that decide what a source means."""

import os
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from decuda.options import Options, Target
from decuda.source import InputError, SourceFile

# In the order in which compilers search them.
_DIRECTORY_FLAGS = ("-iquote", "-I", "-isystem", "-idirafter")
_FLAGS_WITH_VALUE = (*_DIRECTORY_FLAGS, "-D", "-U", "-include", "-imacros", "-x")
_LONG_FLAGS = {
    "--define-macro": "-D",
    "--undefine-macro": "-U",
    "--include-directory": "-I",
    "--include": "-include",
    "-std": "-std",
    "--std": "-std",
    "-x": "-x",
    "--x": "-x",
}
# The word after one of these is not a flag of the compiler, whatever it looks like.
_FLAGS_WITH_FOREIGN_VALUE = ("-o", "-MF", "-MT", "-MQ", "-Xlinker", "-Xassembler", "-mllvm", "-include-pch")
_STANDARDS = {"03": "98", "0x": "11", "1y": "14", "1z": "17", "2a": "20", "2b": "23", "2c": "26"}
_MAX_RESPONSE_FILE_DEPTH = 20
_LAYOUT_FLAGS = (
    "-funsigned-char",
    "-fno-signed-char",
    "-fshort-enums",
    "-fshort-wchar",
    "-fpack-struct",
    "-m32",
)


class GivenMacro(NamedTuple):
    """What one -D says."""

    head: str  # the name, with any parameters
    value: str

    @property
    def is_function_like(self) -> bool:
        return "(" in self.head


def macros_given(definitions: Iterable[str]) -> dict[str, GivenMacro]:
    """By name. Of two for one name the later counts, as for a compiler."""
    parts = (definition.partition("=") for definition in definitions)
    return {_macro_name(head): GivenMacro(head, value if equals else "1") for head, equals, value in parts}


def with_compiler_flags(options: Options, words: Iterable[str], directory: str = "") -> Options:
    """`options` plus what GCC or Clang, run in `directory`, would take from `words`."""
    definitions = list(options.definitions)
    standard, force_cuda = options.standard, options.force_cuda
    paths: dict[str, list[str]] = {flag: [] for flag in (*_DIRECTORY_FLAGS, "-imacros", "-include")}
    for flag, value in _flags_and_values(_unwrapped(words, directory)):
        if flag in paths:
            paths[flag].append(os.path.join(directory, value) if flag in _DIRECTORY_FLAGS else value)
        elif flag == "-std":
            dialect, _, year = value.partition("++")
            if year in _STANDARDS or year in _STANDARDS.values():
                standard = f"{dialect}++{_STANDARDS.get(year, year)}"
        elif flag == "-x":
            force_cuda |= value in ("cu", "cuda")
        else:
            definitions = [known for known in definitions if _macro_name(known) != _macro_name(value)]
            if flag == "-D":
                definitions.append(value)

    # Naming a system directory with -I as well does not move it forward.
    system = {os.path.normpath(path) for path in paths["-isystem"]}
    paths["-I"] = [path for path in paths["-I"] if os.path.normpath(path) not in system]
    searched = [path for flag in _DIRECTORY_FLAGS for path in paths[flag]]
    directories = tuple(dict.fromkeys((*options.include_directories, *searched)))
    forced = (_find(name, (directory, *directories)) for name in (*paths["-imacros"], *paths["-include"]))
    return options._replace(
        include_directories=directories,
        definitions=tuple(definitions),
        standard=standard,
        forced_includes=(*options.forced_includes, *filter(None, forced)),
        force_cuda=force_cuda,
    )


def refuse_layout_flags(source: str, words: Iterable[str], target: Target, directory: str = "") -> None:
    """OpenCL and Rust kernels have compilers of their own, which would disagree with the host about types."""
    if target in (Target.OPENCL, Target.RUST):
        for word in _unwrapped(words, directory):
            if word.startswith(_LAYOUT_FLAGS):
                raise InputError(
                    source, f"{word} changes C++'s types, and {target.label} kernels cannot follow"
                )


def words_in_file(path: str, depth: int) -> list[str]:
    """Reads a response file, which `depth` others led to."""
    if depth == _MAX_RESPONSE_FILE_DEPTH:
        raise InputError(path, "response files include each other without end")
    return _split(os.fsdecode(SourceFile.read(path).data))


def _find(header: str, directories: Iterable[str]) -> str | None:
    """None for one of the compiler's own headers."""
    return next(filter(os.path.isfile, (os.path.join(folder, header) for folder in directories)), None)


def _macro_name(definition: str) -> str:
    return definition.partition("=")[0].partition("(")[0]


def _unwrapped(words: Iterable[str], directory: str, depth: int = 0) -> Iterator[str]:
    """Opens response files, CMake's `SHELL:` groups, and flags addressed to a part of the compiler."""
    for word in words:
        if word.startswith("SHELL:"):
            yield from _unwrapped(_split(word.removeprefix("SHELL:")), directory, depth)
        elif word.startswith("@") and os.path.isfile(path := os.path.join(directory, word[1:])):
            yield from _unwrapped(words_in_file(path, depth), directory, depth + 1)
        elif word.startswith("-Wp,"):
            yield from word.split(",")[1:]
        elif word not in ("-Xpreprocessor", "-Xclang"):
            yield word


def _split(command: str) -> list[str]:
    if not any(quote in command for quote in "\"'\\"):
        return command.split()
    import shlex

    try:
        return shlex.split(command)
    except ValueError as error:
        raise InputError(command, f"cannot split these compiler flags: {error}") from None


def _flags_and_values(words: Iterator[str]) -> Iterator[tuple[str, str]]:
    for word in words:
        name, equals, value = word.partition("=")
        if word in _FLAGS_WITH_FOREIGN_VALUE:
            next(words, "")
        elif name in _LONG_FLAGS:
            yield _LONG_FLAGS[name], value if equals else next(words, "")
        elif flag := next((flag for flag in _FLAGS_WITH_VALUE if word.startswith(flag)), None):
            yield flag, word.removeprefix(flag) or next(words, "")
