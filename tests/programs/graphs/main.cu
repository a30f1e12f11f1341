// Graphs, captured and built by hand, with updates and their own memory; memory pools; kernels kept as void*.
#include "../check.cuh"

#define OK(...) REQUIRE((__VA_ARGS__) == cudaSuccess)

constexpr int count = 40;
struct Step { char unused; double factor; int offset; };
__device__ int bias;

template <class T>
__global__ void affine(T* cells, Step step) { cells[threadIdx.x] = cells[threadIdx.x] * T(step.factor) + step.offset; }

// Its lanes hand each other values, so SYCL prints it.
__global__ void add_swapped(int* to, const int* from) {
    extern __shared__ int staged[];
    staged[threadIdx.x] = from[threadIdx.x];
    to[threadIdx.x] += staged[threadIdx.x ^ 1] + bias;
}

static void CUDART_CB note_first(void* cells) { ((int*)cells)[count] += *(int*)cells; }

static int *left, *right, *seen;
static cudaStream_t stream, other;

static bool gives(cudaGraphExec_t executable, int expected) {
    OK(cudaGraphLaunch(executable, stream));
    OK(cudaStreamSynchronize(stream));
    for (int i = 0; i < count; ++i)
        if (seen[i] != expected) return false;
    return true;
}

// seen = (0 * 1 + first) + (0x01010101 * 0 + 7) + bias, with a fork and a join.
static cudaGraph_t captured(int first, bool is_longer = false) {
    cudaEvent_t fork, join;
    cudaEventCreate(&fork), cudaEventCreate(&join);
    OK(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    cudaMemsetAsync(left, 0, count * sizeof(int), stream);
    cudaEventRecord(fork, stream);
    cudaStreamWaitEvent(other, fork);
    cudaStreamCaptureStatus status;
    REQUIRE(cudaStreamIsCapturing(other, &status) == cudaSuccess && status == cudaStreamCaptureStatusActive);
    cudaMemsetAsync(right, 1, count * sizeof(int), other);
    affine<<<1, count, 0, other>>>(right, Step{0, 0, 7});
    cudaEventRecord(join, other);
    for (int i = 0; i <= is_longer; ++i) affine<<<1, count, 0, stream>>>(left, Step{0, 1, first});
    cudaStreamWaitEvent(stream, join);
    add_swapped<<<1, count, count * sizeof(int), stream>>>(left, right);
    cudaMemcpyAsync(seen, left, count * sizeof(int), cudaMemcpyDeviceToHost, stream);
#if !DECUDA_TARGET_HIP  // HIP 5.2 declares it, and its library lacks it
    cudaLaunchHostFunc(stream, note_first, seen);
#endif
    cudaGraph_t graph;
    OK(cudaStreamEndCapture(stream, &graph));
    REQUIRE(cudaStreamIsCapturing(other, &status) == cudaSuccess && status == cudaStreamCaptureStatusNone);
    return graph;
}

static void capture() {
    cudaGraph_t graph = captured(3);
    cudaDeviceSynchronize();
    REQUIRE(seen[0] == 0 && seen[count] == 0);
    size_t nodes = 0, roots = 0;
    cudaGraphGetNodes(graph, nullptr, &nodes), cudaGraphGetRootNodes(graph, nullptr, &roots);
    REQUIRE(nodes == 7 && roots == 1);

    cudaGraphExec_t executable;
    OK(cudaGraphInstantiate(&executable, graph, NULL, NULL, 0));
    OK(cudaGraphDestroy(graph));
    REQUIRE(gives(executable, 10) && gives(executable, 10) && seen[count] == 20);
    const int hundred = 100;
    cudaMemcpyToSymbol(bias, &hundred, sizeof hundred);
    cudaGraphExecUpdateResultInfo outcome;
    OK(cudaGraphExecUpdate(executable, captured(5), &outcome));
    REQUIRE(outcome.result == cudaGraphExecUpdateSuccess && gives(executable, 112));
    REQUIRE(cudaGraphExecUpdate(executable, captured(6, true), &outcome) == cudaErrorGraphExecUpdateFailure);
    REQUIRE(outcome.result == cudaGraphExecUpdateErrorTopologyChanged && gives(executable, 112));
    OK(cudaGraphExecDestroy(executable));
    cudaGetLastError();
}

// The nodes are added against their order.
static void by_hand() {
    cudaGraph_t graph, outer;
    cudaGraphNode_t copy, kernel, fill, child;
    cudaGraphCreate(&graph, 0);
    OK(cudaGraphAddMemcpyNode1D(&copy, graph, nullptr, 0, seen, left, count * sizeof(int), cudaMemcpyDeviceToHost));
    Step step = {0, 2, 1};
    void* arguments[] = {&left, &step};
    cudaKernelNodeParams launch = {}, read = {};
    launch.func = (void*)affine<int>, launch.gridDim = 1, launch.blockDim = count, launch.kernelParams = arguments;
    OK(cudaGraphAddKernelNode(&kernel, graph, nullptr, 0, &launch));
    step.offset = 9;
    OK(cudaGraphKernelNodeGetParams(kernel, &read));
    REQUIRE(read.func == launch.func && read.blockDim.x == count && ((Step*)read.kernelParams[1])->offset == 1);
    const cudaMemsetParams pattern = {left, 0, 0x10203, sizeof(int), count, 1};
    OK(cudaGraphAddMemsetNode(&fill, graph, nullptr, 0, &pattern));
    const cudaGraphNode_t from[] = {kernel, fill}, to[] = {copy, kernel};
#if CUDART_VERSION >= 13000
    OK(cudaGraphAddDependencies(graph, from, to, nullptr, 2));
#else
    OK(cudaGraphAddDependencies(graph, from, to, 2));
#endif

    cudaGraphExec_t executable;
    OK(cudaGraphInstantiateWithFlags(&executable, graph, 0));
    REQUIRE(gives(executable, 0x20407));
    OK(cudaGraphExecKernelNodeSetParams(executable, kernel, &launch));
    REQUIRE(gives(executable, 0x20406 + 9));
#if !DECUDA_TARGET_HIP  // HIP 5.2 lacks it
    OK(cudaGraphNodeSetEnabled(executable, kernel, 0));
    REQUIRE(gives(executable, 0x10203));
#endif

    cudaGraphCreate(&outer, 0);
    OK(cudaGraphAddChildGraphNode(&child, outer, nullptr, 0, graph));
    OK(cudaGraphDestroyNode(kernel));
    OK(cudaGraphInstantiate(&executable, outer, 0));
    REQUIRE(gives(executable, 0x20407));

    OK(cudaLaunchKernel(launch.func, 1, count, arguments, 0, stream));
    cudaMemcpy(seen, left, sizeof(int), cudaMemcpyDeviceToHost);
    REQUIRE(seen[0] == 2 * 0x20407 + 9);
}

static void memory() {
    int *scratch, *lasting;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    OK(cudaMallocAsync(&scratch, count * sizeof(int), stream));
    OK(cudaMallocAsync(&lasting, count * sizeof(int), stream));
    affine<<<1, count, 0, stream>>>(scratch, Step{0, 0, 4});
    cudaMemcpyAsync(lasting, scratch, count * sizeof(int), cudaMemcpyDeviceToDevice, stream);
    cudaMemcpyAsync(seen, scratch, count * sizeof(int), cudaMemcpyDeviceToHost, stream);
    OK(cudaFreeAsync(scratch, stream));
    cudaGraph_t graph;
    cudaGraphExec_t executable;
    OK(cudaStreamEndCapture(stream, &graph));
    OK(cudaGraphInstantiate(&executable, graph, 0));
    REQUIRE(gives(executable, 4));
    OK(cudaFree(lasting));
    REQUIRE(gives(executable, 4));
    cudaGraphDestroy(graph), cudaGraphExecDestroy(executable);
    int last = 0;
    OK(cudaMemcpy(&last, lasting + count - 1, sizeof last, cudaMemcpyDeviceToHost));
    REQUIRE(last == 4 && cudaFree(lasting) == cudaSuccess);

    cudaMemPoolProps properties = {};
    properties.allocType = cudaMemAllocationTypePinned, properties.location.type = cudaMemLocationTypeDevice;
    cudaMemPool_t pool;
    unsigned long long used = 0;
    OK(cudaMemPoolCreate(&pool, &properties));
    OK(cudaMallocFromPoolAsync((void**)&scratch, 4096, pool, stream));
    REQUIRE(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used) == cudaSuccess && used == 4096);
    cudaFreeAsync(scratch, stream), cudaStreamSynchronize(stream);
    REQUIRE(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used) == cudaSuccess && used == 0);
    OK(cudaMemPoolDestroy(pool));
}

static void mistakes() {
    cudaGraph_t graph;
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    REQUIRE(cudaStreamSynchronize(stream) == cudaErrorStreamCaptureUnsupported);
    REQUIRE(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureInvalidated && !graph);

    cudaEvent_t fork;
    cudaEventCreate(&fork);
    cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
    cudaEventRecord(fork, stream), cudaStreamWaitEvent(other, fork);
    cudaMemsetAsync(left, 0, 4, other);
    REQUIRE(cudaStreamEndCapture(stream, &graph) == cudaErrorStreamCaptureUnjoined);
    cudaGetLastError();
}

int main() {
    int* failed_line = start();
    cudaMalloc(&left, count * sizeof(int)), cudaMalloc(&right, count * sizeof(int));
    cudaMallocHost(&seen, (count + 1) * sizeof(int));
    seen[0] = seen[count] = 0;
    cudaStreamCreate(&stream), cudaStreamCreate(&other);
    capture();
    by_hand();
    memory();
    mistakes();
    return finish(failed_line);
}
