"""Projects that have never heard of decuda build with the real nvcc and with each toolkit."""

import shutil
from pathlib import Path

import pytest

from tests.support import toolchains
from tests.support.tiers import exhaustive

HERE = Path(__file__).parent
TARGETS = ["nvidia", "hip", "sycl", "opencl", "rust"]
RUNS = {"sycl", "opencl", "rust"}
OUTPUTS = {
    "c_caller": "110 800 32 cudaSuccess\n",
    "loader": "105 cudaSuccess cudaSuccess\n",
    "linked": "21360 496 63 125 11 1\n82 -9 67 21 43\n",
}
BUILDS = {
    "oldest-cmake": lambda: f"{toolchains.oldest_cmake().path} -B . -S . && make",
    "newest-cmake": lambda: f"{toolchains.cmake().path} -B . -S . -G Ninja && ninja -j2",
    "make": lambda: "make -j2",
    "meson": lambda: f"{toolchains.meson().path} setup build && ninja -j2 -C build",
}
IN_CI = {"nvidia": ["make"], "hip": ["make"], "sycl": ["make"], "opencl": BUILDS, "rust": ["newest-cmake"]}


@pytest.mark.parametrize(
    ("target", "system"),
    [
        (pytest.param if system in IN_CI[name] else exhaustive)(name, system)
        for name in TARGETS
        for system in BUILDS
    ],
)
def test_libraries_callers_and_separate_compilation(toolkit, make, tmp_path, target, system):
    shell, folder = toolkit(target), shutil.copytree(HERE / "project", tmp_path / "project")
    shell(BUILDS[system](), folder)
    folder = folder / "build" if system == "meson" else folder
    assert all((folder / name).is_file() for name in OUTPUTS)
    if target in RUNS:
        assert {name: shell(f"./{name}", folder).stdout for name in OUTPUTS} == OUTPUTS


@pytest.mark.parametrize("target", ["opencl", *map(exhaustive, ("nvidia", "hip", "sycl", "rust"))])
def test_the_older_find_package(toolkit, oldest_cmake, tmp_path, target):
    shell = toolkit(target)
    hint = f"-DCUDA_TOOLKIT_INCLUDE={shell.root}/include -DCUDA_CUDART_LIBRARY={shell.root}/lib/libcudart.so"
    hint += " -DCUDA_NVCC_EXECUTABLE=$CUDACXX"  # conda-forge's other nvcc does not find its parts
    shell(f"{oldest_cmake.path} {HERE}/find_cuda {hint if target == 'nvidia' else ''} && make", tmp_path)
    assert (tmp_path / "c_caller").is_file()
    if target in RUNS:
        assert shell("./c_caller", tmp_path).stdout == OUTPUTS["c_caller"]
