"""What a translation depends on, besides its flags."""

import os
from collections.abc import Iterator

from decuda.api.table import load_table
from decuda.options import Options
from decuda.resources import PACKAGE_DIRECTORY
from decuda.scan.closure import Liveness
from decuda.scan.includes import is_system_header
from decuda.scan.unit import Unit

_NOT_READ_BY_TRANSLATION = ("__pycache__", "explanations", "cmake", "meson")


def prerequisites_of(unit: Unit, options: Options, output_folder: str) -> list[str]:
    return [
        *files_read(unit),
        *_folders_awaiting_headers(unit, options, os.path.abspath(output_folder)),
        *options.api_maps,
        *([options.probed.program] if options.probed else []),
        *_package_files(PACKAGE_DIRECTORY),
    ]


def files_read(unit: Unit) -> list[str]:
    own = {file.source.real_path: file.source.path for file in unit.files}
    # Build systems fold `..` away, which is wrong after a link. Some of clang's files are only in memory.
    others = filter(os.path.isfile, map(os.path.realpath, unit.read_by_parser))
    return [*own.values(), *(path for path in dict.fromkeys(others) if path not in own)]


def _folders_awaiting_headers(unit: Unit, options: Options, output_folder: str) -> Iterator[str]:
    """A new header changes its folder's time. It may have been missing, or hide one that was found."""
    table = load_table(options.api_maps)
    build_tree = _build_tree_around(output_folder)
    for file in unit.files:
        for span, header, found, tried in unit.includes(file):
            liveness = unit.branch_liveness(file, span.start)
            if not (header and tried) or liveness < Liveness.UNDECIDED:
                continue
            if not found and (table.header(header.name) or is_system_header(header.name)):
                continue
            # The build's own folders change in every build, so only a header whose absence surely fails
            # this build is worth watching them for.
            is_needed = not found and header.is_quoted and liveness is Liveness.LIVE
            for folder in map(_nearest_existing_folder, tried):
                if build_tree:
                    is_the_builds = _holds(build_tree, folder) and (found or _holds(folder, output_folder))
                else:
                    is_the_builds = _holds(folder, output_folder)
                if is_needed or not is_the_builds:
                    yield folder


def _build_tree_around(folder: str) -> str | None:
    while folder != (parent := os.path.dirname(folder)):
        if any(os.path.exists(os.path.join(folder, mark)) for mark in ("CMakeCache.txt", "meson-info")):
            return folder
        folder = parent
    return None


def _holds(outer: str, inner: str) -> bool:
    return os.path.commonpath([outer, inner]) == outer


def _nearest_existing_folder(path: str) -> str:
    folder = os.path.dirname(os.path.abspath(path))
    while not os.path.isdir(folder):
        folder = os.path.dirname(folder)
    return folder


def _package_files(folder: str) -> Iterator[str]:
    """decuda's own files, so that upgrading or editing it regenerates."""
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_file():
            yield entry.path
        elif entry.name not in _NOT_READ_BY_TRANSLATION:
            yield from _package_files(entry.path)
