"""The diagnostics as SARIF 2.1.0, with all that GitHub's code scanning requires."""

import json
import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import groupby
from pathlib import Path
from urllib.parse import quote

from decuda import __version__
from decuda.diagnostics import Diagnostic
from decuda.output.ownership import UNSEALED
from decuda.report import Report
from decuda.resources import diagnostic_ids, explanation, explanation_as_text
from decuda.source import InputError, SourceFile, as_display_text

_ROOT = "%SRCROOT%"
_FINGERPRINT_LENGTH = 100


def sarif_report(report: Report) -> bytes:
    ids = diagnostic_ids()
    by_file = groupby(report.diagnostics, key=lambda entry: entry.path)
    run = {
        "tool": {"driver": {"name": "decuda", "version": __version__, "rules": list(map(_rule, ids))}},
        "originalUriBaseIds": {_ROOT: {"uri": Path.cwd().as_uri().removesuffix("/") + "/"}},
        "columnKind": "unicodeCodePoints",
        "results": [result for path, entries in by_file for result in _results(path, entries, ids)],
    }
    document: dict[str, object] = {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [run],
    }
    document["properties"] = {"digest": UNSEALED}
    return json.dumps(document, indent=1).encode() + b"\n"


def _rule(id: str) -> dict[str, object]:
    page = explanation(id)
    title, cause, *_ = page.split("\n\n")
    return {
        "id": id,
        "shortDescription": {"text": title.removeprefix("# ")},
        "fullDescription": {"text": " ".join(cause.split())},
        "help": {"text": explanation_as_text(id), "markdown": page},
    }


def _results(path: str, entries: Iterator[Diagnostic], ids: list[str]) -> Iterator[dict[str, object]]:
    try:
        source = SourceFile.read(path)
    except InputError:
        source = SourceFile(path, b"")  # its diagnostic says why
    artifact, contexts = _artifact(path), _contexts_of_lines(source)
    for entry in entries:
        line = min(entry.line or 1, len(contexts))
        context, repeat = contexts[line - 1]
        yield {
            "ruleId": entry.id,
            "ruleIndex": ids.index(entry.id),
            "level": entry.severity,
            # Braces in a SARIF message are placeholders.
            "message": {"text": entry.message.replace("{", "{{").replace("}", "}}")},
            "locations": [
                {"physicalLocation": {"artifactLocation": artifact, "region": _region(source, line, entry)}}
            ],
            "partialFingerprints": {"primaryLocationLineHash": f"{_hash(context):x}:{repeat}"},
        }


def _artifact(path: str) -> dict[str, str]:
    """Scanners match paths against the checkout, and do not follow symbolic links."""
    real_path = Path(os.path.realpath(path))
    if not real_path.is_relative_to(Path.cwd()):
        return {"uri": real_path.as_uri()}
    return {"uri": quote(os.fsencode(real_path.relative_to(Path.cwd()))), "uriBaseId": _ROOT}


def _region(source: SourceFile, line: int, entry: Diagnostic) -> dict[str, int]:
    """From the caret to the end of its line."""
    text = source.line_span(line).of(source.text)
    start, end = (
        len(as_display_text(part).removeprefix("\ufeff")) + 1
        for part in (text[: max(entry.column - 1, 0)], text)
    )
    return {"startLine": line, "startColumn": start, "endLine": line, "endColumn": end}


def _contexts_of_lines(source: SourceFile) -> list[tuple[str, int]]:
    """What identifies each line across commits: the text from there on, and which such line it is.

    This and `_hash` give what GitHub's upload action does, since it warns of any other fingerprint.
    """
    text = re.sub(r"[ \t]|\r(?=\n)", "", as_display_text(source.text))
    padded = text + "\uffff".ljust(_FINGERPRINT_LENGTH, "\0")
    seen: Counter[str] = Counter()
    contexts = []
    for start in (match.start() for match in re.finditer("^", text, re.MULTILINE)):
        context = padded[start : start + _FINGERPRINT_LENGTH]
        seen[context] += 1
        contexts.append((context, seen[context]))
    return contexts


def _hash(context: str) -> int:
    return reduce(lambda total, character: (total * 37 + ord(character)) % 2**64, context, 0)
