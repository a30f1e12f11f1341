"""One source for a build system: outputs that it can trust, and the depfile that says when to run again.

A build system knows only of the main output. It reads the times of all other files before it starts, so
any change to them must show in the main output, which is written last.
"""

import os
import shutil
import zlib
from collections.abc import Iterable, Set
from contextlib import suppress
from typing import NamedTuple

from decuda.diagnostics import Diagnostic, Severity
from decuda.layout import BuildLayout, kernels_path, source_name
from decuda.options import Options, Target
from decuda.output.depfile import Depfile, make_depfile
from decuda.output.files import OutputError, holds
from decuda.output.locks import locked
from decuda.output.ownership import Record, check_replaceable
from decuda.output.prerequisites import files_read, prerequisites_of
from decuda.output.rust_object import RustCompiler, object_path
from decuda.scan.unit import Unit
from decuda.translate import Translation, translate


class BuildStep(NamedTuple):
    """Where a build system wants the results."""

    folder: str
    depfile: str | None = None
    stamp: str | None = None  # touched by every run that succeeds; then the depfile's target
    rust_compiler: RustCompiler | None = None
    argument_files: tuple[str, ...] = ()
    force: bool = False  # the folder is the build's, so whatever is in it may be replaced


def generate(path: str, target: Target, options: Options, step: BuildStep) -> Translation:
    """After an error of any kind, nothing is left that a build could take for a result."""
    layout = BuildLayout(path)
    main = os.path.join(step.folder, source_name(path, target))
    is_done = False
    try:
        for_build = options._replace(line_directives=True, vectorises=step.rust_compiler is not None)
        translation = translate(path, target, for_build, layout)
        if not has_errors(translation.diagnostics):
            # Runs for different sources share no file. Two for one source can meet, as after a killed build.
            private_folder = os.path.join(step.folder, layout.header_folder(target))
            with locked(private_folder, f"{main}.lock"):
                _Publisher(step, main, private_folder).publish(translation, options)
            is_done = True
        return translation
    except OSError as error:
        raise OutputError(error.filename or main, f"cannot write: {error.strerror}") from None
    finally:
        if not is_done:
            _remove_results(main, step)


def _remove_results(main: str, step: BuildStep) -> None:
    with suppress(OSError, OutputError):
        if step.force or not _record_for(main).objection(main):
            os.remove(main)
    with suppress(OSError):
        if step.stamp and holds(step.stamp, b""):
            os.remove(step.stamp)


def _record_for(main: str) -> Record:
    folder, name = os.path.split(main)
    return Record(os.path.join(folder, f".{name}.written"))


def has_errors(diagnostics: list[Diagnostic]) -> bool:
    return any(diagnostic.severity is Severity.ERROR for diagnostic in diagnostics)


class _Publisher:
    """Writes in an order that is safe to interrupt anywhere.

    Unfinished files stay in the private folder, where the next run removes them.
    """

    def __init__(self, step: BuildStep, main: str, private_folder: str) -> None:
        self._step, self._main, self._private_folder = step, main, private_folder
        self._rust_kernels = kernels_path(main, Target.RUST)
        self._unfinished = os.path.join(private_folder, "unfinished")

    def publish(self, translation: Translation, options: Options) -> None:
        step = self._step
        main, *others = translation.outputs
        companions = {os.path.join(step.folder, output.path): output.data for output in others}
        if step.rust_compiler:
            companions.setdefault(self._rust_kernels, b"")  # the build expects an object from every source
        depfile = self._depfile(translation.unit, options, companions) if step.depfile else Depfile(b"", {})
        files = companions | {
            self._main: _with_digest(main.data, companions.values(), translation.unit, options)
        }
        if step.depfile:
            files[step.depfile] = depfile.text
        if step.stamp:
            files[step.stamp] = b""
        inputs = [*(file.source.path for file in translation.unit.files), *options.api_maps]
        record = _record_for(self._main)
        check_replaceable(files, [*inputs, *step.argument_files], record.objection, step.force)
        with record.replacing(files):
            self._write_all(companions, depfile, files[self._main])

    def _write_all(self, companions: dict[str, bytes], depfile: Depfile, main: bytes) -> None:
        step = self._step
        self._remove_all_but(companions.keys() | depfile.links.keys())
        written = [path for path, data in companions.items() if self._write(path, data)]
        if step.rust_compiler:
            step.rust_compiler.compile(self._rust_kernels, self._private_folder)
        if step.depfile:
            for link, path in depfile.links.items():
                os.symlink(path, self._unfinished)
                os.replace(self._unfinished, link)
            self._write(step.depfile, depfile.text)
        if not self._write(self._main, main) and written:
            os.utime(self._main)  # or it would be older than a prerequisite
        if step.stamp and not self._write(step.stamp, b""):
            os.utime(step.stamp)

    def _depfile(self, unit: Unit, options: Options, companions: Iterable[str]) -> Depfile:
        step = self._step
        # As prerequisites, generated files are restored when someone deletes them.
        prerequisites = [*prerequisites_of(unit, options, step.folder), *step.argument_files, *companions]
        products = [self._main]
        if step.rust_compiler:
            prerequisites.append(step.rust_compiler.runtime)
            products.append(object_path(self._rust_kernels))
        if step.stamp:
            prerequisites += products
        return make_depfile(step.stamp or self._main, prerequisites, self._private_folder)

    def _remove_all_but(self, wanted: Set[str]) -> None:
        for entry in list(os.scandir(self._private_folder)):
            if entry.path in wanted:
                continue
            if entry.is_dir(follow_symlinks=False):  # left by rustc
                shutil.rmtree(entry.path)
            else:
                os.remove(entry.path)

    def _write(self, path: str, data: bytes) -> bool:
        if holds(path, data):
            return False
        with open(self._unfinished, "wb") as stream:
            stream.write(data)
        os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
        shutil.move(self._unfinished, path)
        return True


def _with_digest(main: bytes, companions: Iterable[bytes], unit: Unit, options: Options) -> bytes:
    """The compiler must also run when an include leads to another file, which its depfile cannot tell."""
    paths = *files_read(unit), *options.include_directories
    digest = zlib.crc32(b"\0".join((*companions, *map(os.fsencode, paths))))
    return main.replace(b"#line 1 ", f"// Digest of the other files: {digest:08x}\n#line 1 ".encode(), 1)
