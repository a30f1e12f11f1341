// cuda::std::span, which the host's library has only from C++20 on.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

namespace cuda {
namespace std {

constexpr size_t dynamic_extent = ~size_t(0);

template <class T, size_t Extent = dynamic_extent>
class span {
    template <class Range>
    using IfHolds = ::std::enable_if_t<
        ::std::is_convertible<::std::remove_pointer_t<decltype(::std::declval<Range&>().data())> (*)[],
            T (*)[]>::value>;

public:
    using element_type = T;
    using value_type = ::std::remove_cv_t<T>;
    using size_type = size_t;
    using pointer = T*;
    using reference = T&;
    using iterator = T*;
    static constexpr size_t extent = Extent;

    constexpr span() = default;
    constexpr span(T* first, size_t count) : first_(first), count_(count) {}
    template <class End> constexpr span(T* first, End* end) : first_(first), count_(size_t(end - first)) {}
    template <size_t Count> constexpr span(T (&all)[Count]) : first_(all), count_(Count) {}
    template <class Range, class = IfHolds<Range>> constexpr span(Range&& all) : first_(all.data()),
        count_(all.size()) {}

    constexpr T* data() const { return first_; }
    constexpr T* begin() const { return first_; }
    constexpr T* end() const { return first_ + count_; }
    constexpr size_t size() const { return count_; }
    constexpr size_t size_bytes() const { return count_ * sizeof(T); }
    constexpr bool empty() const { return count_ == 0; }
    constexpr T& operator[](size_t index) const { return first_[index]; }
    constexpr T& front() const { return first_[0]; }
    constexpr T& back() const { return first_[count_ - 1]; }

    constexpr span<T> first(size_t count) const { return {first_, count}; }
    constexpr span<T> last(size_t count) const { return {end() - count, count}; }
    constexpr span<T> subspan(size_t offset, size_t count = dynamic_extent) const {
        return {first_ + offset, count == dynamic_extent ? count_ - offset : count};
    }
    template <size_t Count> constexpr span<T, Count> first() const { return first(Count); }
    template <size_t Count> constexpr span<T, Count> last() const { return last(Count); }

private:
    T* first_ = nullptr;
    size_t count_ = 0;
};

#if __cplusplus >= 201703L
template <class T, size_t Count> span(T (&)[Count]) -> span<T, Count>;
template <class Range> span(Range&&) -> span<::std::remove_pointer_t<decltype(::std::declval<Range&>().data())>>;
#endif

}  // namespace std
}  // namespace cuda
