"""What a target's steps work on: one translation unit, for one target."""

import re
from functools import cached_property

from decuda.api.table import load_table
from decuda.diagnostics import Log
from decuda.options import Options, Target
from decuda.rewrite.device_code import LinkedSource
from decuda.rewrite.edits import Edits
from decuda.scan.api_names import ApiNames
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit

_STANDARD_HEADER = r"\w+|(?:assert|ctype|errno|float|inttypes|limits|math|signal|std\w+|string|time)\.h"


class Rewrite:
    """What becomes of one file. All text is in the one-character-per-byte form of `SourceFile.text`."""

    def __init__(self, file: LexedFile) -> None:
        self.file = file
        self.edits = Edits(file)
        self.definitions: list[str] = []  # lines that precede every header
        self.support_headers: list[str] = []  # as between < and >
        self.prologue: list[str] = []  # lines between those headers and the user's text
        self.epilogue: list[str] = []  # lines after the user's text
        self.keeps_lines = False  # the output depends on its own __LINE__

    def require(self, header: str) -> None:
        if header not in self.support_headers:
            self.support_headers.append(header)


class Job:
    """A header's rewrite should not depend on who includes it, since `migrate` writes one copy for all."""

    def __init__(self, unit: Unit, target: Target, options: Options, identity: str = "") -> None:
        self.unit, self.target, self.options = unit, target, options
        self.identity = identity  # unique among a program's sources, for names that the linker sees
        self.table = load_table(options.api_maps)
        self.rewrites = {file: Rewrite(file) for file in unit.files}
        self.main = self.rewrites[unit.main]
        self.place = ""  # of the main file in a migrated tree; empty in a build
        self.is_standard_cpp = False  # though it is compiled as CUDA
        self.is_relocatable = False  # its kernels are left to a device link
        self.device_unit: tuple[str, ...] = ()  # what it leaves to that link, as in `Options.device_units`
        self.linked_sources: list[LinkedSource] = []  # if this is the device link
        self.kernels_file: bytes | None = None  # x.cl or x.rs
        self.drafted: list[tuple[LexedFile, int]] = []  # where each kernel that was not lowered starts
        # Steps report in every branch; what is dead for the target is dropped afterwards.
        self.log = Log()
        # Lowering runs a real preprocessor, so all that it reports is live.
        self.lowering_log = Log()

    @cached_property
    def api_names(self) -> ApiNames:
        return ApiNames(self.unit, self.table)

    def includes_only(self, *headers: str) -> bool:
        """Whether a build's CUDA source sees only these and the standard library, as a probe does."""
        unit = self.unit
        if self.place or not unit.is_cuda or len(unit.files) > 1 or self.options.system_includes:
            return False
        names = (include.header.name if include.header else "?" for include in unit.includes(unit.main))
        return not self.options.device_units and all(
            name in headers or re.fullmatch(_STANDARD_HEADER, name) for name in names
        )

    @property
    def is_c(self) -> bool:
        """A build compiles a translated .c file as C++, and a migrated tree as C."""
        return self.place.endswith(".c") and not self.unit.is_cuda

    @property
    def runtime_header(self) -> str:
        """The header that stands where nvcc implies cuda_runtime.h."""
        return "hip/hip_runtime.h" if self.target is Target.HIP else f"decuda/{self.target}/runtime.hpp"
