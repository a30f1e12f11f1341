"""Launches as calls, run on a stand-in for `decuda::configure`."""

from decuda.options import Options, Target
from decuda.rewrite.job import Job
from decuda.rewrite.launches import launch_by_call
from tests.support.commands import run
from tests.support.translating import unit_of

PROGRAM = r"""
#include <cstdio>
namespace decuda { void configure(int grid, int block) { std::printf("%d %d ", grid, block); } }
template <int A, int B = 0> void k(int x = 0) { std::printf("%d\n", A + B + x); }
void named_k() { std::puts("named"); }

#define WHOLE(name) name##_k<<<1, 2>>>()
#define HEAD(kernel) kernel<<<3, 4>>>
#define CHEVRONS(g, b) <<<g, b>>>
#define FIXED <<<7, 8>>>
#define TWICE(launch) launch; launch

void returned() { return k<1, 2> << <9, 10>> > (3); }

int main() {
    WHOLE(named);
    if (true) HEAD(k<1>)(1); else return 1;
    k<2> CHEVRONS(5, 6) (1);
    k<3> FIXED (1);
    returned();
    false ? k<0><<<0, 0>>>() : k<5> // why
        <<<11,
           12>>>();
    TWICE(k<6><<<13, 14>>>());
    return __LINE__ - 25;
}
"""


def test_every_form_of_launch_configures_then_calls(tmp_path, cxx):
    job = Job(unit_of(tmp_path, PROGRAM, target="sycl"), Target.SYCL, Options())
    launch_by_call(job)
    (tmp_path / "main.cpp").write_text(job.main.edits.apply())
    cxx(tmp_path / "main.cpp", "-o", tmp_path / "main")
    expected = ["1 2 named", "3 4 2", "5 6 3", "7 8 4", "9 10 6", "11 12 5", "13 14 6", "13 14 6"]
    assert run(tmp_path / "main").stdout.splitlines() == expected
