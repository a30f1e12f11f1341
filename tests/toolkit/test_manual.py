"""The first commands of the README, on a project that has never heard of decuda."""

import re
import shutil

from tests.support.commands import REPOSITORY
from tests.support.manual import path_with, snippets

PROJECT = "cmake_minimum_required(VERSION 3.21)\nproject(saxpy CUDA)\nadd_executable(saxpy saxpy.cu)\n"


def test_the_three_lines(tmp_path, decuda_program, cmake, make, pocl):
    (in_readme,), (in_manual,) = (snippets("sh", page) for page in ("README.md", "docs/toolkit.md"))
    assert re.sub(r" +#.*", "", in_readme.text) == in_manual.text
    folder = shutil.copytree(REPOSITORY / "sample-projects/cmake-minimal", tmp_path / "project")
    (folder / "CMakeLists.txt").write_text(PROJECT)
    environment = {"PATH": path_with(decuda_program, cmake), "HOME": tmp_path}
    pocl("bash", "-ec", in_readme.text, cwd=folder, environment=environment)
    assert pocl(folder / "build/saxpy").stdout == "10000 of 10000 results are right\n"
