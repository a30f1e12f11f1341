"""Tell CUDA's names from the user's own that are spelled the same."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from decuda.api.table import ApiTable, Kind, Row
from decuda.scan.closure import Liveness
from decuda.scan.lexer import LexedFile, Token
from decuda.scan.outline import Outline, Scope
from decuda.scan.unit import Unit
from decuda.source import Span, SpanSet

_PROSE_DIRECTIVES = frozenset({"include", "include_next", "error", "warning", "line"})
_PRECEDE_EXPRESSIONS = frozenset(
    {"return", "else", "case", "do", "throw", "new", "sizeof", "using", "typename"}
)
_PRECEDE_TYPES = frozenset({"const", "static", "extern", "inline", "typedef", "volatile", "constexpr"})
_FOLLOW_DECLARED_NAMES = frozenset({"(", "=", ";", "[", ",", ")", "{", ":", "}"})
_PRECEDE_REUSED_SCOPES = frozenset({"namespace", "public", "protected", "private", ":"})
_LANGUAGE_KINDS = (Kind.QUALIFIER, Kind.MACRO)


class ApiUse(NamedTuple):
    token: Token
    row: Row
    # The project defines a macro or a function of this name at file scope: a stand-in, or an overload.
    is_redefined: bool


class ApiNames:
    def __init__(self, unit: Unit, table: ApiTable) -> None:
        self._unit, self._table = unit, table
        self._uses: dict[str, dict[LexedFile, list[ApiUse]]] = {}
        self._rows: dict[LexedFile, list[Row]] = {}
        self._outlines: dict[LexedFile, Outline] = {}

    def uses(self, file: LexedFile, wanted: Callable[[Row], bool] | None = None) -> list[ApiUse]:
        """Where the file means a name of CUDA's, in every branch and in macro bodies too."""
        found: list[ApiUse] = []
        if file not in self._rows:
            self._rows[file] = [self._table[name] for name in self._table.known_among(file.names)]
        for row in self._rows[file]:
            if wanted is None or wanted(row):
                if row.name not in self._uses:
                    self._uses[row.name] = self._uses_of(row)
                found += self._uses[row.name].get(file, ())
        return sorted(found, key=lambda use: use.token.start)

    def _uses_of(self, row: Row) -> dict[LexedFile, list[ApiUse]]:
        candidates = {
            file: list(_candidates_in(file, row)) for file in self._unit.files if row.name in file.names
        }
        scopes = [
            (file, scope)
            for file, pairs in candidates.items()
            for token, previous in pairs
            if row.kind not in _LANGUAGE_KINDS and (scope := self._scope_declared_at(file, token, previous))
        ]
        if any(scope.span is None and not scope.is_function for _, scope in scopes):
            return {}
        is_redefined = any(scope.span is None for _, scope in scopes) or any(
            self._unit.branch_liveness(file, macro.offset) > Liveness.INACTIVE
            for file, macro in self._unit.macros.get(row.name, ())
        )
        uses = {}
        for file, pairs in candidates.items():
            hidden = [scope.span for home, scope in scopes if home is file and scope.span]
            for owner in {scope.owner for _, scope in scopes if scope.owner}:
                hidden += _other_parts_of(owner, file)
            own = SpanSet(hidden)
            uses[file] = [
                ApiUse(token, row, is_redefined)
                for token, previous in pairs
                if previous.text == "::" or token.start not in own
            ]
        return uses

    def _scope_declared_at(self, file: LexedFile, token: Token, previous: Token) -> Scope | None:
        if not _may_be_declared(file, token, previous):
            return None
        if self._unit.branch_liveness(file, token.start) <= Liveness.INACTIVE:
            return None
        if file not in self._outlines:
            self._outlines[file] = Outline(self._unit, file)
        return self._outlines[file].scope_declared_at(token.span)


def _candidates_in(file: LexedFile, row: Row) -> Iterator[tuple[Token, Token]]:
    """Each with the token before it. Members, macro parameters and pieces of a longer name are left out."""
    for token in file.find([row.name]):
        directive = file.directive_at(token.start)
        previous = file.token_before(token.start)
        if previous.text in (".", "->", "##") and not _is_trailing_return_type(file, previous, token):
            continue
        if previous.text == "::" and _may_name_a_type(file.token_before(previous.start)):
            continue
        if directive and (
            directive.name in _PROSE_DIRECTIVES
            or (directive.macro and token.text in (directive.macro.parameters or ()))
            or file.token_after(token.end).text == "##"
        ):
            continue
        if row.kind is not Kind.NAMESPACE or _names_a_namespace(file, token, previous):
            yield token, previous


def _may_name_a_type(token: Token) -> bool:
    return token.is_name and token.text not in _PRECEDE_EXPRESSIONS and token.text not in _PRECEDE_TYPES


def _may_be_declared(file: LexedFile, token: Token, previous: Token) -> bool:
    """A cheap test that spares most files the syntax tree."""
    return (
        (
            previous.text in ("*", "&", ">", "using")
            or _may_name_a_type(previous)
            or _is_listed(file, token, previous)
        )
        and file.token_after(token.end).text in _FOLLOW_DECLARED_NAMES
        and file.directive_at(token.start) is None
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
        introduces = file.token_before(mention.start).text in _PRECEDE_REUSED_SCOPES
        token = file.token_after(mention.end)
        if not introduces and token.text not in ("::", "<"):
            continue
        while token.text not in ("", ";", ")", "}", "=", "{"):
            token = file.token_after((file.group(token) or token).end if token.text == "(" else token.end)
        if token.text == "{" and (body := file.group(token)):
            yield Span(mention.start, body.end)
