import shutil

import pytest

from tests.build_systems.projects import CMakeProject, MesonProject
from tests.support import toolchains
from tests.support.commands import REPOSITORY, pip, run

GENERATORS = {"ninja": "Ninja", "multi": "Ninja Multi-Config", "make": "Unix Makefiles"}
CMAKES = {
    "oldest": (toolchains.oldest_cmake, toolchains.oldest_ninja),
    "middle": (toolchains.middle_cmake, toolchains.ninja),
    "newest": (toolchains.cmake, toolchains.ninja),
}


@pytest.fixture
def project(request, tmp_path, decuda_program, cxx):
    """An empty project. The parameter is "meson", or a CMake and a generator, as in "oldest-make"."""
    kind = getattr(request, "param", "newest-ninja")
    root = tmp_path / "a folder with spaces"
    if kind == "meson":
        return MesonProject(root, decuda_program)
    age, generator = kind.split("-")
    cmake, ninja = CMAKES[age]
    return CMakeProject(root, decuda_program, generator=GENERATORS[generator], cmake=cmake(), ninja=ninja())


@pytest.fixture(scope="session")
def packaging(build_once):
    """A folder with the package as a git `repository`, and the `wheels` of it and of all it needs."""

    def create(folder):
        repository = folder / "repository"
        for name in ("decuda", "cmake", "meson"):
            shutil.copytree(REPOSITORY / name, repository / name)
        for name in ("pyproject.toml", "README.md", ".gitignore"):
            shutil.copy(REPOSITORY / name, repository)
        git = ("git", "-C", repository, "-c", "user.name=test", "-c", "user.email=test@localhost")
        for command in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Snapshot"]):
            run(*git, *command)
        pip("wheel", "--wheel-dir", folder / "wheels", repository, "scikit-build-core")

    return build_once("packaging", create)
