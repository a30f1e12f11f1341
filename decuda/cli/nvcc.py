"""`decuda nvcc TOOLKIT ARGUMENT...`, which only a toolkit's bin/nvcc runs."""

import signal
import sys

from decuda.cli.common import print_diagnostics
from decuda.nvcc.driver import drive
from decuda.source import InputError
from decuda.toolkit.manifest import Toolkit


def run(arguments: list[str]) -> int:
    if not arguments:
        raise InputError("nvcc", "run the bin/nvcc of a folder that `decuda toolkit` made")
    # A build that is stopped should leave no temporary files.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    return drive(Toolkit.read(arguments[0]), arguments[1:], print_diagnostics)
