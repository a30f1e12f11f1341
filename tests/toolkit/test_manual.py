"""The first commands of the README, and the tutorial: projects that have never heard of decuda."""

import re
import shutil

import pytest

from tests.support.commands import REPOSITORY
from tests.support.manual import path_with, snippets
from tests.support.tiers import exhaustive

TUTORIAL = "docs/tutorial.md"
PROJECT = "cmake_minimum_required(VERSION 3.21)\nproject(saxpy CUDA)\nadd_executable(saxpy saxpy.cu)\n"


def test_the_three_lines(tmp_path, decuda_program, cmake, make, pocl):
    (in_readme,), (in_manual,) = (snippets("sh", page) for page in ("README.md", "docs/toolkit.md"))
    assert re.sub(r" +#.*", "", in_readme.text) == in_manual.text
    folder = shutil.copytree(REPOSITORY / "sample-projects/cmake-minimal", tmp_path / "project")
    (folder / "CMakeLists.txt").write_text(PROJECT)
    environment = {"PATH": path_with(decuda_program, cmake), "HOME": tmp_path}
    pocl("bash", "-ec", in_readme.text, cwd=folder, environment=environment)
    assert pocl(folder / "build/saxpy").stdout == "10000 of 10000 results are right\n"


@pytest.mark.parametrize("target", ["opencl", "rust", exhaustive("sycl"), "hip"])
def test_the_tutorial(tmp_path, toolkit, cmake, make, target):
    """Its toolkits are those that the other tests have made in the same way."""
    (lines,) = (each.text.splitlines() for each in snippets("sh", TUTORIAL) if f"-t {target}" in each.text)
    making, activating, building, running, deactivating = lines
    assert making.startswith(f"decuda toolkit -t {target} -o ~/cuda-{target}")
    assert activating == f". ~/cuda-{target}/activate"
    (tmp_path / "sample-projects").symlink_to(REPOSITORY / "sample-projects")
    toolkit(target)(f"PATH={cmake.path.parent}:$PATH; {building}", tmp_path)
    assert (tmp_path / running).is_file()
    if target != "hip":
        printed = toolkit(target)(f"{running}; {deactivating}", tmp_path).stdout
        assert printed.endswith(snippets("text", TUTORIAL)[0].text)
