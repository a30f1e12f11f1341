"""Our declarations against NVIDIA's own headers."""

import re

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.commands import REPOSITORY

COMMON = REPOSITORY / "decuda/include/decuda/common"
ELEMENTS = "char uchar short ushort int uint long ulong longlong ulonglong float double"


def test_constants_and_vector_layouts_are_cudas(cxx, nvcc, tmp_path):
    headers = "api_types", "error_codes", "device_properties", "graph_types", "driver_types"
    text = "".join((COMMON / f"{name}.hpp").read_text() for name in headers)
    # An enumerator or a constant is followed by its value, a comma, or the end of its enumeration.
    name = r"cuda[A-Z]\w+|CU_\w+|CUDA_ERROR_\w+"
    found = re.findall(rf"(?<!using )(?<!RETURN\()\b({name})(?= = \d| = -|,|\n}})", text)
    constants = sorted(set(found) - {"cudaDevAttrCooperativeMultiDeviceLaunch"})  # gone from CUDA 13
    vectors = ["dim3", *(f"{element}{count}" for element in ELEMENTS.split() for count in (1, 2, 3, 4))]
    facts = [*constants, *(f"{question}({name})" for name in vectors for question in ("sizeof", "alignof"))]
    source = tmp_path / "facts.cpp"
    lines = (f'printf("{fact} %d\\n", int({fact}));' for fact in facts)
    source.write_text("#include <stdio.h>\nint main() {\n" + "\n".join(lines) + "\n}\n")

    nvidia = next(nvcc.path.parents[1].glob("targets/*/include"))
    answers = []
    for folder, runtime, driver in (
        (nvidia, "cuda_runtime_api.h", "cuda.h"),
        (INCLUDE_DIRECTORY, COMMON / "declarations.hpp", COMMON / "driver.hpp"),
    ):
        includes = "-I", folder, "-include", runtime, "-include", driver
        cxx("-std=c++17", "-w", *includes, source, "-o", tmp_path / "facts")
        answers.append(cxx._replace(path=tmp_path / "facts")().stdout.splitlines())
    assert len(constants) > 200
    assert answers[0] == answers[1]


def test_devices_report_the_capability_that_kernels_see(cxx, pocl, decuda_program, tmp_path):
    (tmp_path / "main.cu").write_text(
        "#include <cstdio>\nint main() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0);"
        ' printf("%d.%d", p.major, p.minor); }'
    )
    decuda_program("generate", "-t", "opencl", "-i", tmp_path / "main.cu", "-o", tmp_path, "--cuda-arch=860")
    program = tmp_path / "program"
    cxx("-std=c++17", "-I", INCLUDE_DIRECTORY, tmp_path / "main.cl.cpp", "-lOpenCL", "-o", program)
    assert pocl(program).stdout == "8.6"
