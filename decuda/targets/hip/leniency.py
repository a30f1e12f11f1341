"""nvcc includes more than hipcc does, and only warns about some mistakes that are errors to Clang."""

from decuda.rewrite.job import Job


def accept_what_nvcc_accepts(job: Job) -> None:
    if not job.unit.is_cuda:
        return
    # nvcc implies it. Without it, host code has no `isnan`, and `sqrt` of a float is a double.
    job.main.require("math.h")
    job.main.require("decuda/common/leniency.hpp")
