"""The switch behind a call through a function pointer."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.types import VOID
from decuda.lower.clang import internals
from decuda.lower.context import Context
from decuda.lower.frame import Frame
from decuda.lower.rules import invocation


def write_dispatchers(context: Context) -> None:
    """Last of all, when every function whose address is taken is known."""
    pointers = context.function_pointers
    for shape, dispatcher in pointers.dispatchers.items():
        function = dispatcher.function
        frame = Frame(context, function, {})
        frame.returns_place = dispatcher.returns_place
        chosen, *arguments = map(ir.Var, function.parameters)
        for number, target in pointers.numbered.values():
            if internals.type_of(target).shape == shape:
                with frame.collecting() as then:
                    invocation.forward(frame, target, [*arguments])
                frame.branch(build.binary("==", chosen, number), then, [])
        frame.emit(ir.Assert(build.FALSE, "the pointer leads to a function", position=function.position))
        if function.result != VOID:
            frame.emit(ir.Return(build.zero(function.result), position=function.position))
