"""The interpreter's memory, which notices races, stray accesses and reads of what was never written.

An address is an integer whose high bits number its allocation. A *strand* is a stretch of one converged
group of lanes, between two places where groups part or meet. Each has a number, and a group's `past` has the
bit of every strand that happened before. Two accesses race unless one's strand is in the other's past.
"""

import struct

from decuda.ir.types import Bool, Float, Int, Pointer, size_of

_OFFSET_BITS = 40
_MIDDLE = 1 << _OFFSET_BITS - 1  # where an allocation starts, so that a pointer may stray to either side


class UndefinedError(Exception):
    """CUDA, with warps in lockstep, does not say what this kernel computes."""


def codec(type):
    """The `struct.Struct` of a value. That of a record or an array is its bytes."""
    match type:
        case Int(bits, signed):
            letter = {8: "b", 16: "h", 32: "i", 64: "q"}[bits]
            return struct.Struct(letter if signed else letter.upper())
        case Float(bits):
            return struct.Struct("f" if bits == 32 else "d")
        case Bool():
            return struct.Struct("?")
        case Pointer():
            return struct.Struct("Q")
    return struct.Struct(f"{size_of(type)}s")


class Allocation:
    def __init__(self, name, data, space):
        self.name, self.data, self.space = name, bytearray(data), space
        self.cell_size = 8  # shrinks to the smallest access
        # By a cell's offset, as sets of strands: its last store, and the loads and atomics since then.
        self.stores, self.loads, self.atomics = {}, {}, {}

    def cells(self, offset, size):
        while (offset | size) % self.cell_size:
            self.cell_size //= 2
            for history in (self.stores, self.loads, self.atomics):
                history |= {cell + self.cell_size: entry for cell, entry in history.items()}
        return range(offset, offset + size, self.cell_size)

    def fault(self, what, offset):
        return UndefinedError(f"{what} at byte {offset} of {self.name}")


class Memory:
    def __init__(self):
        self._allocations = [Allocation("null", b"", "private")]

    def allocate(self, name, data, space):
        """The address of a copy of `data`, in "global", "shared" or "private" memory."""
        self._allocations.append(Allocation(name, data, space))
        return (len(self._allocations) - 1 << _OFFSET_BITS) + _MIDDLE

    def contents(self, address):
        return bytes(self._allocations[address >> _OFFSET_BITS].data)

    def is_private(self, address):
        return self._allocations[address >> _OFFSET_BITS].space == "private"

    def moved(self, address, distance):
        if not -(2**31) <= distance < 2**31:
            allocation = self._allocations[address >> _OFFSET_BITS]
            if allocation.space != "shared":
                raise allocation.fault("out of bounds", distance)
            distance = (distance + 2**31) % 2**32 - 2**31  # shared addresses have 32 bits
        return address + distance

    def _locate(self, address, size):
        allocation = self._allocations[address >> _OFFSET_BITS]
        offset = address % (1 << _OFFSET_BITS) - _MIDDLE
        if not 0 <= offset <= len(allocation.data) - size:
            raise allocation.fault("out of bounds", offset)
        return allocation, offset

    def load(self, type, addresses, group):
        form, values = codec(type), []
        strand, unordered = group.strand, ~group.past
        for address in addresses:
            allocation, offset = self._locate(address, form.size)
            if allocation.space != "private":
                for cell in allocation.cells(offset, form.size):
                    stored = allocation.stores.get(cell, 0)
                    if not stored and allocation.space == "shared":
                        raise allocation.fault("uninitialised read", cell)
                    if (stored | allocation.atomics.get(cell, 0)) & unordered:
                        raise allocation.fault("race", cell)
                    allocation.loads[cell] = allocation.loads.get(cell, 0) | strand
            values += form.unpack_from(allocation.data, offset)
        return values

    def store(self, type, addresses, values, group):
        form, written = codec(type), {}
        strand, unordered = group.strand, ~group.past
        for address, value in zip(addresses, values, strict=True):
            allocation, offset = self._locate(address, form.size)
            if written.setdefault(address, value) != value:
                raise allocation.fault("two lanes store different values", offset)
            if allocation.space != "private":
                for cell in allocation.cells(offset, form.size):
                    earlier = allocation.loads.pop(cell, 0) | allocation.atomics.pop(cell, 0)
                    if (earlier | allocation.stores.get(cell, 0)) & unordered:
                        raise allocation.fault("race", cell)
                    allocation.stores[cell] = strand
            form.pack_into(allocation.data, offset, value)

    def add_atomically(self, type, addresses, values, group):
        """Sums of integers come out the same in any order, so they do not race with each other."""
        form = codec(type)
        for address, value in zip(addresses, values, strict=True):
            allocation, offset = self._locate(address, form.size)
            for cell in allocation.cells(offset, form.size):
                stored = allocation.stores.get(cell, 0)
                if not stored and allocation.space == "shared":
                    raise allocation.fault("uninitialised read", cell)
                if (stored | allocation.loads.get(cell, 0)) & ~group.past:
                    raise allocation.fault("race", cell)
                allocation.atomics[cell] = allocation.atomics.get(cell, 0) | group.strand
            (old,) = form.unpack_from(allocation.data, offset)
            form.pack_into(allocation.data, offset, type.wrap(old + value))
