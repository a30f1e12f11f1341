"""Where a toolkit keeps things, and what it was made with."""

import json
import os
import zlib
from typing import NamedTuple

from decuda import __version__
from decuda.compilers.toolchains import Toolchain
from decuda.options import Target
from decuda.resources import INCLUDE_DIRECTORY, support_files
from decuda.scan.predefined import COMPILER_VERSION_MACROS
from decuda.source import InputError, SourceFile

CUDA_RELEASE = "{__CUDACC_VER_MAJOR__}.{__CUDACC_VER_MINOR__}".format_map(COMPILER_VERSION_MACROS)
MANIFEST = "decuda-toolkit.json"
RUST_RUNTIME = "lib64/libdecuda.rlib"


class Toolkit(NamedTuple):
    root: str
    toolchain: Toolchain

    @property
    def target(self) -> Target:
        return self.toolchain.target

    def path(self, name: str) -> str:
        return os.path.join(self.root, name)

    def manifest(self) -> bytes:
        fields = {"decuda": __version__, "runtime": runtime_id(self.target), **self.toolchain._asdict()}
        return json.dumps(fields, indent=2).encode() + b"\n"

    @classmethod
    def read(cls, root: str) -> "Toolkit":
        path = os.path.join(root, MANIFEST)
        try:
            fields = json.loads(SourceFile.read(path).data)
            target = Target(fields["target"])
            commands = (tuple(map(str, fields[name])) for name in ("compiler", "flags", "host_compiler"))
            compiler, flags, host_compiler = commands
            toolchain = Toolchain(target, compiler, flags, host_compiler, fields["rustc"])
            is_current = (fields["decuda"], fields["runtime"]) == (__version__, runtime_id(target))
        except (ValueError, KeyError, TypeError):
            raise InputError(path, "this file is damaged; run `decuda toolkit --force` again") from None
        if not is_current:
            advice = f"run `decuda toolkit -t {target}` on this folder again"
            raise InputError(root, f"another version of decuda made this toolkit; {advice}")
        return cls(root, toolchain)


def runtime_id(target: Target) -> int:
    """Changes with any of the support files, which the toolkit holds copies of and has compiled."""
    digest = zlib.crc32(target.encode())
    for name in support_files(target, "toolkit"):
        with open(os.path.join(INCLUDE_DIRECTORY, name), "rb") as stream:
            digest = zlib.crc32(stream.read(), digest)
    return digest % 2**31
