"""Spread tasks over the cores, and hand their results back in order."""

import os
import signal
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from decuda.diagnostics import Diagnostic
from decuda.migrate.worker import Piece, Task, Worker
from decuda.options import Target

# Below this much source, starting processes costs more than it saves, unless libclang has to run.
_WORTHWHILE_BYTES = 300_000
_LARGEST_BATCH_BYTES = 200_000
_BATCHES_AHEAD = 4  # for each process, so that results never pile up in memory
_workers: list[Worker] = []  # in a child process, its one worker

_Batches = deque[list[Task]]


def run_tasks(tasks: list[Task], worker: Worker, jobs: int) -> Iterator[list[Piece]]:
    needs_libclang = not set(worker.targets) <= {Target.HIP, Target.SYCL}
    sizes = [os.path.getsize(task.path) if os.path.isfile(task.path) else 0 for task in tasks]
    if jobs == 1 or len(tasks) < 2 or (not needs_libclang and sum(sizes) < _WORTHWHILE_BYTES):
        return map(worker.run, tasks)
    batches = deque([task] for task in tasks) if needs_libclang else _shrinking_batches(tasks, sizes, jobs)
    return _run_despite_crashes(batches, worker, jobs)


def _shrinking_batches(tasks: list[Task], sizes: list[int], jobs: int) -> _Batches:
    """Large ones save messages, and small ones at the end let the processes finish together."""
    batches: _Batches = deque()
    left, room = sum(sizes), 0
    for task, size in zip(tasks, sizes, strict=True):
        if room <= 0:
            batches.append([])
            room = min(left // (2 * jobs), _LARGEST_BATCH_BYTES)
        batches[-1].append(task)
        left, room = left - size, room - size
    return batches


def _run_despite_crashes(batches: _Batches, worker: Worker, jobs: int) -> Iterator[list[Piece]]:
    from concurrent.futures import BrokenExecutor

    while batches:
        with suppress(BrokenExecutor):
            yield from _run_in_processes(batches, worker, jobs)
            return
        # A process died. Only a task that is run alone can be blamed.
        for task in batches.popleft():
            try:
                yield from _run_in_processes(deque([[task]]), worker, jobs=1)
            except BrokenExecutor as error:
                cause = Diagnostic.internal(task.path, error)
                yield [Piece.lost(target, task.path, cause) for target in worker.targets]


def _run_in_processes(batches: _Batches, worker: Worker, jobs: int) -> Iterator[list[Piece]]:
    """Takes each batch off the queue once it is done."""
    from concurrent.futures import Future, ProcessPoolExecutor

    pool = ProcessPoolExecutor(min(jobs, len(batches)), initializer=_start_process, initargs=(worker,))
    running: deque[Future[list[list[Piece]]]] = deque()
    try:
        while batches:
            further = islice(batches, len(running), _BATCHES_AHEAD * jobs)
            running += (pool.submit(_run_batch, batch) for batch in further)
            yield from running.popleft().result()
            batches.popleft()
    finally:
        pool.shutdown(cancel_futures=True)


def _start_process(worker: Worker) -> None:
    # Ctrl-C is the parent's to handle. A worker that died halfway through an answer would hang the pool.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    _workers.append(worker)


def _run_batch(batch: list[Task]) -> list[list[Piece]]:
    return [_workers[0].run(task) for task in batch]
