"""What `migrate` found, as plain data. The summary and the JSON, SARIF and HTML reports are views of it."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from decuda.diagnostics import Diagnostic, Severity
from decuda.options import Target


class Status(StrEnum):
    TRANSLATED = "translated"
    PARTIAL = "partial"  # written, but an error stands in it or in a header that it reaches
    FAILED = "failed"  # not read, or not written


class Kernel(NamedTuple):
    name: str
    line: int
    is_translated: bool


class Outcome(NamedTuple):
    """One file, for one target."""

    status: Status
    outputs: tuple[str, ...] = ()  # relative to the output folder
    diagnostics: tuple[Diagnostic, ...] = ()
    kernels: tuple[Kernel, ...] = ()


class FileReport(NamedTuple):
    name: str  # relative to the input folder
    path: str  # as diagnostics show it
    outcomes: dict[Target, Outcome]


class Tally(NamedTuple):
    files: int
    files_translated: int
    kernels: int
    kernels_translated: int
    errors: int
    warnings: int


class Blocker(NamedTuple):
    """The errors that share a cause."""

    id: str
    errors: int
    files: int
    example: Diagnostic


class Report(NamedTuple):
    input: str
    output: str
    targets: tuple[Target, ...]
    files: list[FileReport]
    host_sources_left: list[str]  # those that use CUDA and were not translated
    is_dry_run: bool
    saved_as: str | None = None
    left_out: tuple[str, ...] = ()  # the input's files that the written trees lack, or do not compile

    def outcomes(self, target: Target) -> Iterator[Outcome]:
        return (file.outcomes[target] for file in self.files if target in file.outcomes)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        """In source order, and each once, however many targets raise it."""
        found: list[Diagnostic] = []
        for file in self.files:
            entries = (entry for outcome in file.outcomes.values() for entry in outcome.diagnostics)
            found += sorted(entries, key=lambda entry: (entry.path, entry.offset))
        return list(dict.fromkeys(found))

    def has(self, status: Status) -> bool:
        return any(outcome.status is status for file in self.files for outcome in file.outcomes.values())

    def tally(self, target: Target) -> Tally:
        outcomes = list(self.outcomes(target))
        kernels = [kernel for outcome in outcomes for kernel in outcome.kernels]
        severities = Counter(entry.severity for outcome in outcomes for entry in outcome.diagnostics)
        return Tally(
            files=len(outcomes),
            files_translated=sum(outcome.status is Status.TRANSLATED for outcome in outcomes),
            kernels=len(kernels),
            kernels_translated=sum(kernel.is_translated for kernel in kernels),
            errors=severities[Severity.ERROR],
            warnings=severities[Severity.WARNING],
        )

    def blockers(self, target: Target) -> list[Blocker]:
        """Commonest first, each with its commonest message as the example."""
        causes: dict[str, list[Diagnostic]] = {}
        for outcome in self.outcomes(target):
            for entry in outcome.diagnostics:
                if entry.severity is Severity.ERROR:
                    causes.setdefault(entry.id, []).append(entry)
        blockers = []
        for id, errors in causes.items():
            message = Counter(error.message for error in errors).most_common(1)[0][0]
            example = next(error for error in errors if error.message == message)
            blockers.append(Blocker(id, len(errors), len({error.path for error in errors}), example))
        return sorted(blockers, key=lambda blocker: (-blocker.errors, blocker.id))
