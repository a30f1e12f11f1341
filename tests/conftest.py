"""Fixtures for every test: toolchains, and folders that are built once."""

import hashlib
import os
import shutil
import tempfile
from pathlib import Path

import hypothesis
import pytest
from filelock import FileLock

from tests.support import toolchains
from tests.support.cmake import compiler_for, write_launcher
from tests.support.programs import BuiltPrograms

hypothesis.settings.register_profile("quick", derandomize=True, max_examples=50, deadline=None, database=None)
hypothesis.settings.register_profile("thorough", max_examples=5000, deadline=None)
hypothesis.settings.load_profile("quick")

TOOLCHAIN_FIXTURES = {find.__name__: pytest.fixture(find, scope="session") for find in toolchains.FINDERS}
globals().update(TOOLCHAIN_FIXTURES)

# Each worker of pytest-xdist may be building, so Ninja's default of two jobs more than cores is too many.
os.environ.setdefault("CMAKE_BUILD_PARALLEL_LEVEL", str(os.cpu_count()))
os.environ["DECUDA_OPENCL_CACHE"] = ""  # tests leave the user's cache alone


def pytest_addoption(parser):
    parser.addoption(
        "--exhaustive", action="store_true", help="also the combinations that CI has no time for"
    )


def pytest_configure(config):
    """Many tests build the same host library. ccache, under g++'s names, does that once in each run."""
    ccache = shutil.which("ccache")
    if ccache and not hasattr(config, "workerinput"):
        folder = Path(tempfile.mkdtemp(prefix="decuda-ccache-"))
        config.add_cleanup(lambda: shutil.rmtree(folder))
        (folder / "bin").mkdir()
        for name in filter(shutil.which, ("c++", "g++")):
            (folder / "bin" / name).symlink_to(ccache)
        os.environ["PATH"] = f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}"
        os.environ |= {"CCACHE_DIR": str(folder / "cache"), "CCACHE_NOHASHDIR": "1"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    if not config.getoption("exhaustive"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("exhaustive")])
        items[:] = [item for item in items if not item.get_closest_marker("exhaustive")]
    for item in items:
        if not TOOLCHAIN_FIXTURES.keys().isdisjoint(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(scope="session")
def build_once(tmp_path_factory):
    """`build_once(name, build)` gives a folder that `build(folder)` has filled.

    Unlike a session fixture, it is shared by all the workers of pytest-xdist.
    """
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent

    def folder_built_once(name, build):
        folder, done = root / name, root / f"{name}.done"
        with FileLock(root / f"{name}.lock"):
            if not done.exists():
                shutil.rmtree(folder, ignore_errors=True)
                folder.mkdir()
                build(folder)
                done.touch()
        return folder

    return folder_built_once


@pytest.fixture(scope="session")
def decuda_program(build_once):
    """The `decuda` command of this checkout."""
    return toolchains.Tool(build_once("launcher", write_launcher) / "decuda")


@pytest.fixture(scope="session")
def built(request, build_once, decuda_program, cmake):
    """`built(backend)` gives the `BuiltPrograms` of a back end. A `compiler` replaces the usual one."""
    cases = [
        (item.path.stem, item.callspec.params) for item in request.session.items if hasattr(item, "callspec")
    ]

    def programs(backend, compiler=None):
        selected = [values.get("program") for module, values in cases if module == f"test_{backend}"]
        compiler = compiler or compiler_for(backend)
        folder = build_once(
            f"{backend}-{hashlib.sha256(repr(compiler).encode()).hexdigest()[:8]}",
            lambda folder: BuiltPrograms(folder, compiler, cmake).create(backend, decuda_program, selected),
        )
        return BuiltPrograms(folder, compiler, cmake)

    return programs
