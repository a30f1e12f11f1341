"""Each source marks with @ the places that mean CUDA's name. Only those may change."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.translating import translated


@pytest.mark.parametrize(
    "marked",
    [
        "int cudaFreeAll = @Free(cudaBuffer);",
        "void f(Api api, Api* p) { api.cudaFree(0); p->cudaFree(0); Api::cudaFree(0); ::@Free(0); }",
        "struct A { int cudaFree(P p) { return ::@Free(p); } void g() { cudaFree(0); } }; int a = @Free(0);",
        "struct Api { int cudaFree(void*); void g(); }; void Api::g() { cudaFree(0); } int a = @Free(0);",
        "struct Api { int cudaFree(void*); }; struct More : Api { void g() { cudaFree(0); } };",
        "struct Status { int code, cudaError; Status() : cudaError(0) {} }; @Error_t e;",
        "struct Table { int (*cudaFree)(void*); }; Table t{@Free};",
        "namespace gpu { int cudaFree(void* p) { return ::@Free(p); } } int a = gpu::cudaFree(0) + @Free(0);",
        "bool f(int cudaSuccess) { return cudaSuccess; } int a = @Success;",
        "void f() { { int cudaSuccess = 1; g(cudaSuccess); } g(@Success); }",
        "void f() { @Error_t cudaError = @DeviceSynchronize(); g(cudaError); }",
        "enum class Result { cudaSuccess }; int a = int(Result::cudaSuccess) + @Success;",
        "void f() { a * @Free(0); return @Free(0); }",
        "#define CALL(cudaFree) cudaFree(0)\nint a = CALL(@Free);",
        "#if 0\n@Free(0);\n#endif\n#define RELEASE(p) @Free(p)",
        "auto f() -> @Error_t; auto g() -> @Error_t { return ::@Success; } @Error_t ::h();",
        "using Error = @Error_t; typedef @Error_t Status; using ::@Free;",
        "void f(void* p) { CHECK_ERRORS\n @Free(p); CHECK_ERRORS @Memset(p, 0, 1); }",
        "#error cudaFree is missing",
    ],
)
def test_the_users_own_names_stay_theirs(tmp_path, marked):
    assert translated(tmp_path, marked.replace("@", "cuda")).text == marked.replace("@", "hip")


def test_a_type_of_the_users_hides_cudas_in_every_file(tmp_path):
    result = translated(
        tmp_path, '#include "own.h"\ncuComplex z;', {"own.h": "struct cuComplex { float r, i; };"}
    )
    assert result.text.endswith("cuComplex z;")


def test_only_pasted_names_that_are_cudas_get_an_alias(tmp_path):
    source = (
        "#define CAT(a, b) a##b\n#define P cuda\n#define GPU(x) CAT(P, x)\nint a = GPU(Free)(GPU(Image));"
    )
    output = translated(tmp_path, source).files["main.hip.cpp"]
    assert b"#define cudaFree hipFree\n" in output
    assert b"hipImage" not in output


def test_a_pasted_name_with_no_twin_is_reported_at_the_use(tmp_path):
    result = translated(
        tmp_path, "#define GPU(x) cuda##x\nint a = GPU(IpcGetMemHandle)(0, 0);", target="sycl"
    )
    assert result.findings == [(2, "error", "decuda-unsupported-api")]


plain_code = st.lists(
    st.sampled_from(
        [b"int x;", b" ", b"\n", b"\r\n", b"\t", b"a << b", b"// \xe9\xff\n", b"/* \x85 */", b"1'0;", b"\f"]
    )
).map(b"".join)
cuda_words = st.lists(
    st.sampled_from(["cudaFree(p)", "k<<<1, 2>>>()", " ", "__CUDA_ARCH__", "é", "(", "#"])
).map("".join)


@pytest.mark.parametrize("target", ["hip", "sycl"])
@given(code=plain_code)
def test_text_with_no_cuda_comes_out_unchanged(tmp_path_factory, target, code):
    result = translated(tmp_path_factory.mktemp("plain"), b'#include "a.h"\n' + code, {"a.h": code}, target)
    assert result.files["a.h"] == code
    assert result.text.encode("latin-1") == b'#include "a.h"\n' + code


@pytest.mark.parametrize("target", ["hip", pytest.param("sycl", marks=pytest.mark.slow)])
@given(words=cuda_words, form=st.sampled_from(['"{}"', 'R"x({})x"', "/* {} */ 0", "0 // {}\n"]))
def test_comments_and_strings_survive(tmp_path_factory, target, words, form):
    text = form.format(words)
    source = f"__global__ void k(X x) {{ f({text}); }}\n"
    source += f"void g() {{ k<<<n({text}), 1>>>({text}); cudaFree({text}); }}"
    result = translated(tmp_path_factory.mktemp("text"), source, target=target)
    assert result.files[f"main.{target}.cpp"].count(text.encode()) == 4
    assert "<<<n" not in result.text
