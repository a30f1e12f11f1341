from tests.support.programs import each_program


@each_program("sycl")
def test_runs_on_the_cpu(built, intel_opencl, program):
    built("sycl").check(program, intel_opencl)
