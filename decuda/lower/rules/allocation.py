"""`new` and `delete`, over the `malloc` and `free` of headers/heap.hpp."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import BOOL, U64, Pointer, size_of
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType, Kind, Node
from decuda.lower.clang.expressions import bare
from decuda.lower.clang.internals import Form
from decuda.lower.failures import unsupported
from decuda.lower.frame import ExpressionRule, Frame, Use
from decuda.lower.rules import objects
from decuda.lower.rules.destructors import destroy, destroy_elements
from decuda.lower.rules.invocation import call_with, invoke

_PLACING = ("_ZnwmPv", "_ZnamPv")  # operator new(size_t, void*), and new[]
_ALLOCATING = ("_Znwm", "_Znam", "_ZnwmRKSt9nothrow_t", "_ZnamRKSt9nothrow_t")
_HEAP_ALIGNMENT = 16


def _library(frame: Frame, name: str, argument: Expression) -> Expression:
    return call_with(frame, frame.context.stand_ins[name], [argument], Use.VALUE)


def _check_operator(function: Node, type: CType) -> None:
    if not function.canonical.is_in_system_header and function.definition:
        raise unsupported(f"a program's own '{function.name}'", "decuda-device-heap")
    if type.alignment > _HEAP_ALIGNMENT:
        raise unsupported(f"allocating a type that is aligned to {type.alignment}", "decuda-device-heap")


def _new(frame: Frame, node: Node, use: Use) -> Expression:
    allocator, (count_node, initialiser, placement) = internals.allocator(node), internals.new_slots(node)
    declared = internals.type_of(node).pointee
    element = frame.types.lower(declared)
    count = frame.held(build.convert(frame.value(count_node), U64), "count") if count_node else None
    if allocator.symbol in _PLACING:
        memory = frame.value(placement[0])
    else:
        _check_operator(allocator, declared)
        if allocator.symbol not in _ALLOCATING:
            raise unsupported("this form of 'new'", "decuda-device-heap")
        size = ir.Constant(U64, size_of(element))
        memory = _library(frame, "malloc", build.binary("*", count, size) if count else size)
    made = frame.held(build.convert(memory, Pointer(element)), "made")
    with frame.collecting() as construction:
        if initialiser and not objects.leaves_uninitialised(initialiser):
            if count:
                _initialise_elements(frame, made, count, bare(initialiser))
            else:
                objects.initialise(frame, build.deref(made), initialiser)
    if allocator.symbol in _PLACING:
        frame.out += construction
    else:
        frame.branch(build.convert(made, BOOL), construction, [])
    return made


def _initialise_elements(frame: Frame, first: Expression, count: Expression, node: Node) -> None:
    items: list[Node] = []
    filler: Node | None = None
    if internals.form(node) == Form.BRACED_LIST:
        items, filler, _ = internals.braced_list(node)
    elif internals.form(node) == Form.CONSTRUCT:
        filler = node
    elif internals.form(node) != Form.IMPLICIT_ZERO:
        raise unsupported("this initialiser of a new array")
    for position, item in enumerate(items):
        objects.initialise(frame, build.index(first, position), item)

    def fill(index: Expression) -> None:
        element = build.index(first, index)
        if filler:
            objects.initialise(frame, element, filler)
        else:
            frame.fill(element, build.zero(element.type))

    frame.repeat(len(items), count, fill)


def _delete(frame: Frame, node: Node, use: Use) -> Expression:
    declared = internals.type_of(node.parts[0]).pointee
    _check_operator(internals.allocator(node), declared)
    pointer = memory = frame.held(frame.value(node.parts[0]), "deleted")
    assert isinstance(pointer.type, Pointer)
    layout = frame.types.layouts.get(pointer.type.to)
    members = internals.members(layout.declaration) if layout else []
    virtual = next((each for each in members if each.kind == Kind.DESTRUCTOR and each.is_virtual), None)
    with frame.collecting() as deletion:
        if internals.deletes_array(node):
            if frame.types.needs_destruction(declared):
                size = ir.Constant(U64, declared.size)
                count = build.binary("/", _library(frame, "allocated_bytes", pointer), size)
                destroy_elements(frame, pointer, frame.held(count, "count"), declared)
        elif virtual:
            dispatcher = frame.context.indirect_calls.virtual_dispatcher(virtual, frame.position)
            memory = invoke(frame, dispatcher, [pointer], Use.VALUE)
        elif layout:
            destroy(frame, build.deref(pointer), declared)
        _library(frame, "free", memory)
    frame.branch(build.convert(pointer, BOOL), deletion, [])
    return build.NOTHING


RULES: dict[int, ExpressionRule] = {Form.NEW: _new, Form.DELETE: _delete}
