"""Runs libclang in a child process, where a crash or a hang can do no harm."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection

_STACK_BYTES = 512 << 20  # reserved, not used; both clang's trees and ours are walked recursively
_PATIENCE = 10  # how much longer it may take by the clock, since the machine may be busy


class ChildFailure(Exception):
    """The message completes "the parser ..."."""


def run_isolated(work: Callable[[], bytes], seconds: float) -> bytes:
    """`seconds` is processor time. An exception in the child, our own fault, becomes a RuntimeError."""
    receiver, sender = multiprocessing.Pipe(duplex=False)
    child = multiprocessing.get_context("fork").Process(target=_serve, args=(work, sender, seconds))
    with sender:
        child.start()
    too_slow = ChildFailure(f"did not finish within {seconds:.0f} seconds")
    try:
        answer: bytes | Exception = receiver.recv() if receiver.poll(_PATIENCE * seconds) else too_slow
    except (EOFError, OSError):
        answer = ChildFailure("crashed")
    finally:
        receiver.close()
        child.kill()
        child.join()
    if isinstance(answer, Exception):
        raise too_slow if child.exitcode == -signal.SIGPROF else answer
    return answer


def _serve(work: Callable[[], bytes], sender: Connection, seconds: float) -> None:
    def answer() -> None:
        try:
            sender.send(work())
        except ChildFailure as failure:
            sender.send(failure)
        except Exception:
            sender.send(RuntimeError(traceback.format_exc(limit=-6)))

    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # libclang prints its crashes
    os.environ["LIBCLANG_NOTHREADS"] = "1"  # its own thread has a small stack
    threading.stack_size(_STACK_BYTES)
    thread = threading.Thread(target=answer)
    thread.start()
    thread.join()
