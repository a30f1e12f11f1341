"""Every CMake and Meson snippet in the manual builds the same small program."""

import re

import pytest

from tests.build_systems.projects import header_defining, program_printing
from tests.support.commands import REPOSITORY

FILES = {
    "main.cu": program_printing("cudaSuccess + 1"),
    "a/kernels.cu": "",
    "b/kernels.cu": "",
    "table.cuh.in": header_defining("table", "0"),
    "include/empty.h": "",
    "names.txt": "",
}


def snippets(language):
    page = (REPOSITORY / f"docs/{language}.md").read_text()
    blocks = re.findall(rf"^```{language}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert blocks
    kind = "meson" if language == "meson" else "newest-ninja"
    return [pytest.param(kind, language, block, id=f"{language}-{n}") for n, block in enumerate(blocks)]


@pytest.mark.parametrize(
    ("project", "language", "snippet"), snippets("cmake") + snippets("meson"), indirect=["project"]
)
def test_snippet(project, language, snippet):
    project.write(FILES)
    project.describe(snippet)
    if "project(" in snippet:
        project.write({"meson.build" if language == "meson" else "CMakeLists.txt": snippet})
    project.configure()
    project.build()
    assert project.output_of("app") == "1"
