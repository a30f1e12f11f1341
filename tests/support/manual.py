"""The pages of the manual, and the code that they show."""

import os
import re
import shutil
from typing import NamedTuple

from tests.support import toolchains
from tests.support.commands import REPOSITORY

PAGES = ["README.md", "sample-projects/README.md"]
PAGES += sorted(f"docs/{path.name}" for path in REPOSITORY.glob("docs/*.md"))
FENCED = re.compile(r"^ *```(.*)\n((?s:.*?))^ *```$", re.MULTILINE)
# These fetch gigabytes, or read what was fetched.
_DOWNLOADS = (
    "rustup ",
    "scripts/vendor-headers",
    "python -m scripts.api_tables derive",
    "python -m scripts.api_tables types",
)


class Snippet(NamedTuple):
    page: str
    line: int
    language: str
    text: str

    def __str__(self):
        return f"{self.page}:{self.line}"


def _snippets_on(page):
    text = (REPOSITORY / page).read_text()
    for block in FENCED.finditer(text):
        yield Snippet(page, text.count("\n", 0, block.start()) + 1, *block.groups())


SNIPPETS = [snippet for page in PAGES for snippet in _snippets_on(page)]


def snippets(language, page=None):
    found = [snippet for snippet in SNIPPETS if snippet.language == language and page in (None, snippet.page)]
    assert found
    return found


def follow_commands(page, folder, *tools, runtime=toolchains.HOST):
    """Runs a page's commands in order, as a reader would who has `tools` on PATH and saxpy.cu in src/."""
    shutil.copytree(REPOSITORY / "sample-projects/cmake-minimal", folder / "src")
    lines = (line for snippet in snippets("sh", page) for line in snippet.text.splitlines())
    script = "\n".join(line for line in lines if not line.startswith(_DOWNLOADS))
    return runtime("bash", "-ec", script, cwd=folder, environment={"PATH": path_with(*tools)})


def path_with(*tools):
    return os.pathsep.join([*(str(tool.path.parent) for tool in tools), os.environ["PATH"]])
