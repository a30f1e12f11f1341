"""What every target reports, whatever it goes on to do."""

from decuda.options import Target
from decuda.rewrite.job import Job
from decuda.scan.hazards import HazardKind, find_hazards
from decuda.scan.lexer import LexedFile
from decuda.scan.syntax import syntax_errors


def check_sources(job: Job) -> None:
    for file in job.unit.files:
        for offset, message in syntax_errors(job.unit, file):
            job.log.error(file.source, offset, "decuda-syntax", message)
        _report_hazards(job, file)
        for include in job.unit.includes(file):
            if include.header is None:
                message = "a macro hides which header this is, so it is not translated"
                job.log.warning(file.source, include.span.start, "decuda-computed-include", message)


def _report_hazards(job: Job, file: LexedFile) -> None:
    log, target = job.log, job.target
    for kind, (offset, _) in find_hazards(job.unit, file):
        if kind is HazardKind.INLINE_PTX:
            log.error(
                file.source, offset, "decuda-inline-ptx", f"inline PTX has no {target.label} equivalent"
            )
        elif kind is HazardKind.LAUNCH_BOUNDS:
            message = (
                f"__launch_bounds__ was tuned for NVIDIA's registers, and is not tuned for {target.label}"
            )
            log.note(file.source, offset, "decuda-launch-bounds", message)
        elif target is Target.HIP:
            message = "HIP deprecates texture references, and some AMD GPUs have no texture unit"
            log.warning(file.source, offset, "decuda-texture", message)
        else:
            message = (
                f"a texture reference has no {target.label} equivalent; read the data through a plain pointer"
            )
            log.error(file.source, offset, "decuda-texture", message)
