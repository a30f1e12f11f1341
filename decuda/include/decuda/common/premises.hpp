// What a launch must meet for a form of a kernel to be right. passes/careful.py explains.
#pragma once

#include "backend.hpp"

namespace decuda::DECUDA_HOST {

struct premise {
    struct operand {
        size_t parameter, offset;
        unsigned group;
        bool is_written;
    };

    bool allows_axis[3] = {true, true, true};
    std::vector<operand> operands;

    void allow_only(const char* axes) {
        for (int axis = 0; axis < 3; ++axis) allows_axis[axis] = strchr(axes, 'x' + axis);
    }

    // Null if the launch meets it.
    DECUDA_NO_INLINE const char* missed_by(dim3 block, const allocation_table& allocations,
                                           const void* const* arguments) const {
        if ((block.x > 1 && !allows_axis[0]) || (block.y > 1 && !allows_axis[1]) || (block.z > 1 && !allows_axis[2]))
            return "a block of this shape";
        static const char* const overlap = "arrays that may overlap";
        std::vector<place> places;
        places.reserve(operands.size());
        for (const operand& next : operands) {
            char* address;
            memcpy(&address, static_cast<const char*>(arguments[next.parameter]) + next.offset, sizeof address);
            // Programs pass `end` and `base - 1`.
            const allocation* owner = address ? allocations.nearest(address) : nullptr;
            if (owner && owner->made == allocation::origin::variable) return overlap;
            for (size_t index = 0; address && index < places.size(); ++index) {
                const operand& other = operands[index];
                const bool is_in_place = places[index].address == address && other.group == next.group;
                const bool is_shared = places[index].address && places[index].owner == owner;
                if (is_shared && (next.is_written || other.is_written) && !is_in_place) return overlap;
            }
            places.push_back({address, owner});
        }
        return nullptr;
    }
};

}  // namespace decuda::DECUDA_HOST
