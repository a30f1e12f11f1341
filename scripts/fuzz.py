"""Fuzzes the scanner and the depfile writer with atheris: `python -m scripts.fuzz PART [libFuzzer flags]`.

Each part states invariants, so a finding is a wrong result as well as a crash. Install atheris first.
"""

import os
import re
import sys
import tempfile

import atheris  # type: ignore[import-not-found,import-untyped,unused-ignore]

with atheris.instrument_imports(include=["decuda"]):
    import decuda.targets.hip
    import decuda.targets.sycl  # noqa: F401 (imported here to be instrumented)
    from decuda.api.table import load_table
    from decuda.layout import TreeLayout
    from decuda.options import Options, Target
    from decuda.output.depfile import make_depfile
    from decuda.scan.launches import find_launches
    from decuda.scan.lexer import LexedFile
    from decuda.scan.mask import blank_spans, launch_configurations, mask_for_grammar
    from decuda.scan.nodes import harvest
    from decuda.scan.syntax import grammar_complaints
    from decuda.scan.unit import Unit
    from decuda.source import SourceFile, Span
    from decuda.translate import translate

# A byte above 127 stands for one of these, which gets the fuzzer past the first few characters.
_WORDS = (
    b"<<<|>>>|k<<<1,2>>>(a)|__global__ void k(int a)|__device__ |__host__ |__shared__ int s[2];|"
    b"__constant__ |extern |template <class T>|operator|cudaFree|cuda|__CUDA_ARCH__|threadIdx.x|"
    b"__syncthreads();|warpSize|\n#define M|\n#if |\n#ifdef M\n|\n#else\n|\n#endif\n|\n#include <cuda.h>\n|"
    b'\\\n|\r\n|/*|*/|//|R"(|)"|##|::|asm("mov.u32");|struct S |return |[=]|defined|__launch_bounds__(1)|'
    b"namespace |texture<int> |__VA_ARGS__"
)
_SCRATCH = tempfile.TemporaryDirectory()
_SOURCE = os.path.join(_SCRATCH.name, "main.cu")


def _source_from(data: bytes) -> bytes:
    words = _WORDS.split(b"|")
    return re.sub(rb"[\x80-\xfe]", lambda match: words[match[0][0] % len(words)], data).replace(b"\0", b" ")


def _saved(data: bytes) -> bytes:
    source = b"\n" + _source_from(data)
    with open(_SOURCE, "wb") as stream:
        stream.write(source)
    return source


def lexer(data: bytes) -> None:
    file = LexedFile(SourceFile("main.cu", b"\n" + _source_from(data)))
    assert all(seen in (written, " ") for seen, written in zip(file.code, file.source.text, strict=True))
    for token in file.tokens(Span(0, len(file.code))):
        assert file.token_after(token.start) == token
        assert file.token_before(token.end).end == token.end


def launches(data: bytes) -> None:
    file = LexedFile(SourceFile("main.cu", _source_from(data)))
    for launch in find_launches(file)[0]:
        edges = [edge for part in launch if part for edge in part]
        assert edges == sorted(edges)
        for piece in file.split(launch.configuration):
            assert launch.opening.end <= piece.start <= piece.end


def mask(data: bytes) -> None:
    source = _saved(data)
    unit = Unit(_SOURCE, Target.HIP, Options())
    assert len(mask_for_grammar(unit, unit.main)) == len(source)
    blanked = blank_spans(unit.main, launch_configurations(unit, unit.main))
    assert (len(blanked), blanked.count(b"\n")) == (len(source), source.count(b"\n"))
    grammar_complaints(unit, unit.main)
    harvest(unit, load_table())


def rewriting(data: bytes) -> None:
    source = _saved(data)
    for target in (Target.HIP, Target.SYCL):
        output = translate(_SOURCE, target, Options(), TreeLayout(_SCRATCH.name)).outputs[0]
        assert output.data.count(b"\n") >= (output.lines_before or 0) + source.count(b"\n")


def depfile(data: bytes) -> None:
    path = "/" + os.fsdecode(data.replace(b"\0", b""))
    text, links = make_depfile("out", [path], "/links")
    _, written, _ = text.split(b"\n")
    read = os.fsdecode(re.sub(rb"\\([ #])|\$(\$)", rb"\1\2", written.removeprefix(b"  ")))
    assert links.get(read, read) == path


if __name__ == "__main__":
    parts = {part.__name__: part for part in (lexer, launches, mask, rewriting, depfile)}
    if sys.argv[1:2] == [] or sys.argv[1] not in parts:
        sys.exit(f"{__doc__}The parts: {', '.join(parts)}")
    atheris.Setup([sys.argv[0], *sys.argv[2:]], parts[sys.argv[1]])
    atheris.Fuzz()
