import hashlib
import shutil
import tarfile

import pytest

from tests.build_systems.projects import Work, header_defining, program_printing, under
from tests.support.commands import REPOSITORY

pytestmark = under("meson")


def by_link(subprojects):
    (subprojects / "decuda").symlink_to(REPOSITORY / "meson")


def by_wrap(subprojects):
    archive = subprojects / "packagefiles/decuda.tar"
    archive.parent.mkdir()
    with tarfile.open(archive, "w") as stream:
        for name in ("meson.build", "meson.options", "meson"):
            stream.add(REPOSITORY / name, f"decuda/{name}")
    digest = hashlib.sha256(archive.read_bytes()).hexdigest()
    (subprojects / "decuda.wrap").write_text(
        f"[wrap-file]\nsource_filename = decuda.tar\nsource_hash = {digest}\n"
    )


@pytest.mark.parametrize("provide", [by_link, by_wrap])
def test_ways_to_provide_the_subproject(project, provide):
    project.describe_programs({"one": "VALUE=1"})
    shutil.rmtree(project.source / "subprojects/decuda")
    provide(project.source / "subprojects")
    project.write({"one.cu": program_printing("VALUE"), "include/empty.h": ""})
    project.configure()
    project.build()
    assert project.output_of("one") == "1"


def test_equal_names_generated_sources_and_subdirectories(project):
    project.describe("subdir('app')")
    project.write({
        "app/meson.build": """
            hip = decuda.get_variable('hip')
            made = custom_target(input: 'made.in', output: 'made.cu', command: ['cp', '@INPUT@', '@OUTPUT@'])
            same = hip.process('a/same.cu', 'b/same.cu', preserve_path_from: meson.current_source_dir())
            executable('app', same, hip.process(made), dependencies: dependency('decuda-hip'))
        """,
        "app/made.in": "int a(); int b();\n" + program_printing("10 * a() + b()"),
        "app/a/same.cu": '#include "f.cuh"\nint a() { return f(); }',
        "app/b/same.cu": '#include "f.cuh"\nint b() { return g(); }',
        "app/a/f.cuh": header_defining("f", "1"),
        "app/b/f.cuh": header_defining("g", "2"),
    })  # fmt: skip
    project.configure()
    project.build()
    assert project.output_of("app/app") == "12"
    project.write({"app/a/f.cuh": header_defining("f", "3")})
    project.build()
    assert project.output_of("app/app") == "32"
    assert project.work() == Work.on()


def test_a_missing_toolchain_stops_configuring(project):
    project.describe("dependency('decuda-sycl')")
    assert "set CXX=icpx" in project.complaint()
