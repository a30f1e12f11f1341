// Transforms by oneMKL, on the host and on a SYCL device.
#pragma once

#include <mkl_dfti.h>

#include <oneapi/mkl/dft.hpp>
#include <oneapi/mkl/exceptions.hpp>
#include <unordered_map>

#include "../../libraries/cufft/shapes.hpp"

namespace decuda::sycl_host::libraries::cufft {

// oneMKL's lists start with an offset.
template <class Number>
std::vector<Number> strides_of(const layout& array, int rank) {
    std::vector<Number> list = {0};
    list.insert(list.end(), array.strides + 3 - rank, array.strides + 3);
    return list;
}

class host_transform {
public:
    explicit host_transform(const shape& of) : shape_(of) { link_threads(); }
    host_transform(const host_transform&) = delete;

    ~host_transform() {
        for (DFTI_DESCRIPTOR_HANDLE& plan : plans_)
            if (plan) DftiFreeDescriptor(&plan);
    }

    void run(const transform_call& call) {
        const bool is_in_place = call.in == call.out, is_from_half = shape_.is_real && !call.is_forward;
        DFTI_DESCRIPTOR_HANDLE& plan = plans_[is_in_place || is_from_half];
        if (!plan) plan = committed(is_in_place, !is_from_half);
        check(call.is_forward ? DftiComputeForward(plan, call.in, call.out)
                              : DftiComputeBackward(plan, call.in, call.out));
    }

private:
    static void check(MKL_LONG status) {
        if (status) refuse(problem::failed);
    }

    DFTI_DESCRIPTOR_HANDLE committed(bool is_in_place, bool is_forward) const {
        const layout in = shape_.usual(!is_forward), out = shape_.usual(is_forward);
        MKL_LONG sizes[3] = {shape_.sizes[0], shape_.sizes[1], shape_.sizes[2]};
        const DFTI_CONFIG_VALUE precision = shape_.is_double ? DFTI_DOUBLE : DFTI_SINGLE;
        const DFTI_CONFIG_VALUE domain = shape_.is_real ? DFTI_REAL : DFTI_COMPLEX;
        DFTI_DESCRIPTOR_HANDLE plan = nullptr;
        if (shape_.rank == 1) check(DftiCreateDescriptor(&plan, precision, domain, 1, sizes[2]));
        else check(DftiCreateDescriptor(&plan, precision, domain, shape_.rank, sizes + 3 - shape_.rank));
        check(DftiSetValue(plan, DFTI_PLACEMENT, is_in_place ? DFTI_INPLACE : DFTI_NOT_INPLACE));
        check(DftiSetValue(plan, DFTI_CONJUGATE_EVEN_STORAGE, DFTI_COMPLEX_COMPLEX));
        check(DftiSetValue(plan, DFTI_INPUT_STRIDES, strides_of<MKL_LONG>(in, shape_.rank).data()));
        check(DftiSetValue(plan, DFTI_OUTPUT_STRIDES, strides_of<MKL_LONG>(out, shape_.rank).data()));
        check(DftiSetValue(plan, DFTI_NUMBER_OF_TRANSFORMS, static_cast<MKL_LONG>(shape_.batch)));
        check(DftiSetValue(plan, DFTI_INPUT_DISTANCE, static_cast<MKL_LONG>(in.distance)));
        check(DftiSetValue(plan, DFTI_OUTPUT_DISTANCE, static_cast<MKL_LONG>(out.distance)));
        check(DftiCommitDescriptor(plan));
        return plan;
    }

    shape shape_;
    DFTI_DESCRIPTOR_HANDLE plans_[2] = {};
};

class device_transform {
public:
    explicit device_transform(const shape& of) : shape_(of) {}

    bool run(const transform_call& call, session&, device_state&, backend::queue& queue) {
        try {
            if (shape_.is_double) shape_.is_real ? run<double, true>(call, queue) : run<double, false>(call, queue);
            else shape_.is_real ? run<float, true>(call, queue) : run<float, false>(call, queue);
            return true;
        } catch (const oneapi::mkl::unsupported_device&) {
        } catch (const oneapi::mkl::unimplemented&) {
        } catch (const oneapi::mkl::invalid_argument&) {
        }
        return false;
    }

private:
    template <class Real, bool IsReal>
    void run(const transform_call& call, backend::queue& queue) {
        namespace dft = oneapi::mkl::dft;
        using descriptor = dft::descriptor<sizeof(Real) == 8 ? dft::precision::DOUBLE : dft::precision::SINGLE,
                                           IsReal ? dft::domain::REAL : dft::domain::COMPLEX>;
        const bool is_in_place = call.in == call.out;
        // A descriptor belongs to one queue.
        std::shared_ptr<void>& known = plans_[is_in_place][queue.native()];
        if (!known) {
            const layout signal = shape_.usual(false, is_in_place), spectrum = shape_.usual(true);
            const auto made =
                std::make_shared<descriptor>(std::vector<int64_t>(shape_.sizes + 3 - shape_.rank, shape_.sizes + 3));
            made->set_value(dft::config_param::PLACEMENT,
                            is_in_place ? dft::config_value::INPLACE : dft::config_value::NOT_INPLACE);
            made->set_value(dft::config_param::FWD_STRIDES, strides_of<int64_t>(signal, shape_.rank));
            made->set_value(dft::config_param::BWD_STRIDES, strides_of<int64_t>(spectrum, shape_.rank));
            made->set_value(dft::config_param::NUMBER_OF_TRANSFORMS, int64_t(shape_.batch));
            made->set_value(dft::config_param::FWD_DISTANCE, int64_t(signal.distance));
            made->set_value(dft::config_param::BWD_DISTANCE, int64_t(spectrum.distance));
            made->commit(queue.native());
            known = made;
        }
        descriptor& plan = *static_cast<descriptor*>(known.get());
        Real *const in = static_cast<Real*>(call.in), *const out = static_cast<Real*>(call.out);
        if (is_in_place) call.is_forward ? dft::compute_forward(plan, in) : dft::compute_backward(plan, in);
        else call.is_forward ? dft::compute_forward(plan, in, out) : dft::compute_backward(plan, in, out);
    }

    shape shape_;
    std::unordered_map<sycl::queue, std::shared_ptr<void>> plans_[2];
};

}  // namespace decuda::sycl_host::libraries::cufft
