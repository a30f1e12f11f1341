"""The manual says what the product does. Its CMake and Meson snippets are built in build_systems/."""

import argparse
import importlib
import re
import shutil
import sys

import pytest

from decuda.options import Target
from scripts.generated_docs import pages
from tests.support.commands import REPOSITORY, run
from tests.support.translating import decuda, translated

DOCS = REPOSITORY / "docs"
PAGES = [REPOSITORY / "README.md", REPOSITORY / "sample-projects/README.md", *sorted(DOCS.glob("*.md"))]


def blocks(language, *names):
    text = "".join((DOCS / name).read_text() for name in names)
    found = re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)
    assert found
    return found


@pytest.fixture
def project(tmp_path):
    shutil.copytree(REPOSITORY / "sample-projects/cmake-minimal", tmp_path / "src")
    return tmp_path


def test_generated_pages_have_not_drifted():
    stale = [path.name for path, text in pages().items() if path.read_text() != text]
    assert not stale, "run python -m scripts.generated_docs"


@pytest.mark.slow
@pytest.mark.parametrize("script", blocks("sh", "cli.md", "reports.md"), ids=lambda it: it.split()[1])
def test_commands_run(project, decuda_program, script):
    done = run("bash", "-ec", f'PATH="$0:$PATH"\n{script}', decuda_program.path.parent, cwd=project)
    assert done.stderr == ""


def test_the_python_example_runs(project):
    (script,) = blocks("python", "cli.md")
    printed = run(sys.executable, "-c", script, cwd=project, environment={"PYTHONPATH": REPOSITORY}).stdout
    assert printed.splitlines()[:2] == ["1", "['saxpy']"]


@pytest.mark.parametrize("target", Target)
def test_the_escape_hatches_work(tmp_path, target):
    source = "".join(blocks("cuda", "escape-hatches.md")) + "__global__ void k(int* a) { *a = lane(); }"
    (tmp_path / "map").write_text(*blocks("text", "escape-hatches.md"))
    assert translated(tmp_path, source, target=target, api_maps=(str(tmp_path / "map"),)).diagnostics == []


@pytest.mark.parametrize("command", ["migrate", "generate", "inspect", "list_apis"])
def test_every_flag_is_documented(command):
    parser = argparse.ArgumentParser("decuda", add_help=False)
    importlib.import_module(f"decuda.cli.{command}").add_arguments(parser)
    flags = set(re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", parser.format_help())) - {"-U", "-std"}
    assert flags <= set(re.findall(r"--?[\w-]+", (DOCS / "cli.md").read_text()))
    assert decuda(command.replace("_", "-"), "--help").status == 0


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(REPOSITORY)))
def test_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.DOTALL)
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        destination = page.parent / name if name else page
        assert destination.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", destination.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", it).replace(" ", "-") for it in headings]
