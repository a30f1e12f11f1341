"""In device code, printf returns the number of its arguments; HIP's returns something else."""

from decuda.rewrite.job import Job
from decuda.scan.launches import is_statement
from decuda.source import Span


def count_printf_arguments(job: Job) -> None:
    for file, rewrite in job.rewrites.items():
        for name in file.find(["printf"]) if "printf" not in job.unit.macros else ():
            # A header's macro is left alone, since `migrate` writes one copy for all includers.
            is_shared = file.macro_at(name.start) is not None and rewrite is not job.main
            if is_shared or not job.unit.is_device_code(file, name.start):
                continue
            start, before = name.start, file.token_before(name.start)
            if before.text == "::":
                scope = file.token_before(before.start)
                if scope.is_name and scope.text not in ("std", "return"):
                    continue
                start = scope.start if scope.text == "std" else before.start
            opening = file.token_after(name.end)
            arguments = file.group(opening) if opening.text == "(" else None
            is_own = before.text in (".", "->") or (before.is_name and before.text != "return")
            if arguments and not is_own and not is_statement(file, Span(start, arguments.end)):
                rewrite.edits.replace(Span(start, name.end), "DECUDA_PRINTF")
                rewrite.require("decuda/hip/printf.hpp")
