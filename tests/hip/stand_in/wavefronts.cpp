#define __HIP_PLATFORM_AMD__
#include "wavefronts.hpp"

#include <ucontext.h>

#include <algorithm>
#include <map>
#include <string>
#include <vector>

dim3 threadIdx, blockIdx, blockDim, gridDim;

namespace stand_in {
namespace {

enum class State { ready, paused, waiting_for_wavefront, waiting_for_block, returned };

// The return addresses from the kernel inwards. Without optimisation they rise in source order.
using Position = std::vector<void*>;

struct Fibre {
    State state;
    ucontext_t context;
    void* outermost_frame;
    Position position;
    int offered;
    Lanes received;
};

Fibre fibres[max_threads_per_block];
char stacks[max_threads_per_block][128 * 1024];
ucontext_t scheduler;
unsigned current;
bool is_in_fibre;
int block_sum;
Entry entry;
const void* thread;

void start_fibre() {
    fibres[current].outermost_frame = __builtin_frame_address(0);
    entry(thread);
    fibres[current].state = State::returned;
}

void wait(State state, int value) {
    Fibre& self = fibres[current];
    self.state = state;
    self.offered = value;
    swapcontext(&self.context, &scheduler);
}

void resume(unsigned rank) {
    current = rank;
    threadIdx = dim3(rank % blockDim.x, rank / blockDim.x % blockDim.y, rank / blockDim.x / blockDim.y);
    is_in_fibre = true;
    swapcontext(&scheduler, &fibres[rank].context);
    is_in_fibre = false;
}

// Lets the lanes that are furthest behind exchange their values, so that branches join again as
// they do in hardware. Unlike hardware, a lane that skips the end of a loop's body counts as behind.
bool release_lanes(Fibre* lanes, unsigned count) {
    std::map<Position, std::vector<unsigned>> waiting;
    for (unsigned lane = 0; lane < count; ++lane) {
        if (lanes[lane].state == State::waiting_for_wavefront) waiting[lanes[lane].position].push_back(lane);
    }
    if (waiting.empty()) return false;
    const std::vector<unsigned>& together = waiting.begin()->second;
    Lanes offers{};
    for (unsigned lane : together) offers.values[lane] = lanes[lane].offered;
    for (unsigned lane : together) {
        lanes[lane].received = offers;
        lanes[lane].state = State::ready;
    }
    return true;
}

// Returns whether a lane has paused, which holds up its whole wavefront.
bool run_wavefront(unsigned first, unsigned count) {
    do {
        for (unsigned rank = first; rank < first + count; ++rank) {
            if (fibres[rank].state == State::ready || fibres[rank].state == State::paused) resume(rank);
        }
        const auto is_paused = [](const Fibre& fibre) { return fibre.state == State::paused; };
        if (std::any_of(fibres + first, fibres + first + count, is_paused)) return true;
    } while (release_lanes(fibres + first, count));
    return false;
}

bool release_block(unsigned size) {
    bool released = false;
    block_sum = 0;
    for (unsigned rank = 0; rank < size; ++rank) {
        if (fibres[rank].state != State::waiting_for_block) continue;
        block_sum += fibres[rank].offered;
        fibres[rank].state = State::ready;
        released = true;
    }
    return released;
}

void run_block(unsigned size) {
    for (unsigned rank = 0; rank < size; ++rank) {
        ucontext_t& context = fibres[rank].context;
        getcontext(&context);
        context.uc_stack = {stacks[rank], 0, sizeof stacks[rank]};
        context.uc_link = &scheduler;
        makecontext(&context, start_fibre, 0);
        fibres[rank].state = State::ready;
    }
    bool has_paused;
    do {
        has_paused = false;
        for (unsigned first = 0; first < size; first += wavefront_size) {
            has_paused |= run_wavefront(first, std::min<unsigned>(wavefront_size, size - first));
        }
    } while (has_paused || release_block(size));
}

std::map<std::string, Entry>& device_pass() {
    static std::map<std::string, Entry> entries;
    return entries;
}

size_t volume(dim3 extent) { return size_t{extent.x} * extent.y * extent.z; }

}  // namespace

int lane() { return current % wavefront_size; }

Lanes exchange(int value) {
    Fibre& self = fibres[current];
    self.position.clear();
    auto** frame = static_cast<void**>(__builtin_frame_address(0));
    for (; frame != self.outermost_frame; frame = static_cast<void**>(frame[0])) {
        self.position.insert(self.position.begin(), frame[1]);
    }
    wait(State::waiting_for_wavefront, value);
    return self.received;
}

int wait_for_block(int value) {
    wait(State::waiting_for_block, value);
    return block_sum;
}

void pause() {
    if (is_in_fibre) wait(State::paused, 0);
}

void end_wavefront() {
    const unsigned first = current - lane();
    for (unsigned rank = first; rank < first + wavefront_size; ++rank) fibres[rank].state = State::returned;
    setcontext(&scheduler);
    __builtin_unreachable();
}

bool announce(const std::type_info& thread_type, Entry kernel) {
    return device_pass().emplace(thread_type.name(), kernel).second;
}

void run_grid(dim3 grid, dim3 block, size_t shared_bytes, const std::type_info& type, Entry kernel, const void* call) {
    if (!volume(grid) || !volume(block) || volume(block) > max_threads_per_block || shared_bytes > max_shared_bytes) {
        (void)report(hipErrorInvalidConfiguration);
        return;
    }
    (void)report(hipSuccess);
    entry = device_pass().empty() ? kernel : device_pass().at(type.name());
    thread = call;
    gridDim = grid;
    blockDim = block;
    for (size_t rank = 0; rank < volume(grid); ++rank) {
        blockIdx = dim3(rank % grid.x, rank / grid.x % grid.y, rank / grid.x / grid.y);
        run_block(volume(block));
    }
}

// Clang's coverage hooks call these before each load and store. Lanes meet there, unless the memory is their own.
static void before_access(const void* address) {
    const bool is_private = address >= stacks && address < stacks + max_threads_per_block;
    if (is_in_fibre && !is_private) exchange(0);
}
#define ACCESSES_OF(bytes)                                                                       \
    extern "C" void __sanitizer_cov_load##bytes(const void* address) { before_access(address); } \
    extern "C" void __sanitizer_cov_store##bytes(const void* address) { before_access(address); }
ACCESSES_OF(1) ACCESSES_OF(2) ACCESSES_OF(4) ACCESSES_OF(8) ACCESSES_OF(16)

}  // namespace stand_in
