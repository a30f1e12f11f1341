import os
import subprocess
import tempfile
from pathlib import Path

from hypothesis import example, given
from hypothesis import strategies as st

from decuda.output.depfile import make_depfile

RULES = (
    "rule run\n  command = cp saved.d out.d && touch out\n  depfile = out.d\n  deps = gcc\nbuild out: run\n"
)

_SPECIAL = [bytes([byte]) for byte in b" \t\n\r\\#$:;*?|%=~\"'<>()[]&^`a.\xe9"]
file_names = (
    st.lists(st.sampled_from(_SPECIAL) | st.binary(min_size=1, max_size=2), min_size=1, max_size=8)
    .map(b"".join)
    .filter(lambda name: b"/" not in name and b"\0" not in name and name.strip(b"."))
    .map(os.fsdecode)
)


@given(st.lists(file_names, min_size=1, max_size=4, unique=True))
@example(["two  spaces", " leading", "trailing ", "é,@+~"])
def test_ninja_reads_back_any_file_name(ninja, oldest_ninja, names):
    for tool in (ninja, oldest_ninja):
        with tempfile.TemporaryDirectory() as folder:
            root = Path(folder).resolve()
            for subfolder in ("source", "build/links"):
                (root / subfolder).mkdir(parents=True)
            files = [root / "source" / name for name in names]
            for file in files:
                file.touch()
            depfile = make_depfile("out", map(str, files), str(root / "build/links"))
            for link, path in depfile.links.items():
                os.symlink(path, link)
            (root / "build/saved.d").write_bytes(depfile.text)
            (root / "build/build.ninja").write_text(RULES)

            tool(cwd=root / "build")
            listing = subprocess.check_output([tool.path, "-t", "deps"], cwd=root / "build")
            recorded = [os.fsdecode(line[4:]) for line in listing.split(b"\n") if line.startswith(b"    ")]
            assert [Path(path).resolve() for path in recorded] == files


def test_ordinary_names_need_no_link():
    depfile = make_depfile("out put.cpp", ["/a b/x.cuh", "../y.h", "../y.h"], "links")
    assert depfile == (b"out\\ put.cpp: \\\n  /a\\ b/x.cuh \\\n  ../y.h\n", {})
