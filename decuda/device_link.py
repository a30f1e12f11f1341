"""The device link of a build that has no toolkit: from objects to one more translated source."""

import os
from collections.abc import Sequence

from decuda.diagnostics import Diagnostic
from decuda.generate import BuildStep, generate
from decuda.options import Options, Target
from decuda.output.files import write_if_changed
from decuda.output.rust_object import RustCompiler


def write_device_link(
    units: Sequence[tuple[str, ...]], target: Target, folder: str, stem: str, rust: RustCompiler | None
) -> list[Diagnostic]:
    """Writes what `generate` would for a source of this stem."""
    empty = os.path.join(folder, f"{stem}.source", f"{stem}.cu")
    write_if_changed(empty, b"")
    step = BuildStep(folder, rust_compiler=rust if target is Target.RUST else None, force=True)
    return generate(empty, target, Options(device_units=tuple(units)), step).diagnostics
