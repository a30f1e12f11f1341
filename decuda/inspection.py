"""Look at sources and at the API table without translating anything."""

import os

from decuda.api.table import Row, load_table
from decuda.compilers.probe import as_compiled
from decuda.diagnostics import Diagnostic, Log
from decuda.dialect import standardise
from decuda.options import DEFAULT_OPTIONS, Options, Target
from decuda.scan.nodes import Node, harvest
from decuda.scan.unit import read_unit


def inspect_file(path: str | os.PathLike[str], options: Options = DEFAULT_OPTIONS) -> list[Node]:
    """The CUDA constructs in one file, in source order."""
    return harvest(read_unit(os.fspath(path), Target.HIP, options), load_table(options.api_maps))


def typed_ir(path: str, options: Options) -> tuple[str, list[Diagnostic]]:
    """A file's kernels as lowering sees them. The text is for people, and may change in any release."""
    from decuda.ir.dump import dump
    from decuda.lower import lower

    log, options = Log(), as_compiled(options, Target.OPENCL)
    module = lower(standardise(read_unit(path, Target.OPENCL, options)), options, Target.OPENCL, log)
    return dump(module), log.entries


def list_apis(options: Options = DEFAULT_OPTIONS) -> list[Row]:
    """Every CUDA name that decuda knows."""
    return list(load_table(options.api_maps))
