"""Launches in device code. `kernel<<<grid, block>>>(a)` reaches clang as `_K0(grid, block), kernel(a)`."""

from functools import partial

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import U32, U64, Pointer, alignment_of, size_of
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Node
from decuda.lower.failures import Failure, undefined, unsupported
from decuda.lower.frame import Frame, Use
from decuda.lower.rules.invocation import call_with

CONFIGURE = "_K0"


def launch(frame: Frame, kernel: Node, arguments: list[Node]) -> Expression:
    configuration, frame.launch_configuration = frame.launch_configuration, None
    if configuration is None:
        message = "in device code, a launch must be written out with its kernel's name and its '<<<...>>>'"
        raise Failure("decuda-dynamic-parallelism", message)
    if kernel.definition is None and not frame.context.sources.is_relocatable:
        raise undefined(kernel.name)
    if any(parameter.is_reference for parameter in internals.type_of(kernel).parameters):
        raise unsupported("a launch of a kernel that takes a reference", "decuda-dynamic-parallelism")
    values = [frame.held(value) for value in frame.in_order(partial(frame.value, each) for each in arguments)]
    offsets, end = [], 0
    for value in values:
        offsets.append(end + -end % alignment_of(value.type))
        end = offsets[-1] + size_of(value.type)
    number = ir.Constant(U64, _hash_of(kernel.symbol), hexadecimal=True)
    append = frame.context.stand_ins["append_launch"]
    place = call_with(frame, append, [configuration, number, ir.Constant(U32, end)], Use.VALUE)
    for value, offset in zip(values, offsets, strict=True):
        address = build.binary("+", place, ir.Constant(U32, offset))
        frame.assign(build.deref(build.convert(address, Pointer(value.type))), value)
    return build.NOTHING


def _hash_of(symbol: str) -> int:
    """FNV-1a, as common/device_requests.hpp computes it."""
    state = 0xCBF29CE484222325
    for byte in symbol.encode():
        state = U64.wrap((state ^ byte) * 0x100000001B3)
    return state
