"""Structure from tree-sitter, for the few questions that tokens cannot answer.

Its grammar rejects about one valid file in ten, so every answer is local and may be "cannot tell".
"""

import re
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from decuda.scan.lexer import LexedFile
from decuda.scan.mask import mask_for_grammar
from decuda.scan.unit import Unit
from decuda.source import Span

if TYPE_CHECKING:
    from tree_sitter import Node, Parser

_CLASSES = ("class_specifier", "struct_specifier", "union_specifier", "enum_specifier")
_NAMED_BY_FIELD = (*_CLASSES, "enumerator", "alias_declaration", "namespace_definition")
_LOCAL_SCOPES = ("compound_statement", "for_statement", "for_range_loop", "lambda_expression")
_OPENS_CALL = re.compile(r"\s*\(")
_ANYWHERE_IN_A_TYPE = re.compile(r"\b(?:__restrict__|__restrict|__grid_constant__)\b")


class Parameter(NamedTuple):
    span: Span  # without any default argument
    name: Span | None
    is_pack: bool


class Scope(NamedTuple):
    """Where a declared name can be seen."""

    span: Span | None  # None at file scope
    owner: str | None  # the class or namespace, whose other parts see it too
    is_function: bool  # so it may overload another of the same name


class Outline:
    def __init__(self, unit: Unit, file: LexedFile) -> None:
        self._code = file.code
        self._tree = _parser().parse(mask_for_grammar(unit, file))

    def scope_declared_at(self, name: Span) -> Scope | None:
        """The scope of the name, if this is where it is declared."""
        node = self._tree.root_node.descendant_for_byte_range(*name)
        if node is None or (declaration := _declaration_of(node)) is None or declaration.has_error:
            return None
        is_function = node.parent is not None and node.parent.type == "function_declarator"
        is_parameter = declaration.type.endswith("parameter_declaration")
        scope = declaration
        while scope.parent:
            scope = scope.parent
            span = Span(scope.start_byte, scope.end_byte)
            if is_parameter and scope.type in ("function_definition", "declaration", "field_declaration"):
                return Scope(span, None, is_function)
            if scope.type in _LOCAL_SCOPES:
                # `CHECK_ERRORS cudaFree(p);` is a macro and a call, though it parses as a declaration.
                if _OPENS_CALL.match(self._code, name.end):
                    return None
                return Scope(Span(name.start, span.end), None, is_function)
            if _hides_its_names(scope):
                owner = scope.child_by_field_name("name")
                return Scope(span, owner and self._code[owner.start_byte : owner.end_byte], is_function)
        return Scope(None, None, is_function)


def first_complaints(unit: Unit, file: LexedFile, bodies: list[Span]) -> list[int]:
    """For each function body that the grammar rejects, the offset at which it lost its way."""
    masked = mask_for_grammar(unit, file) if bodies else b""
    head = b"void f()"
    found = []
    for start, end in bodies:
        node = _parser().parse(head + masked[start:end]).root_node
        if node.has_error:
            while faulty := next((child for child in node.children if child.has_error), None):
                node = faulty
            found.append(start + max(node.start_byte - len(head), 0))
    return found


def parameters(file: LexedFile, parentheses: Span) -> list[Parameter]:
    """The parameters of a function. Each is parsed alone, so a strange one spoils no other."""
    pieces = file.split(Span(parentheses.start + 1, parentheses.end - 1))
    return [_parameter_in(file, piece) for piece in pieces if piece.of(file.code) != "void"]


def _parameter_in(file: LexedFile, piece: Span) -> Parameter:
    tokens = list(file.tokens(piece))
    default = next((index for index, token in enumerate(tokens) if token.text == "=" and index), None)
    if default:
        piece = Span(piece.start, tokens[default - 1].end)
    code = file.code if file.directive_at(piece.start) else file.plain_code
    name = _name_declared_by(_ANYWHERE_IN_A_TYPE.sub(lambda match: " " * len(match[0]), piece.of(code)))
    is_pack = any(token.text == "..." for token in tokens[-2:])
    return Parameter(piece, name and Span(piece.start + name.start, piece.start + name.end), is_pack)


@cache
def _name_declared_by(parameter: str) -> Span | None:
    head = "void f("
    # The grammar takes the `Class::` of a pointer to a member for the scope of the name.
    parameter = re.sub(r"[\w:]+::\s*(?=\*)", lambda scope: " " * len(scope[0]), parameter)
    root = _parser().parse(f"{head}{parameter}) {{}}".encode("latin-1")).root_node
    if root.has_error:  # a macro among the specifiers, most likely
        last = re.search(r"\S[\s*&]+(\w+)\s*(?:\[[^][]*\]\s*)*$", parameter)
        return Span(*last.span(1)) if last else None
    for word in re.finditer(r"[A-Za-z_]\w*", parameter):
        node = root.descendant_for_byte_range(len(head) + word.start(), len(head) + word.end())
        if node and node.type == "identifier" and _declaration_of(node):
            return Span(*word.span())
    return None


def _hides_its_names(scope: "Node") -> bool:
    if scope.type == "enum_specifier":
        return scope.children[1].type in ("class", "struct")
    if scope.type == "namespace_definition":
        return scope.child_by_field_name("name") is not None
    return scope.type in _CLASSES


def _declaration_of(name: "Node") -> "Node | None":
    node, parent = name, name.parent
    if parent and parent.type in _NAMED_BY_FIELD and parent.child_by_field_name("name") == name:
        return parent if parent.type not in _CLASSES or parent.child_by_field_name("body") else None
    while parent and _is_declarator_of(node, parent):
        if not parent.type.endswith("_declarator"):
            return parent
        node, parent = parent, parent.parent
    return None


def _is_declarator_of(node: "Node", parent: "Node") -> bool:
    has_no_fields = parent.type in ("reference_declarator", "parenthesized_declarator", "variadic_declarator")
    return has_no_fields or node in parent.children_by_field_name("declarator")


@cache
def _parser() -> "Parser":
    import tree_sitter
    import tree_sitter_cpp

    return tree_sitter.Parser(tree_sitter.Language(tree_sitter_cpp.language()))
