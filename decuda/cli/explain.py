"""`decuda explain`."""

import argparse

from decuda.cli.common import diagnostic_id
from decuda.resources import diagnostic_ids, explanation_as_text, title_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("id", metavar="ID", nargs="?", type=diagnostic_id, help="without one, list them all")


def run(arguments: argparse.Namespace) -> int:
    if arguments.id:
        print(f"{arguments.id}: {explanation_as_text(arguments.id)}")
    else:
        for id in diagnostic_ids():
            print(f"{id:34}{title_of(id)}")
    return 0
