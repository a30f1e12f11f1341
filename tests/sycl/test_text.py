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
__global__ void shuffles(int* v) { *v = swapped(*v); }
__global__ void sized(int* v) { *v = *scratch(); }
__global__ void flags(volatile int* v) { *v = 1; }
__global__ void steps(volatile int* v) { v[threadIdx.x] = 1; }
"""
    kernels = sycl(tmp_path, source).text.splitlines()[3:]
    needs = [("decuda::warps" in line, "shared_bytes" in line) for line in kernels]
    assert needs == [(False, False), (True, False), (False, True), (False, False), (True, False)]


def test_the_authors_own_block_dim_keeps_its_name(tmp_path):
    source = """\
__global__ void k(int* v) { *v = blockDim.x; }
int width() { dim3 blockDim(4); return blockDim.x; }
"""
    kernel, host = sycl(tmp_path, source).text.splitlines()
    assert "item.get_local_range(2)" in kernel and host == source.splitlines()[1]


@pytest.mark.parametrize(
    ("use", "is_wrapped"),
    [
        ("fold(v[0], g(1, 2), add);", True),
        ("int add = 1; fold(add);", False),
        ("int a, add, b; fold(add);", False),
        ("int add(1); fold(add);", False),
        ("fold<1, add, 2>(v);", False),
        ("APPLY(add);", False),
    ],
)
def test_a_function_that_is_passed_by_name_becomes_a_lambda(tmp_path, use, is_wrapped):
    source = "#define APPLY(f) f(1, 2)\n__device__ int add(int a, int b) { return a + b; }\n" + KERNEL % use
    assert ("{ return add(given...); }" in sycl(tmp_path, source).text) == is_wrapped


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
WAITS_WHEN_CALLED = "struct Wait { __device__ void operator()() { __syncthreads(); } };\n"
WAITS_WHEN_ADDED = "struct Total {}; __device__ void operator+=(Total&, int) { __syncthreads(); }\n"
REPORTED = {
    "decuda-divergent-barrier": [
        "__device__ void wait() { __syncthreads(); }\n" + KERNEL % "if (t >= n) return; wait();",
        "#define GUARD(i) if (i >= n) return\n" + KERNEL % "GUARD(t); __syncthreads();",
        "\n" + KERNEL % "while (n--) { if (v[t]) continue; __syncthreads(); }",
        "\n" + KERNEL % "if (t >= n) return; int& mine = v[t]; __syncthreads(); mine = 1;",
        "\n" + KERNEL % "auto wait = [] { __syncthreads(); }; if (t >= n) return; wait();",
        "\n" + KERNEL % "auto step = [&](int i) { if (i >= n) return; __syncthreads(); }; step(t);",
        "template <class F> __device__ void below(int n, F f)\n{ if (threadIdx.x < n) f(); }"
        + KERNEL % "below(n, [] { __syncthreads(); });",
        WAITS_WHEN_CALLED + KERNEL % "Wait wait; if (t < n) wait();",
        WAITS_WHEN_CALLED + "template <class F> __global__ void k(F f) { if (threadIdx.x) f(); }",
        WAITS_WHEN_ADDED + KERNEL % "Total total; if (t < n) total += 1;",
        WAITS_WHEN_ADDED + "template <class T> __global__ void k(T total) { if (threadIdx.x) total += 1; }",
        "template <class Group> __device__ void meet(Group group) { group.sync(); }\n"
        + KERNEL % "if (t < n) meet(cg::this_thread_block());",
        "typedef cub::BlockReduce<int, 64> Reduce;\n" + KERNEL % "if (t < n) *v = Reduce().Sum(t);",
    ],
    "decuda-warp-synchronous": [
        "\n__device__ void f(volatile int* s, int t) { for (int d = 16; d; d /= 2) s[t] += s[t + d]; }"
        + KERNEL % "f(v, t);",
        "\n" + SHARING % "s[t] = n; v[t] = s[t ^ 1];",
        "\n" + SHARING % "if (t == 31) s[0] = n; v[t] = s[0];",
        "\n" + SHARING % "for (; n; n /= 2) { if (t < n) s[t] += s[t + n]; if (n > 32) __syncthreads(); }",
        "\n" + SHARING % "for (; n < 32; n *= 2) { if (t >= n) s[t] += s[t - n]; __syncthreads(); }",
        "\n" + SHARING % "int *row = s + t * 8, *column = s + t; row[n] = 1; v[t] = column[8];",
        "\n__device__ int f(int* a, int t) { a[t] = t; return a[t + 1]; }" + SHARING % "v[t] = f(s, t);",
        "\ntemplate <int N> __device__ void f(int* a, int t) { a[t] += a[t + N]; if (N) f<N / 2>(a, t); }"
        + SHARING % "f<16>(s, t);",
    ],
    "decuda-spin-wait": ["\n__global__ void k(volatile int* v, int n) { while (n) { if (v[n]) --n; } }"],
    "decuda-recursion": [
        "__device__ int odd(int);\n__device__ int even(int n) { return n ? odd(n - 1) : 1; } "
        "__device__ int odd(int n) { return n ? even(n - 1) : 0; }" + KERNEL % "*v = odd(n);",
    ],
    "decuda-indirect-call": [
        "typedef int (*Step)(int);\n__global__ void k(Step step) { step(1); }",
        "\nstruct Shape { __device__ virtual int area() { return 0; } };"
        "__global__ void k(Shape* s) { s->area(); }",
    ],
    "decuda-split-declaration": ["#define KEPT __attribute__((used))\n__device__ int cell KEPT;"],
    "decuda-device-heap": ["\n" + KERNEL % "v = (int*)malloc(n);"],
    "decuda-device-variable": ["__device__ int cells[4];\n__device__ int* first = cells;"],
    "decuda-unsupported-api": ["\n" + KERNEL % "*v = clock();"],
    "decuda-library": [
        "#include <thrust/shuffle.h>\nvoid f(int* v) { thrust::shuffle(v, v + 2, 0); }",
        "#include <thrust/shuffle.h>\nusing namespace thrust; void f(int* v) { shuffle(v, v + 2, 0); }",
        "#include <thrust/memory.h>\nthrust::cuda::pointer<int> address;",
        "#include <thrust/reduce.h>\nint f(int* v) { return thrust::reduce(v, v, 0, cuda::maximum<>()); }",
        "#include <cub/cub.cuh>\nvoid f(size_t n) { cub::DeviceReduce::ArgMax(0, n, 0, 0, 0); }",
        "#include <cub/cub.cuh>\nusing namespace cub; typedef BlockRadixRank<64, 4, false> Rank;",
    ],
}
HARMLESS = [
    SHARING % "for (; n; n /= 2) { __syncthreads(); if (t < n) s[t] += s[t + n]; } if (t == 0) *v = s[0];",
    "typedef cub::BlockReduce<int, 64> Reduce;" + KERNEL % "int sum = Reduce().Sum(t); if (t == 0) *v = sum;",
    KERNEL % "auto value = [&] { if (t >= n) return 0; return v[t]; }; *v = value(); __syncthreads();",
    KERNEL % "auto wait = [] { __syncthreads(); }; wait(); if (t >= n) return; v[t] = 1;",
    KERNEL % "v[t] = t; __syncthreads(); if (v[0]) __syncthreads();",
    WAITS_WHEN_CALLED + KERNEL % "Wait wait; wait(); if (t < n) v[t] = abs(n);",
    "template <class Group> __device__ void meet(Group group) { group.sync(); }"
    + KERNEL % "auto block = cg::this_thread_block(); if (t < 32) meet(cg::tiled_partition<32>(block));",
    KERNEL % "if (blockIdx.x >= n) return; __syncthreads();",
    KERNEL % "__syncthreads(); if (t >= n) return; v[t] = 1;",
    KERNEL
    % "__shared__ int stop; if (t == 0) stop = v[t]; __syncthreads(); if (stop) return; __syncthreads();",
    KERNEL % "for (int i = t; i < n; i += 32) { if (v[i]) break; } __syncthreads();",
    KERNEL % "__shared__ volatile int s[64]; s[t] += s[t + 2]; __syncwarp(); s[t] += s[t + 1];",
    KERNEL % "static const int table[] = {1, 2}; static __shared__ int s; new (v) int(table[s]);",
    "__device__ float2 expf(float2 v) { return {expf(v.x), expf(v.y)}; }" + KERNEL % "expf(float2{});",
    "template <int N> __device__ int f() { if constexpr (N) return f<N - 1>(); return 0; }"
    + KERNEL % "f<2>();",
    "__host__ __device__ int only_on_the_host(int n) { return n ? only_on_the_host(n - 1) : 0; }",
]


@pytest.mark.parametrize(("id", "source"), [(id, it) for id, sources in REPORTED.items() for it in sources])
def test_what_sycl_cannot_do_is_reported_at_its_line(tmp_path, id, source):
    assert {(line, found) for line, _, found in sycl(tmp_path, source).findings} == {(2, id)}


@pytest.mark.parametrize("source", HARMLESS)
def test_lookalikes_are_left_alone(tmp_path, source):
    result = sycl(tmp_path, source)
    assert result.findings == [] and "active" not in result.text


@pytest.mark.parametrize(
    "source",
    [
        "__device__ void f(int n, int i) { if (i >= n) return; __syncthreads(); }" + KERNEL % "f(n, t);",
        KERNEL % "bool done = false; if (t >= n) done = true; if (done) return; __syncthreads();",
        KERNEL % "int2 at; at.x = t; if (at.x < n) { __syncthreads(); }",
        KERNEL % "auto block = cg::this_thread_block(); if (t >= n) return; block.sync();",
        KERNEL % "int at[2]; at[0] = t; if (at[0] >= n) return; __syncthreads();",
        KERNEL % "auto [x, y] = make_int2(t, 0); if (x >= n) return; __syncthreads();",
        "__device__ void locate(int& i) { i = threadIdx.x; }"
        + KERNEL % "int i; locate(i); if (i >= n) return; __syncthreads();",
        "struct Place { int i; __device__ Place() : i(threadIdx.x) {} };"
        + KERNEL % "Place place; if (place.i >= n) return; __syncthreads();",
        "template <class F> __global__ void k(F f) { f(threadIdx.x); }"
        "void go() { k<<<1, 8>>>([] __device__(int i) { if (i > 3) return; __syncthreads(); }); }",
    ],
)
def test_a_threads_index_is_followed_to_the_condition(tmp_path, source):
    result = sycl(tmp_path, source)
    assert result.findings == [] and "bool active = true;" in result.text


@pytest.mark.parametrize("work", ["atomicAdd (&v[0], 1);", "f<int>(&n, t > n);", "*v *= n;", "v[t]++;"])
def test_threads_that_have_left_do_no_work(tmp_path, work):
    text = sycl(tmp_path, KERNEL % f"if (t >= n) return; {work} __syncthreads();").text
    assert f"if (active) {{ {work} }} item.barrier();" in text
