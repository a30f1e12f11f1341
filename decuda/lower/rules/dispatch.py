"""The switches behind calls through function pointers and calls of virtual functions."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from decuda.diagnostics import Log
from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import VOID, Pointer
from decuda.lower.clang import internals
from decuda.lower.clang.binding import METHODS, Kind, Node, TypeKind
from decuda.lower.context import Context
from decuda.lower.failures import Failure, unsupported
from decuda.lower.frame import Frame
from decuda.lower.layouts import Base, Layout, offset_of
from decuda.lower.rules import invocation
from decuda.lower.rules.destructors import destroy
from decuda.lower.rules.inheritance import class_number, inheritance, moved
from decuda.lower.signatures import Signature


def write_dispatchers(context: Context) -> dict[ir.Function, Failure]:
    """Last of all. An overrider is lowered only now, and may bring more functions and classes."""
    calls, failures, known = context.indirect_calls, {}, 0
    while known < len(calls):
        known = len(calls)
        writers: list[tuple[Signature, Callable[[Frame], None]]] = [
            *((each, partial(_call_by_pointer, shape)) for shape, each in calls.pointer_dispatchers.items()),
            *((each, partial(_call_by_class, method)) for each, method in calls.virtual_dispatchers.values()),
        ]
        for dispatcher, write in writers:
            dispatcher.function.body = []
            frame = Frame(context, dispatcher.function, {})
            frame.returns_place = dispatcher.returns_place
            try:
                write(frame)
            except Failure as failure:
                failures[dispatcher.function] = failure.at(dispatcher.function.position)
    return failures


def report_empty_dispatchers(module: ir.Module, log: Log) -> None:
    """Not an error, since the call may stand behind a test for null."""
    for function in module.functions:
        if function.is_dispatcher and not any(isinstance(each, ir.If) for each in function.body):
            message = "this source has nothing that this call could reach, so it will fail the kernel"
            log.warning(*function.position, "decuda-indirect-call", message)


def _call_by_pointer(shape: tuple[int, ...], frame: Frame) -> None:
    chosen, *arguments = map(ir.Var, frame.function.parameters)
    for number, target in list(frame.context.indirect_calls.functions.values()):
        if internals.type_of(target).shape == shape:
            with _case(frame, chosen, number):
                invocation.forward(frame, target, [*arguments])
    _fail(frame, "the pointer leads to a function")


def _call_by_class(method: Node, frame: Frame) -> None:
    this, *arguments = map(ir.Var, frame.function.parameters)
    assert isinstance(this.type, Pointer)
    owner = frame.types.layouts[this.type.to]
    chosen = frame.held(class_number(build.deref(this), owner), "class_number")
    for (whole, offset), number in list(frame.context.indirect_calls.classes.items()):
        for path, part in whole.dynamic_parts():
            if part is not owner or offset_of(path) != offset:
                continue
            with _case(frame, chosen, number):
                if method.kind == Kind.DESTRUCTOR:
                    address = moved(this, path, "-", Pointer(whole.record))
                    destroy(frame, build.deref(address), whole.declaration.declared_type)
                    frame.emit(ir.Return(build.convert(address, Pointer(VOID)), position=frame.position))
                    continue
                overrider, layout, rest = _final_overrider(method, whole, path)
                if not overrider.is_pure_virtual:
                    _check_covariance(frame, overrider, method)
                    address = moved(this, rest, "-", Pointer(layout.record, this.type.const))
                    invocation.forward(frame, overrider, [address, *arguments])
    _fail(frame, "device code of this source made the object")


def _final_overrider(method: Node, whole: Layout, path: list[Base]) -> tuple[Node, Layout, list[Base]]:
    """With its class, and the path from there to that of the method."""

    def overrides(candidate: Node) -> bool:
        return candidate.identity == method.identity or any(map(overrides, candidate.overridden))

    return next(
        (member, layout, path[depth:])
        for depth, layout in enumerate([whole, *(base.layout for base in path)])
        for member in internals.members(layout.declaration)
        if member.kind in METHODS and overrides(member)
    )


def _check_covariance(frame: Frame, overrider: Node, method: Node) -> None:
    given, wanted = internals.type_of(overrider).result, internals.type_of(method).result
    is_address = given.kind == TypeKind.POINTER or given.is_reference
    if is_address and offset_of(inheritance(frame, given.pointee, wanted.pointee)[0]):
        raise unsupported("a covariant result whose base class is not at its start")


@contextmanager
def _case(frame: Frame, chosen: Expression, number: ir.Constant) -> Iterator[None]:
    with frame.collecting() as then:
        yield
    frame.branch(build.binary("==", chosen, number), then, [])


def _fail(frame: Frame, expectation: str) -> None:
    frame.emit(ir.Assert(build.FALSE, expectation, position=frame.position))
    if frame.function.result != VOID:
        frame.emit(ir.Return(build.zero(frame.function.result), position=frame.position))
