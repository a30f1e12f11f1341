"""Which variables a branch or a loop changes, and whether later code reads them."""

from typing import TypeAlias

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Statement

_Live: TypeAlias = frozenset[ir.Variable]


class Liveness:
    """For a body in the form that `inline` gives."""

    def __init__(self, body: list[Statement]) -> None:
        self.results: dict[Statement, list[ir.Variable]] = {}  # changed inside, and read afterwards
        self.carried: dict[Statement, list[ir.Variable]] = {}  # from one iteration to the next
        self._exposed: dict[Statement, _Live] = {}
        self._before(body, frozenset(), frozenset())

    def _before(self, body: list[Statement], live: _Live, at_exit: _Live) -> _Live:
        for statement in reversed(body):
            read = visit.own_expressions(statement)
            match statement:
                case ir.Declare(variable):
                    live -= {variable}
                case ir.Assign(ir.Var(variable), value):
                    live, read = live - {variable}, [value]
                case ir.Break():
                    live = at_exit
                case ir.If(_, then, otherwise):
                    self.results[statement] = [each for each in _assigned(statement) if each in live]
                    live = self._before(then, live, at_exit) | self._before(otherwise, live, at_exit)
                case ir.Loop():
                    live = self._loop(statement, live)
            nodes = (node for each in read for node in visit.subexpressions(each))
            live = live.union(node.variable for node in nodes if isinstance(node, ir.Var))
        return live

    def _loop(self, loop: ir.Loop, after: _Live) -> _Live:
        if loop not in self._exposed:
            self._exposed[loop] = self._before(loop.body, frozenset(), frozenset())
        assigned = _assigned(loop)
        head = self._before(loop.body, self._exposed[loop] | after, after)
        self.results[loop] = [each for each in assigned if each in after]
        self.carried[loop] = [each for each in assigned if each in head]
        return head


def _assigned(statement: Statement) -> list[ir.Variable]:
    targets = (each.target for each in visit.statements([statement]) if isinstance(each, ir.Assign))
    return list({target.variable: None for target in targets if isinstance(target, ir.Var)})
