"""decuda as a user has it: installed in an environment of its own, far from this checkout."""

import json
import os
import shutil
import sys
import zipfile
from pathlib import Path

import pytest

from decuda import __version__
from tests.build_systems.projects import CMakeProject, MesonProject, header_defining, program_printing
from tests.support.commands import REPOSITORY, pip, run
from tests.support.manual import follow_commands
from tests.support.toolchains import Tool

pytestmark = pytest.mark.slow

SOURCES = {"one.cu": program_printing("f()", "<f.cuh>"), "include/f.cuh": header_defining("f", "7")}


@pytest.fixture(params=["wheel", "git"])
def installed(request, build_once, packaging):
    """The installed `decuda` program."""

    def install(prefix):
        what = "decuda" if request.param == "wheel" else f"git+{(packaging / 'repository').as_uri()}"
        run(sys.executable, "-m", "venv", "--without-pip", prefix)
        offline = ("--no-index", "--find-links", packaging / "wheels")
        pip("--python", prefix / "bin/python", "install", "--no-compile", *offline, what)

    return Tool(build_once(f"installed-{request.param}", install) / "bin/decuda")


@pytest.fixture(autouse=True)
def away_from_the_checkout(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)


def test_the_wheel_is_pure_and_complete(packaging):
    with zipfile.ZipFile(packaging / f"wheels/decuda-{__version__}-py3-none-any.whl") as wheel:
        names = set(wheel.namelist())
    files = run("git", "-C", packaging / "repository", "ls-files", "decuda", "cmake", "meson").stdout.split()
    assert {name if name.startswith("decuda/") else f"decuda/{name}" for name in files} <= names


def test_the_command_line(installed, tmp_path):
    assert installed("--version").stdout == f"decuda {__version__}\n"
    assert run(installed.path.with_name("python"), "-m", "decuda", "explain", "decuda-inline-ptx").stdout
    reports = ("--html", "report.html", "--sarif", "report.sarif")
    installed(
        "migrate", "--strict", "-i", REPOSITORY / "sample-projects/cmake-minimal", "-o", "out", *reports
    )
    assert "hipMalloc" in (tmp_path / "report.html").read_text()
    assert json.loads((tmp_path / "report.sarif").read_text())["runs"][0]["tool"]["driver"]["rules"]
    outputs = ("hip/saxpy.hip.cpp", "sycl/saxpy.sycl.cpp", "opencl/saxpy.cl", "rust/saxpy.rs")
    assert [name for name in outputs if not (tmp_path / "out" / name).is_file()] == []


@pytest.mark.parametrize("found_by", ["PATH", "decuda_DIR"])
def test_find_package(installed, found_by, tmp_path, monkeypatch):
    project = CMakeProject(tmp_path, decuda=None)
    project.describe_programs({"one": "UNUSED"})
    project.write(SOURCES)
    if found_by == "PATH":
        monkeypatch.setenv("PATH", str(installed.path.parent), prepend=os.pathsep)
        project.configure()
    else:
        project.configure(f"-Ddecuda_DIR={installed('--cmake-dir').stdout.strip()}")
    assert f"{installed.path} generate" in project.build("--verbose").stdout
    assert project.output_of("one") == "7"


def test_the_meson_subproject(installed, tmp_path):
    project = MesonProject(tmp_path, installed)
    project.write(SOURCES)
    (project.source / "subprojects").mkdir()
    (project.source / "subprojects/decuda").symlink_to(Path(installed("--meson-dir").stdout.strip()))
    project.describe_programs({"one": "UNUSED"})
    project.configure()
    project.build()
    assert project.output_of("one") == "7"


@pytest.mark.parametrize("installed", ["wheel"], indirect=True)
def test_the_samples_are_built_as_their_page_says(
    installed, packaging, tmp_path, monkeypatch, cmake, ninja, meson, pocl
):
    clone = shutil.copytree(packaging / "repository", tmp_path / "clone")
    shutil.copytree(REPOSITORY / "sample-projects", clone / "sample-projects", symlinks=True)
    run(sys.executable, "-m", "venv", "venv")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(packaging / "wheels"))
    monkeypatch.setenv("SKBUILD_CMAKE_BUILD_TYPE", "None")  # optimising would only take longer
    tools = (Tool(tmp_path / "venv/bin/pip"), installed, cmake, ninja, meson)
    printed = follow_commands("sample-projects/README.md", clone, *tools, runtime=pocl).stdout.splitlines()
    results = {"10000 of 10000 results are right", "letters: a=5 b=2 c=1 d=1 r=2", "[0, 1, 7, 2, 5, 8, 16]"}
    assert results <= set(printed)
