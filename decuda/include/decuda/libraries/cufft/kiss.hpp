// Transforms on the host, one axis after another, by KISS FFT.
#pragma once

#include <algorithm>

#include <kissfft/kissfft.hh>

#include "shapes.hpp"

namespace decuda::DECUDA_HOST::libraries::cufft {

template <class Real>
class kiss_transform {
    using complex = std::complex<Real>;

public:
    explicit kiss_transform(const shape& of) : shape_(of), spectrum_(of.usual(true)) {}

    void run(const transform_call& call) {
        const count n = shape_.sizes[2], kept = spectrum_.sizes[2], rows = spectrum_.elements() / kept;
        complex *in = static_cast<complex*>(call.in), *out = static_cast<complex*>(call.out);
        const kissfft<Real>& along_row = line(2, call.is_forward);
        if (!shape_.is_real) {
            const scratch<complex> copy(in == out ? n : 0);
            for (count row = 0; row < rows; ++row, in += n)
                along_row.transform(call.in == call.out ? std::copy_n(in, n, +copy) - n : in, out + row * n);
            return across_rows(out, call.is_forward);
        }
        const scratch<complex> signal(n), spectrum(n);
        if (call.is_forward) {
            for (count row = 0; row < rows; ++row) {
                std::copy_n(static_cast<Real*>(call.in) + row * n, n, +signal);
                along_row.transform(signal, spectrum);
                std::copy_n(+spectrum, kept, out + row * kept);
            }
            return across_rows(out, true);
        }
        const scratch<complex> halves(rows * kept);
        std::copy_n(in, rows * kept, +halves);
        across_rows(halves, false);
        for (count row = 0; row < rows; ++row) {
            for (count i = 0; i < n; ++i)
                spectrum[i] = i < kept ? halves[row * kept + i] : conj(halves[row * kept + n - i]);
            along_row.transform(spectrum, signal);
            for (count i = 0; i < n; ++i) static_cast<Real*>(call.out)[row * n + i] = signal[i].real();
        }
    }

private:
    const kissfft<Real>& line(int axis, bool is_forward) {
        auto& known = lines_[axis][is_forward];
        return known ? *known : known.emplace(size_t(shape_.sizes[axis]), !is_forward);
    }

    // Neighbouring columns are taken together, since they share cache lines.
    void across_rows(complex* data, bool is_forward) {
        constexpr count most = 8;
        for (const int axis : {1, 0}) {
            const count n = shape_.sizes[axis], stride = spectrum_.strides[axis];
            if (n == 1) continue;
            const scratch<complex> before(most * n), after(most * n);
            for (complex* slab = data; slab < data + spectrum_.elements(); slab += n * stride)
                for (count first = 0; first < stride; first += most) {
                    const count width = lesser(most, stride - first);
                    for (count i = 0; i < n; ++i)
                        for (count j = 0; j < width; ++j) before[j * n + i] = slab[i * stride + first + j];
                    for (count j = 0; j < width; ++j) line(axis, is_forward).transform(before + j * n, after + j * n);
                    for (count i = 0; i < n; ++i)
                        for (count j = 0; j < width; ++j) slab[i * stride + first + j] = after[j * n + i];
                }
        }
    }

    shape shape_;
    layout spectrum_;
    std::optional<kissfft<Real>> lines_[3][2];
};

class host_transform {
public:
    explicit host_transform(const shape& of) : is_double_(of.is_double), floats_(of), doubles_(of) {}

    void run(const transform_call& call) { is_double_ ? doubles_.run(call) : floats_.run(call); }

private:
    bool is_double_;
    kiss_transform<float> floats_;
    kiss_transform<double> doubles_;
};

#if DECUDA_BACKEND == DECUDA_RUST
struct device_transform {
    explicit device_transform(const shape&) {}

    bool run(const transform_call&, session&, device_state&, backend::queue&) { return false; }
};
#endif

}  // namespace decuda::DECUDA_HOST::libraries::cufft
