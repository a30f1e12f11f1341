"""The texture and surface references of CUDA 11 and before. Outside HIP they are device variables."""

from decuda.rewrite.job import Job
from decuda.scan.hazards import TEXTURE_REFERENCES_HEADER, texture_references


def keep_texture_references(job: Job) -> None:
    found = {file: texture_references(job.unit, file) for file in job.rewrites}
    external = {
        file.token_after(type.end).text
        for file, types in found.items()
        for type in types
        if file.token_before(type.start).text == "extern"
    }
    for file, types in found.items():
        for type in types:
            job.rewrites[file].require(TEXTURE_REFERENCES_HEADER)
            starts_declaration = file.token_before(type.start).text in ("", ";", "{", "}")
            if starts_declaration and file.token_after(type.end).text not in external:
                job.rewrites[file].edits.insert(type.start, "static ")  # as with nvcc, each file has its own
