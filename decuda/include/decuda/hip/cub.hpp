// Stands in for <cub/*>
//
// hipCUB under CUB's name. Where hipCUB means a whole wavefront, CUB means a warp of 32 threads.
#pragma once

#include <decuda/hip/bfloat16.hpp>
#include <decuda/hip/warp.hpp>
#include <hipcub/hipcub.hpp>

#define CubDebug(status) HipcubDebug(status)
#define CubDebugExit(status) \
    if (CubDebug(status)) { exit(1); }
#define CUB_PTX_WARP_THREADS 32

namespace cub {

using namespace hipcub;

template <class T, int Threads = decuda::warpSize, int = 0>
using WarpReduce = hipcub::WarpReduce<T, Threads>;

template <class T, int Threads = decuda::warpSize, int = 0>
using WarpScan = hipcub::WarpScan<T, Threads>;

template <class T, int Items, int Threads = decuda::warpSize, int = 0>
using WarpExchange = hipcub::WarpExchange<T, Items, Threads>;

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = decuda::warpSize>
using WarpLoad = hipcub::WarpLoad<T, Items, Algorithm, Threads>;

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Threads = decuda::warpSize>
using WarpStore = hipcub::WarpStore<T, Items, Algorithm, Threads>;

template <class Key, int Items, int Threads = decuda::warpSize, class Value = NullType>
using WarpMergeSort = hipcub::WarpMergeSort<Key, Items, Threads, Value>;

__device__ inline unsigned LaneId() { return decuda::detail::lane(); }
__device__ inline unsigned WarpId() { return RowMajorTid(blockDim.x, blockDim.y, blockDim.z) / decuda::warpSize; }
__device__ inline unsigned LaneMaskLt() { return (1u << LaneId()) - 1; }
__device__ inline unsigned LaneMaskLe() { return (2u << LaneId()) - 1; }
__device__ inline unsigned LaneMaskGt() { return ~LaneMaskLe(); }
__device__ inline unsigned LaneMaskGe() { return ~LaneMaskLt(); }

__device__ inline int WARP_ANY(int predicate, unsigned mask) { return decuda::__any_sync(mask, predicate); }
__device__ inline int WARP_ALL(int predicate, unsigned mask) { return decuda::__all_sync(mask, predicate); }
__device__ inline int WARP_BALLOT(int predicate, unsigned mask) { return decuda::__ballot_sync(mask, predicate); }

}  // namespace cub
