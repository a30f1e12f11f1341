import pytest

from decuda.scan.launches import find_launches, is_statement
from tests.support.translating import lexed


@pytest.mark.parametrize("before", ["", "if (ready) ", "else ", "x = y; ", "case 1: ", "return ", "a, "])
@pytest.mark.parametrize(
    "callee",
    [
        "k",
        "::k",
        "a::b::k<int, 2>",
        "k<A<B<int>>>",
        "k<(1 > 2)>",
        "Ops<T>::template k<3>",
        "(*pointer)",
        "(k<1, 2>)",
        "table[i + 1].kernel",
        "pick(a, b)",
        "self->kernel",
    ],
)
def test_the_callee_is_one_postfix_expression(before, callee):
    text = f"void f() {{ {before}{callee}<<<1, 2>>>(a); }}"
    (launch,), _ = find_launches(lexed(text))
    assert launch.callee.of(text) == callee


@pytest.mark.parametrize(
    "configuration",
    [
        "n >> 1, 1 << 5",
        "dim3(a, b), f(c), 0, s",
        "1, 2, bytes<A<int>>",
        "n<A<B<C>>>(1), 2",
        "a < b ? 1 : 2, 3",
    ],
)
@pytest.mark.parametrize(("opening", "closing"), [("<<<", ">>>"), ("<< <", " >> >")])
def test_the_configuration_ends_at_its_own_chevrons(configuration, opening, closing):
    text = f"k{opening}{configuration}{closing}(f<A<B<C>>>(x));"
    (launch,), _ = find_launches(lexed(text))
    assert launch.configuration.of(text).strip() == configuration
    assert launch.arguments.of(text) == "(f<A<B<C>>>(x))"


def test_a_templated_shift_operator_is_no_launch():
    assert find_launches(lexed("friend S& operator<< <T>(S&, const V<T>&);")) == ([], [])


def test_a_launch_that_never_closes_is_reported():
    assert find_launches(lexed("k<<<1, 2>>(a); j<<<1, 2>>>(b);"))[1] == [1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{ @; }", True),
        ("if (a) @; else b();", True),
        ("case 1: @;", True),
        ("#define M @", True),
        ("return @;", False),
        ("(void)@;", False),
        ("a ? b() : @;", False),
        ("@, b();", False),
        ("TIME(@);", False),
    ],
)
def test_statements_are_told_from_expressions(text, expected):
    file = lexed(text.replace("@", "k<<<1, 1>>>()"))
    (launch,), _ = find_launches(file)
    assert is_statement(file, launch.span) == expected
