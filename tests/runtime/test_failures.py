"""What CUDA would have run and a back end cannot is said on standard error, and is the last error."""

import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.translating import translated, write_tree

SOURCE = """
struct Record { char bytes[4]; };
__device__ int defined_nowhere();

__global__ void healthy(int* out) { *out = 7; }
__global__ void untranslatable(int* out) { *out = defined_nowhere(); }
__global__ void laid_out(int* out, Record record) { *out = record.bytes[0]; }
__global__ void indirect(int** table) { **table = 1; }
template <class T> __global__ void unseen(T* out) { *out = 1; }
void no_kernel(int*) {}

int main(int, char** arguments) {
    int *out, result = 0;
    cudaMalloc(&out, sizeof(int));
    switch (*arguments[1]) {
        case 't': untranslatable<<<1, 1>>>(out); break;
        case 'l': laid_out<<<1, 1>>>(out, Record{}); break;
        case 'i': indirect<<<1, 1>>>(nullptr); break;
        case 'n': no_kernel<<<1, 1>>>(out); break;
        case 'u': /* unseen */ break;
        case 'b': healthy<<<1, 1>>>(out); break;
    }
    printf("%s ", cudaGetErrorName(cudaGetLastError()));
    healthy<<<1, 1>>>(out);
    cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost);
    printf("%d", result);
}
"""
# Flags cannot make the two halves disagree, so the host's is edited.
EDITS = {
    "bytes[4]": "bytes[8]",
    "/* unseen */": "decuda::configure(1, 1), unseen(out);",
    "source(decuda_kernels)": 'source(getenv("BROKEN") ? "kernel void k() { int x = y; }" : decuda_kernels)',
}


@pytest.fixture
def launch(build_once, cxx, pocl):
    def build(folder):
        files = translated(folder, SOURCE, target="opencl").files
        host = files["main.cl.cpp"].decode()
        for old, new in EDITS.items():
            host = host.replace(old, new, 1)
        write_tree(folder, files | {"main.cl.cpp": host})
        cxx("-std=c++17", "-I", INCLUDE_DIRECTORY, "main.cl.cpp", "-lOpenCL", "-pthread", cwd=folder)

    program = build_once("runtime-failures", build) / "a.out"
    return lambda case, **environment: pocl(program, case, environment=environment)


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ("translation", "cannot launch untranslatable(int*) (main.cu:6): it could not be translated"),
        (
            "layout",
            "cannot launch laid_out(int*, Record) (main.cu:7): host and device lay its parameters out",
        ),
        ("unseen", "unseen<int>(int*) (not listed): no device code was generated for it"),
        ("no kernel", "a launch reached no translated kernel"),
    ],
)
def test_a_launch_with_no_device_code_fails_alone(launch, case, message):
    done = launch(case)
    assert message in done.stderr
    assert done.stdout == "cudaErrorInvalidDeviceFunction 7"


def test_the_buffer_table_refuses_stored_pointers(launch):
    done = launch("indirect", DECUDA_OPENCL_MEMORY="buffers")
    assert "indirect follows pointers stored in memory" in done.stderr
    assert done.stdout == "cudaErrorNotSupported 7"


def test_a_failed_build_prints_its_log_once(launch):
    done = launch("build", BROKEN="1")
    assert done.stderr.count("kernels failed to build") == 1
    assert "undeclared identifier 'y'" in done.stderr
    assert done.stdout == "cudaErrorInvalidKernelImage 0"


def test_an_unknown_memory_model_is_named(launch):
    done = launch("-", DECUDA_OPENCL_MEMORY="bufers")
    assert "DECUDA_OPENCL_MEMORY must be 'buffers' or 'coarse'" in done.stderr
    assert done.stdout.endswith(" 0")
