"""Functions and their statements."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from decuda.emit.c.expressions import Binding, ExpressionPrinter, may_overshift
from decuda.emit.c.opencl import attributes_of
from decuda.emit.c.spelling import string_literal
from decuda.emit.folding import folded
from decuda.emit.remarks import Remarks
from decuda.emit.writer import Writer
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Statement
from decuda.ir.types import Array, Float, Int, Pointer, alignment_of, size_of
from decuda.source import as_display_text


class StatementPrinter:
    remarks: Remarks

    def __init__(self, out: Writer, expressions: ExpressionPrinter, array_alignment: int) -> None:
        self.out, self.expressions, self.dialect = out, expressions, expressions.dialect
        self.array_alignment = array_alignment
        self.addressed: set[ir.Variable] = set()

    def function(self, function: ir.Function) -> None:
        self.addressed = visit.addressed_variables(visit.expressions(function.body))
        self.remarks = Remarks(function.position)
        self.out.blank()
        self.out.comment(function.comment)
        with self._scope():
            names = self.expressions.names
            parameters = [self._parameter(each, function.is_kernel) for each in function.parameters]
            before, after = self.expressions.declaration(function.result, f"{names[function]}(@)").split("@")
            self._locate(function.position)
            prefix = self.dialect.kernel_prefix if function.is_kernel else self.dialect.function_prefix
            prefix += "" if self.dialect.is_cpp else attributes_of(function)
            self.out.listed(f"{prefix} {before}", parameters or ["void"], after + " {")
            self._body(function.body)
        self.out.line("}")

    def table(self, table: ir.Variable) -> None:
        self.out.blank()
        definition = self._definition(table, table.initial or ir.Aggregate(table.type, ()))
        self._line(f"{self.dialect.table_prefix} {definition};")

    def _parameter(self, parameter: ir.Variable, of_kernel: bool) -> str:
        name = self.expressions.names.declare(parameter, parameter.name)
        qualifiers = ("restrict",) * (parameter.restrict and of_kernel and not self.dialect.is_cpp)
        return self.expressions.declaration(
            parameter.type, name, qualifiers, in_memory=of_kernel or parameter in self.addressed
        )

    def _definition(self, variable: ir.Variable, value: ir.Expression | None) -> str:
        name, type, declaration = (
            self.expressions.names[variable],
            variable.type,
            self.expressions.declaration,
        )
        is_addressed = variable in self.addressed or variable.storage is not ir.Storage.LOCAL
        const = variable.const and value is not None and not (is_addressed or isinstance(type, Pointer))
        qualifiers = ("const",) * const + ("volatile",) * variable.volatile
        if variable.storage in ir.SHARED and not self.dialect.is_cpp:
            qualifiers = ("__local", *qualifiers)  # for a pointer, it goes after the star
        text = declaration(type, name, qualifiers, in_memory=is_addressed)
        may_be_cast = isinstance(type, Array) and is_addressed and size_of(type) >= self.array_alignment
        alignment = max(variable.alignment, self.array_alignment if may_be_cast else 0)
        if alignment > alignment_of(type):
            text += f" __attribute__((aligned({alignment})))"
        if variable.storage in ir.SHARED:
            form = (
                self.dialect.shared if variable.storage is ir.Storage.SHARED else self.dialect.dynamic_shared
            )
            unnamed, alignment = declaration(type, "", qualifiers, True), max(alignment, alignment_of(type))
            return form.format(declaration=text, name=name, type=unnamed, alignment=alignment)
        return text if value is None else f"{text} = {self.expressions.initialiser(value)}"

    @contextmanager
    def _scope(self) -> Iterator[None]:
        outer = self.expressions.names
        self.expressions.names = outer.scope()
        yield
        self.expressions.names = outer

    def _body(self, body: list[Statement]) -> None:
        with self._scope(), self.out.indented():
            for statement in body:
                self._statement(statement)

    def _locate(self, position: ir.Position) -> None:
        self.out.locate(os.path.abspath(position.source.path), position.line)

    def _line(self, text: str) -> None:
        margin = self.out.margin
        self.out.line("\n".join(line.removeprefix(margin) for line in folded(margin + text)))

    def _statement(self, statement: Statement) -> None:
        # A variable that has moved to the top of its kernel would skip all that the author said before it.
        if not (isinstance(statement, ir.Declare) and statement.variable.storage in ir.SHARED):
            starts_paragraph, comments = self.remarks.above(statement.position)
            if starts_paragraph:
                self.out.blank()
            self.out.comment(as_display_text("\n".join(comments)))
        self._locate(statement.position)
        match statement:
            case ir.If():
                self._if(statement)
            case ir.Loop():
                self._loop(statement)
            case ir.Switch():
                self._switch(statement)
            case ir.Block(body):
                self.out.line("{")
                self._body(body)
                self.out.line("}")
            case _:
                self._line(f"{self._simple(statement)};")

    def _simple(self, statement: Statement) -> str:
        expressions = self.expressions
        match statement:
            case ir.Declare(variable, value):
                expressions.names.declare(variable, variable.name)
                return self._definition(variable, value)
            case ir.Assign():
                return self._assignment(statement)
            case ir.Evaluate(call):
                return expressions.text(call)
            case ir.Return(value):
                return "return" if value is None else f"return {expressions.assigned(value)}"
            case ir.Print():
                return self._printf(statement)
            case ir.If(condition, [then], [otherwise]):  # a store through a tagged pointer, in a loop's head
                return f"{expressions.text(condition)} ? ({self._simple(then)}) : ({self._simple(otherwise)})"
        return {ir.Break: "break", ir.Continue: "continue"}[type(statement)]

    def _assignment(self, assignment: ir.Assign) -> str:
        expressions, operator, value = self.expressions, assignment.operator, assignment.value
        if operator in ir.SHIFTS and may_overshift(value, assignment.target.type):
            operator, value = "", ir.Binary(assignment.target.type, operator, assignment.target, value)
        if not operator:
            return f"{expressions.whole(assignment.target)} = {expressions.assigned(value)}"
        match value:
            case ir.Constant(Int(), 1, "") if operator in "+-":
                return expressions.text(assignment.target, Binding.POSTFIX) + operator * 2
        return f"{expressions.text(assignment.target)} {operator}= {expressions.text(value)}"

    def _printf(self, statement: ir.Print) -> str:
        format, arguments = "", []
        for piece in statement.pieces:
            if isinstance(piece, str):
                format += piece.replace("%", "%%")
                continue
            type = piece.value.type
            arguments.append(self.expressions.text(piece.value))
            if isinstance(type, Pointer):
                format += f"%#{piece.options}lx"
                arguments[-1] = f"(ulong)({arguments[-1]})"
            else:
                is_long = size_of(type) == 8 and not isinstance(type, Float)
                format += f"%{piece.options}{'l' * is_long}{piece.conversion}"
        return f"{self.dialect.printf}({', '.join([string_literal(format), *arguments])})"

    def _if(self, branch: ir.If) -> None:
        """A chain of `else if` stays flat: compilers limit how deep braces nest."""
        self._line(f"if ({self.expressions.text(branch.condition)}) {{")
        self._body(branch.then)
        while len(branch.otherwise) == 1 and isinstance(branch.otherwise[0], ir.If):
            branch = branch.otherwise[0]
            self._locate(branch.position)
            self._line(f"}} else if ({self.expressions.text(branch.condition)}) {{")
            self._body(branch.then)
        if branch.otherwise:
            self.out.line("} else {")
            self._body(branch.otherwise)
        self.out.line("}")

    def _loop(self, loop: ir.Loop) -> None:
        if loop.unroll is not None:
            self.out.line(f"#pragma unroll {loop.unroll}" if loop.unroll else "#pragma unroll")
        with self._scope():
            start = ", ".join(map(self._simple, loop.start))
            step = ", ".join(map(self._simple, loop.step))
            condition = self.expressions.text(loop.condition) if loop.condition else "true"
            if not loop.tests_first:
                self.out.line("do {")
            else:
                self._line(
                    f"for ({start}; {condition}; {step}) {{" if start or step else f"while ({condition}) {{"
                )
            self._body(loop.body)
        self._line("}" if loop.tests_first else f"}} while ({condition});")

    def _switch(self, switch: ir.Switch) -> None:
        self._line(f"switch ({self.expressions.text(switch.value)}) {{")
        for case in switch.cases:
            labels = [f"case {self.expressions.text(value)}:" for value in case.values]
            labels += ["default:"] * case.is_default
            needs_braces = not case.body or any(isinstance(each, ir.Declare) for each in case.body)
            self.out.line("\n".join(labels) + " {" * needs_braces)
            self._body(case.body)
            if needs_braces:
                self.out.line("}")
        self.out.line("}")
