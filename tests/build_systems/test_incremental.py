"""A change reruns exactly its dependents, gives the right program at once, and leaves the next build idle."""

import re
import shutil

from tests.build_systems.projects import (
    EVERY_CMAKE,
    UNTRANSLATABLE,
    Work,
    header_defining,
    program_printing,
    under,
)
from tests.support import toolchains
from tests.support.cmake import write_launcher
from tests.support.commands import REPOSITORY

NOTHING = Work.on()


def api_map(spelling):
    return f"cudaSuccess constant {spelling} = = ="


def expect(project, work, **outputs):
    assert project.work() == work
    assert {name: project.output_of(name) for name in outputs} == {k: str(v) for k, v in outputs.items()}
    assert project.work() == NOTHING


def expect_failure(project, *mentions):
    for _ in range(2):  # a failure must not look up to date the second time
        done = project.build(check=False)
        assert done.returncode != 0
        assert all(text in done.stdout + done.stderr for text in mentions), done.stdout + done.stderr


@under(*EVERY_CMAKE, "middle-make", "meson")
def test_a_day_of_edits(project):
    project.describe_programs({"one": "STEP=0", "two": "STEP=0"})
    project.write({
        "one.cu": program_printing("outer() + STEP", '"outer.cuh"'),
        "two.cu": program_printing("2 + STEP"),
        "include/outer.cuh": header_defining("outer", "inner()", '"nested dir/inner.cuh"'),
        "include/nested dir/inner.cuh": header_defining("inner", "1"),
        "include/unused.cuh": header_defining("unused", "0"),
    })  # fmt: skip
    project.configure()
    expect(project, Work.on("one", "two"), one=1, two=2)

    # Edit a source, then a nested header.
    project.write({"two.cu": program_printing("3 + STEP")})
    expect(project, Work.on("two"), two=3)
    project.write({"include/nested dir/inner.cuh": header_defining("inner", "4")})
    expect(project, Work.on("one"), one=4)

    # Touch files, then edit a header that nothing includes.
    (project.source / "two.cu").touch()
    (project.source / "include/outer.cuh").touch()
    expect(project, Work({"one", "two"}, set()))
    project.write({"include/unused.cuh": header_defining("unused", "5")})
    expect(project, NOTHING)

    # Add an include, then edit that header.
    project.write({"two.cu": program_printing("unused() + STEP", "<unused.cuh>")})
    expect(project, Work.on("two"), two=5)
    project.write({"include/unused.cuh": header_defining("unused", "6")})
    expect(project, Work.on("two"), two=6)

    # Rename a header.
    (project.source / "include/unused.cuh").rename(project.source / "include/used.cuh")
    project.write({"two.cu": program_printing("unused() + STEP", "<used.cuh>")})
    expect(project, Work.on("two"), two=6)
    assert project.generated("*unused*") == []

    # Include a header, and only then create it.
    project.write({"two.cu": program_printing("late() + STEP", '"later/late.cuh"')})
    expect_failure(project, "late.cuh")
    project.write({"include/later/late.cuh": header_defining("late", "7")})
    expect(project, Work.on("two"), two=7)

    # Change a definition.
    project.describe_programs({"one": "STEP=10", "two": "STEP=0"})
    expect(project, Work.on("one"), one=14)

    # Delete a generated header, then a generated source.
    for pattern in ("*inner*", "one.hip.cpp"):
        (generated,) = (path for path in project.generated(pattern) if path.is_file())
        generated.unlink()
        expect(project, Work.on("one"), one=14)

    # Break the source, and mend it.
    project.write({"two.cu": UNTRANSLATABLE})
    expect_failure(project, "two.cu:1:", "[decuda-inline-ptx]")
    assert project.generated("two.hip.cpp") == []
    project.write({"two.cu": program_printing("8")})
    expect(project, Work.on("two"), two=8)

    project.clean()
    assert project.generated("*.hip.cpp") == []
    expect(project, Work.on("one", "two"), one=14, two=8)


@under("newest-ninja", "oldest-make", "meson")
def test_upgrading_decuda_regenerates(project, tmp_path):
    package = shutil.copytree(REPOSITORY / "decuda", tmp_path / "site/decuda")
    launcher = tmp_path / "site/bin/decuda"
    write_launcher(launcher.parent, package.parent)
    project.decuda = toolchains.Tool(launcher)
    project.describe_programs({"one": "UNUSED"})
    project.write({"one.cu": program_printing("cudaSuccess"), "include/empty.h": ""})
    project.configure()
    expect(project, Work.on("one"), one=0)

    table = package / "api/tables/runtime.txt"
    table.write_text(re.sub(r"\bhipSuccess\b", "int{9}", table.read_text()))
    expect(project, Work.on("one"), one=9)


@under("newest-ninja", "oldest-make")
def test_an_api_map_is_a_dependency(project):
    project.describe("""
        add_executable(one)
        decuda_add_translated_sources(one BACKEND hip SOURCES one.cu OPTIONS --api-map names.txt)
    """)
    source = "enum { three = 3, four };\n" + program_printing("cudaSuccess")
    project.write({"one.cu": source, "names.txt": api_map("three")})
    project.configure()
    expect(project, Work.on("one"), one=3)
    project.write({"names.txt": api_map("four")})
    expect(project, Work.on("one"), one=4)


@under("newest-ninja", "oldest-make", "meson")
def test_the_sources_are_never_written_to(project):
    project.describe_programs({"one": "UNUSED"})
    project.write({"one.cu": program_printing("f()", "<f.cuh>"), "include/f.cuh": header_defining("f", "1")})
    paths = [project.source, *project.source.rglob("*")]
    for path in paths:
        path.chmod(path.stat().st_mode & ~0o222)
    # root may write all the same, so look at the times too. Meson itself puts a lock in subprojects/.
    paths = [path for path in paths if path.name != "subprojects"]
    before = [path.stat().st_mtime_ns for path in paths]
    project.configure()
    expect(project, Work.on("one"), one=1)
    assert [path.stat().st_mtime_ns for path in paths] == before
