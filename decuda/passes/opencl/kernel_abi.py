"""Gives a kernel the signature that the host library calls. docs/opencl.md describes it."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, islice
from typing import NamedTuple

from decuda.analysis.collectives import COLLECTIVES, Reach
from decuda.analysis.points_to import SPACE, TARGET, Cell, Facts, space_cells
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import ATOMICS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import (
    I8,
    I32,
    U8,
    U64,
    Array,
    Field,
    Pointer,
    Record,
    Space,
    Type,
    holds_pointer,
    size_of,
)
from decuda.passes.building import changed_variables
from decuda.passes.failures import STATUS
from decuda.passes.hoist import WARP_SCRATCH, Pointers
from decuda.passes.opencl import slots

# Each costs 16 of the 1,024 bytes of arguments that a device must allow.
MAX_POINTER_MEMBERS = 24
_MOST_RECORD_BYTES = 384  # of those; further records go in buffers
_ORDERING = COLLECTIVES | ATOMICS | {Primitive.FENCE_BLOCK, Primitive.FENCE_DEVICE}

# A device aligns a local argument only as its type asks, and CUDA code keeps 16-byte vectors there.
_ALIGNED_CHUNK = Record("shared_chunk", 16, 16, [Field("words", Array(U64, 2), 0)])


class Signature(NamedTuple):
    """What a launch must know besides the CUDA parameters' types."""

    pointer_members: list[tuple[int, ...]]  # for each parameter, the offsets of those passed separately
    in_buffers: list[bool]  # for each parameter
    variables: list[ir.Variable]
    dynamic_shared: bool
    warp_scratch: bool
    status: bool
    follows_stored_pointers: bool  # it uses device addresses that it finds in memory


class _Member(NamedTuple):
    name: str
    offset: int
    place: Expression
    cell: Cell


def apply_kernel_abi(
    kernel: ir.Function, original: ir.Function, pointers: Pointers, facts: dict[ir.Function, Facts]
) -> Signature:
    arguments = _Arguments(kernel.position)
    changed = changed_variables(kernel.body)
    # A compiler moves accesses through a `restrict` pointer across barriers, fences and atomics.
    is_alone = original not in Reach(_ORDERING) and not original.careful_form_of
    pointer_members: list[tuple[int, ...]] = []
    in_buffers = _in_buffers(kernel.parameters)
    memory: list[Cell] = []  # what the kernel may read that the host passes untranslated
    for parameter, written in zip(kernel.parameters, original.parameters, strict=True):
        cell = facts[original].variables[written]
        members: list[_Member] = []
        if isinstance(parameter.type, Pointer):
            address = arguments.add_pointer(
                parameter.name, parameter.type.const, written.restrict and is_alone
            )
            arguments.define(parameter, address)
            memory.append(cell.at(TARGET))
        else:
            found = _pointer_members(_Member(parameter.name, 0, ir.Var(parameter), cell), written.type)
            room = MAX_POINTER_MEMBERS - sum(map(len, pointer_members))
            members = list(islice(found, room))
            memory += [member.cell.at(TARGET) for member in members] + [cell for _ in islice(found, 1)]
            arguments.add_value(parameter, parameter in changed, in_buffers[len(pointer_members)])
            for member in members:
                address = arguments.add_pointer(member.name)
                arguments.prologue.append(slots.stored(member.place, address, kernel.position))
        pointer_members.append(tuple(member.offset for member in members))

    variables, has_dynamic_shared = arguments.add_hoisted(pointers)
    kernel.parameters = arguments.parameters
    kernel.body[:0] = arguments.prologue

    reached = [facts[function] for function in visit.reachable([original])]
    cells = (cell.root for each in reached for cell in each.variables.values())
    memory += [cell for cell in cells if cell.is_pinned and cell.is_external]
    follows = bool(space_cells(memory)) or any(each.invents_pointers for each in reached)
    return Signature(
        pointer_members,
        in_buffers,
        variables,
        has_dynamic_shared,
        WARP_SCRATCH in pointers,
        STATUS in pointers,
        follows,
    )


def _in_buffers(parameters: list[ir.Variable]) -> list[bool]:
    sizes = [size_of(each.type) if isinstance(each.type, Record) else 0 for each in parameters]
    return [
        size > 0 and total > _MOST_RECORD_BYTES for size, total in zip(sizes, accumulate(sizes), strict=True)
    ]


def _pointer_members(whole: _Member, type: Type) -> Iterator[_Member]:
    """Those that the kernel uses; the host may have left the others unset. `type` is as in the source."""
    name, offset, place, cell = whole
    if isinstance(type, Pointer) and SPACE in cell.root.edges:
        yield whole
    elif isinstance(type, Array) and isinstance(place.type, Array) and holds_pointer(type):
        for index in range(type.count):
            element = ir.Index(place.type.of, place, ir.Constant(I32, index))
            yield from _pointer_members(
                _Member(f"{name}_{index}", offset + index * size_of(type.of), element, cell), type.of
            )
    elif isinstance(type, Record) and isinstance(place.type, Record):
        for field, stored in zip(type.fields, place.type.fields, strict=True):
            member = _Member(
                f"{name}_{field.name}", offset + field.offset, ir.Member(place, stored), cell.at(field.offset)
            )
            yield from _pointer_members(member, field.type)


@lru_cache(maxsize=256)
def _as_bytes(record: Record) -> Record:
    return Record(
        f"{record.name}_bytes", record.size, record.alignment, [Field("bytes", Array(U8, record.size), 0)]
    )


class _Arguments:
    """The new parameters, and the statements that make the kernel's variables from them."""

    def __init__(self, position: ir.Position) -> None:
        self.position = position
        self.parameters: list[ir.Variable] = []
        self.prologue: list[Statement] = []

    def add(self, name: str, type: Type) -> Expression:
        self.parameters.append(ir.Variable(name, type))
        return ir.Var(self.parameters[-1])

    def add_value(self, parameter: ir.Variable, is_changed: bool, is_in_buffer: bool) -> None:
        type, given = parameter.type, f"{parameter.name}_given"
        if is_in_buffer:
            buffer = self.add(given, Pointer(I8, const=True, space=Space.GLOBAL))
            self.parameters[-1].restrict = True
            value = ir.Deref(type, ir.Convert(Pointer(type, const=True, space=Space.GLOBAL), buffer))
            self.prologue.append(ir.Declare(parameter, value, position=self.position))
            parameter.const = False
        elif isinstance(type, Record) and holds_pointer(type):
            # A kernel's parameter may not hold pointers, so it arrives as bytes.
            raw = self.add(given, _as_bytes(type))
            address = ir.Convert(Pointer(type), ir.AddressOf(Pointer(raw.type), raw))
            self.prologue.append(ir.Declare(parameter, ir.Deref(type, address), position=self.position))
            parameter.const = False
        elif isinstance(type, Record) and is_changed:
            # PoCL gives all work-items of a group the same copy.
            self.prologue.append(ir.Declare(parameter, self.add(given, type), position=self.position))
        else:
            self.parameters.append(parameter)

    def add_pointer(self, name: str, const: bool = False, restrict: bool = False) -> Expression:
        """A pointer into the middle of a buffer cannot be an argument, nor can a pointer to pointers."""
        base = self.add(f"{name}_base", Pointer(I8, const, space=Space.GLOBAL))
        self.parameters[-1].restrict = restrict
        return ir.Binary(base.type, "+", base, self.add(f"{name}_offset", U64))

    def add_hoisted(self, pointers: Pointers) -> tuple[list[ir.Variable], bool]:
        """Returns the device variables, and whether there is dynamic shared memory."""
        own = [variable for variable in pointers if variable not in (WARP_SCRATCH, STATUS)]
        dynamic = [variable for variable in own if variable.storage is ir.Storage.DYNAMIC_SHARED]
        variables = [variable for variable in own if variable not in dynamic]
        for variable in variables:
            if holds_pointer(variable.type):
                base = self.add(f"{variable.name}_base", Pointer(I8, space=Space.GLOBAL))
                self.define(pointers[variable], base)
            else:
                self.parameters.append(pointers[variable])
        if dynamic:
            memory = self.add("dynamic_shared", Pointer(_ALIGNED_CHUNK, space=Space.LOCAL))
            for variable in dynamic:
                self.define(pointers[variable], memory)
        self.parameters += [pointers[variable] for variable in (WARP_SCRATCH, STATUS) if variable in pointers]
        return variables, bool(dynamic)

    def define(self, pointer: ir.Variable, address: Expression) -> None:
        self.prologue.append(ir.Declare(pointer, ir.Convert(pointer.type, address), position=self.position))
