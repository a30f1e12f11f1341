"""A migrated tree builds and runs by itself, and reads like a person's work."""

import os
import re
import shutil
from pathlib import Path

import pytest

from decuda.scan.blanking import blank
from tests.build_systems.test_separate_compilation import OUTPUT, SOURCES
from tests.support import toolchains
from tests.support.commands import REPOSITORY
from tests.support.manual import follow_commands
from tests.support.programs import CONFORMANCE, check_output
from tests.support.tiers import exhaustive
from tests.support.translating import decuda, translated, write_tree

PROJECT = Path(__file__).parent / "project"
RUNTIMES = {"opencl": toolchains.pocl, "sycl": toolchains.intel_opencl, "rust": toolchains.Runtime}


def migrated(source, folder, target, *flags):
    """The tree is moved, so that it cannot lean on where it was written."""
    done = decuda("migrate", "--strict", "-t", target, "-i", source, "-o", folder / "out", *flags)
    assert done.status == 0, done.stderr
    return (folder / "out" / target).rename(folder / "own tree")


def build(tree, folder, target, cmake):
    """With the compilers on PATH, and no decuda."""
    tools = [toolchains.ninja(), *{"sycl": [toolchains.icpx()], "rust": [toolchains.rustc()]}.get(target, [])]
    (folder / "bin").mkdir()
    (folder / "bin/ninja").symlink_to(tools.pop(0).path)
    path = os.pathsep.join(
        [str(folder / "bin"), "/usr/bin", "/bin", *(str(tool.path.parent) for tool in tools)]
    )
    assert not shutil.which("decuda", path=path)
    gpu = ["-DDECUDA_GPU=gfx90a"] if target == "hip" and toolchains.hipcc() else []
    cmake("-S", tree, "-B", folder / "build", "-GNinja", *gpu, environment={"PATH": path})
    return lambda: cmake("--build", folder / "build", environment={"PATH": path}, timeout=3000)


@pytest.mark.parametrize("target", ["hip", exhaustive("sycl"), "opencl", "rust"])
def test_programs_of_c_cpp_and_cuda(tmp_path, target, oldest_cmake):
    source = shutil.copytree(PROJECT, tmp_path / "in")
    tree = migrated(source, tmp_path, target, "-I", source / "include", "-DFACTOR=3", '-DLABEL="a $b; c"')
    shutil.rmtree(source)
    assert (tree / "include/stats/unused.h").is_file()
    assert (tree / "LEFT_OUT.txt").read_text().endswith("read:\n  data/values.txt\n")
    make = build(tree, tmp_path, target, oldest_cmake)
    make()
    report = tmp_path / "build/report"
    if target == "hip":
        assert b"amdgcn-amd-amdhsa--gfx90a" in report.read_bytes()
        return
    run = RUNTIMES[target]()
    assert (run(report).stdout, run(tmp_path / "build/test").stdout) == ("a $b; c 90\n", "17\n")

    if kernels := next((path for path in tree.glob("src/scale.*") if path.suffix in (".cl", ".rs")), None):
        kernels.write_text(re.sub(r"\b3\b", "5", kernels.read_text()))
        make()
        assert run(report).stdout == "a $b; c 150\n"


@pytest.mark.parametrize("target", [exhaustive("sycl"), "opencl", exhaustive("rust")])
def test_programs_whose_sources_share_device_code(tmp_path, target, cmake):
    """The second program needs no link itself, but holds sources that the first has linked."""
    files = {f"lib/{path.name}": path.read_text() for path in SOURCES.glob("*.cu*") if path.stem != "counter"}
    files["app/linked.cu"] = files.pop("lib/linked.cu")
    files["other/plain.cu"] = (
        '__global__ void k() { printf("1"); }\nint main() { k<<<1, 2>>>(); cudaDeviceReset(); }'
    )
    source = write_tree(tmp_path / "in", files)
    build(migrated(source, tmp_path, target, "-I", source / "lib"), tmp_path, target, cmake)()
    run = RUNTIMES[target]()
    assert (run(tmp_path / "build/linked").stdout, run(tmp_path / "build/plain").stdout) == (OUTPUT, "11")


@pytest.mark.slow
def test_a_function_that_no_source_defines_is_an_error_at_its_call(tmp_path):
    main = "__device__ int absent();\n__global__ void k(int* v) {\n*v = absent(); }\nint main() {}"
    source = write_tree(tmp_path / "in", {"main.cu": main, "other.cu": "__device__ int one() { return 1; }"})
    done = decuda("migrate", "--strict", "-t", "opencl", "-i", source, "-o", tmp_path / "out")
    assert done.status == 1 and re.search(r"main.cu:3:.*no source in the device link defines", done.stderr)
    assert re.search(r"opencl +1/2 +\(50%\) +0/1", done.stdout)


@pytest.mark.exhaustive
@pytest.mark.parametrize("target", ["hip", "sycl", "opencl", "rust"])
def test_the_conformance_programs(tmp_path, target, cmake):
    """Other tests build these for every target, so the variable above must ask for the slower ones."""
    build(migrated(CONFORMANCE[0].parent, tmp_path, target), tmp_path, target, cmake)()
    for program in CONFORMANCE:
        executable = tmp_path / "build" / program.name / "main"
        if target == "hip":
            assert b"amdgcn-amd-amdhsa--gfx90a" in executable.read_bytes()
        else:
            check_output(program, RUNTIMES[target]()(executable, timeout=300).stdout)


def test_the_manuals_commands(tmp_path, decuda_program, cmake, make, pocl):
    done = follow_commands("docs/migrated-trees.md", tmp_path, decuda_program, cmake, runtime=pocl)
    assert done.stdout.endswith("10000 of 10000 results are right\n")


def test_each_program_gets_the_sources_of_its_folder(tmp_path):
    main = "int main() {}"
    files = {"a/run.cu": main, "a/part.cu": "", "b/run.cu": main, "b/deep/part.c": "", "lib/all.c": ""}
    files |= {"b/off.cpp": f"#if 0\n{main}\n#endif", "build/CMakeCache.txt": "", "build/probe.c": main}
    tree = migrated(write_tree(tmp_path / "in", files), tmp_path, "hip")
    calls = re.findall(
        r"^(?:add_\w+|target_link_libraries)\((.*)\)", (tree / "CMakeLists.txt").read_text(), re.M
    )
    assert [re.sub(r" (-Wl,\S+|STATIC|PRIVATE)", "", call) for call in calls] == [
        *("a-parts a/part.hip.cpp", "b-parts b/deep/part.c b/off.cpp", "common lib/all.c"),
        *("a-run a/run.hip.cpp", "a-run a-parts common", "b-run b/run.hip.cpp", "b-run b-parts common"),
    ]


def test_kernels_and_launches_are_laid_out(tmp_path):
    arguments = ", ".join(["values_on_the_device + offset_of_this_part"] * 2)
    source = f"""\
// Adds.
__global__ void add(int* a, int* b) {{
  // Only one.
  *a += *b;

  *b = 0;
}}
void run(int* values_on_the_device, int offset_of_this_part) {{
  add<<<1, 1>>>({arguments});  // Not in parallel.
}}
"""
    tree = migrated(write_tree(tmp_path / "in", {"a.cu": source}), tmp_path, "opencl")
    assert (
        (tree / "a.cl.cpp")
        .read_text()
        .startswith(f"""\
// Translated by decuda from "a.cu" to OpenCL.
#include <decuda/opencl/runtime.hpp>
// Adds.
__global__ void add(int* a, int* b) {{
  decuda::launch<struct this_kernel>(a, b);
}}
void run(int* values_on_the_device, int offset_of_this_part) {{
  // Not in parallel.
  (decuda::configure(1, 1),
    add({arguments}));
}}
""")
    )
    assert "Edit that file" in translated(tmp_path, source, in_build=True).files["main.hip.cpp"].decode()


def logical_lines(text):
    """The tokens, with a line for each directive and one for all the code between two."""
    code = blank(text)[0]
    literal = r"""(?P<quote>["']) *(?P=quote)"""
    tokens = re.finditer(rf"(?m)^[ \t]*#[^\n]*?(?=\S|$)|{literal}|\w+|[-+<>=&|:#/*]+|\S|\n", code)
    kept, is_directive = [], False
    for token in tokens:
        is_directive |= token[0].strip() == "#" and code[token.start() - 1 : token.start()] in ("", "\n")
        if token[0] != "\n" or is_directive:
            kept.append(text[token.start() : token.end()].strip(" \t"))
        is_directive &= token[0] != "\n"
    return kept


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["\n", "\r\n"])
def test_laying_out_changes_no_token(tmp_path, ending):
    """With so little room, nearly every line is broken."""
    from decuda.rewrite import line_layout

    for path in sorted(REPOSITORY.glob("tests/conformance/programs/t[23]*/main.cu")):
        original = path.read_text("latin-1").replace("\n", ending) + 'auto raw = R"(a {\n\n b; } c \\\n)";\n'
        changed = re.sub(r"(?<=\)) \{", " { wrap([&] { a;", original).replace("; }", "; }); }")
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(line_layout, "WIDTH", 40)
            result = line_layout.laid_out(changed, original, 0)
        assert logical_lines(result) == logical_lines(changed)
        assert result.count("\n") > changed.count("\n")
