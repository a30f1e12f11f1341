"""A program links a backing library if it calls it, and only then."""

from tests.build_systems.projects import MesonProject
from tests.support.commands import REPOSITORY, run
from tests.support.translating import write_tree

CALLER = (REPOSITORY / "tests/toolkit/library_caller/caller.c").read_text()
BYSTANDER = "#include <cublas_v2.h>\ncublasHandle_t handle;\nint main() {}\n"


def test_under_meson(decuda_program, cxx, pocl, backing_libraries, tmp_path):
    project = MesonProject(tmp_path, decuda_program, cxx)
    project.describe("""
        foreach name : ['caller', 'bystander']
          sources = decuda.get_variable('opencl').process(name + '.cu')
          executable(name, sources, dependencies: dependency('decuda-opencl'))
        endforeach
    """)
    project.write({"caller.cu": CALLER, "bystander.cu": BYSTANDER})
    project.configure()
    project.build()
    assert pocl(project.executable("caller")).stdout == "5\n"
    assert "blas" not in run("readelf", "--dynamic", project.executable("bystander")).stdout


def test_a_missing_library_is_named_at_the_call(cxx, tmp_path):
    """A toolkit's found.h lists what is installed, so an empty one stands for a bare machine."""
    include = tmp_path / "include"
    run("cp", "-r", REPOSITORY / "decuda/include", include)
    text = "#include <decuda/opencl/runtime.hpp>\n#include <decuda/libraries/cublas/definitions.hpp>\n"
    text += "void f() { cublasCreate(nullptr); }\n"
    write_tree(tmp_path, {"include/decuda/libraries/core/found.h": "", "a.cpp": text})
    done = cxx("-DDECUDA_LINKED_RUNTIME", f"-I{include}", "-c", "a.cpp", cwd=tmp_path, check=False)
    assert "a.cpp:3:" in done.stderr and "apt install libopenblas-dev libclblast-dev" in done.stderr
