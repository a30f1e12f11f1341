import pytest

from tests.build_systems.projects import CMakeProject, MesonProject
from tests.support import toolchains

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
