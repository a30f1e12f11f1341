"""Tell CUDA's names from the user's own that are spelled the same."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from decuda.api.table import ApiTable, Kind, Row
from decuda.scan.closure import Liveness
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.outline import Outline, Scope
from decuda.scan.unit import Unit
from decuda.source import Span

_PROSE_DIRECTIVES = frozenset({"include", "include_next", "error", "warning", "line"})
_PRECEDE_EXPRESSIONS = frozenset(
    {"return", "else", "case", "do", "throw", "new", "sizeof", "using", "typename"}
)
_PRECEDE_TYPES = frozenset({"const", "static", "extern", "inline", "typedef", "volatile", "constexpr"})
_FOLLOW_DECLARED_NAMES = frozenset({"(", "=", ";", "[", ",", ")", "{", ":", "}"})
_LANGUAGE_KINDS = (Kind.QUALIFIER, Kind.MACRO)


class ApiUse(NamedTuple):
    token: Token
    row: Row
    # The project defines a macro or a function of this name at file scope: a stand-in, or an overload.
    is_redefined: bool


class _Ownership(NamedTuple):
    scopes: dict[tuple[str, LexedFile], list[Span]]
    everywhere: set[str]
    redefined: set[str]


class ApiNames:
    def __init__(self, unit: Unit, table: ApiTable) -> None:
        self._unit, self._table = unit, table
        self._uses: dict[LexedFile, list[ApiUse]] = {}

    def uses(self, file: LexedFile) -> list[ApiUse]:
        """Where the file means a name of CUDA's, in every branch and in macro bodies too."""
        if file not in self._uses:
            scopes, everywhere, redefined = self._ownership
            self._uses[file] = [
                ApiUse(token, self._table[token.text], token.text in redefined)
                for token, previous in self._candidates[file]
                if token.text not in everywhere
                if previous.text == "::"
                or not any(span.holds(token.start) for span in scopes.get((token.text, file), ()))
            ]
        return self._uses[file]

    @cached_property
    def _candidates(self) -> dict[LexedFile, list[tuple[Token, Token]]]:
        return {file: list(self._candidates_in(file)) for file in self._unit.files}

    def _candidates_in(self, file: LexedFile) -> Iterator[tuple[Token, Token]]:
        """Names of the table that are not members, qualified, macro parameters or pieces of a longer name."""
        for token in file.find(self._table.known_among(file.names)):
            directive = file.directive_at(token.start)
            previous = file.token_before(token.start)
            if previous.text in (".", "->", "##") and not _is_trailing_return_type(file, previous, token):
                continue
            if previous.text == "::" and self._is_qualifier(file.token_before(previous.start)):
                continue
            if directive and (
                directive.name in _PROSE_DIRECTIVES
                or (directive.macro and token.text in (directive.macro.parameters or ()))
                or file.token_after(token.end).text == "##"
            ):
                continue
            if self._table[token.text].kind is Kind.NAMESPACE and not _names_a_namespace(
                file, token, previous
            ):
                continue
            yield token, previous

    def _is_qualifier(self, token: Token) -> bool:
        is_keyword = token.text in _PRECEDE_EXPRESSIONS or token.text in _PRECEDE_TYPES
        return token.is_name and not is_keyword

    @cached_property
    def _ownership(self) -> _Ownership:
        owned = _Ownership(defaultdict(list), set(), set())
        for file, token, scope in self._declared_names():
            if scope.span is None:
                (owned.redefined if scope.is_function else owned.everywhere).add(token.text)
                continue
            owned.scopes[token.text, file].append(scope.span)
            for other in self._unit.files if scope.owner else ():
                owned.scopes[token.text, other] += _other_parts_of(scope.owner or "", other)
        for name in self._table.known_among(self._unit.macros.keys()):
            definitions = self._unit.macros[name]
            if any(
                self._unit.branch_liveness(file, it.offset) > Liveness.INACTIVE for file, it in definitions
            ):
                owned.redefined.add(name)
        return owned

    def _declared_names(self) -> Iterator[tuple[LexedFile, Token, Scope]]:
        for file, candidates in self._candidates.items():
            suspects = [
                token for token, previous in candidates if self._may_be_declared(file, token, previous)
            ]
            outline = Outline(self._unit, file) if suspects else None
            for token in suspects:
                if outline and (scope := outline.scope_declared_at(token.span)):
                    yield file, token, scope

    def _may_be_declared(self, file: LexedFile, token: Token, previous: Token) -> bool:
        """A cheap test that spares most files the syntax tree."""
        follows_type = previous.text in ("*", "&", ">") or (
            previous.is_name and previous.text not in _PRECEDE_TYPES
        )
        is_listed = _is_listed(file, token, previous)
        if not (follows_type or is_listed) or previous.text in _PRECEDE_EXPRESSIONS - {"using"}:
            return False
        return (
            file.token_after(token.end).text in _FOLLOW_DECLARED_NAMES
            and self._table[token.text].kind not in _LANGUAGE_KINDS
            and file.directive_at(token.start) is None
            and self._unit.branch_liveness(file, token.start) > Liveness.INACTIVE
        )


def _is_trailing_return_type(file: LexedFile, previous: Token, token: Token) -> bool:
    return previous.text == "->" and (
        file.token_after(token.end).text == "{"
        or (
            token.text.endswith("_t") and file.token_before(previous.start).text in (")", "const", "noexcept")
        )
    )


def _names_a_namespace(file: LexedFile, token: Token, previous: Token) -> bool:
    following = file.token_after(token.end).text
    is_aliased = (
        previous.text == "="
        and file.token_before(file.token_before(previous.start).start).text == "namespace"
    )
    return following == "::" or is_aliased or (previous.text == "namespace" and following != "=")


def _is_listed(file: LexedFile, token: Token, previous: Token) -> bool:
    """As an enumerator is, or the second name of `int code, cudaError;`."""
    if previous.text not in ("{", ","):
        return False
    statement = file.code[file.code.rfind(";", 0, token.start) + 1 : token.start]
    return "enum" in statement or (previous.text == "," and statement.count("(") == statement.count(")"))


def _other_parts_of(owner: str, file: LexedFile) -> Iterator[Span]:
    """The other places that see a class's or a namespace's names: methods, subclasses, reopenings."""
    for mention in file.find([owner]):
        introduces = file.token_before(mention.start).text in (
            "namespace",
            "public",
            "protected",
            "private",
            ":",
        )
        token = file.token_after(mention.end)
        if not introduces and token.text not in ("::", "<"):
            continue
        while token.text not in ("", ";", ")", "}", "=", "{"):
            token = file.token_after((file.group(token) or token).end if token.text == "(" else token.end)
        if token.text == "{" and (body := file.group(token)):
            yield Span(mention.start, body.end)
