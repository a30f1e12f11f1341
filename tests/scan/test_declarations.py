import pytest

from decuda.scan.declarations import Form, declarators
from decuda.scan.outline import parameters
from tests.support.translating import unit_of


def only_declaration(folder, text):
    unit = unit_of(folder, text)
    (declaration,) = unit.declarations(unit.main)
    return unit.main, declaration


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("__global__ void k(int a) { body; }", "k"),
        ("void __global__ k(int a) { body; }", "k"),
        ('extern "C" __global__ void __launch_bounds__(64, 2) k(int a) { body; }', "k"),
        ("template <> __global__ void k<int, 2>(int a) { body; }", "k<int, 2>"),
        ("__device__ Pair<int, int> S<T>::f(int a) const noexcept { body; }", "S<T>::f"),
        ("__device__ auto f(int a) -> decltype(g(a)) { body; }", "f"),
        ("struct S { __device__ S(int a) : x{a}, Base<T>(a) { body; } };", "S"),
        ("__device__ int operator()(int a) { body; }", "operator()"),
        ("__device__ bool operator<(int a) { body; }", "operator<"),
        ("__device__ int& operator[](int a) { body; }", "operator[]"),
        ("__device__ [[nodiscard]] API(x) int f(int a) { body; }", "f"),
        ("#define HD __host__ __device__\n#define INLINE HD inline\nINLINE int f(int a) { body; }", "f"),
        ("#define KERNEL __global__ void\nKERNEL k(int a) { body; }", "k"),
        ("#define KERNEL(n) __global__ void __launch_bounds__(n)\nKERNEL(64) k(int a) { body; }", "k"),
        ("#define DEFINE(n) __global__ void n##_k(int a) { body; }", "n##_k"),
        ("auto f = [=] __host__ __device__ (int a) mutable -> int { body; };", "[=]"),
    ],
)
def test_functions(tmp_path, text, name):
    _, function = only_declaration(tmp_path, text)
    parts = function.name, function.parameters, function.body
    assert [part.of(text) for part in parts] == [name, "(int a)", "{ body; }"]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("__shared__ float a[2][N], *b;", [("a", "a[2][N]", None), ("b", "*b", None)]),
        ("extern __shared__ __align__(8) char a[];", [("a", "a[]", None)]),
        ("__device__ int* const a = 0, b{1};", [("a", "* const a", "= 0"), ("b", "b", "{1}")]),
        ("__constant__ Pair<int, 2> a[] = {{1, 2}};", [("a", "a[]", "= {{1, 2}}")]),
        ("__device__ int a(5);", [("a", "a", "(5)")]),
        ("__device__ int a = f(1);", [("a", "a", "= f(1)")]),
        ("__device__ int (*a)(int) = f;", [("a", "(*a)(int)", "= f")]),
        ("__shared__ union { int i; float f; } a;", [("a", "a", None)]),
        ("__shared__ struct Cell a[4];", [("a", "a[4]", None)]),
        ("__shared__ typename Scan<T>::Storage a;", [("a", "a", None)]),
        ("#define TILE(a) __shared__ float a[16]", [("a", "a[16]", None)]),
        ("#define SHARED __shared__\nSHARED int a;", [("a", "a", None)]),
    ],
)
def test_variables(tmp_path, text, expected):
    file, variable = only_declaration(tmp_path, text)
    assert variable.form is Form.VARIABLE
    found = declarators(file, variable)
    assert [
        (each.name.of(text), each.span.of(text), each.initialiser and each.initialiser.of(text))
        for each in found
    ] == expected


@pytest.mark.parametrize(
    ("parameter", "name"),
    [
        ("unsigned int", None),
        ("const T", None),
        ("const Size&", None),
        ("unsigned n = 3", "n"),
        ("const float* __restrict__ in", "in"),
        ("float (*rows)[N]", "rows"),
        ("float tile[N][M]", "tile"),
        ("int (*callback)(int other)", "callback"),
        ("Pair<int, N> pair", "pair"),
        ("Args... rest", "rest"),
        ("const int* RESTRICT in", "in"),
    ],
)
def test_parameter_names(tmp_path, parameter, name):
    file, kernel = only_declaration(tmp_path, f"__global__ void k({parameter}) {{}}")
    (found,) = parameters(file, kernel.parameters)
    assert (found.name and found.name.of(file.code)) == name
    assert found.is_pack == ("..." in parameter)


def test_a_macro_that_is_device_only_at_times_serves_both_sides(tmp_path):
    unit = unit_of(
        tmp_path, "#define F __device__\nF int table[2];\n#undef F\n#define F\nF int f() { return 1; }"
    )
    variable, function = unit.declarations(unit.main)
    assert variable.qualifiers == {"__device__"}
    assert function.runs_on_device
    assert function.runs_on_host
