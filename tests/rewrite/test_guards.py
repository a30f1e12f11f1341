import pytest

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.translating import translated, write_tree


@pytest.mark.parametrize(
    ("line", "is_reported"),
    [
        ("#ifdef __CUDA_ARCH__", False),
        ("#if defined(__CUDA_ARCH__) && 1", False),
        ("#if !defined __CUDA_ARCH__", False),
        ("#if 0 || (!__CUDA_ARCH__)\r", False),
        ("#if (__CUDA_ARCH__ > 0)", False),
        ("#ifdef CUDART_VERSION", False),
        ("#if __CUDA_ARCH__ >= 600", True),
        ("#if (__CUDA_ARCH__) < 600", True),
        ("#if 600 <= __CUDA_ARCH__", True),
        ("#if __CUDA_ARCH__ / 100 == 7", True),
        ("#if __CUDACC_VER_MAJOR__ > 10", True),
        ("#define LEVEL __CUDA_ARCH__\n#if LEVEL > 600", True),
    ],
)
def test_a_number_of_nvidias_is_reported_but_a_test_for_presence_is_not(tmp_path, line, is_reported):
    assert len(translated(tmp_path, f"{line}\n#endif\n").diagnostics) == is_reported


@pytest.mark.parametrize("in_build", [False, True])
def test_the_output_takes_the_branches_that_nvcc_would(tmp_path, hipcc, in_build):
    source = """
        #if !defined(__CUDACC__) || !defined(__NVCC__) || CUDART_VERSION < 11000 || !DECUDA_TARGET_HIP
        #error taken for a plain C++ compiler
        #endif
        #if !__has_include("own.cuh") || !__has_include(<cuda_runtime.h>) || __has_include("absent.h")
        #error a header came or went
        #endif
        #ifdef __HIP_DEVICE_COMPILE__
        static_assert(__CUDA_ARCH__ == 800, "");
        #elif defined(__CUDA_ARCH__)
        #error an architecture in the host pass
        #endif
        int wait() { return WAIT(); }
    """
    definition = "WAIT=cudaDeviceSynchronize"
    options = {"in_build": in_build, "cuda_arch": 800, "definitions": (definition,)}
    output = write_tree(
        tmp_path / "out", translated(tmp_path / "in", source, {"own.cuh": ""}, **options).files
    )
    hipcc("-std=c++17", "-fsyntax-only", f"-I{INCLUDE_DIRECTORY}", f"-D{definition}", output / "main.hip.cpp")
