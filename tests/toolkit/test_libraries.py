"""A toolkit has cuBLAS and its kin as libraries that any compiler can link."""

from pathlib import Path

import pytest

from decuda.compilers.toolchains import find_toolchain
from decuda.options import Target
from decuda.toolkit.fronts import found_fronts
from tests.support.commands import run
from tests.support.tiers import exhaustive

PROJECT = Path(__file__).parent / "library_caller"


def test_plain_c_through_cmake(toolkit, cmake, backing_libraries, tmp_path):
    shell = toolkit("opencl")
    shell(f"{cmake.path} -G Ninja {PROJECT} && ninja", tmp_path)
    assert shell("./caller", tmp_path).stdout == "5\n"


def test_a_cuda_source_through_nvcc(toolkit, backing_libraries, tmp_path):
    assert toolkit("opencl")(f"nvcc -x cu {PROJECT}/caller.c -lcublas && ./a.out", tmp_path).stdout == "5\n"


def test_a_toolkit_without_them_says_so_at_the_call(toolkit, tmp_path):
    done = toolkit("rust")(f"gcc -I$CUDA_HOME/include -c {PROJECT}/caller.c", tmp_path, check=False)
    assert "caller.c:" in done.stderr and "make the toolkit" in done.stderr


def test_each_front_is_found_once_under_sycl(icpx, backing_libraries):
    """Two builds of one front would write the same files at once."""
    fronts = found_fronts(find_toolchain(Target.SYCL, str(icpx.path)))
    assert "cublas" in fronts
    assert len(fronts) == len(set(fronts))


@pytest.mark.parametrize("compiler", ["gcc", "g++ -xc++ -include curand_kernel.h"])
def test_hip_draws_curands_numbers_for_plain_sources(toolkit, tmp_path, compiler):
    (tmp_path / "a.c").write_text("""
        #include <curand.h>
        #include <stdio.h>
        int main(void) {
            unsigned numbers[2];
            curandGenerator_t generator;
            curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
            curandGenerate(generator, numbers, 2);
            printf("%x %x", numbers[0], numbers[1]);
        }""")
    command = f"{compiler} a.c -I$CUDA_HOME/include -L$CUDA_HOME/lib64 -lcurand -lcudart && ./a.out"
    assert toolkit("hip")(command, tmp_path).stdout == "6627e8d5 e169c58d"  # Random123's answer for zeros


@pytest.mark.parametrize("compiler", ["gcc", "g++ -xc++"])
def test_plain_sources_can_include_hips_libraries(toolkit, tmp_path, compiler):
    includes = (f"#include <{name}.h>\n" for name in ("cublas_v2", "cufft", "cusparse", "cusolverDn"))
    guards = "CUBLAS_API_H_", "_CUFFT_H_", "CUSPARSEAPI", "CUSOLVER_COMMON_H_"
    tests = (f"#ifndef {guard}\n#error {guard}\n#endif\n" for guard in guards)
    (tmp_path / "a.c").write_text(
        "".join(
            (*includes, *tests, "cuComplex z; int type = CUDA_R_32F, code = cudaErrorMisalignedAddress;\n")
        )
    )
    toolkit("hip")(f"{compiler} -c a.c -I$CUDA_HOME/include", tmp_path)


@pytest.mark.parametrize("target", [exhaustive("sycl")])
def test_a_program_with_no_cpp_links_onemkl(decuda_program, icpx, backing_libraries, tmp_path, target):
    decuda_program("toolkit", "-t", target, "-o", tmp_path / "cuda", "--compiler", icpx.path)
    link = f"g++ -xc {PROJECT}/caller.c -Icuda/include -Lcuda/lib64 -lcublas -lcudart"
    run("bash", "-ec", f". cuda/activate; {link}", cwd=tmp_path)
