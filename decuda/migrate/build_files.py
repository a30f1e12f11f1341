"""The CMake project of a migrated tree."""

import os
import posixpath
import re
from collections.abc import Iterator
from pathlib import Path

from decuda.layout import SUPPORT_FOLDER
from decuda.migrate.programs import Program, Source, programs_of
from decuda.options import Target
from decuda.output.rust_object import KERNEL_FLAGS
from decuda.resources import build_system_directory
from decuda.rewrite.line_layout import WIDTH

_MODULES = ("decudaTree.cmake", "decudaBackends.cmake")
_COMPILERS = {Target.HIP: "hipcc", Target.SYCL: "icpx"}
_TAKEN_NAMES = re.compile(
    r"all|clean|help|install|test|package|preinstall|depend|\w+_cache|decuda(_.*)?|m|dl"
)
_PASSED_ON = re.compile(r"-(?:m(?!64)|f(?!PI|pi|visibility|lto)|pthread)")


def cmake_files(target: Target, root: str, sources: list[Source]) -> dict[str, bytes]:
    """By their paths in the tree. `root` is the input folder."""
    folder = Path(build_system_directory("cmake"))
    files = {f"{SUPPORT_FOLDER}/cmake/{name}": (folder / name).read_bytes() for name in _MODULES}
    if target is Target.RUST:
        files[f"{SUPPORT_FOLDER}/cmake/rustc-flags.txt"] = "\n".join([*KERNEL_FLAGS, ""]).encode()
    paragraphs = [*_heading(target, root, sources), *_flags(target, root, sources), *_targets(sources)]
    return files | {"CMakeLists.txt": os.fsencode("\n\n".join(filter(None, paragraphs)) + "\n")}


def _heading(target: Target, root: str, sources: list[Source]) -> Iterator[str]:
    yield f"# decuda translated this project from CUDA to {target.label}. It builds without decuda."
    yield "cmake_minimum_required(VERSION 3.21)"
    if compiler := _COMPILERS.get(target):
        is_unchosen = "NOT CMAKE_CXX_COMPILER AND NOT DEFINED ENV{CXX}"
        yield f"if({is_unchosen})\n  set(CMAKE_CXX_COMPILER {compiler})\nendif()"
    has_c = any(source.files[0].endswith(".c") for source in sources)
    years = [source.options.standard[-2:] for source in sources]
    standard = max((year for year in years if year.startswith("2")), default="")
    called_from_c = ["CALLED_FROM_C"] * any(source.calls_cuda_from_c for source in sources)
    lines = [
        _call("project", _identifier(os.path.basename(os.path.realpath(root))), *["C"] * has_c, "CXX"),
        *([_call("set", "CMAKE_CXX_STANDARD", standard)] if standard else []),
        _call("include", f"{SUPPORT_FOLDER}/cmake/{_MODULES[0]}"),
        _call("decuda_add_runtime", target, *called_from_c),
    ]
    yield "\n".join(lines)


def _flags(target: Target, root: str, sources: list[Source]) -> Iterator[str]:
    flags = {source.files[0]: _flags_of(source, target) for source in sources}
    common = [flag for flag in next(iter(flags.values()), []) if all(flag in own for own in flags.values())]
    lines = [_call("add_compile_options", *common)] if common else []
    for path, own in flags.items():
        if further := [flag for flag in own if flag not in common]:
            lines.append(_call("set_property", "SOURCE", path, "PROPERTY", "COMPILE_OPTIONS", *further))
    for source in sources:
        if source.is_cuda and source.files[0].endswith(".c"):
            lines.append(_call("set_property", "SOURCE", source.files[0], "PROPERTY", "LANGUAGE", "CXX"))
    folders = {folder for source in sources for folder in source.options.include_directories}
    if os.path.realpath(root) in map(
        os.path.realpath, folders
    ):  # other folders' headers are named by their paths
        lines.append("include_directories(.)")
    if any("-fopenmp" in own for own in flags.values()):
        lines.append("add_link_options(-fopenmp)")
    if target is Target.HIP and any(source.needs_device_link for source in sources):
        lines += (
            "add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fgpu-rdc>)",
            "add_link_options(-fgpu-rdc --hip-link)",
        )
    yield "\n".join(lines)


def _flags_of(source: Source, target: Target) -> list[str]:
    options = source.options
    flags = [
        f"-D{definition}" for definition in options.definitions if definition not in options.own_definitions
    ]
    flags += (f"--include={name}" for name in options.system_includes)
    flags += filter(_PASSED_ON.match, options.preprocessor_flags)
    return flags + ["-xhip"] * (target is Target.HIP and source.is_cuda and source.files[0].endswith(".c"))


def _targets(sources: list[Source]) -> Iterator[str]:
    programs, libraries = programs_of(sources)
    taken: set[str] = set()

    def fresh(wish: str) -> str:
        name = _identifier(wish)
        name = f"the-{name}" if _TAKEN_NAMES.fullmatch(name) else name
        while name in taken:
            name += "_"
        taken.add(name)
        return name

    program_names = [fresh(program.path) for program in programs]
    names = {
        library.folder: fresh("common" if library.folder is None else f"{library.folder}/parts".lstrip("/"))
        for library in libraries
    }
    for folder, members in libraries:
        name = names[folder]
        yield _call("add_library", name, "STATIC", *_files(members)) + f"\ndecuda_target({name})"
    for name, program in zip(program_names, programs, strict=True):
        yield "\n".join(_program(name, program, names))


def _program(name: str, program: Program, names: dict[str | None, str]) -> Iterator[str]:
    yield _call("add_executable", name, *_files(program.sources))
    yield f"decuda_target({name})"
    if name != program.path:
        folder, stem = posixpath.split(program.path)
        place = ("RUNTIME_OUTPUT_DIRECTORY", folder) if folder else ()
        yield _call("set_target_properties", name, "PROPERTIES", "OUTPUT_NAME", stem, *place)
    linked = [names[library.folder] for library in program.whole]
    linked = ["-Wl,--whole-archive", *linked, "-Wl,--no-whole-archive"] if linked else []
    if linked := linked + [names[library.folder] for library in program.searched]:
        yield _call("target_link_libraries", name, "PRIVATE", *linked)


def _files(sources: list[Source]) -> list[str]:
    return [path for source in sources for path in source.files]


def _identifier(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9_.+-]+", "-", text).strip("-.") or "project"


def _call(command: str, first: str, *others: str) -> str:
    lines = [f"{command}({_quoted(first)}"]
    for word in map(_quoted, others):
        if len(lines[-1]) + len(word) + 2 > WIDTH:
            lines.append(" ")
        lines[-1] += f" {word}"
    return "\n".join(lines) + ")"


def _quoted(word: str) -> str:
    if re.fullmatch(r"[\w./+=,:-]+", word, re.ASCII):
        return word
    return '"' + re.sub(r'[\\"$;]', r"\\\g<0>", word).replace("\n", "\\n") + '"'
