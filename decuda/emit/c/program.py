"""A whole program: extensions, constants, records, helpers and functions, each only if a kernel needs it."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from decuda.emit.c.dialect import Dialect
from decuda.emit.c.expressions import ExpressionPrinter, enumerator_key
from decuda.emit.c.helpers import Helpers
from decuda.emit.c.opencl import attribute_macros, extensions_named_in, required_extension
from decuda.emit.c.spelling import aliasing_key, literal, scalar_name
from decuda.emit.c.statements import StatementPrinter
from decuda.emit.namer import Namer
from decuda.emit.writer import Writer
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.types import F64, Array, Field, Float, Int, Pointer, Record, Space, Type, alignment_of, size_of

_UNSIGNED_TYPES = "\n".join(f"using u{name} = unsigned {name};" for name in ("char", "short", "int", "long"))
_CAREFUL = "DECUDA_CAREFUL"  # the host defines it once a launch needs such a form
_SIZE_CHECK = """\
// The host lays these out in the same way.
#define DECUDA_ASSERT_SIZE(T, bytes) typedef char decuda_size_of_##T[sizeof(T) == bytes ? 1 : -1]"""


class Program(NamedTuple):
    text: str
    entries: dict[ir.Function, str]  # the name of each kernel


def print_program(kernels: list[ir.Function], dialect: Dialect, line_directives: bool) -> Program:
    used = _Inventory(visit.reachable(kernels))
    names, fields = Namer(dialect.is_reserved), dict[Field, str]()
    helpers = Helpers(dialect.function_prefix, dialect.helper_terms)
    expressions = ExpressionPrinter(dialect, names, fields, helpers)
    # The author's names go first to what an OpenCL host asks for by name.
    entries = {kernel: names.declare(kernel, kernel.name) for kernel in kernels}
    for record in used.records:
        names.declare(record, f"cuda_{record.name}" if dialect.is_reserved(record.name) else record.name)
        members = Namer(dialect.is_keyword)
        fields |= {field: members.fresh(field.name) for field in record.fields}
    for function in used.functions:
        if not function.is_kernel:
            names.declare(function, function.name)
    for table in used.tables:
        names.declare(table, table.name)
    enumerators = {names.declare(enumerator_key(each), each.name): each for each in used.enumerators()}

    numbers = sorted((type for type in used.may_alias if not isinstance(type, Record)), key=scalar_name)
    aliases = {names.declare(aliasing_key(type), f"any_{scalar_name(type)}"): type for type in numbers}

    code = Writer(line_directives)
    printer = StatementPrinter(code, expressions, used.array_alignment)
    needs = _Needs(dialect)
    everything: list[ir.Variable | ir.Function] = [*used.tables, *used.functions]
    for wanted, definitions in groupby(everything, needs.of):
        code.blank()
        if wanted:
            code.line(_opening(wanted))
        for each in definitions:
            if isinstance(each, ir.Variable):
                printer.table(each)
            else:
                printer.function(each)
        if wanted:
            code.line("#endif")

    extensions = (
        _guarded(f"#pragma OPENCL EXTENSION {extension} : enable", {extension})
        for extension in sorted(used.extensions)
    )
    sections = [
        _UNSIGNED_TYPES if dialect.is_cpp else "\n".join(extensions),
        "" if dialect.is_cpp or not kernels else attribute_macros(kernels),
        "\n".join(f"enum {{ {name} = {literal(value)} }};" for name, value in enumerators.items()),
        "\n".join(
            _guarded(f"typedef {scalar_name(type)} __attribute__((may_alias)) {name};", needs.of(type))
            for name, type in aliases.items()
        ),
        _SIZE_CHECK if used.records else "",
        *(
            _guarded(_record_definition(record, expressions, record in used.may_alias), needs.of(record))
            for record in used.records
        ),
        *(
            _guarded(text, set() if dialect.is_cpp else extensions_named_in(text))
            for text in helpers.definitions
        ),
        code.text().rstrip("\n"),
    ]
    return Program("\n".join(f"{section}\n" for section in sections if section), entries)


def _opening(extensions: set[str]) -> str:
    return "#if " + " && ".join(f"defined({extension})" for extension in sorted(extensions))


def _guarded(text: str, extensions: set[str]) -> str:
    return f"{_opening(extensions)}\n{text}\n#endif" if extensions else text


class _Needs:
    """The extensions without which a definition is left out, so that the device still gets the others."""

    def __init__(self, dialect: Dialect) -> None:
        self._is_cpp = dialect.is_cpp
        self._known: dict[ir.Function, set[str]] = {}

    def of(self, item: ir.Function | ir.Variable | Type) -> set[str]:
        if self._is_cpp:
            return set()
        if not isinstance(item, ir.Function):
            (used := _Inventory([])).note_type(item.type if isinstance(item, ir.Variable) else item)
            return used.extensions
        if item not in self._known:
            self._known[item] = _Inventory([item]).extensions.union(*map(self.of, visit.callees(item)))
            self._known[item] |= {_CAREFUL} if item.careful_form_of else set()
        return self._known[item]


def _record_definition(record: Record, printer: ExpressionPrinter, may_alias: bool) -> str:
    out, name = Writer(), printer.names[record]
    head = "typedef union" if record.is_union else "typedef struct"
    if record.alignment > max(alignment_of(field.type) for field in record.fields):
        head += f" __attribute__((aligned({record.alignment})))"
    if may_alias:
        head += " __attribute__((may_alias))"
    out.comment(record.comment)
    with out.block(head, f"}} {name};"):
        for field in record.fields:
            qualifiers = ("volatile",) if field.volatile else ()
            out.line(printer.declaration(field.type, printer.fields[field], qualifiers, in_memory=True) + ";")
    return f"{out.text()}DECUDA_ASSERT_SIZE({name}, {record.size});"


class _Inventory:
    """What some functions mention."""

    def __init__(self, functions: list[ir.Function]) -> None:
        self.functions = functions
        self.records: dict[Record, None] = {}  # each after those that it holds
        self.tables: dict[ir.Variable, None] = {}
        self.extensions: set[str] = set()
        self.array_alignment = 0  # CUDA code reads arrays of floats as float4 without asking for alignment
        self.may_alias: set[Type] = set()  # nvcc is lenient about aliasing, and CUDA code leans on that
        self._constants: dict[object, ir.Constant] = {}
        for function in functions:
            declared = [
                each.variable for each in visit.statements(function.body) if isinstance(each, ir.Declare)
            ]
            for type in (function.result, *(variable.type for variable in (*function.parameters, *declared))):
                self.note_type(type)
            for node in visit.expressions(function.body):
                self._note(node)

    def enumerators(self) -> list[ir.Constant]:
        """A template's parameter has several values under one name; those stay numbers."""
        uses = Counter(constant.name for constant in self._constants.values())
        return [constant for constant in self._constants.values() if uses[constant.name] == 1]

    def _note(self, node: ir.Expression) -> None:
        self.note_type(node.type)
        match node:
            case ir.Constant() if key := enumerator_key(node):
                self._constants[key] = node
            case ir.Var(variable) if variable.storage is ir.Storage.TABLE:
                self.tables[variable] = None
            case ir.Intrinsic() if extension := required_extension(node):
                self.extensions.add(extension)
            case ir.Convert(Pointer() as target, operand) if isinstance(operand.type, Pointer):
                self._note_cast(operand.type.to, target.to, target.space)

    def _note_cast(self, source: Type, target: Type, space: Space | None) -> None:
        if space is not Space.GLOBAL and alignment_of(target) > alignment_of(source):
            self.array_alignment = max(self.array_alignment, alignment_of(target))
        if source == target or 1 in (size_of(source), size_of(target)):
            return
        if isinstance(source, Record) or isinstance(target, Record):
            self.may_alias |= {each for each in (source, target) if isinstance(each, Record)}
        elif isinstance(target, Float) or (
            isinstance(target, Int) and source != Int(target.bits, not target.signed)
        ):
            self.may_alias.add(target)

    def note_type(self, type: Type) -> None:
        match type:
            case Pointer(inner) | Array(inner):
                self.note_type(inner)
            case Record() if type not in self.records:
                for field in type.fields:
                    self.note_type(field.type)
                self.records[type] = None
            case _ if type == F64:
                self.extensions.add("cl_khr_fp64")
