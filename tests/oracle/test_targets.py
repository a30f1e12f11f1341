"""Random kernels compute on every target what they do in lockstep."""

import pickle

import pytest

from tests.opencl.test_devices import LAYER
from tests.oracle.batches import PLATFORMS, Builder, mismatches
from tests.oracle.cases import FAMILIES, case_of, judge
from tests.support.tiers import exhaustive

pytestmark = pytest.mark.slow

SEEDS = range(2 * len(FAMILIES))


@pytest.fixture(scope="module")
def batch(tmp_path_factory):
    return judge([case_of(seed) for seed in SEEDS], tmp_path_factory.mktemp("oracle"))[0]


def built_for(target, batch, build_once):
    def build(folder):
        (folder / "built").write_bytes(pickle.dumps(Builder(target, folder).build(batch)))

    return pickle.loads((build_once(f"oracle-{target}", build) / "built").read_bytes())


@pytest.mark.parametrize("platform", [name for name in PLATFORMS if name != "nvcc"])
def test_results_are_the_interpreters(batch, build_once, platform):
    built = built_for(PLATFORMS[platform].target, batch, build_once)
    assert list(map(str, mismatches(built, platform))) == []


@pytest.mark.parametrize("platform", ["sycl", exhaustive("pocl"), "intel", "rust"])
def test_the_careful_forms_give_them_too(batch, build_once, monkeypatch, platform):
    monkeypatch.setenv("POOLED", "1")
    test_results_are_the_interpreters(batch, build_once, platform)


def test_the_opencl_for_intels_gpus_gives_them_too(batch, build_once, cxx, tmp_path, monkeypatch):
    built = built_for("opencl", batch, build_once)
    cxx("-std=c++17", "-shared", "-fPIC", LAYER, "-o", "layer.so", cwd=tmp_path)
    monkeypatch.setenv("LD_PRELOAD", str(tmp_path / "layer.so"))
    monkeypatch.setenv("DEVICE_LAYER", "gpu")
    monkeypatch.setenv("DECUDA_OPENCL_INEXACT", "1")
    assert list(map(str, mismatches(built, "intel"))) == []


def test_no_barrier_diverges_in_random_control_flow(tmp_path):
    cases = (case_of(seed) for seed in range(30 * len(FAMILIES)))
    batch, undefined = judge([case for case in cases if case.family == "control_flow"], tmp_path)
    assert not undefined
    assert list(map(str, mismatches(Builder("opencl", tmp_path).build(batch), "oclgrind"))) == []


@pytest.mark.parametrize("platform", [exhaustive("sycl"), "pocl", exhaustive("rust-fibers")])
def test_results_are_wrong_without_the_analysis(batch, tmp_path, monkeypatch, platform):
    from decuda.analysis import hand_overs

    monkeypatch.setattr(hand_overs, "find_waits", lambda *arguments, **options: hand_overs.Waits())
    exchanges = [judged for judged in batch if judged.case.family in ("exchange", "tile")]
    found = mismatches(Builder(PLATFORMS[platform].target, tmp_path).build(exchanges), platform)
    assert any("words differ" in mismatch.reason for mismatch in found), list(map(str, found))
