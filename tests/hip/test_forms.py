"""Valid CUDA that HIP's own declarations refuse, or would give another meaning."""

import re
from pathlib import Path

import pytest

from decuda.diagnostics import Severity
from tests.support.commands import run
from tests.support.hip import INCLUDE, to_hip

INPUTS = Path(__file__).with_name("inputs")


def translated(cuda, folder):
    (folder / "main.cu").write_text(cuda)
    translation, diagnostics = to_hip(folder / "main.cu", folder)
    return translation.read_text(), diagnostics


@pytest.mark.parametrize("name", ["runtime_forms.cu", "device_forms.cu", "texels.cu"])
def test_input_is_valid_cuda(name, nvcc, tmp_path):
    nvcc("-arch=sm_80", "-ptx", "-o", tmp_path / "out.ptx", INPUTS / name)


@pytest.mark.parametrize("name", ["runtime_forms.cu", "device_forms.cu", "libraries.cu"])
def test_hipcc_accepts(name, hipcc, has_rocm_6, tmp_path):
    if name == "libraries.cu" and not has_rocm_6:
        pytest.skip("scripts/test-hip-6.4 has the libraries")
    translation, diagnostics = to_hip(INPUTS / name, tmp_path)
    assert [diagnostic.message for diagnostic in diagnostics if diagnostic.severity is Severity.ERROR] == []
    done = hipcc("-std=c++17", "-Wall", f"-I{INCLUDE}", "-c", translation, "-o", tmp_path / "out.o")
    assert re.findall(r"include/decuda/.*warning:.*", done.stderr) == []


def test_textures_take_cudas_vectors(check_syntax, tmp_path):
    check_syntax(to_hip(INPUTS / "texels.cu", tmp_path)[0], "--cuda-host-only")


def test_an_overloaded_shuffle_never_reaches_hips(check_syntax, tmp_path):
    cuda = "__device__ int2 __shfl_down(int2 v, unsigned n) { return {__shfl_down(v.x, n), __any(v.y)}; }"
    text, diagnostics = translated(cuda, tmp_path)
    assert not diagnostics and "__shfl_down" not in text
    check_syntax(tmp_path / "main.hip.cpp", "--cuda-host-only")


def test_operations_that_name_their_rounding_are_not_fused(hipcc, tmp_path):
    translated("__global__ void k(float* v) { v[0] = __fadd_rn(__fmul_rn(v[1], v[2]), v[3]); }", tmp_path)
    command = ("-std=c++17", f"-I{INCLUDE}", "--cuda-device-only", "-S", "-o", "-", tmp_path / "main.hip.cpp")
    assert re.findall(r"\bv_(mul|add|fmac?|ma[cd])_f32", hipcc(*command).stdout) == ["mul", "add"]


def test_half_conversions_round_as_their_names_say(hipcc, has_rocm_6, tmp_path):
    if has_rocm_6:
        pytest.skip("what the chroot links does not run outside it")
    cuda = """#include <cuda_fp16.h>
    int main() {
        const bool right = __half2int_rn(__float2half(2.75f)) == 3 && __half2int_rd(__float2half(-0.5f)) == -1
            && __half2float(__int2half_ru(2049)) == 2050 && __half2float(__float2half_rz(1.9999f)) < 2;
        return !right;
    }"""
    translated(cuda, tmp_path)
    hipcc("-std=c++17", f"-I{INCLUDE}", tmp_path / "main.hip.cpp", "-o", tmp_path / "program")
    run(tmp_path / "program")


@pytest.mark.parametrize(
    ("statement", "count"),
    [
        ("a = a << n >> n; a <<= n; a >>= 32;", 4),
        ("a = a << 3 | a >> 31 | a << (n & 31);", 0),
        ("a = a << 3 + n;", 1),
        ("A<B<int>> b; f<A<B<int>>>(b); b.operator<<(n);", 0),
        ("for (int i = 0; i < a >> n; ++i) {}", 1),
        ('out << "text" << std::endl;', 0),
    ],
)
def test_only_shifts_that_may_go_too_far_change(statement, count, tmp_path):
    text, _ = translated(f"__device__ void f() {{ {statement} }} void on_host() {{ {statement} }}", tmp_path)
    assert text.count("DECUDA_SH") == count


def test_the_gpu_clamps_shifts_and_ends_a_wavefront_at_a_trap(hipcc, tmp_path):
    cuda = """__global__ void mask(unsigned* v) { unsigned n = 32; *v = (1u << n) - 1; }
    __global__ void check(int* v) { assert(v[0]); if (v[threadIdx.x]) __trap(); }"""
    translated(cuda, tmp_path)
    command = ("-std=c++17", f"-I{INCLUDE}", "--cuda-device-only", "-S", "-o", "-", tmp_path / "main.hip.cpp")
    mask, check = re.findall(r"^_Z\d(?:mask|check)\w+:.*?\.Lfunc_end", hipcc(*command).stdout, re.M | re.S)
    assert re.search(r"v_mov_b32\w* v\d+, -1", mask)
    assert "decuda_trap_error" in check
    assert not re.search("s_trap|__assert_fail@", check)


@pytest.mark.parametrize(
    ("statement", "is_cast"),
    [
        ("*(CUdeviceptr*)p = n;", True),
        ("*(reinterpret_cast<CUdeviceptr *>(&p[8])) = n;", True),
        ("if (cuMemAlloc((CUdeviceptr*)p, 8)) n = 1;", False),
        ("if (*(CUdeviceptr*)p) n = 1;", False),
    ],
)
def test_only_an_integer_stored_as_an_address_is_cast(statement, is_cast, tmp_path):
    text, _ = translated(f"void f(char* p, size_t n) {{ {statement} }}", tmp_path)
    assert ("= (decuda::hipDeviceptr_t)" in text) == is_cast


@pytest.mark.parametrize(
    ("cuda", "headers"),
    [
        ("__global__ void k(int* v) { *v = std::min(v[1], v[2]); }", []),
        ("__global__ void k(int* v) { *v = min(v[1], v[2]); }", ["maths"]),
        ("__global__ void k(int* v) { *v = __any_sync(~0u, *v); }", ["warp"]),
        ("struct S { float4 operator+=(float4 v); };", []),
    ],
)
def test_support_headers_come_only_where_needed(cuda, headers, tmp_path):
    assert re.findall(r"<decuda/hip/(\w+)\.hpp>", translated(cuda, tmp_path)[0]) == ["runtime", *headers]


@pytest.mark.parametrize(
    ("cuda", "ids"),
    [
        (
            "#include <cuda/atomic>\nvoid f(cuda::atomic<int>&, cuda::access_property&);",
            ["decuda-unsupported-api"],
        ),
        ("#include <cuda/atomic>\nnamespace cuda { int own; }\nint f() { return cuda::own; }", []),
        ("#include <cub/cub.cuh>\ncub::DeviceTransform a; cub::DeviceScan b;", ["decuda-library"]),
        ("template <class, class> int f();\nint a = f<half, nv_bfloat16>();", ["decuda-unsupported-api"]),
        ("__global__ void k(void* p) { cudaDeviceSynchronize(); }", ["decuda-dynamic-parallelism"]),
        ("__host__ __device__ void f(void* p) { cudaFree(p); }", []),
    ],
)
def test_differences_are_reported(cuda, ids, tmp_path):
    assert [diagnostic.id for diagnostic in translated(cuda, tmp_path)[1]] == ids
