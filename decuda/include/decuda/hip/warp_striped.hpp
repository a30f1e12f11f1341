// CUB's warp-striped arrangement: each warp holds consecutive items, dealt out to its 32 threads in turn.
// hipCUB deals them out to a wavefront.
#pragma once

#include <decuda/hip/language.hpp>

namespace decuda {

// The place in the block's tile of one item of a thread.
__device__ constexpr int warp_striped_place(int thread, int item, int items, int width = warpSize) {
    return (thread - thread % width) * items + item * width + thread % width;
}

template <class T, int Items, class Input>
__device__ void LoadDirectWarpStriped(int thread, Input tile, T (&items)[Items], int valid = __INT_MAX__) {
    for (int item = 0; item < Items; ++item) {
        if (const int place = warp_striped_place(thread, item, Items); place < valid) items[item] = tile[place];
    }
}

template <class T, class Default, int Items, class Input>
__device__ void LoadDirectWarpStriped(int thread, Input tile, T (&items)[Items], int valid, Default otherwise) {
    for (T& item : items) item = otherwise;
    decuda::LoadDirectWarpStriped(thread, tile, items, valid);
}

template <class T, int Items, class Output>
__device__ void StoreDirectWarpStriped(int thread, Output tile, T (&items)[Items], int valid = __INT_MAX__) {
    for (int item = 0; item < Items; ++item) {
        if (const int place = warp_striped_place(thread, item, Items); place < valid) tile[place] = items[item];
    }
}

// hipCUB's BlockExchange, with its two warp-striped exchanges written as scatters.
template <class Exchange, int X, int Y, int Z>
class WarpStripedExchange : public Exchange {
public:
    using Exchange::Exchange;

    template <class Input, class Output, int Items>
    __device__ void WarpStripedToBlocked(const Input (&input)[Items], Output (&output)[Items]) {
        scatter(input, output, [](int item) { return warp_striped_place(thread(), item, Items, width); });
    }

    template <class Input, class Output, int Items>
    __device__ void BlockedToWarpStriped(const Input (&input)[Items], Output (&output)[Items]) {
        scatter(input, output, [](int item) {
            const int lane = thread() % width, place = lane * Items + item;
            return (thread() - lane + place % width) * Items + place / width;
        });
    }

    template <class T, int Items>
    __device__ void WarpStripedToBlocked(T (&items)[Items]) { WarpStripedToBlocked(items, items); }
    template <class T, int Items>
    __device__ void BlockedToWarpStriped(T (&items)[Items]) { BlockedToWarpStriped(items, items); }

private:
    static constexpr int width = X * Y * Z < warpSize ? X * Y * Z : warpSize;

    __device__ static int thread() { return (threadIdx.z * Y + threadIdx.y) * X + threadIdx.x; }

    template <class Input, class Output, int Items, class Rank>
    __device__ void scatter(const Input (&input)[Items], Output (&output)[Items], Rank rank_of) {
        Input items[Items];
        int ranks[Items];
        for (int item = 0; item < Items; ++item) items[item] = input[item], ranks[item] = rank_of(item);
        this->ScatterToBlocked(items, output, ranks);
    }
};

}  // namespace decuda
