import pytest

from decuda.compiler_flags import with_compiler_flags
from decuda.options import Options
from decuda.source import InputError


def read(flags, directory=""):
    return with_compiler_flags(Options(), [f"SHELL:{flags}"], directory)


@pytest.mark.parametrize(
    ("flags", "definitions"),
    [
        ("-DA -D B=1 --define-macro C --define-macro=D=2", ("A", "B=1", "C", "D=2")),
        ("-DA=1 -DA=2", ("A=2",)),
        ("'-DF(x)=x' -DA -UF -UB -DB", ("A", "B")),
        ("'-DTEXT=\"a b\"' -Wp,-DA,-DB -Xpreprocessor -DC", ('TEXT="a b"', "A", "B", "C")),
        ("-o -DNAME -Xlinker -Dx -O2 -Wall -D_GNU_SOURCE", ("_GNU_SOURCE",)),
    ],
)
def test_definitions(flags, definitions):
    assert read(flags).definitions == definitions


def test_include_directories_come_in_the_compilers_order():
    options = read(
        "-idirafter last -isystem system -Isystem/ -I a -I/b -Ia -iquote quoted -isysroot x", "/in"
    )
    assert options.include_directories == ("/in/a", "/b", "/in/system", "/in/last")
    assert options.quote_directories == ("/in/quoted",)


@pytest.mark.parametrize(
    ("flags", "standard"),
    [
        ("-std=c++14 -std=gnu++20", "gnu++20"),
        ("--std c++2b", "c++23"),
        ("-std=c++20 -std=c11 -stdlib=libc++ -std=c++latest", "c++20"),
    ],
)
def test_the_last_cxx_standard_counts(flags, standard):
    assert read(flags).standard == standard


def test_forced_includes_are_searched_for(tmp_path):
    (tmp_path / "include").mkdir()
    files = [tmp_path / "here.h", tmp_path / "include/there.h"]
    for file in files:
        file.touch()
    options = read(
        "-include here.h -include there.h -include cstdint -include-pch x -Iinclude", str(tmp_path)
    )
    assert options.forced_includes == tuple(map(str, files))


def test_an_open_quote_is_an_input_error():
    with pytest.raises(InputError, match="cannot split"):
        read("-DA='1")


def test_response_files(tmp_path):
    (tmp_path / "outer").write_text("-DA '-DB=1 2'\n@inner")
    (tmp_path / "inner").write_text("-DC")
    assert read("@outer", str(tmp_path)).definitions == ("A", "B=1 2", "C")
    (tmp_path / "inner").write_text("@outer")
    with pytest.raises(InputError, match="without end"):
        read("@outer", str(tmp_path))


@pytest.mark.parametrize(
    ("flags", "is_forced"), [("-x cu", True), ("--x=cu", True), ("-xcuda", True), ("-x c++ -xHost", False)]
)
def test_a_flag_can_make_any_source_cuda(flags, is_forced):
    assert read(flags).force_cuda == is_forced
