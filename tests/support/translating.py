"""Translating small sources in this process."""

import contextlib
import io
from typing import NamedTuple

from decuda.cli import main
from decuda.layout import BuildLayout, TreeLayout
from decuda.options import Options, Target
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import SourceFile
from decuda.translate import translate


class Translated(NamedTuple):
    files: dict  # the bytes of each output, by its path
    text: str  # the main output, without decuda's lines at the top
    diagnostics: list

    @property
    def findings(self):
        return [(entry.line, str(entry.severity), entry.id) for entry in self.diagnostics]


class Finished(NamedTuple):
    status: int
    stdout: str
    stderr: str


def write_tree(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder


def lexed(text):
    return LexedFile(SourceFile("test.cu", text.encode()))


def unit_of(folder, source, headers=None, target="hip", **options):
    write_tree(folder, {"main.cu": source} | (headers or {}))
    return Unit(str(folder / "main.cu"), Target(target), Options(**options))


def translated(folder, source, headers=None, target="hip", in_build=False, **options):
    write_tree(folder, {"main.cu": source} | (headers or {}))
    path = str(folder / "main.cu")
    layout = BuildLayout(path) if in_build else TreeLayout(str(folder))
    _, outputs, diagnostics, *_ = translate(path, Target(target), Options(**options), layout)
    text = outputs[0].data.decode("latin-1").split("\n", outputs[0].lines_before)[-1]
    return Translated({output.path: output.data for output in outputs}, text, diagnostics)


def decuda(*arguments):
    stdout, stderr = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as exit:
            status = exit.code
    return Finished(status, stdout.getvalue(), stderr.getvalue())
