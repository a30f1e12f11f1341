"""Runs libclang in a child process, where a crash or a hang can do no harm."""

import os
import select
import signal
import threading
import time
import traceback
from collections.abc import Callable

_STACK_BYTES = 512 << 20  # reserved, not used; both clang's trees and ours are walked recursively
_PATIENCE = 10  # how much longer it may take by the clock, since the machine may be busy
_SUCCESS, _FAILURE, _EXCEPTION = b"\0+", b"\0-", b"\0!"  # what an answer ends with


class ChildFailure(Exception):
    """The message completes "the parser ..."."""


def run_isolated(work: Callable[[], bytes], seconds: float) -> bytes:
    """`seconds` is processor time. An exception in the child, our own fault, becomes a RuntimeError."""
    reader, writer = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.close(reader)
            _serve(work, writer, seconds)
        finally:
            os._exit(0)
    os.close(writer)
    try:
        answer = _read_all(reader, time.monotonic() + _PATIENCE * seconds)
    finally:
        os.close(reader)
        os.kill(child, signal.SIGKILL)
        _, status = os.waitpid(child, 0)
    if answer is None or os.waitstatus_to_exitcode(status) == -signal.SIGPROF:
        raise ChildFailure(f"did not finish within {seconds:.0f} seconds")
    if answer.endswith(_EXCEPTION):
        raise RuntimeError(answer[:-2].decode())
    if not answer.endswith(_SUCCESS):
        raise ChildFailure(answer[:-2].decode() if answer.endswith(_FAILURE) else "crashed")
    return answer[:-2]


def _serve(work: Callable[[], bytes], writer: int, seconds: float) -> None:
    def answer() -> None:
        try:
            result = work() + _SUCCESS
        except ChildFailure as failure:
            result = str(failure).encode() + _FAILURE
        except Exception:
            result = traceback.format_exc(limit=-6).encode() + _EXCEPTION
        with open(writer, "wb") as stream:
            stream.write(result)

    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # libclang prints its crashes
    os.environ["LIBCLANG_NOTHREADS"] = "1"  # its own thread has a small stack
    threading.stack_size(_STACK_BYTES)
    thread = threading.Thread(target=answer)
    thread.start()
    thread.join()


def _read_all(reader: int, deadline: float) -> bytes | None:
    chunks = []
    while select.select([reader], [], [], max(0, deadline - time.monotonic()))[0]:
        chunks.append(os.read(reader, 1 << 20))
        if not chunks[-1]:
            return b"".join(chunks)
    return None
