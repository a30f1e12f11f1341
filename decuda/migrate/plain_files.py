"""The project's files that need no translation: those that are copied, and why the others are left out."""

import os
from collections.abc import Callable, Container

from decuda.migrate import left_out
from decuda.migrate.inputs import Inputs
from decuda.migrate.pool import run_tasks
from decuda.migrate.tree import OutputTree
from decuda.migrate.worker import Task, Worker
from decuda.options import Target


def copy_sources(tasks: list[Task], worker: Worker, tree: OutputTree, jobs: int) -> None:
    for pieces in run_tasks(tasks, worker, jobs):
        for piece in pieces:
            tree.add_plain(piece)


def copy_headers(
    inputs: Inputs,
    tree: OutputTree,
    targets: tuple[Target, ...],
    uses_cuda: Callable[[str], bool],
    skipped: list[str],
) -> dict[str, str]:
    """Those that no source has reached. Gives a reason for each file that the tree then still lacks."""
    reasons = {}
    headers, hosts, sources = set(inputs.other_headers), set(inputs.host_sources), set(inputs.all_sources)
    reports = set(map(os.path.realpath, skipped))
    for path in inputs.own_files:
        if tree.has(path) or os.path.realpath(path) in reports:
            continue
        if path in hosts:
            reasons[path] = left_out.USES_CUDA if uses_cuda(path) else left_out.UNREAD
        elif path not in headers:
            reasons[path] = left_out.FILTERED if path in sources else left_out.NO_SOURCE
        elif uses_cuda(path):
            reasons[path] = left_out.UNUSED_HEADER
        elif not tree.copy_header(path, targets):
            reasons[path] = left_out.UNREAD
    return reasons


def uncompiled(host_sources: list[str], commands: Container[str]) -> dict[str, str]:
    """A project's build may pass over some. Commands that name only CUDA sources say nothing of that."""
    unnamed = [path for path in host_sources if os.path.realpath(path) not in commands]
    return dict.fromkeys(unnamed, left_out.UNCOMPILED) if len(unnamed) < len(host_sources) else {}
