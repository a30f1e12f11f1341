from tests.support.programs import each_program, is_advanced


@each_program("sycl", in_ci=is_advanced)
def test_runs_on_the_cpu(built, intel_opencl, program):
    built("sycl").check(program, intel_opencl)
