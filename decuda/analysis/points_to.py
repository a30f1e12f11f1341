"""Infers where each pointer may point.

This is type inference by unification. Every value that holds a pointer has a `Cell`; assignment merges
cells. Functions are analysed callees first, and each call gets a fresh copy of its callee's signature, so
one helper can serve shared memory here and global memory there.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field

from decuda.analysis.roots import space_of
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import Array, Int, Pointer, Record, Space, Type, holds_pointer

SPACE, TARGET = "space", "target"


class Cell:
    """A pointer's cell has the edges SPACE and TARGET; a record's has one for each field's offset.

    An array shares the cell of its elements, and a record that of its first field, so casts between
    them lose nothing.
    """

    __slots__ = ("_merged_into", "edges", "is_external", "is_pinned", "spaces")

    def __init__(self, spaces: Iterable[Space] = ()) -> None:
        self._merged_into: Cell | None = None
        self.edges: dict[str | int, Cell] = {}
        self.spaces = frozenset(spaces)
        self.is_external = False  # the host or another kernel may have written it
        self.is_pinned = False  # part of a variable that all calls share

    @property
    def root(self) -> "Cell":
        root = self
        while root._merged_into:
            root = root._merged_into
        if root is not self:
            self._merged_into = root
        return root

    def at(self, key: str | int) -> "Cell":
        root = self.root
        if key == 0:
            return root
        if key not in root.edges:
            root.edges[key] = Cell().marked(root.is_external, root.is_pinned)
        return root.edges[key].root

    def marked(self, external: bool = False, pinned: bool = False) -> "Cell":
        """Marks hold for all that a cell leads to."""
        root = self.root
        if external > root.is_external or pinned > root.is_pinned:
            root.is_external |= external
            root.is_pinned |= pinned
            for child in root.edges.values():
                child.marked(external, pinned)
        return root

    def merge(self, other: "Cell") -> None:
        pending = [(self, other)]
        while pending:
            kept, gone = (cell.root for cell in pending.pop())
            if kept is not gone:
                kept.marked(gone.is_external, gone.is_pinned)
                gone.marked(kept.is_external, kept.is_pinned)
                gone._merged_into = kept
                kept.spaces |= gone.spaces
                pending += [(kept.edges.setdefault(key, child), child) for key, child in gone.edges.items()]

    def instance(self, copies: "dict[Cell, Cell]") -> "Cell":
        root = self.root
        if root.is_pinned:
            return root
        if root not in copies:
            copies[root] = copy = Cell(root.spaces).marked(root.is_external)
            copy.edges = {key: child.instance(copies) for key, child in root.edges.items()}
        return copies[root]


def space_cells(cells: Iterable[Cell]) -> list[Cell]:
    """The SPACE cells that these lead to, nearest first."""
    found: dict[Cell, None] = {}
    queue = list(dict.fromkeys(cell.root for cell in cells))
    seen = set(queue)
    for cell in queue:
        for key, child in cell.edges.items():
            if key == SPACE:
                found[child.root] = None
            elif child.root not in seen:
                seen.add(child.root)
                queue.append(child.root)
    return list(found)


@dataclass(eq=False)
class Facts:
    """What is known of one function. Expressions are keyed by `id`."""

    result: Cell = field(default_factory=Cell)
    variables: dict[ir.Variable, Cell] = field(default_factory=dict)
    values: dict[int, Cell] = field(default_factory=dict)
    signature: list[Cell] = field(default_factory=list)  # the spaces that a caller has a say in
    calls: dict[int, list[Cell]] = field(default_factory=dict)  # each callee's signature, in our cells
    made_integers: list[Expression] = field(default_factory=list)  # the pointers that become integers
    invents_pointers: ir.Position | None = None  # from an integer of unknown origin


def infer(kernels: list[ir.Function]) -> dict[ir.Function, Facts]:
    facts: dict[ir.Function, Facts] = {}
    shared: dict[ir.Variable | None, Cell] = {}
    for function in visit.reachable(kernels):
        facts[function] = _Inference(function, facts, shared).run()
    return facts


class _Inference:
    def __init__(
        self, function: ir.Function, known: dict[ir.Function, Facts], shared: dict[ir.Variable | None, Cell]
    ) -> None:
        self.function, self.known, self.shared = function, known, shared
        self.facts = Facts()
        self.position = function.position
        self.addresses: dict[ir.Variable, list[Cell]] = {}  # the pointers that an integer was made from

    def run(self) -> Facts:
        interface = [(self.variable(each), each.type) for each in self.function.parameters]
        interface.append((self.facts.result, self.function.result))
        for cell, type in interface:
            _expand(cell.marked(external=self.function.is_kernel), type)
        for statement in visit.statements(self.function.body):
            self.statement(statement)
        self.facts.signature = space_cells(cell for cell, _ in interface)
        return self.facts

    def statement(self, statement: Statement) -> None:
        self.position = statement.position
        for expression in visit.own_expressions(statement):
            self.analyse(expression)
        match statement:
            case ir.Declare(variable, value) | ir.Assign(ir.Var(variable), value) if value is not None:
                self.store(self.variable(variable), value)
                if isinstance(variable.type, Int) and (origins := self.origins(value)):
                    self.addresses[variable] = list({*self.addresses.get(variable, ()), *origins})
            case ir.Assign(target, value) if holds_pointer(value.type):
                self.store(self.cell(target), value)
            case ir.Return(value) if value is not None:
                self.store(self.facts.result, value)

    def store(self, cell: Cell, value: Expression) -> None:
        if holds_pointer(value.type):
            cell.merge(self.cell(value))

    def analyse(self, expression: Expression) -> None:
        for node in visit.subexpressions(expression):
            if isinstance(node, ir.Call) or holds_pointer(node.type):
                _expand(self.cell(node), node.type)
            elif isinstance(node, ir.Convert) and isinstance(node.operand.type, Pointer):
                self.facts.made_integers.append(node.operand)
            elif isinstance(node, ir.Binary) and isinstance(node.right.type, Pointer):
                self.cell(node.left).at(SPACE).merge(self.cell(node.right).at(SPACE))

    def variable(self, variable: ir.Variable) -> Cell:
        if variable not in self.facts.variables:
            cell = Cell()
            if variable.storage is not ir.Storage.LOCAL:
                key = None if variable.storage is ir.Storage.DYNAMIC_SHARED else variable
                cell = self.shared.setdefault(key, cell)
                cell.marked(external=space_of(variable) is Space.GLOBAL, pinned=True)
            self.facts.variables[variable] = cell
        return self.facts.variables[variable]

    def cell(self, expression: Expression) -> Cell:
        if id(expression) not in self.facts.values:
            self.facts.values[id(expression)] = self.new_cell(expression)
        return self.facts.values[id(expression)]

    def new_cell(self, expression: Expression) -> Cell:
        cell = Cell()
        match expression:
            case ir.Var(variable):
                return self.variable(variable)
            case ir.Deref(_, base) | ir.Index(_, base):
                return self.cell(base).at(TARGET) if isinstance(base.type, Pointer) else self.cell(base)
            case ir.Member(base, member):
                return self.cell(base).at(member.offset)
            case ir.AddressOf(_, place):
                cell.at(TARGET).merge(self.cell(place))
                cell.at(SPACE).merge(self.location(place))
            case ir.Convert(_, operand) if not isinstance(operand.type, Pointer):
                origins = self.origins(operand)
                for origin in origins:
                    cell.merge(origin)
                if not origins and not isinstance(operand, ir.Constant):
                    self.facts.invents_pointers = self.position
                    cell.marked(external=True)
            case ir.Convert(_, operand) | ir.Binary(_, _, operand):
                return self.cell(operand)
            case ir.Conditional(_, _, then, otherwise):
                self.store(cell, then)
                self.store(cell, otherwise)
            case ir.Aggregate(type, items):
                for number, item in enumerate(items):
                    self.store(cell.at(type.fields[number].offset if isinstance(type, Record) else 0), item)
            case ir.Call(function, arguments):
                callee, copies = self.known[function], dict[Cell, Cell]()
                parameters = [callee.variables[each].instance(copies) for each in function.parameters]
                cell = callee.result.instance(copies)
                self.facts.calls[id(expression)] = [each.instance(copies) for each in callee.signature]
                for parameter, argument in zip(parameters, arguments, strict=True):
                    self.store(parameter, argument)
        return cell

    def location(self, place: Expression) -> Cell:
        if pointer := visit.root_pointer(place):
            return self.cell(pointer).at(SPACE)
        variable = visit.root_variable(place)
        return Cell([space_of(variable) if variable else Space.PRIVATE])

    def origins(self, integer: Expression) -> list[Cell]:
        """The pointers that an integer is computed from, as when code rounds an address up."""
        match integer:
            case ir.Convert(_, operand) if isinstance(operand.type, Pointer):
                return [self.cell(operand)]
            case ir.Var(variable):
                return self.addresses.get(variable, [])
            case ir.Convert() | ir.Binary() | ir.Unary() | ir.Conditional() | ir.Call() | ir.Intrinsic():
                parts = [part for part in visit.operands(integer) if isinstance(part.type, Int)]
                return [origin for part in parts for origin in self.origins(part)]
        return []


def _expand(cell: Cell, type: Type) -> None:
    """Makes the cells that a type spells out. Only cells that exist are settled between caller and callee."""
    while isinstance(type, Pointer | Array):
        if isinstance(type, Array):
            type = type.of
        else:
            cell.at(SPACE)
            cell, type = cell.at(TARGET), type.to
