"""Writes the pages of the manual that come from data: `python -m scripts.generated_docs`."""

import textwrap
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from decuda.api.table import Kind, Row, is_of_a_library, load_table
from decuda.options import Target
from decuda.resources import diagnostic_ids, title_of

DOCS = Path(__file__).resolve().parents[1] / "docs"
_NOTICE = "<!-- Written by scripts/generated_docs.py. -->\n\n"
_HEADINGS = " | ".join(target.label for target in Target)

_APIS = """\
# Supported constructs and APIs

`decuda list-apis` prints every name, and `--api-map` [adds your own](escape-hatches.md#your-own-names).
A name that a target lacks is reported where it is used.

## Constructs

| CUDA | HIP | SYCL | OpenCL | Rust |
|---|---|---|---|---|
| `__global__` | Kept | A function that calls `queue.submit` | `__kernel` | `unsafe fn` |
| `__device__` functions, templates, lambdas | Kept | Kept | Instantiated | Instantiated |
| `k<<<grid, block>>>(...)` | `hipLaunchKernelGGL` | A call | `clEnqueueNDRangeKernel` | A call, or `cust` |
| `threadIdx.x` | Kept | `item.get_local_id(2)` | `get_local_id(0)` | `thread_idx().x` |
| `__syncthreads()` | Kept | A group barrier | `barrier(...)` | `sync_threads()` |
| Atomics | Kept | `sycl::atomic_ref` | Those of OpenCL 1.2 | `atomic_add` and its kin |
| `__shared__` | Kept | Group-local memory | `__local` | `shared_array!` |
| `__constant__`, `__device__` variables | Kept | Device memory | Kernel parameters | Statics |
| Warp shuffles and votes | Half a wavefront | Sub-groups | Sub-groups or local memory | Warps, or fibers |
| Memory, streams, events, errors, `dim3` | `hip...` | [Our library](runtime.md) | The same | The same |
| `__launch_bounds__` | A note | A note | A note | A note |
"""

_LIBRARIES, _TEXTURES = "runtime.md#libraries", "runtime.md#textures"
_LANGUAGE = "lowering.md#what-device-code-may-use"
# Each feature, its page, and the CUDA names that a target must have for it.
_FEATURES = (
    ("Inline PTX", "ptx.md", "__cvta_generic_to_shared"),
    ("WMMA", _LIBRARIES, "nvcuda"),
    ("Half, bfloat16 and fp8", _LIBRARIES, "__hadd2 __nv_bfloat162 __nv_fp8_e4m3"),
    ("CUB's warp and block classes", _LIBRARIES, "cub"),
    ("Cooperative groups and launches", _LIBRARIES, "cudaLaunchCooperativeKernel"),
    ("libcu++", _LIBRARIES, ""),
    ("cuRAND in kernels", _LIBRARIES, "curand_init curand_normal"),
    ("Texture objects", _TEXTURES, "cudaCreateTextureObject tex3D tex2DLayered"),
    ("Mipmaps, cubemaps and gathers", _TEXTURES, "tex2DLod texCubemap tex2Dgather"),
    ("Surface objects", _TEXTURES, "cudaCreateSurfaceObject surf2Dwrite"),
    ("Texture references", _TEXTURES, "cudaBindTexture cudaBindTextureToArray"),
    ("Surface references", _TEXTURES, "cudaBindSurfaceToArray"),
    ("Graphs", "runtime.md#graphs", "cudaStreamBeginCapture cudaGraphAddKernelNode cudaGraphExecUpdate"),
    ("Conditional nodes", "runtime.md#graphs", "cudaGraphSetConditional"),
    ("Stream-ordered allocation", "runtime.md#graphs", "cudaMallocAsync cudaMemPoolCreate"),
    ("Virtual calls, function pointers, recursion and static locals", _LANGUAGE, ""),
    ("`new` and `malloc` in kernels", _LANGUAGE, "cudaLimitMallocHeapSize"),
    ("Launches from kernels", "threads.md#launches-from-kernels", "cudaStreamTailLaunch"),
    ("Blocks that wait for each other", "threads.md#blocks-that-wait-for-each-other", ""),
    (
        "The driver API: devices, contexts, memory, streams",
        "runtime.md#the-driver-api",
        "cuCtxCreate cuMemAlloc",
    ),
    ("The driver API: virtual memory", "runtime.md#the-driver-api", "cuMemCreate"),
    ("Memory shared between processes", "runtime.md#graphs", "cudaIpcGetMemHandle"),
)

_DIAGNOSTICS = """\
# Diagnostics

decuda prints them as compilers do, on standard error, in colour on a terminal unless `NO_COLOR` is set:

```text
kernels/scan.cu:41:9: error: the PTX instruction 'wgmma.fence' is not translated [decuda-inline-ptx]
```

An **error** means that the output is not a faithful program; it fails a build. A **warning** means that the
construct was translated, but a person should look. A **note** is information, which only `migrate` prints.

Ids never change, so you can [silence one](escape-hatches.md#silencing-a-diagnostic). `decuda explain ID`
prints its cause, an example and the way round.

| Id | Cause |
|---|---|
"""


def pages() -> dict[Path, str]:
    rows = [row for row in load_table() if row.kind is not Kind.HEADER and is_of_a_library(row)]
    causes = (f"| [`{id}`](../decuda/explanations/{id}.md) | {title_of(id)} |\n" for id in diagnostic_ids())
    return {
        DOCS / "apis.md": _NOTICE
        + "\n".join([_APIS, *_features(), *_families(rows), *_runtime_functions(rows)]),
        DOCS / "diagnostics.md": _NOTICE + _DIAGNOSTICS + "".join(causes),
    }


def _features() -> Iterator[str]:
    table = load_table()
    yield "## Features\n"
    yield f"| Feature | {_HEADINGS} |\n|---|{'---|' * len(Target)}"
    for feature, page, names in _FEATURES:
        rows = [table[name] for name in names.split()]
        cells = ("Yes" if all(row.spelling(each) for row in rows) else "An error" for each in Target)
        yield f"| [{feature}]({page}) | {' | '.join(cells)} |"
    yield ""


def _families(rows: list[Row]) -> Iterator[str]:
    yield "## Names that carry over, by family\n"
    yield "Of Thrust, CUB and other namespaces, the table holds only the namespace and its headers.\n"
    yield f"| Family | Names | {_HEADINGS} |\n|---|--:|{'--:|' * len(Target)}"
    for family, group in groupby(rows, key=lambda row: row.family):
        members = list(group)
        counts = (sum(row.spelling(target) is not None for row in members) for target in Target)
        yield f"| {family} | {len(members)} | {' | '.join(map(str, counts))} |"


def _runtime_functions(rows: list[Row]) -> Iterator[str]:
    def carried_to(row: Row) -> list[str]:
        return [target.label for target in Target if row.spelling(target) is not None]

    yield "\n## Functions of the runtime API"
    functions = [row for row in rows if row.family == "runtime" and row.kind is Kind.FUNCTION]
    functions.sort(key=lambda row: (-len(carried_to(row)), carried_to(row)))
    for targets, group in groupby(functions, key=carried_to):
        yield f"\n### {', '.join(targets) or 'No target'}\n"
        yield textwrap.fill(", ".join(f"`{row.name}`" for row in group), 110)
    yield ""


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text)
