// The calling work-item: its indices, and the barriers and fences of its work-group.
#pragma once

#include <sycl/sycl.hpp>

#include "../common/vector_types.hpp"

// AMD's CDNA and older GPUs have only sub-groups of 64. Each GPU's code is compiled apart.
#ifndef DECUDA_SUB_GROUP_SIZE
#if defined(__GFX8__) || defined(__GFX9__)
#define DECUDA_SUB_GROUP_SIZE 64
#else
#define DECUDA_SUB_GROUP_SIZE 32
#endif
#endif

namespace decuda {

inline constexpr unsigned sub_group_size = DECUDA_SUB_GROUP_SIZE;

inline sycl::nd_item<3> this_item() { return sycl::ext::oneapi::this_work_item::get_nd_item<3>(); }

// A warp may span several rows of a block, but a sub-group need not. Such a block therefore runs as one
// long row, and its true shape travels in the range's offset, which is otherwise zero.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
inline unsigned flattened_extent(int dimension) { return unsigned(this_item().get_offset()[dimension]); }

inline sycl::nd_range<3> flattened(const sycl::nd_range<3>& range) {
    const sycl::range<3> block = range.get_local_range(), row(1, 1, block.size());
    return {range.get_group_range() * row, row, sycl::id<3>(block)};
}
#pragma clang diagnostic pop

inline bool is_flattened() { return flattened_extent(2) != 0; }

// The bound shows that a sum of such numbers does not wrap, so neighbours' accesses need no gather.
inline unsigned within_block(size_t number) {
    __builtin_assume(number <= 1024);
    return unsigned(number);
}

// sycl::nd_item<3> with CUDA's unsigned int for results. CUDA's x is dimension 2, y is 1 and z is 0.
// It has no state, so any function, lambda or macro can use it.
struct Item {
    static unsigned get_local_id(int dimension) {
        if (!is_flattened()) return within_block(this_item().get_local_id(dimension));
        unsigned id = unsigned(this_item().get_local_id(2));
        if (dimension < 2) id /= flattened_extent(2);
        if (dimension < 1) id /= flattened_extent(1);
        return id % flattened_extent(dimension);
    }
    // With a branch, the optimiser may choose between the two built-ins' addresses, on which SPIR-V's reader crashes.
    static unsigned get_local_range(int dimension) {
        const unsigned own = within_block(this_item().get_local_range(dimension));
        return own + is_flattened() * (flattened_extent(dimension) - own);
    }
    static unsigned get_group(int dimension) { return unsigned(this_item().get_group(dimension)); }
    static unsigned get_group_range(int dimension) { return unsigned(this_item().get_group_range(dimension)); }

    static void barrier() { sycl::group_barrier(this_item().get_group()); }
};

inline constexpr Item item;

// CUDA's own spellings, for where a name may also mean a variable of the author's, as blockDim often does.
template <unsigned (*Read)(int)>
struct BuiltIn {
    template <int Dimension>
    struct Component {
        operator unsigned() const { return Read(Dimension); }
    };

    Component<2> x;
    Component<1> y;
    Component<0> z;

    operator uint3() const { return {x, y, z}; }
    operator dim3() const { return {x, y, z}; }
};

namespace built_ins {
inline constexpr BuiltIn<Item::get_local_id> threadIdx{};
inline constexpr BuiltIn<Item::get_local_range> blockDim{};
inline constexpr BuiltIn<Item::get_group> blockIdx{};
inline constexpr BuiltIn<Item::get_group_range> gridDim{};
inline constexpr int warpSize = 32;
}  // namespace built_ins

// Never inlined: DPC++ 2025.3 drops a barrier that directly follows a fence of a wider scope.
template <sycl::memory_scope Scope>
[[gnu::noinline]] void fence() { sycl::atomic_fence(sycl::memory_order::seq_cst, Scope); }

using sycl::ext::oneapi::experimental::printf;

}  // namespace decuda

using namespace decuda::built_ins;

inline void __syncthreads() { decuda::item.barrier(); }

// Group algorithms do not order memory, hence the barriers.
inline int __syncthreads_count(int predicate) {
    decuda::item.barrier();
    return sycl::reduce_over_group(decuda::this_item().get_group(), int(predicate != 0), sycl::plus<int>());
}

inline int __syncthreads_or(int predicate) {
    decuda::item.barrier();
    return sycl::any_of_group(decuda::this_item().get_group(), predicate != 0);
}

inline int __syncthreads_and(int predicate) { return !__syncthreads_or(!predicate); }

inline void __threadfence_block() { decuda::fence<sycl::memory_scope::work_group>(); }
inline void __threadfence() { decuda::fence<sycl::memory_scope::device>(); }
inline void __threadfence_system() { decuda::fence<sycl::memory_scope::system>(); }

// A failed assertion is the only way in which a SYCL kernel can stop itself.
inline void __trap() {
#ifdef __SYCL_DEVICE_ONLY__
    __assert_fail("no __trap()", __FILE__, __LINE__, __func__);
#else
    abort();
#endif
}

inline void __brkpt() { __trap(); }
