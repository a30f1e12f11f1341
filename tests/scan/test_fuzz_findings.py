"""Nonsense on which scripts/fuzz.py once made decuda fail."""

import pytest

from tests.support.translating import translated

FINDINGS = [
    '__constant__ __constant__ ::asm("mov.u32");',
    "__host__ <\n#ifdef M\nk<<<1,2>>>(a)",
]


@pytest.mark.parametrize("target", ["hip", "sycl"])
@pytest.mark.parametrize("source", FINDINGS)
def test_it_is_translated_line_for_line(tmp_path, source, target):
    assert translated(tmp_path, source, target=target).text.count("\n") == source.count("\n")
