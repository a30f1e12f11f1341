"""One setting names the GPUs, and means the same in a toolkit, to CMake and to Meson."""

import json
import re

import pytest

from decuda.compilers.gpus import gpu_flags
from decuda.options import Target
from tests.build_systems.projects import CMakeProject, under
from tests.support import toolchains
from tests.support.cmake import compiler_for
from tests.support.translating import decuda

NAMES = "gfx90a:xnack-,gfx1030,sm_80,pvc,cpu,spir64_gen"
FLAGS = {
    "hip": ["--offload-arch=gfx90a:xnack-", "--offload-arch=gfx1030"],
    "sycl": [
        "-fsycl-targets=amd_gpu_gfx90a,amd_gpu_gfx1030,nvidia_gpu_sm_80,intel_gpu_pvc,spir64_x86_64,spir64_gen"
    ],
}
CMAKE = "add_executable(app)\ndecuda_add_translated_sources(app BACKEND {0} SOURCES app.cu)"
MESON = (
    "executable('app', decuda.get_variable('{0}').process('app.cu'), dependencies: dependency('decuda-{0}'))"
)


def test_a_toolkit_refuses_a_gpu_of_another_vendor_for_hip(tmp_path, hipcc):
    assert {name: gpu_flags(Target(name), NAMES) for name in FLAGS} == FLAGS
    done = decuda("toolkit", "-t", "hip", "-o", tmp_path / "cuda", "--gpu", "sm_80")
    assert (done.status, "HIP needs one of AMD's names" in done.stderr) == (1, True)


@under("oldest-ninja", "meson")
@pytest.mark.parametrize("backend", FLAGS)
def test_compiling_and_linking_get_the_flags(project, backend):
    is_cmake = isinstance(project, CMakeProject)
    (project.tree if is_cmake else project).compiler = compiler_for(backend)._replace(flags=())
    project.write({"app.cu": "int main() {}"})
    project.describe((CMAKE if is_cmake else MESON).format(backend))
    project.configure(f"-DDECUDA_GPU={NAMES}" if is_cmake else f"-Ddecuda:gpu={NAMES}")
    entries = json.loads(toolchains.ninja()("-C", project.folder, "-t", "compdb").stdout)
    commands = [
        entry["command"] for entry in entries if re.search(r"(^app|app\.\w+\.cpp\.o)$", entry["output"])
    ]
    found = [re.findall(r"--offload-arch=[\w:-]+|-fsycl-targets=[\w,]+", command) for command in commands]
    assert found == [FLAGS[backend]] * 2
