"""Decides which of clang's errors matter.

Host code may well fail to parse, for want of a library's header, and that must not stop the kernels.
But clang recovers from errors by guessing and by dropping statements, so device code is refused if it
holds an error or so much as names a declaration that does.
"""

from collections.abc import Iterator

from decuda.ir.nodes import Position
from decuda.lower.clang.binding import FUNCTIONS, RECORDS, Kind, Location, Node
from decuda.lower.failures import ill_formed
from decuda.lower.sources import Sources
from decuda.source import SourceFile, Span

_HOLDERS = (*RECORDS, Kind.CLASS_TEMPLATE)
_TYPE_NAMES = (Kind.TYPEDEF, Kind.TYPE_ALIAS, Kind.ALIAS_TEMPLATE, Kind.ENUM)
# nvcc only warns of a case that skips an initialiser, and clang's tree is whole in spite of it.
_HARMLESS = "cannot jump from switch statement to this case label"

Error = tuple[Position, str]


def _with_causes(sources: Sources, errors: list[tuple[Location, str]]) -> Iterator[Error]:
    """A header that was not found is the likely cause of every error after it."""
    cause = ""
    for location, message in errors:
        if message != _HARMLESS:
            yield sources.at(location), message + cause
        if not cause and message.endswith("' file not found"):
            cause = f" (earlier: {message})"


class Errors:
    def __init__(
        self, sources: Sources, errors: list[tuple[Location, str]], declarations: list[Node]
    ) -> None:
        self._sources = sources
        self.all = list(_with_causes(sources, errors))
        self._spoiled: dict[str, Error] = {}  # by the name of a declaration that depends on it
        for declaration in declarations if errors else ():
            self._note(declaration)

    def _note(self, declaration: Node) -> None:
        kind, spoiled = declaration.kind, [declaration]
        if kind in _HOLDERS:
            for member in declaration.children:
                self._note(member)
        if kind in (*FUNCTIONS, Kind.FUNCTION_TEMPLATE):
            # An invalid overload is passed over in silence.
            matters = declaration.is_invalid and "device" in declaration.annotations
        elif kind == Kind.VARIABLE:
            matters = declaration.is_invalid or declaration.declared_type.is_const
        else:
            matters = kind in _TYPE_NAMES or (kind in _HOLDERS and declaration.is_invalid)
        if matters and (error := self.affecting(declaration)):
            spoiled += declaration.children if kind == Kind.ENUM else []
            self._spoiled.update((each.name, error) for each in spoiled)

    def check(self, declaration: Node) -> None:
        if error := self.affecting(declaration):
            position, message = error
            raise ill_formed(message, position if self._sources.lexed(position.source) else None)
        if declaration.is_invalid:
            raise ill_formed(f"'{declaration.name}' depends on a declaration that has errors")

    def affecting(self, declaration: Node) -> Error | None:
        return (self.within(declaration) or self._named_in(declaration)) if self.all else None

    def within(self, declaration: Node) -> Error | None:
        source, span = self._text_of(declaration)
        return next(
            (error for error in self.all if error[0].source is source and span.holds(error[0].offset)), None
        )

    def _text_of(self, declaration: Node) -> tuple[SourceFile, Span]:
        """Clang's extent leaves out an initialiser that it could not parse."""
        (source, start), (_, end) = map(self._sources.at, declaration.extent)
        file = self._sources.lexed(source)
        if file and declaration.kind in (Kind.VARIABLE, Kind.FIELD, Kind.PARAMETER, *_TYPE_NAMES):
            end = max(end, file.code.find(";", end) + 1)
        return source, Span(start, max(end, start + 1))

    def names_in(self, declaration: Node) -> set[str]:
        """Also those that its macros bring."""
        source, span = self._text_of(declaration)
        file = self._sources.lexed(source)
        return self._sources.unit.with_macro_bodies(file.names_in(span)) if file else set()

    def _named_in(self, declaration: Node) -> Error | None:
        spoiled = self._spoiled.keys() & self.names_in(declaration) if self._spoiled else None
        return self._spoiled[min(spoiled)] if spoiled else None
