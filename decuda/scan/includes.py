"""Find the project's own headers, as the compiler would, and read each once."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from decuda.options import Options
from decuda.scan.directives import HeaderName
from decuda.scan.lexer import LexedFile
from decuda.source import InputError, SourceFile

MAX_NESTING = 1000  # compilers stop at 256 by default

# A folder of one of these names belongs to a toolchain if it holds this, even when -I leads to it.
_TOOLCHAIN_MARKS = {
    "decuda": "device/primitives.hpp",
    "hip": "hip_runtime.h",
    "sycl": "sycl.hpp",
    "CL": "cl.h",
    "thrust": "device_vector.h",
    "cub": "cub.cuh",
    "cuda": "std",
}
_SYSTEM_DIRECTORIES = ("/usr/include", "/usr/local/include")
_COMPILER_DIRECTORIES = ("/usr/include/*-linux-*", "/usr/lib/gcc/*/*/include")
_CUDA_TOOLKIT_MARKS = ("cuda_runtime_api.h", "driver_types.h")


class Search(NamedTuple):
    path: str | None
    tried: tuple[str, ...]  # the candidates that do not exist


class SourceCache:
    """Lexes each file once, however many sources and targets reach it."""

    def __init__(self) -> None:
        self._files: dict[str, LexedFile] = {}

    def __len__(self) -> int:
        return len(self._files)

    def with_files(self, files: Iterable[LexedFile]) -> "SourceCache":
        """A copy in which these stand in for the files of their paths."""
        copy = SourceCache()
        copy._files = self._files | {file.source.real_path: file for file in files}
        return copy

    def get(self, path: str) -> LexedFile:
        real_path = os.path.realpath(path)
        if real_path not in self._files:
            tidy = os.path.normpath(path)  # differs in meaning if `..` follows a symbolic link
            shown = tidy if tidy == path or os.path.realpath(tidy) == real_path else real_path
            file = LexedFile(SourceFile.read(shown))
            if file.brackets.depth > MAX_NESTING:
                raise InputError(shown, f"brackets are nested deeper than the limit of {MAX_NESTING:,}")
            self._files[real_path] = file
        return self._files[real_path]


class HeaderFinder:
    def __init__(self, options: Options) -> None:
        self.quote_directories = options.quote_directories
        own = [path for path in options.include_directories if not _is_system_or_toolkit(path)]
        self.directories = own  # for <...>, in the compiler's order
        self.system_directories: set[str] = set()  # those among them that are not the project's
        if options.probed:
            by_real_path = {os.path.realpath(path): path for path in reversed(own)}
            searched = [path for path in options.probed.directories if not is_cuda_toolkit(path)]
            # A compiler does not list a folder that is missing.
            unlisted = [path for path in own if os.path.realpath(path) not in searched]
            self.directories = unlisted + [by_real_path.get(path, path) for path in searched]
            self.system_directories = set(searched) - by_real_path.keys()

    def find(self, header: HeaderName, includer: str) -> Search:
        name = os.fsdecode(header.name.encode("latin-1")).replace("\\", "/")
        first = [os.path.dirname(includer), *self.quote_directories] if header.is_quoted else []
        tried: list[str] = []
        for directory in (*first, *self.directories):
            candidate = os.path.join(directory, name)
            is_system = directory in self.system_directories and directory not in first
            if os.path.isfile(candidate):
                is_foreign = is_system or (not header.is_quoted and _is_toolchains(directory, name))
                return Search(None, ()) if is_foreign else Search(candidate, tuple(tried))
            if not is_system:
                tried.append(candidate)
        is_toolchains = not header.is_quoted and name.partition("/")[0] in _TOOLCHAIN_MARKS.keys() - {"cuda"}
        return Search(None, () if is_toolchains else tuple(tried))


def is_system_header(name: str) -> bool:
    """Whether the compiler will find it unaided."""
    if "." not in name or any(os.path.exists(os.path.join(folder, name)) for folder in _SYSTEM_DIRECTORIES):
        return True
    import glob

    return any(glob.glob(os.path.join(pattern, glob.escape(name))) for pattern in _COMPILER_DIRECTORIES)


def is_cuda_toolkit(directory: str) -> bool:
    return all(os.path.isfile(os.path.join(directory, mark)) for mark in _CUDA_TOOLKIT_MARKS)


def _is_system_or_toolkit(directory: str) -> bool:
    return os.path.normpath(directory) in _SYSTEM_DIRECTORIES or is_cuda_toolkit(directory)


def _is_toolchains(directory: str, name: str) -> bool:
    folder = name.partition("/")[0]
    return folder in _TOOLCHAIN_MARKS and os.path.exists(
        os.path.join(directory, folder, _TOOLCHAIN_MARKS[folder])
    )
