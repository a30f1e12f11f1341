// Transforms on an OpenCL device, by clFFT.
#pragma once

#include "../../libraries/cufft/shapes.hpp"
#include "buffers.hpp"

#include <clFFT.h>

namespace decuda::opencl_host::libraries::cufft {

class device_transform {
public:
    explicit device_transform(const shape& of) : shape_(of) {}
    device_transform(const device_transform&) = delete;

    ~device_transform() {
        for (auto& [form, plan] : plans_)
            if (plan) clfftDestroyPlan(&*plan);
    }

    // clFFT takes no offsets, nor sizes with a prime factor above 13.
    bool run(const transform_call& call, session& runtime, device_state& device, backend::queue& queue) {
        buffer_list buffers(runtime, device);
        buffer_list::spot in = buffers.find(call.in), out = buffers.find(call.out);
        if (!in.buffer || !out.buffer || in.offset || out.offset) return false;
        cl_command_queue native = queue.native();
        const bool is_in_place = call.in == call.out, is_forward = call.is_forward || !shape_.is_real;
        const auto [known, is_new] = plans_.try_emplace({device.number, is_in_place, is_forward});
        if (is_new) known->second = baked(device.native.shared->native, native, is_in_place, is_forward);
        if (!known->second) return false;
        const clfftDirection direction = call.is_forward ? CLFFT_FORWARD : CLFFT_BACKWARD;
        if (clfftEnqueueTransform(*known->second, direction, 1, &native, 0, nullptr, nullptr, &in.buffer,
                                  is_in_place ? nullptr : &out.buffer, nullptr))
            refuse(problem::failed);
        return clFlush(native), true;
    }

private:
    std::optional<clfftPlanHandle> baked(cl_context context, cl_command_queue queue, bool is_in_place,
                                         bool is_forward) {
        clfftSetupData settings;
        // Unless it is torn down, clFFT prints a warning at exit.
        static const bool is_ready =
            !clfftInitSetupData(&settings) && !clfftSetup(&settings) && !atexit([] { clfftTeardown(); });
        const layout in = shape_.usual(!is_forward, is_in_place), out = shape_.usual(is_forward, is_in_place);
        size_t sizes[3], in_strides[3], out_strides[3];
        for (int axis = 0; axis < 3; ++axis) {
            sizes[axis] = size_t(shape_.sizes[2 - axis]);
            in_strides[axis] = size_t(in.strides[2 - axis]);
            out_strides[axis] = size_t(out.strides[2 - axis]);
            if (axis < shape_.rank && sizes[axis] == 1) return {};
        }
        const clfftDim rank = clfftDim(shape_.rank);
        const clfftLayout signal = shape_.is_real ? CLFFT_REAL : CLFFT_COMPLEX_INTERLEAVED;
        const clfftLayout spectrum = shape_.is_real ? CLFFT_HERMITIAN_INTERLEAVED : CLFFT_COMPLEX_INTERLEAVED;
        clfftPlanHandle plan;
        if (!is_ready || clfftCreateDefaultPlan(&plan, context, rank, sizes)) return {};
        const bool has_failed =
            clfftSetPlanPrecision(plan, shape_.is_double ? CLFFT_DOUBLE : CLFFT_SINGLE) ||
            clfftSetLayout(plan, is_forward ? signal : spectrum, is_forward ? spectrum : signal) ||
            clfftSetResultLocation(plan, is_in_place ? CLFFT_INPLACE : CLFFT_OUTOFPLACE) ||
            clfftSetPlanInStride(plan, rank, in_strides) || clfftSetPlanOutStride(plan, rank, out_strides) ||
            clfftSetPlanBatchSize(plan, size_t(shape_.batch)) ||
            clfftSetPlanDistance(plan, size_t(in.distance), size_t(out.distance)) ||
            clfftSetPlanScale(plan, CLFFT_BACKWARD, 1) || clfftBakePlan(plan, 1, &queue, nullptr, nullptr);
        if (!has_failed) return plan;
        return clfftDestroyPlan(&plan), std::nullopt;
    }

    shape shape_;
    std::map<std::tuple<int, bool, bool>, std::optional<clfftPlanHandle>> plans_;
};

}  // namespace decuda::opencl_host::libraries::cufft
