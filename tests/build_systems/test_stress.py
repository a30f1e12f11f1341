"""Many sources that share headers, built in parallel and killed part of the way through."""

import contextlib
import os
import signal
import subprocess

from tests.build_systems.projects import Work, header_defining
from tests.support import toolchains

SOURCES, HEADERS, JOBS = 64, 8, 16


def kill_after(project, steps):
    """Kills Ninja and all its commands, each of which is a process group of its own."""
    command = [toolchains.ninja().path, "-C", project.folder, f"-j{JOBS}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, start_new_session=True) as ninja:
        for _ in range(steps + 1):
            assert ninja.stdout.readline(), "the build ended before it could be killed"
        ninja.send_signal(signal.SIGSTOP)
        for process in filter(str.isdigit, os.listdir("/proc")):
            with contextlib.suppress(ProcessLookupError):
                if int(process) != ninja.pid and os.getsid(int(process)) == ninja.pid:
                    os.killpg(os.getpgid(int(process)), signal.SIGKILL)
        ninja.kill()


def generated_files(project):
    files = (path for path in (project.folder / "decuda").rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in files}


def test_killed_builds_end_as_a_clean_one_does(project):
    project.describe("""
        add_executable(app main.cpp)
        file(GLOB sources *.cu)
        decuda_add_translated_sources(app BACKEND hip SOURCES ${sources})
    """)
    originals = {f"h{n}.cuh": header_defining(f"h{n}", f"base() + {n}", '"base.cuh"') for n in range(HEADERS)}
    originals["base.cuh"] = header_defining("base", "0")
    project.write(originals)
    project.write({"main.cpp": '#include <cstdio>\nint total; int main() { std::printf("%d", total); }'})
    for n in range(SOURCES):
        name = f"h{n % HEADERS}"
        source = f'#include "{name}.cuh"\nextern int total; static int add = total += {name}();'
        project.write({f"s{n}.cu": source})
    project.configure("-DCMAKE_BUILD_TYPE=")
    project.build(f"-j{JOBS}")
    clean = generated_files(project)
    assert len(clean) >= 3 * SOURCES

    project.write({"h0.cuh": header_defining("h0", "100")})
    kill_after(project, SOURCES // HEADERS + 3)  # while compiling
    for base, steps in ((1, 9), (2, 3)):
        project.write({"base.cuh": header_defining("base", base)})
        kill_after(project, steps)
    # The headers end as they began, so whatever a killed build left behind would be stale.
    project.write(originals)
    kill_after(project, 14)
    project.build(f"-j{JOBS}")

    assert generated_files(project) == clean
    assert project.output_of("app") == str(sum(n % HEADERS for n in range(SOURCES)))
    assert project.work() == Work.on()
