"""The IR as text, for `decuda inspect --ir`. Operations are in parentheses, and literals are typed."""

from collections.abc import Iterable, Iterator

from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import Array, Bool, Float, Int, Pointer, Record, Type

_INDENT = "    "


def dump(module: ir.Module) -> str:
    sections = [
        *map(_record, module.records),
        *(
            [f"{variable.storage} {_declaration(variable, variable.initial)}"]
            for variable in module.variables
        ),
        *map(_function, module.functions),
        *([f"failed kernel {kernel.display_name}"] for kernel in module.failed),
    ]
    return "\n".join("".join(f"{line}\n" for line in section) for section in sections)


def _type(type: Type) -> str:
    match type:
        case Int(bits, signed):
            return f"{'i' if signed else 'u'}{bits}"
        case Float(bits):
            return f"f{bits}"
        case Pointer(to, const, volatile, space):
            return f"*{'const ' * const}{'volatile ' * volatile}{f'{space} ' if space else ''}{_type(to)}"
        case Array(of, count):
            return f"[{count}]{_type(of)}"
        case Record():
            return type.name
    return "bool" if isinstance(type, Bool) else "void"


def _list(expressions: Iterable[Expression]) -> str:
    return ", ".join(map(_expression, expressions))


def _expression(expression: Expression) -> str:
    match expression:
        case ir.Constant(type, value):
            return str(value).lower() if isinstance(type, Bool) else f"{value}{_type(type)}"
        case ir.Zero(type):
            return f"zero({_type(type)})"
        case ir.Aggregate(type, items):
            return f"{_type(type)}{{{_list(items)}}}"
        case ir.Var(variable):
            return variable.name
        case ir.Deref(_, pointer):
            return f"(*{_expression(pointer)})"
        case ir.Index(_, base, index):
            return f"{_expression(base)}[{_expression(index)}]"
        case ir.Member(base, field):
            return f"{_expression(base)}.{field.name}"
        case ir.AddressOf(_, place):
            return f"&{_expression(place)}"
        case ir.Unary(_, operator, operand):
            return f"{operator}{_expression(operand)}"
        case ir.Binary(_, operator, left, right):
            return f"({_expression(left)} {operator} {_expression(right)})"
        case ir.Conditional(_, condition, then, otherwise):
            return f"({_expression(condition)} ? {_expression(then)} : {_expression(otherwise)})"
        case ir.Convert(type, operand):
            return f"({_expression(operand)} as {_type(type)})"
        case ir.Call(function, arguments):
            return f"{function.name}({_list(arguments)})"
        case ir.Intrinsic(_, primitive, arguments):
            return f"@{primitive}({_list(arguments)})"


def _declaration(variable: ir.Variable, value: Expression | None = None) -> str:
    text = f"{variable.name}: {'volatile ' * variable.volatile}{_type(variable.type)}"
    return f"{text} = {_expression(value)}" if value else text


def _record(record: Record) -> Iterator[str]:
    keyword = "union" if record.is_union else "struct"
    yield f"{keyword} {record.name} (size {record.size}, align {record.alignment})"
    for field in record.fields:
        yield f"{_INDENT}{field.name}: {_type(field.type)} at {field.offset}"


def _function(function: ir.Function) -> Iterator[str]:
    kind = "kernel" if function.is_kernel else "pure function" if function.is_pure else "function"
    parameters = ", ".join(map(_declaration, function.parameters))
    yield f"{kind} {function.name}({parameters}): {_type(function.result)}"
    yield from _block(function.body)


def _block(body: list[Statement], heading: str = "") -> list[str]:
    lines = [_INDENT + line for statement in body for line in _statement(statement)]
    return [heading, *lines] if heading else lines


def _statement(statement: Statement) -> list[str]:
    match statement:
        case ir.Declare(variable, value):
            return [f"let {_declaration(variable, value)}"]
        case ir.Assign(target, value, operator):
            return [f"{_expression(target)} {operator}= {_expression(value)}"]
        case ir.Evaluate(call):
            return [_expression(call)]
        case ir.Block(body):
            return _block(body, "block")
        case ir.If(condition, then, otherwise):
            lines = _block(then, f"if {_expression(condition)}")
            if len(otherwise) == 1 and isinstance(otherwise[0], ir.If):
                first, *rest = _statement(otherwise[0])
                return [*lines, f"else {first}", *rest]
            return lines + (_block(otherwise, "else") if otherwise else [])
        case ir.Loop(condition, body, start, step, tests_first):
            first, last = (", ".join(_statement(each)[0] for each in part) for part in (start, step))
            test = _expression(condition) if condition else ""
            return (
                _block(body, f"for {first}; {test}; {last}")
                if tests_first
                else [*_block(body, "do"), f"while {test}"]
            )
        case ir.Switch(value, cases):
            labelled = (
                _block(each.body, f"case {_list(each.values)}{' default' * each.is_default}")
                for each in cases
            )
            return [f"switch {_expression(value)}", *(line for lines in labelled for line in lines)]
        case ir.Return(value):
            return [f"return {_expression(value)}" if value else "return"]
        case ir.Print(pieces):
            shown = (
                ascii(piece) if isinstance(piece, str) else f"%{piece[0]}{piece[1]} {_expression(piece[2])}"
                for piece in pieces
            )
            return [f"print {', '.join(shown)}"]
        case ir.Assert(condition):
            return [f"assert {_expression(condition)}"]
    return ["break" if isinstance(statement, ir.Break) else "continue"]
