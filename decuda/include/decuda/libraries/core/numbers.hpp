// Numbers whose type is known only at run time, by its cudaDataType.
#pragma once

#include "../../device/fp8.hpp"
#include "steps.hpp"

namespace decuda::DECUDA_HOST::libraries {

// Not std::complex: a program that says `using namespace std` may have a `complex` of its own.
using complex32 = __complex__ float;
using complex64 = __complex__ double;
using data_type = cudaDataType_t;

template <class T>
constexpr bool is_complex_v = std::is_same_v<T, complex32> || std::is_same_v<T, complex64>;

template <class T>
T conjugate(T z) {
    if constexpr (is_complex_v<T>) __imag__ z = -__imag__ z;
    return z;
}

inline double magnitude(complex64 z) { return hypot(__real__ z, __imag__ z); }

inline bool is_complex(data_type type) { return type == CUDA_C_32F || type == CUDA_C_64F; }
inline bool is_double(data_type type) { return type == CUDA_R_64F || type == CUDA_C_64F; }
inline bool is_fp8(data_type type) { return type == CUDA_R_8F_E4M3 || type == CUDA_R_8F_E5M2; }
inline data_type real_of(data_type type) {
    return type == CUDA_C_32F ? CUDA_R_32F : type == CUDA_C_64F ? CUDA_R_64F : type;
}

// One of the four that BLAS and LAPACK have.
inline bool is_native(data_type type) { return real_of(type) == CUDA_R_32F || real_of(type) == CUDA_R_64F; }

// The native type that holds every value of this one.
inline data_type working_type(data_type type) {
    return is_native(type) ? type : type == CUDA_R_32I ? CUDA_R_64F : CUDA_R_32F;
}

inline size_t size_of(data_type type) {
    switch (type) {
        case CUDA_R_8I: case CUDA_R_8U: case CUDA_R_8F_E4M3: case CUDA_R_8F_E5M2: return 1;
        case CUDA_R_16F: case CUDA_R_16BF: return 2;
        case CUDA_R_32F: case CUDA_R_32I: return 4;
        case CUDA_R_64F: case CUDA_C_32F: return 8;
        case CUDA_C_64F: return 16;
        default: supported(false, "this cudaDataType"); return 0;
    }
}

inline char* element(const void* start, data_type type, count index) {
    return static_cast<char*>(const_cast<void*>(start)) + index * count(size_of(type));
}

// Calls `visit` with a zero of the native type.
template <class Visit>
void with_type(data_type type, Visit visit) {
    if (type == CUDA_R_32F) visit(float());
    else if (type == CUDA_R_64F) visit(double());
    else if (type == CUDA_C_32F) visit(complex32());
    else visit(complex64());
}

template <class To, class From>
To converted(From value) {
    if constexpr (is_complex_v<From> && !is_complex_v<To>) return To(__real__ value);
    else return To(value);
}

// Reads `size` elements, `stride` apart.
template <class T>
DECUDA_NO_INLINE void load(T* to, const void* from, data_type type, count size, count stride = 1) {
    const auto each = [&](auto stored, auto widen) {
        for (count i = 0; i < size; ++i)
            to[i] = converted<T>(widen(static_cast<const decltype(stored)*>(from)[i * stride]));
    };
    const auto same = [](auto value) { return value; };
    switch (type) {
        case CUDA_R_16F: return each(uint16_t(), [](uint16_t bits) { return Float16Format<10>::widen(bits); });
        case CUDA_R_16BF: return each(uint16_t(), [](uint16_t bits) { return Float16Format<7>::widen(bits); });
        case CUDA_R_8F_E4M3: return each(uint8_t(), E4M3::widen);
        case CUDA_R_8F_E5M2: return each(uint8_t(), E5M2::widen);
        case CUDA_R_8I: return each(int8_t(), same);
        case CUDA_R_8U: return each(uint8_t(), same);
        case CUDA_R_32I: return each(int32_t(), same);
        default: return with_type(type, [&](auto zero) { each(zero, same); });
    }
}

// Rounds to nearest. 8-bit types saturate, and 32-bit integers wrap.
template <class T>
DECUDA_NO_INLINE void store(void* to, data_type type, const T* from, count size, count stride = 1) {
    const auto each = [&](auto stored, auto narrow) {
        using Stored = decltype(stored);
        for (count i = 0; i < size; ++i)
            static_cast<Stored*>(to)[i * stride] = Stored(narrow(converted<double>(from[i])));
    };
    switch (type) {
        case CUDA_R_16F:
            return each(uint16_t(), [](double x) { return Float16Format<10>::narrow(Rounding::nearest, float(x)); });
        case CUDA_R_16BF:
            return each(uint16_t(), [](double x) { return Float16Format<7>::narrow(Rounding::nearest, float(x)); });
        case CUDA_R_8F_E4M3: return each(uint8_t(), [](double x) { return to_fp8<E4M3>(float(x)); });
        case CUDA_R_8F_E5M2: return each(uint8_t(), [](double x) { return to_fp8<E5M2>(float(x)); });
        case CUDA_R_8I: return each(int8_t(), [](double x) { return llrint(fmin(fmax(x, -128.0), 127.0)); });
        case CUDA_R_8U: return each(uint8_t(), [](double x) { return llrint(fmin(fmax(x, 0.0), 255.0)); });
        case CUDA_R_32I: return each(int32_t(), [](double x) { return llrint(x); });
        default:
            return with_type(type, [&](auto zero) {
                for (count i = 0; i < size; ++i)
                    static_cast<decltype(zero)*>(to)[i * stride] = converted<decltype(zero)>(from[i]);
            });
    }
}

inline complex64 value_at(const void* from, data_type type) {
    complex64 value;
    load(&value, from, type, 1);
    return value;
}

inline void store_value(void* to, data_type type, complex64 value) { store(to, type, &value, 1); }

// Such as alpha. On the host it is read at once, and on the device when the step runs.
class scalar {
public:
    scalar(complex64 known = 0) : value_(known) {}
    scalar(const void* pointer, data_type type, bool is_on_device) : type_(type), is_missing_(!pointer) {
        if (is_on_device) on_device_ = pointer;
        else if (pointer) value_ = value_at(pointer, type);
    }

    bool is_missing() const { return is_missing_; }
    complex64 get(memory& view) const {
        return on_device_ ? value_at(view.read({on_device_, size_of(type_)}), type_) : value_;
    }

private:
    complex64 value_ = 0;
    const void* on_device_ = nullptr;
    data_type type_ = CUDA_R_32F;
    bool is_missing_ = false;
};

// Where a routine leaves one number.
struct result {
    void* start;
    data_type type;
    bool is_on_device;

    void* place(memory& view) const { return is_on_device ? view.update({start, size_of(type)}) : start; }
    void set(memory& view, complex64 value) const { store_value(place(view), type, value); }
};

// A matrix in column-major order.
struct matrix {
    const void* start;
    data_type type;
    count rows, columns, ld;

    // Checks the sizes as BLAS does.
    static matrix checked(const void* start, data_type type, count rows, count columns, count ld) {
        valid(rows >= 0 && columns >= 0 && ld >= 1 && ld >= rows);
        return {start, type, rows, columns, ld};
    }
    static matrix packed(const void* start, data_type type, count rows, count columns = 1) {
        return {start, type, rows, columns, rows > 1 ? rows : 1};
    }
    // With a negative increment the same elements are taken from last to first.
    static matrix vector(const void* start, data_type type, count size, count increment) {
        return {start, type, 1, size > 0 ? size : 0, llabs(increment)};
    }

    region where() const { return {start, size_t(rows) * size_of(type), size_t(columns), size_t(ld) * size_of(type)}; }
    bool is_empty() const { return !rows || !columns; }
    char* at(count row, count column) const { return element(start, type, row + column * ld); }
    matrix from(const void* other) const { return {other, type, rows, columns, ld}; }
    matrix read(memory& view) const { return from(view.read(where())); }
    matrix update(memory& view) const { return from(view.update(where())); }

    template <class T>
    T* column(count index) const { return static_cast<T*>(const_cast<void*>(start)) + index * ld; }
};

// Both are on the host, and one has a native type unless the types are equal.
DECUDA_NO_INLINE inline void convert(matrix to, matrix from) {
    for (count column = 0; column < to.columns && to.rows; ++column) {
        if (to.type == from.type) memmove(to.at(0, column), from.at(0, column), size_t(to.rows) * size_of(to.type));
        else if (to.type == CUDA_R_32F) load(to.column<float>(column), from.at(0, column), from.type, to.rows);
        else if (to.type == CUDA_R_64F) load(to.column<double>(column), from.at(0, column), from.type, to.rows);
        else if (from.type == CUDA_R_32F) store(to.at(0, column), to.type, from.column<float>(column), to.rows);
        else store(to.at(0, column), to.type, from.column<double>(column), to.rows);
    }
}

// A matrix that owns its memory on the host.
struct host_matrix : matrix {
    host_matrix(data_type of, count height, count width)
        : matrix(packed(nullptr, of, height, width)), bytes_(ld * width * count(size_of(of))) { start = bytes_; }
    host_matrix(data_type of, matrix values) : host_matrix(of, values.rows, values.columns) { convert(*this, values); }

private:
    scratch<char> bytes_;
};

}  // namespace decuda::DECUDA_HOST::libraries
