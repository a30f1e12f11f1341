"""Separate compilation, for the targets that print the IR.

A relocatable source leaves its kernels unprinted, and carries their IR in its object. The device link then
translates an empty source, whose module is all of those joined.
"""

import hashlib
import os
import re
from collections import defaultdict

from decuda.diagnostics import Log
from decuda.ir import nodes as ir
from decuda.ir.packing import DeviceUnit, Packed, Unpacker, current_format, pack, receipt_for
from decuda.ir.types import size_of
from decuda.lower import lower
from decuda.passes.link import link
from decuda.rewrite.closures import Closures
from decuda.rewrite.device_code import DeviceCode, LinkedSource
from decuda.rewrite.host import rewrite_host_code
from decuda.rewrite.job import Job
from decuda.rewrite.registration import carried, register_with_linker, report_lookalikes
from decuda.targets.lowered import bytes_of, describe_kernel, describe_variable, host_variables


def module_of(job: Job, log: Log) -> ir.Module:
    if job.options.device_units:
        return _linked_module(job)
    return lower(job.unit, job.options, job.target, log, job.is_relocatable)


def leave_to_linker(job: Job, module: ir.Module) -> None:
    """All the steps of a target whose host code is plain C++."""
    kernels = (*map(describe_kernel, module.kernels), *map(describe_kernel, module.failed))
    closures = rewrite_host_code(
        job, DeviceCode(kernels, (), capture_orders=dict(module.capture_orders.items()))
    )
    carry_module(job, module, closures)
    job.kernels_file = b"// The kernels of this source are in its program's device link.\n"


def carry_module(job: Job, module: ir.Module, closures: Closures) -> None:
    if module.linkage is None:
        return
    kernels: list[ir.Function | ir.FailedKernel] = [*module.kernels, *module.failed]
    report_lookalikes(job, list(map(describe_kernel, kernels)), closures)
    variables = [variable for variable in _of_the_program(module) if not variable.is_external]
    marks = {place: closures.description(place) for kernel in kernels for place in kernel.closures}
    macros = {definition.partition("=")[0] for definition in job.options.definitions}
    traits = ["linked_runtime"] * ("DECUDA_LINKED_RUNTIME" in macros) + ["no_fmad"] * (not job.options.fuses)
    data = pack(DeviceUnit(module, variables, marks))
    packed = Packed(current_format(), job.target, _name_of(job), ",".join(traits), data)
    job.device_unit = packed
    if not job.place:
        job.main.epilogue += carried([packed.text])
    if kernels or variables:
        register_with_linker(job, packed.name, list(map(describe_variable, variables)))


def _of_the_program(module: ir.Module) -> list[ir.Variable]:
    return [each for each in host_variables(module) if each.qualified_name != ir.PENDING_LAUNCHES]


def _name_of(job: Job) -> str:
    """It changes with the source, so an object does not link with an outdated device link."""
    digest = hashlib.sha256(repr((job.identity, job.options.definitions, job.options.cuda_arch)).encode())
    for file in job.unit.files:
        digest.update(file.source.data)
    stem = re.sub(r"[^A-Za-z0-9]", "_", os.path.basename(job.unit.main.source.path))
    return f"{stem}_{digest.hexdigest()[:12]}"


def _linked_module(job: Job) -> ir.Module:
    unpacker, packs = Unpacker(), [Packed(*fields) for fields in job.options.device_units]
    units = {packed.name: unpacker.unpack(packed) for packed in packs}
    for name, unit in units.items():
        sources = {kernel.position.source for kernel in unit.module.kernels}
        sources.update(kernel.position.source for kernel in unit.module.failed)
        job.linked_sources.append(LinkedSource(name, sources, dict(unit.closures.items())))
    module, definitions = link([unit.module for unit in units.values()], job.lowering_log)

    slots = defaultdict(list)
    for name, unit in units.items():
        job.main.epilogue += [f"DECUDA_VARIABLES_OF({name});"] * bool(unit.host_variables)
        for index, variable in enumerate(unit.host_variables):
            slots[definitions.get(variable, variable)].append(f"{{decuda_variables_of_{name}, {index}}}")
    for number, variable in enumerate(_of_the_program(module)):
        variable.qualified_name = f"decuda_variable_{number}_{variable.name}()"
        initial = ", ".join(map(str, bytes_of(variable.initial).rstrip(b"\0")))
        arguments = f"{variable.qualified_name}, {size_of(variable.type)}, {{{', '.join(slots[variable])}}}"
        job.main.epilogue.append(f"DECUDA_LINKED_VARIABLE({arguments}, {{{initial}}})")

    if not job.place:
        job.main.epilogue += carried(list(map(receipt_for, units)))
    job.identity = " ".join(units)
    if any("no_fmad" in packed.traits for packed in packs):
        job.options = job.options._replace(fuses=False)
        job.main.definitions += "#undef DECUDA_NO_FMAD", "#define DECUDA_NO_FMAD 1"
    return module
