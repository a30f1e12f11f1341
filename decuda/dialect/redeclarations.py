"""To nvcc, a function runs wherever any of its declarations says. Clang would see overloads.

    __device__ int get();  ...  int get() {...}     becomes     __device__ int get() {...}

An explicit specialisation or instantiation counts as a declaration of its template.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from decuda.dialect.repairs import Repairs
from decuda.scan.closure import Liveness
from decuda.scan.declarations import Declaration, Form, body_after, start_of_declaration
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.outline import parameters
from decuda.scan.passes import is_in_one_pass
from decuda.scan.scopes import ScopeKind, outer_tokens, scopes_around
from decuda.source import Span, SpanSet

_ORDER = ("__global__", "__host__", "__device__")
_PRECEDE_EXPRESSIONS = frozenset({"return", "else", "new", "throw", "case", "do"})
_FOLLOW_PARAMETERS = frozenset({"{", ";", ":", "const", "noexcept", "->", "override", "volatile"})


class _Head(NamedTuple):
    file: LexedFile
    start: int  # after any template head
    template: Span | None
    name: Span  # qualified
    parameters: Span
    qualifiers: frozenset[str]

    @property
    def specifiers(self) -> set[str]:
        return self.file.names_in(Span(self.start, self.name.start))

    @property
    def is_instance(self) -> bool:
        """An explicit specialisation or instantiation."""
        head = self.template.of(self.file.code) if self.template else ""
        return "template" in self.specifiers or bool(re.fullmatch(r"template\s*<\s*>", head))


def agree_on_qualifiers(repairs: Repairs) -> None:
    for name, heads in _heads_by_name(repairs).items():
        if len({head.qualifiers for head in heads}) == 1:
            continue
        alike = defaultdict(list)
        for head in heads:
            if _is_compiled(repairs, head):
                alike[_owners(head), len(_pieces(head))].append(head)
        for overloads in alike.values():
            if len({head.qualifiers for head in overloads}) > 1:
                for declarations in _functions_among(overloads):
                    _agree(repairs, name, declarations)


def _is_compiled(repairs: Repairs, head: _Head) -> bool:
    unit, file = repairs.unit, head.file
    is_live = unit.branch_liveness(file, head.start) > Liveness.INACTIVE
    return is_live and not file.macro_at(head.start) and not is_in_one_pass(unit, file, head.start)


def _agree(repairs: Repairs, name: str, declarations: list[_Head]) -> None:
    wanted = frozenset().union(*(head.qualifiers for head in declarations))
    redeclared = [head for head in declarations if not head.qualifiers and not head.is_instance]
    if wanted == {"__device__"} and redeclared and _is_called_on_host(repairs, name):
        wanted |= {"__host__"}
    if wanted <= {"__host__"} or ("__global__" in wanted and len(wanted) > 1):
        return
    for head in declarations:
        missing = [qualifier for qualifier in _ORDER if qualifier in wanted - head.qualifiers]
        if missing and (head.qualifiers or not head.is_instance or not declarations[0].is_instance):
            repairs.edits[head.file].insert(_place_for_qualifiers(head), " ".join(missing) + " ")


def _place_for_qualifiers(head: _Head) -> int:
    for token in outer_tokens(head.file, Span(head.start, head.name.start)):
        if token.text not in ("[", "extern", "template") and not token.text.startswith('"'):
            return token.start
    return head.name.start


def _is_called_on_host(repairs: Repairs, name: str) -> bool:
    unit = repairs.unit
    return any(
        not unit.is_device_code(file, use.start) and not _head_at(file, use)
        for file in unit.files
        for use in file.find([name])
        if file.token_after(use.end).text in ("(", "<") and _is_in_block(file, use.start)
    )


def _heads_by_name(repairs: Repairs) -> dict[str, list[_Head]]:
    heads = defaultdict(list)
    for file, function in repairs.declarations:
        if function.form is Form.FUNCTION and function.parameters:
            start, template = function.span.start, function.template
            head = _Head(file, start, template, function.name, function.parameters, function.qualifiers)
            heads[_key_of(file, function.name)].append(head)
    names = {"operator" if name.startswith("operator") else name.lstrip("~") for name in heads}
    for file in repairs.unit.files:
        qualified = SpanSet(map(_head_and_body, repairs.unit.declarations(file)))
        for token in file.find(names):
            plain = _head_at(file, token) if token.start not in qualified else None
            if plain and (name := _key_of(file, plain.name)) in heads:
                heads[name].append(plain)
    return heads


def _head_and_body(declaration: Declaration) -> Span:
    return declaration.span if declaration.form is Form.FUNCTION else Span(0, 0)


def _head_at(file: LexedFile, name: Token) -> _Head | None:
    """The function without qualifiers that is declared here."""
    last, opening = name.span, file.token_after(name.end)
    if name.text == "operator":
        while opening.text not in ("", ";") and (last == name.span or opening.text != "("):
            last, opening = opening.span, file.token_after(opening.end)
    elif opening.text == "<" and not file.code.startswith("<<", opening.start):
        last = file.group(opening) or last
        opening = file.token_after(last.end)
    parentheses = file.group(opening) if opening.text == "(" else None
    if parentheses is None or file.token_after(parentheses.end).text not in _FOLLOW_PARAMETERS:
        return None
    first = _start_of_name(file, name)
    previous = file.token_before(first.start)
    if previous.text in _PRECEDE_EXPRESSIONS or previous.text in ("=", ",", ".", "->", "(", "?"):
        return None
    if not file.is_code(name.start) or _is_in_block(file, name.start):
        return None
    start, template = start_of_declaration(file, first)
    if "=" in file.code[start : first.start] or _is_member_initialiser(file, first, parentheses):
        return None
    return _Head(file, start, template, Span(first.start, last.end), parentheses, frozenset())


def _is_member_initialiser(file: LexedFile, first: Token, parentheses: Span) -> bool:
    colon = file.token_before(first.start)
    is_label = file.token_before(colon.start).text in ("public", "protected", "private")
    return colon.text == ":" and not is_label and body_after(file, parentheses.end)[0] is not None


def _start_of_name(file: LexedFile, token: Token) -> Token:
    if (tilde := file.token_before(token.start)).text == "~":
        token = tilde
    while (colons := file.token_before(token.start)).text == "::":
        owner = file.token_before(colons.start)
        arguments = file.group(owner) if owner.text == ">" else None
        owner = file.token_before(arguments.start) if arguments else owner
        if not owner.is_name:
            break
        token = owner
    return token


def _is_in_block(file: LexedFile, offset: int) -> bool:
    scope = next(scopes_around(file, offset), None)
    return scope is not None and scope.kind is ScopeKind.BLOCK


def _parts_of(file: LexedFile, name: Span) -> list[str]:
    """`Tile<T>::at<2>` has Tile and at."""
    text = name.of(file.code)
    if text.isidentifier():
        return [text]
    owners, keyword, symbol = (
        text.partition("operator") if "operator" in file.names_in(name) else (text, "", "")
    )
    tokens = outer_tokens(file, Span(name.start, name.start + len(owners)))
    words = "".join(token.text for token in tokens if token.text != "<")
    return (words + keyword + "".join(symbol.split()).replace("::", ":")).split("::")


def _key_of(file: LexedFile, name: Span) -> str:
    return _parts_of(file, name)[-1]


def _owners(head: _Head) -> tuple[str, ...]:
    scopes = list(scopes_around(head.file, head.start))[::-1]
    if "friend" in head.specifiers:
        scopes = [scope for scope in scopes if scope.kind is ScopeKind.NAMESPACE]
    around = [part for scope in scopes for part in scope.name.split("::") if part]
    return (*around, *filter(None, _parts_of(head.file, head.name)[:-1]))


def _pieces(head: _Head) -> list[Span]:
    pieces = head.file.split(Span(head.parameters.start + 1, head.parameters.end - 1))
    return [piece for piece in pieces if piece.of(head.file.code) != "void"]


def _functions_among(overloads: list[_Head]) -> Iterator[list[_Head]]:
    """The declarations of each function. An instance is listed once, after its template's."""
    functions = defaultdict(list)
    for head in overloads:
        if not head.is_instance:
            functions[_signature(head)].append(head)
    members = [head for head in overloads if _is_in_class(head)]
    if len(members) == 1:  # so the definition is of that one, however it spells the types
        functions = defaultdict(list, {(): [head for head in overloads if not head.is_instance]})
    yield from (declarations for declarations in functions.values() if len(declarations) > 1)
    templates = [head for head in overloads if not head.is_instance and (head.template or head in members)]
    if len({head.qualifiers for head in templates if head.qualifiers or len(functions) > 1}) == 1:
        primary = max(templates, key=lambda head: len(head.qualifiers))
        yield from ([primary, head] for head in overloads if head.is_instance and not head.qualifiers)


def _is_in_class(head: _Head) -> bool:
    scope = next(scopes_around(head.file, head.start), None)
    return scope is not None and scope.kind is ScopeKind.CLASS and "friend" not in head.specifiers


def _signature(head: _Head) -> tuple[object, ...]:
    file = head.file
    types = [
        tuple(
            token.text
            for token in file.tokens(parameter.span)
            if token.span != parameter.name and not token.text.startswith("__restrict")
        )
        for parameter in parameters(file, head.parameters)
    ]
    is_const = file.token_after(head.parameters.end).text == "const"
    # Templates may differ in nothing but their heads or return types, and so may two classes of one name.
    is_member = _is_in_class(head) or "::" in head.name.of(file.code)
    template = (
        _words(file, Span(head.template.start, head.name.start)) if head.template and not is_member else ()
    )
    return is_const, template, *types


def _words(file: LexedFile, span: Span) -> tuple[str, ...]:
    ignored = {*_ORDER, "inline", "__forceinline__", "static", "friend", "class", "typename"}
    return tuple(token.text for token in file.tokens(span) if token.text not in ignored)
