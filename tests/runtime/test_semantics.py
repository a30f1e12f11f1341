"""CUDA's runtime rules on every back end."""

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.toolchains import HOST
from tests.support.translating import write_tree

TOPICS = ["allocation", "copies", "events", "launches", "reset", "streams", "symbols", "threads"]
SETUPS = {
    "sycl": ("sycl", "intel_opencl", {}),
    "pocl": ("opencl", "pocl", {}),
    "pocl-coarse": ("opencl", "pocl", {"DECUDA_OPENCL_MEMORY": "coarse"}),
    "pocl-buffers": ("opencl", "pocl", {"DECUDA_OPENCL_MEMORY": "buffers"}),
    "intel": ("opencl", "intel_opencl", {}),
    "rust": ("rust", None, {}),
}
ONE_PER_BACK_END = ["sycl", "pocl", "rust"]


@pytest.fixture
def run_topic(request, executable, cmake, setup):
    backend, runtime_name, settings = SETUPS[setup]
    runtime = request.getfixturevalue(runtime_name) if runtime_name else HOST

    def run(topic, **environment):
        done = runtime(
            executable("semantics", backend), topic, environment=settings | environment, timeout=120
        )
        assert "PASS" in done.stdout.splitlines()
        return done

    return run


@pytest.mark.parametrize("topic", TOPICS)
@pytest.mark.parametrize("setup", SETUPS)
def test_follows_cuda(run_topic, topic):
    run_topic(topic)


@pytest.mark.parametrize("setup", SETUPS)
def test_works_before_and_after_main(run_topic):
    lines = run_topic("lifetime").stdout.splitlines()
    assert lines == ["PASS", "read after main: 4023", "freed after main: cudaSuccess"]


@pytest.mark.parametrize("setup", ["pocl", "intel", "rust"])
def test_a_trap_is_a_sticky_error(run_topic):
    run_topic("faults")


@pytest.mark.parametrize("setup", ONE_PER_BACK_END)
def test_says_when_there_is_no_device(run_topic):
    done = run_topic("without-device", DECUDA_DEVICE="abacus")
    assert "no device" in done.stdout
    assert "no device matches DECUDA_DEVICE=abacus\n  0  " in done.stderr
    assert done.stderr.count("cannot launch") == 1


@pytest.mark.parametrize("setup", ONE_PER_BACK_END)
def test_chooses_a_device_by_number_kind_or_name(run_topic):
    by_number = run_topic("device", DECUDA_DEVICE="0").stdout
    name = by_number.splitlines()[0].removeprefix("device: ")
    assert run_topic("device", DECUDA_DEVICE=name[1:].swapcase()).stdout == by_number
    assert run_topic("device", DECUDA_DEVICE="cpu").stdout == by_number


@pytest.mark.parametrize("setup", ["sycl"])
def test_mixes_with_sycl_code(run_topic):
    run_topic("sycl")


def test_shared_libraries_share_the_runtime(cxx, tmp_path):
    header = "#include <decuda/rust/runtime.hpp>\n"
    sources = {
        "library.cpp": '[[gnu::visibility("default")]] void* make() {'
        " void* memory; cudaMalloc(&memory, 4); cudaSetDevice(9); return memory; }",
        "main.cpp": "void* make(); int main() {"
        " return cudaFree(make()) || cudaGetLastError() != cudaErrorInvalidDevice; }",
    }
    write_tree(tmp_path, {name: header + text for name, text in sources.items()})
    flags = ("-std=c++17", "-fvisibility=hidden", "-I", INCLUDE_DIRECTORY, "-pthread")
    cxx(*flags, "-shared", "-fPIC", "library.cpp", "-o", "library.so", cwd=tmp_path)
    cxx(*flags, "main.cpp", tmp_path / "library.so", cwd=tmp_path)
    HOST(tmp_path / "a.out")


def test_the_program_is_valid_cuda(nvcc, tmp_path, request):
    nvcc("--cuda", "-o", tmp_path / "main.ii", request.path.parent / "semantics/main.cu")
