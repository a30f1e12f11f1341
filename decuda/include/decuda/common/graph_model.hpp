// A graph is a list of operations that can be run again, with the order that they must keep.
#pragma once

#include "backend.hpp"

namespace decuda::DECUDA_HOST {

class session;
struct graph;
struct stream_state;

// What one node does. Its `run` submits it to a stream, exactly as the call that it stands for would.
struct operation {
    cudaGraphNodeType type = cudaGraphNodeTypeEmpty;
    action<session&, cudaStream_t> run = {};
    std::shared_ptr<const void> description = nullptr;  // CUDA's record for this type, only to be asked for
    std::shared_ptr<graph> child = nullptr;

    template <class Description, class Run>
    static operation of(cudaGraphNodeType type, const Description& description, Run run) {
        return {type, action<session&, cudaStream_t>(std::move(run)), std::make_shared<Description>(description)};
    }
};

using node_list = std::vector<cudaGraphNode_t>;

struct graph_node {
    graph* owner;
    size_t index;
    operation work;
    node_list dependencies;
    cudaGraphNode_t original = nullptr;  // in a clone
    bool is_enabled = true;

    cudaGraphNode_t handle() { return reinterpret_cast<cudaGraphNode_t>(this); }

    bool depends_on(cudaGraphNode_t other) const {
        for (cudaGraphNode_t each : dependencies)
            if (each == other) return true;
        return false;
    }
};

inline graph_node& node_of(cudaGraphNode_t handle) {
    require(handle);
    return *reinterpret_cast<graph_node*>(handle);
}

struct graph {
    std::vector<std::unique_ptr<graph_node>> nodes;  // as they were added
    unsigned long long flags = 0;                    // this and the next are for an executable one
    std::weak_ptr<stream_state> last_stream;

    cudaGraph_t handle() { return reinterpret_cast<cudaGraph_t>(this); }

    DECUDA_RARE cudaGraphNode_t add(operation work, node_list dependencies) {
        for (cudaGraphNode_t each : dependencies) require(node_of(each).owner == this);
        nodes.emplace_back(new graph_node{this, nodes.size(), std::move(work), std::move(dependencies)});
        return nodes.back()->handle();
    }
};

// A graph that some streams are writing, in place of running their commands.
struct capture {
    std::shared_ptr<graph> written;
    const void* origin;  // the stream that began it
    unsigned long long id;
    bool is_invalidated = false, has_ended = false;
};

// Where a stream or an event stands in a capture.
struct capture_point {
    std::shared_ptr<capture> within;
    node_list last;

    explicit operator bool() const { return within && !within->has_ended; }

    DECUDA_RARE void record(operation work) {
        require(!within->is_invalidated, cudaErrorStreamCaptureInvalidated);
        last.assign(1, within->written->add(std::move(work), last));
    }

    DECUDA_RARE void follow(const node_list& more) {
        for (cudaGraphNode_t added : more) {
            bool is_known = false;
            for (cudaGraphNode_t each : last) is_known |= each == added;
            if (!is_known) last.push_back(added);
        }
    }

    [[noreturn]] DECUDA_RARE void invalidate(cudaError_t cause) const {
        within->is_invalidated = true;
        fail_loudly(cause, "%s", cudaGetErrorString(cause));
    }
};

}  // namespace decuda::DECUDA_HOST
