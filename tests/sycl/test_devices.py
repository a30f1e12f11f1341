"""What GPUs need of SYCL's output, tried on a CPU."""

import re

from decuda.resources import INCLUDE_DIRECTORY
from tests.support.commands import REPOSITORY
from tests.support.translating import translated, write_tree


def translate(program, folder):
    source = (REPOSITORY / "tests/programs" / program / "main.cu").read_text()
    write_tree(folder, translated(folder, source, target="sycl").files)
    return "-std=c++17", "-w", "-I", INCLUDE_DIRECTORY, folder / "main.sycl.cpp"


def test_warps_are_halves_of_sub_groups_of_64(tmp_path, icpx, intel_opencl):
    flags = translate("divergent-collectives", tmp_path)
    icpx(*flags, "-Xarch_host", "-O0", "-DDECUDA_SUB_GROUP_SIZE=64", "-o", tmp_path / "a.out")
    assert intel_opencl(tmp_path / "a.out").stdout == "PASS\n"


def test_arguments_stay_within_intels_limit(tmp_path, icpx):
    header = tmp_path / "kernels.h"
    flags = translate("large-arguments", tmp_path)
    icpx(*flags, "-fsycl-device-only", "-fsyntax-only", "-Xclang", f"-fsycl-int-header={header}")
    sizes = list(map(int, re.findall(r"kind_std_layout, (\d+),", header.read_text())))
    assert sizes
    assert max(sizes) < 2048
