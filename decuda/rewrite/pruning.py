"""In a build, what cannot be translated does no harm in a header's helper that the source never calls."""

from decuda.diagnostics import Diagnostic, Severity
from decuda.rewrite.job import Job
from decuda.scan.pasting import find_pasted_names
from decuda.scan.unused import Helper, unused_helpers


def delete_untranslatable_helpers(job: Job) -> None:
    """They become `= delete`, so a call that decuda overlooked is still an error."""
    errors = [
        entry for entry in job.log.entries if entry.severity is Severity.ERROR and entry.id != "decuda-syntax"
    ]
    unused = unused_helpers(job.unit) if errors else {}
    for pasted in find_pasted_names(job.unit) if unused else ():
        unused.pop(pasted.name, None)
    waiting = [name for name, helpers in unused.items() if any(_holds(helpers, error) for error in errors)]
    deleted: list[Helper] = []
    while waiting:
        name = waiting.pop()
        deleted += unused.pop(name, ())
        waiting += [
            caller
            for caller, helpers in unused.items()
            if any(name in file.names_in(body) for file, _, body in helpers)
        ]
    for file, _, body in deleted:
        job.rewrites[file].edits.erase(body, "= delete; /* unused, and not translatable */")
    job.log.entries = [entry for entry in job.log.entries if not _holds(deleted, entry)]


def _holds(helpers: list[Helper], entry: Diagnostic) -> bool:
    return any(file.source.path == entry.path and body.holds(entry.offset) for file, _, body in helpers)
