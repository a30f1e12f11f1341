"""The names and type spellings that a whole module shares."""

from collections import defaultdict
from collections.abc import Iterable

from decuda.emit.namer import Namer
from decuda.ir import nodes as ir
from decuda.ir import types, visit

KEYWORDS = frozenset(
    """
    _ abstract as async await become box break const continue crate do dyn else enum extern false final fn for
    gen if impl in let loop macro match mod move mut override priv pub ref return self Self static struct
    super trait true try type typeof unsafe unsized use virtual where while yield
    """.split()  # noqa: SIM905
)
_RESERVED_VALUES = KEYWORDS.union(
    """
    None Some Ok Err main null null_mut zeroed zero_padded volatile_read volatile_write dynamic_shared
    thread_idx block_idx block_dim grid_dim sync_threads sync_threads_count sync_warp block_fence device_fence
    trap assertion_failed active_mask warp_ballot warp_vote_all warp_vote_any warp_shuffle warp_shuffle_up
    warp_shuffle_down warp_shuffle_xor atomic_add atomic_sub atomic_exchange atomic_min atomic_max atomic_and
    atomic_or atomic_xor atomic_cas kernel_argument call_site reconverge spin_hint
    """.split()  # noqa: SIM905
)
_RESERVED_TYPES = KEYWORDS.union(
    """
    bool i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize f32 f64 c_void core std cust decuda math gang
    launch Launch Module Stream Symbol CudaResult DeviceCopy DevicePointer PointerArithmetic
    ArrayPointer GpuDivision GpuConversion
    """.split()  # noqa: SIM905
)


def aligned_wrapper(alignment: int) -> str:
    return f"Align{alignment}"


def _is_internal(name: str) -> bool:
    return name.startswith("__") or name.removeprefix("Align").isdigit()


def is_reserved_value(name: str) -> bool:
    return name in _RESERVED_VALUES or _is_internal(name)


class Names:
    def __init__(self, module: ir.Module, functions: list[ir.Function]) -> None:
        self.values = Namer(is_reserved_value)
        self._types = Namer(lambda name: name in _RESERVED_TYPES or _is_internal(name))
        self._fields: dict[types.Field, str] = {}
        for record in module.records:
            self._types.declare(record, record.name)
            members = Namer(KEYWORDS.__contains__)
            self._fields |= {field: members.fresh(field.name) for field in record.fields}
        for function in sorted(functions, key=lambda function: (not function.is_kernel, function.is_library)):
            self.values.declare(function, function.name)
        # No `let` may take the name of a static or a constant.
        self._patterns = {
            self.values.declare(variable, variable.name)
            for variable in module.variables
            if variable.storage not in ir.SHARED
        }
        self._constants = {name: self.values.fresh(name) for name in _unambiguous_constants(functions)}
        self._patterns.update(self._constants.values())
        self.used_constants: dict[str, ir.Constant] = {}

    def locals(self, callees: Iterable[ir.Function] = ()) -> Namer:
        """A namer for the variables of one function, which may hide any function that it does not call."""
        called = {self.values[callee] for callee in callees}
        return Namer(lambda name: is_reserved_value(name) or name in self._patterns or name in called)

    def protect(self, wish: str) -> str:
        """A new name for an item, which no local variable will hide."""
        self._patterns.add(name := self.values.fresh(wish))
        return name

    def field(self, field: types.Field) -> str:
        return self._fields[field]

    def has_name(self, constant: ir.Constant) -> bool:
        return constant.name in self._constants

    def use_constant(self, constant: ir.Constant) -> str:
        self.used_constants[name := self._constants[constant.name]] = constant
        return name

    def type(self, type: types.Type) -> str:
        """As it is in memory, where every pointer is `*mut`: a C cast may change constness at any level."""
        match type:
            case types.Int(bits, signed):
                return f"{'i' if signed else 'u'}{bits}"
            case types.Float(bits):
                return f"f{bits}"
            case types.Pointer(to):
                return f"*mut {self.type(to)}"
            case types.Array(of, count):
                return f"[{self.type(of)}; {count}]"
            case types.Record():
                return self._types[type]
        return "bool" if type == types.BOOL else "c_void"

    def declared_type(self, type: types.Type) -> str:
        """For a variable, a field or a result."""
        return f"*const {self.type(types.element_of(type))}" if is_const_pointer(type) else self.type(type)


def is_const_pointer(type: types.Type) -> bool:
    return isinstance(type, types.Pointer) and type.const


def _unambiguous_constants(functions: list[ir.Function]) -> list[str]:
    """The names that stand for one value of one type throughout, and for no variable."""
    meanings: defaultdict[str, set[tuple[types.Type, str]]] = defaultdict(set)
    variables = {parameter.name for function in functions for parameter in function.parameters}
    for function in functions:
        nodes = list(visit.expressions(function.body))
        for statement in visit.statements(function.body):
            if isinstance(statement, ir.Switch):
                nodes += (value for case in statement.cases for value in case.values)
            elif isinstance(statement, ir.Declare):
                variables.add(statement.variable.name)
        for node in nodes:
            if isinstance(node, ir.Constant) and node.name:
                meanings[node.name].add((node.type, repr(node.value)))
    return [name for name, values in meanings.items() if len(values) == 1 and name not in variables]
