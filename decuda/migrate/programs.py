"""Decide which of a migrated tree's sources make up which program. No build file is read."""

import posixpath
import re
from collections import Counter, defaultdict
from typing import NamedTuple

from decuda.compiler_flags import RELOCATABLE, macros_given
from decuda.options import Options, Target
from decuda.scan.closure import Liveness
from decuda.scan.declarations import Form
from decuda.scan.unit import Unit
from decuda.source import extension_of
from decuda.translate import Translation

_MAIN = re.compile(r"\bmain\s*\((?:[^(){};]|\([^(){};]*\))*\)\s*(?:noexcept\s*|->\s*int\s*|try\s*)*\{")


class Source(NamedTuple):
    """What a build must know of one translation unit. Other paths than its own are the tree's."""

    path: str  # of the original
    files: tuple[str, ...]  # the file to compile, and the file of its kernels if it has one
    headers: frozenset[str]
    has_main: bool
    is_cuda: bool
    calls_cuda_from_c: bool
    needs_device_link: bool
    device_unit: tuple[str, ...]  # what it leaves to a device link of decuda's
    options: Options

    @property
    def stem(self) -> str:
        return posixpath.splitext(posixpath.basename(self.path))[0]

    @property
    def folder(self) -> str:
        return posixpath.dirname(self.files[0])


class Library(NamedTuple):
    folder: str | None  # None for the sources that lie under no program's folder
    sources: list[Source]


class Program(NamedTuple):
    path: str  # in the build folder
    sources: list[Source]
    whole: list[Library]  # linked whole, so that two definitions of one name are an error
    searched: list[Library]  # other programs' sources, for what is still undefined


def source_of(translation: Translation, target: Target, options: Options, is_plain: bool) -> Source:
    unit = translation.unit
    path = unit.main.source.path
    lacks_definition = any(entry.id == "decuda-device-definition" for entry in translation.diagnostics)
    if target is Target.HIP:  # whose kernels are not lowered
        lacks_definition = _leaves_undefined(unit)
    return Source(
        path=path,
        files=tuple(output.path for output in translation.outputs if output.source == path),
        headers=frozenset(output.path for output in translation.outputs if output.source != path),
        has_main=_has_main(unit),
        is_cuda=unit.is_cuda,
        calls_cuda_from_c=extension_of(path) == ".c" and not (is_plain or unit.is_cuda),
        needs_device_link=RELOCATABLE in macros_given(options.definitions) or lacks_definition,
        device_unit=translation.device_unit,
        options=options._replace(probed=None),
    )


def programs_of(sources: list[Source]) -> tuple[list[Program], list[Library]]:
    """A source without `main` belongs to the programs of the nearest folder above it that has any."""
    mains = [source for source in sources if source.has_main]
    others = [source for source in sources if not source.has_main]
    if len(mains) == 1:
        return [Program(mains[0].stem, mains + others, [], [])], []
    homes = {main.folder for main in mains}
    members: dict[str | None, list[Source]] = defaultdict(list)
    for source in others:
        members[next(filter(homes.__contains__, _upwards(source.folder)), None)].append(source)
    libraries = {folder: Library(folder, sources) for folder, sources in members.items()}
    headers = {folder: set().union(*(source.headers for source in members[folder])) for folder in members}

    stems = Counter(main.stem for main in mains)
    stems.update({main.folder.partition("/")[0] for main in mains if stems[main.stem] > 1})
    programs = []
    for main in mains:
        own = (main.folder, None)
        related = [
            *_upwards(main.folder),
            *(library for library in libraries if not headers[library].isdisjoint(main.headers)),
        ]
        whole = [libraries[folder] for folder in own if folder in libraries]
        searched = [
            libraries[each] for each in dict.fromkeys(related) if each in libraries and each not in own
        ]
        path = main.stem if stems[main.stem] == 1 else posixpath.join(main.folder, main.stem)
        programs.append(Program(path, [main], whole, searched))
    return programs, list(libraries.values())


def _upwards(folder: str) -> list[str]:
    return [folder, *_upwards(posixpath.dirname(folder))] if folder else [""]


def _has_main(unit: Unit) -> bool:
    return any(
        unit.branch_liveness(file, found.start()) > Liveness.INACTIVE
        and file.is_code(found.start())
        and not file.code[: found.start()].rstrip().endswith(("::", "."))
        for file in unit.files
        if "main" in file.names
        for found in _MAIN.finditer(file.code)
    )


def _leaves_undefined(unit: Unit) -> bool:
    """Whether it declares a device function or variable that another source must define."""
    declared: set[str] = set()
    defined: set[str] = set()
    for file in unit.files if unit.is_cuda else ():
        for found in unit.declarations(file):
            words = file.names_in(found.span) if found.body is None else set()
            if (
                found.is_kernel
                or "__shared__" in found.qualifiers
                or words & {"default", "delete", "virtual"}
            ):
                continue
            is_declaration = "extern" in words if found.form is Form.VARIABLE else found.body is None
            (declared if is_declaration else defined).add(file.token_before(found.name.end).text)
    return not declared <= defined
