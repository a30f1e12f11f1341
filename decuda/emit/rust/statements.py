"""The body of a function, as lines.

C's `continue` and its `break` out of a switch become breaks out of labelled blocks. No statement is ever
printed twice, since two copies of a barrier are two barriers.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from decuda.analysis.ranges import Range
from decuda.emit.remarks import Remarks
from decuda.emit.rust.expressions import Expressions, holds_const_pointer, is_volatile
from decuda.emit.rust.lanes import asks_for_active_lanes, ends_together, must_rejoin
from decuda.emit.rust.names import aligned_wrapper, is_const_pointer
from decuda.emit.rust.syntax import Code, Precedence, braced, c_string, call, comment, indented
from decuda.emit.rust.usage import Usage
from decuda.ir import nodes as ir
from decuda.ir import types, visit
from decuda.ir.intrinsics import Primitive
from decuda.source import as_display_text, as_source_text


@dataclass
class _Target:
    """A Rust loop or block that a jump may leave."""

    label: str
    is_loop: bool
    catches: tuple[type[ir.Statement], ...]
    is_named: bool = False

    def head(self, text: str = "") -> str:
        return f"{self.label}: {text}".rstrip() if self.is_named else text


class Statements:
    def __init__(self, function: ir.Function, expressions: Expressions, usage: Usage) -> None:
        self._function = function
        self._expressions = expressions
        self._names = expressions.names
        self._usage = usage
        self._targets: list[_Target] = []
        self._remarks = Remarks(function.position)

    def function_body(self) -> list[str]:
        body = self._function.body
        if not body or not isinstance(last := body[-1], ir.Return):
            return self._sequence(body)
        lines = self._sequence(body[:-1])
        if last.value is not None:
            lines += [*self._preface(last, is_first=not lines), self._result(last.value)]
        return lines

    def _result(self, value: ir.Expression) -> str:
        return self._expressions.stored(value, is_const_pointer(self._function.result)).text

    def _sequence(self, body: list[ir.Statement]) -> list[str]:
        lines: list[str] = []
        for index, statement in enumerate(body):
            lines += self._preface(statement, is_first=not lines)
            lines += self._statement(statement)
            if must_rejoin(body, index, self._function, self._expressions.lane_askers):
                lines.append("reconverge();")
        return lines

    def _scoped(self, body: list[ir.Statement]) -> list[str]:
        with self._scope():
            return self._sequence(body)

    @contextmanager
    def _scope(self) -> Iterator[None]:
        outer = self._expressions.scope
        self._expressions.scope = outer.scope()
        yield
        self._expressions.scope = outer

    def _preface(self, statement: ir.Statement, is_first: bool) -> list[str]:
        starts_paragraph, comments = self._remarks.above(statement.position)
        return [""] * (starts_paragraph and not is_first) + comment(as_display_text("\n".join(comments)))

    def _statement(self, statement: ir.Statement) -> list[str]:
        match statement:
            case ir.Declare(variable, value) if value and ir.Var(variable) in visit.subexpressions(value):
                # C lets an initialiser name its own variable, as in `Node n = {&n}`.
                assign = ir.Assign(ir.Var(variable), value, position=statement.position)
                self._usage.note_assignment(variable)
                return [self._declare(variable, ir.Zero(variable.type)), self._assign(assign)]
            case ir.Declare(variable, value):
                return [self._declare(variable, value or ir.Zero(variable.type))]
            case ir.Assign():
                return [self._assign(statement)]
            case ir.Evaluate(ir.Intrinsic(_, Primitive.ACTIVE_MASK | Primitive.RECONVERGE)):
                return ["reconverge();"]
            case ir.Evaluate(ir.Intrinsic(_, Primitive.YIELD)):
                return ["spin_hint();"]
            case ir.Evaluate(call):
                return [f"{self._expressions.value(call).text};"]
            case ir.Block(body):
                return self._block(body)
            case ir.If():
                return self._if(statement)
            case ir.Loop():
                with self._scope():
                    return self._loop(statement)
            case ir.Switch():
                with self._scope():
                    return self._switch(statement)
            case ir.Break() | ir.Continue():
                return [self._jump(statement)]
            case ir.Return(value):
                return ["return;" if value is None else f"return {self._result(value)};"]
            case ir.Print(pieces):
                return [self._print(pieces)]
            case ir.Assert():
                return self._assert(statement)

    def _block(self, body: list[ir.Statement]) -> list[str]:
        lines = self._scoped(body)
        return braced("", lines) if any(isinstance(statement, ir.Declare) for statement in body) else lines

    def _declare(self, variable: ir.Variable, value: ir.Expression) -> str:
        printer, const = self._expressions, is_const_pointer(variable.type)
        name = printer.scope.declare(variable, variable.name)
        code, type = printer.stored(value, const), self._names.declared_type(variable.type)
        is_inferred = not printer.is_untyped(value) and code.const == const
        if alignment := printer.alignments.get(variable):
            code, type = call(aligned_wrapper(alignment), code), f"{aligned_wrapper(alignment)}<{type}>"
        if self._usage.is_fixed(variable) and isinstance(variable.type, types.Int):
            printer.ranges.variables[variable] = printer.ranges.of(value)
        binding = f"mut {name}" if self._usage.is_mutable(variable) else name
        return f"let {binding}{'' if is_inferred else f': {type}'} = {code.text};"

    def _assign(self, assign: ir.Assign) -> str:
        printer, target, value = self._expressions, assign.target, assign.value
        if assign.operator:
            value = combined = ir.Binary(target.type, assign.operator, target, value)
            if printer.is_plain(combined) and not is_volatile(target):
                operand = (printer.count if assign.operator in ir.SHIFTS else printer.value)(assign.value)
                return f"{printer.place(target, writing=True).text} {assign.operator}= {operand.text};"
        if is_volatile(target):
            pointer = printer.address(target, mutable=True).mutable()
            return f"{call('volatile_write', pointer, printer.stored(value)).text};"
        stored = printer.stored(value, holds_const_pointer(target))
        return f"{printer.place(target, writing=True).text} = {stored.text};"

    def _if(self, branch: ir.If) -> list[str]:
        lines: list[str] = []
        keyword = "if"
        while True:
            head = f"{keyword} {self._expressions.value(branch.condition).text}"
            lines += [f"{head} {{", *indented(self._scoped(branch.then))]
            keyword = "} else if"
            match branch.otherwise:
                case [ir.If() as branch]:
                    continue
                case []:
                    return [*lines, "}"]
            return lines + braced("} else", self._scoped(branch.otherwise))

    @contextmanager
    def _target(self, label: str, *catches: type[ir.Statement], is_loop: bool = False) -> Iterator[_Target]:
        enclosing = sum(target.label.startswith(label) for target in self._targets)
        self._targets.append(_Target(f"{label}_{enclosing + 1}" if enclosing else label, is_loop, catches))
        yield self._targets[-1]
        self._targets.pop()

    def _jump(self, jump: ir.Break | ir.Continue) -> str:
        target = next(target for target in reversed(self._targets) if isinstance(jump, target.catches))
        keyword = "continue" if target.is_loop and isinstance(jump, ir.Continue) else "break"
        # Inside a labelled block, Rust wants a label on every jump.
        if target.is_loop and target is self._targets[-1]:
            return f"{keyword};"
        target.is_named = True
        return f"{keyword} {target.label};"

    def _loop(self, loop: ir.Loop) -> list[str]:
        printer, condition = self._expressions, loop.condition
        if counted := self._usage.counted_range(loop):
            return self._repeated(self._counting(*counted), loop.body)
        if isinstance(condition, ir.Constant) and condition.value:
            condition = None
        if not loop.tests_first and isinstance(condition, ir.Constant):
            with self._target("'once", ir.Break, ir.Continue) as once:
                lines = self._block(loop.body)
            return braced(once.head(), lines) if once.is_named else lines
        start = self._sequence(loop.start)
        if condition is None:
            return start + self._repeated("loop", loop.body, self._sequence(loop.step))
        if loop.tests_first:
            return start + self._repeated(
                f"while {printer.value(condition).text}", loop.body, self._sequence(loop.step)
            )
        return self._repeated("loop", loop.body, braced(f"if {printer.negated(condition).text}", ["break;"]))

    def _counting(self, counter: ir.Variable, start: ir.Expression, end: ir.Expression) -> str:
        printer = self._expressions
        last, first = printer.pair(end, start, pin=True)
        low = printer.ranges.of(start).low
        printer.ranges.variables[counter] = Range(low, max(low, printer.ranges.of(end).high - 1))
        name = printer.scope.declare(counter, counter.name)
        return f"for {name} in {first.binding(Precedence.OR)}..{last.binding(Precedence.OR)}"

    def _repeated(self, head: str, body: list[ir.Statement], ending: list[str] | None = None) -> list[str]:
        """A loop whose `ending` runs after the body, even when that says `continue`."""
        askers = self._expressions.lane_askers
        if askers and asks_for_active_lanes(body, askers) and not ends_together(body, askers):
            ending = ["reconverge();", *(ending or [])]
        with self._target("'repeat", ir.Break, ir.Continue, is_loop=True) as loop:
            if ending and visit.jumps_out(body, ir.Continue):
                with self._target("'pass", ir.Continue) as one_pass:
                    lines = self._scoped(body)
                lines = braced(one_pass.head(), lines)
            else:
                lines = self._scoped(body)
        return braced(loop.head(head), lines + (ending or []))

    def _switch(self, switch: ir.Switch) -> list[str]:
        printer, runs = self._expressions, _runs(switch.cases)
        value, before = printer.pinned(switch.value).text, []
        if any(case.body for run in runs for case in run[:-1]):
            before = [f"let {(name := printer.scope.fresh('case'))} = {value};"]
            value = name
        has_breaks = any(visit.jumps_out(case.body, ir.Break) for run in runs for case in run)
        with self._target("'switch", ir.Break) if has_breaks else nullcontext() as target:
            arms = {self._pattern(run): self._run(run, value) for run in runs}
        arms["_"] = arms.pop("_", [])
        lines = braced(
            f"match {value}", [line for arm, body in arms.items() for line in braced(f"{arm} =>", body)]
        )
        return before + (braced(target.head(), lines) if target else lines)

    def _pattern(self, cases: list[ir.Case]) -> str:
        if any(case.is_default for case in cases):
            return "_"
        return " | ".join(self._expressions.value(value).text for case in cases for value in case.values)

    def _run(self, run: list[ir.Case], value: str) -> list[str]:
        """Cases that fall into each other share an arm, and each is skipped if the entry is further down."""
        lines: list[str] = []
        for count, case in enumerate(run[:-1], 1):
            if case.body:
                entries = self._pattern(run[:count])
                test = f"matches!({value}, {entries})"
                test = f"!matches!({value}, {self._pattern(run[count:])})" if entries == "_" else test
                lines += braced(f"if {test}", self._scoped(case.body))
        return lines + self._scoped(run[-1].body)

    def _print(self, pieces: list[str | ir.Placeholder]) -> str:
        format, arguments = "", []
        for piece in pieces:
            if isinstance(piece, str):
                format += piece.replace("%", "%%")
                continue
            type = piece.value.type
            if piece.conversion != "*":
                format += f"%{piece.options}{'ll' * (type in (types.I64, types.U64))}{piece.conversion}"
            arguments.append(
                self._expressions.converted(piece.value, types.F64 if type == types.F32 else type, pin=True)
            )
        return f"{call('printf!', Code(c_string(format)), *arguments).text};"

    def _assert(self, assertion: ir.Assert) -> list[str]:
        file = as_source_text(os.path.basename(assertion.position.source.path))
        function = as_source_text(self._function.display_name or self._function.name)
        details = (
            f"{c_string(assertion.text)}, {c_string(file)}, {assertion.position.line}, {c_string(function)}"
        )
        return braced(
            f"if {self._expressions.negated(assertion.condition).text}", [f"assertion_failed({details});"]
        )


def _runs(cases: list[ir.Case]) -> list[list[ir.Case]]:
    """The cases grouped by falling through, each without a `break` at its very end."""
    runs: list[list[ir.Case]] = []
    is_open = False
    for case in cases:
        if not is_open:
            runs.append([])
        runs[-1].append(ir.Case(case.values, case.is_default, _without_last_break(case.body)))
        is_open = visit.falls_through(case.body)
    return runs


def _unwrapped(body: list[ir.Statement]) -> list[ir.Statement]:
    return _unwrapped(body[0].body) if len(body) == 1 and isinstance(body[0], ir.Block) else body


def _without_last_break(body: list[ir.Statement]) -> list[ir.Statement]:
    body = _unwrapped(body)
    return _unwrapped(body[:-1]) if body and isinstance(body[-1], ir.Break) else body
