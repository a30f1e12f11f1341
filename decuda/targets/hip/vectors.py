"""CUDA's vector types take the place of HIP's, which have constructors, operators and other alignments."""

from decuda.rewrite.job import Job
from decuda.scan.closure import Liveness
from decuda.scan.hazards import HazardKind, find_hazards

RUNTIME_HEADER = "decuda/hip/runtime.hpp"
HALF_TYPES = ("half", "half2", "__half", "__half2", "__nv_bfloat16", "__nv_bfloat162")


def use_cuda_vector_types(job: Job) -> None:
    """Our header must precede all of HIP's, so this step comes first."""
    if job.unit.is_cuda or _includes_cuda(job):
        job.main.require(job.runtime_header)
    for rewrite in job.rewrites.values():
        if job.runtime_header in rewrite.support_headers:
            rewrite.support_headers.insert(0, RUNTIME_HEADER)
    if RUNTIME_HEADER in job.main.support_headers:
        _convert_texels(job)


def _convert_texels(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        has_reference = "texture" in file.names and any(
            hazard.kind is HazardKind.TEXTURE_REFERENCE for hazard in find_hazards(job.unit, file)
        )
        uses = job.api_names.uses(file, lambda row: row.family == "textures")
        if (has_reference or uses) and not job.unit.main.source.path.endswith(".c"):
            rewrite.require("decuda/hip/textures.hpp")


def _includes_cuda(job: Job) -> bool:
    return any(
        include.header
        and not include.file
        and job.table.header(include.header.name)
        and job.unit.liveness(file, include.span.start) > Liveness.INACTIVE
        for file in job.unit.files
        for include in job.unit.includes(file)
    )
