"""Links the device code of the objects that were compiled with -rdc, into one more object."""

import hashlib
from pathlib import Path

from decuda.ir.packing import receipt_for, receipts_in
from decuda.nvcc.compiling import link_units
from decuda.nvcc.session import Session
from decuda.options import Target
from decuda.output.device_units import objects_linked, unlinked_units
from decuda.output.objects import objects_in
from decuda.source import InputError

# A finished HIP object has a bundle too, but no part of that is named in the table of sections.
_HIP_BUNDLE = b"__CLANG_OFFLOAD_BUNDLE__hip"


def device_link(session: Session, inputs: list[str], output: str = "") -> list[str]:
    """Gives the new object, if there is anything to link. With an `output`, there always is one."""
    flags = session.flags
    objects = [] if session.is_dry else list(objects_linked(inputs, flags.all("l"), flags.all("L")))
    parts = _hip_parts(session, objects) if session.target is Target.HIP else _printed_parts(session, objects)
    if not (parts or output):
        return []
    output = output or session.temporary("dlink.o")
    session.merge(parts or [_receipt(session, [])], output)
    return [output]


def _printed_parts(session: Session, objects: list[bytes]) -> list[str]:
    units = unlinked_units(objects)
    if foreign := next((unit for unit in units if unit.target != session.target), None):
        raise InputError(foreign.name, f"this source was compiled for {foreign.target}, not {session.target}")
    if not units:
        return []
    link_units(session, units, result := session.temporary("kernels.o"))
    return [result]


def _hip_parts(session: Session, objects: list[bytes]) -> list[str]:
    linked = set().union(*map(receipts_in, objects))
    by_digest = {hashlib.sha256(data).hexdigest(): data for data in objects if _HIP_BUNDLE in data}
    paths = {digest: session.temporary("unit.o") for digest in by_digest if digest not in linked}
    for digest, path in paths.items():
        Path(path).write_bytes(by_digest[digest])
    return [_receipt(session, list(paths)), *_link_hip(session, list(paths.values()))] if paths else []


def _receipt(session: Session, digests: list[str]) -> str:
    source, result = session.temporary("receipt.s"), session.temporary("receipt.o")
    lines = ['.section .decuda_linked, "e"', *(f'.asciz "{receipt_for(digest)}"' for digest in digests)]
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
