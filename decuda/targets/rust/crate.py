"""The files that make the output of `migrate` a Cargo package."""

import os
import re

from decuda.emit.namer import Namer
from decuda.emit.rust.names import KEYWORDS

_TAKEN_MODULES = KEYWORDS | {"runtime", "decuda", "core", "std", "cust"}


def project_files(kernel_files: list[str]) -> dict[str, bytes]:
    """Each file by its path, given the paths of all `.rs` files of kernels."""
    import jinja2

    environment = jinja2.Environment(
        loader=jinja2.PackageLoader(__package__),
        keep_trailing_newline=True,
        trim_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    namer = Namer(_TAKEN_MODULES.__contains__)
    modules = {namer.fresh(path.removesuffix(".rs").lower()): _string(path) for path in kernel_files}
    root = "crate-root.rs" if "lib.rs" in kernel_files else "lib.rs"
    return {
        path: environment.get_template(template).render(modules=modules, root=root).encode()
        for path, template in (("Cargo.toml", "Cargo.toml.jinja"), (root, "lib.rs.jinja"))
    }


def _string(path: str) -> str:
    text = os.fsencode(path).decode(errors="replace")
    return '"' + re.sub(r'[^ -~]|["\\]', lambda character: f"\\u{{{ord(character[0]):x}}}", text) + '"'
