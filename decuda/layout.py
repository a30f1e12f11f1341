"""Where translated files go. Paths are relative to the target's output folder, with forward slashes."""

import os
import zlib
from typing import NamedTuple, Protocol

from decuda.options import Target
from decuda.source import extension_of

SUPPORT_FOLDER = "decuda"
LEFT_OUT = "LEFT_OUT.txt"
_TAGS = {Target.HIP: "hip", Target.SYCL: "sycl", Target.OPENCL: "cl", Target.RUST: "rs"}


def source_name(path: str, target: Target) -> str:
    """x.hip.cpp, x.sycl.cpp, x.cl.cpp or x.rs.cpp."""
    return f"{_stem(path)}.{_TAGS[target]}.cpp"


def kernels_path(host_path: str, target: Target) -> str:
    """x.cl or x.rs, beside its host file: x.cl.cpp, or x.cpp where the source kept its name."""
    extension = f".{_TAGS[target]}"
    return os.path.splitext(host_path)[0].removesuffix(extension) + extension


class Output(NamedTuple):
    path: str
    data: bytes
    source: str  # the path of the file that it comes from
    # The source's lines follow this many of ours, one for one. None for a file of lowered kernels.
    lines_before: int | None = None
    laid_out: bytes | None = None  # what a migrated tree gets instead, if that has other lines


class Layout(Protocol):
    @property
    def is_build(self) -> bool:
        """A build compiles beside the originals, so it needs copies only of what changes."""

    def place(self, path: str, target: Target, is_main: bool) -> str: ...

    def identity(self, path: str) -> str:
        """Tells a source from the others of its program, and changes as seldom as it can."""


class BuildLayout:
    """One source, with a private folder of headers that no other generator run touches."""

    is_build = True

    def __init__(self, main: str) -> None:
        self._main = main

    def identity(self, path: str) -> str:
        return os.path.realpath(path)

    def header_folder(self, target: Target) -> str:
        return f"{_TAGS[target]}-headers-{_digest(os.path.realpath(self._main))}"

    def place(self, path: str, target: Target, is_main: bool) -> str:
        if is_main:
            return source_name(path, target)
        real_path = os.path.realpath(path)
        name = "".join(
            c if c.isascii() and (c.isalnum() or c in "._-") else "_" for c in os.path.basename(real_path)
        )
        return f"{self.header_folder(target)}/{_digest(real_path)}-{name}"


class TreeLayout:
    """A mirror of the input folder. Headers from outside it are gathered under `external/`."""

    is_build = False

    def __init__(self, root: str) -> None:
        self._root, self._real_root = os.path.abspath(root), os.path.realpath(root)
        self._identities: dict[str, str] = {}

    def place(self, path: str, target: Target, is_main: bool) -> str:
        folder, name = os.path.split(self.identity(path))
        extension = extension_of(name)
        if extension == ".cu":
            name = source_name(name, target)
        elif extension == ".cuh":
            name = f"{_stem(name)}.{_TAGS[target]}.hpp"
        if _climbs(folder):
            folder = f"external/{os.path.basename(folder).strip('.') or 'up'}-{_digest(folder)}"
        return os.path.join(folder, name).replace(os.sep, "/")

    def identity(self, path: str) -> str:
        """The path from the input folder."""
        if path not in self._identities:
            by_real_path = os.path.relpath(os.path.realpath(path), self._real_root)
            # A symbolic link in the tree to a file outside it still belongs to the tree.
            is_linked_in = _climbs(by_real_path) and not _climbs(
                as_spelled := os.path.relpath(path, self._root)
            )
            self._identities[path] = as_spelled if is_linked_in else by_real_path
        return self._identities[path]


def _climbs(path: str) -> bool:
    return path.split(os.sep)[0] == os.pardir


def _stem(path: str) -> str:
    return os.path.splitext(os.path.basename(path))[0]


def _digest(path: str) -> str:
    return f"{zlib.crc32(os.fsencode(path)):08x}"
