"""Find the project's own headers, as the compiler would, and read each once."""

import os
from typing import NamedTuple

from decuda.scan.directives import HeaderName
from decuda.scan.lexer import LexedFile
from decuda.source import InputError, SourceFile

MAX_NESTING = 1000  # compilers stop at 256 by default

# These belong to a toolchain even when -I leads to them.
_TOOLCHAIN_FOLDERS = ("decuda/", "hip/", "sycl/", "CL/", "thrust/", "cub/", "cuda/")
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
    def __init__(self, include_directories: tuple[str, ...]) -> None:
        self.directories = [path for path in include_directories if not _belongs_to_toolchain(path)]

    def find(self, header: HeaderName, includer: str) -> Search:
        name = os.fsdecode(header.name.encode("latin-1")).replace("\\", "/")
        if not header.is_quoted and name.startswith(_TOOLCHAIN_FOLDERS):
            return Search(None, ())
        beside = [os.path.dirname(includer)] if header.is_quoted else []
        tried: list[str] = []
        for directory in (*beside, *self.directories):
            candidate = os.path.join(directory, name)
            if os.path.isfile(candidate):
                return Search(candidate, tuple(tried))
            tried.append(candidate)
        return Search(None, tuple(tried))


def is_system_header(name: str) -> bool:
    """Whether the compiler will find it unaided."""
    if "." not in name or any(os.path.exists(os.path.join(folder, name)) for folder in _SYSTEM_DIRECTORIES):
        return True
    import glob

    return any(glob.glob(os.path.join(pattern, glob.escape(name))) for pattern in _COMPILER_DIRECTORIES)


def _belongs_to_toolchain(directory: str) -> bool:
    return os.path.normpath(directory) in _SYSTEM_DIRECTORIES or all(
        os.path.isfile(os.path.join(directory, mark)) for mark in _CUDA_TOOLKIT_MARKS
    )
