import pytest
from hypothesis import given
from hypothesis import strategies as st

from decuda.rewrite.edits import Edits, OverlapError
from decuda.source import Span
from tests.support.translating import lexed


def test_an_overlap_is_an_error():
    edits = Edits(lexed("abcd"))
    edits.replace(Span(0, 2), "x")
    edits.replace(Span(1, 3), "y")
    with pytest.raises(OverlapError):
        edits.apply()


def test_wraps_nest_whatever_the_order_of_the_calls():
    edits = Edits(lexed("abc"))
    edits.wrap(Span(0, 1), "[", "]")
    edits.wrap(Span(1, 2), "<", ">")
    edits.wrap(Span(0, 2), "(", ")")
    assert edits.apply() == "([a]<b>)c"


def test_erasing_takes_inner_edits_with_it_and_moving_carries_them():
    edits = Edits(lexed("ab cd e"))
    edits.replace(Span(0, 1), "A")
    edits.move(Span(0, 2), 7)
    edits.replace(Span(3, 4), "C")
    edits.erase(Span(3, 5), "-")
    assert edits.apply() == " - eAb"


def test_a_macro_stays_one_logical_line():
    text = "#define M a /*\n*/ b \\\n c\nd"
    edits = Edits(lexed(text))
    edits.replace(Span(text.index("a"), text.index("c")), "x")
    assert edits.apply() == "#define M x \\\n \\\nc\nd"


@given(st.text("ab \n", max_size=30), st.sets(st.integers(0, 30)))
def test_edits_keep_the_number_of_lines(text, cuts):
    offsets = sorted(cut for cut in cuts if cut <= len(text))
    edits = Edits(lexed(text))
    for start, end in zip(offsets[::2], offsets[1::2], strict=False):
        edits.replace(Span(start, end), "x")
    assert edits.apply().count("\n") == text.count("\n")
