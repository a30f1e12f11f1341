"""Tell which .c and .cpp files use CUDA, themselves or through a header."""

import codecs
import os
import re
from functools import cache
from typing import NamedTuple

from decuda.api.table import ApiTable
from decuda.migrate.inputs import bytes_of
from decuda.options import Options
from decuda.scan.directives import HeaderName, header_name_at
from decuda.scan.includes import HeaderFinder
from decuda.scan.lexer import LexedFile
from decuda.source import SourceFile, extension_of

_INCLUDE = re.compile(r"^[ \t]*#[ \t]*include[ \t]*(.*)", re.MULTILINE)
_WORTH_LEXING = re.compile(
    r"cu(?:da|blas|fft|rand|sparse|solver|[A-Z])|CU[A-Z_a-z]|nvrtc|nccl|<<<|__global__"
)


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
            further = self._headers_of(path, options) - seen
            seen |= further
            waiting += further
        return False

    def _find_headers(self, path: str, options: Options) -> set[str]:
        finder = HeaderFinder(options)
        searches = (finder.find(header, path) for header in self._glance_at(path).includes)
        return {os.path.realpath(search.path) for search in searches if search.path}

    def _read(self, path: str) -> _Glance:
        source = SourceFile(path, bytes_of(path).removeprefix(codecs.BOM_UTF8))
        includes = [header for rest in _INCLUDE.findall(source.text) if (header := header_name_at(rest))]
        return _Glance(
            any(self._is_cudas(include, path) for include in includes) or self._names_cuda(source), includes
        )

    def _names_cuda(self, source: SourceFile) -> bool:
        if not _WORTH_LEXING.search(source.text):
            return False
        file = LexedFile(source)
        names = {name for name in file.names if name.startswith(("cu", "CU", "nvrtc", "nccl"))}
        return bool(self._table.known_among(names)) or "__global__" in file.names or "<<<" in file.code

    def _is_cudas(self, header: HeaderName, includer: str) -> bool:
        if extension_of(header.name) == ".cuh":
            return True
        # A project may have a vector_types.h of its own.
        return (
            bool(self._table.header(header.name)) and not HeaderFinder(Options()).find(header, includer).path
        )
