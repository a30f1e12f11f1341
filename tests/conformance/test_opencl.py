"""Each program is built once, and run on every OpenCL runtime and memory model."""

from tests.support.programs import each_program

BUFFER_TABLE = {"DECUDA_OPENCL_MEMORY": "buffers"}
NEED_SVM = {"inline-ptx", "nvcc-dialect", "textures", "cpp-dynamic", "child-launches", "texture-forms"}
NEED_SVM.add("overlapping-arrays")


@each_program("opencl")
def test_runs_on_pocl(built, pocl, program):
    built("opencl").check(program, pocl)


@each_program("opencl")
def test_runs_on_intel(built, intel_opencl, program):
    built("opencl").check(program, intel_opencl)


@each_program("opencl", where=lambda program: program.name not in NEED_SVM)
def test_runs_with_the_buffer_table(built, pocl, program):
    built("opencl").check(program, pocl, environment=BUFFER_TABLE)


# Oclgrind does not saturate conversions as OpenCL says, and keeps local variables too far apart for PTX.
BEYOND_OCLGRIND = {"opencl-differences", "undefined-arithmetic", "ptx-barriers", "waiting-blocks", *NEED_SVM}
# The first indexes a last member past its stated size, and the second provokes a message.
BEYOND_OCLGRIND |= {"cpp-rarities", "graphs"}
BEYOND_OCLGRIND.add("libcudacxx")  # it takes the first guess of a compare-and-swap loop for a race
BEYOND_OCLGRIND.add("waiting-threads")  # its blocks wait for each other


@each_program("opencl", where=lambda program: program.name not in BEYOND_OCLGRIND)
def test_oclgrind_finds_no_race_divergence_or_invalid_access(built, oclgrind, program):
    # It cannot run all that its own optimiser produces.
    unoptimised = {"OCLGRIND_BUILD_OPTIONS": "-cl-opt-disable"}
    assert built("opencl").check(program, oclgrind, environment=unoptimised).stderr == ""
