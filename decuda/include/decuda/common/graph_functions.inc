// The functions for graphs and memory pools that libcudart holds. It is read as functions.inc is.

// Memory pools

DECUDA_API cudaError_t cudaDeviceGetDefaultMemPool(cudaMemPool_t* pool, int device);
DECUDA_API cudaError_t cudaDeviceGetMemPool(cudaMemPool_t* pool, int device);
DECUDA_API cudaError_t cudaDeviceSetMemPool(int device, cudaMemPool_t pool);
DECUDA_API cudaError_t cudaMemPoolCreate(cudaMemPool_t* pool, const struct cudaMemPoolProps* properties);
DECUDA_API cudaError_t cudaMemPoolDestroy(cudaMemPool_t pool);
DECUDA_API cudaError_t cudaMemPoolGetAttribute(cudaMemPool_t pool, enum cudaMemPoolAttr attribute, void* value);
DECUDA_API cudaError_t cudaMemPoolSetAttribute(cudaMemPool_t pool, enum cudaMemPoolAttr attribute, void* value);
DECUDA_API cudaError_t cudaMemPoolSetAccess(cudaMemPool_t pool, const struct cudaMemAccessDesc* wishes, size_t count);
DECUDA_API cudaError_t cudaMemPoolTrimTo(cudaMemPool_t pool, size_t bytes);
DECUDA_API cudaError_t cudaMallocFromPoolAsync(void** pointer, size_t bytes, cudaMemPool_t pool, cudaStream_t stream);
DECUDA_API cudaError_t cudaMallocAsync(void** pointer, size_t bytes, cudaStream_t stream);
DECUDA_API cudaError_t cudaFreeAsync(void* pointer, cudaStream_t stream);
DECUDA_API cudaError_t cudaDeviceGetGraphMemAttribute(int device, enum cudaGraphMemAttributeType which, void* value);
DECUDA_API cudaError_t cudaDeviceSetGraphMemAttribute(int device, enum cudaGraphMemAttributeType which, void* value);
DECUDA_API cudaError_t cudaDeviceGraphMemTrim(int device);

// Capture

DECUDA_API cudaError_t cudaStreamBeginCapture(
    cudaStream_t stream, enum cudaStreamCaptureMode mode DECUDA_DEFAULT(cudaStreamCaptureModeGlobal));
DECUDA_API cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* graph);
DECUDA_API cudaError_t cudaStreamIsCapturing(cudaStream_t stream, enum cudaStreamCaptureStatus* status);
DECUDA_API cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, enum cudaStreamCaptureStatus* status,
                                                unsigned long long* id DECUDA_DEFAULT(nullptr),
                                                cudaGraph_t* graph DECUDA_DEFAULT(nullptr),
                                                const cudaGraphNode_t** dependencies DECUDA_DEFAULT(nullptr),
                                                size_t* count DECUDA_DEFAULT(nullptr));
DECUDA_API cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* dependencies,
                                                           size_t count, unsigned flags DECUDA_DEFAULT(0));
DECUDA_API cudaError_t cudaThreadExchangeStreamCaptureMode(enum cudaStreamCaptureMode* mode);

// A graph's shape

DECUDA_API cudaError_t cudaGraphCreate(cudaGraph_t* graph, unsigned flags);
DECUDA_API cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t original);
DECUDA_API cudaError_t cudaGraphDestroy(cudaGraph_t graph);
DECUDA_API cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node);
DECUDA_API cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* node, cudaGraphNode_t original, cudaGraph_t clone);
DECUDA_API cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, enum cudaGraphNodeType* type);
DECUDA_API cudaError_t cudaGraphGetNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count);
DECUDA_API cudaError_t cudaGraphGetRootNodes(cudaGraph_t graph, cudaGraphNode_t* nodes, size_t* count);
DECUDA_API cudaError_t cudaGraphGetEdges(cudaGraph_t graph, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* count);
DECUDA_API cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count);
DECUDA_API cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count);
DECUDA_API cudaError_t cudaGraphAddDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                                const cudaGraphNode_t* to, size_t count);
DECUDA_API cudaError_t cudaGraphRemoveDependencies(cudaGraph_t graph, const cudaGraphNode_t* from,
                                                   const cudaGraphNode_t* to, size_t count);
DECUDA_API cudaError_t cudaGraphDebugDotPrint(cudaGraph_t graph, const char* path, unsigned flags);

// Nodes. One of most kinds can be added, changed in its graph, and changed in an executable graph.

#define DECUDA_NEW_NODE cudaGraphNode_t* node, cudaGraph_t graph, const cudaGraphNode_t* dependencies, size_t count
#define DECUDA_NODE_CALLS(add, set, set_in_executable, ...)             \
    DECUDA_API cudaError_t add(DECUDA_NEW_NODE, __VA_ARGS__);           \
    DECUDA_API cudaError_t set(cudaGraphNode_t node, __VA_ARGS__);      \
    DECUDA_API cudaError_t set_in_executable(cudaGraphExec_t executable, cudaGraphNode_t node, __VA_ARGS__)

DECUDA_NODE_CALLS(cudaGraphAddKernelNode, cudaGraphKernelNodeSetParams, cudaGraphExecKernelNodeSetParams,
                  const struct cudaKernelNodeParams* launch);
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNode, cudaGraphMemcpyNodeSetParams, cudaGraphExecMemcpyNodeSetParams,
                  const struct cudaMemcpy3DParms* copy);
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNode1D, cudaGraphMemcpyNodeSetParams1D, cudaGraphExecMemcpyNodeSetParams1D,
                  void* to, const void* from, size_t bytes, enum cudaMemcpyKind kind);
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNodeToSymbol, cudaGraphMemcpyNodeSetParamsToSymbol,
                  cudaGraphExecMemcpyNodeSetParamsToSymbol, cudaSymbolArgument symbol, const void* from, size_t bytes,
                  size_t offset, enum cudaMemcpyKind kind);
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNodeFromSymbol, cudaGraphMemcpyNodeSetParamsFromSymbol,
                  cudaGraphExecMemcpyNodeSetParamsFromSymbol, void* to, cudaSymbolArgument symbol, size_t bytes,
                  size_t offset, enum cudaMemcpyKind kind);
DECUDA_NODE_CALLS(cudaGraphAddMemsetNode, cudaGraphMemsetNodeSetParams, cudaGraphExecMemsetNodeSetParams,
                  const struct cudaMemsetParams* fill);
DECUDA_NODE_CALLS(cudaGraphAddHostNode, cudaGraphHostNodeSetParams, cudaGraphExecHostNodeSetParams,
                  const struct cudaHostNodeParams* call);
DECUDA_NODE_CALLS(cudaGraphAddEventRecordNode, cudaGraphEventRecordNodeSetEvent, cudaGraphExecEventRecordNodeSetEvent,
                  cudaEvent_t event);
DECUDA_NODE_CALLS(cudaGraphAddEventWaitNode, cudaGraphEventWaitNodeSetEvent, cudaGraphExecEventWaitNodeSetEvent,
                  cudaEvent_t event);

DECUDA_API cudaError_t cudaGraphAddEmptyNode(DECUDA_NEW_NODE);
DECUDA_API cudaError_t cudaGraphAddChildGraphNode(DECUDA_NEW_NODE, cudaGraph_t child);
DECUDA_API cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                            cudaGraph_t child);
DECUDA_API cudaError_t cudaGraphAddMemAllocNode(DECUDA_NEW_NODE, struct cudaMemAllocNodeParams* wish);
DECUDA_API cudaError_t cudaGraphAddMemFreeNode(DECUDA_NEW_NODE, void* pointer);

#undef DECUDA_NODE_CALLS
#undef DECUDA_NEW_NODE

DECUDA_API cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, struct cudaKernelNodeParams* launch);
DECUDA_API cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, struct cudaMemcpy3DParms* copy);
DECUDA_API cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, struct cudaMemsetParams* fill);
DECUDA_API cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, struct cudaHostNodeParams* call);
DECUDA_API cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event);
DECUDA_API cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event);
DECUDA_API cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, struct cudaMemAllocNodeParams* wish);
DECUDA_API cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointer_out);
DECUDA_API cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* child);

// Executable graphs

DECUDA_API cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t graph,
                                            unsigned long long flags DECUDA_DEFAULT(0));
DECUDA_API cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t graph,
                                                     unsigned long long flags DECUDA_DEFAULT(0));
DECUDA_API cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long* flags);
DECUDA_API cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t graph,
                                           cudaGraphExecUpdateResultInfo* outcome);
DECUDA_API cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned is_enabled);
DECUDA_API cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned* is_enabled);
DECUDA_API cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream);
DECUDA_API cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream);
DECUDA_API cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable);
