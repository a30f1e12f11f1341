import os
import shlex
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.support import toolchains
from tests.support.commands import run

RUNTIMES = {"opencl": toolchains.pocl, "sycl": toolchains.intel_opencl, "rust": toolchains.Runtime}


class Shell(NamedTuple):
    """A shell in which one toolkit has been activated, with our build tools on PATH."""

    root: Path
    setup: str
    environment: dict[str, str]

    def __call__(self, script, cwd, **options):
        return run("bash", "-ec", f"{self.setup}\n{script}", cwd=cwd, environment=self.environment, **options)


@pytest.fixture(scope="session")
def toolkit(build_once, decuda_program, cxx):
    """`toolkit(target)` gives a `Shell`. The target "nvidia" has the real nvcc."""

    def create(folder, target):
        arguments = {
            "hip": lambda: ("--compiler", toolchains.hipcc().path, "--gpu", "gfx90a"),
            "sycl": lambda: ("--compiler", toolchains.icpx().path, "--no-libraries"),
            "rust": lambda: ("--no-libraries",),
        }.get(target, tuple)()
        rust = toolchains.rustc().path.parent if target == "rust" else ""
        environment = {"PATH": f"{os.environ['PATH']}:{rust}"}
        decuda_program("toolkit", "-t", target, "-o", folder / "cuda", *arguments, environment=environment)

    def shell(target):
        environment = {"PATH": f"{toolchains.ninja().path.parent}:{os.environ['PATH']}"}
        if target == "nvidia":
            root = toolchains.nvcc().path.parents[1]
            # conda-forge's has no lib64, and its include folder lies apart.
            (files,) = root.glob("targets/*")
            setup = f"export CUDACXX={root}/bin/nvcc PATH={root}/bin:$PATH CUDA_PATH={root}"
            return Shell(files, f"{setup} LIBRARY_PATH={files}/lib CPATH={files}/include", environment)
        root = build_once(f"toolkit-{target}", lambda folder: create(folder, target)) / "cuda"
        runtime = RUNTIMES.get(target, toolchains.Runtime)()
        return Shell(root, f". {shlex.quote(str(root / 'activate'))}", environment | runtime.environment)

    return shell
