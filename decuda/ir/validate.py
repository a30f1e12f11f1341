"""Checks the rules stated in `nodes`. A violation is a fault of ours, never of the user's."""

from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Expression, Statement, Storage
from decuda.ir.types import BOOL, I64, U64, VOID, Array, Bool, Float, Int, Pointer, Record, Type


class InvalidModule(Exception):
    pass


def validate(module: ir.Module) -> None:
    outside, functions = set(module.variables), set(module.functions)
    for variable in module.variables:
        if variable.initial is not None and variable.initial.type != variable.type:
            raise InvalidModule(f"{variable.name}: the initial value has another type")
    for function in module.functions:
        _Checker(function, outside, functions).check()


def _is_wide(type: Type) -> bool:
    return isinstance(type, Int | Float) and type.bits >= 32


def _binary_type(operator: str, left: Type, right: Type) -> Type | None:
    if operator in ir.LOGICAL:
        return BOOL if left == right == BOOL else None
    if operator in ir.COMPARISONS:
        return BOOL if left == right and (_is_wide(left) or isinstance(left, Pointer)) else None
    if isinstance(left, Pointer):
        if operator in ("+", "-") and isinstance(right, Int):
            return left
        return I64 if operator == "-" and left == right else None
    if operator in ir.SHIFTS:
        return left if _is_wide(left) and isinstance(left, Int) and isinstance(right, Int) else None
    operators = ir.ARITHMETIC if isinstance(left, Int) else ("+", "-", "*", "/")
    return left if left == right and _is_wide(left) and operator in operators else None


def _converts(source: Type, target: Type) -> bool:
    if isinstance(source, Pointer) or isinstance(target, Pointer):
        return all(isinstance(each, Pointer) or each in (I64, U64) for each in (source, target))
    return (
        isinstance(target, Int)
        if source == BOOL
        else all(isinstance(each, Int | Float) for each in (source, target))
    )


def _is_well_typed(expression: Expression) -> bool:
    match expression:
        case ir.Constant(type, value):
            if isinstance(type, Int):
                return isinstance(value, int) and type.minimum <= value <= type.maximum
            return isinstance(type, Bool) or (isinstance(type, Float) and isinstance(value, float))
        case ir.Binary(type, operator, left, right):
            return _binary_type(operator, left.type, right.type) == type
        case ir.Convert(type, operand):
            return _converts(operand.type, type)
        case ir.Index(type, base, index):
            if isinstance(base.type, Array):
                return visit.is_place(base) and base.type.of == type and isinstance(index.type, Int)
            return isinstance(base.type, Pointer) and base.type.to == type and isinstance(index.type, Int)
        case ir.Member(base, field):
            return isinstance(base.type, Record) and field in base.type.fields
        case ir.Deref(type, pointer):
            return isinstance(pointer.type, Pointer) and pointer.type.to == type != VOID
        case ir.AddressOf(type, place):
            return isinstance(type, Pointer) and type.to == place.type and visit.is_place(place)
        case ir.Unary(type, operator, operand):
            return operand.type == type and (type == BOOL if operator == "!" else _is_wide(type))
        case ir.Conditional(type, condition, then, otherwise):
            return condition.type == BOOL and then.type == otherwise.type == type
        case ir.Call(function, arguments):
            return [each.type for each in arguments] == [each.type for each in function.parameters]
        case ir.Zero(type):
            return isinstance(type, Pointer | Array | Record)
        case ir.Aggregate(Array(of, count), items):
            return len(items) <= count and all(item.type == of for item in items)
        case ir.Aggregate(Record() as record, items):
            fields = record.fields[:1] if record.is_union else record.fields
            return [item.type for item in items] == [field.type for field in fields]
    return isinstance(expression, ir.Var | ir.Intrinsic)


class _Checker:
    def __init__(self, function: ir.Function, outside: set[ir.Variable], functions: set[ir.Function]) -> None:
        self._function, self._outside, self._functions = function, outside, functions
        self._visible = set(function.parameters)
        self._position = function.position

    def check(self) -> None:
        if self._function.is_external:
            self._require(
                not (self._function.body or self._function.is_pure), "an ill-formed external function"
            )
            return
        self._scope(self._function.body)
        ends = self._function.result == VOID or not visit.falls_through(self._function.body)
        self._require(ends, "control runs off the end")
        for jump in (ir.Break, ir.Continue):
            self._require(not visit.jumps_out(self._function.body, jump), "a jump has no loop")

    def _require(self, holds: bool, problem: str) -> None:
        if not holds:
            place = f"{self._position.source.path}:{self._position.line}"
            raise InvalidModule(f"{place}: in {self._function.name}: {problem}")

    def _scope(self, *bodies: list[Statement]) -> None:
        for body in bodies:
            for statement in body:
                self._statement(statement)
            self._leave(body)

    def _leave(self, body: list[Statement]) -> None:
        self._visible.difference_update(each.variable for each in body if isinstance(each, ir.Declare))

    def _statement(self, statement: Statement) -> None:
        self._position = statement.position
        start = statement.start if isinstance(statement, ir.Loop) else []
        for first in start:
            self._statement(first)
        call = self._call_of(statement)
        for expression in visit.own_expressions(statement):
            self._expression(expression, 1, expression is call)
        self._require(self._fits(statement), f"an ill-formed {type(statement).__name__}")
        if isinstance(statement, ir.Declare):
            self._visible.add(statement.variable)
        self._scope(*(body for body in visit.bodies(statement) if body is not start))
        self._leave(start)

    def _call_of(self, statement: Statement) -> Expression | None:
        """Where a call with effects may stand."""
        match statement:
            case ir.Evaluate(value) | ir.Declare(_, value):
                return value
            case ir.Assign(ir.Var(variable), value, "") if variable.storage is Storage.LOCAL:
                return value
        return None

    def _fits(self, statement: Statement) -> bool:
        match statement:
            case ir.Declare(variable, value):
                if value and isinstance(value.type, Array) and not isinstance(value, ir.Aggregate | ir.Zero):
                    return False
                return variable.storage is Storage.LOCAL and (value is None or value.type == variable.type)
            case ir.Assign(target, value, operator):
                result = _binary_type(operator, target.type, value.type) if operator else value.type
                return visit.is_place(target) and result == target.type and not isinstance(result, Array)
            case ir.If(condition) | ir.Assert(condition):
                return condition.type == BOOL
            case ir.Loop(condition, _, _, step):
                is_simple = all(isinstance(each, ir.Assign | ir.Evaluate) for each in step)
                return is_simple and (condition is None or condition.type == BOOL)
            case ir.Switch(value, cases):
                return _is_wide(value.type) and all(
                    each.type == value.type for case in cases for each in case.values
                )
            case ir.Return(value):
                return (VOID if value is None else value.type) == self._function.result
        return True

    def _expression(self, expression: Expression, depth: int, may_have_effects: bool = False) -> None:
        if isinstance(expression, ir.Var):
            variable = expression.variable
            self._require(
                variable in self._visible or variable in self._outside, f"{variable.name} is out of scope"
            )
            return
        if not _is_well_typed(expression):
            self._require(False, f"an ill-typed {expression}")
        if isinstance(expression, ir.Call):
            self._require(expression.function in self._functions, "a call leaves the module")
        self._require(may_have_effects or not visit.has_effects(expression), "an expression has effects")
        self._require(depth <= ir.MAX_EXPRESSION_DEPTH, "an expression nests too deeply")
        for operand in visit.operands(expression):
            self._expression(operand, depth + 1)
