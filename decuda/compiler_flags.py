"""Picks out of a compiler's flags those that decide what a source means."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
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
_SYSTEM_FLAGS_WITH_VALUE = (
    *("--sysroot", "-isysroot", "-target", "--target", "--gcc-toolchain", "--gcc-install-dir"),
    *("-iprefix", "-iwithprefix", "-iwithprefixbefore", "-cxx-isystem"),
)
_SETS_MACROS = (
    r"-(?:[mOq]|x[A-Z]|pthread$|ansi$|undef$|nostdinc|stdlib="
    r"|f(?!.*sycl|dump|plugin|pass-|syntax|module|deps|directives|preprocessed|profile|time|save|opt-|pch))"
)
_STANDARDS = {"03": "98", "0x": "11", "1y": "14", "1z": "17", "2a": "20", "2b": "23", "2c": "26"}
RELOCATABLE = "__CUDACC_RDC__"  # the macro of nvcc's -rdc, by which every build asks decuda for the same
SEARCH_PATH_VARIABLES = {"CPATH": "-I", "CPLUS_INCLUDE_PATH": "-isystem"}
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
    for flag, value in _flags_and_values(_without_our_undefinitions(_unwrapped(words, directory))):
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
    quoted = tuple(dict.fromkeys((*options.quote_directories, *paths["-iquote"])))
    searched = [path for flag in _DIRECTORY_FLAGS[1:] for path in paths[flag]]
    directories = tuple(dict.fromkeys((*options.include_directories, *searched)))
    names = (*paths["-imacros"], *paths["-include"])
    forced = {name: _find(name, (directory, *quoted, *directories)) for name in names}
    return options._replace(
        include_directories=directories,
        quote_directories=quoted,
        definitions=tuple(definitions),
        standard=standard,
        forced_includes=(*options.forced_includes, *filter(None, forced.values())),
        system_includes=(*options.system_includes, *(name for name in forced if not forced[name])),
        force_cuda=force_cuda,
    )


def flags_of_the_preprocessor(words: Sequence[str], directory: str = "") -> list[str]:
    """Those that may change a compiler's search path or its own macros, and that make it write no file."""
    kept: list[str] = []
    remaining = _unwrapped(words, directory)
    for word in remaining:
        if word in _FLAGS_WITH_FOREIGN_VALUE:
            next(remaining, "")
        elif word in _SYSTEM_FLAGS_WITH_VALUE:
            kept += word, next(remaining, "")
        elif re.match(_SETS_MACROS, word) or word.startswith(_SYSTEM_FLAGS_WITH_VALUE):
            kept.append(word)
    for flag, value in _flags_and_values(_unwrapped(words, directory)):
        if flag in _DIRECTORY_FLAGS[1:]:
            kept += flag, os.path.join(directory, value)
    return kept


def flags_from_environment() -> list[str]:
    """What compilers add to their search path."""
    return [
        word
        for variable, flag in SEARCH_PATH_VARIABLES.items()
        if (value := os.environ.get(variable))
        for folder in value.split(os.pathsep)
        for word in (flag, folder or os.curdir)
    ]


def with_least_standard(words: Iterable[str]) -> list[str]:
    """The support headers need C++17."""
    return [re.sub(r"^(-std=\w+\+\+)(98|03|0x|11|1y|14)$", r"\g<1>17", word) for word in words]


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
    return split_command(os.fsdecode(SourceFile.read(path).data))


def _find(header: str, directories: Iterable[str]) -> str | None:
    """None for one of the compiler's own headers."""
    return next(filter(os.path.isfile, (os.path.join(folder, header) for folder in directories)), None)


def _macro_name(definition: str) -> str:
    return definition.partition("=")[0].partition("(")[0]


def _without_our_undefinitions(words: Iterable[str]) -> Iterator[str]:
    """CMake's helper adds these for icpx's sake. The source keeps the macros, and defines them again."""
    joined = "".join(f"{word}\0" for word in words)
    return iter(joined.replace("\0-UN\0-UT\0-UI\0", "\0").split("\0")[:-1])


def _unwrapped(words: Iterable[str], directory: str, depth: int = 0) -> Iterator[str]:
    """Opens response files, CMake's `SHELL:` groups, and flags addressed to a part of the compiler."""
    for word in words:
        if word.startswith("SHELL:"):
            yield from _unwrapped(split_command(word.removeprefix("SHELL:")), directory, depth)
        elif word.startswith("@") and os.path.isfile(path := os.path.join(directory, word[1:])):
            yield from _unwrapped(words_in_file(path, depth), directory, depth + 1)
        elif word.startswith("-Wp,"):
            yield from word.split(",")[1:]
        elif word not in ("-Xpreprocessor", "-Xclang"):
            yield word


def split_command(command: str) -> list[str]:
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
