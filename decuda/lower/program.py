"""Everything that is lowered from one parse. A function is lowered when it is first called."""

from decuda.ir import nodes as ir
from decuda.lower import functions, internals, names
from decuda.lower.destructors import Destructors
from decuda.lower.errors import Errors
from decuda.lower.failures import Failure, undefined
from decuda.lower.function_pointers import FunctionPointers
from decuda.lower.libclang import RECORDS, Node
from decuda.lower.signatures import Effects, Signature
from decuda.lower.sources import Sources
from decuda.lower.types import Types
from decuda.lower.variables import Variables


class Program:
    def __init__(self, sources: Sources, errors: Errors, stand_ins: list[Node]) -> None:
        self.sources, self.errors = sources, errors
        self.types = Types(self._comment_of)
        self.variables = Variables(self)
        self.function_pointers = FunctionPointers(self)
        self.destructors = Destructors(self.types)
        self.effects = Effects()
        self.self_pointing: set[ir.Function] = set()  # methods that store an address within their object
        self.failures: dict[ir.Function, Failure] = {}
        self._stand_ins = {function.name: function for function in stand_ins}
        self._signatures: dict[tuple[int, bool], Signature] = {}

    def signature(self, declaration: Node, wants_place: bool = True) -> Signature:
        """Of a function that device code calls."""
        if "global" in declaration.annotations:
            raise Failure("decuda-dynamic-parallelism", "a kernel cannot be launched from device code")
        signature = self.lower(declaration, wants_place)
        if failure := self.failures.get(signature.function):
            raise failure.again()
        return signature

    def lower(self, declaration: Node, wants_place: bool = True) -> Signature:
        """If it fails, the reason is in `failures`."""
        definition = declaration.definition
        if definition is None:
            self.errors.check(declaration)
            raise undefined(declaration.name)
        returns_copy = not wants_place and functions.may_return_copy(internals.type_of(definition).result)
        key = definition.declaration_address, returns_copy
        if signature := self._signatures.get(key):
            signature.is_recursive |= not signature.is_finished
            return signature
        signature = self._signatures[key] = functions.begin(self, definition)
        try:
            functions.complete(self, signature, definition, returns_copy)
        except Failure as failure:
            function = signature.function
            self.failures[function] = failure if function.is_library else failure.at(function.position)
        signature.is_finished = True
        return signature

    def stand_in_for(self, function: Node) -> Node | None:
        """Our definition of a function of the C library."""
        return self._stand_ins.get(function.name.removeprefix("__builtin_"))

    def is_closure(self, declaration: Node) -> bool:
        return declaration.kind in RECORDS and internals.is_closure(declaration)

    def _comment_of(self, record: Node) -> str:
        return "" if record.is_in_system_header else names.comment_above(self.sources.position(record))
