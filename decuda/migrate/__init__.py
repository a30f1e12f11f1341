"""Translate a whole tree: find the inputs, translate them, write the outputs, report."""

import os
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import cache, partial

from decuda.api.table import load_table
from decuda.compiler_flags import with_compiler_flags
from decuda.diagnostics import Diagnostic
from decuda.layout import SUPPORT_FOLDER, Output, TreeLayout
from decuda.migrate.compile_commands import CompileCommand, read_compile_commands
from decuda.migrate.device_links import device_links, sources_to_link
from decuda.migrate.host_sources import CudaUse
from decuda.migrate.inputs import Inputs, find_inputs, names_included
from decuda.migrate.plain_files import copy_headers, copy_sources, uncompiled
from decuda.migrate.pool import run_tasks
from decuda.migrate.tree import OutputTree
from decuda.migrate.worker import Piece, Task, Worker
from decuda.options import DEFAULT_OPTIONS, Options, Target
from decuda.output.files import write_if_changed
from decuda.output.json_report import json_report, report_name
from decuda.output.ownership import check_replaceable, objection_to_report, sealed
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
    force: bool = False,
    filter: str = "",
    host_sources: bool = True,
    compile_commands: PathLike | None = None,
    html: PathLike | None = None,
    sarif: PathLike | None = None,
    jobs: int | None = None,
    progress: Progress | None = None,
) -> Report:
    """Does what `decuda migrate` does. Trouble with one file is in the report; with all, it is raised."""
    input, output = os.fspath(input), os.fspath(output)
    chosen = tuple(dict.fromkeys(map(Target, targets)))
    commands = read_compile_commands(os.fspath(compile_commands)) if compile_commands else {}
    task_for = partial(_task, options, commands)
    inputs = find_inputs(input, _earlier_outputs(output), filter)
    cuda_use = CudaUse(load_table(options.api_maps))

    @cache
    def uses_cuda(path: str) -> bool:
        return cuda_use.is_in(path, with_compiler_flags(options, *task_for(path).command))

    own = set(inputs.own_files)
    own_host_sources = [path for path in inputs.host_sources if path in own]
    cuda_users = [path for path in own_host_sources if uses_cuda(path)]
    rounds = _rounds(inputs, cuda_users if host_sources or not os.path.isdir(input) else [])
    layout = TreeLayout(inputs.root)

    worker, jobs = Worker(layout, chosen), jobs or len(os.sched_getaffinity(0))
    not_compiled = uncompiled(own_host_sources, commands)
    skipped = set(map(layout.identity, not_compiled))

    def translated(linked: dict[Target, set[str]], progress: Progress | None) -> OutputTree:
        def task(path: str) -> Task:
            return task_for(path)._replace(linked_for=tuple(each for each in linked if path in linked[each]))

        tree = OutputTree(output, layout, dry_run, keeps_texts=bool(html))
        if not dry_run:
            tree.check_place(inputs.root, chosen)
        _translate([list(map(task, paths)) for paths in rounds], worker, tree, jobs, progress)
        plain = [path for path in own_host_sources if not (uses_cuda(path) or tree.has(path))]
        copy_sources([task_for(path)._replace(is_plain=True) for path in plain], worker, tree, jobs)
        return tree

    tree = translated({}, progress)
    linked = {target: sources_to_link(tree.sources(target, skipped)) for target in chosen}
    linked.pop(Target.HIP, None)  # hipcc links device code itself
    if any(linked.values()):
        unlinked, tree = tree, translated(linked, None)
        for target in linked:
            for owner, link in device_links(tree.sources(target, skipped), target):
                tree.add_device_link(target, owner, link, unlinked)
    for error in inputs.unreadable:
        for target in chosen:
            tree.add(Piece.lost(target, error.path, Diagnostic.unusable_input(error)))
    left = [layout.identity(path) for path in cuda_users if not tree.has(path)]
    report = Report(input, output, chosen, tree.files, left, dry_run)

    read = [*inputs.all_sources, *(file.path for file in report.files), *options.api_maps]
    read += [os.fspath(compile_commands)] if compile_commands else []
    views = [os.fspath(path) for path in (html, sarif) if path]
    if dry_run:
        check_replaceable({}, read, objection_to_report, force, reports=views)
    else:
        by_path = not_compiled | copy_headers(inputs, tree, chosen, uses_cuda, skipped=views)
        reasons = {layout.identity(path): reason for path, reason in by_path.items()}
        for target in chosen:
            tree.add_support(target, inputs.root, reasons)
        report = _write(tree, report._replace(left_out=tuple(sorted(reasons))), views, read, force)
    _write_views(report, tree.texts, html, sarif)
    return report


def _earlier_outputs(output: str) -> list[str]:
    folders = (os.path.join(output, target) for target in Target)
    return [folder for folder in folders if os.path.isdir(os.path.join(folder, SUPPORT_FOLDER))]


def _rounds(inputs: Inputs, host_sources: list[str]) -> list[list[str]]:
    """A file that another includes may not stand alone, so it comes after all that could reach it."""
    included = names_included(inputs)
    fragments = [path for path in inputs.sources if os.path.basename(path) in included]
    whole = [path for path in inputs.sources if os.path.basename(path) not in included]
    return [whole, host_sources, fragments, inputs.headers]


def _translate(
    rounds: list[list[Task]], worker: Worker, tree: OutputTree, jobs: int, progress: Progress | None
) -> None:
    done, total = 0, sum(map(len, rounds))
    for tasks in rounds:
        unreached = [task for task in tasks if not tree.has(task.path)]
        done += len(tasks) - len(unreached)
        for task, pieces in zip(unreached, run_tasks(unreached, worker, jobs), strict=True):
            for piece in pieces:
                tree.add(piece)
            done += 1
            if progress:
                progress(task.path, done, total)


def _task(options: Options, commands: dict[str, CompileCommand], path: str) -> Task:
    command = commands.get(os.path.realpath(path)) if commands else None
    return Task(path, options, command or CompileCommand())


def _write(tree: OutputTree, report: Report, views: list[str], inputs: list[str], force: bool) -> Report:
    with tree.locked() as record:

        def objection(path: str) -> str | None:
            return objection_to_report(path) if path in views else record.objection(path)

        created = datetime.now(UTC)
        path = os.path.join(report.output, report_name(created))
        check_replaceable(tree.pending, inputs, objection, force, reports=[*views, path])
        tree.write(record)
        write_if_changed(path, json_report(report, created))
    return report._replace(saved_as=path)


def _write_views(
    report: Report, texts: dict[str, Output], html: PathLike | None, sarif: PathLike | None
) -> None:
    if html:
        from decuda.output.html_report import html_report

        write_if_changed(os.fspath(html), sealed(html_report(report, texts)))
    if sarif:
        from decuda.output.sarif import sarif_report

        write_if_changed(os.fspath(sarif), sealed(sarif_report(report)))
