"""One function: its parameters, its body, and what is known of it afterwards."""

from decuda.ir import build, visit
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import VOID, Pointer, Record
from decuda.lower import names
from decuda.lower.clang import internals
from decuda.lower.clang.binding import METHODS, CType, Kind, Node
from decuda.lower.clang.internals import Form
from decuda.lower.context import Context
from decuda.lower.escapes import address_escapes
from decuda.lower.failures import unsupported
from decuda.lower.frame import Destructible, Frame
from decuda.lower.layouts import Layout, Slot
from decuda.lower.rules import (
    allocation,
    calls,
    expressions,
    invocation,
    jumps,
    objects,
    operators,
    statements,
    temporaries,
)
from decuda.lower.rules.destructors import unwind
from decuda.lower.signatures import LARGEST_COPY, Passing, Signature, simplify_passing

_RULES = {
    **expressions.RULES,
    **operators.RULES,
    **calls.RULES,
    **objects.RULES,
    **temporaries.RULES,
    **allocation.RULES,
    Form.STATEMENT_EXPRESSION: statements.statement_expression,
}


def may_return_copy(result: CType) -> bool:
    """Most callers only read through such a reference, and they get a version that returns the value."""
    referent = result.pointee
    is_small = result.is_reference and 0 < referent.size <= LARGEST_COPY and not referent.is_array
    return is_small and referent.is_const and not referent.is_volatile


def begin(context: Context, definition: Node) -> Signature:
    """All that can be said of a function even if it cannot be lowered."""
    is_kernel, position = "global" in definition.annotations, context.sources.position(definition)
    function = ir.Function(names.function_name(definition, is_kernel), VOID, [], position)
    function.display_name = names.qualified_name(definition)
    function.is_kernel, function.is_library = is_kernel, definition.is_in_system_header
    function.symbol = definition.symbol if is_kernel else ""
    owner = definition.parent
    if not (function.is_library or (owner and internals.is_closure(owner))):
        function.comment = names.comment_above(position)
    return Signature(function, [])


def external(context: Context, declaration: Node) -> Signature:
    """Of a function that another source defines. It takes its arguments as a definition would at first."""
    signature = begin(context, declaration)
    function, result = signature.function, internals.type_of(declaration).result
    function.is_external, function.symbol = True, declaration.symbol
    function.result, signature.returns_place = context.types.lower(result), result.is_reference
    frame = Frame(context, function, _RULES)
    layout = _owner_layout(context, declaration)
    if layout and declaration.kind == Kind.CONSTRUCTOR:
        function.result = layout.record
    elif layout:
        _declare_this(frame, signature, declaration, layout)
    for parameter in declaration.arguments:
        _declare_parameter(frame, signature, parameter)
    signature.is_finished = True
    return signature


def _owner_layout(context: Context, function: Node) -> Layout | None:
    """Of the object that a constructor or a method works on."""
    owner = function.parent
    is_bound = function.kind == Kind.CONSTRUCTOR or (
        function.kind in METHODS and not function.is_static_method
    )
    return context.types.layout(owner.declared_type) if owner and is_bound else None


def complete(context: Context, signature: Signature, definition: Node, returns_copy: bool) -> None:
    function, result = signature.function, internals.type_of(definition).result
    context.errors.check(definition)
    body = internals.body(definition)
    if body is None:
        raise unsupported(f"'{function.display_name}', whose body clang could not make,")
    frame = Frame(context, function, _RULES)
    function.result = context.types.lower(result.pointee if returns_copy else result)
    signature.returns_place = frame.returns_place = result.is_reference and not returns_copy
    owner, layout = definition.parent, _owner_layout(context, definition)
    immutable = set()
    if layout and definition.kind != Kind.CONSTRUCTOR:
        this = _declare_this(frame, signature, definition, layout)
        if internals.is_closure(layout.declaration) and definition.is_const_method and not layout.has_mutable:
            immutable.add(this)
    for parameter in definition.arguments:
        _declare_parameter(frame, signature, parameter)
    if layout and definition.kind == Kind.CONSTRUCTOR:
        function.result = layout.record
        frame.constructed = frame.declare(ir.Variable("self", layout.record), ir.Zero(layout.record))
        frame.this = build.address_of(frame.constructed)
        objects.initialise_members(frame, definition, layout, frame.constructed)
    if owner and internals.is_closure(owner) and definition.is_static_method:
        _call_closure(frame, owner, definition)
    statements.lower_sequence(frame, body.parts if internals.form(body) == Form.COMPOUND else [body])
    jumps.check_resolved(function.body)
    _finish(frame, signature)
    if not function.is_kernel:
        context.effects.classify(function)
        if not signature.is_recursive:
            empty = {parameter for parameter in function.parameters if context.types.is_empty(parameter.type)}
            simplify_passing(signature, empty, immutable)


def _call_closure(frame: Frame, closure: Node, invoker: Node) -> None:
    """What a lambda's function pointer leads to. Clang leaves its body empty."""
    operator = next(member for member in internals.members(closure) if member.name == "operator()")
    if operator.kind == Kind.FUNCTION_TEMPLATE:  # of a generic lambda
        wanted = internals.type_of(invoker).shape
        operator = next(
            instance
            for instance in internals.instances(operator)
            if internals.type_of(instance).shape == wanted
        )
    this = build.address_of(frame.temporary(ir.Zero(frame.types.lower(closure.declared_type))))
    invocation.forward(frame, operator, [this, *map(ir.Var, frame.function.parameters)])


def _declare_this(frame: Frame, signature: Signature, method: Node, layout: Layout) -> ir.Variable:
    is_const = method.is_const_method and not layout.has_mutable
    is_volatile = " volatile" in internals.type_of(method).spelling.rpartition(")")[2]
    this = ir.Variable("self", Pointer(layout.record, is_const, is_volatile), const=True)
    frame.function.parameters.append(this)
    signature.passing.append(Passing.ADDRESS)
    frame.this = ir.Var(this)
    if internals.is_closure(layout.declaration):
        closure, frame.this = build.deref(frame.this), None
        captured = internals.captured_variables(layout.declaration, len(layout.members))
        for variable, member in zip(captured, layout.members, strict=True):
            slot = layout.slot(member)
            assert isinstance(slot, Slot)
            place = ir.Member(closure, slot.field)
            if variable:
                frame.names[variable.declaration_address] = build.deref(place) if slot.is_reference else place
            else:
                frame.this = build.address_of(place) if isinstance(place.type, Record) else place
    return this


def _declare_parameter(frame: Frame, signature: Signature, parameter: Node) -> None:
    type = internals.type_of(parameter)
    variable = statements.local_variable(frame, parameter, type)
    if frame.function.is_kernel:
        frame.types.in_memory(type)
    frame.function.parameters.append(variable)
    signature.passing.append(Passing.ADDRESS if type.is_reference else Passing.VALUE)
    place = ir.Var(variable)
    frame.names[parameter.declaration_address] = build.deref(place) if type.is_reference else place
    # C++ lets either side destroy a parameter, and only this one knows what has become of it.
    if frame.types.needs_destruction(type) and not frame.function.is_kernel:
        variable.const = False
        frame.pending.append(Destructible(place, type))


def _finish(frame: Frame, signature: Signature) -> None:
    function = frame.function
    if visit.falls_through(function.body):
        unwind(frame, 0)
    if function.result != VOID and visit.falls_through(function.body):
        frame.emit(ir.Return(frame.constructed or build.zero(function.result), position=frame.position))
    if isinstance(frame.constructed, ir.Var) and address_escapes(function, frame.constructed.variable):
        _construct_in_place(frame, signature, frame.constructed)
    elif frame.constructed:
        _return_fields_at_once(function, frame.constructed)
    _drop_unused_constants(function.body)


def _construct_in_place(frame: Frame, signature: Signature, whole: ir.Var) -> None:
    """Turns a constructor that returns its object into one that is given the object's address."""
    constructor, layout = frame.function, frame.types.layouts[whole.type]
    if signature.is_recursive:
        raise unsupported("a recursive constructor that stores the address of its object")
    this = ir.Var(ir.Variable("self", Pointer(whole.type), const=True))
    constructor.parameters.insert(0, this.variable)
    signature.passing.insert(0, Passing.VALUE)
    constructor.result, signature.constructs_in_place, layout.is_pinned = VOID, True, True
    clear = ir.Assign(whole, ir.Zero(whole.type), position=constructor.position)
    constructor.body[:1] = [] if layout.is_empty else [clear]
    for statement in visit.statements(constructor.body):
        if isinstance(statement, ir.Return):
            statement.value = None

    def through_pointer(node: Expression) -> Expression:
        if isinstance(node, ir.AddressOf) and node.place == build.deref(this):
            return this
        return build.deref(this) if node == whole else node

    visit.rewrite_body(constructor.body, through_pointer)


def _return_fields_at_once(constructor: ir.Function, whole: Expression) -> None:
    """One that only sets fields becomes `return {x, y}`."""
    record = whole.type
    assert isinstance(record, Record)
    values = {field: build.zero(field.type) for field in record.fields}
    for statement in constructor.body[1:-1]:
        match statement:
            case ir.Assign(ir.Member(base, field), value, "") if base == whole and not record.is_union:
                if any(node == whole for node in visit.subexpressions(value)):
                    return
                values[field] = value
            case _:
                return
    last = constructor.body[-1]
    if isinstance(last, ir.Return) and not record.is_union:
        constructor.body[:] = [
            ir.Return(ir.Aggregate(record, tuple(values.values())), position=last.position)
        ]


def _drop_unused_constants(body: list[ir.Statement]) -> None:
    """They served as array sizes or template arguments; or they are closures and functors with no state."""
    used = {node.variable for node in visit.expressions(body) if isinstance(node, ir.Var)}
    for inner in (
        body,
        *(inner for statement in visit.statements(body) for inner in visit.bodies(statement)),
    ):
        inner[:] = [
            statement
            for statement in inner
            if not (
                isinstance(statement, ir.Declare)
                and statement.variable not in used
                and isinstance(statement.value, ir.Constant | ir.Zero | None)
            )
        ]
