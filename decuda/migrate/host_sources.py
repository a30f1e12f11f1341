"""Tell which .c and .cpp files use CUDA, themselves or through a header."""

import os
from functools import cache
from typing import NamedTuple

from decuda.api.table import ApiTable
from decuda.migrate.inputs import bytes_of
from decuda.options import Options
from decuda.scan.directives import HeaderName, header_name_at
from decuda.scan.includes import HeaderFinder
from decuda.scan.lexer import LexedFile
from decuda.source import SourceFile, extension_of

_LIBRARY_PREFIXES = ("cu", "CU", "nvrtc", "nccl")


class _Glance(NamedTuple):
    uses_cuda: bool  # in the file itself
    includes: list[HeaderName]


class CudaUse:
    """Every branch counts. Each file is read once, however many sources reach it."""

    def __init__(self, table: ApiTable) -> None:
        self._table = table
        self._glance_at = cache(self._read)
        self._headers_of = cache(self._find_headers)

    def is_in(self, source: str, options: Options) -> bool:
        if options.force_cuda:
            return True
        waiting = [source, *options.forced_includes]
        seen = set(waiting)
        while waiting:
            path = waiting.pop()
            if self._glance_at(path).uses_cuda:
                return True
            further = self._headers_of(path, options.include_directories) - seen
            seen |= further
            waiting += further
        return False

    def _find_headers(self, path: str, directories: tuple[str, ...]) -> set[str]:
        finder = HeaderFinder(directories)
        searches = (finder.find(header, path) for header in self._glance_at(path).includes)
        return {os.path.realpath(search.path) for search in searches if search.path}

    def _read(self, path: str) -> _Glance:
        file = LexedFile(SourceFile(path, bytes_of(path)))
        starts = (it.argument.start for it in file.directives if it.name == "include")
        includes = [header for start in starts if (header := header_name_at(file.source.text, start))]
        names = {name for name in file.names if name.startswith(_LIBRARY_PREFIXES)}
        uses_cuda = (
            any(extension_of(it.name) == ".cuh" or self._is_cudas(it, path) for it in includes)
            or bool(self._table.known_among(names))
            or "__global__" in file.names
            or "<<<" in file.code
        )
        return _Glance(uses_cuda, includes)

    def _is_cudas(self, header: HeaderName, includer: str) -> bool:
        """A project may have a vector_types.h of its own."""
        return (
            self._table.header(header.name) is not None and not HeaderFinder(()).find(header, includer).path
        )
