"""hipcc builds every program through CMake. tests/hip runs them on a stand-in."""

from tests.support.programs import each_program


@each_program("hip")
def test_links_with_code_for_the_gpu(built, program):
    assert b"amdgcn-amd-amdhsa--gfx90a" in built("hip").executable(program).read_bytes()
