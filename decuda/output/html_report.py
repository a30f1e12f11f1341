"""The report as one self-contained web page.

The matrix is plain HTML. Sources travel as JSON and are laid out only when opened, which keeps a page of a
thousand files quick; a translation carries only the lines that differ from its source.
"""

import json

import jinja2

from decuda import __version__
from decuda.diagnostics import Severity
from decuda.layout import Output
from decuda.output.ownership import UNSEALED
from decuda.output.summary import counted
from decuda.report import FileReport, Outcome, Report, Status
from decuda.resources import explanation_as_text, title_of
from decuda.source import InputError, SourceFile


def html_report(report: Report, texts: dict[str, Output]) -> bytes:
    environment = jinja2.Environment(
        loader=jinja2.PackageLoader("decuda.output"),
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    page = environment.get_template("report.html").render(
        report=report,
        version=__version__,
        index_of={file.path: index for index, file in enumerate(report.files)},
        # One string for each file, so that the browser parses only what is opened.
        files=[json.dumps(_file(file, texts), separators=(",", ":")) for file in report.files],
        explanations={
            id: explanation_as_text(id) for id in sorted({diagnostic.id for diagnostic in report.diagnostics})
        },
        title_of=title_of,
        verdict_of=_verdict,
        counted=counted,
        unsealed=UNSEALED,
    )
    return page.encode(errors="replace")


def _verdict(outcome: Outcome) -> tuple[str, str]:
    """A cell of the matrix: its style and its words."""
    errors, warnings = (
        sum(entry.severity is severity for entry in outcome.diagnostics)
        for severity in (Severity.ERROR, Severity.WARNING)
    )
    if outcome.status is not Status.TRANSLATED:
        return "error", counted(errors, "error") if errors else "error in a header"
    return ("warning", counted(warnings, "warning")) if warnings else ("translated", "translated")


def _file(file: FileReport, texts: dict[str, Output]) -> dict[str, object]:
    try:
        source = _lines(SourceFile.read(file.path).data)
    except InputError:
        source = []  # its diagnostic says why
    targets = {
        target: {
            "outputs": [_translation(name, texts[name], source) for name in outcome.outputs],
            "diagnostics": [
                (diagnostic.line, diagnostic.severity, diagnostic.message, diagnostic.id)
                for diagnostic in outcome.diagnostics
            ],
        }
        for target, outcome in file.outcomes.items()
    }
    return {"name": file.name, "source": source, "targets": targets}


def _translation(name: str, output: Output, source: list[str]) -> dict[str, object]:
    lines, start = _lines(output.data), output.lines_before
    if start is None:
        return {"name": name, "lines": lines}
    pairs = enumerate(zip(source, lines[start:], strict=False))
    changed = {index: after for index, (before, after) in pairs if after != before}
    return {"name": name, "head": lines[:start], "changed": changed, "tail": lines[start + len(source) :]}


def _lines(data: bytes) -> list[str]:
    text = data.decode("utf-8-sig", "replace")
    return [line.removesuffix("\r") for line in text.removesuffix("\n").split("\n")]
