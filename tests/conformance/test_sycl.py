from tests.support.programs import each_program, is_advanced

# These mostly try portable C++, which the other targets run too.
PORTABLE = {
    *("texture-forms", "warp-matrices", "libcudacxx", "random-numbers", "ptx-barriers", "driver-api"),
    *("half-precision", "cpp-rarities", "libraries", "undefined-arithmetic"),
}


@each_program("sycl", in_ci=lambda program: is_advanced(program) and program.name not in PORTABLE)
def test_runs_on_the_cpu(built, intel_opencl, program):
    built("sycl").check(program, intel_opencl)
