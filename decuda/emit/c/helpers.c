uint decuda_rank(void) {
    const uint row = (uint)get_local_id(1) + (uint)get_local_size(1) * (uint)get_local_id(2);
    return (uint)get_local_id(0) + (uint)get_local_size(0) * row;
}

uint decuda_block_size(void) {
    return (uint)get_local_size(0) * (uint)get_local_size(1) * (uint)get_local_size(2);
}

// With DECUDA_SUB_GROUPS, each sub-group is a warp.
uint decuda_lane(void) {
#ifdef DECUDA_SUB_GROUPS
    return get_sub_group_local_id();
#else
    return decuda_rank() % 32;
#endif
}

void decuda_sync_warp(void) {
#ifdef DECUDA_SUB_GROUPS
    sub_group_barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#else
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#endif
}

// mem_fence orders accesses only within a work-group.
void decuda_fence_device(void) {
    mem_fence(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
#ifdef __NV_CL_C_VERSION
    asm volatile("membar.gl;" ::: "memory");
#elif defined(__clang__) && !defined(DECUDA_OCLGRIND)  // which lacks this instruction
    __atomic_thread_fence(5);  // sequentially consistent
#endif
}

// A warp is 32 consecutive work-items. They trade values through local memory, between two barriers that
// the whole work-group must reach. Afterwards the result holds one word of votes for each warp.
__local uint *decuda_poll(bool vote, __local ulong *scratch) {
    const uint rank = decuda_rank(), size = decuda_block_size();
    __local uint *ballots = (__local uint *)(scratch + size);
    scratch[rank] = vote;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (rank % 32 == 0) {
        uint ballot = 0;
        for (uint lane = 0; lane < min(32u, size - rank); lane++) {
            ballot |= (uint)scratch[rank + lane] << lane;
        }
        ballots[rank / 32] = ballot;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
    return ballots;
}

// A barrier that counts the work-items for which `vote` holds.
int decuda_sync_threads_count(bool vote, __local ulong *scratch) {
    __local uint *ballots = decuda_poll(vote, scratch);
    int count = 0;
    for (uint warp = 0; warp * 32 < decuda_block_size(); warp++) {
        count += popcount(ballots[warp]);
    }
    return count;
}

uint decuda_ballot(uint mask, bool vote, __local ulong *scratch) {
#ifdef DECUDA_SUB_GROUPS
    return sub_group_reduce_add((uint)vote << decuda_lane()) & mask;
#else
    return decuda_poll(vote, scratch)[decuda_rank() / 32] & mask;
#endif
}

bool decuda_vote_any(uint mask, bool vote, __local ulong *scratch) {
    return decuda_ballot(mask, vote, scratch) != 0;
}

// Whether a loop must go round again, for the sake of a work-item that shares this one's warp operations.
bool decuda_goes_on(uint mask, bool vote, __local ulong *scratch) {
#ifdef DECUDA_SUB_GROUPS
    return sub_group_any(vote);
#else
    return decuda_sync_threads_count(vote, scratch) > 0;
#endif
}

bool decuda_vote_all(uint mask, bool vote, __local ulong *scratch) {
    return decuda_ballot(mask, !vote, scratch) == 0;
}

uint decuda_active_mask(__local ulong *scratch) {
    return decuda_ballot(0xffffffffu, true, scratch);
}

// The value of another lane of this warp. The whole work-group must call it together.
$T decuda_read_lane_$T($T value, uint lane, __local ulong *scratch) {
#ifndef DECUDA_SUB_GROUPS
    const uint source = decuda_rank() / 32 * 32 + lane;
    scratch[decuda_rank()] = as_$Bits(value);
    barrier(CLK_LOCAL_MEM_FENCE);
    value = as_$T(($Bits)(source < decuda_block_size() ? scratch[source] : 0));
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
#elif defined(DECUDA_CPU)  // where Intel shuffles one lane at a time, but makes a single permutation of this
    $T picked = value;
    #pragma unroll
    for (uint each = 0; each < 32; each++) {
        const $T offered = sub_group_broadcast(value, each);
        picked = each == lane ? offered : picked;
    }
    return picked;
#else
    return as_$T(intel_sub_group_shuffle(as_$Bits(value), lane));
#endif
}

$T decuda_shuffle_$T($T value, uint source, uint width, __local ulong *scratch) {
    const uint lane = ((decuda_lane() & -width) | (source & (width - 1))) % 32;
    return decuda_read_lane_$T(value, lane, scratch);
}

$T decuda_shuffle_up_$T($T value, uint delta, uint width, __local ulong *scratch) {
    const uint own = decuda_lane(), gap = delta % 32;
    const uint lane = (own & (width - 1)) >= gap ? own - gap : own;
    return decuda_read_lane_$T(value, lane, scratch);
}

$T decuda_shuffle_down_$T($T value, uint delta, uint width, __local ulong *scratch) {
    const uint own = decuda_lane(), gap = delta % 32;
    const uint lane = (own & (width - 1)) + gap < width ? own + gap : own;
    return decuda_read_lane_$T(value, lane, scratch);
}

$T decuda_shuffle_xor_$T($T value, uint flip, uint width, __local ulong *scratch) {
    const uint own = decuda_lane(), partner = own ^ (flip % 32);
    const uint lane = partner <= (own | (width - 1)) ? partner : own;
    return decuda_read_lane_$T(value, lane, scratch);
}

$T decuda_atomic_add_${space}_$T(volatile __$space $T *target, $T value) {
    $Bits expected, found = 0;
    do {
        expected = found;
        found = ${atomic}_cmpxchg((volatile __$space $Bits *)target, expected, as_$Bits(as_$T(expected) + value));
    } while (found != expected);
    return as_$T(found);
}

$T decuda_atomic_exchange_${space}_$T(volatile __$space $T *target, $T value) {
    return as_$T(${atomic}_xchg((volatile __$space $Bits *)target, as_$Bits(value)));
}

// No other work-item can reach private memory.
$T decuda_private_${operation}_$T($T *target, $operands) {
    const $T old = *target;
    *target = $update;
    return old;
}

// An NVIDIA GPU shifts every bit out when the count is too large; C leaves that open.
$T decuda_shift_left_$T($T value, uint count) {
    return count < $width ? value << count : 0;
}

// An NVIDIA GPU shifts every bit out when the count is too large; C leaves that open.
$T decuda_shift_right_$T($T value, uint count) {
    return count < $width ? value >> count : value >> ($width - 1) >> 1;
}

// OpenCL leaves the result for zero and NaN to the device.
int decuda_ilogb_$T($T x) {
    return x == 0 || x != x ? INT_MIN : ilogb(x);
}

$T decuda_min_$T($T a, $T b) {
    return a < b ? a : b;
}

$T decuda_max_$T($T a, $T b) {
    return a > b ? a : b;
}

// An NVIDIA GPU gives the nearest integer in range, and one value for NaN; C leaves both undefined.
$T decuda_saturate_${From}_$T($From x) {
    return x != x ? $of_nan : x <= $low ? $minimum : x >= $high ? $maximum : ($T)x;
}

// Threads that wait have a request, a place in the kernel, a mask and a source lane, packed in one word.
// The requests are 0 running, 1 yielding, 2 thread finished, 3 block finished, 4 at a barrier, 5 reconverging,
// and from 6 on those with a mask. This gives the lanes of `group` their results, and lets them run.
void decuda_release(uint group, __local ulong *values, __local ulong *waits) {
    ulong results[32];
    uint ballot = 0;
    for (uint lane = 0; lane < 32; lane++) {
        ballot |= group >> lane & 1 && values[lane] ? 1u << lane : 0;
    }
    for (uint lane = 0; lane < 32; lane++) {
        const uint source = group >> lane & 1 ? (uint)waits[lane] >> 4 & 63 : 32;
        results[lane] = source == 32 ? ballot : group >> source & 1 ? values[source] : 0;
    }
    for (uint lane = 0; lane < 32; lane++) {
        if (group >> lane & 1) {
            values[lane] = results[lane];
            waits[lane] = 0;
        }
    }
}

// The lanes whose word agrees with `wait` in the bits of `compared`.
uint decuda_lanes_like(ulong wait, ulong compared, uint lanes, __local ulong *waits) {
    uint found = 0;
    for (uint lane = 0; lane < lanes; lane++) {
        found |= (waits[lane] ^ wait) & compared ? 0 : 1u << lane;
    }
    return found;
}

// First go the groups that nobody in their mask is missing from, then the lanes that are earliest in the
// kernel, so that they catch up. If nothing else can run, a mask names lanes that will not come.
void decuda_settle_warp(uint lanes, __local ulong *values, __local ulong *waits) {
    const uint live = ~decuda_lanes_like(2, 15, lanes, waits) & 0xffffffffu >> (32 - lanes);
    uint seen = 0, incomplete = 0, earliest = 0xffffffffu;
    bool may_run = false, has_released = false;
    for (uint lane = 0; lane < lanes; lane++) {
        const uint request = (uint)waits[lane] & 15;
        if (request > 5 && !(seen >> lane & 1)) {
            const uint group = decuda_lanes_like(waits[lane], 0xffffffff0000000fUL, lanes, waits);
            seen |= group;
            if ((uint)(waits[lane] >> 32) & live & ~group) {
                incomplete = incomplete ? incomplete : group;
            } else {
                decuda_release(group, values, waits);
                has_released = true;
            }
        }
        earliest = request == 5 && (uint)waits[lane] < earliest ? (uint)waits[lane] : earliest;
        may_run |= request == 1;
    }
    if (!has_released && earliest != 0xffffffffu) {
        decuda_release(decuda_lanes_like(earliest, 0xffffffffu, lanes, waits), values, waits);
    } else if (!has_released && !may_run && incomplete) {
        decuda_release(incomplete, values, waits);
    }
}

// The meeting point of a block whose threads each keep their own place. Returns the request that stands.
uint decuda_meet(uint request, uint place, uint mask, uint source, ulong *value, __local ulong *scratch) {
    const uint rank = decuda_rank(), size = decuda_block_size();
    __local ulong *values = scratch, *waits = scratch + size;
    values[rank] = *value;
    waits[rank] = (ulong)mask << 32 | place << 10 | source << 4 | request;
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    if (rank == 0) {
        uint finished = 0, arrived = 0, votes = 0;
        for (uint thread = 0; thread < size; thread++) {
            finished += (waits[thread] & 15) == 2;
            arrived += (waits[thread] & 15) == 4;
            votes += (waits[thread] & 15) == 4 && values[thread];
        }
        for (uint thread = 0; thread < size && finished + arrived == size; thread++) {
            values[thread] = votes;
            waits[thread] = finished == size ? 3 : (waits[thread] & 15) == 4 ? 0 : 2;
        }
        for (uint first = 0; first < size; first += 32) {
            decuda_settle_warp(size - first < 32 ? size - first : 32, values + first, waits + first);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
    *value = values[rank];
    return request == 1 ? 0 : (uint)waits[rank] & 15;
}

// Slots are numbered from 1. The workspace starts with the counts of the blocks and of the slots that are taken,
// and then gives for each slot the next in its ring and the block that is parked there.
// This sets `turn`: the block to run, the slot to exchange variables with or 0, and whether the block is new.
// `last` is the slot that this work-group filled last; the one after it has waited longest.
void decuda_choose_block(bool is_over, uint blocks, uint slots, __global uint *workspace, uint *last,
                         __local uint *turn) {
    const uint slot = is_over || atomic_add(&workspace[1], 0u) >= slots ? slots + 1 : atomic_add(&workspace[1], 1u) + 1;
    const uint block = is_over || slot <= slots ? atomic_add(&workspace[0], 1u) : blocks;
    if (block < blocks && !is_over) {
        workspace[2 * slot] = *last ? workspace[2 * *last] : slot;
        workspace[2 * slot + 1] = turn[0];
        workspace[2 * (*last ? *last : slot)] = slot;
        turn[1] = *last = slot;
    }
    if (block < blocks) {
        turn[0] = block;
        turn[2] = 1;
    } else if (*last) {
        const uint oldest = workspace[2 * *last], parked = workspace[2 * oldest + 1];
        workspace[2 * oldest + 1] = turn[0];
        turn[0] = parked;
        turn[1] = oldest;
        workspace[2 * *last] = is_over ? workspace[2 * oldest] : oldest;
        *last = !is_over ? oldest : oldest == *last ? 0 : *last;
    }
}

// After a meeting, changes the block if it is over or seems to wait for another. It does if some threads only
// spin, while no more finish or reach a barrier. A block that is busy meanwhile may hold a lock, and gets longer.
// `own` has the last slot, the numbers of settled threads, of idle rounds and of all rounds with spinning.
void decuda_next_turn(uint blocks, uint slots, __global uint *workspace, uint *own, __local uint *turn,
                      __local ulong *scratch) {
    if (decuda_rank() == 0) {
        const uint size = decuda_block_size();
        uint running = 0, yielding = 0, settled = 0;
        for (uint thread = 0; thread < size; thread++) {
            const uint request = (uint)scratch[size + thread] & 15;
            running += request == 0;
            yielding += request == 1;
            settled += request == 2 || request == 4;
        }
        if (yielding) {
            own[2] = (settled == own[1] ? own[2] : 0) + !running;
            own[1] = settled;
            own[3]++;
        }
        const bool is_over = (scratch[size] & 15) == 3;
        turn[1] = turn[2] = 0;
        if (is_over || own[2] > 2 || own[3] > 4096) {
            own[2] = own[3] = 0;
            decuda_choose_block(is_over, blocks, slots, workspace, own, turn);
        }
    }
    barrier(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE);
}

void decuda_exchange_bytes_$space(__global uchar *parked, __$space uchar *live, uint count, uint first, uint step) {
    for (uint index = first; index < count; index += step) {
        const uchar byte = parked[index];
        parked[index] = live[index];
        live[index] = byte;
    }
}
