uint decuda_rank(void) {
    return get_local_id(0) + get_local_size(0) * (get_local_id(1) + get_local_size(1) * get_local_id(2));
}

uint decuda_block_size(void) {
    return get_local_size(0) * get_local_size(1) * get_local_size(2);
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
    return decuda_poll(vote, scratch)[decuda_rank() / 32] & mask;
}

bool decuda_vote_any(uint mask, bool vote, __local ulong *scratch) {
    return decuda_ballot(mask, vote, scratch) != 0;
}

bool decuda_vote_all(uint mask, bool vote, __local ulong *scratch) {
    return decuda_ballot(mask, !vote, scratch) == 0;
}

uint decuda_active_mask(__local ulong *scratch) {
    return decuda_ballot(0xffffffffu, true, scratch);
}

// The value of another lane of this warp. The whole work-group must call it together.
ulong decuda_read_lane(ulong value, uint lane, __local ulong *scratch) {
    const uint source = decuda_rank() / 32 * 32 + lane % 32;
    scratch[decuda_rank()] = value;
    barrier(CLK_LOCAL_MEM_FENCE);
    value = source < decuda_block_size() ? scratch[source] : 0;
    barrier(CLK_LOCAL_MEM_FENCE);
    return value;
}

$T decuda_shuffle_$T($T value, uint source, uint width, __local ulong *scratch) {
    const uint lane = (decuda_rank() & -width) | (source & (width - 1));
    return as_$T(($Bits)decuda_read_lane(as_$Bits(value), lane, scratch));
}

$T decuda_shuffle_up_$T($T value, uint delta, uint width, __local ulong *scratch) {
    const uint own = decuda_rank() % 32, gap = delta % 32;
    const uint lane = (own & (width - 1)) >= gap ? own - gap : own;
    return as_$T(($Bits)decuda_read_lane(as_$Bits(value), lane, scratch));
}

$T decuda_shuffle_down_$T($T value, uint delta, uint width, __local ulong *scratch) {
    const uint own = decuda_rank() % 32, gap = delta % 32;
    const uint lane = (own & (width - 1)) + gap < width ? own + gap : own;
    return as_$T(($Bits)decuda_read_lane(as_$Bits(value), lane, scratch));
}

$T decuda_shuffle_xor_$T($T value, uint flip, uint width, __local ulong *scratch) {
    const uint own = decuda_rank() % 32, partner = own ^ (flip % 32);
    const uint lane = partner <= (own | (width - 1)) ? partner : own;
    return as_$T(($Bits)decuda_read_lane(as_$Bits(value), lane, scratch));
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

// An NVIDIA GPU shifts every bit out when the count is too large; OpenCL would wrap the count.
$T decuda_shift_left_$T($T value, uint count) {
    return count < $width ? value << count : 0;
}

// An NVIDIA GPU shifts every bit out when the count is too large; OpenCL would wrap the count.
$T decuda_shift_right_$T($T value, uint count) {
    return count < $width ? value >> count : value >> ($width - 1) >> 1;
}

// OpenCL leaves the result for zero and NaN to the device.
int decuda_ilogb_$T($T x) {
    return x == 0 || isnan(x) ? INT_MIN : ilogb(x);
}
