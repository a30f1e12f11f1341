import pytest
from hypothesis import given
from hypothesis import strategies as st

from decuda.scan.closure import Liveness
from decuda.scan.conditions import evaluate
from tests.support.translating import unit_of

DEAD, INACTIVE, UNDECIDED, LIVE = Liveness


def liveness_of_here(unit):
    ((file, token),) = [(file, token) for file in unit.files for token in file.find(["here"])]
    return unit.liveness(file, token.start)


@pytest.mark.parametrize(
    ("before", "expected"),
    [
        ("#if 0", DEAD),
        ("#if 0\n#else", LIVE),
        ("#if 1\n#elif UNHEARD_OF", DEAD),
        ("#ifdef DECUDA_TARGET_HIP", LIVE),
        ("#if DECUDA_TARGET_SYCL && __UNHEARD_OF__", DEAD),
        ("#if !defined DECUDA_TARGET_HIP", DEAD),
        ("#ifndef __CUDACC__", DEAD),
        ("#ifdef __CUDA_ARCH__", LIVE),
        ("#ifndef __CUDA_ARCH__", LIVE),
        ("#if __CUDA_ARCH__ >= 900", DEAD),
        ("#ifdef UNHEARD_OF", INACTIVE),
        ("#ifndef UNHEARD_OF", LIVE),
        ("#ifdef __UNHEARD_OF__", UNDECIDED),
        ("#ifdef __UNHEARD_OF__\n#else", UNDECIDED),
        ("#if __has_include(<x.h>)", UNDECIDED),
        ("#if GIVEN == 2", LIVE),
        ("#ifdef TWICE", LIVE),
        ("#undef GIVEN\n#ifdef GIVEN", DEAD),
        ("#define A B + 1\n#define B 2\n#if A * 2 == 4", LIVE),
        ("#define A A\n#if A", UNDECIDED),
        ("#ifndef __GUARD__\n#define __GUARD__", LIVE),
        ("#if 1 / 0", UNDECIDED),
    ],
)
def test_branches(tmp_path, before, expected):
    unit = unit_of(tmp_path, f"{before}\nhere\n#endif", definitions=("GIVEN=2", "TWICE(x)=2 * x"))
    assert liveness_of_here(unit) is expected


@pytest.mark.parametrize(("use", "expected"), [("OUTER", LIVE), ("#if 0\nOUTER\n#endif", UNDECIDED)])
def test_a_macro_body_is_as_live_as_its_uses(tmp_path, use, expected):
    assert liveness_of_here(unit_of(tmp_path, f"#define INNER here\n#define OUTER INNER\n{use}")) is expected


@pytest.mark.parametrize(("after", "expected"), [("", DEAD), ('#include "a.h"', LIVE)])
def test_a_header_is_as_live_as_its_liveliest_include(tmp_path, after, expected):
    unit = unit_of(tmp_path, f'#if 0\n#include "a.h"\n#endif\n{after}', {"a.h": "#pragma once\nhere"})
    assert liveness_of_here(unit) is expected


def test_layers_of_unguarded_headers_take_no_exponential_time(tmp_path):
    headers = {f"{level}.h": f'#include "{level + 1}.h"\n' * 2 for level in range(60)} | {"60.h": "here"}
    assert liveness_of_here(unit_of(tmp_path, '#include "0.h"', headers)) is LIVE


arithmetic = st.recursive(
    st.integers(0, 9).map(str),
    lambda inner: (
        st.tuples(inner, st.sampled_from("+-*&|^"), inner).map(" ".join)
        | inner.map("({})".format)
        | inner.map("~{}".format)
    ),
)


@given(arithmetic)
def test_precedence_agrees_with_python_where_the_languages_do(expression):
    assert evaluate(expression, {}) == (eval(expression), True)
