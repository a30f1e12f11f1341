"""Makes two runs that write into one folder take turns."""

import errno
import fcntl
import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager

# What network and cluster file systems answer when they cannot lock a folder.
_CANNOT_LOCK = (errno.ENOSYS, errno.ENOLCK, errno.EOPNOTSUPP, errno.EBADF)


@contextmanager
def locked(folder: str, lock_file: str) -> Iterator[None]:
    """The file is made only where the folder cannot be locked: filelock takes long to import."""
    os.makedirs(folder, exist_ok=True)
    with ExitStack() as held:
        handle = os.open(folder, os.O_RDONLY)
        held.callback(os.close, handle)
        try:
            fcntl.flock(handle, fcntl.LOCK_EX)
        except OSError as error:
            if error.errno not in _CANNOT_LOCK:
                raise
            from filelock import SoftFileLock

            held.enter_context(SoftFileLock(lock_file))
        yield
