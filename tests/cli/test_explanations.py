"""Every diagnostic id has a page, and the page's examples do what it says."""

import re

import pytest

from decuda.resources import diagnostic_ids, explanation
from tests.support.commands import REPOSITORY, run
from tests.support.translating import decuda, translated

BLOCK = re.compile(r"^```(cuda|sh)(?: targets=(\S+))?\n(.*?)^```", re.MULTILINE | re.DOTALL)
PAGES = {id: BLOCK.findall(explanation(id)) for id in diagnostic_ids()}


def test_the_pages_are_those_of_the_ids_in_the_source():
    source = "".join(path.read_text() for path in (REPOSITORY / "decuda").rglob("*.py"))
    assert set(re.findall(r'"(decuda-[a-z-]+)"', source)) == set(PAGES)
    assert [id for id, blocks in PAGES.items() if not blocks] == ["decuda-internal"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("id", "target"),
    [(id, target) for id, blocks in PAGES.items() if blocks for target in blocks[0][1].split(",")],
)
def test_the_example_raises_the_id_and_the_way_round_does_not(tmp_path, decuda_program, id, target):
    def complaints(number, language, text):
        folder = tmp_path / str(number)
        folder.mkdir()
        if language == "cuda":
            return "".join(entry.render() for entry in translated(folder, text, target=target).diagnostics)
        script = f'PATH="$0:$PATH"\n{text}'
        return run("bash", "-c", script, decuda_program.path.parent, cwd=folder, check=False).stderr

    example, *ways_round = (complaints(number, each[0], each[2]) for number, each in enumerate(PAGES[id]))
    assert f"[{id}]" in example
    assert not [each for each in ways_round if f"[{id}]" in each or ": error: " in each]


def test_explain_prints_a_page_or_lists_them():
    page = decuda("explain", "decuda-inline-ptx").stdout
    assert page.startswith("decuda-inline-ptx: Inline PTX\n")
    assert "\nWay round:\n" in page
    assert [line.split()[0] for line in decuda("explain").stdout.splitlines()] == list(PAGES)
    assert decuda("explain", "decuda-nonsense").status == 2
