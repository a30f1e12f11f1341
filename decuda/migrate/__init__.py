"""Translate a whole tree: find the inputs, translate them, write the outputs, report."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from datetime import UTC, datetime
from functools import partial

from decuda.api.table import load_table
from decuda.compiler_flags import with_compiler_flags
from decuda.diagnostics import Diagnostic
from decuda.layout import SUPPORT_FOLDER, Output, TreeLayout
from decuda.migrate.compile_commands import CompileCommand, read_compile_commands
from decuda.migrate.host_sources import CudaUse
from decuda.migrate.inputs import Inputs, find_inputs, names_included
from decuda.migrate.pool import run_tasks
from decuda.migrate.tree import OutputTree
from decuda.migrate.worker import Piece, Task, Worker
from decuda.options import DEFAULT_OPTIONS, Options, Target
from decuda.output.files import OutputError, write_if_changed
from decuda.output.json_report import json_report, report_name
from decuda.report import Report

Progress = Callable[[str, int, int], None]  # the file just done, how many are done, how many there are
PathLike = str | os.PathLike[str]


def migrate_tree(
    input: PathLike,
    output: PathLike,
    targets: Iterable[Target | str] = tuple(Target),
    options: Options = DEFAULT_OPTIONS,
    *,
    dry_run: bool = False,
    filter: str = "",
    host_sources: bool = False,
    compile_commands: PathLike | None = None,
    html: PathLike | None = None,
    sarif: PathLike | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Report:
    """Does what `decuda migrate` does. Trouble with one file is in the report; with all, it is raised."""
    input, output = os.fspath(input), os.fspath(output)
    chosen = tuple(dict.fromkeys(map(Target, targets)))
    folders = [os.path.join(output, target) for target in Target]
    ours = [folder for folder in folders if os.path.isdir(os.path.join(folder, SUPPORT_FOLDER))]
    task_for = partial(
        _task, options, read_compile_commands(os.fspath(compile_commands)) if compile_commands else {}
    )
    inputs = find_inputs(input, ours, filter)
    cuda_use = CudaUse(load_table(options.api_maps))
    inputs.host_sources[:] = (it for it in inputs.host_sources if cuda_use.is_in(it, task_for(it).options))
    layout = TreeLayout(inputs.root)
    texts: dict[str, Output] | None = {} if html else None
    tree = OutputTree(output, layout, dry_run, texts)
    host_sources |= not os.path.isdir(input)
    total = len(inputs.sources) + len(inputs.headers) + len(inputs.host_sources) * host_sources

    with closing(tree):
        if not dry_run:
            tree.create(inputs.root, chosen)
        done = 0
        for paths in _rounds(inputs, host_sources):
            tasks = [task_for(path) for path in paths if not tree.has(path)]
            done += len(paths) - len(tasks)
            results = run_tasks(tasks, Worker(layout, chosen), jobs or len(os.sched_getaffinity(0)))
            for task, pieces in zip(tasks, results, strict=True):
                for piece in pieces:
                    tree.add(piece)
                done += 1
                if progress:
                    progress(task.path, done, total)
        for error in inputs.unreadable:
            for target in chosen:
                tree.add(Piece.lost(target, error.path, Diagnostic.unusable_input(error)))
        left = [layout.identity(path) for path in inputs.host_sources if not tree.has(path)]
        report = Report(input, output, chosen, tree.files, left, dry_run)
        if not dry_run:
            for target in chosen:
                tree.add_support(target)
            report = _save(report)
    if html or sarif:
        _write_views(report, texts or {}, html, sarif)
    return report


def _rounds(inputs: Inputs, host_sources: bool) -> Iterator[list[str]]:
    """A file that another includes may not stand alone, so it is an input only if nothing reached it."""
    included = names_included(inputs)
    fragments = [path for path in inputs.sources if os.path.basename(path) in included]
    yield [path for path in inputs.sources if os.path.basename(path) not in included]
    yield inputs.host_sources if host_sources else []
    yield fragments
    yield inputs.headers


def _task(options: Options, commands: dict[str, CompileCommand], path: str) -> Task:
    command = commands.get(os.path.realpath(path)) if commands else None
    if command is None:
        return Task(path, options, CompileCommand())
    return Task(path, with_compiler_flags(options, *command), command)


def _save(report: Report) -> Report:
    created = datetime.now(UTC)
    path = os.path.join(report.output, report_name(created))
    write_if_changed(path, json_report(report, created))
    return report._replace(saved_as=path)


def _write_views(
    report: Report, texts: dict[str, Output], html: PathLike | None, sarif: PathLike | None
) -> None:
    from decuda.output.html_report import html_report
    from decuda.output.sarif import sarif_report

    sources = {os.path.realpath(file.path) for file in report.files}
    for path in (html, sarif):
        if path and os.path.realpath(path) in sources:
            raise OutputError(
                os.fspath(path), "this is one of the inputs; choose another name for the report"
            )
    if html:
        write_if_changed(os.fspath(html), html_report(report, texts))
    if sarif:
        write_if_changed(os.fspath(sarif), sarif_report(report))
