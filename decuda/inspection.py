"""Look at sources and at the API table without translating anything."""

import os

from decuda.api.table import Row, load_table
from decuda.options import DEFAULT_OPTIONS, Options, Target
from decuda.scan.nodes import Node, harvest
from decuda.scan.unit import Unit


def inspect_file(path: str | os.PathLike[str], options: Options = DEFAULT_OPTIONS) -> list[Node]:
    """The CUDA constructs in one file, in source order."""
    return harvest(Unit(os.fspath(path), Target.HIP, options), load_table(options.api_maps))


def list_apis(options: Options = DEFAULT_OPTIONS) -> list[Row]:
    """Every CUDA name that decuda knows."""
    return list(load_table(options.api_maps))
