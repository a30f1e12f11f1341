"""What the SYCL translation says. That it runs is the business of tests/programs."""

import pytest

from tests.support.translating import decuda, translated, write_tree


def sycl(folder, source, headers=None, **options):
    return translated(folder, source, headers, target="sycl", **options)


def test_an_ordinary_kernel_reads_as_sycl(tmp_path):
    source = """\
__global__ void reverse(int* data) {  // in place
    __shared__ int tile[4][8];
    tile[threadIdx.y][threadIdx.x] = data[blockIdx.x];
    __syncthreads();
}
"""
    text = sycl(tmp_path, source).text
    head, shared, store, barrier, _ = text.splitlines()
    assert head.startswith("void reverse(int* data) {") and head.endswith("// in place")
    assert "queue.submit(" in head and "parallel_for(" in head
    assert shared == "    auto& tile = decuda::shared<int[4][8]>([] {});"
    assert store == "    tile[item.get_local_id(1)][item.get_local_id(2)] = data[item.get_group(2)];"
    assert barrier == "    item.barrier();"


def test_only_the_kernels_that_need_warps_or_launch_memory_ask_for_them(tmp_path):
    source = """\
#define SWAP(v) __shfl_xor_sync(~0u, v, 1)
__device__ int swapped(int v) { return SWAP(v); }
__device__ int* scratch() { extern __shared__ int cells[]; return cells; }
__global__ void plain(int* v) { *v = 1; }
__global__ void shuffles(int* v) { v[threadIdx.x] = swapped(1); }
__global__ void sized(int* v) { *v = *scratch(); }
__global__ void flags(volatile int* v) { *v = 1; }
"""
    kernels = sycl(tmp_path, source).text.splitlines()[3:]
    needs = [("decuda::warps" in line, "shared_bytes" in line) for line in kernels]
    assert needs == [(False, False), (True, False), (False, True), (False, False)]


def test_the_authors_own_block_dim_keeps_its_name(tmp_path):
    source = """\
__global__ void k(int* v) { *v = blockDim.x; }
int width() { dim3 blockDim(4); return blockDim.x; }
"""
    kernel, host = sycl(tmp_path, source).text.splitlines()
    assert "item.get_local_range(2)" in kernel and host == source.splitlines()[1]


def test_functions_shared_between_files_are_exported(tmp_path):
    header = "__device__ int far(int);\nstatic __device__ int near(int);\n"
    result = sycl(tmp_path, '#include "api.h"\n', {"api.h": header})
    assert result.files["api.h"].endswith(b"SYCL_EXTERNAL int far(int);\nstatic int near(int);\n")


def test_a_header_has_one_translation_whatever_names_its_includers_use(tmp_path):
    files = {
        "kernel.cuh": "static __global__ void k(int* v) { v[threadIdx.x] = 1; }\n",
        "a.cu": '#include "kernel.cuh"\nvoid f(int queue, int item);\n#ifdef __CUDA_ARCH__\n#endif\n',
        "b.cu": '#include "kernel.cuh"\n',
    }
    done = decuda("migrate", "-t", "sycl", "-i", write_tree(tmp_path / "in", files), "-o", tmp_path / "out")
    assert (done.status, done.stderr) == (0, "")


def test_branches_for_a_hand_written_sycl_port_stay_untaken(tmp_path):
    assert "#ifdef DECUDA_NEVER_" in sycl(tmp_path, "#ifdef SYCL_LANGUAGE_VERSION\n#endif\n").text


def test_short_macros_of_the_command_line_are_hidden_from_the_sycl_headers(tmp_path):
    (text,) = sycl(tmp_path, "int n = N;\n", definitions=("N=4", "NDEBUG")).files.values()
    assert text.index(b"#undef N\n") < text.index(b"runtime.hpp") < text.index(b'pop_macro("N")')
    assert b"NDEBUG" not in text


def test_plain_cpp_also_gets_back_the_macros_that_icpx_cannot_be_given(tmp_path):
    source = write_tree(tmp_path, {"plain.cpp": "int n = N;\n"}) / "plain.cpp"
    assert decuda("generate", "-t", "sycl", "-DN=4", "-i", source, "-o", tmp_path / "out").status == 0
    assert "#define N 4\n" in (tmp_path / "out" / "plain.sycl.cpp").read_text()


KERNEL = "__global__ void k(int* v, int n) { int t = threadIdx.x; %s }"
SHARING = KERNEL % "__shared__ int s[256]; %s"
REPORTED = {
    "decuda-recursion": [
        "\n__device__ void wait(int n) { __syncthreads(); if (n) wait(n - 1); }" + KERNEL % "wait(n);",
    ],
    "decuda-split-declaration": ["#define WIDE __align__(16)\n__device__ int cell WIDE;"],
    "decuda-device-variable": ["__device__ int cells[4];\n__device__ int* const first = cells;"],
    "decuda-library": [
        "#include <thrust/device_new.h>\nvoid f() { thrust::device_new<int>(2); }",
        "#include <thrust/device_new.h>\nusing namespace thrust; void f() { device_new<int>(2); }",
        "#include <thrust/memory.h>\nthrust::cuda::pointer<int> address;",
        "#include <cub/cub.cuh>\nvoid f(size_t n) { cub::DeviceHistogram::MultiHistogramEven(0, n); }",
        "#include <cub/cub.cuh>\nusing namespace cub; typedef BlockRadixRank<64, 4, false> Rank;",
    ],
}
REPAIRED = [
    SHARING % "s[t] = n; v[t] = s[t ^ 1];",
    KERNEL % "if (t >= n) return; __syncthreads();",
    KERNEL % "while (atomicCAS(v, 0, 1)) {}",
    KERNEL % "v[t] <<= n;",
    KERNEL % "v[t] = 1e9f * n;",
    KERNEL % "if (n) __trap();",
    KERNEL % 'v[t] = printf("%d", n);',
    KERNEL % "static int launches; atomicAdd(&launches, 1);",
    "__device__ int twice(int n) { return 2 * n; } __device__ int (*step)(int) = twice;"
    + KERNEL % "v[t] = step(n);",
    "__device__ int sum(int n, int s) { return n ? sum(n - 1, s + n) : s; }" + KERNEL % "v[t] = sum(n, 0);",
    "struct Shape { __device__ virtual int area() { return 0; } };" + KERNEL % "v[t] = (new Shape)->area();",
]
KEPT = [
    SHARING
    % "for (; n; n /= 2) { __syncthreads(); if (t < n) s[t] += s[t + n]; } __syncthreads(); v[t] = *s;",
    KERNEL % "auto wait = [] { __syncthreads(); }; wait(); if (t >= n) return; v[t] = 1;",
    KERNEL % "static const int table[] = {1, 2}; static __shared__ int s; new (v) int(table[s]);",
    "__device__ float2 expf(float2 v) { return {expf(v.x), expf(v.y)}; }" + KERNEL % "expf(float2{});",
    "template <int N> __device__ int f() { if constexpr (N) return f<N - 1>(); return 0; }"
    + KERNEL % "f<2>();",
    "__host__ __device__ int only_on_the_host(int n) { return n ? only_on_the_host(n - 1) : 0; }",
]


@pytest.mark.parametrize(
    ("id", "source"), [(id, each) for id, sources in REPORTED.items() for each in sources]
)
def test_what_sycl_cannot_do_is_reported_at_its_line(tmp_path, id, source):
    assert {(line, found) for line, _, found in sycl(tmp_path, source).findings} == {(2, id)}


@pytest.mark.parametrize("source", REPAIRED + KEPT)
def test_only_a_kernel_that_needs_repair_is_printed(tmp_path, source):
    result = sycl(tmp_path, source, in_build=True)
    assert {severity for _, severity, _ in result.findings} <= {"note"}
    assert ("decuda::launch<" in result.text) == (source in REPAIRED)


def test_a_headers_template_has_one_translation_whatever_its_instances_need(tmp_path):
    files = {
        "shift.cuh": "template <int N> __global__ void k(int* v) { v[threadIdx.x] = v[threadIdx.x + N]; }\n",
        "kept.cu": '#include "shift.cuh"\nvoid kept(int* v) { k<0><<<1, 32>>>(v); }\n',
        "printed.cu": '#include "shift.cuh"\nvoid printed(int* v) { k<1><<<1, 32>>>(v); }\n',
    }
    done = decuda("migrate", "-t", "sycl", "-i", write_tree(tmp_path / "in", files), "-o", tmp_path / "out")
    assert done.status == 0
    outputs = {path.name: path.read_text() for path in (tmp_path / "out/sycl").glob("*.sycl.cpp")}
    assert [name for name, text in outputs.items() if "decuda::repair" in text] == ["printed.sycl.cpp"]
