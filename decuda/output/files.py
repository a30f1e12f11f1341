"""Write files so that no reader, and no later run, ever meets half of one."""

import contextlib
import os


class OutputError(Exception):
    """A file that decuda cannot write. The message names the cause."""

    def __init__(self, path: str, cause: str) -> None:
        super().__init__(path, cause)
        self.path, self.cause = path, cause

    def __str__(self) -> str:
        return f"{self.path}: {self.cause}"


def write_if_changed(path: str, data: bytes) -> None:
    """An unchanged file keeps its time, so nothing is compiled again."""
    if holds(path, data):
        return
    folder = os.path.dirname(path) or "."
    temporary = os.path.join(folder, f".decuda-{os.urandom(6).hex()}.tmp")
    try:
        if not os.path.isdir(folder):
            os.makedirs(folder, exist_ok=True)
        with open(temporary, "wb") as stream:
            stream.write(data)
        os.replace(temporary, path)
    except OSError as error:
        raise OutputError(path, f"cannot write: {error.strerror}") from None
    finally:
        with contextlib.suppress(OSError):
            os.remove(temporary)


def holds(path: str, data: bytes) -> bool:
    try:
        if os.path.getsize(path) != len(data):
            return False
        with open(path, "rb") as stream:
            return stream.read() == data
    except OSError:
        return False
