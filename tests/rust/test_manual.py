from tests.support.commands import run
from tests.support.manual import follow_commands


def test_the_commands_build_a_program_and_ptx(
    tmp_path, monkeypatch, decuda_program, cargo, rustc, rust_src, ptx_core
):
    tree = tmp_path / "out/rust"
    (tree / "target").mkdir(parents=True)
    (tree / "target/ptx").symlink_to(ptx_core / "ptx")
    monkeypatch.setenv("RUST_SRC_PATH", str(rust_src))
    follow_commands("docs/rust.md", tmp_path, decuda_program, cargo, rustc)
    assert run(tree / "saxpy").stdout == "10000 of 10000 results are right\n"
    assert ".visible .entry saxpy" in (tree / "kernels.ptx").read_text()
