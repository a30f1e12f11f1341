// The nodes of a graph that is built by hand. Each kind is one function, which makes its operation.
#pragma once

#include "graphs.hpp"
#include "launches.hpp"
#include "streams.hpp"

namespace decuda::DECUDA_HOST {

struct kernel_node : cudaKernelNodeParams {
    argument_copies arguments;
};

// The kernel's stub is called as for a launch, and leaves its work in `made`.
inline operation kernel_operation(session& runtime, const cudaKernelNodeParams* launch) {
    require(launch && !launch->extra);
    const auto found = runtime.state.untyped_kernels.find(launch->func);
    if (found == runtime.state.untyped_kernels.end()) fail_loudly(cudaErrorInvalidDeviceFunction, "%s", unknown_kernel);
    const untyped_kernel& kernel = found->second;
    require(launch->kernelParams || kernel.count == 0);
    std::vector<parameter> parameters;
    for (size_t index = 0; index < kernel.count; ++index)
        parameters.push_back({kernel.layouts[index].size, kernel.layouts[index].alignment});
    const auto node = std::make_shared<kernel_node>(kernel_node{*launch, {parameters, launch->kernelParams}});
    node->kernelParams = node->arguments.addresses.data();

    operation made;
    const cudaLaunchConfig_t how{launch->gridDim, launch->blockDim, launch->sharedMemBytes, nullptr, nullptr, 0};
    const cudaError_t error = checked_launch(true, how, false, [&] {
        this_thread().pending_launch->node = &made;
        kernel.call(launch->func, node->kernelParams);
    });
    require(error == cudaSuccess, error);
    made.description = std::shared_ptr<const cudaKernelNodeParams>(node);
    return made;
}

inline operation linear_copy(void* to, const void* from, size_t bytes, cudaMemcpyKind kind) {
    return copy_operation(strided::linear(to, bytes), strided::linear(from, bytes), {bytes, 1, 1}, kind);
}

inline void* within_symbol(session& runtime, cudaSymbolArgument symbol, size_t offset, size_t bytes) {
    return const_cast<void*>(storage_of(runtime, symbol.address).range(offset, bytes).start);
}

inline operation child_operation(const graph& child) { return {cudaGraphNodeTypeGraph, {}, nullptr, clone_of(child)}; }

template <class Make>
cudaError_t add_node(cudaGraphNode_t* node, cudaGraph_t handle, const cudaGraphNode_t* first, size_t count, Make make) {
    return api_call([&](session& runtime) {
        require(node && (first || count == 0));
        *node = graph_of(runtime, handle).add(make(runtime), node_list(first, first + count));
    });
}

// In an executable graph, if one is given.
template <class Make>
cudaError_t change_node(std::optional<cudaGraphExec_t> executable, cudaGraphNode_t node, Make make) {
    return api_call([&](session& runtime) {
        graph_node& changed = executable ? counterpart_in(graph_of(runtime, *executable), node) : node_of(node);
        const operation work = make(runtime);
        require(work.type == changed.work.type);
        changed.work = work;
    });
}

template <class Description>
cudaError_t describe_node(cudaGraphNode_t node, cudaGraphNodeType type, Description* description) {
    return api_call([&](session&) {
        const operation& work = node_of(node).work;
        require(work.type == type);
        if (!work.description) fail_loudly(cudaErrorNotSupported, "the parameters of a captured kernel cannot be read");
        out(description) = *static_cast<const Description*>(work.description.get());
    });
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

#define DECUDA_NEW_NODE cudaGraphNode_t* node, cudaGraph_t handle, const cudaGraphNode_t* first, size_t count
#define DECUDA_MAKING(work) [&]([[maybe_unused]] session& runtime) -> operation { return work; }
#define DECUDA_ADD(work) add_node(node, handle, first, count, DECUDA_MAKING(work))
#define DECUDA_NODE_CALLS(add, set, set_in_executable, work, ...)                                                    \
    inline cudaError_t add(DECUDA_NEW_NODE, __VA_ARGS__) { return DECUDA_ADD(work); }                                \
    inline cudaError_t set(cudaGraphNode_t node, __VA_ARGS__) { return change_node({}, node, DECUDA_MAKING(work)); } \
    inline cudaError_t set_in_executable(cudaGraphExec_t executable, cudaGraphNode_t node, __VA_ARGS__) {            \
        return change_node(executable, node, DECUDA_MAKING(work));                                                   \
    }

DECUDA_NODE_CALLS(cudaGraphAddKernelNode, cudaGraphKernelNodeSetParams, cudaGraphExecKernelNodeSetParams,
                  kernel_operation(runtime, launch), const cudaKernelNodeParams* launch)
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNode, cudaGraphMemcpyNodeSetParams, cudaGraphExecMemcpyNodeSetParams,
                  copy_operation(out(copy)), const cudaMemcpy3DParms* copy)
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNode1D, cudaGraphMemcpyNodeSetParams1D, cudaGraphExecMemcpyNodeSetParams1D,
                  linear_copy(to, from, bytes, kind), void* to, const void* from, size_t bytes, cudaMemcpyKind kind)
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNodeToSymbol, cudaGraphMemcpyNodeSetParamsToSymbol,
                  cudaGraphExecMemcpyNodeSetParamsToSymbol,
                  linear_copy(within_symbol(runtime, symbol, offset, bytes), from, bytes, kind),
                  cudaSymbolArgument symbol, const void* from, size_t bytes, size_t offset, cudaMemcpyKind kind)
DECUDA_NODE_CALLS(cudaGraphAddMemcpyNodeFromSymbol, cudaGraphMemcpyNodeSetParamsFromSymbol,
                  cudaGraphExecMemcpyNodeSetParamsFromSymbol,
                  linear_copy(to, within_symbol(runtime, symbol, offset, bytes), bytes, kind), void* to,
                  cudaSymbolArgument symbol, size_t bytes, size_t offset, cudaMemcpyKind kind)
DECUDA_NODE_CALLS(cudaGraphAddMemsetNode, cudaGraphMemsetNodeSetParams, cudaGraphExecMemsetNodeSetParams,
                  fill_operation(out(fill)), const cudaMemsetParams* fill)
DECUDA_NODE_CALLS(cudaGraphAddHostNode, cudaGraphHostNodeSetParams, cudaGraphExecHostNodeSetParams,
                  host_operation(out(call)), const cudaHostNodeParams* call)
DECUDA_NODE_CALLS(cudaGraphAddEventRecordNode, cudaGraphEventRecordNodeSetEvent, cudaGraphExecEventRecordNodeSetEvent,
                  record_operation(event), cudaEvent_t event)
DECUDA_NODE_CALLS(cudaGraphAddEventWaitNode, cudaGraphEventWaitNodeSetEvent, cudaGraphExecEventWaitNodeSetEvent,
                  wait_operation(event), cudaEvent_t event)

inline cudaError_t cudaGraphAddEmptyNode(DECUDA_NEW_NODE) { return DECUDA_ADD({}); }

inline cudaError_t cudaGraphAddChildGraphNode(DECUDA_NEW_NODE, cudaGraph_t child) {
    return DECUDA_ADD(child_operation(graph_of(runtime, child)));
}

inline cudaError_t cudaGraphExecChildGraphNodeSetParams(cudaGraphExec_t executable, cudaGraphNode_t node,
                                                        cudaGraph_t child) {
    return change_node(executable, node, DECUDA_MAKING(child_operation(graph_of(runtime, child))));
}

inline cudaError_t cudaGraphAddMemAllocNode(DECUDA_NEW_NODE, cudaMemAllocNodeParams* wish) {
    return DECUDA_ADD(allocating_operation(runtime, out(wish)));
}

inline cudaError_t cudaGraphAddMemFreeNode(DECUDA_NEW_NODE, void* pointer) {
    return DECUDA_ADD(freeing_operation(runtime, pointer));
}

#undef DECUDA_NODE_CALLS
#undef DECUDA_ADD
#undef DECUDA_MAKING
#undef DECUDA_NEW_NODE

inline cudaError_t cudaGraphKernelNodeGetParams(cudaGraphNode_t node, cudaKernelNodeParams* launch) {
    return describe_node(node, cudaGraphNodeTypeKernel, launch);
}

inline cudaError_t cudaGraphMemcpyNodeGetParams(cudaGraphNode_t node, cudaMemcpy3DParms* copy) {
    return describe_node(node, cudaGraphNodeTypeMemcpy, copy);
}

inline cudaError_t cudaGraphMemsetNodeGetParams(cudaGraphNode_t node, cudaMemsetParams* fill) {
    return describe_node(node, cudaGraphNodeTypeMemset, fill);
}

inline cudaError_t cudaGraphHostNodeGetParams(cudaGraphNode_t node, cudaHostNodeParams* call) {
    return describe_node(node, cudaGraphNodeTypeHost, call);
}

inline cudaError_t cudaGraphEventRecordNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event) {
    return describe_node(node, cudaGraphNodeTypeEventRecord, event);
}

inline cudaError_t cudaGraphEventWaitNodeGetEvent(cudaGraphNode_t node, cudaEvent_t* event) {
    return describe_node(node, cudaGraphNodeTypeWaitEvent, event);
}

inline cudaError_t cudaGraphMemAllocNodeGetParams(cudaGraphNode_t node, cudaMemAllocNodeParams* wish) {
    return describe_node(node, cudaGraphNodeTypeMemAlloc, wish);
}

inline cudaError_t cudaGraphMemFreeNodeGetParams(cudaGraphNode_t node, void* pointer_out) {
    return describe_node(node, cudaGraphNodeTypeMemFree, static_cast<void**>(pointer_out));
}

inline cudaError_t cudaGraphChildGraphNodeGetGraph(cudaGraphNode_t node, cudaGraph_t* child) {
    return api_call([&](session& runtime) {
        require(node_of(node).work.child != nullptr);
        out(child) = adopt(runtime, node_of(node).work.child).handle();
    });
}

}  // namespace decuda::DECUDA_HOST::api
