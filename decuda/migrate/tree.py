"""The output tree: gathers what the translation units made of each file, and writes each output once.

Nothing is written until all outputs are known, and none of them would replace a file of the user's.
"""

import os
import zlib
from collections import defaultdict
from collections.abc import Container, Iterator, Mapping
from contextlib import contextmanager

from decuda.diagnostics import Diagnostic, Severity
from decuda.layout import LEFT_OUT, SUPPORT_FOLDER, Output, TreeLayout
from decuda.migrate.build_files import cmake_files
from decuda.migrate.left_out import listing
from decuda.migrate.programs import Source
from decuda.migrate.worker import Piece
from decuda.options import Target
from decuda.output.files import OutputError, write_if_changed
from decuda.output.locks import locked
from decuda.output.ownership import Record
from decuda.report import FileReport, Outcome, Status
from decuda.resources import INCLUDE_DIRECTORY, support_files
from decuda.rewrite.triage import without_markers
from decuda.source import InputError, SourceFile, extension_of
from decuda.translate import Translation

_BEST_FIRST = list(Status)


class _PendingFiles(Mapping[str, bytes]):
    """Compressed, since a whole tree waits here."""

    def __init__(self) -> None:
        self._packed: dict[str, bytes] = {}

    def __setitem__(self, path: str, data: bytes) -> None:
        self._packed[path] = zlib.compress(data, 1)

    def __getitem__(self, path: str) -> bytes:
        return zlib.decompress(self._packed[path])

    def __contains__(self, path: object) -> bool:
        return path in self._packed

    def __iter__(self) -> Iterator[str]:
        return iter(self._packed)

    def __len__(self) -> int:
        return len(self._packed)


class OutputTree:
    def __init__(self, folder: str, layout: TreeLayout, is_dry_run: bool, keeps_texts: bool) -> None:
        self._folder, self._layout = folder, layout
        self._is_dry_run, self._keeps_texts = is_dry_run, keeps_texts
        self.texts: dict[str, Output] = {}  # by output, for the HTML report
        self.pending = _PendingFiles()  # by path
        self._files: dict[str, FileReport] = {}
        self._origins: dict[str, tuple[str, int]] = {}  # each output's source and checksum
        self._sources: dict[Target, dict[str, Source]] = defaultdict(dict)  # to compile, by the input's name
        self._copied: set[str] = set()  # the names of the inputs that are in the tree as they were

    def check_place(self, root: str, targets: tuple[Target, ...]) -> None:
        try:
            for target in targets:
                _refuse_to_overwrite_sources(root, os.path.join(self._folder, target))
        except OSError as error:
            raise OutputError(self._folder, f"cannot write: {error.strerror}") from None

    @contextmanager
    def locked(self) -> Iterator[Record]:
        try:
            with locked(self._folder, os.path.join(self._folder, ".decuda.lock")):
                yield Record(os.path.join(self._folder, ".decuda-written"))
        except OSError as error:
            raise OutputError(self._folder, f"cannot write: {error.strerror}") from None

    def write(self, record: Record) -> None:
        """A file that cannot be written fails its source, and spoils no other."""
        names = {os.path.join(self._folder, name): name for name in self._origins}
        with record.replacing(self.pending) as unwritten:
            # Support files first: their folder tells a later run that the tree is decuda's.
            for path in sorted(self.pending, key=names.__contains__):
                try:
                    write_if_changed(path, self.pending[path])
                except OutputError as failure:
                    if path not in names:
                        raise
                    unwritten.add(path)
                    self._fail(names[path], failure)

    def _fail(self, output: str, failure: OutputError) -> None:
        file = self._files[self._layout.identity(self._origins[output][0])]
        target = Target(output.partition("/")[0])
        outcome = file.outcomes[target]
        file.outcomes[target] = outcome._replace(
            status=Status.FAILED,
            outputs=tuple(name for name in outcome.outputs if name != output),
            diagnostics=(*outcome.diagnostics, Diagnostic.unwritable_output(file.path, str(failure))),
        )

    @property
    def files(self) -> list[FileReport]:
        return [self._files[name] for name in sorted(self._files)]

    def has(self, path: str) -> bool:
        name = self._layout.identity(path)
        return name in self._files or name in self._copied

    def add(self, piece: Piece) -> None:
        name = self._layout.identity(piece.path)
        file = self._files.setdefault(name, FileReport(name, piece.path, {}))
        status = Status.PARTIAL if piece.is_blocked else Status.TRANSLATED
        diagnostics = [
            diagnostic._replace(path=file.path) if diagnostic.path == piece.path else diagnostic
            for diagnostic in piece.diagnostics
        ]
        outputs = []
        for text in piece.outputs:
            output = f"{piece.target}/{text.path}"
            if trouble := self._add_once(output, text, file):
                diagnostics.append(trouble)
                status = Status.FAILED if trouble.id == "decuda-output" else Status.PARTIAL
            if status is not Status.FAILED:
                outputs.append(output)
        status = status if piece.outputs else Status.FAILED
        self._note_source(piece if status is not Status.FAILED else piece._replace(compiled=None))
        outcome = Outcome(status, tuple(outputs), tuple(diagnostics), tuple(piece.kernels))
        earlier = file.outcomes.get(piece.target)
        file.outcomes[piece.target] = _merged(earlier, outcome) if earlier else outcome

    def add_plain(self, piece: Piece) -> None:
        """A header that a CUDA source also includes keeps its translation."""
        name = self._layout.identity(piece.path)
        for text in piece.outputs:
            if self._copy(f"{piece.target}/{text.path}", text.laid_out or text.data) or not piece.compiled:
                self._copied.add(name)
                self._note_source(piece)

    def copy_header(self, path: str, targets: tuple[Target, ...]) -> bool:
        """False if it cannot be read."""
        try:
            data = SourceFile.read(path).data
        except InputError:
            return False
        for target in targets:
            self._copy(f"{target}/{self._layout.place(path, target, is_main=False)}", data)
        return True

    def _copy(self, output: str, data: bytes) -> bool:
        """False if the place is taken."""
        path = os.path.join(self._folder, output)
        if is_free := path not in self.pending:
            self.pending[path] = data
        return is_free

    def _note_source(self, piece: Piece) -> None:
        """A source that another includes is compiled only there."""
        name = self._layout.identity(piece.path)
        if piece.compiled and extension_of(name) != ".cuh":
            self._sources[piece.target][name] = piece.compiled
        elif name in self._sources[piece.target] and not self._sources[piece.target][name].has_main:
            del self._sources[piece.target][name]

    def sources(self, target: Target, left_out: Container[str]) -> list[Source]:
        return [source for name, source in sorted(self._sources[target].items()) if name not in left_out]

    def add_device_link(
        self, target: Target, owner: Source, link: Translation, unlinked: "OutputTree"
    ) -> None:
        """Its files count as `owner`'s. A file where it fails has the kernels that it had `unlinked`."""
        for entry in link.diagnostics:
            path = entry.path if self._layout.identity(entry.path) in self._files else owner.path
            is_error = entry.severity is Severity.ERROR
            file, before = (tree._files[self._layout.identity(path)] for tree in (self, unlinked))
            found = Outcome(
                Status.PARTIAL if is_error else Status.TRANSLATED,
                (),
                (entry._replace(path=file.path) if path == entry.path else entry,),
                before.outcomes[target].kernels if is_error and target in before.outcomes else (),
            )
            file.outcomes[target] = _merged(file.outcomes.get(target, found), found)
        compiled = owner._replace(files=(*owner.files, *(output.path for output in link.outputs)))
        outputs = [output._replace(source=owner.path, lines_before=None) for output in link.outputs]
        self.add(Piece(target, owner.path, outputs, [], [], is_blocked=False, compiled=compiled))

    def add_support(self, target: Target, root: str, left_out: Mapping[str, str]) -> None:
        """With these, the tree builds where decuda is not installed. `left_out` has each name's reason."""
        sources = self.sources(target, left_out)
        files = cmake_files(target, root, sources)
        if left_out or os.path.exists(os.path.join(self._folder, target, LEFT_OUT)):
            files[LEFT_OUT] = listing(left_out)
        is_called_from_c = target is not Target.HIP and any(source.calls_cuda_from_c for source in sources)
        for name in support_files(target, *["toolkit"] * is_called_from_c):
            with open(os.path.join(INCLUDE_DIRECTORY, name), "rb") as stream:
                files[name] = stream.read()
        if target is Target.RUST:
            from decuda.targets.rust import project_files

            kernels = [path.partition("/")[2] for path in sorted(self._origins) if path.endswith(".rs")]
            files |= project_files(kernels)
        for name, data in files.items():
            if f"{target}/{name}" in self._origins:
                raise OutputError(
                    self._origins[f"{target}/{name}"][0], f"its output would replace decuda's {name}"
                )
            self.pending[os.path.join(self._folder, target, name)] = data

    def _add_once(self, output: str, text: Output, file: FileReport) -> Diagnostic | None:
        def error(id: str, message: str) -> Diagnostic:
            return Diagnostic(Severity.ERROR, id, message, file.path)

        checksum = zlib.crc32(without_markers(text.data))
        source, first_checksum = self._origins.get(output, (None, checksum))
        if source not in (None, file.path):
            return error("decuda-output", f"its output {output} is also that of {source}; rename one of them")
        if checksum != first_checksum:
            message = "the sources that include this header need different translations of it"
            return error("decuda-header-conflict", f"{message}; {output} is the first one's")
        if source is None:
            if not self._is_dry_run:
                self.pending[os.path.join(self._folder, output)] = text.laid_out or text.data
            self._origins[output] = file.path, checksum
            if self._keeps_texts:
                self.texts[output] = text
        return None


def _refuse_to_overwrite_sources(root: str, folder: str) -> None:
    """`folder` is one target's output. Inside the input, it must be new or ours."""
    real_root, real_folder = (os.path.join(os.path.realpath(path), "") for path in (root, folder))
    if real_root.startswith(real_folder):
        raise OutputError(folder, "the output folder holds the input; choose another with -o")
    is_ours = not os.path.isdir(folder) or not os.listdir(folder) or SUPPORT_FOLDER in os.listdir(folder)
    if real_folder.startswith(real_root) and not is_ours:
        raise OutputError(
            folder, "this folder of the input holds files that are not decuda's; choose another with -o"
        )


def _merged(earlier: Outcome, later: Outcome) -> Outcome:
    """A header is only as translated as its unluckiest includer found it."""
    kernels = {kernel[:2]: kernel for kernel in earlier.kernels}
    kernels |= {
        kernel[:2]: kernel
        for kernel in later.kernels
        if kernel[:2] not in kernels or not kernel.is_translated
    }
    return Outcome(
        max(earlier.status, later.status, key=_BEST_FIRST.index),
        tuple(dict.fromkeys(earlier.outputs + later.outputs)),
        tuple(dict.fromkeys(earlier.diagnostics + later.diagnostics)),
        tuple(kernels.values()),
    )
