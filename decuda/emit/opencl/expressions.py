"""Expressions, with only the parentheses and casts that they need or that help a reader."""

from dataclasses import replace
from enum import IntEnum, auto

from decuda.emit.namer import Namer
from decuda.emit.opencl.helpers import Helpers
from decuda.emit.opencl.intrinsics import intrinsic_call, type_parts
from decuda.emit.opencl.spelling import declaration, literal, scalar_name
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.intrinsics import INDICES
from decuda.ir.nodes import Expression
from decuda.ir.types import I32, U64, Array, Bool, Field, Float, Int, Pointer, Record, Type, Void


class Binding(IntEnum):
    """C's precedence, loosest first."""

    CONDITIONAL = auto()
    OR = auto()
    AND = auto()
    BIT_OR = auto()
    BIT_XOR = auto()
    BIT_AND = auto()
    COMPARISON = auto()
    SHIFT = auto()
    SUM = auto()
    PRODUCT = auto()
    PREFIX = auto()
    POSTFIX = auto()


_BINDINGS = {
    **{"||": Binding.OR, "&&": Binding.AND, "|": Binding.BIT_OR, "^": Binding.BIT_XOR, "&": Binding.BIT_AND},
    **dict.fromkeys(ir.COMPARISONS, Binding.COMPARISON),
    **dict.fromkeys(ir.SHIFTS, Binding.SHIFT),
    **dict.fromkeys("+-", Binding.SUM),
    **dict.fromkeys("*/%", Binding.PRODUCT),
}
# Few readers know how these rank, so other operators beside them get parentheses.
_OBSCURE = (Binding.BIT_OR, Binding.BIT_XOR, Binding.BIT_AND, Binding.SHIFT)

Printed = tuple[str, Binding]


class ExpressionPrinter:
    def __init__(self, names: Namer, fields: dict[Field, str], helpers: Helpers) -> None:
        self.names = names  # of the scope that is being printed
        self.fields, self.helpers = fields, helpers

    def text(self, expression: Expression, at_least: Binding = Binding.CONDITIONAL) -> str:
        text, binding = self._print(expression)
        return text if binding >= at_least else f"({text})"

    def assigned(self, value: Expression) -> str:
        """A value that C will convert to its destination's type, as in an assignment or a call."""
        match value:
            case ir.Convert(Int(bits), operand) if isinstance(operand.type, Int | Bool):
                return self.text(_uncast_indices(operand) if bits <= 32 else operand)
            case ir.Intrinsic() | ir.Binary(Int(32)):
                return self.text(_uncast_indices(value))
            case ir.Convert(Pointer(Void()) as target, operand) if isinstance(operand.type, Pointer):
                return self.text(
                    operand if _only_qualifies(replace(operand.type, to=Void()), target) else value
                )
            case ir.Zero(Pointer()):
                return "0"
        return self.text(value)

    def initialiser(self, value: Expression) -> str:
        match value:
            case ir.Aggregate(Record(is_union=True, fields=fields), (item,)) if item.type != fields[0].type:
                member = next(field for field in fields if field.type == item.type)
                return f"{{.{self.fields[member]} = {self.initialiser(item)}}}"
            case ir.Aggregate(_, items) if items:
                return f"{{{', '.join(map(self.initialiser, items))}}}"
            case ir.Aggregate() | ir.Zero(Array() | Record()):
                return "{0}"
        return self.assigned(value)

    def _print(self, expression: Expression) -> Printed:
        match expression:
            case ir.Var(variable):
                return self.names[variable], Binding.POSTFIX
            case ir.Constant():
                return self._constant(expression)
            case ir.Zero(Pointer()):
                return f"{self._cast(expression.type)}0", Binding.PREFIX
            case ir.Zero() | ir.Aggregate():
                return self._cast(expression.type) + self.initialiser(expression), Binding.POSTFIX
            case ir.Deref(_, ir.AddressOf(_, place)) | ir.AddressOf(_, ir.Deref(_, place)):
                return self._print(place)
            case ir.AddressOf(_, ir.Index(_, base, ir.Constant(_, 0))):
                return self._print(base)
            case ir.Deref(_, pointer):
                return self._prefixed("*", pointer)
            case ir.AddressOf(_, place):
                return self._prefixed("&", place)
            case ir.Index(_, base, index):
                return f"{self.text(base, Binding.POSTFIX)}[{self.text(_unwidened(index))}]", Binding.POSTFIX
            case ir.Member(ir.Deref(_, pointer), field):
                return f"{self.text(pointer, Binding.POSTFIX)}->{self.fields[field]}", Binding.POSTFIX
            case ir.Member(base, field):
                return f"{self.text(base, Binding.POSTFIX)}.{self.fields[field]}", Binding.POSTFIX
            case ir.Unary(_, operator, operand):
                return self._prefixed(operator, operand)
            case ir.Binary():
                return self._binary(expression)
            case ir.Conditional(_, condition, then, otherwise):
                first, second = (self.text(part, Binding.OR) for part in (condition, then))
                return f"{first} ? {second} : {self.text(otherwise)}", Binding.CONDITIONAL
            case ir.Convert():
                return self._conversion(expression)
            case ir.Call(function, arguments):
                return f"{self.names[function]}({', '.join(map(self.assigned, arguments))})", Binding.POSTFIX
            case ir.Intrinsic(_, _, arguments):
                call = intrinsic_call(expression, [self.text(each) for each in arguments], self.helpers)
                return call, Binding.PREFIX if call.startswith("(") else Binding.POSTFIX

    def _constant(self, constant: ir.Constant) -> Printed:
        if name := self.names.get(enumerator_key(constant)):
            return name, Binding.POSTFIX
        text = literal(constant) + (f" /* {constant.name} */" if constant.name else "")
        return text, Binding.PREFIX

    def _prefixed(self, prefix: str, operand: Expression) -> Printed:
        text = self.text(operand, Binding.PREFIX)
        return f"{prefix}({text})" if prefix == text[0] == "-" else prefix + text, Binding.PREFIX

    def _cast(self, type: Type) -> str:
        return f"({declaration(type, '', self.names)})"

    def _binary(self, binary: ir.Binary) -> Printed:
        operator, left, right = binary.operator, _unpromoted(binary.left), _unpromoted(binary.right)
        if operator in ir.SHIFTS and may_overshift(binary.right, binary.type):
            helper = self.helpers.use(
                "shift_left" if operator == "<<" else "shift_right", **type_parts(binary.type)
            )
            return f"{helper}({self.text(left)}, {self.assigned(right)})", Binding.POSTFIX
        if isinstance(binary.type, Pointer):
            right = _unwidened(right)
        binding = _BINDINGS[operator]
        tighter = Binding(binding + 1)
        if binding in _OBSCURE:
            tighter = Binding.PREFIX
        elif binding is Binding.OR:
            tighter = Binding.BIT_OR
        chained = isinstance(left, ir.Binary) and _BINDINGS[left.operator] is binding != Binding.COMPARISON
        is_null_test = binding is Binding.COMPARISON and isinstance(right, ir.Zero)
        second = "0" if is_null_test else self.text(right, tighter)
        return f"{self.text(left, binding if chained else tighter)} {operator} {second}", binding

    def _conversion(self, conversion: ir.Convert) -> Printed:
        type, operand = conversion.type, conversion.operand
        if isinstance(type, Int) and isinstance(operand.type, Float):
            # A GPU saturates, where a plain cast is undefined. It narrows from 32 bits.
            call = f"convert_{scalar_name(Int(max(type.bits, 32), type.signed))}_sat({self.text(operand)})"
            return (call, Binding.POSTFIX) if type.bits >= 32 else (self._cast(type) + call, Binding.PREFIX)
        if _only_qualifies(operand.type, type):
            return self._print(operand)
        return self._prefixed(self._cast(type), operand)


def enumerator_key(constant: ir.Constant) -> tuple[str, float] | None:
    """Named `int` constants are printed as enumerators."""
    return (constant.name, constant.value) if constant.name and constant.type == I32 else None


def may_overshift(count: Expression, shifted: Type) -> bool:
    assert isinstance(shifted, Int)
    match count:
        case ir.Constant(_, limit) | ir.Binary(_, "&", _, ir.Constant(_, limit)):
            return not 0 <= limit < shifted.bits
        case ir.Binary(Int(_, False), "%", _, ir.Constant(_, divisor)):
            return divisor > shifted.bits
        case ir.Convert(_, operand) if isinstance(operand.type, Int):
            return may_overshift(operand, shifted)
    return True


def _only_qualifies(source: Type, target: Type) -> bool:
    """C adds `const` to a pointer's target unasked."""
    return (
        isinstance(source, Pointer)
        and isinstance(target, Pointer)
        and (source.to, source.space) == (target.to, target.space)
        and source.const <= target.const
        and source.volatile == target.volatile
    )


def _unpromoted(operand: Expression) -> Expression:
    """C widens a narrow operand to `int` unasked."""
    match operand:
        case ir.Convert(Int(32, True), inner) if isinstance(inner.type, Bool) or (
            isinstance(inner.type, Int) and inner.type.bits < 32
        ):
            return inner
    return operand


def _uncast_indices(value: Expression) -> Expression:
    """Work-item functions return `size_t`. That does no harm in sums and products that are cut to 32 bits."""
    match value:
        case ir.Intrinsic(_, primitive) if primitive in INDICES:
            return replace(value, type=U64)
        case ir.Binary(Int(32, False), "+" | "-" | "*"):
            return visit.map_operands(value, _uncast_indices)
    return value


def _unwidened(index: Expression) -> Expression:
    match index:
        case ir.Intrinsic():
            return _uncast_indices(index)
        case ir.Convert(Int(64), inner) if isinstance(inner.type, Int):
            return inner
    return index
