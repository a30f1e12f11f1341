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
        *(file.source.path for file in unit.files),
        *_folders_awaiting_headers(unit, options, os.path.abspath(output_folder)),
        *options.api_maps,
        *_package_files(PACKAGE_DIRECTORY),
    ]


def _folders_awaiting_headers(unit: Unit, options: Options, output_folder: str) -> Iterator[str]:
    """Creating a missing header changes a folder's time. Unwatched, it would be compiled untranslated."""
    table = load_table(options.api_maps)
    for file in unit.files:
        for span, header, found, tried in unit.includes(file):
            liveness = unit.branch_liveness(file, span.start)
            if found or not header or liveness < Liveness.UNDECIDED:
                continue
            if table.header(header.name) or is_system_header(header.name):
                continue
            # The folders around the output change in every build, so only a header whose absence
            # surely fails this build is worth watching them for.
            is_needed = header.is_quoted and liveness is Liveness.LIVE
            for folder in map(_nearest_existing_folder, tried):
                if is_needed or os.path.commonpath([folder, output_folder]) != folder:
                    yield folder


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
