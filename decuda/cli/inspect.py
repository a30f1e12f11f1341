"""`decuda inspect`."""

import argparse
import json
import os

from decuda.cli.common import add_source_options, options_from, print_diagnostics
from decuda.diagnostics import Diagnostic, printable
from decuda.inspection import inspect_file, typed_ir
from decuda.migrate.inputs import find_inputs
from decuda.scan.nodes import Node
from decuda.source import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("-i", "--input", required=True, help="a source, or a folder")
    parser.add_argument(
        "--filter", metavar="TEXT", default="", help="take only the files whose path contains this"
    )
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print JSON")
    form.add_argument(
        "--ir", action="store_true", help="print the typed IR that OpenCL and Rust are made from"
    )
    add_source_options(parser)


def run(arguments: argparse.Namespace) -> int:
    options = options_from(arguments)
    inputs = find_inputs(arguments.input, [], arguments.filter)
    failures = list(inputs.unreadable)
    found = {}
    host_sources = [] if os.path.isdir(arguments.input) else inputs.host_sources
    for path in sorted(inputs.sources + inputs.headers + host_sources):
        try:
            if arguments.ir:
                text, diagnostics = typed_ir(path, options)
                print(f"// {printable(path)}", text, sep="\n")
                print_diagnostics(diagnostics)
            else:
                found[path] = inspect_file(path, options)
        except InputError as error:
            failures.append(error)
    if arguments.json:
        files = [{"path": path, "nodes": [node._asdict() for node in nodes]} for path, nodes in found.items()]
        print(json.dumps(files, indent=1))
    else:
        for path, nodes in found.items():
            print(printable(path), *(printable(_describe(node)) for node in nodes), sep="\n")
    print_diagnostics(map(Diagnostic.unusable_input, failures))
    return int(bool(failures))


def _describe(node: Node) -> str:
    details = "".join(
        f"  {key}={value if isinstance(value, str) else '(' + ', '.join(value) + ')'}"
        for key, value in node.details.items()
    )
    position, span = f"{node.line}:{node.column}", f"{node.start}..{node.end}"
    return f"  {position:<9} {span:<13} {node.kind:<16}{node.name}{details}"
