"""Find the files that `migrate` starts from."""

import os
import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from decuda.source import HOST_EXTENSIONS, InputError, SourceFile, extension_of

_INCLUDED_SOURCE = re.compile(rb'include\s*["<]([^">\n]+\.[cC][uU])[">]')
# A folder that holds one of these is a build's, a Python environment or a migrated tree.
_NOT_THE_PROJECTS = ("CMakeCache.txt", "meson-private", "pyvenv.cfg", "decuda/device/primitives.hpp")


class Inputs(NamedTuple):
    root: str
    sources: list[str]  # .cu
    headers: list[str]  # .cuh
    host_sources: list[str]  # .c and .cpp, whether or not they use CUDA
    unreadable: list[InputError]
    other_headers: list[str]  # not inputs, but they may include one
    all_sources: list[str]  # of every kind above, whatever the filter
    own_files: list[str]  # of any kind and whatever the filter, but not those that a build or a tool keeps


def find_inputs(path: str, skipped: list[str], name_filter: str = "") -> Inputs:
    """`skipped` are folders that hold decuda's own output."""
    if not os.path.exists(path):
        raise InputError(path, "no such file or folder")
    if not os.path.isdir(path):
        if extension_of(path) not in (".cu", ".cuh", *HOST_EXTENSIONS):
            raise InputError(path, "not a CUDA source: expected a .cu or .cuh file, or a folder")
        inputs = Inputs(os.path.dirname(path) or ".", [], [], [], [], [], [], [path])
        files = [path]
    else:
        inputs = Inputs(path, [], [], [], [], [], [], [])
        files = list(_walk(path, {os.path.realpath(folder) for folder in skipped}, inputs.unreadable))
        inputs.own_files.extend(_own_among(files, path))
    kinds = {".cu": inputs.sources, ".cuh": inputs.headers}
    kinds |= dict.fromkeys(HOST_EXTENSIONS, inputs.host_sources)
    kinds |= dict.fromkeys((".h", ".hh", ".hpp", ".hxx", ".inc", ".inl"), inputs.other_headers)
    for file in files:
        if (kind := kinds.get(extension_of(file))) is not None:
            inputs.all_sources.append(file)
            if name_filter in file:
                kind.append(file)
    return inputs


def names_included(inputs: Inputs) -> set[str]:
    """The base names of .cu files that another file seems to include, and that may be mere fragments."""
    names = set()
    for path in (*inputs.sources, *inputs.headers, *inputs.other_headers):
        for name in _INCLUDED_SOURCE.findall(bytes_of(path)):
            names.add(os.fsdecode(name).replace("\\", "/").rpartition("/")[2])
    return names


def _own_among(files: list[str], root: str) -> Iterator[str]:
    @cache
    def is_own(folder: str) -> bool:
        if os.path.relpath(folder or os.curdir, root) == os.curdir:
            return True
        is_marked = any(os.path.exists(os.path.join(folder, mark)) for mark in _NOT_THE_PROJECTS)
        return not (is_marked or os.path.basename(folder).startswith(".")) and is_own(os.path.dirname(folder))

    for folder, name in map(os.path.split, files):
        if is_own(folder) and not name.startswith((".", "migration-report.json.")):
            yield os.path.join(folder, name)


def _walk(root: str, seen: set[str], unreadable: list[InputError]) -> Iterator[str]:
    """Real folders come before links, and each folder is entered once, so a loop of links ends."""

    def report(error: OSError) -> None:
        unreadable.append(InputError(error.filename, f"cannot read: {error.strerror}"))

    real_root = os.path.realpath(root)
    waiting = [root]
    while waiting:
        for folder, subfolders, names in os.walk(waiting.pop(0), onerror=report):
            real_folder = os.path.realpath(folder)
            leads_back_up = real_root.startswith(os.path.join(real_folder, ""))
            if real_folder in seen or (leads_back_up and folder != root):
                subfolders.clear()
                continue
            seen.add(real_folder)
            subfolders[:] = sorted(name for name in subfolders if name not in (".git", "CMakeFiles"))
            waiting += filter(os.path.islink, (os.path.join(folder, name) for name in subfolders))
            yield from (os.path.join(folder, name).removeprefix("./") for name in sorted(names))


def bytes_of(path: str) -> bytes:
    try:
        return SourceFile.read(path).data
    except InputError:
        return b""  # reported if it is ever translated
