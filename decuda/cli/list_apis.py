"""`decuda list-apis`."""

import argparse
import json

from decuda.api.table import DROP, Row
from decuda.cli.common import TARGET_NAMES, add_api_map_option
from decuda.inspection import list_apis
from decuda.options import Options, Target

_WIDTH = 44


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-t", "--target", choices=[*TARGET_NAMES, "all"], default="all", help="(default: all)"
    )
    parser.add_argument("--json", action="store_true", help="print JSON")
    add_api_map_option(parser)


def run(arguments: argparse.Namespace) -> int:
    targets = list(Target) if arguments.target == "all" else [Target(arguments.target)]
    rows = list_apis(Options(api_maps=tuple(arguments.api_maps)))
    if arguments.json:
        entries = [
            {"name": row.name, "kind": row.kind, "family": row.family}
            | {target: row.spelling(target) for target in targets}
            for row in rows
        ]
        print(json.dumps(entries, indent=1))
        return 0
    print(_line("CUDA", "kind", [target.value for target in targets]))
    for row in rows:
        print(_line(row.name, row.kind, [_cell(row, target) for target in targets]))
    return 0


def _cell(row: Row, target: Target) -> str:
    spelling = row.spelling(target)
    return "(unsupported)" if spelling is None else "(dropped)" if spelling == DROP else spelling


def _line(name: str, kind: str, cells: list[str]) -> str:
    return " ".join([name.ljust(_WIDTH), kind.ljust(9), *(cell.ljust(_WIDTH) for cell in cells)]).rstrip()
