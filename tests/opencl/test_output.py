import re
import struct

from hypothesis import given
from hypothesis import strategies as st

from decuda.emit.c.spelling import literal
from decuda.ir.nodes import Constant
from decuda.ir.types import F32
from tests.support.commands import REPOSITORY


def test_the_manual_shows_what_is_emitted(to_opencl):
    source, expected = re.findall(r"```\w+\n(.*?)```", (REPOSITORY / "docs/opencl.md").read_text(), re.DOTALL)
    assert f"#endif\n\n{expected}\n#ifdef __cplusplus" in to_opencl(source)[0]


def test_comments_names_and_lines_survive(to_opencl, tmp_path):
    source = """enum { Ripe = 3 };
        // Größe \\ counts fruit.
        __global__ void count_fruit(int* basket) {


            // Only the ripe ones.
            basket[0] = Ripe;
        }"""
    kernels, _ = to_opencl(source, line_directives=True)
    assert f'// Größe \\ counts fruit.\n#line 3 "{tmp_path}/main.cu"\n__kernel void count_fruit(' in kernels
    assert ";\n\n    // Only the ripe ones.\n#line 7\n    basket[0] = Ripe;" in kernels


def test_a_kernel_that_fails_is_a_draft_and_the_others_run(to_opencl, link, pocl):
    kernels, findings = to_opencl("""
        __device__ int odd(int n);
        __device__ int even(int n) { return n ? odd(n - 1) : 1; }
        __device__ int odd(int n) { return __syncthreads_or(n) ? even(n - 1) : 0; }
        __global__ void parity(int* v) { v[threadIdx.x] = even(v[threadIdx.x]); }
        __global__ void report() { printf("ran\\n"); }
        int main() {
            parity<<<1, 1>>>(nullptr);
            puts(cudaGetErrorName(cudaGetLastError()));
            report<<<1, 1>>>();
            return cudaDeviceSynchronize();
        }""")
    assert findings == [(4, "error", "decuda-recursion")]
    assert re.search(r"// TODO\(decuda\).*\n//.* parity\(.*get_local_id\(0\)", kernels)
    assert sorted(pocl(link()).stdout.split()) == ["cudaErrorInvalidDeviceFunction", "ran"]


def test_long_but_ordinary_code_runs(to_opencl, link, pocl):
    terms = " + ".join(["n"] * 3000)
    chain = " else ".join(f"if (n == {i}) total += {2 * i};" for i in range(500))
    exits = " ".join(f"if (threadIdx.x + n == {i}) return;" for i in range(100, 400))
    to_opencl(f"""
        __global__ void k(int n) {{
            int total = {terms};
            {chain}
            {exits}
            __syncthreads();
            printf("%d", total);
        }}
        int main() {{ k<<<1, 2>>>(399); return cudaDeviceSynchronize(); }}""")
    assert pocl(link()).stdout == str(3002 * 399)


def test_a_failed_assertion_is_printed_and_returned(to_opencl, link, pocl):
    to_opencl("""#include <cassert>
        __device__ int at(const int* v, int i) { assert(i < 2); return v[i * 1000000000ll * (i / 2)]; }
        __global__ void k(int* v) { v[threadIdx.x + 1] = at(v, threadIdx.x); }
        int main() {
            int* v;
            cudaMalloc(&v, 4 * sizeof(int));
            k<<<1, 3>>>(v);
            return cudaDeviceSynchronize() != cudaErrorAssert;
        }""")
    assert pocl(link()).stdout == "main.cu:2: block: [0,0,0], thread: [2,0,0] Assertion `i < 2` failed.\n"


def test_pointers_stored_in_device_memory_are_followed(to_opencl, link, pocl):
    to_opencl("""
        struct Rows { int* row[30]; };
        __device__ int* chosen;
        __global__ void k(int** table, Rows rows) { printf("%d %d %d", *table[1], *rows.row[29], *chosen); }
        int main() {
            int numbers[] = {4, 5, 6}, *v, **table;
            cudaMalloc(&v, sizeof numbers);
            cudaMemcpy(v, numbers, sizeof numbers, cudaMemcpyHostToDevice);
            Rows rows{{nullptr, v}};
            rows.row[29] = v + 1;
            cudaMalloc(&table, sizeof rows);
            cudaMemcpy(table, &rows, sizeof rows, cudaMemcpyHostToDevice);
            v += 2;
            cudaMemcpyToSymbol(chosen, &v, sizeof v);
            k<<<1, 1>>>(table, rows);
            return cudaDeviceSynchronize();
        }""")
    assert pocl(link()).stdout == "4 5 6"


OWN_HOST = """
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <cstdio>
#include <initializer_list>

int main() {
    const char* source = "#include \\"main.cl\\"";
    cl_platform_id platform;
    cl_device_id device;
    clGetPlatformIDs(1, &platform, nullptr);
    clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, 1, &device, nullptr);
    cl_context context = clCreateContext(nullptr, 1, &device, nullptr, nullptr, nullptr);
    cl_command_queue queue = clCreateCommandQueue(context, device, 0, nullptr);
    cl_program program = clCreateProgramWithSource(context, 1, &source, nullptr, nullptr);
    clBuildProgram(program, 0, nullptr, "-cl-std=CL1.2 -I.", nullptr, nullptr);
    cl_kernel kernel = clCreateKernel(program, "scale", nullptr);

    int values[] = {1, 2, 3}, gain = 10, status = 0, next = 0;
    auto buffer = [&](auto& data) {
        return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, sizeof data, &data, nullptr);
    };
    auto pass = [&](auto... value) { (clSetKernelArg(kernel, next++, sizeof value, &value), ...); };
    cl_mem v = buffer(values), failed = buffer(status);
    struct { int* data; int add; } view{nullptr, 5};
    pass(v, cl_ulong(sizeof(int)), true, view, v, cl_ulong(0), buffer(gain));
    for (size_t local_bytes : {16, 32}) clSetKernelArg(kernel, next++, local_bytes, nullptr);
    pass(failed);

    const size_t size = 2;
    clEnqueueNDRangeKernel(queue, kernel, 1, nullptr, &size, &size, 0, nullptr, nullptr);
    clEnqueueReadBuffer(queue, v, CL_TRUE, 0, sizeof values, values, 0, nullptr, nullptr);
    clEnqueueReadBuffer(queue, failed, CL_TRUE, 0, sizeof status, &status, 0, nullptr, nullptr);
    std::printf("%d %d %d", values[1], values[2], status);
}
"""


def test_a_host_of_ones_own_can_follow_the_documented_signature(to_opencl, link, oclgrind, tmp_path):
    to_opencl("""
        struct View { int* data; int add; };
        __constant__ int gain;
        __global__ void scale(int* v, bool swap, View view) {
            extern __shared__ int staged[];
            staged[threadIdx.x] = v[threadIdx.x] * gain + view.add + *view.data;
            v[threadIdx.x] = __shfl_xor_sync(3, staged[threadIdx.x], swap);
            if (threadIdx.x) __trap();
        }""")
    (tmp_path / "own.cpp").write_text(OWN_HOST)
    # Threads poll `status` while one sets it, so races are not looked for.
    done = oclgrind._replace(launcher=oclgrind.launcher[:1])(link("own.cpp"), cwd=tmp_path)
    assert (done.stdout, done.stderr) == ("36 26 719", "")


@given(st.floats(width=32, allow_nan=False, allow_infinity=False))
def test_a_float_literal_reads_back_exactly(value):
    text = literal(Constant(F32, value))
    assert re.fullmatch(r"-?\d+(\.\d+(e[-+]\d+)?|e[-+]\d+)f", text)
    assert struct.pack("f", float(text[:-1])) == struct.pack("f", value)
