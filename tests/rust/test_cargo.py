"""The three ways into Cargo: the migrated package, its launch functions, and a build script."""

import re
import shutil
from pathlib import Path

from tests.support.commands import REPOSITORY, run

CUST_HOST = Path(__file__).parent / "cust_host"
FILLING = """
static __global__ void fill(int *cell) { *cell = VALUE; }
int FUNCTION() {
    int *cell; cudaMallocManaged(&cell, 4); fill<<<1, 1>>>(cell); cudaDeviceSynchronize(); return *cell;
}
"""


def test_cargo_builds_a_migrated_tree_whatever_its_files_are_called(migrated, cargo, cxx):
    names = ["lib.cu", "build.cu", "src/main.cu", "runtime.cu", "type.cu", "2 d/é.cu", "2-d/é.cu"]
    tree = migrated(
        {name: f"#define VALUE {n}\n#define FUNCTION f{n}{FILLING}" for n, name in enumerate(names)}
    )
    assert "warning" not in cargo("build", cwd=tree).stderr

    (tree / "main.cpp").write_text("int f5(), f6(); int main() { return 10 * f5() + f6(); }")
    hosts = [tree / "main.cpp", *tree.glob("2*/*.rs.cpp")]
    cxx("-std=c++17", "-I", tree, *hosts, tree / "target/debug/libkernels.a", "-pthread", "-o", tree / "main")
    assert run(tree / "main", check=False).returncode == 56


def test_launch_functions_run_through_cust(migrated, build_ptx, cargo, cxx, tmp_path):
    tree = migrated({"bodies.cu": (CUST_HOST / "bodies.cu").read_text()})
    symbols = re.findall(r"\.visible \.(?:entry|global .*) (\w+)[(\[]", build_ptx(tree))
    cargo("build", cwd=tree)
    driver = tmp_path / "cuda/lib64/libcuda.so"
    driver.parent.mkdir(parents=True)
    kernels = [*(f"-u{symbol}" for symbol in symbols), tree / "target/debug/libkernels.a"]
    cxx("-shared", "-fPIC", CUST_HOST / "driver.cpp", *kernels, "-o", driver)

    host = shutil.copytree(CUST_HOST, tmp_path / "host")
    assert (
        "warning: `kernels`"
        not in cargo("build", cwd=host, environment={"CUDA_LIBRARY_PATH": tmp_path / "cuda"}).stderr
    )
    assert (
        run(host / "target/debug/host", environment={"LD_LIBRARY_PATH": driver.parent}).stdout
        == "81280 162560 -1.5 1\n"
    )


def test_the_build_script_sample_follows_edits(cargo, decuda_program, tmp_path):
    project = shutil.copytree(REPOSITORY / "sample-projects/cargo-build-script", tmp_path / "my project")

    def cargo_run():
        environment = decuda_program.environment | {"DECUDA": decuda_program.path}
        return cargo("run", "--offline", cwd=project, environment=environment)

    def edit(name, old, new):
        (project / name).write_text((project / name).read_text().replace(old, new))

    first = cargo_run()
    assert first.stdout == "dot product: 1001000\n"
    assert "warning" not in first.stderr
    assert "Compiling" not in cargo_run().stderr
    edit("kernels/dot.cu", "x[i] * y[i]", "x[i] * y[i] * 2")
    assert cargo_run().stdout == "dot product: 2002000\n"
    edit("kernels/warp.cuh", "return value;", "return -value;")
    assert cargo_run().stdout == "dot product: -2002000\n"
