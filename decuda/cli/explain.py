"""`decuda explain`."""

import argparse

from decuda.cli.common import diagnostic_id
from decuda.resources import diagnostic_ids, explanation, title_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", nargs="?", type=diagnostic_id, help="without one, list them all")


def run(arguments: argparse.Namespace) -> int:
    if arguments.id:
        print(f"{arguments.id}: {_as_plain_text(explanation(arguments.id))}")
    else:
        for id in diagnostic_ids():
            print(f"{id:34}{title_of(id)}")
    return 0


def _as_plain_text(markdown: str) -> str:
    lines = []
    in_code = False
    for line in markdown.splitlines():
        if line.startswith("```"):
            in_code = not in_code
        elif in_code:
            lines.append(f"    {line}".rstrip())
        else:
            lines.append(f"{line[3:]}:" if line.startswith("## ") else line.removeprefix("# "))
    return "\n".join(lines)
