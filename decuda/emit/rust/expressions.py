"""Expressions and places.

Literals go without a suffix wherever Rust infers their type; `pinned` is for where it would not.
Signed arithmetic uses plain operators, which wrap in any build without overflow checks.
"""

import math

from decuda.analysis.ranges import Ranges
from decuda.emit.namer import Namer
from decuda.emit.rust.intrinsics import intrinsic
from decuda.emit.rust.names import Names, is_const_pointer
from decuda.emit.rust.syntax import Code, Precedence, call, float_digits, infix, method
from decuda.ir import build, types, visit
from decuda.ir import nodes as ir
from decuda.ir.types import Array, Float, Int, Pointer, Record, Type

_WRAPPING = {"+": "wrapping_add", "-": "wrapping_sub", "*": "wrapping_mul"}
# A GPU shifts every bit out when the count is too large, and warp code relies on it.
_UNBOUNDED = {"<<": "unbounded_shl", ">>": "unbounded_shr"}
# Rust's own operators panic on a divisor of zero, and on the lowest integer divided by -1.
_DIVISIONS = {"/": "gpu_div", "%": "gpu_rem"}
_MAX_SPELLED_ZEROS = 8


def is_immutable_static(variable: ir.Variable) -> bool:
    return variable.storage is ir.Storage.TABLE and not types.holds_pointer(variable.type)


def is_volatile(place: ir.Expression) -> bool:
    """Whether another thread could tell: a volatile local is only a hint to the optimiser."""
    root = visit.root_variable(place)
    return (
        visit.is_place(place) and visit.is_volatile(place) and not (root and root.storage is ir.Storage.LOCAL)
    )


class Expressions:
    def __init__(
        self, names: Names, scope: Namer, alignments: dict[ir.Variable, int], lane_askers: set[ir.Function]
    ) -> None:
        self.names = names
        self.scope = scope
        self.alignments = alignments
        self.lane_askers = lane_askers
        self.ranges = Ranges()

    def value(self, expression: ir.Expression, pin: bool = False) -> Code:
        match expression:
            case ir.Constant() if self.names.has_name(expression):
                return Code(self.names.use_constant(expression))
            case ir.Constant():
                return self.literal(expression, pin)
            case ir.Zero(type):
                return self._zero(type, pin)
            case ir.Aggregate():
                return self._aggregate(expression)
            case ir.AddressOf(type, place):
                return self.address(place, mutable=not is_const_pointer(type))
            case ir.Unary():
                return self._unary(expression, pin)
            case ir.Binary():
                return self._binary(expression, pin)
            case ir.Conditional():
                return self._conditional(expression, pin)
            case ir.Convert(type, operand):
                return self.converted(operand, type, pin)
            case ir.Call():
                return self._call(expression)
            case ir.Intrinsic():
                return intrinsic(self, expression)
        if is_volatile(expression):
            return call("volatile_read", self.address(expression, mutable=False))
        return self.place(expression, writing=False)._replace(const=holds_const_pointer(expression))

    def pinned(self, expression: ir.Expression) -> Code:
        """The value, spelled so that its type does not depend on its surroundings."""
        return self.value(expression, pin=True)

    def stored(self, expression: ir.Expression, const: bool = False) -> Code:
        """The value, for a place of a known type. A pointer there is `*const` or not."""
        if isinstance(expression, ir.Zero) and const:
            return Code("null()", const=True)
        code = self.value(expression)
        return code if const else code.mutable()

    def pair(self, left: ir.Expression, right: ir.Expression, pin: bool) -> tuple[Code, Code]:
        """Two values of one type."""
        first, second = self.value(left, pin and self.is_untyped(right)), self.value(right)
        return (first.immutable(), second.immutable()) if first.const or second.const else (first, second)

    def is_untyped(self, expression: ir.Expression) -> bool:
        """Whether Rust would take the type from the surroundings."""
        match expression:
            case ir.Constant(type):
                return type != types.BOOL and not self.names.has_name(expression)
            case ir.Zero() | ir.Aggregate(Array()):
                return True
            case ir.Unary(_, _, operand) | ir.Binary(_, "<<" | ">>", operand):
                return self.is_untyped(operand)
            case ir.Convert(type, operand):
                return self.names.type(type) == self.names.type(operand.type) and self.is_untyped(operand)
            case ir.Binary(Int() | Float(), _, left, right) | ir.Conditional(_, _, left, right):
                return self.is_untyped(right) and self.is_untyped(left)
        return False

    def negated(self, condition: ir.Expression) -> Code:
        return self.value(build.negation(condition))

    def literal(self, constant: ir.Constant, pin: bool = False) -> Code:
        type, value, name = constant.type, constant.value, self.names.type(constant.type)
        suffix = name if pin else ""
        if isinstance(type, Float) and math.isfinite(value):
            text = float_digits(value, type.bits) + suffix
        elif isinstance(type, Float):
            text = f"{name}::{'NAN' if math.isnan(value) else 'INFINITY' if value > 0 else 'NEG_INFINITY'}"
        elif not isinstance(type, Int):
            text = "true" if value else "false"
        elif constant.hexadecimal and value >= 0:
            text = f"{value:#x}{suffix and '_' + suffix}"
        elif type.bits >= 32 and value and value in (type.minimum, type.maximum):
            text = f"{name}::{'MAX' if value > 0 else 'MIN'}"
        else:
            text = f"{value:d}{suffix}"
        return Code(text, Precedence.PREFIX if text.startswith("-") else Precedence.POSTFIX)

    def _zero(self, type: Type, pin: bool) -> Code:
        match type:
            case Array(of, count):
                return Code(f"[{self._zero(of, pin).text}; {count}]")
            case Pointer(to):
                return Code(f"null_mut::<{self.names.type(to)}>()" if pin else "null_mut()")
            case Record():
                return Code(f"zeroed::<{self.names.type(type)}>()" if pin else "zeroed()")
        return self.literal(ir.Constant(type, 0), pin)

    def _aggregate(self, aggregate: ir.Aggregate) -> Code:
        type, items = aggregate.type, aggregate.items
        if isinstance(type, Record):
            pairs = zip(type.fields, items, strict=False)
            values = (
                (self.names.field(f), self.stored(item, is_const_pointer(f.type)).text) for f, item in pairs
            )
            fields = ", ".join(name if name == value else f"{name}: {value}" for name, value in values)
            return Code(f"{self.names.type(type)} {{ {fields} }}", Precedence.BLOCK)
        assert isinstance(type, Array)
        if all(isinstance(item, ir.Constant) and repr(item.value) in ("0", "0.0") for item in items):
            return self._zero(type, pin=False)
        missing = type.count - len(items)
        padding = (ir.Zero(type.of),) * missing if missing <= _MAX_SPELLED_ZEROS else ()
        listed = Code(f"[{', '.join(self.stored(item).text for item in items + padding)}]")
        return listed if missing <= _MAX_SPELLED_ZEROS else call("zero_padded", listed)

    def _call(self, node: ir.Call) -> Code:
        function = node.function
        if function.is_external:  # one of the runtime's generic functions
            return call(function.symbol, *(self.pinned(argument).mutable() for argument in node.arguments))
        pairs = zip(node.arguments, function.parameters, strict=True)
        passed = (self.stored(argument, is_const_pointer(parameter.type)) for argument, parameter in pairs)
        text = call(self.names.values[function], *passed).text
        text = f"call_site(|| {text})" if function in self.lane_askers else text
        return Code(text, const=is_const_pointer(function.result))

    def _unary(self, unary: ir.Unary, pin: bool) -> Code:
        if unary.operator != "-":
            return self.value(unary.operand, pin).after("!")
        if isinstance(unary.type, Int) and not unary.type.signed:
            return method(self.pinned(unary.operand), "wrapping_neg")
        operand = self.value(unary.operand, pin)
        return (Code(f"({operand.text})") if operand.text.startswith("-") else operand).after("-")

    def is_plain(self, binary: ir.Binary) -> bool:
        """Whether Rust's operator of the same spelling does the job."""
        type = binary.left.type
        if isinstance(type, Int) and binary.operator in ir.SHIFTS:
            return self.ranges.of(binary.right).within(0, type.bits - 1)
        if isinstance(type, Int) and binary.operator in _WRAPPING:
            return type.signed or self.ranges.before_wrapping(binary) is not None
        if isinstance(type, Int) and binary.operator in _DIVISIONS:
            divisor = self.ranges.of(binary.right)
            return divisor.low > 0 or divisor.high < -1
        return not isinstance(type, Pointer) or binary.operator in ir.COMPARISONS

    def _binary(self, binary: ir.Binary, pin: bool) -> Code:
        operator, left, right = binary.operator, binary.left, binary.right
        if operator in ("==", "!=") and isinstance(right, ir.Zero):
            is_null = Code(method(self.pinned(left), "is_null").text)
            return is_null if operator == "==" else is_null.after("!")
        if operator in ir.SHIFTS and self.is_plain(binary):
            return infix(self.value(left, pin), operator, self.count(right))
        if operator in ir.SHIFTS:
            return method(self.pinned(left), _UNBOUNDED[operator], self.converted(right, types.U32))
        if self.is_plain(binary):
            first, second = self.pair(left, right, pin or operator in ir.COMPARISONS)
            return infix(first, operator, second)
        if isinstance(right.type, Pointer):
            return method(self.pinned(left), "offset_from", self.value(right)).cast("i64")
        if isinstance(left.type, Pointer):
            return method(self.pinned(left), "at" if operator == "+" else "back", self.count(right))
        return method(self.pinned(left), (_WRAPPING | _DIVISIONS)[operator], self.value(right))

    def count(self, count: ir.Expression) -> Code:
        """An integer where any type will do, and a literal would be an i32."""
        count = self._before_widening(count)
        is_small = isinstance(count, ir.Constant) and abs(count.value) < 2**31 and not count.hexadecimal
        return self.value(count, pin=not is_small and count.type != types.I32)

    def _before_widening(self, integer: ir.Expression) -> ir.Expression:
        """The integer without conversions that `as isize` would repeat or ignore."""
        while isinstance(integer, ir.Convert) and isinstance(integer.operand.type, Int):
            if types.size_of(integer.type) < 8 and not self.ranges.before_wrapping(integer):
                break
            integer = integer.operand
        return integer

    def _conditional(self, conditional: ir.Conditional, pin: bool) -> Code:
        then, otherwise = self.pair(conditional.then, conditional.otherwise, pin)
        chains = (
            isinstance(conditional.otherwise, ir.Conditional) and otherwise.precedence is Precedence.BLOCK
        )
        rest = otherwise.text if chains else f"{{ {otherwise.text} }}"
        text = f"if {self.value(conditional.condition).text} {{ {then.text} }} else {rest}"
        return Code(text, Precedence.BLOCK, then.const)

    def converted(self, operand: ir.Expression, type: Type, pin: bool = False) -> Code:
        name = self.names.type(type)
        if name == self.names.type(operand.type):
            return self.value(operand, pin)
        match operand, type:
            case _, Pointer(to) if isinstance(operand.type, Pointer):
                return method(self.pinned(operand), f"cast::<{self.names.type(to)}>")
            case ir.Convert(Int(through), inner), Int(bits) if isinstance(inner.type, Int):
                if through >= bits or self.ranges.before_wrapping(operand):
                    return self.converted(inner, type, pin=True)
            case _, Int(bits, signed) if bits < 32 and isinstance(operand.type, Float):
                # A GPU saturates at 32 bits and then drops the high ones.
                return self.converted(operand, Int(32, signed)).cast(name)
            case _, Int(bits) if isinstance(operand.type, Float) and 64 in (bits, operand.type.bits):
                return call(f"{name}::gpu_from", self.pinned(operand))
        return self.pinned(operand).cast(name)

    def place(self, place: ir.Expression, writing: bool) -> Code:
        match place:
            case ir.Var(variable) if variable.storage not in ir.SHARED:
                name = (
                    self.scope[variable]
                    if variable.storage is ir.Storage.LOCAL
                    else self.names.values[variable]
                )
                return Code(f"{name}.0" if variable in self.alignments else name)
            case ir.Member(base, field):
                record = self.place(base, writing) if visit.is_place(base) else self.pinned(base)
                return record.then(f".{self.names.field(field)}")
            case ir.Index(_, base, index) if self._is_surely_inside(base, index):
                index = self._before_widening(index)
                is_number = isinstance(index, ir.Constant) and not self.names.has_name(index)
                subscript = self.value(index) if is_number else self.pinned(index).cast("usize")
                return self.place(base, writing).then(f"[{subscript.text}]")
        pointer = self.address(place, writing)
        return (pointer.mutable() if writing else pointer).after("*")

    def _is_surely_inside(self, base: ir.Expression, index: ir.Expression) -> bool:
        """Rust's brackets panic outside the array, where a kernel may stray without harm."""
        if not isinstance(base.type, Array) or _is_shared(base):
            return False
        return self.ranges.of(index).within(0, base.type.count - 1)

    def address(self, place: ir.Expression, mutable: bool) -> Code:
        """A pointer to the place. It may be `*const` regardless, if the place lies behind such a one."""
        match place:
            case ir.Deref(_, base):
                return self.pinned(base)
            case ir.Index(_, base, index) if isinstance(base.type, Pointer):
                return self._offset(self.pinned(base), index)
            case ir.Index(_, ir.Var(variable), index) if variable.storage in ir.SHARED:
                return self._offset(Code(self.scope[variable]), index)
            case ir.Index(_, base, index):
                return method(self.address(base, mutable), "item", self.count(index))
            case ir.Var(variable) if variable.storage in ir.SHARED:
                start = Code(self.scope[variable])
                is_array = isinstance(variable.type, Array)
                return method(start, f"cast::<{self.names.type(variable.type)}>") if is_array else start
        root = visit.root_variable(place)
        mutable = mutable and not (root and is_immutable_static(root))
        pointer = self.place(place, mutable).after("&raw mut " if mutable else "&raw const ")
        pointer = pointer._replace(const=not mutable)
        return (
            method(pointer, f"cast::<{self.names.type(place.type)}>")
            if holds_const_pointer(place)
            else pointer
        )

    def _offset(self, pointer: Code, index: ir.Expression) -> Code:
        is_first = isinstance(index, ir.Constant) and index.value == 0
        return pointer if is_first else method(pointer, "at", self.count(index))


def holds_const_pointer(place: ir.Expression) -> bool:
    """Whether it was declared `*const`. Pointers that are reached through pointers never are."""
    return isinstance(place, ir.Var | ir.Member) and is_const_pointer(place.type) and not _is_shared(place)


def _is_shared(place: ir.Expression) -> bool:
    """Such a variable is named by a pointer to it, or to its first element."""
    return isinstance(place, ir.Var) and place.variable.storage in ir.SHARED
