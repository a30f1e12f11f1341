// Stands in for <cub/*>
//
// hipCUB under CUB's name. Where hipCUB means a whole wavefront, CUB means a warp of 32 threads.
#pragma once

#include <decuda/hip/bfloat16.hpp>
#include <decuda/hip/warp.hpp>
#include <decuda/hip/warp_striped.hpp>

// hipCUB's own get other names, or `using namespace cub` would find two of each.
#define BlockExchange WavefrontBlockExchange
#define LoadDirectWarpStriped LoadDirectWavefrontStriped
#define StoreDirectWarpStriped StoreDirectWavefrontStriped
#define BlockLoad WavefrontBlockLoad
#define BlockStore WavefrontBlockStore
#define WarpExchange WavefrontExchange
#define WarpLoad WavefrontLoad
#define WarpMergeSort WavefrontMergeSort
#define WarpReduce WavefrontReduce
#define WarpScan WavefrontScan
#define WarpStore WavefrontStore
#define LaneId WavefrontLaneId
#define WarpId WavefrontId
#define LaneMaskLt WavefrontLaneMaskLt
#define LaneMaskLe WavefrontLaneMaskLe
#define LaneMaskGt WavefrontLaneMaskGt
#define LaneMaskGe WavefrontLaneMaskGe
#define WARP_ANY WAVEFRONT_ANY
#define WARP_ALL WAVEFRONT_ALL
#define WARP_BALLOT WAVEFRONT_BALLOT
#include <hipcub/hipcub.hpp>
#undef BlockExchange
#undef LoadDirectWarpStriped
#undef StoreDirectWarpStriped
#undef BlockLoad
#undef BlockStore
#undef WarpExchange
#undef WarpLoad
#undef WarpMergeSort
#undef WarpReduce
#undef WarpScan
#undef WarpStore
#undef LaneId
#undef WarpId
#undef LaneMaskLt
#undef LaneMaskLe
#undef LaneMaskGt
#undef LaneMaskGe
#undef WARP_ANY
#undef WARP_ALL
#undef WARP_BALLOT

#if HIPCUB_VERSION_MAJOR >= 5
#include <decuda/hip/cub_removed.hpp>
#endif

#define CubDebug(status) HipcubDebug(status)
#define CubDebugExit(status) \
    if (CubDebug(status)) { exit(1); }
#define CUB_PTX_WARP_THREADS 32

namespace cub {

using namespace hipcub;

template <class T, int Threads = decuda::warpSize, int = 0>
using WarpReduce = WavefrontReduce<T, Threads>;

template <class T, int Threads = decuda::warpSize, int = 0>
using WarpScan = WavefrontScan<T, Threads>;

template <class T, int Items, int Threads = decuda::warpSize, int = 0>
using WarpExchange = WavefrontExchange<T, Items, Threads>;

template <class T, int Items, WarpLoadAlgorithm Algorithm = WARP_LOAD_DIRECT, int Threads = decuda::warpSize>
using WarpLoad = WavefrontLoad<T, Items, Algorithm, Threads>;

template <class T, int Items, WarpStoreAlgorithm Algorithm = WARP_STORE_DIRECT, int Threads = decuda::warpSize>
using WarpStore = WavefrontStore<T, Items, Algorithm, Threads>;

template <class Key, int Items, int Threads = decuda::warpSize, class Value = NullType>
using WarpMergeSort = WavefrontMergeSort<Key, Items, Threads, Value>;

template <class T, int X, int Items, bool TimeSlices = false, int Y = 1, int Z = 1, int = 0>
using BlockExchange = decuda::WarpStripedExchange<WavefrontBlockExchange<T, X, Items, TimeSlices, Y, Z>, X, Y, Z>;

using decuda::LoadDirectWarpStriped;
using decuda::StoreDirectWarpStriped;

// Transposing by warps takes whole wavefronts. Transposing by blocks gives the same arrangement.
constexpr bool fills_wavefronts(int threads) { return threads % 64 == 0; }

template <class T, int X, int Items, BlockLoadAlgorithm Algorithm = BLOCK_LOAD_DIRECT, int Y = 1, int Z = 1>
using BlockLoad = WavefrontBlockLoad<
    T, X, Items,
    Algorithm == BLOCK_LOAD_WARP_TRANSPOSE && !fills_wavefronts(X * Y * Z) ? BLOCK_LOAD_TRANSPOSE : Algorithm, Y, Z>;

template <class T, int X, int Items, BlockStoreAlgorithm Algorithm = BLOCK_STORE_DIRECT, int Y = 1, int Z = 1>
using BlockStore = WavefrontBlockStore<
    T, X, Items,
    Algorithm == BLOCK_STORE_WARP_TRANSPOSE && !fills_wavefronts(X * Y * Z) ? BLOCK_STORE_TRANSPOSE : Algorithm, Y, Z>;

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
