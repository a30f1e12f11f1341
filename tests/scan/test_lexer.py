import pytest
from hypothesis import given
from hypothesis import strategies as st

from decuda.source import Span
from tests.support.translating import lexed

AWKWARD = [
    '"',
    "'",
    "/*",
    "*/",
    "//",
    "\\\n",
    "\\",
    "\n",
    "\r\n",
    'R"x(',
    ')x"',
    "#",
    "#if",
    "#else",
    "#endif",
]
PUNCTUATION = ["(", ")", "{", "}", "<<<", ">>>", "<", ">", ",", ";", " ", "a", "1", "::", "#define m "]
noise = st.lists(st.sampled_from(AWKWARD + PUNCTUATION), max_size=40).map("".join)


@pytest.mark.parametrize(
    "text",
    [
        "// hidden\nseen",
        "// a \\\n hidden\nseen",
        "// a \\\r\n hidden\r\nseen",
        "/* hidden \n hidden */ seen",
        "/*/ hidden */ seen",
        '"hidden \\" hidden" seen',
        '"\\\\" seen',
        "'\"' seen",
        "'\\'' seen",
        'R"(hidden " hidden\n)" seen',
        'u8R"a()" hidden)a" seen',
        'FOOR"(hidden" seen',
        "1'000 seen 2'000",
        "0xff'ff seen",
        "case'\"': seen",
        "#error don't hidden\nseen",
        "\ufeffseen",
    ],
)
def test_only_code_is_seen(text):
    file = lexed(text)
    assert "seen" in file.names
    assert "hidden" not in file.names


@given(noise)
def test_blanking_keeps_every_offset(text):
    code = lexed(text).code
    assert len(code) == len(text)
    assert all(blanked in (original, " ") for blanked, original in zip(code, text, strict=True))


@given(noise)
def test_paired_brackets_are_of_one_kind(text):
    file = lexed(text)
    for one, other in file.brackets.partner.items():
        assert text[min(one, other)] + text[max(one, other)] in ("()", "[]", "{}")


def test_a_walk_stays_in_its_macro_body_or_steps_over_directives():
    file = lexed("a\n#define M(x) b \\\n c\nd")
    a, b, c, d = file.find("abcd")
    assert [file.token_after(a.end), file.token_before(d.start), file.token_after(b.end)] == [d, a, c]
    assert file.token_before(b.start).text == file.token_after(c.end).text == ""


def test_alternative_heads_share_their_closing_brace():
    file = lexed("#ifdef A\nvoid f() {\n#else\nvoid f(int) {\n#endif\n}")
    braces = [offset for offset, character in enumerate(file.code) if character == "{"]
    assert [file.brackets.partner[brace] for brace in braces] == [len(file.code) - 1] * 2
    assert not file.brackets.unpaired


@pytest.mark.parametrize(
    "pieces",
    [
        ["f(a, b)", "{1, 2}", "x[1]"],
        ["size<T, 4>(n)", "32"],
        ["a < b ? 1 : 2", "c > d ? 3 : 4"],
        ["n < 2", "m > 3"],
        ["1 << n", "m >> k"],
        ["A<B<int, 2>>::value", "p->q"],
    ],
)
def test_lists_split_at_their_own_commas(pieces):
    text = ", ".join(pieces)
    assert [piece.of(text) for piece in lexed(text).split(Span(0, len(text)))] == pieces
