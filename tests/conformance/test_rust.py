from tests.support.programs import each_program
from tests.support.toolchains import HOST


@each_program("rust")
def test_runs_on_the_cpu(built, rustc, program):
    built("rust").check(program, HOST)
