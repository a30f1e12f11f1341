"""Reads nvcc's command line, and spells what it can as GCC would."""

import os
import re
from collections.abc import Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from decuda.compiler_flags import RELOCATABLE, split_command, words_in_file
from decuda.options import DEFAULT_OPTIONS
from decuda.source import InputError


class _Takes(Enum):
    NOTHING = auto()
    VALUE = auto()
    LIST = auto()  # values between commas


class _Flag(NamedTuple):
    name: str  # the short one
    takes: _Takes


# Each word is `short` or `short:long`. These tune NVIDIA's code or tools, or allow what decuda always does.
_IGNORED = {
    _Takes.NOTHING: """
        objtemp:objdir-as-tempdir allow-unsupported-compiler use-local-env lineinfo:generate-line-info
        dlto:dlink-time-opt gen-opt-lto noeh:no-exceptions nohdinitlist:no-host-device-initializer-list
        nohdmoveforward:no-host-device-move-forward expt-relaxed-constexpr extended-lambda
        expt-extended-lambda m64 noprof:dont-use-profile extra-device-vectorization keep-device-functions
        src-in-ptx:source-in-ptx
        restrict Wreorder Wdefault-stream-launch Wmissing-launch-bounds Wext-lambda-captures-this
        Wno-deprecated-gpu-targets res-usage:resource-usage ewp:extensible-whole-program no-compress
        err-no:display-error-number no-err-no:no-display-error-number reloc-ptx:relocatable-ptx jobserver""",
    _Takes.VALUE: """
        cudadevrt ldir:libdevice-directory target-dir:target-directory opt-info:optimization-info
        Ofc:Ofast-compile dopt Xptxas:ptxas-options Xnvlink:nvlink-options Xcudafe:cudafe-options
        Xfatbin:fatbin-options Xcicc:cicc-options static-global-template-stub t:threads split-compile
        split-compile-extended device-entity-has-hidden-visibility fdevice-time-trace time maxrregcount
        prec-div prec-sqrt diag-error diag-suppress diag-warn brief-diag:brief-diagnostics
        jtd:jump-table-density device-stack-protector compress-mode frandom-seed code:gpu-code""",
}
_READ = {
    _Takes.NOTHING: """
        cuda cubin fatbin ptx optix-ir ltoir lto E:preprocess M:generate-dependencies
        MM:generate-nonsystem-dependencies MD:generate-dependencies-with-compile
        MMD:generate-nonsystem-dependencies-with-compile c:compile dc:device-c dw:device-w dlink:device-link
        link lib run pg:profile g:debug G:device-debug shared forward-unknown-to-host-compiler
        forward-unknown-to-host-linker forward-unknown-opts dryrun v:verbose keep save-temps
        nodlink:no-device-link use_fast_math w:disable-warnings Wno-deprecated-declarations
        code-ls:list-gpu-code arch-ls:list-gpu-arch h:help V:version r:relocatable-link
        MP:generate-dependency-targets
        aug-hls:augment-host-linker-script
        fdevice-syntax-only clean:clean-targets no-align-double astoolspatch:compile-as-tools-patch""",
    _Takes.VALUE: """
        MF:dependency-output MT:dependency-target-name o:output-file odir:output-directory
        ccbin:compiler-bindir arbin:archiver-binary cudart O:optimize ftemplate-backtrace-limit
        ftemplate-depth x std m:machine keep-dir arch:gpu-architecture gencode:generate-code
        rdc:relocatable-device-code ftz fmad default-stream sanitize hls:host-linker-script e:entries""",
    _Takes.LIST: """
        include:pre-include l:library D:define-macro U:undefine-macro I:include-path isystem:system-include
        L:library-path Xcompiler:compiler-options Xlinker:linker-options Xarchive:archive-options run-args
        Werror optf:options-file""",
}
_FLAGS = {
    spelling: _Flag(short, takes)
    for table in (_IGNORED, _READ)
    for takes, words in table.items()
    for short, _, long in (word.partition(":") for word in words.split())
    for spelling in (f"-{short}", f"--{long or short}")
}
_JOINED = re.compile(r"(-[DUILl])(.+)|(-[Otm])(\d+)", re.DOTALL)
_HOST_FLAGS_WITH_VALUE = ("-iquote", "-idirafter", "-imacros", "-isysroot", "-MQ", "-u", "-z", "-T")
_SAME_IN_GCC = ("g", "pg", "w", "Wno-deprecated-declarations")
_CHOICES = {
    **dict.fromkeys(("rdc", "ftz", "fmad"), ("true", "false")),
    "x": ("c", "c++", "cu"),
    "m": ("64",),
    "cudart": ("none", "shared", "static"),
    "default-stream": ("legacy", "null", "per-thread"),
}
_ARCHITECTURE = r"(?:(?:sm|compute|lto)_(\d{2,3})[af]?|native|all|all-major)\b"

INPUT, UNKNOWN = "input", "unknown"


class Argument(NamedTuple):
    name: str  # a flag's short name without its dash, or INPUT or UNKNOWN
    value: str = ""


class NvccFlags:
    def __init__(self, words: Iterable[str], directory: str = "") -> None:
        self.option_files: list[str] = []
        self.arguments = list(self._read(iter(words), directory, depth=0))

    def has(self, *names: str) -> bool:
        return any(argument.name in names for argument in self.arguments)

    def all(self, *names: str) -> list[str]:
        return [argument.value for argument in self.arguments if argument.name in names]

    def last(self, name: str, default: str = "") -> str:
        return (default, *self.all(name))[-1]

    @property
    def is_relocatable(self) -> bool:
        return self.has("dc") or self.last("rdc") == "true"

    @property
    def cuda_arch(self) -> int | None:
        """Of several, the oldest that has all of decuda's default, since newer ones choose more PTX."""
        specifications = (re.sub(r".*\barch=", "", value) for value in self.all("arch", "gencode"))
        numbers = []
        for text in specifications:
            match = re.match(_ARCHITECTURE, text)
            if not match:
                raise InputError("nvcc", f"'{text}' is no GPU architecture; try sm_80")
            numbers += [int(match[1]) * 10] if match[1] else []
        recent = [number for number in numbers if number >= DEFAULT_OPTIONS.cuda_arch]
        return min(recent) if recent else max(numbers, default=None)

    def for_host_compiler(self) -> list[str]:
        """In nvcc's own order. Unknown flags are among them."""
        given = [word for value in self.all("Xcompiler") for word in split_command(value)]
        given += self.all(UNKNOWN)
        for name, value in self.arguments:
            if name in _SAME_IN_GCC or name == "G":
                given.append("-g" if name == "G" else f"-{name}")
            elif name in ("D", "U", "I", "O"):
                given.append(f"-{name}{value}")
            elif name in ("isystem", "include"):
                given += f"-{name}", value
            elif name in ("std", "ftemplate-depth", "ftemplate-backtrace-limit"):
                given.append(f"-{name}={value}")
        if self.has("G"):
            given.append("-D__CUDACC_DEBUG__")
        if self.is_relocatable:
            given.append(f"-D{RELOCATABLE}")
        if self.last("default-stream") == "per-thread":
            given.append("-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1")
        return given

    def _read(self, words: Iterator[str], directory: str, depth: int) -> Iterator[Argument]:
        for word in words:
            spelling, equals, value = word.partition("=")
            if spelling not in _FLAGS and (joined := _JOINED.fullmatch(word)):
                spelling, equals, value = joined[1] or joined[3], "=", joined[2] or joined[4]
            flag = _FLAGS.get(spelling)
            # GCC's -Werror=return-type is not nvcc's -Werror=all-warnings.
            if flag is None or (flag.name == "Werror" and equals and not _is_nvccs_warning(value)):
                yield Argument(UNKNOWN if word.startswith("-") else INPUT, word)
                if word in _HOST_FLAGS_WITH_VALUE:
                    yield Argument(UNKNOWN, next(words, ""))
                continue
            if flag.takes is not _Takes.NOTHING and not equals:
                value = next(words, "")
            if flag.takes is _Takes.VALUE and not value:
                raise InputError("nvcc", f"{spelling} needs a value")
            if value not in _CHOICES.get(flag.name, (value,)):
                raise InputError(
                    "nvcc", f"{spelling} takes {' or '.join(_CHOICES[flag.name])}, not '{value}'"
                )
            for item in _split_list(value) if flag.takes is _Takes.LIST else [value]:
                if flag.name == "optf":
                    self.option_files.append(os.path.join(directory, item))
                    yield from self._read(
                        iter(words_in_file(self.option_files[-1], depth)), directory, depth + 1
                    )
                else:
                    yield Argument(flag.name, item)


def _is_nvccs_warning(kinds: str) -> bool:
    own = "all-warnings cross-execution-space-call reorder default-stream-launch missing-launch-bounds"
    return set(kinds.split(",")) <= {*own.split(), "ext-lambda-captures-this", "deprecated-declarations"}


def _split_list(value: str) -> list[str]:
    items = re.findall(r'(?:\\.|"[^"]*"|[^,])+', value, re.DOTALL)
    return [re.sub(r'\\([,"\\])', r"\1", item) for item in items]
