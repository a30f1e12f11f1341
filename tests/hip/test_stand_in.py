"""The HIP translations run on the CPU, on the stand-in's wavefronts of 64 lanes and of 32."""

import re
from pathlib import Path

import pytest

from tests.support.commands import REPOSITORY, run
from tests.support.hip import INCLUDE, to_hip
from tests.support.programs import CONFORMANCE, check_output
from tests.support.toolchains import Tool, program

STAND_IN = Path(__file__).with_name("stand_in")
OUR_PROGRAMS = [
    REPOSITORY / "tests/programs" / name
    for name in (
        "warps-on-wide-hardware",
        "overloads-hip-lacks",
        "warp-matrices",
        "ptx-barriers",
        "eight-bit-floats",
        "early-exits",
        "random-numbers",
        "child-launches",
    )
]
# These need 32-bit addresses for shared memory, and wavefronts that run side by side.
BEYOND_THE_STAND_IN = ("shared_index_wraps", "rows_repeat_the_work")
# These need a device pass, in which lanes also load and store in step.
TWO_PASSES = [
    REPOSITORY / "tests/programs/hip-differences",
    REPOSITORY / "tests/programs/inline-ptx",
    *(
        path
        for path in sorted(REPOSITORY.glob("tests/faults/results/*"))
        if path.name not in BEYOND_THE_STAND_IN
    ),
]
IN_STEP = [
    word
    for kind in ("type=1", "trace-loads", "trace-stores")
    for word in ("-Xclang", f"-fsanitize-coverage-{kind}")
]
DYNAMIC_SHARED = re.compile(r"extern __shared__ [^;]*?(\w+)\[\];")


@pytest.fixture
def lanes():
    return 64


@pytest.fixture
def clang(hipcc, lanes):
    """hipcc's own compiler, as plain C++. The stand-in needs unoptimised code to see where a thread is."""
    flags = "-std=c++17", "-O0", "-w", f"-I{STAND_IN}", f"-I{INCLUDE}", f"-DWAVEFRONT_SIZE={lanes}"
    return Tool(program("clang++-15", "Debian's hipcc"), flags)


@pytest.fixture
def stand_in(build_once, clang, lanes):
    def build(folder):
        clang("-c", *STAND_IN.glob("*.cpp"), cwd=folder)
        clang("-x", "c++-header", INCLUDE / "decuda/hip/runtime.hpp", "-o", folder / "runtime.pch")

    return build_once(f"hip-stand-in-{lanes}", build)


def output_on(stand_in, clang, translations, cuda_text, folder, needs_device_pass=False):
    storage = folder / "dynamic_shared.cpp"
    names = {"decuda_dynamic", *DYNAMIC_SHARED.findall(cuda_text)}
    storage.write_text("".join(f"alignas(16) thread_local char {name}[65536];\n" for name in names))
    inputs = [*translations, storage, *stand_in.glob("*.o")]
    if needs_device_pass or "__CUDA_ARCH__" in cuda_text:
        device_pass = ["-D__HIP_DEVICE_COMPILE__", "-fno-strict-float-cast-overflow"]
        device_pass += [
            "-shared",
            "-fPIC",
            "-Wl,-Bsymbolic-functions",
            *(IN_STEP if needs_device_pass else ()),
        ]
        clang(*device_pass, *translations, "-o", folder / "device_pass.so")
        inputs += ["-Wl,--no-as-needed", folder / "device_pass.so"]
    clang("-include-pch", stand_in / "runtime.pch", *inputs, "-o", folder / "program")
    return run(folder / "program", check=False, timeout=20).stdout


def runs():
    """Only programs that may count on warps are run with both sizes."""
    for folder in CONFORMANCE + OUR_PROGRAMS + TWO_PASSES:
        has_warps = any(re.search("(?i)warp|_sync|lane", path.read_text()) for path in folder.rglob("*.cu"))
        for lanes in (64, 32) if has_warps else (64,):
            yield pytest.param(folder, lanes, id=f"{folder.name}-{lanes}")


@pytest.mark.parametrize(("source_folder", "lanes"), list(runs()))
def test_passes(stand_in, clang, source_folder, tmp_path):
    sources = sorted(source_folder.rglob("*.cu"))
    translations = [to_hip(source, tmp_path, source_folder)[0] for source in sources]
    cuda_text = "".join(path.read_text() for path in source_folder.rglob("*.cu*"))
    output = output_on(stand_in, clang, translations, cuda_text, tmp_path, source_folder in TWO_PASSES)
    check_output(source_folder, output)


def test_tells_a_wavefront_from_a_warp(stand_in, clang, tmp_path):
    """The commonest wrong translation, which cuts a ballot down to its low half, must fail here."""
    source = OUR_PROGRAMS[0] / "main.cu"
    translation, _ = to_hip(source, tmp_path)
    text = translation.read_text()
    translation.write_text(text.replace("decuda::__ballot_sync(everyone, ", "(unsigned)__ballot("))
    assert output_on(stand_in, clang, [translation], "", tmp_path).startswith("FAIL")


def test_the_host_generators_draw_curands_numbers(stand_in, clang, tmp_path):
    source = REPOSITORY / "tests/libraries/programs/curand.cu"
    translation, _ = to_hip(source, tmp_path)
    assert "PASS" in output_on(stand_in, clang, [translation], "", tmp_path).splitlines()
