// A generator's settings and calls. The numbers are drawn on the host.
#pragma once

#if DECUDA_BACKEND == DECUDA_HIP
#include "../../hip/library_steps.hpp"
#else
#include "../core/steps.hpp"
#endif
#include "sobol.hpp"

namespace decuda::DECUDA_HOST::libraries::curand {

constexpr curandStatus_t statuses[] = {CURAND_STATUS_NOT_INITIALIZED, CURAND_STATUS_OUT_OF_RANGE,
                                       CURAND_STATUS_TYPE_ERROR, CURAND_STATUS_ALLOCATION_FAILED,
                                       CURAND_STATUS_LAUNCH_FAILURE};

struct generator {
    curandRngType_t type;
    bool is_for_host;
    cudaStream_t stream = nullptr;
    unsigned long long seed = 0, offset = 0, position = 0;
    bool is_legacy = false;
    unsigned dimensions = 1;
    std::shared_ptr<void> states = {};  // made from the settings when first needed

    bool is_quasi() const { return type >= CURAND_RNG_QUASI_DEFAULT; }

    template <class States, class... Settings>
    States& made(Settings... settings) {
        if (!states) states = std::make_shared<States>(States{settings...});
        return *static_cast<States*>(states.get());
    }

    template <class Kind>
    void fill(Kind kind, typename Kind::value* out, count size) {
        if (type == CURAND_RNG_PSEUDO_PHILOX4_32_10) {
            made<drawing::philox_rotation>(seed, position).fill(kind, out, size);
            position += size;
            return;
        }
        if (size % Kind::size) throw CURAND_STATUS_LENGTH_NOT_MULTIPLE;
        if (type == CURAND_RNG_PSEUDO_XORWOW) {
            made<drawing::rotation<curandStateXORWOW>>(seed, position, size_t(4096)).fill(kind, out, size);
        } else if (type == CURAND_RNG_PSEUDO_MRG32K3A) {
            made<drawing::rotation<curandStateMRG32k3a>>(seed, position, size_t(is_legacy ? 4096 : 81920))
                .fill(kind, out, size);
        } else {
            std::seed_seq words = {unsigned(seed), unsigned(seed >> 32)};
            drawing::twister& state = made<drawing::twister>(std::mt19937(words));
            for (count i = 0; i < size; i += Kind::size) kind.draw(&state, out + i);
        }
        position += size / Kind::size;
    }

    // Each dimension's values lie together.
    template <class T, class Convert>
    void fill_with_points(T* out, count size, Convert convert) {
        if (size % dimensions) throw CURAND_STATUS_LENGTH_NOT_MULTIPLE;
        const count each = size / dimensions;
        for (unsigned dimension = 0; dimension < dimensions; ++dimension, out += each)
            drawing::sobol(dimension).points(position, each, [&](count i, auto point) { out[i] = convert(point); });
        position += each;
    }

    // The call waits for its stream, so the settings change in the order of the calls.
    template <class T, class Fill>
    void write(T* out, size_t size, Fill fill) {
        valid(out || !size);
        if (is_for_host) fill(out);
        else fill_in_turn(stream, out, count(size), fill);
    }
};

inline generator& own(curandGenerator_t handle) { return state_of<generator>(handle); }

inline void of_right_type(bool condition) {
    if (!condition) throw CURAND_STATUS_TYPE_ERROR;
}

inline void create(curandGenerator_t* created, curandRngType_t type, bool is_for_host) {
    if (!created) refuse(problem::no_handle);
    switch (type) {
        case CURAND_RNG_PSEUDO_DEFAULT: type = CURAND_RNG_PSEUDO_XORWOW; break;
        case CURAND_RNG_QUASI_DEFAULT: type = CURAND_RNG_QUASI_SOBOL32; break;
        case CURAND_RNG_PSEUDO_XORWOW: case CURAND_RNG_PSEUDO_MRG32K3A: case CURAND_RNG_PSEUDO_PHILOX4_32_10:
        case CURAND_RNG_PSEUDO_MTGP32: case CURAND_RNG_PSEUDO_MT19937:
        case CURAND_RNG_QUASI_SOBOL32: case CURAND_RNG_QUASI_SOBOL64: break;
        default: supported(false, "this type of generator");
    }
    if (!is_for_host) need_device();
    create_handle(created, generator{type, is_for_host});
}

// Serves curandCreateGenerator
inline void create_for_device(curandGenerator_t* created, curandRngType_t type) { create(created, type, false); }
// Serves curandCreateGeneratorHost
inline void create_for_host(curandGenerator_t* created, curandRngType_t type) { create(created, type, true); }
// Serves curandDestroyGenerator
inline void destroy(curandGenerator_t handle) { delete &own(handle); }
// Serves curandSetStream
inline void set_stream(curandGenerator_t handle, cudaStream_t stream) { own(handle).stream = stream; }
// Serves curandGenerateSeeds
inline void prepare(curandGenerator_t handle) { own(handle); }

// The position stays, except that cuRAND's Philox keeps a quarter of the way that it has come.
// Serves curandSetPseudoRandomGeneratorSeed
inline void set_seed(curandGenerator_t handle, unsigned long long seed) {
    generator& self = own(handle);
    of_right_type(!self.is_quasi());
    if (seed == self.seed) return;
    if (self.type == CURAND_RNG_PSEUDO_PHILOX4_32_10)
        self.position = self.offset += self.position / 4 - self.offset / 4;
    self.seed = seed;
    self.states.reset();
}

// Serves curandSetGeneratorOffset
inline void set_offset(curandGenerator_t handle, unsigned long long offset) {
    of_right_type(own(handle).type != CURAND_RNG_PSEUDO_MTGP32 && own(handle).type != CURAND_RNG_PSEUDO_MT19937);
    own(handle).position = own(handle).offset = offset;
    own(handle).states.reset();
}

// Serves curandSetGeneratorOrdering
inline void set_ordering(curandGenerator_t handle, curandOrdering_t order) {
    generator& self = own(handle);
    if (self.is_quasi()) return valid(order == CURAND_ORDERING_QUASI_DEFAULT);
    valid(order >= CURAND_ORDERING_PSEUDO_BEST && order <= CURAND_ORDERING_PSEUDO_DYNAMIC);
    valid(order != CURAND_ORDERING_PSEUDO_DYNAMIC || !self.is_for_host);
    valid(order != CURAND_ORDERING_PSEUDO_SEEDED || self.type == CURAND_RNG_PSEUDO_XORWOW);
    supported(order != CURAND_ORDERING_PSEUDO_SEEDED, "CURAND_ORDERING_PSEUDO_SEEDED");
    self.is_legacy = order == CURAND_ORDERING_PSEUDO_LEGACY;
    self.states.reset();
}

// Serves curandSetQuasiRandomGeneratorDimensions
inline void set_dimensions(curandGenerator_t handle, unsigned dimensions) {
    of_right_type(own(handle).is_quasi());
    valid(dimensions >= 1 && dimensions <= 20000);
    supported(dimensions <= drawing::sobol::table::max_dimension,
              "so many dimensions; there are 3,667 if Boost is installed (`apt install libboost-dev`), or else 2");
    own(handle).dimensions = dimensions;
}

template <class Kind>
void generate(curandGenerator_t handle, Kind kind, typename Kind::value* out, size_t size) {
    generator& self = own(handle);
    const bool is_wide = self.type == CURAND_RNG_QUASI_SOBOL64;
    self.write(out, size, [&](typename Kind::value* to) {
        if (!self.is_quasi()) return self.fill(kind, to, count(size));
        if constexpr (std::is_same_v<Kind, drawing::poisson>) supported(false, "quasirandom Poisson numbers");
        else
            self.fill_with_points(to, count(size),
                                  [&](auto point) { return drawing::from_point(kind, point, is_wide); });
    });
}

// Serves curandGenerate
inline void generate_bits(curandGenerator_t handle, unsigned* out, size_t size) {
    of_right_type(own(handle).type != CURAND_RNG_QUASI_SOBOL64);
    generate(handle, drawing::bits(), out, size);
}

// Serves curandGenerateLongLong
inline void generate_long_bits(curandGenerator_t handle, unsigned long long* out, size_t size) {
    generator& self = own(handle);
    of_right_type(self.type == CURAND_RNG_QUASI_SOBOL64);
    self.write(out, size, [&](auto* to) { self.fill_with_points(to, count(size), [](auto point) { return point; }); });
}

// Serves curandGenerateUniform curandGenerateUniformDouble
template <class Real>
void generate_uniform(curandGenerator_t handle, Real* out, size_t size) {
    generate(handle, drawing::uniform<Real>(), out, size);
}

// Serves curandGenerateNormal curandGenerateNormalDouble
template <class Real>
void generate_normal(curandGenerator_t handle, Real* out, size_t size, Real mean, Real spread) {
    generate(handle, drawing::normal<Real>{mean, spread, false}, out, size);
}

// Serves curandGenerateLogNormal curandGenerateLogNormalDouble
template <class Real>
void generate_log_normal(curandGenerator_t handle, Real* out, size_t size, Real mean, Real spread) {
    generate(handle, drawing::normal<Real>{mean, spread, true}, out, size);
}

// Serves curandGeneratePoisson
inline void generate_poisson(curandGenerator_t handle, unsigned* out, size_t size, double mean) {
    own(handle);
    valid(mean > 0 && mean <= 400000);
    generate(handle, drawing::poisson{mean}, out, size);
}

// Serves curandGetVersion
inline void get_version(int* version) { answer(version) = CURAND_VERSION; }
// Serves curandGetProperty
inline void get_property(libraryPropertyType which, int* value) {
    version_part(which, value, CURAND_VER_MAJOR, CURAND_VER_MINOR);
}

}  // namespace decuda::DECUDA_HOST::libraries::curand
