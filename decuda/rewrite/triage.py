"""Decide which diagnostics count in this configuration, and mark their places in the output."""

import re

from decuda.diagnostics import Diagnostic, Severity
from decuda.rewrite.job import Job, Rewrite
from decuda.scan.closure import Liveness
from decuda.scan.lexer import LexedFile
from decuda.source import as_source_text, c_string

_MARKER = re.compile(rb'(?:(?<=/) )?/\* TODO\(decuda\): .*? \*/ |_Pragma\("GCC error .*?]\\""\) ')
_IGNORE_COMMENT = re.compile(r"(?://|/\*).*?\bdecuda-ignore:((?:[ \t,]*decuda-[\w-]+)+)")


def triage(job: Job, is_build: bool) -> list[Diagnostic]:
    """An error that is not known to be live is left in the code, where the compiler raises it if it is."""
    rewrites = {
        path: rewrite
        for file, rewrite in job.rewrites.items()
        for path in (file.source.real_path, file.source.path)
    }
    shown: list[Diagnostic] = []
    seen: set[tuple[str, int, str]] = set()
    for log in (job.log, job.lowering_log):
        # The scan names CUDA's constructs better than a C++ parser that stumbles on them.
        explained = {(each.path, each.line) for each in shown if each.severity is Severity.ERROR}
        for entry in log.entries:
            rewrite = rewrites.get(entry.path)
            entry = entry._replace(path=rewrite.file.source.path) if rewrite else entry
            liveness = Liveness.LIVE
            if rewrite and log is job.log:
                liveness = job.unit.liveness(rewrite.file, entry.offset)
            key = entry.path, entry.line, entry.message
            if liveness is Liveness.DEAD or key in seen or key[:2] in explained:
                continue
            if entry.id in job.options.silenced or (rewrite and _is_ignored(rewrite.file, entry)):
                continue
            seen.add(key)
            if rewrite and entry.severity is Severity.ERROR and entry.id != "decuda-syntax":
                _mark(rewrite, entry, liveness)
            if counted := _as_shown(job, entry, liveness, is_build):
                shown.append(counted)
    order = {file.source.path: index for index, file in enumerate(job.unit.files)}
    return sorted(shown, key=lambda entry: (order.get(entry.path, len(order)), entry.offset))


def without_markers(output: bytes) -> bytes:
    """Which errors are marked in a header depends on who includes it, and changes no program that builds."""
    return _MARKER.sub(b"", output) if b"[decuda-" in output else output


def _as_shown(job: Job, entry: Diagnostic, liveness: Liveness, is_build: bool) -> Diagnostic | None:
    is_error = entry.severity is Severity.ERROR
    if is_build and (entry.severity is Severity.NOTE or (is_error and liveness < Liveness.LIVE)):
        return None
    if liveness is Liveness.INACTIVE:
        message = f"{entry.message} (in a branch that these flags leave inactive)"
        is_news = is_error and entry.id != "decuda-syntax"
        return entry._replace(severity=Severity.NOTE, message=message) if is_news else None
    if entry.severity is Severity.WARNING and job.options.warnings_as_errors:
        return entry._replace(severity=Severity.ERROR)
    return entry


def _is_ignored(file: LexedFile, entry: Diagnostic) -> bool:
    """By `// decuda-ignore: ID` on its line, or alone on the line above."""
    lines = [file.source.line_span(line) for line in (entry.line, entry.line - 1) if line > 0]
    return any(
        entry.id in re.findall(r"[\w-]+", match[1])
        for index, line in enumerate(lines)
        if index == 0 or not line.of(file.code).strip()
        for match in _IGNORE_COMMENT.finditer(line.of(file.source.text))
    )


def _mark(rewrite: Rewrite, entry: Diagnostic, liveness: Liveness) -> None:
    file = rewrite.file
    text = f"{entry.message} [{entry.id}]"
    directive = file.directive_at(entry.offset)
    if liveness is not Liveness.LIVE and (directive is None or directive.macro):
        marker = f"_Pragma({c_string('GCC error ' + c_string(text))}) "
    else:
        comment = " ".join(text.replace("*/", "* /").replace("/*", "/ *").split())
        gap = " " if file.code[entry.offset - 1 : entry.offset] == "/" else ""
        marker = f"{gap}/* TODO(decuda): {as_source_text(comment)} */ "
    rewrite.edits.annotate(
        directive.span.start if directive and not directive.macro else entry.offset, marker
    )
