"""What every target reports, whatever it goes on to do."""

from decuda.options import Target
from decuda.rewrite.job import Job
from decuda.rewrite.nvml import report_missing_nvml_calls
from decuda.scan.closure import Liveness
from decuda.scan.hazards import HazardKind, find_hazards
from decuda.scan.includes import is_system_header
from decuda.scan.lexer import LexedFile
from decuda.scan.syntax import grammar_complaints, syntax_errors
from decuda.source import as_display_text, extension_of


def check_sources(job: Job) -> None:
    for file in job.unit.files:
        for offset, message in syntax_errors(job.unit, file):
            job.log.error(file.source, offset, "decuda-syntax", message)
        _report_hazards(job, file)
        report_missing_nvml_calls(job, file)
        for include in job.unit.includes(file):
            if include.header is None:
                message = "a macro hides which header this is, so it is not translated"
                # Untranslated CUDA may well compile, and then mean something else.
                is_cuda = extension_of(file.source.path) in (".cu", ".cuh")
                report = job.log.error if is_cuda else job.log.warning
                report(file.source, include.span.start, "decuda-computed-include", message)


def check_ahead_of_compiler(job: Job) -> None:
    """What a build leaves to the compiler that runs right after it."""
    unit = job.unit
    if not unit.main.source.text.strip():
        job.log.note(unit.main.source, 0, "decuda-input", "the file is empty")
    is_sound = not any(entry.id == "decuda-syntax" for entry in job.log.entries)
    for file in unit.files:
        for offset in grammar_complaints(unit, file) if is_sound else ():
            job.log.note(
                file.source, offset, "decuda-syntax", "this may be a syntax error; it is kept as it stands"
            )
        _report_missing_headers(job, file)


def _report_missing_headers(job: Job, file: LexedFile) -> None:
    for span, header, found, _ in job.unit.includes(file):
        if not header or found or job.unit.liveness(file, span.start) < Liveness.LIVE:
            continue
        seems_the_projects = header.is_quoted or extension_of(header.name) == ".cuh"
        is_question = file.token_before(span.start).text == "("  # __has_include
        if seems_the_projects and not (
            is_question or job.table.header(header.name) or is_system_header(header.name)
        ):
            message = f"'{as_display_text(header.name)}' was not found, so it is not translated; add -I"
            job.log.warning(file.source, span.start, "decuda-missing-header", message)


def _report_hazards(job: Job, file: LexedFile) -> None:
    log, target = job.log, job.target
    for kind, (offset, _) in find_hazards(job.unit, file):
        if kind is HazardKind.INLINE_PTX:
            place = file.source.path, file.source.as_written(offset)[1]
            message = job.unit.ptx_refusals.get(place, "this inline PTX is not translated")
            log.error(file.source, offset, "decuda-inline-ptx", message)
        elif kind is HazardKind.LAUNCH_BOUNDS:
            message = (
                f"__launch_bounds__ was tuned for NVIDIA's registers, and is not tuned for {target.label}"
            )
            log.note(file.source, offset, "decuda-launch-bounds", message)
        elif target is Target.HIP:
            message = "HIP deprecates texture references, and some AMD GPUs have no texture unit"
            log.warning(file.source, offset, "decuda-texture", message)
