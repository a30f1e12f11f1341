"""Everything that is lowered from one parse. A function is lowered when it is first called."""

from decuda.ir import nodes as ir
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Node
from decuda.lower.context import Context
from decuda.lower.errors import Errors
from decuda.lower.failures import Failure, undefined
from decuda.lower.rules import functions
from decuda.lower.signatures import Signature
from decuda.lower.sources import Sources


class Program:
    def __init__(self, sources: Sources, errors: Errors, stand_ins: list[Node]) -> None:
        self.context = Context(sources, errors, stand_ins, self.signature)
        self.failures: dict[ir.Function, Failure] = {}
        self._signatures: dict[tuple[int, bool], Signature] = {}

    def signature(self, declaration: Node, wants_place: bool = True) -> Signature:
        """Of a function that device code calls."""
        if "global" in declaration.annotations:
            raise Failure("decuda-dynamic-parallelism", "device code cannot take the address of a kernel")
        signature = self.lower(declaration, wants_place)
        if failure := self.failures.get(signature.function):
            raise failure.again()
        return signature

    def lower(self, declaration: Node, wants_place: bool = True) -> Signature:
        """If it fails, the reason is in `failures`."""
        definition = declaration.definition
        if definition is None:
            return self._external(declaration)
        returns_copy = not wants_place and functions.may_return_copy(internals.type_of(definition).result)
        key = definition.declaration_address, returns_copy
        if signature := self._signatures.get(key):
            signature.is_recursive |= not signature.is_finished
            return signature
        signature = self._signatures[key] = functions.begin(self.context, definition)
        try:
            functions.complete(self.context, signature, definition, returns_copy)
        except Failure as failure:
            function = signature.function
            self.failures[function] = failure if function.is_library else failure.at(function.position)
        signature.is_finished = True
        return signature

    def _external(self, declaration: Node) -> Signature:
        self.context.errors.check(declaration)
        is_elsewhere = "device" in declaration.annotations and declaration.has_external_linkage
        if declaration.is_in_system_header or not is_elsewhere:
            raise undefined(declaration.name)
        key = declaration.identity, False
        if key not in self._signatures:
            signature = self._signatures[key] = functions.external(self.context, declaration)
            self.context.external_uses[signature.function] = undefined(declaration.name)
        return self._signatures[key]
