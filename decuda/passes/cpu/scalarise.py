"""Turns a thread's records and arrays into what a gang can hold in vectors.

float2 v = p[i];            v_x = p[i].x; v_y = p[i].y;         one vector for each field
float a[4]; a[k] = 1;       float a[4][16]; a[k][lane] = 1;     and for each element
S s; keep(&s);              S s[16]; keep(&s[lane]);            unless its address must be real
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from typing import TypeAlias

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import I32, Array, Field, Pointer, Record, Type, alignment_of, size_of
from decuda.passes.building import changed_variables, transformed
from decuda.passes.cpu.lanes import LANE

_MOST_UNROLLED = 16  # elements of an array that is copied
_VECTOR_ALIGNMENT = 16  # kernels read a `float[4]` through a `float4*`


def scalarised(
    body: list[Statement], parameters: list[ir.Variable], width: int
) -> tuple[list[Statement], list[Record]]:
    """With the records that it makes. The parameters stay as they are, and are only read."""
    body = _forwarded(body)
    while (parts := _Parts(body := transformed(body, _copied_in_parts))).holds_pointers:
        body = _forwarded(parts.applied(body))
    body = transformed(_with_own_copies(body, parameters), _copied_in_parts)
    return _widened(_Parts(body).applied(body), width)


def private_bytes(body: list[Statement]) -> int:
    types = (each.type for each in _declared(body))
    return sum(size_of(type) for type in types if isinstance(type, Array))


def _declared(body: list[Statement]) -> list[ir.Variable]:
    return [each.variable for each in visit.statements(body) if isinstance(each, ir.Declare)]


def _is_local(place: Expression) -> bool:
    root = visit.root_variable(place)
    return root is not None and root.storage is ir.Storage.LOCAL


def _is_divisible(type: Type) -> bool:
    return isinstance(type, Array) or (isinstance(type, Record) and not type.is_union)


def _pinned(place: Expression, before: list[Statement], position: ir.Position) -> Expression:
    """The place, with its indices and pointers held in new variables."""

    def held(operand: Expression) -> Expression:
        if isinstance(operand.type, Array | Record):
            return _pinned(operand, before, position)
        if isinstance(operand, ir.Constant):
            return operand
        before.append(ir.Declare(variable := ir.Variable("held", operand.type), operand, position=position))
        return ir.Var(variable)

    return visit.map_operands(place, held)


# References to locals


def _forwarded(body: list[Statement]) -> list[Statement]:
    """Replaces a pointer that always leads to one local, and a copy of a record that never changes."""
    changed, known = changed_variables(body), dict[ir.Variable, Expression]()

    def forward(statement: Statement) -> list[Statement]:
        visit.replace_own_expressions(statement, lambda each: visit.rewrite(each, fold))
        for inner in visit.bodies(statement):
            inner[:] = [new for old in inner for new in forward(old)]
        match statement:
            case ir.Declare(variable, ir.AddressOf(type, place)) if variable not in changed:
                if _is_local(place):
                    before: list[Statement] = []
                    known[variable] = ir.AddressOf(type, _pinned(place, before, statement.position))
                    return before
            case ir.Declare(variable, ir.Var(original) as value) if isinstance(variable.type, Record):
                if original.storage is ir.Storage.LOCAL and changed.isdisjoint((variable, original)):
                    known[variable] = value
                    return []
        return [statement]

    def fold(node: Expression) -> Expression:
        return known.get(node.variable, node) if isinstance(node, ir.Var) else _folded(node)

    body = [new for old in body for new in forward(old)]
    return _forwarded(body) if known else body


def _folded(node: Expression) -> Expression:
    match node:
        case ir.Deref(_, ir.AddressOf(_, place)) | ir.Index(_, ir.AddressOf(_, place), ir.Constant(_, 0)):
            return place if _is_local(place) else node
        case ir.Convert(Pointer(to), ir.AddressOf(_, place) as address) if to == place.type:
            return address if _is_local(place) else node
        case ir.Index(_, ir.AddressOf(_, ir.Index() as place), step) if _is_local(place):
            return _moved(place, step)
        case ir.Binary(type, "+", ir.AddressOf(_, ir.Index() as place), step) if _is_local(place):
            return ir.AddressOf(type, _moved(place, step))
    return node


def _moved(element: ir.Index, step: Expression) -> Expression:
    step = build.convert(step, I32)
    if not build.is_zero(element.index):
        step = build.binary("+", build.convert(element.index, I32), step)
    return replace(element, index=step)


def _with_own_copies(body: list[Statement], parameters: list[ir.Variable]) -> list[Statement]:
    changed = changed_variables(body)
    copies = {ir.Var(each): replace(each, const=False) for each in parameters if each in changed}
    visit.rewrite_body(
        body, lambda node: ir.Var(copies[node]) if isinstance(node, ir.Var) and node in copies else node
    )
    return [*(ir.Declare(copy, value, position=body[0].position) for value, copy in copies.items()), *body]


# Copies of records and arrays


def _copied_in_parts(statement: Statement, _: Statement) -> list[Statement]:
    position, out = statement.position, list[Statement]()
    match statement:
        case ir.Declare(variable, value) if value and _is_divisible(variable.type):
            out.append(ir.Declare(variable, position=position))
            target: Expression = ir.Var(variable)
        case ir.Assign(target, value) if _is_divisible(target.type):
            if isinstance(value, ir.Aggregate):  # which may read the target
                whole = ir.Declare(ir.Variable("value", value.type), value, position=position)
                out, value = _copied_in_parts(whole, whole), ir.Var(whole.variable)
            target = _pinned(target, out, position)
        case _:
            return [statement]
    if isinstance(value, ir.Call):
        return [statement]
    _copy(target, value, out, position)
    return out


def _copy(target: Expression, value: Expression, out: list[Statement], position: ir.Position) -> None:
    def copy(target: Expression, value: Expression, out: list[Statement]) -> None:
        type = target.type
        if not _is_divisible(type):
            out.append(ir.Assign(target, value, position=position))
        elif isinstance(value, ir.Aggregate):
            if isinstance(type, Array) and len(value.items) < type.count:
                copy(target, ir.Zero(type), out)
            for number, item in enumerate(value.items):
                _copy(_part(target, number), item, out, position)
        elif isinstance(type, Record):
            for field in type.fields:
                copy(ir.Member(target, field), build.member(value, field), out)
        elif isinstance(type, Array) and type.count <= _MOST_UNROLLED:
            for number in range(type.count):
                copy(build.index(target, number), _element(value, number), out)
        elif isinstance(type, Array):
            index = ir.Var(ir.Variable("index", I32))
            is_done = build.binary("==", index, build.constant(I32, type.count))
            body: list[Statement] = [ir.If(is_done, [ir.Break(position=position)], position=position)]
            copy(build.index(target, index), _element(value, index), body)
            body.append(ir.Assign(index, build.binary("+", index, build.constant(I32, 1)), position=position))
            out.append(ir.Declare(index.variable, build.zero(I32), position=position))
            out.append(ir.Loop(None, body, position=position))

    is_read_often = _is_divisible(value.type) and visit.is_place(value)
    copy(target, _pinned(value, out, position) if is_read_often else value, out)


def _part(whole: Expression, number: int) -> Expression:
    type = whole.type
    return ir.Member(whole, type.fields[number]) if isinstance(type, Record) else build.index(whole, number)


def _element(array: Expression, index: Expression | int) -> Expression:
    assert isinstance(array.type, Array)
    return build.zero(array.type.of) if isinstance(array, ir.Zero) else build.index(array, index)


# One variable for each part

_Fields: TypeAlias = tuple[Field, ...]


def _path(place: Expression) -> tuple[ir.Variable, _Fields, list[ir.Index]] | None:
    """How a place lies in a variable, if no pointer or union is on the way."""
    fields, indices = list[Field](), list[ir.Index]()
    while isinstance(place, ir.Member | ir.Index) and _is_divisible(place.base.type):
        if isinstance(place, ir.Member):
            fields.insert(0, place.field)
        else:
            indices.insert(0, place)
        place = place.base
    return (place.variable, tuple(fields), indices) if isinstance(place, ir.Var) else None


def _outermost_paths(expression: Expression) -> Iterator[Expression]:
    path = _path(expression)
    if path:
        yield expression
    for operand in (each.index for each in path[2]) if path else visit.operands(expression):
        yield from _outermost_paths(operand)


def _whole_variables(body: list[Statement]) -> set[ir.Variable]:
    """Those that must keep their layout."""
    whole = visit.addressed_variables(visit.expressions(body))
    for statement in visit.statements(body):
        if isinstance(statement, ir.Declare) and statement.value and _is_divisible(statement.variable.type):
            whole.add(statement.variable)
        places = (each for own in visit.own_expressions(statement) for each in _outermost_paths(own))
        whole.update(filter(None, (visit.root_variable(each) for each in places if _is_divisible(each.type))))
    return whole


class _Parts:
    def __init__(self, body: list[Statement]) -> None:
        self._variables = {each for each in _declared(body) if _is_divisible(each.type)}
        self._variables -= _whole_variables(body)
        self._arrays: set[tuple[ir.Variable, _Fields]] = set()  # those that some index does not name
        self._parts: dict[ir.Variable, dict[object, ir.Variable]] = defaultdict(dict)
        self.holds_pointers = False
        for statement in visit.statements(body):
            for place in (each for own in visit.own_expressions(statement) for each in _outermost_paths(own)):
                variable, fields, indices = _path(place) or (None, (), [])
                if variable in self._variables:
                    if not all(map(_is_fixed, indices)):
                        self._arrays.add((variable, fields))
                    self.holds_pointers |= bool(fields) and isinstance(place.type, Pointer)

    def applied(self, body: list[Statement]) -> list[Statement]:
        for statement in visit.statements(body):
            visit.replace_own_expressions(statement, self._replaced)

        def declared(statement: Statement, _: Statement) -> list[Statement]:
            if isinstance(statement, ir.Declare) and statement.variable in self._variables:
                parts = self._parts[statement.variable].values()
                return [ir.Declare(part, position=statement.position) for part in parts]
            return [statement]

        return _declared_late(transformed(body, declared))

    def _replaced(self, expression: Expression) -> Expression:
        path = _path(expression)
        if not path or path[0] not in self._variables:
            return visit.map_operands(expression, self._replaced)
        variable, fields, indices = path
        name, type = "_".join((variable.name, *(each.name for each in fields))), expression.type
        if (variable, fields) not in self._arrays:
            numbers = tuple(each.index.value for each in indices if isinstance(each.index, ir.Constant))
            return ir.Var(self._parts[variable].setdefault((fields, numbers), ir.Variable(name, type)))
        for each in reversed(indices):
            assert isinstance(each.base.type, Array)
            type = Array(type, each.base.type.count)
        place: Expression = ir.Var(self._parts[variable].setdefault(fields, ir.Variable(name, type)))
        for each in indices:
            place = build.index(place, self._replaced(each.index))
        return place


def _is_fixed(element: ir.Index) -> bool:
    array, index = element.base.type, element.index
    return isinstance(array, Array) and isinstance(index, ir.Constant) and 0 <= index.value < array.count


def _declared_late(body: list[Statement]) -> list[Statement]:
    """Joins a declaration with its first assignment, if that is in the same list."""
    unset: dict[ir.Variable, Statement] = {}
    dropped, out = set[Statement](), list[Statement]()
    for statement in body:
        nodes = visit.expressions([statement])
        if isinstance(statement, ir.Assign) and isinstance(statement.target, ir.Var):
            nodes = visit.subexpressions(statement.value)
        for node in nodes if unset else ():
            if isinstance(node, ir.Var):
                unset.pop(node.variable, None)
        for each in visit.bodies(statement):
            each[:] = _declared_late(each)
        match statement:
            case ir.Declare(variable, None) if isinstance(variable.type, Pointer):
                unset[variable] = statement
            case ir.Assign(ir.Var(variable), value) if variable in unset:
                dropped.add(unset.pop(variable))
                statement = ir.Declare(variable, value, position=statement.position)
        out.append(statement)
    return [each for each in out if each not in dropped]


# One of each for every lane


def _widened(body: list[Statement], width: int) -> tuple[list[Statement], list[Record]]:
    """What is not a plain number or pointer by now becomes memory, which `lane` indexes."""
    whole, records = _whole_variables(body), list[Record]()
    places: dict[ir.Variable, Expression] = {}
    interleaved: dict[ir.Variable, ir.Variable] = {}
    for variable in _declared(body):
        if variable in whole or isinstance(variable.type, Record):
            places[variable] = _of_each_lane(variable, width, records)
        elif isinstance(variable.type, Array):
            interleaved[variable] = ir.Variable(variable.name, _interleaved(variable.type, width))

    def moved(node: Expression) -> Expression:
        path = _path(node)
        if path and path[0] in interleaved:
            place: Expression = ir.Var(interleaved[path[0]])
            return reduce(build.index, [*(moved(each.index) for each in path[2]), LANE], place)
        return (
            places.get(node.variable, node) if isinstance(node, ir.Var) else visit.map_operands(node, moved)
        )

    def widened(statement: Statement, _: Statement) -> list[Statement]:
        visit.replace_own_expressions(statement, moved)
        position = statement.position
        match statement:
            case ir.Declare(variable) if variable in interleaved:
                return [ir.Declare(interleaved[variable], position=position)]
            case ir.Declare(variable, value) if variable in places:
                everyone = visit.root_variable(places[variable])
                assert everyone
                first = [ir.Assign(places[variable], value, position=position)] if value else []
                return [ir.Declare(everyone, position=position), *first]
        return [statement]

    return transformed(body, widened), records


def _interleaved(type: Type, width: int) -> Array:
    return Array(_interleaved(type.of, width), type.count) if isinstance(type, Array) else Array(type, width)


def _of_each_lane(variable: ir.Variable, width: int, records: list[Record]) -> Expression:
    type, size = variable.type, size_of(variable.type)
    alignment = max(variable.alignment, min(1 << size.bit_length() - 1, _VECTOR_ALIGNMENT))
    if alignment <= alignment_of(type):
        return build.index(ir.Var(ir.Variable(variable.name, Array(type, width))), LANE)
    field = Field("value", type, 0)
    records.append(Record(f"aligned_{variable.name}", size + -size % alignment, alignment, [field]))
    return ir.Member(build.index(ir.Var(ir.Variable(variable.name, Array(records[-1], width))), LANE), field)
