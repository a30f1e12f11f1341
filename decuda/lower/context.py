"""What the functions of one parse share while they are lowered."""

from decuda.ir import nodes as ir
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import Node
from decuda.lower.errors import Errors
from decuda.lower.failures import Failure
from decuda.lower.indirect_calls import IndirectCalls
from decuda.lower.signatures import Effects, SignatureOf
from decuda.lower.sources import Sources
from decuda.lower.types import Types
from decuda.lower.variables import Variables


class Context:
    def __init__(
        self, sources: Sources, errors: Errors, stand_ins: list[Node], signature: SignatureOf
    ) -> None:
        self.sources, self.errors, self.signature = sources, errors, signature
        self.stand_ins = {function.name: function for function in stand_ins}  # our C library
        self.types = Types(self._comment_of, internals.type_of(self.stand_ins["wide_add"]).result)
        self.indirect_calls = IndirectCalls(self.types, signature, sources.tag, sources.is_relocatable)
        self.variables = Variables(sources, self.types, self.indirect_calls)
        self.effects = Effects()
        # The functions that need another source, and what to say where a target cannot link sources.
        self.external_uses: dict[ir.Function, Failure] = {}

    def stand_in_for(self, function: Node) -> Node | None:
        """Our definition of a function of the C library."""
        return self.stand_ins.get(function.name.removeprefix("__builtin_"))

    def _comment_of(self, record: Node) -> str:
        return "" if record.is_in_system_header else names.comment_above(self.sources.position(record))
