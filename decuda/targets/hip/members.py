"""The few members that HIP spells differently. The API table leaves all members alone."""

from decuda.rewrite.job import Job

_THRUST_MEMBERS = {"cuda": "hip", "cuda_cub": "hip_rocprim", "cuda_category": "hip_category"}
_FIELDS = {
    "requestedHandleTypes": "requestedHandleType",
    "deferredMappingCudaArraySupported": "deferredMappingHipArraySupported",
    "sparseCudaArraySupported": "sparseHipArraySupported",
}


def rename_members(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for token in file.find(_FIELDS):
            rewrite.edits.replace(token.span, _FIELDS[token.text])
        for token in file.find(_THRUST_MEMBERS) if "thrust" in file.names else ():
            colons = file.token_before(token.start)
            if colons.text == "::" and file.token_before(colons.start).text in ("thrust", "system"):
                rewrite.edits.replace(token.span, _THRUST_MEMBERS[token.text])
