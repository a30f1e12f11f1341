#include <cufftXt.h>

#include "checks.cuh"

#ifndef _CUFFT_H_
#error the helpers of the CUDA samples look for this macro
#endif

using Sizes = std::vector<int>;

// By the definition, one axis after another. The last axis keeps only `kept` values.
Numbers transformed(Numbers values, const Sizes& sizes, int sign, int kept) {
    int stride = 1;
    for (int axis = int(sizes.size()) - 1; axis >= 0; stride *= sizes[axis--]) {
        const int n = sizes[axis];
        Numbers next(values.size());
        for (int i = 0; i < int(values.size()); ++i)
            for (int j = 0, k = i / stride % n; j < n; ++j)
                next[i] += values[i + (j - k) * stride] * std::polar(1.0, sign * 2 * M_PI * j * k / n);
        values = next;
    }
    Numbers cut;
    for (size_t i = 0; i < values.size(); ++i)
        if (int(i % sizes.back()) < kept) cut.push_back(values[i]);
    return cut;
}

int product(const Sizes& sizes) {
    return sizes.empty() ? 1 : sizes.back() * product(Sizes(sizes.begin(), sizes.end() - 1));
}

Numbers times(Numbers values, double factor) {
    for (Number& value : values) value *= factor;
    return values;
}

template <class Complex>
void complex_signals(Sizes sizes, int batch, cufftType type) {
    cufftHandle plan;
    OK(cufftPlanMany(&plan, int(sizes.size()), sizes.data(), nullptr, 7, 7, nullptr, 7, 7, type, batch));
    const Array<Complex> in(batch * product(sizes)), out(batch * product(sizes));
    OK(cufftXtExec(plan, in.data, out.data, CUFFT_FORWARD));
    CHECK(close(out.now(), transformed(in.initial, sizes, -1, sizes.back())) && close(in.now(), in.initial));
    OK(cufftXtExec(plan, out.data, out.data, CUFFT_INVERSE));
    CHECK(close(times(out.now(), 1.0 / product(sizes)), in.initial));
    OK(cufftDestroy(plan));
}

// In place, each row of the signal is padded to the size of a row of the spectrum.
template <class Real, class Complex>
void real_signals(Sizes sizes, int batch, cufftType there, cufftType back) {
    const int n = sizes.back(), kept = n / 2 + 1, rows = batch * product(sizes) / n;
    cufftHandle forward, inverse;
    OK(cufftPlanMany(&forward, int(sizes.size()), sizes.data(), nullptr, 1, 0, nullptr, 1, 0, there, batch));
    OK(cufftPlanMany(&inverse, int(sizes.size()), sizes.data(), nullptr, 1, 0, nullptr, 1, 0, back, batch));
    const Array<Real> in(rows * n), again(rows * n);
    const Array<Complex> out(rows * kept);
    const Numbers wanted = transformed(in.initial, sizes, -1, kept);
    OK(cufftXtExec(forward, in.data, out.data, CUFFT_FORWARD));
    CHECK(close(out.now(), wanted));
    OK(cufftXtExec(inverse, out.data, again.data, CUFFT_INVERSE));
    CHECK(close(times(again.now(), 1.0 / product(sizes)), in.initial));

    const size_t row = n * sizeof(Real), pitch = kept * sizeof(Complex);
    cudaMemcpy2D(out.data, pitch, in.data, row, row, rows, cudaMemcpyDeviceToDevice);
    OK(cufftXtExec(forward, out.data, out.data, CUFFT_FORWARD));
    CHECK(close(out.now(), wanted));
    OK(cufftXtExec(inverse, out.data, out.data, CUFFT_INVERSE));
    cudaMemset(again.data, 0, rows * row);
    cudaMemcpy2D(again.data, row, out.data, pitch, row, rows, cudaMemcpyDeviceToDevice);
    CHECK(close(times(again.now(), 1.0 / product(sizes)), in.initial));
    cufftDestroy(forward), cufftDestroy(inverse);
}

// Two interleaved signals of 2 x 3 in rows of 4, to spectra with gaps that must stay as they are.
void advanced_layout() {
    int sizes[] = {2, 3}, in_sizes[] = {2, 4}, out_sizes[] = {2, 5};
    cufftHandle plan;
    size_t work = 0;
    OK(cufftCreate(&plan));
    OK(cufftMakePlanMany(plan, 2, sizes, in_sizes, 2, 1, out_sizes, 1, 11, CUFFT_C2C, 2, &work));
    const Array<cufftComplex> in(16), out(22);
    OK(cufftExecC2C(plan, in, out, CUFFT_INVERSE));
    Numbers wanted = out.initial, signal(6);
    for (int item = 0; item < 2; ++item) {
        for (int i = 0; i < 6; ++i) signal[i] = in.initial[item + 2 * (i / 3 * 4 + i % 3)];
        for (int i = 0; i < 6; ++i) wanted[11 * item + i / 3 * 5 + i % 3] = transformed(signal, {2, 3}, 1, 3)[i];
    }
    CHECK(close(out.now(), wanted));
#if TRANSLATED
    CHECK(cufftExecC2C(plan, nullptr, out, CUFFT_INVERSE) == CUFFT_INVALID_VALUE);
#endif
    OK(cufftDestroy(plan));
    CHECK(cufftExecC2C(plan, in, out, CUFFT_INVERSE) == CUFFT_INVALID_PLAN);
    CHECK(cufftPlan1d(&plan, 0, CUFFT_C2C, 1) == CUFFT_INVALID_SIZE);
    CHECK(cufftPlan2d(&plan, 2, 2, cufftType(1)) == CUFFT_INVALID_TYPE);
}

void between_kernels() {
    cudaStream_t stream;
    cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
    cufftHandle plan;
    OK(cufftPlan1d(&plan, 2, CUFFT_C2C, 1));
    OK(cufftSetStream(plan, stream));
    const Array<cufftComplex> values(Numbers{0, 0});
    Numbers wanted = values.initial;
    for (int i = 0; i < 10; ++i) {
        add_to<<<1, 1, 0, stream>>>(&values.data->x, 1);
        OK(cufftExecC2C(plan, values, values, CUFFT_FORWARD));
        wanted = {wanted[0] + 1.0 + wanted[1], wanted[0] + 1.0 - wanted[1]};
    }
    cudaStreamSynchronize(stream);
    CHECK(close(values.now(), wanted));
    cufftDestroy(plan);
    cudaStreamDestroy(stream);
}

int main() {
    complex_signals<cufftComplex>({12}, 3, CUFFT_C2C);
    complex_signals<cufftComplex>({17}, 1, CUFFT_C2C);
    real_signals<float, cufftComplex>({3, 4}, 2, CUFFT_R2C, CUFFT_C2R);
    if (!getenv("DECUDA_LIBRARIES")) {  // a device library would compile kernels for each
        complex_signals<cufftDoubleComplex>({3, 4, 5}, 2, CUFFT_Z2Z);
        complex_signals<cufftComplex>({1}, 2, CUFFT_C2C);
        real_signals<float, cufftComplex>({7}, 3, CUFFT_R2C, CUFFT_C2R);
        real_signals<double, cufftDoubleComplex>({2, 3, 18}, 1, CUFFT_D2Z, CUFFT_Z2D);
    }
    advanced_layout();
    between_kernels();
    return verdict();
}
