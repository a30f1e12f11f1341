"""The parts of an object that are its bases, and the numbers that tell its class."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import I64, U8, Pointer, Type
from decuda.lower.clang.binding import CType, TypeKind
from decuda.lower.frame import Frame
from decuda.lower.layouts import Base, Layout, offset_of


def inheritance(frame: Frame, source: CType, target: CType) -> tuple[list[Base], bool]:
    """The bases between two classes, and whether the target is the ancestor."""
    differ = source.unqualified.identity != target.unqualified.identity
    if differ and source.kind == target.kind == TypeKind.RECORD and source.size > 0 and target.size > 0:
        first, second = frame.types.layout(source), frame.types.layout(target)
        if upward := first.path_to(second):
            return upward, True
        return second.path_to(first) or [], False
    return [], False


def base_part(record: Expression, path: list[Base]) -> Expression:
    for base in path:
        if base.field:
            record = build.member(record, base.field)
        else:
            start = build.address_of(build.reinterpret(record, base.layout.record))
            record = build.deref(moved(start, [base], "+", start.type))
    return record


def moved(pointer: Expression, path: list[Base], symbol: str, type: Type) -> Expression:
    if distance := offset_of(path):
        pointer = build.binary(symbol, build.convert(pointer, Pointer(U8)), ir.Constant(I64, distance))
    return build.convert(pointer, type)


def cast_pointer(
    frame: Frame, pointer: Expression, type: Type, path: list[Base], is_upward: bool
) -> Expression:
    is_object = isinstance(pointer, ir.AddressOf) or pointer is frame.this
    if is_object and is_upward:
        return build.convert(build.address_of(base_part(build.deref(pointer), path)), type)
    adjusted = moved(pointer, path, "+" if is_upward else "-", type)
    if is_object or not offset_of(path):
        return adjusted
    return ir.Conditional(type, build.binary("==", pointer, ir.Zero(pointer.type)), ir.Zero(type), adjusted)


def class_number(whole: Expression, layout: Layout) -> Expression:
    """The place in an object with virtual functions."""
    if layout.class_number:
        return ir.Member(whole, layout.class_number)
    primary = next(base for base in layout.bases if base.layout.is_dynamic)
    return class_number(base_part(whole, [primary]), primary.layout)


def set_class(frame: Frame, whole: Expression, layout: Layout) -> None:
    """From here on, virtual calls take the object for one of this class."""
    for path, part in layout.dynamic_parts():
        if part.class_number:
            frame.function.makes_numbers = True
            number = frame.context.indirect_calls.number_of_class(layout, offset_of(path))
            frame.assign(class_number(base_part(whole, path), part), number)
