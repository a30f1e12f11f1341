"""Leaves `printf` to the host, in kernels that print a string or a width that is known only at run time.

OpenCL and SYCL take only literals for those. So, as under CUDA, a thread appends a record to a buffer:

    size and number of the format | 8 bytes for each value | each string, with its zero

The host formats the records when the kernel has finished. What does not fit is lost, as it is in CUDA.
"""

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.build import binary, constant, convert
from decuda.ir.intrinsics import Primitive
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, F32, I8, U32, U64, Array, Pointer, Type
from decuda.passes.building import copied_with_callees, transformed

_CAPACITY = 4 << 20  # as in common/device_requests.hpp
_HEAD = 8  # of the buffer, where it counts its bytes, and of each record
PENDING_PRINTS = ir.Variable(
    "pending_prints",
    Array(U32, _CAPACITY // 4),
    ir.Storage.DEVICE,
    qualified_name="decuda::pending_prints<>",
)


def print_on_host(original: ir.Function) -> ir.Function:
    """All of a kernel's output takes this way or none, so that it keeps its order."""
    statements = (
        each for function in visit.reachable([original]) for each in visit.statements(function.body)
    )
    if not any(isinstance(each, ir.Print) and _needs_host(each) for each in statements):
        return original
    (kernel,) = copied_with_callees([original])

    def change(statement: Statement, _: Statement) -> list[Statement]:
        if not isinstance(statement, ir.Print):
            return [statement]
        kernel.formats += (_format_of(statement),)
        return [_Record(statement.position).written(statement, len(kernel.formats) - 1)]

    for function in visit.reachable([kernel]):
        function.body = transformed(function.body, change)
    return kernel


def _placeholders(statement: ir.Print) -> list[ir.Placeholder]:
    return [piece for piece in statement.pieces if isinstance(piece, ir.Placeholder)]


def _needs_host(statement: ir.Print) -> bool:
    return any(each.conversion in "s*" for each in _placeholders(statement))


def _format_of(statement: ir.Print) -> str:
    """`l` marks an integer of 64 bits, and `h` a `float`."""

    def spelled(piece: str | ir.Placeholder) -> str:
        if isinstance(piece, str):
            return piece.replace("%", "%%")
        length = "h" if piece.value.type == F32 else "l" * (getattr(piece.value.type, "bits", 0) == 64)
        return "" if piece.conversion == "*" else f"%{piece.options}{length}{piece.conversion}"

    return "".join(map(spelled, statement.pieces))


class _Record:
    def __init__(self, position: ir.Position) -> None:
        self.position, self.code = position, list[Statement]()

    def declare(self, name: str, value: Expression) -> Expression:
        variable = ir.Variable(name, value.type)
        self.code.append(ir.Declare(variable, value, position=self.position))
        return ir.Var(variable)

    def store(self, offset: Expression, value: Expression) -> Statement:
        return ir.Assign(self.at(offset, value.type), value, position=self.position)

    def at(self, offset: Expression, type: Type) -> Expression:
        start = convert(build.address_of(build.index(ir.Var(PENDING_PRINTS), 0)), Pointer(I8))
        return build.deref(convert(binary("+", start, offset), Pointer(type)))

    def count(self, counter: Expression, condition: Expression, body: list[Statement]) -> Statement:
        step = ir.Assign(counter, constant(U32, 1), "+", position=self.position)
        return ir.Loop(condition, body, [], [step], position=self.position)

    def measured(self, string: ir.Placeholder, star: Expression | None) -> tuple[Expression, Expression]:
        """The string and its length. It need not end within its precision."""
        text = self.declare("text", convert(string.value, Pointer(I8, const=True)))
        length = self.declare("length", constant(U32, 0))
        goes_on = convert(build.index(text, length), BOOL)
        _, dot, precision = string.options.partition(".")
        if dot:
            limit = convert(star, U32) if star and precision == "*" else constant(U32, int(precision or 0))
            goes_on = build.logical("&&", binary("<", length, limit), goes_on)
        self.code.append(self.count(length, build.logical("&&", convert(text, BOOL), goes_on), []))
        return text, length

    def written(self, statement: ir.Print, number: int) -> Statement:
        values, strings = list[Expression](), []
        for piece in _placeholders(statement):
            if piece.conversion == "s":
                strings.append(self.measured(piece, values[-1] if values else None))
            is_pointer = isinstance(piece.value.type, Pointer)
            value = convert(convert(piece.value, BOOL), U32) if piece.conversion == "s" else piece.value
            values.append(convert(value, U64) if is_pointer and piece.conversion == "p" else value)

        size: Expression = constant(U32, _HEAD + 8 * len(values) + len(strings) + 7)
        for _, length in strings:
            size = binary("+", size, length)
        size = self.declare("size", binary("&", size, constant(U32, ~7, hexadecimal=True)))
        used = build.address_of(build.index(ir.Var(PENDING_PRINTS), 0))
        before = self.declare("before", ir.Intrinsic(U32, Primitive.ATOMIC_ADD, (used, size)))
        room = binary(
            "-",
            constant(U32, _CAPACITY - _HEAD),
            ir.Intrinsic(U32, Primitive.MIN, (size, constant(U32, _CAPACITY - _HEAD))),
        )
        outer, self.code = self.code, []

        cursor = self.declare("cursor", binary("+", before, constant(U32, _HEAD)))
        fields = [(0, size), (4, constant(U32, number))]
        fields += ((_HEAD + 8 * index, value) for index, value in enumerate(values))
        self.code += (self.store(binary("+", cursor, constant(U32, at)), value) for at, value in fields)
        advance: Expression = constant(U32, _HEAD + 8 * len(values))
        for text, length in strings:
            self.code.append(ir.Assign(cursor, advance, "+", position=self.position))
            index = self.declare("index", constant(U32, 0))
            copy = self.store(binary("+", cursor, index), build.index(text, index))
            self.code.append(self.count(index, binary("<", index, length), [copy]))
            advance = binary("+", length, constant(U32, 1))
        fits = ir.If(binary("<", before, room), self.code, position=self.position)
        return ir.Block([*outer, fits], position=self.position)
