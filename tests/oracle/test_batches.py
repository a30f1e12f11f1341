"""The harness notices what goes wrong, and goes on."""

import pytest

from tests.oracle import batches
from tests.oracle.batches import Builder, Mismatch, batch_source, mismatches, standalone_source
from tests.oracle.cases import FAMILIES, Judged, case_of, judge
from tests.oracle.draft import ONE_WARP, Draft


def case_with(seed, statement):
    draft = Draft(seed)
    draft.start(ONE_WARP)
    draft.add(statement)
    return draft.finish("plain")


def test_nvcc_accepts_the_random_kernels(tmp_path, nvcc):
    batch = [Judged(case_of(seed), {}) for seed in range(2 * len(FAMILIES))]
    (tmp_path / "main.cu").write_text(batch_source(batch))
    nvcc("-std=c++17", "-ptx", "main.cu", cwd=tmp_path)


def test_each_kind_of_failure_is_put_down_to_its_kernel(tmp_path, rustc):
    batch, _ = judge([case_with(seed, "v++;") for seed in range(5)], tmp_path)
    for seed, statement in {0: "v += 2;", 1: "__trap();", 3: "v += missing;"}.items():
        batch[seed] = batch[seed]._replace(case=case_with(seed, statement))
    found = mismatches(Builder("rust", tmp_path).build(batch), "rust")
    reasons = {mismatch.judged.case.seed: mismatch.reason for mismatch in found}
    assert reasons.keys() == {0, 1, 3}
    assert "words differ" in reasons[0] and "cudaErrorLaunchFailure" in reasons[1] and "refused" in reasons[3]


@pytest.mark.parametrize(("statement", "verdict"), [("v++;", "PASS"), ("v--;", "FAIL")])
def test_a_saved_kernel_checks_itself(tmp_path, monkeypatch, pocl, statement, verdict):
    (judged,), _ = judge([case_with(0, "v++;")], tmp_path)
    saved = standalone_source(Mismatch(judged._replace(case=case_with(0, statement)), "two\nlines"))
    monkeypatch.setattr(batches, "batch_source", lambda batch: saved)
    ((program, _),), _ = Builder("opencl", tmp_path).build([judged])
    assert pocl(program, check=False).stdout.splitlines()[-1] == verdict
