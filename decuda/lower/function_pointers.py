"""Pointers to functions, which neither OpenCL C nor PTX from Rust has.

A function whose address is taken gets a number, and a call through a pointer switches on it.
"""

from typing import TYPE_CHECKING

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Position
from decuda.ir.types import VOID
from decuda.lower import calls, internals
from decuda.lower.failures import unsupported
from decuda.lower.frame import Frame
from decuda.lower.libclang import CType, Kind, Node
from decuda.lower.signatures import Passing, Signature
from decuda.lower.types import FUNCTION_POINTER

if TYPE_CHECKING:
    from decuda.lower.program import Program


class FunctionPointers:
    def __init__(self, program: "Program") -> None:
        self._program = program
        self._numbered: dict[int, tuple[ir.Constant, Node]] = {}
        self._dispatchers: dict[tuple[int, ...], Signature] = {}

    def number_of(self, function: Node) -> ir.Constant:
        if function.identity not in self._numbered:
            if function.kind != Kind.FUNCTION and not function.is_static_method:
                raise unsupported("a pointer to a method")
            self._program.signature(function)
            number = ir.Constant(FUNCTION_POINTER, len(self._numbered) + 1)
            self._numbered.setdefault(function.identity, (number, function))
        return self._numbered[function.identity][0]

    def dispatcher(self, type: CType, position: Position) -> Signature:
        """Its body is written by `finish`, when all the functions that it may call are known."""
        if type.shape not in self._dispatchers:
            types = self._program.types
            parameters = [ir.Variable("function", FUNCTION_POINTER)]
            parameters += (ir.Variable("argument", types.lower(each)) for each in type.parameters)
            function = ir.Function("call_function", types.lower(type.result), parameters, position)
            function.display_name = "a function pointer"
            passing = [Passing.ADDRESS if each.is_reference else Passing.VALUE for each in type.parameters]
            signature = Signature(function, [Passing.VALUE, *passing], type.result.is_reference)
            self._dispatchers[type.shape] = signature
        return self._dispatchers[type.shape]

    def finish(self) -> None:
        for shape, dispatcher in self._dispatchers.items():
            function = dispatcher.function
            frame = Frame(self._program, function, {})
            frame.returns_place = dispatcher.returns_place
            chosen, *arguments = map(ir.Var, function.parameters)
            for number, target in self._numbered.values():
                if internals.type_of(target).shape == shape:
                    with frame.collecting() as then:
                        calls.forward(frame, target, [*arguments])
                    frame.branch(build.binary("==", chosen, number), then, [])
            frame.emit(ir.Assert(build.FALSE, "the pointer leads to a function", position=function.position))
            if function.result != VOID:
                frame.emit(ir.Return(build.zero(function.result), position=function.position))
