"""The nodes of the IR: C without its surprises. `validate` checks these rules.

- Expressions have no side effects, so their order never matters. They may read memory and fault, so
  `&&`, `||` and `Conditional` evaluate only what C would.
- The exception is a call with effects (`visit.has_effects`). It stands only as the whole expression of
  an `Evaluate`, a `Declare`, or a plain `Assign` to a local variable. Its arguments have no effects.
- Every conversion is a `Convert`. Arithmetic is on 32 or 64 bits, and conditions are `Bool`.
- A *place* is a `Var`, a `Deref`, an `Index`, or a `Member` of a place. As an operand it is read.
- An array is never a value, except as an `Aggregate` or `Zero` that initialises one. It decays by
  `AddressOf(Index(array, 0))`.
- There are no references, methods, templates, overloads, destructors or gotos. Calls may be recursive.
- Variables, fields, records and functions are compared by identity. Their names are ASCII identifiers
  close to the author's, but need not be unique, nor free in the target language.
- A list of statements is a scope. Expressions nest at most `MAX_EXPRESSION_DEPTH` deep; a chain of
  `else if` nests without limit, so lowering raises Python's recursion limit.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias

from decuda.ir.intrinsics import Primitive
from decuda.ir.types import Field, Record, Type
from decuda.source import SourceFile

MAX_EXPRESSION_DEPTH = 128

ARITHMETIC = frozenset({"+", "-", "*", "/", "%", "&", "|", "^"})
SHIFTS = frozenset({"<<", ">>"})
COMPARISONS = frozenset({"==", "!=", "<", "<=", ">", ">="})
LOGICAL = frozenset({"&&", "||"})


class Position(NamedTuple):
    """A place in the source, as `Log.error(*position, id, message)` takes it."""

    source: SourceFile
    offset: int

    @property
    def line(self) -> int:
        return self.source.line_of(self.offset)


class Storage(StrEnum):
    LOCAL = auto()  # a parameter, or made by a `Declare`
    SHARED = auto()
    DYNAMIC_SHARED = auto()  # an array of count 0; all of them start at one address
    CONSTANT = auto()
    DEVICE = auto()
    MANAGED = auto()
    TABLE = auto()  # read-only data with an initial value, which the host never sees


SHARED = (Storage.SHARED, Storage.DYNAMIC_SHARED)
PENDING_LAUNCHES = "decuda::pending_launches<>"  # the qualified name of the list of launches from device code


class Link(NamedTuple):
    """A pointer in a variable's initial value. The host stores it, once it has placed both variables."""

    offset: int
    target: "Variable | None"  # None for the heap
    distance: int  # in bytes, from the target's start


@dataclass(eq=False, slots=True)
class Variable:
    name: str
    type: Type
    storage: Storage = Storage.LOCAL
    position: Position | None = None  # of its name; None for a temporary
    const: bool = False  # never written after its initial value
    volatile: bool = False
    restrict: bool = False
    alignment: int = 0  # where the author asks for more than the type's
    # The rest is for variables that are not local.
    initial: "Expression | None" = None  # of Constant, Zero and Aggregate only; None means zero
    symbol: str = ""  # mangled
    is_external: bool = False  # another source defines it; only for SYCL, and before a device link
    is_texture: bool = False  # a texture or surface reference, which the host binds
    holds_functions: bool = False  # `initial` has the numbers of functions, where the host has addresses
    links: list[Link] = field(default_factory=list)  # `initial` has zeros in their place
    qualified_name: str = ""  # as the host names it; empty if it cannot


# Expressions. Each has a `type`.


@dataclass(frozen=True, slots=True)
class Constant:
    """A number or bool in its type's range; floats may be infinite or NaN. Null pointers are `Zero`."""

    type: Type
    value: int | float
    name: str = ""  # of the enumerator or constant that it came from
    hexadecimal: bool = False


@dataclass(frozen=True, slots=True)
class Zero:
    """A null pointer, or a record or array with every byte zero."""

    type: Type


@dataclass(frozen=True, slots=True)
class Aggregate:
    """One item per field of a struct, one for the first field of a union, or the start of an array.

    The rest of an array is zero.
    """

    type: Type
    items: "tuple[Expression, ...]"


@dataclass(frozen=True, slots=True)
class Var:
    variable: Variable

    @property
    def type(self) -> Type:
        return self.variable.type


@dataclass(frozen=True, slots=True)
class Deref:
    type: Type
    pointer: "Expression"


@dataclass(frozen=True, slots=True)
class Index:
    """`base` is a pointer or an array place. `index` is any integer, and may be out of the array's bounds."""

    type: Type
    base: "Expression"
    index: "Expression"


@dataclass(frozen=True, slots=True)
class Member:
    """`base` is a record: a place, or a value unless the field is an array."""

    base: "Expression"
    field: Field

    @property
    def type(self) -> Type:
        return self.field.type


@dataclass(frozen=True, slots=True)
class AddressOf:
    type: Type
    place: "Expression"


@dataclass(frozen=True, slots=True)
class Unary:
    """`-` on a number, `~` on an integer, `!` on a bool."""

    type: Type
    operator: str
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Binary:
    """Both operands have one type, except for a shift's count and `pointer + integer`, `pointer - integer`.

    `pointer - pointer` counts elements, as an i64. Integers wrap, signed ones too, as they do on a GPU.
    """

    type: Type
    operator: str
    left: "Expression"
    right: "Expression"


@dataclass(frozen=True, slots=True)
class Conditional:
    type: Type
    condition: "Expression"
    then: "Expression"
    otherwise: "Expression"


@dataclass(frozen=True, slots=True)
class Convert:
    """Number to number, bool to integer, pointer to pointer, or between a pointer and a 64-bit integer.

    Nothing converts to bool: that is a comparison with zero.
    """

    type: Type
    operand: "Expression"


@dataclass(frozen=True, slots=True)
class Call:
    function: "Function"
    arguments: "tuple[Expression, ...]"

    @property
    def type(self) -> Type:
        return self.function.result


@dataclass(frozen=True, slots=True)
class Intrinsic:
    type: Type
    primitive: Primitive
    arguments: "tuple[Expression, ...]"


Expression: TypeAlias = (
    Constant
    | Zero
    | Aggregate
    | Var
    | Deref
    | Index
    | Member
    | AddressOf
    | Unary
    | Binary
    | Conditional
    | Convert
    | Call
    | Intrinsic
)


# Statements. Each has a `position`, given by keyword.


@dataclass(eq=False, slots=True)
class _Located:
    position: Position = field(kw_only=True, repr=False)


@dataclass(eq=False, slots=True)
class Declare(_Located):
    variable: Variable
    value: Expression | None = None


@dataclass(eq=False, slots=True)
class Assign(_Located):
    """With an operator, `target = Binary(operator, target, value)`, which must be well typed as it stands."""

    target: Expression
    value: Expression
    operator: str = ""


@dataclass(eq=False, slots=True)
class Evaluate(_Located):
    call: Expression


@dataclass(eq=False, slots=True)
class Block(_Located):
    body: "list[Statement]"


@dataclass(eq=False, slots=True)
class If(_Located):
    condition: Expression
    then: "list[Statement]"
    otherwise: "list[Statement]" = field(default_factory=list)


@dataclass(eq=False, slots=True)
class Loop(_Located):
    """`for (start; condition; step) body`, or `do body while (condition)`, which has no start or step.

    `start` is at most one `Declare`, or else `Assign`s. `step` holds only `Assign` and `Evaluate`.
    """

    condition: Expression | None
    body: "list[Statement]"
    start: "list[Statement]" = field(default_factory=list)
    step: "list[Statement]" = field(default_factory=list)
    tests_first: bool = True
    unroll: int | None = None  # from `#pragma unroll`; 0 when it gives no count


@dataclass(eq=False, slots=True)
class Case:
    """Falls into the next case unless it ends in a jump. No other case uses what it declares."""

    values: list[Constant]
    is_default: bool
    body: "list[Statement]"


@dataclass(eq=False, slots=True)
class Switch(_Located):
    value: Expression  # an integer of 32 or 64 bits
    cases: list[Case]


@dataclass(eq=False, slots=True)
class Break(_Located):
    """Leaves the innermost loop or switch."""


@dataclass(eq=False, slots=True)
class Continue(_Located):
    pass


@dataclass(eq=False, slots=True)
class Return(_Located):
    value: Expression | None = None


class Placeholder(NamedTuple):
    """One conversion of a `printf`, with no length modifier: the value's type tells the length.

    The value is an i32 or i64 for `d` and `i`, a u32 or u64 for `u o x X`, an i32 for `c`, an f32 or f64 for
    `f F e E g G a A`, and a pointer for `p` and `s`. Literal strings have been merged into the text.
    Each `*` among the options takes the i32 of a placeholder before it, whose conversion is `*`.
    """

    options: str  # flags, width and precision, as in "-8.3"
    conversion: str
    value: Expression


@dataclass(eq=False, slots=True)
class Print(_Located):
    pieces: list[str | Placeholder]  # text has one character per byte, and `%` stands for itself
    is_plain: bool = False  # the author's call has no `%s`, `%p` or `*`, and its result is unused


@dataclass(eq=False, slots=True)
class Assert(_Located):
    condition: Expression
    text: str


Statement: TypeAlias = (
    Declare | Assign | Evaluate | Block | If | Loop | Switch | Break | Continue | Return | Print | Assert
)


class Launches(NamedTuple):
    """What a kernel's own source shows of them. It decides what is compiled, and never a result."""

    axes: frozenset[int] = frozenset()  # along which some block has several threads
    are_all_axes: bool = False
    separate: frozenset[int] = frozenset()  # the parameters that always get an allocation of their own


UNSEEN = Launches()


class Operand(NamedTuple):
    """A pointer among a launch's arguments."""

    parameter: int
    offset: int
    is_written: bool
    group: int  # operands of one group may be equal


class Premise(NamedTuple):
    """What a launch must meet for a form of a kernel to be right."""

    axes: frozenset[int]  # the only ones along which a block has several threads
    operands: tuple[Operand, ...] = ()  # none shares an allocation with another that is written


@dataclass(eq=False, slots=True, repr=False)
class Function:
    """One with a result never runs off its end, unless it is external."""

    name: str  # such as scale_float_4 or Vec_length
    result: Type
    parameters: list[Variable]
    position: Position  # of its name in its definition, which all instances of a template share
    body: list[Statement] = field(default_factory=list)
    display_name: str = ""  # such as ops::scale<float, 4>
    symbol: str = ""  # of a kernel or an external function, mangled by the Itanium ABI
    comment: str = ""  # the author's, without comment markers; may have several lines
    is_kernel: bool = False
    is_library: bool = False  # from our headers or the system's: report problems at the call
    is_pure: bool = False  # changes nothing but its own variables, and meets no other thread
    is_external: bool = False  # another source defines it, so it has no body; as for a variable
    is_dispatcher: bool = False  # made for virtual calls or calls through a pointer
    makes_numbers: bool = False  # those of functions or classes, which only dispatchers understand
    closures: tuple[Position, ...] = ()  # of a kernel: the lambdas that its template arguments mention
    max_threads: int = 0  # of a kernel, from __launch_bounds__
    launches: Launches = UNSEEN  # of a kernel
    premise: Premise | None = None  # if some launch might miss it
    keeps_text: bool = False  # under SYCL, so that the device link prints only its careful form
    careful_form_of: "Function | None" = None  # it takes the launches that miss that kernel's premise
    # Passes set these. A kernel whose blocks wait for each other parks so much for a thread and a block.
    parked_bytes: tuple[int, int] | None = None
    is_scheduled: bool = False  # a kernel whose threads each keep their own place in it
    has_warps: bool = False  # an OpenCL kernel with warp operations, for which sub-groups may serve
    formats: tuple[str, ...] = ()  # of a kernel that leaves its printf to the host

    def __repr__(self) -> str:
        return f"Function({self.name})"


class BlockFunction(NamedTuple):
    """A kernel as vector code for a CPU, which `passes/cpu` explains. In it, arrays are values too."""

    function: Function
    width: int  # of a gang
    state: Record  # what a gang keeps across barriers
    records: list[Record]  # all that are new


class Cause(NamedTuple):
    """A diagnostic."""

    id: str
    message: str
    position: Position


class FailedKernel(NamedTuple):
    """A kernel instance that could not be lowered. The reason has been logged."""

    display_name: str
    symbol: str
    position: Position
    cause: Cause
    closures: tuple[Position, ...] = ()


@dataclass(eq=False, slots=True)
class Linkage:
    """What a relocatable source offers to the others."""

    exports: dict[str, Function] = field(default_factory=dict)  # by symbol
    dispatchers: dict[str, Function] = field(default_factory=dict)  # by virtual function or function type
    variables: list[Variable] = field(default_factory=list)  # those that are one with others of their symbol
    failures: dict[Function, Cause] = field(default_factory=dict)  # errors, once a kernel reaches them


@dataclass(eq=False, slots=True)
class Module:
    """Everything that the kernels of one source reach."""

    records: list[Record] = field(default_factory=list)  # each after those that it holds by value
    variables: list[Variable] = field(default_factory=list)  # all but locals, even if only the host uses them
    functions: list[Function] = field(default_factory=list)  # kernels too; callees first, recursion aside
    failed: list[FailedKernel] = field(default_factory=list)
    sets_stack_size: bool = False  # the source names cudaLimitStackSize
    # Compilers disagree on where a closure keeps a captured constant. This is clang's order, by the `[`.
    capture_orders: dict[Position, tuple[str, ...]] = field(default_factory=dict)
    linkage: Linkage | None = None

    @property
    def kernels(self) -> list[Function]:
        return [function for function in self.functions if function.is_kernel]
