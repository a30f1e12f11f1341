"""What the printed Rust looks like, and that long or awkward input still compiles."""

import re

import pytest

from decuda.layout import BuildLayout
from decuda.options import Options, Target
from decuda.translate import translate

READABLE = r"""
enum Mode { COPY, SCALE };

// Works on one row.
__global__ void transform(const float *in, float *out, unsigned width, Mode mode)
{
    __shared__ float row[64];
    unsigned t = threadIdx.x + 1;
    float window[4] = {0, 0.1f};
    for (int k = 0; k < 4; k++) window[k] += in[t * width + k];

    // Neighbours swap.
    row[t] = window[t & 3] + window[width];
    __syncthreads();
    switch (mode) {
    case COPY: out[t] = row[t ^ 1]; break;
    case SCALE: out[t] = sqrtf(row[t ^ 1]) * (1 << width);
    }
}
"""
READABLE_IN_RUST = """\
/// Works on one row.
///
/// `transform`, from x.cu:5.
pub unsafe fn transform(in_: *const f32, out: *mut f32, width: u32, mode: u32) {
    let row = shared_array![f32; 64];
    let t = thread_idx().x + 1;
    let mut window: [f32; 4] = [0.0, 0.1, 0.0, 0.0];
    for k in 0..4i32 {
        window[k as usize] += *in_.at(t.wrapping_mul(width).wrapping_add(k as u32));
    }

    // Neighbours swap.
    *row.at(t) = window[(t & 3) as usize] + *(&raw const window).item(width);
    sync_threads();
    match mode as i32 {
        COPY => {
            *out.at(t) = *row.at(t ^ 1);
        }
        SCALE => {
            *out.at(t) = math::sqrt(*row.at(t ^ 1)) * 1i32.unbounded_shl(width) as f32;
        }
        _ => {}
    }
}
"""


@pytest.fixture
def to_rust(tmp_path):
    def translated(text):
        source = tmp_path / "x.cu"
        source.write_bytes(text if isinstance(text, bytes) else text.encode())
        translation = translate(str(source), Target.RUST, Options(), BuildLayout(str(source)))
        (tmp_path / "x.rs").write_bytes(translation.outputs[1].data)
        return tmp_path / "x.rs", translation.diagnostics

    return translated


@pytest.fixture
def check(compile_rust):
    return lambda path: compile_rust(path, "--crate-type=lib", "--emit=metadata", "--out-dir", path.parent)


def test_it_keeps_names_and_comments_and_adds_no_needless_cast(to_rust):
    path, _ = to_rust(READABLE)
    assert re.search(r"/// Works.*?^\}\n", path.read_text(), re.S | re.M)[0] == READABLE_IN_RUST


def test_long_sums_and_chains_compile(to_rust, check):
    terms = " + ".join(f"u[{n}]" for n in range(3000))
    chain = " else ".join(f"if (n == {n}) u[1] = {n};" for n in range(500))
    nested = " else ".join(f"if (u[0]++ == {n}) u[1] = {n};" for n in range(150))
    path, diagnostics = to_rust(
        f"__global__ void k(unsigned *u, int n) {{ u[0] = {terms}; {chain} {nested} }}"
    )
    assert diagnostics == []
    check(path)


def test_any_bytes_in_comments_and_strings_stay_text(to_rust, check):
    text = (
        b"// \xe2\x80\xae reversed, caf\xe9, */ ``` \x0b\x1b\n__global__ void k(int n) {\n"
        b"    //! \xe2\x80\xae \xff\n"
        b'    printf("\\"{}\\\\ \xe9\\r\\n, a * b %d", n);\n    assert(n != \'"\');\n}\n'
    )
    path, _ = to_rust(b"#include <assert.h>\n#include <stdio.h>\n" + text)
    assert r'printf!(c"\"{}\\ \xe9\x0d\n, a * b %d", n);' in path.read_text()
    check(path)


def test_a_kernel_that_cannot_be_lowered_leaves_the_others_working(to_rust, check):
    path, diagnostics = to_rust(
        "__global__ void good(int *p) { *p = 1; }\n"
        "__global__ void bad(int **p) {\n    throw p + threadIdx.x;\n}\n"
    )
    assert [(found.severity, found.line) for found in diagnostics] == [("error", 3)]
    assert re.findall(r"^entry_point!\(\w+ => (\w+)", path.read_text(), re.M) == ["good"]
    assert "// TODO(decuda)" in path.read_text()
    assert "//     throw p + thread_idx().x;" in path.read_text()
    check(path)
