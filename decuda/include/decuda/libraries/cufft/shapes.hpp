// What a plan transforms, and where the elements lie.
#pragma once

#include "../core/numbers.hpp"

namespace decuda::DECUDA_HOST::libraries::cufft {

// In elements. The last axis varies fastest, and a transform of fewer than three has axes of size 1 in front.
struct layout {
    count sizes[3], strides[3], distance, batch;

    static layout embedded(const count (&sizes)[3], count middle, count last, count stride, count distance,
                           count batch) {
        return {{sizes[0], sizes[1], sizes[2]}, {middle * last * stride, last * stride, stride}, distance, batch};
    }

    count elements() const { return batch * sizes[0] * sizes[1] * sizes[2]; }

    count extent() const {
        count last = (batch - 1) * distance;
        for (int axis = 0; axis < 3; ++axis) last += (sizes[axis] - 1) * strides[axis];
        return last + 1;
    }

    bool operator==(const layout& other) const {
        for (int axis = 0; axis < 3; ++axis)
            if (sizes[axis] > 1 && strides[axis] != other.strides[axis]) return false;
        return batch == 1 || distance == other.distance;
    }

    // Calls visit(the row's number, its offset).
    template <class Visit>
    void each_row(Visit visit) const {
        count row = 0;
        for (count item = 0; item < batch; ++item)
            for (count i = 0; i < sizes[0]; ++i)
                for (count j = 0; j < sizes[1]; ++j) visit(row++, item * distance + i * strides[0] + j * strides[1]);
    }
};

struct shape {
    int rank;
    count sizes[3], batch;
    bool is_real, is_double;

    // Of the signal, or of the spectrum, which for a real signal lacks its redundant half.
    layout usual(bool is_spectrum, bool is_in_place = false) const {
        const count half = sizes[2] / 2 + 1, last = is_real && is_spectrum ? half : sizes[2];
        const count pitch = is_real && !is_spectrum && is_in_place ? 2 * half : last;
        return layout::embedded({sizes[0], sizes[1], last}, sizes[1], pitch, 1, sizes[0] * sizes[1] * pitch, batch);
    }
};

// Nothing is scaled. The arrays have the usual layouts, and on the host only a complex transform is ever in place.
struct transform_call {
    bool is_forward;
    void *in, *out;
};

}  // namespace decuda::DECUDA_HOST::libraries::cufft
