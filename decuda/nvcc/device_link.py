"""Links the device code of the objects that were compiled with -rdc, into one more object."""

import hashlib
import os
import re
from pathlib import Path

from decuda.nvcc.compiling import link_sycl_kernels
from decuda.nvcc.session import Session
from decuda.options import Target
from decuda.output.objects import find_static_library, objects_in

_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__"
# The result lists its inputs, so that the final link does not take them again.
_LINKED = "decuda-device-linked:"


def device_link(session: Session, inputs: list[str], output: str = "") -> list[str]:
    """Gives the new object, if there is anything to link. With an `output`, there always is one."""
    objects = _unlinked_objects(session, inputs)
    if not (objects or output):
        return []
    paths = [session.temporary("unit.o") for _ in objects]
    for path, data in zip(paths, objects.values(), strict=True):
        Path(path).write_bytes(data)
    parts = [_receipt(session, list(objects))]
    if objects:
        parts += (
            _link_hip(session, paths) if session.target is Target.HIP else [link_sycl_kernels(session, paths)]
        )
    output = output or session.temporary("dlink.o")
    session.merge(parts, output)
    return [output]


def _unlinked_objects(session: Session, inputs: list[str]) -> dict[str, bytes]:
    """By their digests."""
    if session.is_dry:
        return {}
    folders = [*session.flags.all("L"), *os.environ.get("LIBRARY_PATH", "").split(os.pathsep)]
    libraries = (find_static_library(name, folders) for name in session.flags.all("l"))
    paths = [
        path
        for path in (*inputs, *libraries)
        if path and not re.search(r"\.so(\.|$)", os.path.basename(path))
    ]
    found, linked = {}, set[str]()
    for data in (data for path in dict.fromkeys(paths) for data in objects_in(path)):
        if _LINKED.encode() in data:
            linked.update(map(bytes.decode, re.findall(rf"{_LINKED}(\w*)".encode(), data)))
        elif _is_relocatable(session.target, data):
            found[hashlib.sha256(data).hexdigest()] = data
    return {digest: data for digest, data in found.items() if digest not in linked}


def _is_relocatable(target: Target, data: bytes) -> bool:
    # A finished HIP object has a bundle too, but no part of that is named in the table of sections.
    return _BUNDLE + (b"hip" if target is Target.HIP else b"sycl") in data


def _receipt(session: Session, digests: list[str]) -> str:
    source, result = session.temporary("receipt.s"), session.temporary("receipt.o")
    lines = ['.section .decuda_linked, "e"', *(f'.asciz "{_LINKED}{digest}"' for digest in ("", *digests))]
    Path(source).write_text("\n".join(lines) + "\n")
    session.run([*session.toolchain.host_compiler, "-c", source, "-o", result])
    return result


def _link_hip(session: Session, objects: list[str]) -> list[str]:
    """Clang gives the device code alone only as the last member of an archive."""
    archive, result = session.temporary("linked.a"), session.temporary("kernels.o")
    flags = *session.toolchain.flags, "-fgpu-rdc", "--hip-link", "--emit-static-lib"
    session.run([*session.compiler, *flags, *objects, "-o", archive])
    Path(result).write_bytes(list(objects_in(archive))[-1])
    return [result]
