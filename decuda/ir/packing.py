"""The IR of a relocatable source as text, which travels in its object file to the device link."""

import base64
import io
import os
import pickle
import re
import sys
import zlib
from collections.abc import Iterator
from dataclasses import replace
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from decuda import __version__
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.types import Array, Field, Pointer, Record, Type
from decuda.source import InputError, SourceFile

RECURSION_LIMIT = 200_000
_PACKED = re.compile(rb"decuda_device_code:(\w+):(\w+):(\w+):([\w,]*):([A-Za-z0-9+/=]*)\0")
_LINKED = "decuda-device-linked:"


class DeviceUnit(NamedTuple):
    module: ir.Module  # with its `linkage`
    host_variables: list[ir.Variable]  # in the order of the table of addresses in the source's object
    closures: dict[ir.Position, str]  # how the host code describes each lambda


class Packed(NamedTuple):
    format: str
    target: str
    name: str  # unique in a program, and part of the symbols by which the object and the link find each other
    traits: str  # between commas
    data: str

    @property
    def text(self) -> str:
        return ":".join(("decuda_device_code", *self))


def packed_in(object_file: bytes) -> Iterator[Packed]:
    return (Packed(*map(bytes.decode, match.groups())) for match in _PACKED.finditer(object_file))


def receipt_for(name: str) -> str:
    """The result of a device link lists its inputs, so that a later one leaves them out."""
    return _LINKED + name


def receipts_in(object_file: bytes) -> set[str]:
    return set(map(bytes.decode, re.findall(_LINKED.encode() + rb"(\w+)", object_file)))


@cache
def current_format() -> str:
    digest = zlib.crc32(__version__.encode())
    for name in ("intrinsics", "nodes", "packing", "types"):
        digest = zlib.crc32(
            SourceFile.read(os.path.join(os.path.dirname(__file__), f"{name}.py")).data, digest
        )
    return f"{digest:08x}"


def pack(unit: DeviceUnit) -> str:
    """Two pickles: the records and their fields, and the rest, which refers to those by number."""
    linkage = unit.module.linkage
    assert linkage
    roots = [*unit.module.functions, *linkage.exports.values(), *linkage.dispatchers.values()]
    # Pickling recurses, but not into what it has already seen.
    innermost_first = [list(visit.statements(function.body))[::-1] for function in visit.reachable(roots)]
    numbers: dict[Record | Field, int] = {}

    class CodePickler(_Pickler):
        def persistent_id(self, item: Any) -> int | None:
            return numbers.setdefault(item, len(numbers)) if type(item) in (Record, Field) else None

    code, records = io.BytesIO(), io.BytesIO()
    CodePickler(code).dump((innermost_first, unit))
    _Pickler(records).dump(list(numbers))
    return base64.b64encode(zlib.compress(records.getvalue() + code.getvalue())).decode()


class Unpacker:
    """The units that one of these unpacks share their records, wherever those are laid out alike."""

    def __init__(self) -> None:
        self._records: dict[str, Record] = {}

    def unpack(self, packed: Packed) -> DeviceUnit:
        if packed.format != current_format():
            raise InputError(packed.name, "another version of decuda compiled this source; compile it again")
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
        try:
            stream = io.BytesIO(zlib.decompress(base64.b64decode(packed.data)))
            numbered = _Unpickler(stream).load()
            twins = self._twins([item for item in numbered if isinstance(item, Record)])

            class CodeUnpickler(_Unpickler):
                def persistent_load(self, number: int) -> Any:
                    return twins[numbered[number]]

            unit: DeviceUnit = CodeUnpickler(stream).load()[1]
        except (ValueError, zlib.error, pickle.UnpicklingError):
            raise InputError(packed.name, "the device code in this source's object is damaged") from None
        return unit

    def _twins(self, roots: list[Record]) -> dict[Any, Any]:
        """For each record and field, the first that was like it."""
        outlines = {record: _outline(record) for record in _reached(roots)}
        twins: dict[Any, Any] = {}
        for record, outline in outlines.items():
            twins[record] = twin = self._records.setdefault(outline, record)
            twins.update(zip(record.fields, twin.fields, strict=True))

        def renamed(type: Type) -> Type:
            if isinstance(type, Pointer):
                return replace(type, to=renamed(type.to))
            return replace(type, of=renamed(type.of)) if isinstance(type, Array) else twins.get(type, type)

        for field in (field for record in outlines for field in record.fields):
            field.type = renamed(field.type)
        return twins


def _reached(roots: list[Record]) -> list[Record]:
    found = dict.fromkeys(roots)
    pending = list(found)
    while pending:
        for field in pending.pop().fields:
            type = field.type
            while isinstance(type, Pointer | Array):
                type = type.to if isinstance(type, Pointer) else type.of
            if isinstance(type, Record) and type not in found:
                found[type] = None
                pending.append(type)
    return list(found)


def _outline(root: Record) -> str:
    """All that can be said of a record, and of those that it leads to."""
    numbers = {record: number for number, record in enumerate(_reached([root]))}

    def spelled(type: Type) -> object:
        if isinstance(type, Pointer):
            return spelled(type.to), "*", type.volatile
        if isinstance(type, Array):
            return spelled(type.of), type.count
        return numbers[type] if isinstance(type, Record) else type

    def members(record: Record) -> object:
        return [(field.name, field.offset, field.volatile, spelled(field.type)) for field in record.fields]

    return repr([(each.name, each.size, each.alignment, each.is_union, members(each)) for each in numbers])


class _Pickler(pickle.Pickler):
    def reducer_override(self, item: Any) -> Any:
        if isinstance(item, SourceFile):
            return SourceFile, (os.path.abspath(item.path), item.data)
        return (type(item), (item.value,)) if isinstance(item, Enum) else NotImplemented


class _Unpickler(pickle.Unpickler):
    """Makes nodes of the IR and nothing else, whatever an object file holds."""

    def find_class(self, module: str, name: str) -> Any:
        is_ours = module.startswith("decuda.ir.") or (module, name) == (SourceFile.__module__, "SourceFile")
        found = super().find_class(module, name) if is_ours and name.isidentifier() else None
        if not isinstance(found, type) or found.__module__ != module or name.endswith("ickler"):
            raise pickle.UnpicklingError(name)
        return found
