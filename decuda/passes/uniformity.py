"""Finds the control flow on which the work-items of a group may disagree.

A value is *varying* unless it is sure to be the same in all of them. A branch is *divergent* if its
condition varies, a loop or switch also if only some leave it early, and a jump if only some reach it.
"""

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import WITH_EFFECTS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import Pointer, Space

Jump = type[ir.Break | ir.Continue | ir.Return]
# A barrier's count is uniform, but PoCL miscompiles a loop that leaves on it from between two barriers.
_VARYING_PRIMITIVES = WITH_EFFECTS | {Primitive.THREAD_IDX}
_READ_ONLY = (ir.Storage.CONSTANT, ir.Storage.TABLE)


class Uniformity:
    """The analysis of one function that the whole group enters, given which parameters vary."""

    def __init__(
        self,
        function: ir.Function,
        varying_parameters: frozenset[ir.Variable],
        results: dict[tuple[ir.Function, frozenset[ir.Variable]], bool],
    ) -> None:
        self.divergent: set[Statement] = set()
        self.varying_arguments: set[ir.Variable] = set()  # parameters of the functions that it calls
        self.result_varies = False
        self._results = results
        self._addressed = visit.addressed_variables(visit.expressions(function.body))
        self._varying = set(varying_parameters)
        self._ever_varying: dict[Statement, set[ir.Variable]] = {}  # at any point inside a statement
        self._enclosing: list[set[ir.Variable]] = [set()]
        self._body(function.body, partial=False)

    def _body(self, body: list[Statement], partial: bool) -> set[Jump]:
        """`partial` is whether only some work-items run it. Returns the divergent jumps that leave it."""
        jumps: set[Jump] = set()
        for statement in body:
            jumps |= self._statement(statement, partial or bool(jumps))
        return jumps

    def _statement(self, statement: Statement, partial: bool) -> set[Jump]:
        match statement:
            case ir.Declare(variable, value):
                self._set(variable, (value is not None and self._varies(value)) or partial)
            case ir.Assign(target, value, operator):
                is_whole = isinstance(target, ir.Var) and not operator
                varies = self._varies(value) or partial or (not is_whole and self._varies(target))
                if root := visit.root_variable(target):
                    self._set(root, varies)
            case ir.Evaluate(call):
                self._varies(call)
            case ir.Break() | ir.Continue() | ir.Return():
                if isinstance(statement, ir.Return) and statement.value is not None:
                    self.result_varies |= self._varies(statement.value) or partial
                if partial:
                    self.divergent.add(statement)
                    return {type(statement)}
            case ir.Block(body):
                return self._body(body, partial)
            case ir.If() | ir.Switch() | ir.Loop():
                return self._branching(statement, partial)
        return set()

    def _branching(self, statement: ir.If | ir.Switch | ir.Loop, partial: bool) -> set[Jump]:
        """Where paths join, whatever varied at any point on any of them varies."""
        paths = visit.bodies(statement)
        if isinstance(statement, ir.Loop):
            self._body(paths.pop(0), partial)
        joined = self._ever_varying.setdefault(statement, set())
        joined |= self._varying
        self._enclosing.append(joined)
        while True:
            known = len(joined), len(self.divergent)
            self._varying = set(joined)
            if any(self._varies(condition) for condition in visit.own_expressions(statement)):
                self.divergent.add(statement)
            jumps: set[Jump] = set()
            for path in paths:
                self._varying = set(joined)
                jumps |= self._body(path, partial or statement in self.divergent)
            if isinstance(statement, ir.If):
                break
            if isinstance(statement, ir.Loop):
                jumps.discard(ir.Continue)
            if jumps:
                self.divergent.add(statement)
            jumps.discard(ir.Break)
            if known == (len(joined), len(self.divergent)):
                break
        self._enclosing.pop()
        self._enclosing[-1] |= joined
        self._varying = set(joined)
        return jumps

    def _set(self, variable: ir.Variable, varies: bool) -> None:
        if varies:
            self._varying.add(variable)
            self._enclosing[-1].add(variable)
        else:
            self._varying.discard(variable)

    def _varies(self, expression: Expression) -> bool:
        match expression:
            case ir.Var(variable) if variable.storage is ir.Storage.LOCAL:
                return variable in self._varying or variable in self._addressed
            case ir.Var(variable):
                return variable.storage not in _READ_ONLY
            case ir.AddressOf(_, place):
                return self._address_varies(place)
            case ir.Call(function, arguments):
                pairs = zip(function.parameters, arguments, strict=True)
                varying = frozenset(parameter for parameter, argument in pairs if self._varies(argument))
                self.varying_arguments |= varying
                if (function, varying) not in self._results:
                    self._results[function, varying] = Uniformity(
                        function, varying, self._results
                    ).result_varies
                return self._results[function, varying]
            case ir.Intrinsic(_, primitive) if primitive in _VARYING_PRIMITIVES:
                return True
            case ir.Deref() | ir.Index() if _may_change(expression):
                return True
        return any(map(self._varies, visit.operands(expression)))

    def _address_varies(self, place: Expression) -> bool:
        match place:
            case ir.Var(variable):
                return variable.storage is ir.Storage.LOCAL
            case ir.Member(base):
                return self._address_varies(base)
            case ir.Index(_, base, index) if not isinstance(base.type, Pointer):
                return self._address_varies(base) or self._varies(index)
        return any(map(self._varies, visit.operands(place)))


def _may_change(place: Expression) -> bool:
    """Real programs race on flags in memory, so only what they declare read-only is trusted."""
    if (pointer := visit.root_pointer(place)) is None:
        return False
    type = pointer.type
    assert isinstance(type, Pointer)
    return not (
        type.space is Space.CONSTANT or (type.space is Space.GLOBAL and type.const and not type.volatile)
    )
