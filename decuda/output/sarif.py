"""The diagnostics as SARIF 2.1.0, for code scanning."""

import json
import os
from pathlib import Path
from urllib.parse import quote

from decuda import __version__
from decuda.diagnostics import Diagnostic
from decuda.report import Report
from decuda.resources import explanation


def sarif_report(report: Report) -> bytes:
    diagnostics = report.diagnostics
    ids = sorted({entry.id for entry in diagnostics})
    run = {
        "tool": {"driver": {"name": "decuda", "version": __version__, "rules": list(map(_rule, ids))}},
        "columnKind": "unicodeCodePoints",
        "results": [_result(entry, ids.index(entry.id)) for entry in diagnostics],
    }
    document = {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    return json.dumps(document, indent=1).encode() + b"\n"


def _rule(id: str) -> dict[str, object]:
    page = explanation(id)
    title, cause, *_ = page.split("\n\n")
    return {
        "id": id,
        "shortDescription": {"text": title.removeprefix("# ")},
        "fullDescription": {"text": " ".join(cause.split())},
        "help": {"text": page, "markdown": page},
    }


def _result(entry: Diagnostic, rule_index: int) -> dict[str, object]:
    location: dict[str, object] = {"artifactLocation": {"uri": _uri(entry.path)}}
    if entry.line:
        location["region"] = {"startLine": entry.line, "startColumn": entry.column_in_characters}
    return {
        "ruleId": entry.id,
        "ruleIndex": rule_index,
        "level": entry.severity,
        # Braces in a SARIF message are placeholders.
        "message": {"text": entry.message.replace("{", "{{").replace("}", "}}")},
        "locations": [{"physicalLocation": location}],
    }


def _uri(path: str) -> str:
    """Relative to the working folder where it can be, since scanners match paths against the checkout."""
    relative = os.path.relpath(path)
    if relative.split(os.sep)[0] == os.pardir:
        return Path(os.path.abspath(path)).as_uri()
    return quote(os.fsencode(relative.replace(os.sep, "/")))
