"""The JSON report. `report.schema.json` defines it; a later format may only add to this one."""

import json
from datetime import datetime

from decuda import __version__
from decuda.diagnostics import Diagnostic
from decuda.report import Outcome, Report

FORMAT_VERSION = 1


def report_name(created: datetime) -> str:
    return f"migration-report.json.{created:%Y%m%dT%H%M%S%f}Z"


def json_report(report: Report, created: datetime) -> bytes:
    document = {
        "format_version": FORMAT_VERSION,
        "decuda_version": __version__,
        "created": created.isoformat(timespec="seconds"),
        "input": report.input,
        "summary": {target: report.tally(target)._asdict() for target in report.targets},
        "host_sources_left": report.host_sources_left,
    }
    files = (
        {"path": file.name, "targets": {target: _outcome(each) for target, each in file.outcomes.items()}}
        for file in report.files
    )
    # One line for each file suits grep, and indenting would rule out Python's fast encoder.
    listing = ",\n  ".join(map(json.dumps, files))
    head = json.dumps(document, indent=1).removesuffix("\n}")
    return f'{head},\n "files": [\n  {listing}\n ]\n}}\n'.encode()


def _outcome(outcome: Outcome) -> dict[str, object]:
    return {
        "status": outcome.status,
        "outputs": outcome.outputs,
        "kernels": [
            {"name": kernel.name, "line": kernel.line, "translated": kernel.is_translated}
            for kernel in outcome.kernels
        ],
        "diagnostics": [_diagnostic(entry) for entry in outcome.diagnostics],
    }


def _diagnostic(entry: Diagnostic) -> dict[str, object]:
    return {
        "severity": entry.severity,
        "id": entry.id,
        "message": entry.message,
        "line": entry.line,
        "column": entry.column,
    }
