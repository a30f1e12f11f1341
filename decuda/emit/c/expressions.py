"""Expressions, with only the parentheses and casts that they need or that help a reader."""

from dataclasses import replace
from enum import IntEnum, auto

from decuda.analysis.ranges import Ranges
from decuda.emit.c.dialect import Dialect
from decuda.emit.c.helpers import Helpers
from decuda.emit.c.spelling import declaration, literal, scalar_name, type_parts
from decuda.emit.namer import Namer
from decuda.ir import build, visit
from decuda.ir import nodes as ir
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
    def __init__(self, dialect: Dialect, names: Namer, fields: dict[Field, str], helpers: Helpers) -> None:
        self.names = names  # of the scope that is being printed
        self.dialect, self.fields, self.helpers = dialect, fields, helpers

    def declaration(
        self, type: Type, name: str, qualifiers: tuple[str, ...] = (), in_memory: bool = False
    ) -> str:
        return declaration(type, name, self.names, self.dialect.is_cpp, qualifiers, in_memory)

    def whole(self, value: Expression, at_least: Binding = Binding.CONDITIONAL) -> str:
        """What is copied, or copied to. C++ cannot do that with a volatile record."""
        if self.dialect.is_cpp and isinstance(value.type, Record) and visit.is_volatile(value):
            return f"const_cast<{self.declaration(value.type, '&')}>({self.text(value)})"
        return self.text(value, at_least)

    def text(self, expression: Expression, at_least: Binding = Binding.CONDITIONAL) -> str:
        text, binding = self._print(expression)
        return text if binding >= at_least else f"({text})"

    def assigned(self, value: Expression) -> str:
        """A value that C will convert to its destination's type, as in an assignment or a call."""
        match value:
            case ir.Convert(Int(), operand) if isinstance(operand.type, Int | Bool):
                return self.text(operand)
            case ir.Convert(Pointer(Void()) as target, operand) if isinstance(operand.type, Pointer):
                return self.text(
                    operand if _only_qualifies(replace(operand.type, to=Void()), target) else value
                )
            case ir.Zero(Pointer()):
                return "0"
        return self.whole(value)

    def initialiser(self, value: Expression) -> str:
        match value:
            case ir.Aggregate(Record(is_union=True, fields=fields), (item,)) if item.type != fields[0].type:
                member = next(field for field in fields if field.type == item.type)
                return f"{{.{self.fields[member]} = {self.initialiser(item)}}}"
            case ir.Aggregate(_, items) if items:
                return f"{{{', '.join(map(self.initialiser, items))}}}"
            case ir.Aggregate() | ir.Zero(Array() | Record()):
                return "{}" if self.dialect.is_cpp else "{0}"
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
                head = self.names[expression.type] if self.dialect.is_cpp else self._cast(expression.type)
                return head + self.initialiser(expression), Binding.POSTFIX
            case ir.Deref(_, ir.AddressOf(_, place)) | ir.AddressOf(_, ir.Deref(_, place)):
                return self._print(place)
            case ir.AddressOf(type, place) if self.dialect.is_cpp and _is_in_table(place):
                return f"{self._cast(type)}&{self.text(place, Binding.PREFIX)}", Binding.PREFIX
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
                first, second = (self.whole(part, Binding.OR) for part in (condition, then))
                return f"{first} ? {second} : {self.whole(otherwise)}", Binding.CONDITIONAL
            case ir.Convert():
                return self._conversion(expression)
            case ir.Call(function, arguments):
                return f"{self.names[function]}({', '.join(map(self.assigned, arguments))})", Binding.POSTFIX
            case ir.Intrinsic(_, _, arguments):
                call = self.dialect.intrinsic_call(expression, list(map(self.text, arguments)), self.helpers)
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
        return f"({self.declaration(type, '')})"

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
            function = self._saturation(operand.type, Int(max(type.bits, 32), type.signed))
            call = f"{function}({self.text(operand)})"
            return (call, Binding.POSTFIX) if type.bits >= 32 else (self._cast(type) + call, Binding.PREFIX)
        if _only_qualifies(operand.type, type):
            return self._print(operand)
        return self._prefixed(self._cast(type), operand)

    def _saturation(self, source: Float, target: Int) -> str:
        """Intel's `convert_int_sat` is slow, and its `convert_uint_sat` does not give 0 for NaN."""
        has_32_bits = source.bits == target.bits == 32
        limits = {
            "of_nan": ir.Constant(target, 0 if has_32_bits else target.minimum or 1 << target.bits - 1),
            "minimum": ir.Constant(target, target.minimum),
            "maximum": ir.Constant(target, target.maximum),
        }
        limits |= {
            "low": build.constant(source, target.minimum),
            "high": build.constant(source, target.maximum + 1),
        }
        parts = {name: literal(limit) for name, limit in limits.items()}
        return self.helpers.use("saturate", From=scalar_name(source), **parts, **type_parts(target))


def enumerator_key(constant: ir.Constant) -> tuple[str, float] | None:
    """Named `int` constants are printed as enumerators."""
    return (constant.name, constant.value) if constant.name and constant.type == I32 else None


def may_overshift(count: Expression, shifted: Type) -> bool:
    assert isinstance(shifted, Int)
    return not Ranges().of(count).within(0, shifted.bits - 1)


def _is_in_table(place: Expression) -> bool:
    variable = visit.root_variable(place)
    return variable is not None and variable.storage is ir.Storage.TABLE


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


def _unwidened(index: Expression) -> Expression:
    match index:
        case ir.Intrinsic(_, primitive) if primitive in INDICES:
            return replace(index, type=U64)  # OpenCL's own type, so no cast is printed
        case ir.Convert(Int(64), inner) if isinstance(inner.type, Int):
            return inner
    return index
