"""Translate one input for every target, and boil the result down to what can cross between processes."""

from collections import defaultdict
from typing import NamedTuple

from decuda.compiler_flags import refuse_layout_flags
from decuda.compilers.probe import as_compiled
from decuda.diagnostics import Diagnostic, Severity
from decuda.layout import Output, TreeLayout
from decuda.migrate.compile_commands import CompileCommand
from decuda.migrate.programs import Source, source_of
from decuda.options import Options, Target
from decuda.report import Kernel
from decuda.scan.closure import Liveness
from decuda.scan.includes import SourceCache
from decuda.scan.lexer import LexedFile
from decuda.scan.unit import Unit
from decuda.source import InputError, Span, as_display_text
from decuda.translate import Translation, copy_plain_source, translate

_MOST_CACHED_FILES = 400


class Task(NamedTuple):
    path: str
    options: Options
    command: CompileCommand
    is_plain: bool = False  # it has no CUDA in it, and is only copied
    linked_for: tuple[Target, ...] = ()  # the targets on which a device link takes its kernels


class Piece(NamedTuple):
    """What one translation unit made of one of its files."""

    target: Target
    path: str
    outputs: list[Output]  # none if it could not be read
    diagnostics: list[Diagnostic]
    kernels: list[Kernel]
    is_blocked: bool
    compiled: Source | None = None  # for the unit's main file

    @classmethod
    def lost(cls, target: Target, path: str, cause: Diagnostic) -> "Piece":
        return cls(target, path, [], [cause], [], is_blocked=True)


class Worker:
    def __init__(self, layout: TreeLayout, targets: tuple[Target, ...]) -> None:
        self._layout, self.targets = layout, targets
        self._sources = SourceCache()

    def run(self, task: Task) -> list[Piece]:
        if len(self._sources) > _MOST_CACHED_FILES:
            self._sources = SourceCache()
        pieces = []
        for target in self.targets:
            try:
                pieces += self._run_for(task, target)
            except InputError as error:
                pieces.append(Piece.lost(target, task.path, Diagnostic.unusable_input(error)))
            except Exception as error:  # a fault in one file must not lose the others
                pieces.append(Piece.lost(target, task.path, Diagnostic.internal(task.path, error)))
        return pieces

    def _run_for(self, task: Task, target: Target) -> list[Piece]:
        if not task.is_plain:
            refuse_layout_flags(task.path, task.command.flags, target, task.command.directory)
        options = as_compiled(task.options, target, *task.command)._replace(
            is_linked=target in task.linked_for
        )
        step = copy_plain_source if task.is_plain else translate
        translation = step(task.path, target, options, self._layout, self._sources)
        main, *headers = _pieces_of(translation, target)
        return [main._replace(compiled=source_of(translation, target, options, task.is_plain)), *headers]


def _pieces_of(translation: Translation, target: Target) -> list[Piece]:
    unit = translation.unit
    diagnostics = defaultdict(list)
    paths = {file.source.path for file in unit.files}
    for entry in translation.diagnostics:
        diagnostics[entry.path if entry.path in paths else unit.main.source.path].append(entry)
    errors = [entry for entry in translation.diagnostics if entry.severity is Severity.ERROR]
    blocked = _blocked_functions(unit, errors).union(translation.drafted)
    pieces = []
    for file in unit.files:
        path = file.source.path
        outputs = [output for output in translation.outputs if output.source == path]
        is_blocked = any(file is unit.main or error.path == path for error in errors)
        pieces.append(
            Piece(target, path, outputs, diagnostics[path], _kernels(unit, file, blocked), is_blocked)
        )
    return pieces


def _kernels(unit: Unit, file: LexedFile, blocked: set[tuple[LexedFile, int]]) -> list[Kernel]:
    return [
        Kernel(
            as_display_text(file.text_on_one_line(kernel.name)),
            file.source.line_of(kernel.name.start),
            (file, kernel.span.start) not in blocked,
        )
        for kernel in unit.declarations(file)
        if kernel.is_kernel
        and kernel.body
        and unit.branch_liveness(file, kernel.span.start) > Liveness.INACTIVE
    ]


class _Part(NamedTuple):
    """A device function, a device variable or a macro."""

    name: str
    file: LexedFile
    span: Span


def _blocked_functions(unit: Unit, errors: list[Diagnostic]) -> set[tuple[LexedFile, int]]:
    """The device functions that hold an error, or name a function or a macro that does."""
    if not errors:
        return set()
    parts = [
        _Part(file.token_before(declaration.name.end).text, file, declaration.span)
        for file in unit.files
        for declaration in unit.declarations(file)
    ]
    parts += (_Part(name, file, macro.body) for name in unit.macros for file, macro in unit.macros[name])
    offsets = defaultdict(list)
    for error in errors:
        offsets[error.path].append(error.offset)
    users = defaultdict(list)
    for part in parts:
        for name in part.file.names_in(part.span) - {part.name}:
            users[name].append(part)
    waiting = [part for part in parts if any(map(part.span.holds, offsets[part.file.source.path]))]
    blocked = set()
    while waiting:
        part = waiting.pop()
        blocked.add((part.file, part.span.start))
        waiting += users.pop(part.name, ())
    return blocked
