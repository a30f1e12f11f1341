"""One run of nvcc: its flags, its temporary folder, and the commands that it starts."""

import os
import shlex
import subprocess
import sys
from collections.abc import Callable, Iterable, Sequence
from itertools import count

from decuda.compilers.nvcc_flags import NvccFlags
from decuda.diagnostics import Diagnostic
from decuda.options import Target
from decuda.source import InputError
from decuda.toolkit.manifest import Toolkit

Reporter = Callable[[Iterable[Diagnostic]], None]


class Stop(Exception):
    """A step failed, and has said why."""

    def __init__(self, status: int) -> None:
        self.status = status


class Session:
    def __init__(self, toolkit: Toolkit, flags: NvccFlags, scratch: str, report: Reporter) -> None:
        self.toolkit, self.flags, self.report = toolkit, flags, report
        self.target, self.toolchain = toolkit.target, toolkit.toolchain
        self.is_dry = flags.has("dryrun")
        self._scratch, self._numbers = scratch, count()

    @property
    def host_compiler(self) -> list[str]:
        """-ccbin names a compiler, or a folder that holds g++."""
        chosen = self.flags.last("ccbin", os.environ.get("NVCC_CCBIN", ""))
        if not chosen:
            return list(self.toolchain.host_compiler)
        return [os.path.join(chosen, "g++") if os.path.isdir(chosen) else chosen]

    @property
    def compiler(self) -> list[str]:
        """Of translated sources."""
        has_own = self.target in (Target.HIP, Target.SYCL)
        return list(self.toolchain.compiler) if has_own else self.host_compiler

    def folder_for(self, path: str) -> str:
        """For the intermediate files of one input."""
        name = os.path.splitext(os.path.basename(path))[0]
        if self.flags.has("keep", "save-temps"):
            folder = os.path.join(self.flags.last("keep-dir", os.curdir), f"{name}.{self.target}")
        else:
            folder = os.path.join(self._scratch, str(next(self._numbers)))
        return os.path.abspath(folder)

    def temporary(self, name: str) -> str:
        return os.path.join(self._scratch, f"{next(self._numbers)}-{name}")

    def show(self, line: str) -> None:
        if self.flags.has("v", "dryrun"):
            print(f"#$ {line}", file=sys.stderr, flush=True)

    def run(self, command: Sequence[str], captures: bool = False) -> bytes:
        self.show(shlex.join(command))
        if self.is_dry:
            return b""
        try:
            done = subprocess.run(command, stdout=subprocess.PIPE if captures else None)
        except OSError as error:
            cause = f"cannot run this program: {error.strerror}; install it, or run `decuda toolkit` again"
            raise InputError(command[0], cause) from None
        if done.returncode != 0:
            raise Stop(done.returncode if done.returncode > 0 else 128 - done.returncode)
        return done.stdout or b""

    def merge(self, objects: Sequence[str], output: str) -> None:
        self.run(["ld", "-r", "-z", "noexecstack", *objects, "-o", output])
