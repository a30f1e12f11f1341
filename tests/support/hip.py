"""Translating to HIP inside the test's own process."""

from decuda.layout import BuildLayout
from decuda.options import Options, Target
from decuda.translate import translate
from tests.support.commands import REPOSITORY

INCLUDE = REPOSITORY / "decuda/include"


def to_hip(source, folder, *include_directories):
    """Writes the translation into `folder`. Returns its main file and its diagnostics."""
    options = Options(include_directories=tuple(map(str, include_directories)), line_directives=True)
    translation = translate(str(source), Target.HIP, options, BuildLayout(str(source)))
    for output in translation.outputs:
        (folder / output.path).parent.mkdir(exist_ok=True)
        (folder / output.path).write_bytes(output.data)
    return folder / translation.outputs[0].path, translation.diagnostics
