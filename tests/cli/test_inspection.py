import json

import decuda as api
from tests.support.translating import decuda, write_tree

SOURCE = """\
#include <cuda_runtime.h>
// é, so that bytes and characters differ: cudaFree(0)
__global__ void count(int* n) { atomicAdd(n, threadIdx.x); asm("call.uni f;"); }
void run(int* n) { count<<<f(1, 2), 32>>>(n); cudaFree(n); }
"""


def test_inspect_finds_the_eight_kinds_at_their_bytes(tmp_path):
    write_tree(tmp_path, {"a.cu": SOURCE, "skipped.cu": SOURCE})
    (file,) = json.loads(decuda("inspect", "-i", tmp_path, "--filter", "a.cu", "--json").stdout)
    found = {node["kind"]: SOURCE.encode()[node["start"] : node["end"]].decode() for node in file["nodes"]}
    assert found == {
        "HeaderInclude": "#include <cuda_runtime.h>",
        "KernelDef": SOURCE.splitlines()[2],
        "QualifierDecl": "__global__",
        "AtomicIntrinsic": "atomicAdd",
        "BuiltinRef": "threadIdx",
        "Warning": 'asm("call.uni f;")',
        "KernelLaunch": "count<<<f(1, 2), 32>>>(n)",
        "RuntimeCall": "cudaFree",
    }
    lines = decuda("inspect", "-i", tmp_path / "a.cu").stdout.splitlines()
    assert (
        " ".join(lines[-2].split()) == "4:20 182..207 KernelLaunch count grid=f(1, 2) block=32 arguments=(n)"
    )


def test_list_apis_for_one_target():
    assert ["cudaMalloc", "function", "hipMalloc"] in map(
        str.split, decuda("list-apis", "-thip").stdout.splitlines()
    )
    rows = {row["name"]: row for row in json.loads(decuda("list-apis", "--json").stdout)}
    assert rows["cudaThreadSynchronize"]["hip"] == "hipDeviceSynchronize"
    assert rows["cudaIpcGetMemHandle"]["opencl"] is None


def test_the_python_api_does_what_the_commands_do(tmp_path):
    write_tree(tmp_path, {"a.cu": SOURCE})
    report = api.migrate_tree(
        tmp_path / "a.cu", tmp_path / "out", [api.Target.HIP], api.Options(cuda_arch=800)
    )
    assert [(entry.line, entry.severity) for entry in report.diagnostics] == [(3, api.Severity.ERROR)]
    assert report.files[0].outcomes[api.Target.HIP].outputs == ("hip/a.hip.cpp",)
    assert api.inspect_file(tmp_path / "a.cu")[-1].name == "cudaFree"
    assert "cudaFree" in {row.name for row in api.list_apis()}
    assert all(getattr(api, name) for name in api.__all__)


def test_inspect_prints_the_typed_ir(tmp_path):
    source = (
        "template <class T> __global__ void fill(T* a) { *a = 1; }\nvoid f(double* a) { fill<<<1, 1>>>(a); }"
    )
    write_tree(tmp_path, {"a.cu": source})
    done = decuda("inspect", "-i", tmp_path, "--ir")
    assert (done.status, done.stderr) == (0, "")
    assert "fill" in done.stdout
    assert "f64" in done.stdout
