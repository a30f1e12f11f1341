"""Pointers to functions and virtual functions, which OpenCL C, SYCL and PTX from Rust all lack.

A function whose address is taken gets a number. So does a class with virtual functions, and an object holds
it where the host's has the address of a table. A call goes to a dispatcher, which switches on the number.
The number's upper half tells the source, so one from another source fails an assertion and calls nothing,
unless a device link has joined the two.
"""

import hashlib

from decuda.ir import nodes as ir
from decuda.ir.nodes import Position
from decuda.ir.types import VOID, Pointer
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType, Kind, Node
from decuda.lower.failures import unsupported
from decuda.lower.layouts import Layout
from decuda.lower.signatures import Passing, Signature, SignatureOf
from decuda.lower.types import FUNCTION_POINTER, Types


def _number_of_symbol(symbol: str) -> ir.Constant:
    """The same in every source, so that pointers to one function compare equal."""
    digest = int.from_bytes(hashlib.sha256(symbol.encode()).digest()[:8])
    return ir.Constant(FUNCTION_POINTER, digest | 1 << 63, hexadecimal=True)


class IndirectCalls:
    """The bodies of the dispatchers are written by `rules.dispatch`, when all the numbers are known."""

    def __init__(self, types: Types, signature: SignatureOf, source_tag: int, is_relocatable: bool) -> None:
        self._is_relocatable = is_relocatable
        self._last_number = source_tag << 32
        self._types, self._signature = types, signature
        self.functions: dict[int, tuple[ir.Constant, Node]] = {}
        self.classes: dict[tuple[Layout, int], ir.Constant] = {}  # by the offset that holds the number
        self.pointer_dispatchers: dict[tuple[int, ...], Signature] = {}
        self.pointer_types: dict[tuple[int, ...], CType] = {}
        self.virtual_dispatchers: dict[int, tuple[Signature, Node]] = {}

    def __len__(self) -> int:
        dispatchers = len(self.pointer_dispatchers) + len(self.virtual_dispatchers)
        return len(self.functions) + len(self.classes) + dispatchers

    def number_of(self, function: Node) -> ir.Constant:
        if function.identity not in self.functions:
            if function.kind != Kind.FUNCTION and not function.is_static_method:
                raise unsupported("a pointer to a method")
            self._signature(function)
            is_shared = self._is_relocatable and function.has_external_linkage
            number = _number_of_symbol(function.symbol) if is_shared else self._next_number()
            self.functions.setdefault(function.identity, (number, function))
        return self.functions[function.identity][0]

    def number_of_class(self, layout: Layout, offset: int) -> ir.Constant:
        if (layout, offset) not in self.classes:
            self.classes[layout, offset] = self._next_number()
        return self.classes[layout, offset]

    def pointer_dispatcher(self, type: CType, position: Position) -> Signature:
        if type.shape not in self.pointer_dispatchers:
            signature = self._dispatcher(type, ir.Variable("function", FUNCTION_POINTER), position)
            signature.function.display_name = "a function pointer"
            self.pointer_dispatchers[type.shape], self.pointer_types[type.shape] = signature, type
        return self.pointer_dispatchers[type.shape]

    def virtual_dispatcher(self, method: Node, position: Position) -> Signature:
        """That of a destructor returns the address of the whole object."""
        if method.identity not in self.virtual_dispatchers:
            assert method.parent
            owner = Pointer(self._types.lower(method.parent.declared_type), method.is_const_method)
            signature = self._dispatcher(internals.type_of(method), ir.Variable("self", owner), position)
            function, signature.passing[0] = signature.function, Passing.ADDRESS
            function.name = f"call_{names.function_name(method, is_kernel=False)}"
            function.display_name = names.qualified_name(method)
            if method.kind == Kind.DESTRUCTOR:
                function.result = Pointer(VOID)
            self.virtual_dispatchers[method.identity] = signature, method
        return self.virtual_dispatchers[method.identity][0]

    def _next_number(self) -> ir.Constant:
        self._last_number += 1
        return ir.Constant(FUNCTION_POINTER, self._last_number, hexadecimal=True)

    def _dispatcher(self, type: CType, first: ir.Variable, position: Position) -> Signature:
        parameters = [first, *(ir.Variable("argument", self._types.lower(each)) for each in type.parameters)]
        function = ir.Function("call_function", self._types.lower(type.result), parameters, position)
        function.is_dispatcher = True
        passing = [Passing.ADDRESS if each.is_reference else Passing.VALUE for each in type.parameters]
        return Signature(function, [Passing.VALUE, *passing], type.result.is_reference)
