"""Pointers to functions, which neither OpenCL C nor PTX from Rust has.

A function whose address is taken gets a number, and a call through a pointer switches on it. The number's
upper half tells the source, so a pointer from another source fails an assertion and calls nothing.
"""

from decuda.ir import nodes as ir
from decuda.ir.nodes import Position
from decuda.lower.clang.binding import CType, Kind, Node
from decuda.lower.failures import unsupported
from decuda.lower.signatures import Passing, Signature, SignatureOf
from decuda.lower.types import FUNCTION_POINTER, Types


class FunctionPointers:
    def __init__(self, types: Types, signature: SignatureOf, source_tag: int) -> None:
        self._first_number = source_tag << 32 | 1
        self._types, self._signature = types, signature
        self.numbered: dict[int, tuple[ir.Constant, Node]] = {}
        self.dispatchers: dict[tuple[int, ...], Signature] = {}

    def number_of(self, function: Node) -> ir.Constant:
        if function.identity not in self.numbered:
            if function.kind != Kind.FUNCTION and not function.is_static_method:
                raise unsupported("a pointer to a method")
            self._signature(function)
            number = ir.Constant(FUNCTION_POINTER, self._first_number + len(self.numbered), hexadecimal=True)
            self.numbered.setdefault(function.identity, (number, function))
        return self.numbered[function.identity][0]

    def dispatcher(self, type: CType, position: Position) -> Signature:
        """Its body is written by `rules.dispatch`, when all the functions that it may call are known."""
        if type.shape not in self.dispatchers:
            parameters = [ir.Variable("function", FUNCTION_POINTER)]
            parameters += (ir.Variable("argument", self._types.lower(each)) for each in type.parameters)
            function = ir.Function("call_function", self._types.lower(type.result), parameters, position)
            function.display_name, function.is_dispatcher = "a function pointer", True
            passing = [Passing.ADDRESS if each.is_reference else Passing.VALUE for each in type.parameters]
            signature = Signature(function, [Passing.VALUE, *passing], type.result.is_reference)
            self.dispatchers[type.shape] = signature
        return self.dispatchers[type.shape]
