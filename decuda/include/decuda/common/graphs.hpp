// Graphs: their shape, their capture from streams, and their launch. A launch submits the nodes to its one stream,
// each after those that it depends on.
#pragma once

#include "pools.hpp"

namespace decuda::DECUDA_HOST {

// Executable graphs, and the children of nodes, are listed too.
inline graph& graph_of(session& runtime, const void* handle) {
    const auto found = runtime.state.graphs.find(handle);
    require(found != runtime.state.graphs.end());
    return *found->second;
}

inline graph& adopt(session& runtime, std::shared_ptr<graph> added) {
    return *(runtime.state.graphs[added.get()] = added);
}

inline std::shared_ptr<graph> clone_of(const graph& original) {
    auto clone = std::make_shared<graph>();
    for (const auto& node : original.nodes) {
        graph_node& copy = node_of(clone->add(node->work, {}));
        copy.original = node->handle();
        if (node->work.child) copy.work.child = clone_of(*node->work.child);
    }
    for (const auto& node : original.nodes)
        for (cudaGraphNode_t earlier : node->dependencies)
            clone->nodes[node->index]->dependencies.push_back(clone->nodes[node_of(earlier).index]->handle());
    return clone;
}

inline graph_node& counterpart_in(graph& clone, cudaGraphNode_t original) {
    for (const auto& node : clone.nodes)
        if (original && node->original == original) return *node;
    fail(cudaErrorInvalidValue);
}

// The nodes that `ends` lead back to, each after its dependencies. A cycle is an error.
inline std::vector<graph_node*> ancestors_in_order(const graph& whole, const node_list& ends) {
    enum : char { unseen, open, done };
    std::vector<char> marks(whole.nodes.size(), unseen);
    std::vector<graph_node*> order;
    for (node_list stack(ends.rbegin(), ends.rend()); !stack.empty();) {
        graph_node& node = node_of(stack.back());
        if (marks[node.index] == unseen) {
            marks[node.index] = open;
            for (cudaGraphNode_t earlier : node.dependencies) {
                require(marks[node_of(earlier).index] != open);
                stack.push_back(earlier);
            }
            continue;
        }
        if (std::exchange(marks[node.index], done) == open) order.push_back(&node);
        stack.pop_back();
    }
    return order;
}

template <class Test>
node_list nodes_where(const graph& whole, Test test) {
    node_list found;
    for (const auto& node : whole.nodes)
        if (test(*node)) found.push_back(node->handle());
    return found;
}

inline node_list all_nodes(const graph& whole) { return nodes_where(whole, [](graph_node&) { return true; }); }

inline void list_work(const graph& whole, std::vector<action<session&, cudaStream_t>>& work) {
    for (const graph_node* node : ancestors_in_order(whole, all_nodes(whole))) {
        if (node->work.child) list_work(*node->work.child, work);
        if (node->work.run && node->is_enabled) work.push_back(node->work.run);
    }
}

// With no array, CUDA's queries give the count alone. What is left of one is cleared.
inline void answer_with(const node_list& found, cudaGraphNode_t* nodes, size_t* count) {
    const size_t room = out(count);
    for (size_t index = 0; nodes && index < room; ++index) nodes[index] = index < found.size() ? found[index] : nullptr;
    *count = nodes ? ::min(room, found.size()) : found.size();
}

inline void remove_edge(graph_node& node, cudaGraphNode_t from) {
    node_list kept;
    for (cudaGraphNode_t each : node.dependencies)
        if (each != from) kept.push_back(each);
    node.dependencies = kept;
}

inline cudaError_t change_edges(cudaGraph_t handle, const cudaGraphNode_t* from, const cudaGraphNode_t* to,
                                size_t count, bool adds) {
    return api_call([&](session& runtime) {
        const graph& whole = graph_of(runtime, handle);
        require(count == 0 || (from && to));
        for (size_t index = 0; index < count; ++index) {
            graph_node& later = node_of(to[index]);
            require(later.owner == &whole && node_of(from[index]).owner == &whole && from[index] != to[index]);
            require(later.depends_on(from[index]) != adds);
            if (adds) later.dependencies.push_back(from[index]);
            else remove_edge(later, from[index]);
        }
    });
}

inline cudaGraphExecUpdateResultInfo difference(const graph& old, const graph& given) {
    if (old.nodes.size() != given.nodes.size()) return {cudaGraphExecUpdateErrorTopologyChanged, nullptr, nullptr};
    for (const auto& node : given.nodes) {
        const graph_node& twin = *old.nodes[node->index];
        bool same_edges = node->dependencies.size() == twin.dependencies.size();
        for (cudaGraphNode_t earlier : node->dependencies)
            same_edges &= twin.depends_on(old.nodes[node_of(earlier).index]->handle());
        if (!same_edges) return {cudaGraphExecUpdateErrorTopologyChanged, node->handle(), nullptr};
        if (node->work.type != twin.work.type)
            return {cudaGraphExecUpdateErrorNodeTypeChanged, node->handle(), nullptr};
    }
    return {cudaGraphExecUpdateSuccess, nullptr, nullptr};
}

inline void forget_graph(session& runtime, const graph& whole) {
    for (const auto& node : whole.nodes)
        if (node->work.child) forget_graph(runtime, *node->work.child);
    runtime.state.graphs.erase(&whole);
}

inline cudaError_t destroy_graph(const void* handle) {
    return releasing_call([&](session& runtime) {
        forget_graph(runtime, graph_of(runtime, handle));
        release_unused_graph_memory(runtime);
    });
}

}  // namespace decuda::DECUDA_HOST

namespace decuda::DECUDA_HOST::api {

// Capture. Every mode acts as the relaxed one, since no call here is unsafe beside a capture.

inline cudaError_t cudaStreamBeginCapture(cudaStream_t stream, cudaStreamCaptureMode) {
    return api_call([&](session& runtime) {
        stream_state& target = *runtime.stream(stream);
        if (runtime.is_default(target))
            fail_loudly(cudaErrorStreamCaptureUnsupported, "the default stream cannot be captured; create a stream");
        require(!target.capturing, cudaErrorIllegalState);
        const capture begun{std::make_shared<graph>(), &target, ++runtime.state.captures_begun};
        adopt(runtime, begun.written);
        target.capturing = {std::make_shared<capture>(begun), {}};
    });
}

inline cudaError_t cudaStreamEndCapture(cudaStream_t stream, cudaGraph_t* result) {
    return api_call([&](session& runtime) {
        const stream_state& target = *runtime.stream(stream);
        out(result) = nullptr;
        require(bool(target.capturing), cudaErrorIllegalState);
        capture& ended = *target.capturing.within;
        if (ended.origin != &target) target.capturing.invalidate(cudaErrorStreamCaptureUnmatched);
        ended.has_ended = true;
        const std::shared_ptr<graph> written = std::move(ended.written);

        node_list loose_ends = target.capturing.last;
        for (auto& [handle, other] : runtime.state.streams)
            if (other->capturing.within.get() == &ended)
                loose_ends.insert(loose_ends.end(), other->capturing.last.begin(), other->capturing.last.end());
        const bool is_joined = ancestors_in_order(*written, target.capturing.last).size() ==
                               ancestors_in_order(*written, loose_ends).size();
        if (ended.is_invalidated || !is_joined) forget_graph(runtime, *written);
        require(!ended.is_invalidated, cudaErrorStreamCaptureInvalidated);
        require(is_joined, cudaErrorStreamCaptureUnjoined);
        *result = written->handle();
    });
}

inline cudaError_t cudaStreamGetCaptureInfo(cudaStream_t stream, cudaStreamCaptureStatus* status,
                                            unsigned long long* id, cudaGraph_t* written,
                                            const cudaGraphNode_t** dependencies, size_t* count) {
    return api_call([&](session& runtime) {
        const capture_point& point = runtime.stream(stream)->capturing;
        out(status) = !point                         ? cudaStreamCaptureStatusNone
                      : point.within->is_invalidated ? cudaStreamCaptureStatusInvalidated
                                                     : cudaStreamCaptureStatusActive;
        if (*status != cudaStreamCaptureStatusActive) return;
        if (id) *id = point.within->id;
        if (written) *written = point.within->written->handle();
        if (dependencies) *dependencies = point.last.data();
        if (count) *count = point.last.size();
    });
}

inline cudaError_t cudaStreamIsCapturing(cudaStream_t stream, cudaStreamCaptureStatus* status) {
    return cudaStreamGetCaptureInfo(stream, status);
}

inline cudaError_t cudaStreamUpdateCaptureDependencies(cudaStream_t stream, cudaGraphNode_t* dependencies, size_t count,
                                                       unsigned flags) {
    return api_call([&](session& runtime) {
        capture_point& point = runtime.stream(stream)->capturing;
        require(bool(point), cudaErrorIllegalState);
        require(dependencies || count == 0);
        const node_list given(dependencies, dependencies + count);
        for (cudaGraphNode_t each : given) require(node_of(each).owner == point.within->written.get());
        if (flags == cudaStreamSetCaptureDependencies) point.last.clear();
        point.follow(given);
    });
}

inline cudaError_t cudaThreadExchangeStreamCaptureMode(cudaStreamCaptureMode* mode) {
    return api_call([&](session&) { std::swap(out(mode), this_thread().capture_mode); });
}

// A graph's shape

inline cudaError_t cudaGraphCreate(cudaGraph_t* handle, unsigned flags) {
    return api_call([&](session& runtime) {
        require(handle && flags == 0);
        *handle = adopt(runtime, std::make_shared<graph>()).handle();
    });
}

inline cudaError_t cudaGraphClone(cudaGraph_t* clone, cudaGraph_t original) {
    return api_call([&](session& runtime) {
        require(clone);
        *clone = adopt(runtime, clone_of(graph_of(runtime, original))).handle();
    });
}

inline cudaError_t cudaGraphDestroy(cudaGraph_t handle) { return destroy_graph(handle); }

inline cudaError_t cudaGraphDestroyNode(cudaGraphNode_t node) {
    return api_call([&](session&) {
        auto& nodes = node_of(node).owner->nodes;
        const size_t gone = node_of(node).index;
        nodes.erase(nodes.begin() + ptrdiff_t(gone));
        for (const auto& other : nodes) {
            remove_edge(*other, node);
            other->index -= other->index > gone;
        }
    });
}

inline cudaError_t cudaGraphNodeFindInClone(cudaGraphNode_t* node, cudaGraphNode_t original, cudaGraph_t clone) {
    return api_call([&](session& runtime) { out(node) = counterpart_in(graph_of(runtime, clone), original).handle(); });
}

inline cudaError_t cudaGraphNodeGetType(cudaGraphNode_t node, cudaGraphNodeType* type) {
    return api_call([&](session&) { out(type) = node_of(node).work.type; });
}

inline cudaError_t cudaGraphGetNodes(cudaGraph_t handle, cudaGraphNode_t* nodes, size_t* count) {
    return api_call([&](session& runtime) { answer_with(all_nodes(graph_of(runtime, handle)), nodes, count); });
}

inline cudaError_t cudaGraphGetRootNodes(cudaGraph_t handle, cudaGraphNode_t* nodes, size_t* count) {
    return api_call([&](session& runtime) {
        const auto is_root = [](graph_node& node) { return node.dependencies.empty(); };
        answer_with(nodes_where(graph_of(runtime, handle), is_root), nodes, count);
    });
}

inline cudaError_t cudaGraphGetEdges(cudaGraph_t handle, cudaGraphNode_t* from, cudaGraphNode_t* to, size_t* count) {
    return api_call([&](session& runtime) {
        node_list starts, ends;
        for (const auto& node : graph_of(runtime, handle).nodes) {
            starts.insert(starts.end(), node->dependencies.begin(), node->dependencies.end());
            ends.resize(starts.size(), node->handle());
        }
        size_t room = out(count);
        answer_with(starts, from, &room);
        answer_with(ends, to, count);
    });
}

inline cudaError_t cudaGraphNodeGetDependencies(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count) {
    return api_call([&](session&) { answer_with(node_of(node).dependencies, nodes, count); });
}

inline cudaError_t cudaGraphNodeGetDependentNodes(cudaGraphNode_t node, cudaGraphNode_t* nodes, size_t* count) {
    return api_call([&](session&) {
        const auto follows = [&](graph_node& other) { return other.depends_on(node); };
        answer_with(nodes_where(*node_of(node).owner, follows), nodes, count);
    });
}

inline cudaError_t cudaGraphAddDependencies(cudaGraph_t handle, const cudaGraphNode_t* from, const cudaGraphNode_t* to,
                                            size_t count) {
    return change_edges(handle, from, to, count, true);
}

inline cudaError_t cudaGraphRemoveDependencies(cudaGraph_t handle, const cudaGraphNode_t* from,
                                               const cudaGraphNode_t* to, size_t count) {
    return change_edges(handle, from, to, count, false);
}

inline cudaError_t cudaGraphDebugDotPrint(cudaGraph_t handle, const char* path, unsigned) {
    return api_call([&](session& runtime) {
        const char* const labels[] = {"kernel", "copy", "fill", "host", "graph", "empty", "wait", "record", "", "",
                                      "allocate", "free"};
        const graph& whole = graph_of(runtime, handle);
        require(path);
        FILE* file = fopen(path, "w");
        require(file, cudaErrorOperatingSystem);
        fputs("digraph {\n", file);
        for (const auto& node : whole.nodes) {
            fprintf(file, "    %zu [label=%s];\n", node->index, labels[node->work.type]);
            for (cudaGraphNode_t earlier : node->dependencies)
                fprintf(file, "    %zu -> %zu;\n", node_of(earlier).index, node->index);
        }
        fputs("}\n", file);
        require(fclose(file) == 0, cudaErrorOperatingSystem);
    });
}

// Executable graphs. Each is a clone.

inline cudaError_t cudaGraphInstantiate(cudaGraphExec_t* executable, cudaGraph_t handle, unsigned long long flags) {
    return api_call([&](session& runtime) {
        const graph& original = graph_of(runtime, handle);
        require(executable);
        ancestors_in_order(original, all_nodes(original));
        graph& clone = adopt(runtime, clone_of(original));
        clone.flags = flags;
        *executable = reinterpret_cast<cudaGraphExec_t>(&clone);
    });
}

inline cudaError_t cudaGraphInstantiateWithFlags(cudaGraphExec_t* executable, cudaGraph_t handle,
                                                 unsigned long long flags) {
    return cudaGraphInstantiate(executable, handle, flags);
}

inline cudaError_t cudaGraphExecGetFlags(cudaGraphExec_t executable, unsigned long long* flags) {
    return api_call([&](session& runtime) { out(flags) = graph_of(runtime, executable).flags; });
}

inline cudaError_t cudaGraphExecUpdate(cudaGraphExec_t executable, cudaGraph_t handle,
                                       cudaGraphExecUpdateResultInfo* outcome) {
    return api_call([&](session& runtime) {
        graph &old = graph_of(runtime, executable), &given = graph_of(runtime, handle);
        out(outcome) = difference(old, given);
        require(outcome->result == cudaGraphExecUpdateSuccess, cudaErrorGraphExecUpdateFailure);
        const std::shared_ptr<graph> clone = clone_of(given);
        for (const auto& node : old.nodes) node->work = clone->nodes[node->index]->work;
    });
}

inline cudaError_t cudaGraphNodeSetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned is_enabled) {
    return api_call([&](session& runtime) {
        graph_node& found = counterpart_in(graph_of(runtime, executable), node);
        require(found.work.type <= cudaGraphNodeTypeMemset);
        found.is_enabled = is_enabled;
    });
}

inline cudaError_t cudaGraphNodeGetEnabled(cudaGraphExec_t executable, cudaGraphNode_t node, unsigned* is_enabled) {
    return api_call([&](session& runtime) {
        out(is_enabled) = counterpart_in(graph_of(runtime, executable), node).is_enabled;
    });
}

inline cudaError_t cudaGraphUpload(cudaGraphExec_t executable, cudaStream_t stream) {
    return api_call([&](session& runtime) { graph_of(runtime, executable), runtime.stream(stream); });
}

inline cudaError_t cudaGraphLaunch(cudaGraphExec_t executable, cudaStream_t stream) {
    return api_call([&](session& runtime) {
        graph& whole = graph_of(runtime, executable);
        std::vector<action<session&, cudaStream_t>> work;
        list_work(whole, work);
        // Launches of one graph follow each other, whatever their streams.
        const stream_ptr target = runtime.stream(stream), earlier = whole.last_stream.lock();
        if (earlier && earlier != target && !target->capturing && !earlier->is_idle())
            runtime.next_in(*target).wait_for(earlier->tail());
        whole.last_stream = target;
        for (const auto& run : work) run(runtime, stream);
    });
}

inline cudaError_t cudaGraphExecDestroy(cudaGraphExec_t executable) { return destroy_graph(executable); }

}  // namespace decuda::DECUDA_HOST::api
