"""nvcc's command line, and the toolkit's folder."""

import json
import os
import re
import shutil

import pytest

from decuda.compilers.nvcc_flags import NvccFlags
from decuda.output.ownership import Record
from decuda.source import InputError
from tests.support.commands import run
from tests.support.tiers import exhaustive
from tests.support.translating import decuda, write_tree

PROGRAM = """
#include <stdio.h>
#include "host.h"
#ifdef __CUDA_ARCH__
#include "device.h"
#else
#define VALUE 0
#endif
__global__ void put(int* out) { *out = VALUE; }
int main(int count, char** words) {
    int* out;
    cudaMallocManaged(&out, sizeof *out);
    put<<<1, 1>>>(out);
    cudaStreamSynchronize(cudaStreamPerThread);
    printf("%d %s", *out, count > 1 ? words[1] : TEXT);
}
"""


@pytest.fixture
def shell(toolkit, tmp_path):
    files = {"app.cu": PROGRAM, "host.h": '#define TEXT "none"\n', "device.h": "#define VALUE 7\n"}
    write_tree(tmp_path, files)
    return lambda script, **options: toolkit("opencl")(script, tmp_path, **options)


@pytest.mark.parametrize(
    ("words", "for_host"),
    [
        (["-DA=1,B", '-DC="x,y"', r"-DD=a\,b"], ["-DA=1", "-DB", '-DC="x,y"', "-DD=a,b"]),
        (
            ["-O3", "-Xcompiler=-Wall -g", "-Xcompiler", '"-fPIC","-pipe"'],
            ["-Wall", "-g", "-fPIC", "-pipe", "-O3"],
        ),
        (
            ["-isystem=a", "--include-path", "b,c", "--std", "c++20"],
            ["-isystem", "a", "-Ib", "-Ic", "-std=c++20"],
        ),
        (["-Werror", "all-warnings", "-Werror=format", "-Xptxas", "-O3", "-t4", "-m64"], ["-Werror=format"]),
    ],
)
def test_flags_are_spelled_as_gcc_would(words, for_host):
    assert NvccFlags(words).for_host_compiler() == for_host


@pytest.mark.parametrize(
    ("words", "architecture"),
    [
        ("-arch=sm_86", 860),
        ("-arch native", None),
        (
            "--generate-code=arch=compute_90a,code=[compute_90a,sm_90a] -gencode arch=compute_52,code=sm_52",
            900,
        ),
        ("-gencode code=sm_35,arch=compute_35 -arch=compute_60", 600),
    ],
)
def test_the_architecture(words, architecture):
    assert NvccFlags(words.split()).cuda_arch == architecture


@pytest.mark.parametrize("words", ["-arch=gfx90a", "-o", "-rdc=maybe", "-m32", "-optf absent"])
def test_a_wrong_value_is_an_error(words):
    with pytest.raises(InputError):
        assert NvccFlags(words.split()).cuda_arch


def test_every_flag_of_the_real_nvcc_is_known(nvcc):
    flags = re.findall(r"(?m)^(--[\w-]+) .*\((-[\w-]+)\)", nvcc("--help").stdout)
    assert len(flags) > 100
    unknown = []
    for spelling in (spelling for pair in flags for spelling in pair):
        try:
            unknown += NvccFlags([spelling, "1"]).all("unknown")
        except InputError:  # known, but not with this value
            continue
    for_other_systems = r"drive-prefix|-[id]?dp$|cl-env|qpp"
    assert [spelling for spelling in unknown if not re.search(for_other_systems, spelling)] == []


def test_run_with_an_option_file_and_per_thread_streams(shell, tmp_path):
    (tmp_path / "options").write_text("--default-stream per-thread --use_fast_math -g -x cu")
    (tmp_path / "app.cu").rename(tmp_path / "app.cpp")
    assert shell("nvcc -optf options app.cpp -run -run-args word").stdout == "7 word"
    assert b"app.cpp" in (tmp_path / "a.out").read_bytes()


def test_dependencies_name_the_originals(shell):
    rule = shell("nvcc -MM app.cu").stdout
    assert rule.split()[:3] == ["app.o", ":", "app.cu"]
    assert {"host.h", "device.h"} <= set(rule.split())
    assert not re.search(r"stdio|\.cl", rule)
    assert shell("nvcc -M -MP -MT 'a b' app.cu -MF rule && cat rule").stdout.count("/stdio.h") >= 2


def test_ccache_sees_what_only_kernels_read(shell, ccache, tmp_path):
    build = "export CCACHE_DIR=$PWD/cache; ccache nvcc -c app.cu -o app.o; nvcc app.o; ./a.out"
    assert shell(build).stdout == shell(build).stdout == "7 none"
    statistics = shell("CCACHE_DIR=$PWD/cache ccache --print-stats").stdout
    assert re.search(r"(direct|preprocessed)_cache_hit\t1", statistics)
    (tmp_path / "device.h").write_text("#define VALUE 8\n")
    assert shell(build).stdout == "8 none"


def test_dryrun_writes_nothing_and_keep_leaves_the_translation(shell, tmp_path):
    before = set(tmp_path.iterdir())
    assert "#$ TOP=" in shell("nvcc --dryrun app.cu").stderr
    assert set(tmp_path.iterdir()) == before
    assert "int main(" in shell("nvcc -E --keep app.cu").stdout
    assert "kernel void put" in (tmp_path / "app.opencl/app.cl").read_text()


@pytest.mark.parametrize("target", ["opencl", "rust", exhaustive("sycl")])
def test_fmad_false_rounds_twice(toolkit, tmp_path, target):
    source = """
        __global__ void k(float* x) { x[0] = x[0] * x[0] + x[1]; }
        int main() {
            float* x;
            cudaMallocManaged(&x, 8);
            x[0] = 1 + 0x1p-12f, x[1] = -1 - 0x1p-11f;
            k<<<1, 1>>>(x);
            cudaDeviceSynchronize();
            printf("%a", x[0]);
        }"""
    write_tree(tmp_path, {"a.cu": source})
    assert toolkit(target)("nvcc -O2 -fmad=false a.cu -run", tmp_path).stdout == "0x0p+0"


@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        ("--frobnicate app.cu", "unknown option '--frobnicate'"),
        ("-ptx app.cu", "NVIDIA's own code"),
        ("-ftz=true app.cu", "cannot be honoured"),
        ("-c app.cu -o app.cu", "one of the inputs"),
        ("-c absent.cu", "absent.cu: error: no such file"),
        ("-c", "no input files"),
        ("-c app.cu -ccbin /absent/g++", "/absent/g++: error: cannot run"),
        ("-c app.cu -DTEXT=1 -Dcount=.", "app.cu:10:"),
        ("-c blas.cpp", "'cublasSetLoggerCallback' has no OpenCL equivalent"),
    ],
)
def test_errors(shell, tmp_path, arguments, complaint):
    (tmp_path / "blas.cpp").write_text("#include <cublas_v2.h>\nvoid f() { cublasSetLoggerCallback(0); }\n")
    done = shell(f"nvcc {arguments}", check=False)
    assert done.returncode == 1
    assert complaint in done.stderr and "Traceback" not in done.stderr
    assert (tmp_path / "app.cu").read_text() == PROGRAM


@pytest.mark.parametrize("target", ["opencl", "hip"])
def test_plain_sources_can_include_the_headers(toolkit, tmp_path, target):
    headers = [
        "cuda.h",
        "cuda_runtime.h",
        "cuda_profiler_api.h",
        "device_launch_parameters.h",
        "vector_types.h",
    ]
    headers += ["cublas_v2.h", "cufft.h", "nvToolsExt.h"] if target == "opencl" else []
    text = "".join(f"#include <{name}>\n" for name in headers)
    text += "int max(int a, int b);\n"
    text += "int main(void) { float4 v = make_float4(0, 0, 0, 0); return v.x > 0 || cudaFree(0); }"
    write_tree(tmp_path, {"a.c": text, "a.cpp": text})
    compilers = "gcc -std=c99 a.c", "g++ -std=c++11 a.cpp", "g++ -std=c++20 a.cpp"
    script = "\n".join(
        f"{each} -Wall -Werror -I$CUDA_HOME/include -L$CUDA_HOME/lib64 -lcudart" for each in compilers
    )
    assert toolkit(target)(script, tmp_path).stderr == ""


def test_the_version_names_decuda(shell):
    banner = shell("nvcc --version").stdout
    assert "This is decuda" in banner and banner.rpartition("V")[2].startswith("12.0.140")
    assert shell("__nvcc_device_query").stdout == "70"


@pytest.mark.parametrize("program", ["bash", "sh"])
def test_deactivate_undoes_activate(toolkit, program):
    script = 'env | sort; echo; . "$0"; . "$0"; command -v nvcc; echo; deactivate; env | sort'
    done = run(program, "-euc", script, toolkit("opencl").root / "activate", environment={"CUDA_HOME": "a b"})
    before, nvcc, after = done.stdout.split("\n\n")
    assert (nvcc, before) == (str(toolkit("opencl").root / "bin/nvcc"), after.rstrip("\n"))


def test_a_toolkit_of_another_version_says_what_to_do(toolkit, tmp_path):
    manifest = json.loads((toolkit("opencl").root / "decuda-toolkit.json").read_text())
    (tmp_path / "decuda-toolkit.json").write_text(json.dumps(manifest | {"runtime": 0}))
    assert "run `decuda toolkit -t opencl` on this folder again" in decuda("nvcc", tmp_path, "-V").stderr


def test_a_file_of_the_users_stays(pocl, tmp_path):
    write_tree(tmp_path, {"bin/nvcc": "mine"})
    assert decuda("toolkit", "-t", "opencl", "-o", tmp_path).status == 1
    assert [path.read_text() for path in tmp_path.rglob("*") if path.is_file()] == ["mine"]


def test_doctor_says_what_to_install(decuda_program, pocl, tmp_path):
    for name in ("c++", "ld", "as", "ar"):
        (tmp_path / name).symlink_to(shutil.which(name, path=os.defpath))
    environment = pocl.environment | {"PATH": tmp_path, "HOME": tmp_path}
    rows = decuda_program("doctor", environment=environment).stdout.splitlines()[1:]
    assert [row.split()[:3] for row in rows] == [
        ["hip", "no", "no"],
        ["sycl", "no", "no"],
        ["opencl", "yes", "yes"],
        ["rust", "no", "no"],
    ]
    assert "install ROCm" in rows[0] and "install Rust" in rows[3]


@pytest.mark.parametrize("target", [exhaustive("opencl"), exhaustive("sycl")])
def test_a_program_has_one_openmp_runtime(toolkit, tmp_path, target):
    source = """
        #include <omp.h>
        #include <stdio.h>
        int main() {
            int sum = 0;
            #pragma omp parallel num_threads(4) reduction(+ : sum)
            sum += omp_get_thread_num();
            printf("%d", sum);
        }
    """
    write_tree(tmp_path, {"a.cu": source})
    shell = toolkit(target)
    assert shell("nvcc -Xcompiler -fopenmp -c a.cu && nvcc a.o -lgomp && ./a.out", tmp_path).stdout == "6"
    done = shell('g++ a.o -lgomp -L"$CUDA_PATH/lib64" -lcudart && ./a.out', tmp_path, check=False)
    assert "two OpenMP runtimes" in done.stderr if target == "sycl" else done.stdout == "6"


def test_hip_saturates_conversions_and_lets_errors_be_ignored(toolkit, tmp_path):
    (tmp_path / "k.cu").write_text(
        "__global__ void k(int* to, float from) { *to = from; }\nvoid wait() { cudaDeviceSynchronize(); }\n"
    )
    done = toolkit("hip")("nvcc -Xcompiler -Wall,--cuda-device-only,-S,-emit-llvm -c k.cu -o k.ll", tmp_path)
    assert "fptosi.sat" in (tmp_path / "k.ll").read_text()
    assert "ignoring return value" not in done.stderr


def test_hip_leaves_the_names_of_rocthrusts_headers_to_it(toolkit, tmp_path):
    write_tree(
        tmp_path,
        {"rocm/thrust/sort.h": "#define FOUND 1\n", "k.cu": "#include <thrust/sort.h>\nint i = FOUND;\n"},
    )
    toolkit("hip")("nvcc -Xcompiler -idirafter,rocm -c k.cu", tmp_path)


def test_making_a_toolkit_again_removes_only_its_own_leftovers(tmp_path):
    old = {str(tmp_path / name): b"old" for name in ("kept.h", "left.h", "edited.h")}
    record = Record(str(tmp_path / ".decuda-written"))
    with record.replacing(old):
        write_tree(tmp_path, {"kept.h": "old", "left.h": "old", "edited.h": "mine", "foreign.h": "old"})
    record.remove_all_but([str(tmp_path / "kept.h")])
    assert {path.name for path in tmp_path.glob("*.h")} == {"kept.h", "edited.h", "foreign.h"}


PROBES = {
    **{("stdio.h", name): True for name in ("int", "FILE", "cudaStream_t", "printf", "EOF")},
    ("cuda.h", "cublasSaxpy"): False,
    **{("stdlib.h", name): False for name in ("FILE", "fopen", "absent", "using std::iostream")},
    ("limits.h", 'max(1, 2u) + rsqrtf(4) + strlen("")'): True,
    ("thrust/transform.h", "using thrust::transform"): True,
    ("thrust/transform.h", "using thrust::merge"): False,
}


@pytest.mark.parametrize("target", ["nvidia", "opencl", "hip", exhaustive("sycl"), exhaustive("rust")])
def test_a_probe_for_a_name_gets_nvccs_answer(toolkit, tmp_path, target):
    def finds(header, use):
        statement = f"#ifndef {use}\n{use};\n#endif" if use.isidentifier() else f"{use};"  # as Meson asks
        (tmp_path / "probe.cu").write_text(f"#include <{header}>\nint main() {{\n{statement}\n}}\n")
        return toolkit(target)("nvcc -c probe.cu", tmp_path, check=False).returncode == 0

    expected = {
        probe: found for probe, found in PROBES.items() if target != "hip" or "thrust" not in probe[0]
    }
    assert {probe: finds(*probe) for probe in expected} == expected  # the tests have no rocThrust
