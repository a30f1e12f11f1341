"""Pointers to members. One to a field is its offset, as on the host. One to a method must be a constant."""

from decuda.ir import build
from decuda.ir import nodes as ir
from decuda.ir.nodes import Expression
from decuda.ir.types import I64, U8, Pointer
from decuda.lower.clang import internals
from decuda.lower.clang.binding import CType, Kind, Node, TypeKind
from decuda.lower.clang.expressions import bare
from decuda.lower.clang.internals import Form
from decuda.lower.failures import unsupported
from decuda.lower.frame import Frame
from decuda.lower.layouts import offset_of
from decuda.lower.rules.inheritance import inheritance


def named_member(node: Node) -> Node | None:
    """The `member` of `&Class::member`, also behind a template argument or a constant."""
    node = bare(node, through_casts=True)
    if internals.form(node) == Form.UNARY and node.unary_operator == "&":
        return bare(node.parts[0]).referenced
    variable = node.referenced if internals.form(node) == Form.NAME else None
    if variable and variable.kind == Kind.VARIABLE and internals.type_of(variable).is_const:
        return named_member(variable.initialiser) if variable.initialiser else None
    return None


def offset(node: Node) -> Expression:
    member = named_member(node)
    if member is None or member.kind != Kind.FIELD or (member.parent and member.parent.is_anonymous):
        raise unsupported("this pointer to a member")
    return ir.Constant(I64, member.bit_offset // 8)


def cast(frame: Frame, operand: Node, target: CType) -> Expression:
    source = internals.type_of(operand)
    if source.kind != TypeKind.MEMBER_POINTER or target.kind != TypeKind.MEMBER_POINTER:
        raise unsupported("a null pointer to a member")
    path, is_upward = inheritance(frame, source.owner, target.owner)
    value = frame.value(operand)
    return (
        build.binary("-" if is_upward else "+", value, ir.Constant(I64, offset_of(path))) if path else value
    )


def applied(frame: Frame, node: Node) -> Expression:
    """`object.*member` or `pointer->*member`."""
    owner, member = node.parts
    locate = frame.value if node.binary_operator == "->*" else frame.address
    start, distance = frame.in_order([lambda: locate(owner), lambda: frame.value(member)])
    address = build.binary("+", build.convert(start, Pointer(U8)), distance)
    return build.deref(build.convert(address, frame.types.pointer_to(internals.type_of(node))))
