from hypothesis import given, settings
from hypothesis import strategies as st

from decuda.emit.namer import Namer


def is_reserved(name):
    return name in ("local", "half", "x_2") or name.startswith(("__", "cl_"))


def test_names_are_kept_where_they_can_be():
    namer = Namer(is_reserved)
    wishes = ["sum", "sum", "local", "local", "__mul", "cl_mem", "ns::scan<float, 4>", "", "2d"]
    assert [namer.fresh(wish) for wish in wishes] == [
        *("sum", "sum_2", "local_", "local_2", "mul", "user_cl_mem", "ns_scan_float_4", "unnamed", "n2d")
    ]


def test_scopes_avoid_their_parents_but_not_their_siblings():
    outer = Namer(is_reserved)
    outer.declare("function", "f")
    first, second = outer.scope(), outer.scope()
    assert (first.declare(1, "f"), first.declare(2, "i"), second.declare(3, "i")) == ("f_2", "i", "i")
    assert first["function"] == "f"


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(["x", "x_2", "x_", "cl", "cl_", "_", "__", "half", "half_"]) | st.text()))
def test_names_are_distinct_usable_identifiers(wishes):
    namer = Namer(is_reserved)
    names = [namer.fresh(wish) for wish in wishes]
    assert len(set(names)) == len(names)
    assert all(name.isascii() and name.isidentifier() and not is_reserved(name) for name in names)
