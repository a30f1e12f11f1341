"""The manual says what the product does. A snippet's language decides how it is tested:

cmake, meson     built, in build_systems/test_manual.py
sh, python       run; the samples' commands in build_systems/, Rust's in rust/, and a toolkit's in toolkit/
cuda             translated
c, cpp, rust     found in the translation of a cuda snippet just before it, or else in a tested program
text             not code
"""

import argparse
import importlib
import inspect
import itertools
import re
import shutil
import sys
from pathlib import Path

import pytest

import decuda as api
from decuda.options import Target
from scripts.generated_docs import pages
from tests.support.commands import REPOSITORY, run
from tests.support.manual import FENCED, PAGES, SNIPPETS, follow_commands, snippets
from tests.support.toolchains import Tool
from tests.support.translating import decuda, translated

SUFFIXES = {"c": (".c", ".cl"), "cpp": (".cpp", ".hpp", ".cu", ".cuh"), "rust": (".rs",)}
PAGES_WITH_OWN_TESTS = {"README.md", "sample-projects/README.md"}
PAGES_WITH_OWN_TESTS |= {
    f"docs/{name}.md" for name in ("hip", "sycl", "rust", "toolkit", "tutorial", "migrated-trees")
}
BEFORE = {later: earlier for earlier, later in itertools.pairwise(SNIPPETS) if earlier.page == later.page}


def prose_of(page):
    return FENCED.sub("", (REPOSITORY / page).read_text())


def targets_of(page):
    return [target for target in Target if target == Path(page).stem] or list(Target)


def without_spaces(text):
    return "".join(text.split())


@pytest.mark.parametrize("page", PAGES)
def test_all_code_is_in_a_form_that_is_tested(page):
    languages = {snippet.language for snippet in SNIPPETS if snippet.page == page}
    assert languages <= {"cmake", "meson", "sh", "python", "cuda", *SUFFIXES, "text"}
    assert re.findall(r"\n\n(?: {4}|\t).*|```.*|~~~.*", prose_of(page)) == []


def test_generated_pages_have_not_drifted():
    stale = [path.name for path, text in pages().items() if path.read_text() != text]
    assert not stale, "run python -m scripts.generated_docs"


@pytest.mark.slow
@pytest.mark.parametrize("page", sorted({snippet.page for snippet in snippets("sh")} - PAGES_WITH_OWN_TESTS))
def test_commands_run(page, tmp_path, decuda_program):
    assert follow_commands(page, tmp_path, decuda_program).stderr == ""


@pytest.mark.slow
def test_the_readmes_first_command_works_in_a_clone(decuda_program):
    (command,) = re.findall(r"`decuda (migrate .*?--dry-run)`", prose_of("README.md"))
    done = decuda_program(*command.split(), cwd=REPOSITORY)
    assert (done.stderr, done.stdout.count("(100%)")) == ("", 2 * len(Target))


def test_the_python_api_is_documented():
    page = (REPOSITORY / "docs/cli.md").read_text().partition("## From Python")[2]
    public = api.Options._fields[: api.Options._fields.index("system_includes")]
    names = {*api.__all__, *public, *inspect.signature(api.migrate_tree).parameters}
    assert names <= set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", page))))


def test_the_sycl_commands_build_a_program(tmp_path, decuda_program, icpx, intel_opencl):
    assert follow_commands("docs/sycl.md", tmp_path, decuda_program, icpx, runtime=intel_opencl).stderr == ""
    assert intel_opencl(tmp_path / "program").stdout == "10000 of 10000 results are right\n"


def test_the_hip_commands_run_in_a_checkout(tmp_path, decuda_program, cxx):
    for folder in ("decuda", "scripts"):
        shutil.copytree(REPOSITORY / folder, tmp_path / folder)
    table = tmp_path / "decuda/api/tables/runtime.txt"
    fresh = table.read_text()
    table.write_text(re.sub(r"(?m)^(cudaMalloc .*)=$", r"\1-", fresh))
    assert table.read_text() != fresh
    follow_commands("docs/hip.md", tmp_path, decuda_program, Tool(Path(sys.executable)))
    assert table.read_text() == fresh


@pytest.mark.parametrize("snippet", snippets("python"), ids=str)
def test_python_prints_what_its_comments_say(snippet, tmp_path):
    shutil.copytree(REPOSITORY / "sample-projects/cmake-minimal", tmp_path / "src")
    done = run(sys.executable, "-c", snippet.text, cwd=tmp_path, environment={"PYTHONPATH": REPOSITORY})
    assert done.stdout.splitlines() == re.findall(r"print\(.*\)  # (.*)", snippet.text)


@pytest.mark.parametrize("snippet", snippets("cuda"), ids=str)
def test_cuda_translates(snippet, tmp_path):
    for target in targets_of(snippet.page):
        diagnostics = translated(tmp_path, snippet.text, target=target).diagnostics
        assert [each for each in diagnostics if each.severity != "note"] == []


@pytest.mark.parametrize(
    "snippet", [snippet for snippet in SNIPPETS if snippet.language in SUFFIXES], ids=str
)
def test_other_code_is_what_is_emitted_or_part_of_a_tested_program(snippet, tmp_path):
    if (source := BEFORE.get(snippet)) and source.language == "cuda":
        results = (translated(tmp_path, source.text, target=target) for target in targets_of(snippet.page))
        texts = [data.decode() for result in results for data in result.files.values()]
    else:
        paths = (*REPOSITORY.glob("tests/**/*.*"), *REPOSITORY.glob("sample-projects/**/*.*"))
        texts = [path.read_text("latin-1") for path in paths if path.suffix in SUFFIXES[snippet.language]]
    assert any(without_spaces(snippet.text) in without_spaces(text) for text in texts)


@pytest.mark.parametrize("target", Target)
def test_the_escape_hatches_work(tmp_path, target):
    page = "docs/escape-hatches.md"
    source = snippets("cuda", page)[0].text + "__global__ void k(int* a) { *a = processor(); }"
    (tmp_path / "map").write_text(snippets("text", page)[0].text)
    assert translated(tmp_path, source, target=target, api_maps=(str(tmp_path / "map"),)).diagnostics == []


@pytest.mark.parametrize("command", ["migrate", "generate", "inspect", "list_apis"])
def test_every_flag_is_documented(command):
    parser = argparse.ArgumentParser("decuda", add_help=False)
    importlib.import_module(f"decuda.cli.{command}").add_arguments(parser)
    flags = set(re.findall(r"(?<![\w-])--?[A-Za-z][\w-]*", parser.format_help()))
    assert flags <= set(re.findall(r"--?[\w-]+", (REPOSITORY / "docs/cli.md").read_text()))
    assert decuda(command.replace("_", "-"), "--help").status == 0


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    path = REPOSITORY / page
    prose = re.sub(r"`[^`\n]*`", "", prose_of(page))
    for name, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
        destination = path.parent / name if name else path
        assert destination.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", destination.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).replace(" ", "-") for heading in headings]
