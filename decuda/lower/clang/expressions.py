"""Small questions about clang's expressions."""

import re

from decuda.lower.clang import internals
from decuda.lower.clang.binding import Kind, Node
from decuda.lower.clang.internals import Form

WRAPPERS = (Form.PARENTHESES, Form.FOLDED, Form.CLEANUPS)
STAND_FOR_OPERAND = (Form.TEMPLATE_ARGUMENT, Form.REWRITTEN_COMPARISON)
_ESCAPE = re.compile(r"\\([0-7]{1,3}|.)")
_NAMED_ESCAPES = dict(zip("abfnrtv", "\a\b\f\n\r\t\v", strict=True))


def bare(node: Node, through_casts: bool = False) -> Node:
    """Without parentheses and clang's wrappers."""
    while True:
        form = internals.form(node)
        if form in WRAPPERS:
            node = node.parts[0]
        elif form in STAND_FOR_OPERAND or (through_casts and form == Form.IMPLICIT_CAST):
            node = internals.operand(node)
        else:
            return node


def literal_text(node: Node) -> str | None:
    """The bytes of a string literal, or of a constant that holds one, up to its terminator."""
    node = bare(node, through_casts=True)
    form = internals.form(node)
    if form == Form.NAME and internals.type_of(node).is_const:
        variable = node.referenced
        initialiser = variable.initialiser if variable and variable.kind == Kind.VARIABLE else None
        return literal_text(initialiser) if initialiser else None
    if form == Form.FUNCTION_NAME:
        return literal_text(node.parts[0])
    if form != Form.STRING or internals.type_of(node).element.size != 1:
        return None
    # Only a literal that the interface itself found has a spelling.
    spelling = Node(Kind.STRING_LITERAL, 0, node.declaration_address, node.statement_address, node.unit).name
    return _ESCAPE.sub(_unescape, spelling.removeprefix("u8")[1:-1])


def _unescape(match: re.Match[str]) -> str:
    return chr(int(match[1], 8)) if match[1][0] in "01234567" else _NAMED_ESCAPES.get(match[1], match[1])
