"""Small inputs of the kinds that break CUDA translators. Each one's expect.json says why."""

import json
import re
from pathlib import Path

import pytest

CASES = sorted(Path(__file__).with_name("cases").iterdir())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_translates_to_hip(case, decuda_program, hipcc, tmp_path):
    expected = json.loads((case / "expect.json").read_text(encoding="utf-8"))
    done = decuda_program("migrate", "-i", case, "-o", tmp_path, "-t", "hip", *expected.get("flags", []))

    tree = tmp_path / "hip"
    files = [path for path in tree.rglob("*") if path.is_file() and tree / "decuda" not in path.parents]
    text = "\n".join(path.read_bytes().decode(errors="replace") for path in files)
    assert [wanted for wanted in expected["hip_contains"] if wanted not in text] == []
    assert [pattern for pattern in expected["hip_lacks"] if re.search(pattern, text)] == []
    if line := expected["diagnostic_line"]:
        assert re.search(rf"main\.cu:{line}:\d+: (warning|error):", done.stderr)
    if expected["hip_compiles"]:
        hipcc("-std=c++17", "-fsyntax-only", f"-I{tree}", tree / "main.hip.cpp")
