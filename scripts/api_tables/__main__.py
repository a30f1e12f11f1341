"""Rewrite the API tables. Run it from the root of the repository: `python -m scripts.api_tables`."""

import argparse
from pathlib import Path

from scripts.api_tables import tables
from scripts.api_tables.derive import derive, members_that_rocm_lacks, newer_than_oldest_hip
from scripts.api_tables.library_types import library_headers
from scripts.api_tables.routines import routine_lists
from scripts.api_tables.support import PACKAGE
from scripts.api_tables.vendors import Vendors


def _write_list(stem: str, meaning: str, names: list[str]) -> None:
    lines = [f"# Written by scripts/api_tables: {meaning}.", *names]
    (PACKAGE / "targets" / "hip" / f"{stem}.txt").write_text("".join(f"{line}\n" for line in lines))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.api_tables", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("refresh", help="update the SYCL, OpenCL and Rust columns from our support headers")
    everything = commands.add_parser("derive", help="derive the names and the HIP column too")
    everything.add_argument("toolchains", type=Path, help="the folder that scripts/vendor-headers filled")
    everything.add_argument("-v", "--verbose", action="store_true", help="show the signatures that differ")
    types = commands.add_parser("types", help="write the libraries' types and entry points")
    types.add_argument("toolchains", type=Path, help="the folder that scripts/vendor-headers filled")
    arguments = parser.parse_args()

    if arguments.command == "derive":
        vendors = Vendors(arguments.toolchains)
        rows = derive(vendors, print if arguments.verbose else lambda _: None)
        _write_list(
            "newer_names", "the names whose twins HIP 5.2 lacks", newer_than_oldest_hip(rows, vendors)
        )
        _write_list("missing_members", "what hipCUB and rocThrust lack", members_that_rocm_lacks(vendors))
    else:
        rows = tables.read()
    if arguments.command == "types":
        entries = [entry for table in rows.values() for entry in table]
        vendors = Vendors(arguments.toolchains)
        for path, text in (library_headers(vendors, entries) | routine_lists(vendors)).items():
            path.write_text(text, encoding="ascii")
    for path, text in tables.render(rows).items():
        path.write_text(text, encoding="ascii")


main()
