"""A translation unit: one source and the project's headers that it reaches, as one target sees them."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from decuda.compiler_flags import macros_given
from decuda.options import Options, Target
from decuda.scan.closure import Closure, Include, Liveness
from decuda.scan.declarations import SPACE_QUALIFIERS, Declaration, Qualifiers, find_declarations
from decuda.scan.directives import Macro
from decuda.scan.includes import HeaderFinder, SourceCache
from decuda.scan.launches import Launch, find_launches, find_launches_through
from decuda.scan.lexer import LexedFile
from decuda.scan.predefined import ARCHITECTURE_MACRO, predefined_macros
from decuda.source import HOST_EXTENSIONS, SourceFile, Span, SpanSet, extension_of


class Unit:
    def __init__(
        self, path: str, target: Target, options: Options, sources: SourceCache | None = None
    ) -> None:
        sources = SourceCache() if sources is None else sources
        self.target, self.options, self._sources = target, options, sources
        self.main = sources.get(path)
        self.is_cuda = options.force_cuda or extension_of(path) not in HOST_EXTENSIONS
        self.forced_includes = [sources.get(header) for header in options.forced_includes]
        roots = [*self.forced_includes, self.main]
        self._closure = Closure(sources, HeaderFinder(options))
        self._closure.walk(roots, predefined_macros(target, options, self.is_cuda, on_device=False))
        if self.is_cuda and any(ARCHITECTURE_MACRO in file.names for file in self._closure.includes):
            self._closure.walk(roots, predefined_macros(target, options, self.is_cuda, on_device=True))
        self.files = list(dict.fromkeys([self.main, *self._closure.includes]))
        self.read_by_parser: list[str] = []  # lowering fills it in; system headers are among them
        self.ptx_refusals: dict[tuple[str, int], str] = {}  # by the statement's place in the author's text
        self._given = macros_given(options.definitions)
        self._declarations: dict[LexedFile, list[Declaration]] = {}
        self._device_spans: dict[LexedFile, SpanSet] = {}

    def with_sources(self, edited: Iterable[SourceFile]) -> "Unit":
        """The unit read again, with these texts in place of its own."""
        sources = self._sources.with_files(map(LexedFile, edited))
        unit = Unit(self.main.source.path, self.target, self.options, sources)
        unit.ptx_refusals = self.ptx_refusals
        return unit

    def includes(self, file: LexedFile) -> list[Include]:
        return list(self._closure.includes[file].values())

    def branch_liveness(self, file: LexedFile, offset: int) -> Liveness:
        return self._closure.liveness(file, offset)

    def liveness(self, file: LexedFile, offset: int) -> Liveness:
        """Text in a macro's body is only as live as the macro's uses."""
        liveness = self._closure.liveness(file, offset)
        macro = file.macro_at(offset)
        if macro and liveness is Liveness.LIVE and macro.name not in self._used_macros:
            return Liveness.UNDECIDED  # its name may still be pasted together
        return liveness

    def mentions(self, name: str) -> bool:
        return any(name in file.names for file in self.files)

    @cached_property
    def macros(self) -> dict[str, list[tuple[LexedFile, Macro]]]:
        """Each macro's definitions, without those that are dead for this target."""
        macros = defaultdict(list)
        for file in self.files:
            for macro in file.macros:
                if self._closure.liveness(file, macro.offset) > Liveness.DEAD:
                    macros[macro.name].append((file, macro))
        return dict(macros)

    @cached_property
    def qualifiers(self) -> Qualifiers:
        """CUDA's qualifiers, and the macros that stand for some, as `#define HD __host__ __device__` does."""
        qualifiers = {name: frozenset({name}) for name in SPACE_QUALIFIERS}
        for name, macro in self._given.items():
            if meant := SPACE_QUALIFIERS.intersection(macro.value.split()):
                qualifiers[name] = meant
        while found := self._further_qualifier_macros(qualifiers):
            qualifiers |= found
        return qualifiers

    def declarations(self, file: LexedFile) -> list[Declaration]:
        """In source order, in every branch, and in macro bodies too."""
        if file not in self._declarations:
            self._declarations[file] = find_declarations(file, self.qualifiers)
        return self._declarations[file]

    def launches(self, file: LexedFile) -> list[Launch]:
        launches = self._launches[file][0] + find_launches_through(file, self._chevron_macros)
        return sorted(launches, key=lambda launch: launch.opening.start)

    def unterminated_launches(self, file: LexedFile) -> list[int]:
        return self._launches[file][1]

    def is_device_code(self, file: LexedFile, offset: int) -> bool:
        """Whether the offset is in a function that runs on the device, or in a macro that one uses."""
        if file not in self._device_spans:
            self._device_spans[file] = SpanSet(self._device_functions(file))
        if offset in self._device_spans[file]:
            return True
        macro = file.macro_at(offset)
        return macro is not None and macro.name in self._device_macros

    def macros_reached_from(self, names: Iterable[str]) -> set[str]:
        """The macros among these names, and those that their bodies use in turn."""
        reached = self.macros.keys() & names
        waiting = list(reached)
        while waiting:
            for file, macro in self.macros[waiting.pop()]:
                further = (self.macros.keys() & file.names_in(macro.body)) - reached
                reached |= further
                waiting += further
        return reached

    def with_macro_bodies(self, names: set[str]) -> set[str]:
        """These names, and those in the macros that they reach."""
        definitions = (found for name in self.macros_reached_from(names) for found in self.macros[name])
        return names.union(*(file.names_in(macro.body) for file, macro in definitions))

    def macros_leading_to(self, names: Iterable[str]) -> set[str]:
        """These macros, and those whose bodies use them, however indirectly."""
        users = defaultdict(set)
        for name, definitions in self.macros.items():
            for file, macro in definitions:
                for used in file.names_in(macro.body):
                    users[used].add(name)
        leading = set(names)
        waiting = list(leading)
        while waiting:
            further = users[waiting.pop()] - leading
            leading |= further
            waiting += further
        return leading

    def _device_functions(self, file: LexedFile) -> list[Span]:
        return [declaration.span for declaration in self.declarations(file) if declaration.runs_on_device]

    @cached_property
    def _device_macros(self) -> set[str]:
        names = (file.names_in(span) for file in self.files for span in self._device_functions(file))
        return self.macros_reached_from(set().union(*names))

    @cached_property
    def _used_macros(self) -> set[str]:
        names: set[str] = set()
        for file in self.files:
            starts = [0, *(directive.span.end for directive in file.directives)]
            ends = [*(directive.span.start for directive in file.directives), len(file.code)]
            for start, end in zip(starts, ends, strict=True):
                if self._closure.liveness(file, start) is Liveness.LIVE:
                    names |= file.names_in(Span(start, end))
        return self.macros_reached_from(names)

    @cached_property
    def _launches(self) -> dict[LexedFile, tuple[list[Launch], list[int]]]:
        return {file: find_launches(file) for file in self.files}

    @cached_property
    def _chevron_macros(self) -> set[str]:
        return {
            macro.name
            for file, (launches, _) in self._launches.items()
            for launch in launches
            if (macro := file.macro_at(launch.opening.start)) and macro.body == launch.span
            if launch.callee is None and launch.arguments is None
        }

    def _further_qualifier_macros(self, known: Qualifiers) -> dict[str, frozenset[str]]:
        found = {}
        for name, definitions in self.macros.items():
            if name in known:
                continue
            likeliest = max(self._closure.liveness(file, macro.offset) for file, macro in definitions)
            meant: set[str] = set()
            is_sometimes_plain = False
            for file, macro in definitions:
                if self._closure.liveness(file, macro.offset) == likeliest:
                    marks = known.keys() & file.names_in(macro.body)
                    is_sometimes_plain |= not marks
                    if marks and not find_declarations(file, known, macro.body):
                        meant.update(*(known[mark] for mark in marks))
            # As in a header that is included once for each side, or under `#ifdef __CUDA_ARCH__`.
            if is_sometimes_plain and meant == {"__device__"}:
                meant.add("__host__")
            if meant:
                found[name] = frozenset(meant)
        return found


def read_unit(path: str, target: Target, options: Options, sources: SourceCache | None = None) -> Unit:
    """A C++ file that only nvcc could compile is CUDA, whatever its name."""
    sources = SourceCache() if sources is None else sources
    unit = Unit(path, target, options, sources)
    if unit.is_cuda or not any(_has_live_kernel_or_launch(unit, file) for file in unit.files):
        return unit
    return Unit(path, target, options._replace(force_cuda=True), sources)


def _has_live_kernel_or_launch(unit: Unit, file: LexedFile) -> bool:
    offsets = [launch.opening.start for launch in unit.launches(file)]
    if "__global__" not in unit.macros:  # some projects define it away, to run kernels as plain functions
        offsets += (
            declaration.span.start
            for declaration in unit.declarations(file)
            if declaration.is_kernel and declaration.body
        )
    return any(unit.liveness(file, offset) is Liveness.LIVE for offset in offsets)
