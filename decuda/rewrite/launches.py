"""Launches as ordinary calls: `k<<<g, b>>>(a)` becomes `(decuda::configure(g, b), k(a))`.

The host compiler then deduces, converts and evaluates the arguments, once, as nvcc does.
"""

from decuda.rewrite.job import Job, Rewrite
from decuda.scan.launches import Launch


def launch_by_call(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for launch in job.unit.launches(file):
            _rewrite_launch(rewrite, launch)


def _rewrite_launch(rewrite: Rewrite, launch: Launch) -> None:
    edits = rewrite.edits
    if launch.has_chevrons:
        edits.replace(launch.opening, "decuda::configure(")
        edits.replace(launch.closing, ")")
    if launch.callee:
        edits.insert(launch.closing.end, ", ")
        edits.move(launch.callee, launch.closing.end)
    # Where the arguments follow the macro, the bare comma expression still serves as a statement.
    if launch.callee and launch.arguments:
        edits.wrap(launch.span, "(", ")")
