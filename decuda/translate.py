"""One source, one target: the whole pipeline. Nothing is written here."""

import importlib
from typing import NamedTuple

from decuda.compiler_flags import RELOCATABLE, macros_given
from decuda.diagnostics import Diagnostic
from decuda.dialect import standardise
from decuda.layout import Layout, Output, kernels_path
from decuda.options import Options, Target
from decuda.rewrite.checks import check_ahead_of_compiler, check_sources
from decuda.rewrite.guards import define_compiler_macros
from decuda.rewrite.includes import imply_runtime_header, redirect_includes
from decuda.rewrite.job import Job
from decuda.rewrite.libraries import report_absent_libraries, report_other_random_numbers
from decuda.rewrite.pruning import delete_untranslatable_helpers
from decuda.rewrite.render import render
from decuda.rewrite.triage import triage
from decuda.scan.includes import SourceCache
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit, read_unit


class Translation(NamedTuple):
    unit: Unit
    outputs: list[Output]  # the main file first, then its kernels if the target has a file for them
    diagnostics: list[Diagnostic]
    drafted: list[tuple[LexedFile, int]]  # where each kernel that was not lowered starts
    device_unit: tuple[str, ...] = ()  # what it leaves to a device link
    is_standard_cpp: bool = False


def translate(
    path: str, target: Target, options: Options, layout: Layout, sources: SourceCache | None = None
) -> Translation:
    """Raises InputError for a file that cannot be read."""
    unit = standardise(read_unit(path, target, options, sources))
    job = Job(unit, target, options, layout.identity(path))
    job.place = "" if layout.is_build else layout.place(path, target, is_main=True)
    is_linked = RELOCATABLE in macros_given(options.definitions) if layout.is_build else options.is_linked
    job.is_relocatable = is_linked and unit.is_cuda and not options.device_units
    check_sources(job)
    report_absent_libraries(job)
    report_other_random_numbers(job)
    imply_runtime_header(job)
    define_compiler_macros(job)
    # Imported on demand, so that HIP never pays for libclang.
    importlib.import_module(f"decuda.targets.{target}").translate(job)
    if job.kernels_file is not None:
        from decuda.rewrite.pinning import pin_definitions

        pin_definitions(job)
    if layout.is_build:
        delete_untranslatable_helpers(job)
    elif not job.linked_sources:
        check_ahead_of_compiler(job)
    diagnostics = triage(job, layout.is_build)
    places = redirect_includes(job, layout)

    outputs = [render(job, job.rewrites[file], place) for file, place in places.items()]
    if job.kernels_file is not None and unit.is_cuda and not outputs[0].path.endswith(".hpp"):
        place = kernels_path(outputs[0].path, target)
        outputs.insert(1, Output(place, job.kernels_file, unit.main.source.path))
    return Translation(unit, outputs, diagnostics, job.drafted, job.device_unit, job.is_standard_cpp)


def copy_plain_source(
    path: str, target: Target, options: Options, layout: Layout, sources: SourceCache | None = None
) -> Translation:
    """For a migrated source with no CUDA in it. Only its includes change, to lead into the tree."""
    job = Job(Unit(path, target, options, sources), target, options)
    job.place = layout.place(path, target, is_main=True)
    places = redirect_includes(job, layout)
    return Translation(
        job.unit, [render(job, job.rewrites[file], place) for file, place in places.items()], [], []
    )
