"""Lowering small sources in this process."""

from typing import NamedTuple

from decuda.diagnostics import Log
from decuda.dialect import standardise
from decuda.ir.dump import dump
from decuda.ir.nodes import Module
from decuda.lower import lower
from decuda.options import Options, Target
from tests.support.translating import unit_of


class Lowered(NamedTuple):
    module: Module
    diagnostics: list

    @property
    def kernels(self):
        return {kernel.display_name: kernel for kernel in self.module.kernels}

    @property
    def failed(self):
        return {kernel.display_name for kernel in self.module.failed}

    @property
    def text(self):
        return dump(self.module)


def lowered(folder, source, headers=None, target="opencl", **options):
    log = Log()
    unit = standardise(unit_of(folder, source, headers, target, **options))
    return Lowered(lower(unit, Options(**options), Target(target), log), log.entries)
