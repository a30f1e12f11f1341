"""CUDA sources of any size, about as dense in CUDA as real programs are."""

from pathlib import Path

_HEAD = """\
#include <cuda_runtime.h>
{includes}
#define CHECK(call) do {{ if ((call) != cudaSuccess) return -1; }} while (0)
constexpr int kThreads = 128;
"""
_KERNEL = """
// Smooths a row with weights that fall off with distance, and sums the result for each block.
__global__ void smooth_{n}(const float* __restrict__ input, float* output, float* totals, int length) {{
    __shared__ float partial[kThreads];
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    float value = 0.0f;
    for (int offset = -2; offset <= 2; ++offset) {{
        const int neighbour = index + offset;
        if (neighbour >= 0 && neighbour < length) value += input[neighbour] / (1.0f + offset * offset + {n});
    }}
    if (index < length) output[index] = value;
    partial[threadIdx.x] = value;
    for (int active = kThreads / 2; active > 0; active /= 2) {{
        __syncthreads();
        if (threadIdx.x < active) partial[threadIdx.x] += partial[threadIdx.x + active];
    }}
    if (threadIdx.x == 0) atomicAdd(totals, partial[0]);
}}

/* The same on the host, to check the device's answer. */
static double reference_{n}(const float* input, int length) {{
    double total = 0.0;
    for (int index = 0; index < length; ++index) {{
        for (int offset = -2; offset <= 2; ++offset) {{
            const int neighbour = index + offset;
            if (neighbour < 0 || neighbour >= length) continue;
            total += input[neighbour] / (1.0 + offset * offset + {n});
        }}
    }}
    return total;
}}

int run_{n}(const float* host_input, int length) {{
    const size_t bytes = length * sizeof(float);
    float* memory = nullptr;
    float total = 0.0f;
    CHECK(cudaMalloc(&memory, 2 * bytes + sizeof(float)));
    CHECK(cudaMemcpy(memory, host_input, bytes, cudaMemcpyHostToDevice));
    const int blocks = (length + kThreads - 1) / kThreads;
    smooth_{n}<<<blocks, kThreads>>>(memory, memory + length, memory + 2 * length, length);
    CHECK(cudaMemcpy(&total, memory + 2 * length, sizeof total, cudaMemcpyDeviceToHost));
    CHECK(cudaFree(memory));
    const double expected = reference_{n}(host_input, length);
    const double difference = total > expected ? total - expected : expected - total;
    // Sums of floats differ with their order, so allow a little.
    if (difference > 1e-4 * expected) return 1;
    return 0;
}}
"""
_SMALL_KERNEL = """\
__global__ void scale_{n}(float* values, int length) {{
    const int index = blockIdx.x * blockDim.x + threadIdx.x;
    if (index < length) values[index] *= {n};
}}

void run_{n}(float* values, int length) {{ scale_{n}<<<(length + 127) / 128, 128>>>(values, length); }}
"""
_SMALL_HOST_CODE = """\
float* upload_{n}(const float* values, int length) {{
    float* copy = nullptr;
    cudaMalloc(&copy, length * sizeof(float));
    cudaMemcpy(copy, values, length * sizeof(float), cudaMemcpyHostToDevice);
    return copy;
}}
"""
LINES_PER_KERNEL = _KERNEL.count("\n")


def write_source(path: Path, kernels: int, includes: tuple[str, ...] = ()) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    head = _HEAD.format(includes="\n".join(f"#include <{name}>" for name in includes))
    path.write_text(head + "".join(_KERNEL.format(n=n) for n in range(kernels)))
    return path


def write_tree(folder: Path, files: int, kernels: int) -> list[Path]:
    return [write_source(folder / f"part{n // 100}" / f"file{n}.cu", kernels) for n in range(files)]


def write_small_files(folder: Path, files: int) -> None:
    """Every twentieth holds a kernel. If all did, libclang would take an hour over 10,000."""
    for n in range(files):
        path = folder / f"part{n // 100}" / f"file{n}.cu"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text((_SMALL_HOST_CODE if n % 20 else _SMALL_KERNEL).format(n=n))
