"""Statements and local declarations."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression, Statement
from decuda.ir.types import BOOL, I32, VOID, Array, Pointer
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType, Kind, Node
from decuda.lower.clang.internals import Form
from decuda.lower.failures import Failure, ill_formed, unsupported
from decuda.lower.frame import Destructible, Frame, Use, cannot_lower
from decuda.lower.rules import jumps, objects
from decuda.lower.rules.destructors import full_expression, unwind
from decuda.lower.variables import requested_alignment

_LABELS = (Form.CASE, Form.DEFAULT)
_UNROLL = re.compile(r"#[ \t]*pragma[ \t]+(no)?unroll\b[ \t(]*(\d*)[^\n]*\s*\Z")


def lower_statement(frame: Frame, node: Node | None, ends_with_scope: bool = False) -> None:
    if node is None:
        return
    frame.position = frame.context.sources.start_of(node)
    try:
        if node.is_expression:
            frame.discard(node)
        elif internals.form(node) == Form.DECLARATIONS:
            _declarations(frame, node, ends_with_scope)
        elif rule := _RULES.get(internals.form(node)):
            rule(frame, node)
        else:
            raise cannot_lower(node)
    except Failure as failure:
        frame.locate(failure, node)
        raise


def lower_sequence(frame: Frame, nodes: list[Node]) -> None:
    """The statements of one scope. What follows a jump is left out, unless it has a label."""
    start, outer = len(frame.out), len(frame.pending)
    has_labels = any(internals.form(node) == Form.LABEL for node in nodes)
    for node in nodes:
        if has_labels or visit.falls_through(frame.out):
            lower_statement(frame, node, ends_with_scope=not has_labels)
        else:
            _check_unlabelled(node)
    if visit.falls_through(frame.out):
        unwind(frame, outer)
    del frame.pending[outer:]
    if has_labels:
        frame.out[start:] = jumps.resolve_labels(frame, frame.out[start:])


@contextmanager
def _taking(frame: Frame, *jumps: type[ir.Break] | type[ir.Continue]) -> Iterator[None]:
    frame.pending += jumps
    yield
    del frame.pending[-len(jumps) :]


def _jump(frame: Frame, node: Node) -> None:
    jump = ir.Break if internals.form(node) == Form.BREAK else ir.Continue
    unwind(frame, max(index for index, entry in enumerate(frame.pending) if entry is jump))
    frame.emit(jump(position=frame.position))


def _goto(frame: Frame, node: Node) -> None:
    if any(isinstance(entry, Destructible) for entry in frame.pending):
        raise unsupported("a goto among objects that have destructors")
    frame.out.append(jumps.Goto([], name=node.children[0].name, position=frame.position))


def _loop_body(frame: Frame, node: Node | None) -> list[Statement]:
    with _taking(frame, ir.Break, ir.Continue):
        return _scope(frame, node)


def _check_unlabelled(node: Node) -> None:
    """A statement can be dropped only if nothing jumps into it."""
    if internals.form(node) in (*_LABELS, Form.LABEL):
        raise unsupported("a jump into another statement")
    if not node.is_expression and internals.form(node) != Form.SWITCH:
        for part in node.parts:
            _check_unlabelled(part)


def _scope(frame: Frame, node: Node | None) -> list[Statement]:
    with frame.collecting() as body:
        if node:
            lower_sequence(frame, node.parts if internals.form(node) == Form.COMPOUND else [node])
    return body


def _emit_scope(frame: Frame, body: list[Statement]) -> None:
    if any(isinstance(statement, ir.Declare) for statement in body):
        frame.emit(ir.Block(body, position=frame.position))
    else:
        frame.out += body


def _compound(frame: Frame, node: Node) -> None:
    _emit_scope(frame, _scope(frame, node))


def statement_expression(frame: Frame, node: Node, use: Use) -> Expression:
    *leading, last = node.parts[0].parts or [node.parts[0]]
    for statement in leading:
        lower_statement(frame, statement)
    if last.is_expression:
        return frame.lower(last, use)
    lower_statement(frame, last)
    return build.NOTHING


# Declarations


def _declarations(frame: Frame, node: Node, ends_with_scope: bool) -> None:
    for declaration in internals.declared(node):
        if declaration.kind == Kind.VARIABLE and not declaration.has_static_storage:
            declare(frame, declaration, ends_with_scope)
        elif declaration.kind == Kind.UNEXPOSED_DECLARATION and declaration.initialiser:
            _structured_binding(frame, declaration)


def _structured_binding(frame: Frame, whole: Node) -> None:
    declare(frame, whole)
    for name in whole.children:
        part = internals.binding(name) if name.kind == Kind.UNEXPOSED_DECLARATION else None
        if part and internals.form(part) == Form.NAME and (holder := part.referenced):
            declare(frame, holder)  # of what `get` returned


def local_variable(frame: Frame, declaration: Node, type: CType) -> ir.Variable:
    return ir.Variable(
        names.identifier(declaration.name),
        frame.types.lower(type),
        position=frame.context.sources.position(declaration),
        const=type.is_reference or frame.types.is_immutable(type),
        volatile=type.is_volatile,
        restrict=type.is_restrict,
        alignment=requested_alignment(declaration),
    )


def declare(frame: Frame, declaration: Node, ends_with_scope: bool = False) -> None:
    if declaration.is_invalid:
        raise ill_formed(f"'{declaration.name}' has errors")
    type, initialiser = internals.type_of(declaration), declaration.initialiser
    variable = local_variable(frame, declaration, type)
    if type.is_reference:
        assert initialiser
        frame.names[declaration.declaration_address] = _bound(frame, variable, frame.place(initialiser))
        return
    place = frame.names[declaration.declaration_address] = ir.Var(variable)
    if frame.types.needs_destruction(type):
        if not ends_with_scope:
            raise unsupported("an object with a destructor, declared here,")
        variable.const = False
        frame.pending.append(Destructible(place, type))
    if initialiser is None or objects.leaves_uninitialised(initialiser):
        variable.const = False
        frame.declare(variable)
        return
    start = len(frame.out)
    if not objects.constructs_in_place(frame, initialiser):
        frame.declare(variable, frame.value(initialiser))
        if not any(node == place for node in visit.expressions(frame.out[start:])):
            return
        del frame.out[start:]  # it mentions itself, as in `Node head = {&head}`
    variable.const = False
    with full_expression(frame):
        objects.initialise(frame, frame.declare(variable), initialiser)


def _bound(frame: Frame, reference: ir.Variable, place: Expression) -> Expression:
    """A reference to a fixed place is just another name for it."""
    fixed = place
    while isinstance(fixed, ir.Member) or (
        isinstance(fixed, ir.Index)
        and isinstance(fixed.index, ir.Constant)
        and isinstance(fixed.base.type, Array)
    ):
        fixed = fixed.base
    assert isinstance(reference.type, Pointer)
    if isinstance(fixed, ir.Var) and visit.is_volatile(place) == reference.type.volatile:
        if fixed is place and fixed.variable.position is None:
            fixed.variable.name = reference.name
        return place
    return build.deref(frame.declare(reference, build.address_of(place)))


# Branches


def _if(frame: Frame, node: Node) -> None:
    setup, (test, *branches) = internals.if_slots(node)
    assert test
    position = frame.position
    for statement in setup:
        lower_statement(frame, statement)
    frame.position = position
    condition = frame.value(test)
    then, otherwise = (*branches, None)[:2]
    if not isinstance(condition, ir.Constant):
        return frame.branch(condition, _scope(frame, then), _scope(frame, otherwise))
    taken, skipped = (then, otherwise) if condition.value else (otherwise, then)
    if skipped:
        _check_unlabelled(skipped)
    return _emit_scope(frame, _scope(frame, taken))


def _switch(frame: Frame, node: Node) -> None:
    *setup, test, body = internals.switch_slots(node)
    assert test and body
    for statement in setup:
        lower_statement(frame, statement)
    value = build.promote(frame.value(test))
    if value.type == frame.types.wide_integer:
        raise unsupported("a switch on 128 bits")
    groups: list[tuple[ir.Case, list[Node]]] = []
    for statement in body.parts if internals.form(body) == Form.COMPOUND else [body]:
        if internals.form(statement) in _LABELS:
            groups.append((ir.Case([], False, []), []))
        while internals.form(statement) in _LABELS:
            *bounds, statement = statement.parts
            numbers = [int(bound.evaluate() or 0) for bound in bounds]
            case = groups[-1][0]
            case.is_default |= not numbers
            if len(bounds) == 1:
                known = build.convert(frame.value(bounds[0]), value.type)
                case.values.append(
                    known if isinstance(known, ir.Constant) else build.constant(value.type, numbers[0])
                )
            elif bounds:
                case.values += (
                    build.constant(value.type, each) for each in range(numbers[0], numbers[1] + 1)
                )
        if groups:
            groups[-1][1].append(statement)
        elif internals.form(statement) == Form.DECLARATIONS:
            lower_statement(frame, statement)
        else:
            _check_unlabelled(statement)
    for case, statements in groups:
        with frame.collecting(case.body), _taking(frame, ir.Break):
            _case_body(frame, statements)
        if len(case.body) == 1 and isinstance(case.body[0], ir.Block):
            case.body = case.body[0].body
    cases = [case for case, _ in groups]
    frame.out += jumps.hoist_shared_declarations([case.body for case in cases])
    if cases:
        frame.emit(ir.Switch(value, cases, position=frame.position))


def _case_body(frame: Frame, statements: list[Node]) -> None:
    """A declaration after its `break` still serves the cases that follow."""
    lower_sequence(frame, statements)
    for statement in statements:
        for declaration in (
            internals.declared(statement) if internals.form(statement) == Form.DECLARATIONS else ()
        ):
            is_local = declaration.kind == Kind.VARIABLE and not declaration.has_static_storage
            if is_local and declaration.declaration_address not in frame.names:
                with frame.collecting() as skipped:
                    declare(frame, declaration)
                frame.out[:0] = skipped


def _return(frame: Frame, node: Node) -> None:
    value, result = frame.constructed, frame.function.result
    # As under nvcc, a variable that every path returns is neither copied nor destroyed.
    variable, layout = internals.returned_in_place(node), frame.types.layouts.get(result)
    spared = (
        frame.names[variable.declaration_address] if variable and layout and not layout.is_pinned else None
    )
    for part in node.parts:
        if result == VOID or frame.constructed:
            frame.discard(part)
        elif spared:
            value = spared
        else:
            value = build.convert(frame.address(part) if frame.returns_place else frame.value(part), result)
    if any(isinstance(entry, Destructible) for entry in frame.pending):
        value = value and (value if frame.constructed or spared else frame.held(value))
        unwind(frame, 0, spared)
    frame.emit(ir.Return(value, position=frame.position))


# Loops


def _test(frame: Frame, variable: Node | None, test: Node | None) -> tuple[list[Statement], Expression]:
    """What must run before a loop's condition, and the condition."""
    with frame.collecting() as before:
        if variable and variable.kind == Kind.VARIABLE:
            declare(frame, variable)
        else:
            lower_statement(frame, variable)
        return before, frame.value(test) if test else build.TRUE


def _leave_unless(frame: Frame, condition: Expression) -> list[Statement]:
    leave: list[Statement] = [ir.Break(position=frame.position)]
    if isinstance(condition, ir.Constant):
        return [] if condition.value else leave
    return [ir.If(build.negation(condition), leave, position=frame.position)]


def _emit_loop(
    frame: Frame,
    start: list[Statement],
    test: tuple[list[Statement], Expression],
    body: list[Statement],
    step: list[Statement],
) -> None:
    before, condition = test
    head = [*before, *_leave_unless(frame, condition)]
    tests_inside, continues = bool(before), visit.jumps_out(body, ir.Continue)
    if not (continues or visit.falls_through(body)):
        step = []
    if not all(isinstance(statement, ir.Assign | ir.Evaluate) for statement in step):
        if continues:
            # The step must run after a `continue`, so it opens every round but the first.
            with frame.collecting(start):
                is_repeat = frame.declare(ir.Variable("is_repeat", BOOL), build.FALSE)
            head.insert(0, ir.If(is_repeat, step, position=frame.position))
            step, tests_inside = [ir.Assign(is_repeat, build.TRUE, position=frame.position)], True
        else:
            body, step = body + step, []
    if tests_inside:
        body, condition = head + body * visit.falls_through(head), build.TRUE
    loop = ir.Loop(None if condition == build.TRUE else condition, body, [], step, position=frame.position)
    loop.unroll = _unroll_count(frame.position)
    if all(isinstance(statement, ir.Assign) for statement in start) or (
        len(start) == 1 and isinstance(start[0], ir.Declare)
    ):
        loop.start, start = start, []
    with frame.collecting(start):
        frame.emit(loop)
    _emit_scope(frame, start)


def _unroll_count(position: ir.Position) -> int | None:
    pragma = _UNROLL.search(position.source.text, max(0, position.offset - 200), position.offset)
    return pragma and (1 if pragma[1] else int(pragma[2] or 0))


def _step(frame: Frame, node: Node | None) -> list[Statement]:
    with frame.collecting() as step:
        if node:
            frame.discard(node)
    return step


def _for(frame: Frame, node: Node) -> None:
    first, variable, test, step, body = internals.for_slots(node)
    with frame.collecting() as start:
        lower_statement(frame, first)
    _emit_loop(frame, start, _test(frame, variable, test), _loop_body(frame, body), _step(frame, step))


def _while(frame: Frame, node: Node) -> None:
    *variable, test, body = node.children
    _emit_loop(frame, [], _test(frame, variable[0] if variable else None, test), _loop_body(frame, body), [])


def _do(frame: Frame, node: Node) -> None:
    statement, test = node.parts
    body = _loop_body(frame, statement)
    before, condition = _test(frame, None, test)
    has_jumps = visit.jumps_out(body, ir.Break) or visit.jumps_out(body, ir.Continue)
    if before:
        _emit_loop(frame, [], ([], build.TRUE), body, before + _leave_unless(frame, condition))
    elif condition == build.FALSE and not has_jumps:
        _emit_scope(frame, body)
    else:
        frame.emit(ir.Loop(condition, body, tests_first=False, position=frame.position))


def _range_for(frame: Frame, node: Node) -> None:
    first, whole, begin, end, test, step, variable, body = internals.range_for_slots(node)
    assert whole and begin
    with frame.collecting() as start:
        lower_statement(frame, first)
        lower_statement(frame, whole)
    array = frame.names[internals.declared(whole)[0].declaration_address]

    def round() -> list[Statement]:
        with frame.collecting() as statements:
            lower_statement(frame, variable)
        return statements + _loop_body(frame, body)

    if isinstance(array.type, Array):
        with frame.collecting(start):
            counter = frame.declare(ir.Variable("index", I32), ir.Constant(I32, 0))
        frame.names[internals.declared(begin)[0].declaration_address] = build.address_of(
            build.index(array, counter)
        )
        condition = build.binary("<", counter, ir.Constant(I32, array.type.count))
        advance: Statement = ir.Assign(counter, ir.Constant(I32, 1), "+", position=frame.position)
        _emit_loop(frame, start, ([], condition), round(), [advance])
    else:
        with frame.collecting(start):
            lower_statement(frame, begin)
            lower_statement(frame, end)
        _emit_loop(frame, start, _test(frame, None, test), round(), _step(frame, step))


def _assembly(frame: Frame, node: Node) -> None:
    """A bare compiler barrier is harmless. PTX reaches us as an empty statement too, as the mask left it."""
    if not frame.context.sources.is_empty_assembly(node):
        raise unsupported("inline assembly", "decuda-inline-ptx")


def _label(frame: Frame, node: Node) -> None:
    frame.out.append(jumps.Label([], name=node.name, position=frame.position))
    lower_statement(frame, node.parts[0])


_RULES: dict[int, Callable[[Frame, Node], None]] = {
    Form.EMPTY: lambda frame, node: None,
    Form.COMPOUND: _compound,
    Form.ATTRIBUTED: lambda frame, node: lower_statement(frame, node.parts[-1]),
    Form.IF: _if,
    Form.SWITCH: _switch,
    Form.FOR: _for,
    Form.WHILE: _while,
    Form.DO: _do,
    Form.RANGE_FOR: _range_for,
    Form.RETURN: _return,
    Form.BREAK: _jump,
    Form.CONTINUE: _jump,
    Form.GOTO: _goto,
    Form.LABEL: _label,
    Form.ASM: _assembly,
}
