"""What clang is given: CUDA source as plain C++, with our own headers in place of the toolkit's."""

import os
import re
from itertools import takewhile
from typing import NamedTuple

from decuda.api.table import DROP, load_table
from decuda.compiler_flags import macros_given
from decuda.options import Options, Target
from decuda.resources import INCLUDE_DIRECTORY
from decuda.scan import mask, predefined
from decuda.scan.hazards import (
    TEXTURE_REFERENCES_HEADER,
    calls_ptx_library,
    inline_ptx_in,
    texture_references,
)
from decuda.scan.includes import HeaderFinder
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import Span

_PACKAGE = os.path.dirname(os.path.abspath(__file__))
_HEADERS, _FREESTANDING = os.path.join(_PACKAGE, "headers"), os.path.join(_PACKAGE, "freestanding")
_FLAGS = (
    *("-x", "c++", "-Wno-everything", "-ferror-limit=0", "-fno-spell-checking"),
    *("-fbracket-depth=2048", "-fconstexpr-steps=100000000"),
    "-fclang-abi-compat=17",  # mangles as g++ does
    "-D_GLIBCXX_NO_ASSERTIONS",  # they call into the host's library
    "-D__builtin_popcountg=__builtin_popcountll",  # GCC 16's library counts on it
    *("-U_FORTIFY_SOURCE", "-Ulinux", "-Uunix"),
)
_OLDEST_STANDARD = "gnu++17"  # our headers need it
# A user's `-DT=int` or `-DN=40` would rename our templates' parameters, so it takes effect after our headers.
_SHORT_MACRO = re.compile(r"(?!NDEBUG$)[A-Za-z][A-Za-z0-9]*")
_SHORT_MACROS_HEADER = os.path.join(_HEADERS, "short_macros.hpp")
LIBRARIES_WITH_KERNELS = ("thrust", "cub")


class Command(NamedTuple):
    path: str
    arguments: list[str]
    contents: dict[str, bytes]  # what clang reads in place of these files


def command_for(unit: Unit, options: Options, target: Target) -> Command:
    """The same for two targets, unless the source tells them apart."""
    macros = {
        **predefined.RUNTIME_VERSION_MACROS,
        **predefined.COMPILER_VERSION_MACROS,
        **predefined.feature_macros(options),
        **dict.fromkeys((*predefined.COMPILER_MACROS, predefined.DEVICE_PASS_MACRO, "DECUDA_LOWERING"), "1"),
        predefined.ARCHITECTURE_MACRO: str(options.cuda_arch),
    }
    if unit.mentions(target.macro) or any(target.macro in definition for definition in options.definitions):
        macros[target.macro] = "1"
    if target is not Target.SYCL and any(map(unit.mentions, LIBRARIES_WITH_KERNELS)):
        macros["DECUDA_LOWERING_LIBRARIES"] = "1"  # SYCL's compiler reads their kernels itself
    is_newer = options.standard[-2] == "2"
    arguments = [*_FLAGS, f"-std={options.standard if is_newer else _OLDEST_STANDARD}"]
    aliases = _aliases_of_compiler_macros(unit, options)
    macros = _host_compilers_macros(options, aliases) | macros
    given = macros_given((*(f"{name}={value}" for name, value in macros.items()), *options.definitions))
    short = [macro for name, macro in given.items() if _SHORT_MACRO.fullmatch(name)]
    arguments += (f"-D{macro.head}={macro.value}" for macro in given.values() if macro not in short)
    arguments += _search_path(unit, options)
    ours = [os.path.join(_HEADERS, "prelude.hpp")]
    if any(map(calls_ptx_library, unit.files)):
        ours.append("decuda/device/ptx.hpp")
    if any(texture_references(unit, file) for file in unit.files):
        ours.append(TEXTURE_REFERENCES_HEADER)
    for header in (*ours, _SHORT_MACROS_HEADER, *options.system_includes, *options.forced_includes):
        arguments += "-include", header
    contents = {os.path.abspath(file.source.path): _as_cpp(unit, file, aliases) for file in unit.files}
    contents[_SHORT_MACROS_HEADER] = os.fsencode(
        "".join(f"#define {head} {value}\n" for head, value in short)
    )
    return Command(
        os.path.abspath(unit.main.source.path), arguments, contents | _cuda_headers(unit, options, target)
    )


def _aliases_of_compiler_macros(unit: Unit, options: Options) -> dict[str, str]:
    """The system's headers must see clang's own `__GNUC__` or `__AVX__`, and the project the host compiler's.

    So the project's files name such a macro by an alias of equal length.
    """
    if options.probed is None:
        return {}
    values = dict(options.probed.macros)
    names = {name for file in unit.files for name in file.names if name.startswith("__")}
    return {
        name: f"_0{name[2:]}"
        for name in sorted(names - macros_given(options.definitions).keys())
        if predefined.is_compilers_macro(name, options) and re.fullmatch(r"\d+L?", values.get(name, "0"))
    }


def _host_compilers_macros(options: Options, aliases: dict[str, str]) -> dict[str, str]:
    return {
        aliases.get(name, name): value
        for name, value in (options.probed.macros if options.probed else ())
        if name in aliases or not name.startswith(("__", "_FORTIFY_SOURCE", "_GLIBCXX_ASSERTIONS"))
    }


def _search_path(unit: Unit, options: Options) -> list[str]:
    """The host compiler's, with our headers in place of CUDA's and of those that only it can read."""
    finder = HeaderFinder(options)
    own = list(takewhile(lambda path: path not in finder.system_directories, finder.directories))
    rest = [path for path in finder.directories[len(own) :] if not _is_private_to_compiler(path)]
    arguments = ["-nostdinc"] if options.probed else []
    arguments += (f"-iquote{directory}" for directory in finder.quote_directories)
    arguments += (f"-I{directory}" for directory in own)
    arguments += (f"-isystem{directory}" for directory in (_HEADERS, _FREESTANDING, INCLUDE_DIRECTORY, *rest))
    if not finder.system_directories.issuperset(rest) or os.environ.get("CPLUS_INCLUDE_PATH"):
        # The kernels in a header of the project count, even if it lies in a system folder.
        includes = (include for file in unit.files for include in unit.includes(file) if include.file)
        names = dict.fromkeys(include.header.name for include in includes if include.header)
        arguments += (f"--no-system-header-prefix={name}" for name in names)
    return arguments


def _is_private_to_compiler(directory: str) -> bool:
    return any(os.path.isfile(os.path.join(directory, name)) for name in ("stdarg.h", "float.h")) and (
        not os.path.isfile(os.path.join(directory, "stdio.h"))
    )


def _cuda_headers(unit: Unit, options: Options, target: Target) -> dict[str, bytes]:
    table, headers = load_table(options.api_maps), {}
    for include in (include for file in unit.files for include in unit.includes(file)):
        if include.header and not include.file and (row := table.header(include.header.name)):
            stand_in = row.spelling(Target.OPENCL if target is Target.HIP else target)  # ours, not AMD's
            text = "" if stand_in in (None, DROP) else f"#include <{stand_in}>\n"
            if stand_in != include.header.name:
                headers[os.path.join(_HEADERS, include.header.name)] = text.encode("latin-1")
    return headers


def _as_cpp(unit: Unit, file: LexedFile, aliases: dict[str, str]) -> bytes:
    """Every offset stays as it is."""
    assembly = inline_ptx_in(unit, file)
    hidden = [*mask.launch_configurations(unit, file), *_lambda_qualifiers(unit, file), *_loop_pragmas(file)]
    data = bytearray(mask.blank_spans(file, hidden + assembly))
    for span in assembly:  # its constraints are errors on a CPU
        _spread(data, span, (b"asm", b"(", b'""', b")"))
    for launch in unit.launches(file):
        if launch.callee and launch.has_chevrons and unit.is_device_code(file, launch.opening.start):
            # See rules/launches.py. Only the callee moves, to behind the configuration.
            start, end = launch.callee.start, launch.closing.end
            configuration = file.source.data[launch.opening.end : launch.closing.start]
            data[start:end] = (
                b"_K0(%b),%b" % (configuration, bytes(data[start : launch.opening.start]))
            ).ljust(end - start)
    for start, end in (include.span for include in unit.includes(file)):
        data[start:end] = data[start:end].replace(b"\\", b"/")
    for word in file.find(aliases):
        data[word.start : word.end] = aliases[word.text].encode()
    return bytes(data)


def _spread(data: bytearray, span: Span, tokens: tuple[bytes, ...]) -> None:
    """Writes tokens over blanks, between whatever line ends they hold."""
    position = span.start
    for token in tokens:
        position = data.index(b" " * len(token), position)
        data[position : position + len(token)] = token


def _lambda_qualifiers(unit: Unit, file: LexedFile) -> list[Span]:
    """C++ allows no attribute after a lambda's captures."""
    spans: list[Span] = []
    marks = (name for name, meant in unit.qualifiers.items() if meant <= {"__host__", "__device__"})
    for mark in file.find(marks):
        before = file.token_before(mark.start)
        brackets = file.group(before) if before.text == "]" else None
        is_captures = brackets and not brackets.of(file.code).startswith("[[")
        follows_captures = is_captures and file.token_after(mark.end).text not in (";", "=", ",")
        if follows_captures or (spans and before.span == spans[-1]):
            spans.append(mark.span)
    return spans


def _loop_pragmas(file: LexedFile) -> list[Span]:
    """Clang rejects some that nvcc accepts, such as one that no loop follows."""
    pragmas = (directive for directive in file.directives if directive.name == "pragma")
    return [
        pragma.argument for pragma in pragmas if re.match(r"(no)?unroll\b", pragma.argument.of(file.code))
    ]
