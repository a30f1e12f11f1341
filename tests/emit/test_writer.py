from decuda.emit.writer import Writer


def test_line_directives_appear_only_where_the_count_is_off():
    out = Writer(line_directives=True)
    for line in (7, 8, 8):
        out.locate('a"b.cu', line)
        out.line("x;")
    assert out.text() == '#line 7 "a\\"b.cu"\nx;\nx;\n#line 8\nx;\n'


def test_a_comment_cannot_swallow_or_become_code():
    out = Writer()
    with out.block("f()"):
        out.comment("path C:\\\rnext")
    assert out.text() == "f() {\n    // path C:\\ .\n    // next\n}\n"
