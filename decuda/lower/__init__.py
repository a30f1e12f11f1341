"""CUDA device code to the typed IR, with libclang's help. No cursor leaves this package.

`command` says what clang parses, and `clang/` reads the result. `instances` finds the kernels. `program`
lowers each function once, by the `rules/`. They work on the function's `frame`, and share a `context`.
"""

import gc
import hashlib
import io
import os
import pickle
import sys
from typing import Any

from decuda.compilers.probe import probed
from decuda.diagnostics import Log
from decuda.ir import visit
from decuda.ir.nodes import Module
from decuda.lower.clang.isolation import ChildFailure, run_isolated
from decuda.lower.command import LIBRARIES_WITH_KERNELS, Command, command_for
from decuda.lower.launches import note_launches
from decuda.options import Options, Target
from decuda.scan.unit import Unit
from decuda.source import SourceFile

TIME_LIMIT = 120  # seconds of processor time, and as many again for each megabyte of source
_RECURSION_LIMIT = 200_000
_DEVICE_WORDS = ("__global__", "__device__", "__constant__", "__managed__", *LIBRARIES_WITH_KERNELS)

_latest: tuple[tuple[Command, bool], bytes] | None = None  # so that one parse serves several targets


def lower(unit: Unit, options: Options, target: Target, log: Log, is_relocatable: bool = False) -> Module:
    """A module of the caller's own. What cannot be lowered is logged, and listed in `Module.failed`."""
    global _latest
    is_defined = any(word in definition for word in _DEVICE_WORDS for definition in options.definitions)
    if not (unit.is_cuda and (is_defined or any(map(unit.mentions, _DEVICE_WORDS)))):
        return Module()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), _RECURSION_LIMIT))
    command = command_for(unit, probed(options, target), target)
    if _latest is None or _latest[0] != (command, is_relocatable):
        seconds = TIME_LIMIT * (1 + sum(map(len, command.contents.values())) / 1e6)
        try:
            _latest = (command, is_relocatable), _lower_in_child(unit, command, is_relocatable, seconds)
        except ChildFailure as failure:
            log.error(unit.main.source, 0, "decuda-parser", f"the C++ parser, libclang, {failure}")
            return Module()
    _, alone, linked, unit.read_by_parser = _Unpickler(_latest[1], unit).load()
    module, diagnostics = linked if target is Target.SYCL else alone
    log.entries += diagnostics
    assert isinstance(module, Module)
    note_launches(unit, module.kernels)
    return module


def _lower_in_child(unit: Unit, command: Command, is_relocatable: bool, seconds: float) -> bytes:
    # Loaded only for a source with device code, and before the fork, so that it happens once.
    from decuda.ir.validate import validate
    from decuda.lower import instances
    from decuda.lower.clang import binding, internals
    from decuda.lower.sources import Sources

    def work() -> bytes:
        gc.disable()  # the process is short-lived
        parse = binding.parse(*command)
        if parse is None:
            raise ChildFailure("crashed")
        alone, linked = instances.lower_parse(Sources(unit, _tag_of(command), is_relocatable), parse)
        validate(linked.module)  # it holds the other
        # Pickling recurses, but not into what it has already seen.
        exports = linked.module.linkage.exports.values() if linked.module.linkage else ()
        functions = [*linked.module.functions, *visit.reachable(exports)]
        innermost_first = [list(visit.statements(function.body))[::-1] for function in functions]
        stream = io.BytesIO()
        _Pickler(stream, pickle.HIGHEST_PROTOCOL).dump((innermost_first, alone, linked, parse.files))
        return stream.getvalue()

    if internals.CLANG_VERSION not in binding.version():
        raise ChildFailure(f"is {binding.version()}, but must be 18")
    return run_isolated(work, seconds)


def _tag_of(command: Command) -> int:
    """It does not depend on where the files lie, so a build is reproducible."""
    definitions = [argument for argument in command.arguments if argument.startswith("-D")]
    digest = hashlib.sha256(repr((os.path.basename(command.path), definitions)).encode())
    for text in filter(None, command.contents.values()):
        digest.update(text)
    return int(digest.hexdigest(), 16) % 2**31


class _Pickler(pickle.Pickler):
    """Source files travel as their paths."""

    dispatch_table = {SourceFile: lambda source: (SourceFile, (source.path,))}  # noqa: RUF012


class _Unpickler(pickle.Unpickler):
    def __init__(self, data: bytes, unit: Unit) -> None:
        super().__init__(io.BytesIO(data))
        self._sources = {file.source.path: file.source for file in unit.files}

    def find_class(self, module: str, name: str) -> Any:
        if name == SourceFile.__name__:
            return lambda path: self._sources.get(path) or SourceFile.read(path)
        return super().find_class(module, name)
