// With -DON_THE_HOST this runs against NVIDIA's own library, which shows that the expected values are cuRAND's.
#include <curand.h>

#include "checks.cuh"

#ifndef CURAND_H_
#error the helpers of the CUDA samples look for this macro
#endif

struct Generator {
    curandGenerator_t handle;

    explicit Generator(curandRngType_t type) {
#ifdef ON_THE_HOST
        OK(curandCreateGeneratorHost(&handle, type));
#else
        OK(curandCreateGenerator(&handle, type));
#endif
    }
    ~Generator() { OK(curandDestroyGenerator(handle)); }

    template <class T, class... Settings>
    std::vector<T> draw(curandStatus_t (*generate)(curandGenerator_t, T*, size_t, Settings...), size_t size,
                        double mean = 0, double spread = 1) {
        std::vector<T> values(size);
        T* out = values.data();
#ifndef ON_THE_HOST
        cudaMalloc(&out, size * sizeof(T));
#endif
        if constexpr (sizeof...(Settings) == 2) OK(generate(handle, out, size, T(mean), T(spread)));
        else OK(generate(handle, out, size, Settings(mean)...));
#ifndef ON_THE_HOST
        cudaMemcpy(values.data(), out, size * sizeof(T), cudaMemcpyDeviceToHost);
        cudaFree(out);
#endif
        return values;
    }
};

// Depends on every value, and on their order.
template <class T>
double digest(const std::vector<T>& values) {
    double sum = 0;
    for (size_t i = 0; i < values.size(); ++i)
        sum += (std::is_integral_v<T> ? double(size_t(values[i]) % 1000) : double(values[i])) * sin(i + 1.0);
    return sum;
}

// The calls go past the end of a round, where the first sequence has its next turn.
Numbers digests(curandRngType_t type, size_t size) {
    Generator numbers(type);
    Numbers found;
    const bool is_quasi = type >= CURAND_RNG_QUASI_DEFAULT;
    OK(is_quasi ? curandSetQuasiRandomGeneratorDimensions(numbers.handle, 2)
                : curandSetPseudoRandomGeneratorSeed(numbers.handle, 0x123456789));
    OK(curandSetGeneratorOffset(numbers.handle, 100002));
    found.push_back(type == CURAND_RNG_QUASI_SOBOL64 ? digest(numbers.draw(curandGenerateLongLong, size))
                                                     : digest(numbers.draw(curandGenerate, size)));
    found.push_back(digest(numbers.draw(curandGenerateUniform, size)));
    found.push_back(digest(numbers.draw(curandGenerateNormal, size, 1, 2)));
    found.push_back(digest(numbers.draw(curandGenerateUniformDouble, size)));
    found.push_back(digest(numbers.draw(curandGenerateLogNormalDouble, size, 0, 0.5)));
    if (!is_quasi) OK(curandSetPseudoRandomGeneratorSeed(numbers.handle, 5));
    found.push_back(digest(numbers.draw(curandGenerateUniform, 10)));
    return found;
}

int main() {
    CHECK(close(digests(CURAND_RNG_PSEUDO_DEFAULT, 10002),
                {-5740.4751, -36.5567, 183.9738, 16.7124, -59.1888, 1.1166}, 2e-4));
    CHECK(close(digests(CURAND_RNG_PSEUDO_PHILOX4_32_10, 300002),
                {-121467.9340, 66.7359, -67.0525, 42.9397, -101.9877, -0.4341}, 2e-4));
    CHECK(close(digests(CURAND_RNG_PSEUDO_MRG32K3A, 100002),
                {68424.7539, -106.8720, 151.3140, 18.4545, -22.7957, 0.8611}, 2e-4));
    CHECK(close(digests(CURAND_RNG_QUASI_SOBOL32, 1002),
                {-5985.2487, -0.9077, 4.0569, -2.7481, 6.0490, 0.6820}, 2e-4));
    CHECK(close(digests(CURAND_RNG_QUASI_SOBOL64, 1002),
                {2774.8356, -0.9077, 4.0569, -2.7481, 6.0490, 0.6820}, 2e-4));

    Generator twister(CURAND_RNG_PSEUDO_MT19937), numbers(CURAND_RNG_PSEUDO_XORWOW);
    double sum = 0;
    for (unsigned events : numbers.draw(curandGeneratePoisson, 10000, 20)) sum += events;
    for (float share : twister.draw(curandGenerateUniform, 10000)) sum += 10 * share;
    CHECK(fabs(sum / 10000 - 25) < 0.25);
    float unused[3];
    CHECK(curandGenerateNormal(numbers.handle, unused, 3, 0, 1) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
    CHECK(curandSetQuasiRandomGeneratorDimensions(numbers.handle, 2) == CURAND_STATUS_TYPE_ERROR);
    CHECK(curandGenerateUniform(nullptr, unused, 2) == CURAND_STATUS_NOT_INITIALIZED);
    puts(failures ? "FAIL" : "PASS");
    return failures != 0;
}
