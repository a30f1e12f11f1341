"""Spread tasks over the cores, and hand their results back in order."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from typing import TYPE_CHECKING

from decuda.diagnostics import Diagnostic
from decuda.layout import TreeLayout
from decuda.migrate.worker import Piece, Task, Worker
from decuda.options import Target

if TYPE_CHECKING:
    from concurrent.futures import Future

# Below this much source, starting processes costs more than it saves, unless libclang has to run.
_WORTHWHILE_BYTES = 300_000
_BATCH_BYTES = 60_000
_workers: list[Worker] = []  # in a child process, its one worker


def run_tasks(
    tasks: list[Task], layout: TreeLayout, targets: tuple[Target, ...], jobs: int
) -> Iterator[list[Piece]]:
    is_light = set(targets) <= {Target.HIP, Target.SYCL}
    sizes = [os.path.getsize(task.path) if os.path.isfile(task.path) else 0 for task in tasks]
    if jobs == 1 or len(tasks) < 2 or (is_light and sum(sizes) < _WORTHWHILE_BYTES):
        return map(Worker(layout, targets).run, tasks)
    return _run_in_processes(_batches(tasks, sizes, _BATCH_BYTES if is_light else 0), layout, targets, jobs)


def _batches(tasks: list[Task], sizes: list[int], batch_bytes: int) -> Iterator[list[Task]]:
    batch, total = [], 0
    for task, size in zip(tasks, sizes, strict=True):
        batch.append(task)
        total += size
        if total >= batch_bytes:
            yield batch
            batch, total = [], 0
    yield batch


def _run_in_processes(
    batches: Iterator[list[Task]], layout: TreeLayout, targets: tuple[Target, ...], jobs: int
) -> Iterator[list[Piece]]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    def start() -> ProcessPoolExecutor:
        return ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(layout, targets))

    pool = start()
    running: deque[tuple[list[Task], Future[list[list[Piece]]]]] = deque()
    try:
        while True:
            try:
                # Only a few run ahead, so results never pile up in memory.
                while len(running) < 4 * jobs and (batch := next(batches, None)):
                    running.append((batch, pool.submit(_run_batch, batch)))
                if not running:
                    return
                yield from running[0][1].result()
                running.popleft()
            except BrokenExecutor:  # a process was killed: find the file by trying each alone
                suspects = [task for tasks, _ in running for task in tasks]
                suspects += batch if batch and not any(batch is tasks for tasks, _ in running) else []
                running.clear()
                pool = start()
                for task in suspects:
                    try:
                        yield from pool.submit(_run_batch, [task]).result()
                    except BrokenExecutor as error:
                        fault = Diagnostic.internal(task.path, error)
                        yield [Piece.lost(target, task.path, fault) for target in targets]
                        pool = start()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(layout: TreeLayout, targets: tuple[Target, ...]) -> None:
    # Ctrl-C is the parent's to handle. A worker that died halfway through an answer would hang the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _workers.append(Worker(layout, targets))


def _run_batch(batch: list[Task]) -> list[list[Piece]]:
    return [_workers[0].run(task) for task in batch]
