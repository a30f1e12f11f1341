"""HIP: the same language under other names, so tokens are all that changes."""

from decuda.rewrite.job import Job
from decuda.rewrite.names import ALL_KINDS, rename
from decuda.targets.hip.launches import rewrite_launches


def translate(job: Job) -> None:
    rename(job, ALL_KINDS)
    rewrite_launches(job)
