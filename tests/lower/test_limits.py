"""Long code lowers, and a parser that crashes or hangs does no harm."""

import os
import signal
import time

import pytest

import decuda.lower
from decuda.ir import nodes as ir
from decuda.ir import visit
from decuda.lower.clang.isolation import ChildFailure, run_isolated
from tests.support.lowering import lowered

KERNEL = "__global__ void clear(int* out) { *out = 0; }\n"


def test_a_long_sum_and_a_long_chain_of_branches_lower(tmp_path):
    terms = " + ".join(f"in[{index}]" for index in range(3000))
    chain = " else ".join(f"if (*in == {index}) *out = {-index};" for index in range(500))
    result = lowered(tmp_path, f"__global__ void big(const int* in, int* out) {{ *out = {terms}; {chain} }}")
    body = result.kernels["big"].body
    assert sum(isinstance(node, ir.Index) for node in visit.expressions(body)) == 3000
    assert sum(isinstance(statement, ir.If) for statement in visit.statements(body)) == 500


def test_a_hang_in_the_parser_is_a_diagnostic(tmp_path, monkeypatch):
    monkeypatch.setattr(decuda.lower, "TIME_LIMIT", 1)
    doubling = "".join(f"#define M{level + 1} M{level} M{level}\n" for level in range(60))
    result = lowered(tmp_path, f"#define M0\n{doubling}M60\n{KERNEL}")
    (entry,) = result.diagnostics
    assert (entry.id, "did not finish" in entry.message) == ("decuda-parser", True)


def test_a_child_that_dies_or_hangs_is_reported():
    with pytest.raises(ChildFailure, match="crashed"):
        run_isolated(lambda: os.kill(os.getpid(), signal.SIGKILL), 60)
    with pytest.raises(ChildFailure, match="did not finish"):
        run_isolated(lambda: time.sleep(60), 0.1)


def test_one_parse_serves_both_targets_and_each_gets_its_own_module(tmp_path, monkeypatch):
    parses = []

    def counted(*arguments):
        parses.append(arguments)
        return run_isolated(*arguments)

    monkeypatch.setattr(decuda.lower, "run_isolated", counted)
    lowered(tmp_path, KERNEL, target="opencl").kernels["clear"].body.clear()
    assert lowered(tmp_path, KERNEL, target="rust").kernels["clear"].body
    assert len(parses) == 1
