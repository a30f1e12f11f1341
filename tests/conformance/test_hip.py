"""hipcc builds every program through CMake. tests/hip runs them on a stand-in."""

from decuda.diagnostics import Severity
from tests.support.commands import REPOSITORY
from tests.support.hip import INCLUDE, to_hip
from tests.support.programs import each_program, is_advanced


@each_program("hip", in_ci=is_advanced)
def test_links_with_code_for_the_gpu(built, program):
    assert b"amdgcn-amd-amdhsa--gfx90a" in built("hip").executable(program).read_bytes()


def test_the_programs_on_results_compile_for_the_gpu(hipcc, tmp_path):
    programs = sorted(REPOSITORY.glob("tests/faults/results/*"))
    assert len(programs) >= 19
    for program in programs:
        translation, diagnostics = to_hip(program / "main.cu", tmp_path)
        assert not any(entry.severity is Severity.ERROR for entry in diagnostics)
        hipcc("-std=c++17", f"-I{INCLUDE}", "--cuda-device-only", "-S", translation, "-o", tmp_path / "out.s")
