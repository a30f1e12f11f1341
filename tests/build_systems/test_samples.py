"""sample-projects/, on every back end. With no GPU here, HIP and CUDA programs are built but not run.

test_installed.py builds the samples for OpenCL, with the commands that their page shows.
"""

import sys

import pytest

from tests.build_systems.projects import MesonProject
from tests.support import toolchains
from tests.support.cmake import CMakeBuild, compiler_for
from tests.support.commands import REPOSITORY, run
from tests.support.manual import path_with
from tests.support.tiers import exhaustive

pytestmark = pytest.mark.slow

SAMPLES = REPOSITORY / "sample-projects"
RUNTIMES = {"sycl": toolchains.intel_opencl, "opencl": toolchains.pocl, "rust": lambda: toolchains.HOST}
DEVICE_CODE_MARKS = {"hip": b"amdgcn-amd-amdhsa--gfx90a", "cuda": b".nv_fatbin"}


def check(backend, binary, expected, command=None, **options):
    if backend in RUNTIMES:
        assert RUNTIMES[backend]()(*command or [binary], **options).stdout == expected + "\n"
    else:
        assert DEVICE_CODE_MARKS[backend] in binary.read_bytes()


def test_the_demo_builds_the_minimal_sample(tmp_path, decuda_program, cmake, ninja, hipcc, icpx, rustc, pocl):
    environment = {
        "PATH": path_with(decuda_program, cmake, ninja, rustc),
        "decuda_DIR": REPOSITORY / "cmake",
        "DECUDA_TOOLCHAINS": toolchains.TOOLCHAINS,
    }
    script = REPOSITORY / "scripts/run_sample.sh"
    hip, *others = run(
        script, SAMPLES / "cmake-minimal", tmp_path, environment=environment
    ).stdout.splitlines()[-4:]
    assert hip.startswith("hip     built")
    assert others == [f"{backend:8}built and ran: 10000 of 10000 results are right" for backend in RUNTIMES]


@pytest.mark.parametrize("backend", ["hip", exhaustive("sycl"), "opencl", "rust", "cuda"])
def test_the_library_is_installed_and_used_without_decuda(backend, tmp_path, decuda_program):
    library = CMakeBuild(tmp_path / "library", compiler_for(backend))
    nvcc = [f"-DCMAKE_CUDA_COMPILER={toolchains.nvcc().path}"] if backend == "cuda" else []
    settings = (f"-DBACKEND={backend}", "-DBLUR_RADIUS=1", f"-DCMAKE_INSTALL_PREFIX={tmp_path}/prefix", *nvcc)
    library.configure(SAMPLES / "cmake-library", *settings, "-DCMAKE_BUILD_TYPE=", decuda=decuda_program)
    library.build("--target", "install")
    check(backend, library.folder / "example/blur_example", "blurred: 0 0 5 5 5 0 0")
    library.folder.rename(tmp_path / "gone")

    # Only SYCL needs its own compiler to link.
    user = CMakeBuild(tmp_path / "user", library.compiler if backend == "sycl" else toolchains.cxx())
    user.configure(SAMPLES / "cmake-library/example", f"-DCMAKE_PREFIX_PATH={tmp_path}/prefix")
    user.build()
    check(backend, user.folder / "blur_example", "blurred: 0 0 5 5 5 0 0")


@pytest.mark.parametrize("backend", ["hip", "sycl", exhaustive("rust")])
def test_the_meson_sample(backend, tmp_path, decuda_program):
    project = MesonProject(tmp_path, decuda_program, compiler_for(backend))
    project.source = SAMPLES / "meson"
    project.configure(f"-Dgpu_backend={backend}", "--buildtype=plain")
    project.build()
    check(backend, project.executable("letters"), "letters: a=5 b=2 c=1 d=1 r=2")


@pytest.mark.parametrize("backend", [exhaustive("hip"), exhaustive("sycl"), "rust"])
def test_the_python_extension(backend, tmp_path, decuda_program):
    build = CMakeBuild(tmp_path, compiler_for(backend))
    settings = (f"-DBACKEND={backend}", f"-DPython_EXECUTABLE={sys.executable}", "-DCMAKE_BUILD_TYPE=")
    build.configure(SAMPLES / "python-extension", *settings, decuda=decuda_program)
    build.build()
    (module,) = tmp_path.glob("collatz.*.so")
    command = [sys.executable, "-c", "import collatz; print(collatz.steps(7))"]
    check(backend, module, "[0, 1, 7, 2, 5, 8, 16]", command, cwd=tmp_path)
