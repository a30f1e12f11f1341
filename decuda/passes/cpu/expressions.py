"""Evaluates expressions and stores for a whole gang."""

from typing import NamedTuple

from decuda.analysis.ranges import PRIMITIVE_RANGES, Range
from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.intrinsics import INDICES, MATHS, Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, I64, U32, VOID, Array, Float, Int, Pointer, Record, Type, element_of, size_of
from decuda.passes.building import is_harmless
from decuda.passes.cpu import shapes
from decuda.passes.cpu.lanes import (
    LANE,
    Code,
    Linear,
    Value,
    Varying,
    both,
    either,
    in_lane,
    is_uniform,
    whole,
)

WARP = 32
# The runtime gives these to the code of each block.
INSTRUCTIONS = ir.Var(ir.Variable("instructions", I32))
FIRST_THREAD = tuple(ir.Var(ir.Variable(f"first_{axis}", U32)) for axis in "xyz")

_INSTRUCTIONS = {
    *(Primitive.SQRT, Primitive.RSQRT, Primitive.FABS, Primitive.FLOOR, Primitive.CEIL, Primitive.TRUNC),
    *(Primitive.ROUND, Primitive.RINT, Primitive.FMIN, Primitive.FMAX, Primitive.COPYSIGN, Primitive.FMA),
    *(Primitive.ISNAN, Primitive.ISINF, Primitive.ISFINITE),
}
LIBRARY_CALLS = MATHS - _INSTRUCTIONS
_ONE_BY_ONE = {
    *(Primitive.TGAMMA, Primitive.LGAMMA, Primitive.FMOD, Primitive.REMAINDER, Primitive.NEXTAFTER),
    *(Primitive.LDEXP, Primitive.ILOGB),
    *(Primitive.CBRT, Primitive.EXP10, Primitive.LOG10),  # libmvec's miss exact results, such as cbrt(27)
}


class Mask(NamedTuple):
    """The lanes that run, of which there is one at least. No open loop is still computing them."""

    lanes: Varying | None = None  # None for all
    has_first: bool = True

    @property
    def expression(self) -> Expression:
        return self.lanes.expression if self.lanes else build.TRUE


class _Place(NamedTuple):
    own: Expression  # of each lane
    first: Expression | None  # that of lane 0, if the others follow at equal distances
    stride: int = 0


class Expressions:
    def __init__(self, code: Code, body: list[Statement]) -> None:
        self.code, self.width, self.mask = code, code.width, Mask()
        self.values: dict[ir.Variable, Value] = {
            LANE.variable: Linear(build.zero(I32), 1, zeros=64, bounds=Range(0, code.width - 1))
        }
        self._shared_pointers = _shared_pointers(body)
        self._addressed = visit.addressed_variables(visit.expressions(body))
        self._indices = {
            (primitive, axis): self._index_along(primitive, axis)
            for primitive in sorted(INDICES)
            for axis in range(3)
        }

    def _index_along(self, primitive: Primitive, axis: int) -> Linear:
        bounds, log = PRIMITIVE_RANGES[primitive], self.width.bit_length() - 1
        if primitive is Primitive.THREAD_IDX:
            return Linear(FIRST_THREAD[axis], int(axis == 0), zeros=0 if axis else log, bounds=bounds)
        number = ir.Intrinsic(U32, primitive, (build.constant(I32, axis),))
        first = self.code.scalar(f"{primitive}_{'xyz'[axis]}", U32, number)
        if axis:
            return Linear(first, bounds=Range(bounds.low, min(bounds.high, 65535)))
        # The runtime gives a block with a partial warp to the fibers.
        has_whole_warps = primitive is Primitive.BLOCK_DIM and self.width == WARP
        return Linear(first, zeros=log if has_whole_warps else 0, bounds=bounds, origin=primitive)

    def index(self, primitive: Primitive, axis: int) -> Linear:
        return self._indices[primitive, axis]

    def held(self, expression: Expression, name: str = "value") -> Value:
        return self.code.held(self.value(expression), name)

    def value(self, expression: Expression, is_index: bool = False) -> Value:
        match expression:
            case ir.Constant() | ir.Zero():
                return shapes.uniform(expression)
            case ir.Var(variable) if variable.storage is ir.Storage.LOCAL:
                return self.values.get(variable) or Linear(build.zero(variable.type))  # it was never set
            case ir.Binary(_, operator, left, right):
                is_offset = isinstance(expression.type, Pointer)
                return self.operation(
                    operator, self.value(left, is_index), self.value(right, is_index or is_offset)
                )
            case ir.Convert(type, operand):
                value = self.value(operand, is_index)
                if isinstance(value, Varying) and isinstance(value.type, Float) and isinstance(type, Int):
                    return self._truncated(value, type)
                return shapes.converted(value, type, self.width, is_index)
            case ir.Conditional(_, condition, then, otherwise):
                return self.selected(self.value(condition), self.value(then), self.value(otherwise))
            case ir.AddressOf(type, place):
                found = self._place(place, is_accessed=False)
                address = build.convert(build.address_of(found.first or found.own), type)
                return Linear(address, found.stride) if found.first else Varying(address)
            case ir.Intrinsic(_, primitive, (ir.Constant(_, axis),)) if primitive in INDICES:
                return self.index(primitive, int(axis))
            case ir.Member() | ir.Index() | ir.Deref() | ir.Var() if visit.is_place(expression):
                return self._load(expression)
        operands = list(map(self.value, visit.operands(expression)))
        is_call = isinstance(expression, ir.Intrinsic) and expression.primitive in LIBRARY_CALLS
        if all(map(is_uniform, operands)):
            result = Linear(with_operands(expression, operands))
            return self.code.held(result) if is_call else result
        if is_call:
            assert isinstance(expression, ir.Intrinsic)
            return self._library_call(expression, operands)
        return Varying(with_operands(expression, operands))

    def selected(self, condition: Value, then: Value, otherwise: Value) -> Value:
        test = condition.expression
        if isinstance(test, ir.Constant) or then is otherwise:
            return otherwise if build.is_zero(test) else then
        if is_uniform(condition) and (shape := shapes.shape_of([then, otherwise])):
            assert isinstance(then, Linear) and isinstance(otherwise, Linear)
            return shape._replace(first=self.code.select(test, then.first, otherwise.first))
        return Varying(self.code.select(test, then.expression, otherwise.expression))

    def operation(self, operator: str, left: Value, right: Value) -> Value:
        type, is_division = left.type, operator in "/%"
        if operator in ir.LOGICAL:
            result = (both if operator == "&&" else either)(left.expression, right.expression)
            return Linear(result) if is_uniform(left) and is_uniform(right) else Varying(result)
        if isinstance(left, Linear) and isinstance(right, Linear):
            linear = None
            if isinstance(type, Int) and operator not in ir.COMPARISONS:
                linear = shapes.integer_operation(operator, left, right, self.width)
            elif isinstance(type, Pointer) and isinstance(right.type, Int) and _is_offset(right):
                step = right.stride * size_of(type.to) * (1 if operator == "+" else -1)
                linear = Linear(build.binary(operator, left.first, right.first), left.stride + step)
            elif is_uniform(left) and is_uniform(right):
                linear = Linear(build.binary(operator, left.first, right.first))
            if linear:
                return self.code.held(linear) if is_division else linear
        is_by_constant = isinstance(right.expression, ir.Constant)
        if is_division and isinstance(type, Int) and type.bits == 32 and not is_by_constant:
            name = "quotient" if operator == "/" else "rest"
            return Varying(self.code.helper(name, type, left.expression, right.expression))
        return Varying(build.binary(operator, left.expression, right.expression))

    def _truncated(self, real: Varying, type: Int) -> Varying:
        wide = Int(max(type.bits, 32), type.signed)
        name = f"to_{'i' if wide.signed else 'u'}{wide.bits}"
        return Varying(build.convert(self.code.helper(name, wide, real.expression), type))

    def _library_call(self, call: ir.Intrinsic, operands: list[Value]) -> Varying:
        code = self.code
        if call.primitive in _ONE_BY_ONE:
            return self.one_by_one(with_operands(call, list(map(code.held, operands))))
        # What the other lanes hold might send the library down its slow path.
        half = Linear(build.constant(call.type, 0.5))
        tame = (self.selected(self.mask.lanes, each, half) if self.mask.lanes else each for each in operands)
        return self.vector_call(call.primitive, call.type, *(whole(code.vector(each)) for each in tame))

    def vector_call(self, name: str, type: Type, *arguments: Expression) -> Varying:
        result = self.code.new_vector(name, type)
        self.code.assign(whole(result), self.code.helper(name, whole(result).type, INSTRUCTIONS, *arguments))
        return result

    # Lane by lane

    def one_by_one(self, expression: Expression) -> Varying:
        result = self.code.new_vector("result", expression.type)
        self.serially([ir.Assign(result.expression, expression, position=self.code.position)])
        return result

    def serially(self, body: list[Statement]) -> None:
        self.code.closed()
        self._for_active_lanes(body)
        self.code.closed()

    def _for_active_lanes(self, body: list[Statement]) -> None:
        masked = [ir.If(self.mask.expression, body, position=self.code.position)]
        for statement in masked if self.mask.lanes else body:
            self.code.each_lane(statement)

    def of_one_lane(self, expression: Expression) -> Expression:
        """For `serially`. Records stay where they are."""
        if not isinstance(expression.type, Record | Array):
            return self.held(expression).expression
        if visit.is_place(expression):
            return self._place(expression, is_accessed=False).own
        return visit.map_operands(expression, self.of_one_lane)

    def bits(self, lanes: Varying | None) -> Expression:
        if lanes is None:
            return build.constant(U32, (1 << self.width) - 1)
        lanes = self.code.vector(lanes, "mask")
        self.code.closed()
        return self.code.helper("bits", U32, whole(lanes))

    def _last_lane(self) -> Expression:
        """Of a mask that is already complete, so the open loop stays open."""
        if self.mask.lanes is None:
            return build.constant(I32, self.width - 1)
        return self.code.scalar("last", I32, self.code.helper("last", I32, whole(self.mask.lanes)))

    # Memory

    def is_shared(self, pointer: Expression) -> bool:
        return leads_to_shared(pointer, self._shared_pointers)

    def _place(self, place: Expression, is_accessed: bool = True) -> _Place:
        match place:
            case ir.Member(base, field):
                own, first, stride = self._place(base, is_accessed)
                return _Place(ir.Member(own, field), first and ir.Member(first, field), stride)
            case ir.Deref(_, pointer):
                return self._behind(pointer)
            case ir.Index(type, base, index):
                is_array = isinstance(base.type, Array)
                own, first, stride = self._place(base, is_accessed) if is_array else self._behind(base)
                own, first = (
                    (own, first) if is_array else (build.address_of(own), first and build.address_of(first))
                )
                number = self.code.held(self.value(_unwidened(index), is_index=True), "index")
                start = self._first_index(number, is_accessed) if first else None
                if first and start and isinstance(number, Linear):
                    stride += number.stride * size_of(type)
                    return _Place(
                        ir.Index(type, own, number.expression), ir.Index(type, first, start), stride
                    )
                return _Place(ir.Index(type, own, number.expression), None)
        return _Place(place, place)

    def _behind(self, pointer: Expression) -> _Place:
        value = self.held(pointer, "pointer")
        own = ir.Deref(element_of(pointer.type), value.expression)
        return (
            _Place(own, ir.Deref(own.type, value.first), value.stride)
            if isinstance(value, Linear)
            else _Place(own, None)
        )

    def _first_index(self, index: Value, is_accessed: bool) -> Expression | None:
        if isinstance(index, Varying):
            return None
        if _is_offset(index) or (is_accessed and self.mask.has_first):
            return index.first
        if not is_accessed:
            return None
        # As in `if (i) a[i - 1]`, lane 0's may have wrapped. That of a lane which does access has not.
        lane = self._last_lane()
        distance = build.binary("*", build.convert(lane, I64), build.constant(I64, index.stride))
        return build.binary("-", build.convert(in_lane(index, lane), I64), distance)

    def _access(self, place: Expression) -> tuple[Expression, bool, object]:
        """What each lane accesses, whether that is the same for all, and the record that it is a field of."""
        own, first, stride = self._place(place)
        size, is_volatile = size_of(place.type), visit.is_volatile(place) and not self._is_on_chip(place)
        if _private_root(place):
            return own, first is not None and not stride, None
        pointer = Pointer(place.type, volatile=is_volatile)
        if first is None or stride % size:
            return ir.Deref(place.type, ir.Convert(pointer, build.address_of(own))), False, None
        start = self.code.scalar("start", pointer, ir.Convert(pointer, build.address_of(first)))
        element = build.binary("*", LANE, build.constant(I32, stride // size)) if stride != size else LANE
        record = first.base if isinstance(first, ir.Member) and stride else None
        return build.index(start, element) if stride else build.deref(start), not stride, record

    def _memory(self, place: Expression) -> ir.Variable | None:
        """None stands for all that a pointer may reach."""
        root = _private_root(place)
        return None if root in self._addressed else root

    def _is_on_chip(self, place: Expression) -> bool:
        """No other OS thread can see it."""
        return bool(_private_root(place)) or self.is_shared(build.address_of(place))

    def _load(self, place: Expression) -> Value:
        code, (own, is_same, _), memory = self.code, self._access(place), self._memory(place)
        if is_same:
            if code.has_written(memory):
                code.closed()
            return Linear(code.scalar("loaded", place.type, own))
        if visit.is_volatile(own):
            return self.one_by_one(own)
        code.will_read(memory)
        if self.mask.lanes and isinstance(own, ir.Deref):
            own = code.helper("read", own.type, INSTRUCTIONS, self.mask.expression, own.pointer)
        elif self.mask.lanes and not self._is_row(place):
            code.accesses_under(self.mask.lanes)
            own = ir.Conditional(own.type, self.mask.expression, own, build.zero(own.type))
        return code.copy(Varying(own), "loaded")

    def _is_row(self, place: Expression) -> bool:
        """Whether it is one vector of a thread's own array, so that all lanes are inside if one is."""
        if isinstance(place, ir.Index) and isinstance(place.base.type, Array) and _private_root(place):
            is_same = is_harmless(place.index) and is_uniform(self.value(place.index))
            return (place.index is LANE or is_same) and self._is_row(place.base)
        return isinstance(place, ir.Var) and _private_root(place) is not None

    def store(self, place: Expression, value: Value) -> None:
        code, memory = self.code, self._memory(place)
        value = code.held(value)
        if self.mask.lanes and self._is_row(place):
            value = code.held(self.selected(self.mask.lanes, value, self._load(place)))
        own, is_same, record = self._access(place)
        if is_same:
            code.assign(own, value.expression if is_uniform(value) else in_lane(value, self._last_lane()))
            return
        statement = ir.Assign(own, value.expression, position=code.position)
        if visit.is_volatile(own):
            self.serially([statement])
            return
        code.will_write(memory, record)
        if self._is_row(place):
            code.each_lane(statement)
        elif self.mask.lanes and isinstance(own, ir.Deref):
            operands = INSTRUCTIONS, self.mask.expression, own.pointer, value.expression
            code.each_lane(ir.Evaluate(code.helper("write", VOID, *operands), position=code.position))
        else:
            code.accesses_under(self.mask.lanes)
            self._for_active_lanes([statement])


def with_operands(expression: Expression, operands: list[Value]) -> Expression:
    remaining = iter(operands)
    return visit.map_operands(expression, lambda _: next(remaining).expression)


def _is_offset(index: Linear) -> bool:
    """Whether it is linear as a 64-bit number too."""
    return index.is_exact or not isinstance(index.type, Int) or index.type.signed or index.type.bits == 64


def _unwidened(index: Expression) -> Expression:
    is_widened = (
        isinstance(index, ir.Convert) and size_of(index.type) == 8 and index.operand.type in (I32, U32)
    )
    return index.operand if isinstance(index, ir.Convert) and is_widened else index


def _private_root(place: Expression) -> ir.Variable | None:
    root = visit.root_variable(place)
    return root if root and root.storage is ir.Storage.LOCAL else None


def leads_to_shared(pointer: Expression, known: set[ir.Variable]) -> bool:
    match pointer:
        case ir.Var(variable):
            return variable in known
        case ir.AddressOf(_, place) if root := visit.root_variable(place):
            return root.storage in ir.SHARED
        case ir.AddressOf(_, place) if start := visit.root_pointer(place):
            return leads_to_shared(start, known)
        case ir.Convert(_, start) | ir.Binary(_, _, start) if isinstance(start.type, Pointer):
            return leads_to_shared(start, known)
    return False


def _shared_pointers(body: list[Statement]) -> set[ir.Variable]:
    """The variables that only ever point into shared memory."""
    values: list[tuple[ir.Variable, Expression]] = []
    for statement in visit.statements(body):
        match statement:
            case ir.Declare(variable, value) | ir.Assign(ir.Var(variable), value) if value:
                values += [(variable, value)] * isinstance(variable.type, Pointer)
    known = {variable for variable, _ in values}
    while others := {each for each, value in values if each in known and not leads_to_shared(value, known)}:
        known -= others
    return known
