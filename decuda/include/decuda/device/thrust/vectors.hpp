// host_vector, device_vector and universal_vector.
#pragma once

#include <stdexcept>
#include <vector>

#include "algorithms.hpp"

namespace thrust {

// Elements are made on the host and moved as bytes, so a vector needs no kernel of its own.
template <class T, class Allocator = device_allocator<T>>
class device_vector {
    template <class In> using IfIterator = std::enable_if_t<detail::is_iterator<In>>;
    template <class Range> using IfRange = IfIterator<typename Range::const_iterator>;
    using Allocated = decltype(std::declval<Allocator&>().allocate(1));
    static constexpr bool is_universal = std::is_same_v<Allocated, universal_ptr<T>>;

public:
    using value_type = T;
    using allocator_type = Allocator;
    using size_type = size_t;
    using difference_type = std::ptrdiff_t;
    using pointer = std::conditional_t<is_universal, universal_ptr<T>, device_ptr<T>>;
    using const_pointer = std::conditional_t<is_universal, universal_ptr<const T>, device_ptr<const T>>;
    using iterator = pointer;
    using const_iterator = const_pointer;
    using reverse_iterator = thrust::reverse_iterator<iterator>;
    using const_reverse_iterator = thrust::reverse_iterator<const_iterator>;
    using reference = typename pointer::reference;
    using const_reference = typename const_pointer::reference;

    device_vector() = default;
    explicit device_vector(const Allocator& allocator) : allocator_(allocator) {}
    explicit device_vector(size_t size) { resize(size); }
    device_vector(size_t size, const Allocator& allocator) : allocator_(allocator) { resize(size); }
    device_vector(size_t size, const T& value, const Allocator& allocator = {}) : allocator_(allocator) {
        resize(size, value);
    }
    device_vector(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
    device_vector(const device_vector& other) : allocator_(other.allocator_) { *this = other; }
    device_vector(device_vector&& other) noexcept : allocator_(other.allocator_) { swap(other); }
    template <class In, class = IfIterator<In>> device_vector(In first, In last) { assign(first, last); }
    template <class Range, class = IfRange<Range>> device_vector(const Range& all) { *this = all; }
    ~device_vector() { release(); }

    // Assignment keeps the storage where it can, so pointers into it stay valid.
    device_vector& operator=(const device_vector& other) {
        if (this != &other) assign(other.begin(), other.end());
        return *this;
    }
    device_vector& operator=(device_vector&& other) noexcept {
        return device_vector(std::move(other)).swap(*this), *this;
    }
    device_vector& operator=(std::initializer_list<T> values) { return assign(values.begin(), values.end()), *this; }
    template <class Range, class = IfRange<Range>>
    device_vector& operator=(const Range& all) { return assign(all.begin(), all.end()), *this; }

    Allocator get_allocator() const { return allocator_; }
    size_t size() const { return size_; }
    size_t max_size() const { return size_t(-1) / sizeof(T); }
    size_t capacity() const { return capacity_; }
    bool empty() const { return size_ == 0; }
    pointer data() { return data_; }
    const_pointer data() const { return data_; }
    iterator begin() { return data_; }
    iterator end() { return data_ + size_; }
    const_iterator begin() const { return data_; }
    const_iterator end() const { return data_ + size_; }
    const_iterator cbegin() const { return begin(); }
    const_iterator cend() const { return end(); }
    reverse_iterator rbegin() { return reverse_iterator(end()); }
    reverse_iterator rend() { return reverse_iterator(begin()); }
    const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
    const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
    const_reverse_iterator crbegin() const { return rbegin(); }
    const_reverse_iterator crend() const { return rend(); }
    reference operator[](size_t index) { return begin()[index]; }
    const_reference operator[](size_t index) const { return begin()[index]; }
    reference front() { return *begin(); }
    reference back() { return end()[-1]; }
    const_reference front() const { return *begin(); }
    const_reference back() const { return end()[-1]; }

    void clear() { size_ = 0; }
    void pop_back() { --size_; }
    void push_back(T value) { fill(grow(1), 1, value); }
    void assign(size_t size, T value) { clear(), resize(size, value); }
    void reserve(size_t capacity) { if (capacity > capacity_) reallocate(capacity); }
    void shrink_to_fit() { reallocate(size_); }
    void resize(size_t size) { resize(size, T()); }

    void resize(size_t size, T value) {
        if (size <= size_) return void(size_ = size);
        const size_t added = size - size_;
        fill(grow(added), added, value);
    }

    template <class In, class = IfIterator<In>>
    void assign(In first, In last) { clear(), copy_in(first, last, grow(std::distance(first, last))); }

    template <class In, class = IfIterator<In>>
    void insert(const_iterator position, In first, In last) {
        const device_vector<T> added(first, last);
        copy_in(added.begin(), added.end(), open_gap(position, added.size()));
    }

    void insert(const_iterator position, size_t count, T value) { fill(open_gap(position, count), count, value); }

    iterator insert(const_iterator position, T value) {
        const iterator gap = open_gap(position, 1);
        return fill(gap, 1, value), gap;
    }

    iterator erase(const_iterator position) { return erase(position, position + 1); }

    iterator erase(const_iterator first, const_iterator last) {
        const device_vector<T> tail(last, cend());
        const iterator gap = begin() + (first - cbegin());
        size_ -= last - first;
        return copy_in(tail.begin(), tail.end(), gap), gap;
    }

    void swap(device_vector& other) noexcept {
        std::swap(allocator_, other.allocator_);
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    friend void swap(device_vector& a, device_vector& b) noexcept { a.swap(b); }

private:
    template <class In>
    static void copy_in(In first, In last, iterator to) {
        if constexpr (detail::is_array_of<In, T>)
            detail::transfer(to.get(), detail::raw(first), (last - first) * sizeof(T));
        else thrust::copy(first, last, to);
    }

    // Each copy doubles what has been filled.
    static void fill(iterator first, size_t count, const T& value) {
        T* const cells = first.get();
        const auto* bytes = reinterpret_cast<const unsigned char*>(std::addressof(value));
        if (count > 1 && std::equal(bytes + 1, bytes + sizeof(T), bytes)) {
            detail::require_success(cudaMemset(cells, *bytes, count * sizeof(T)));
            return detail::Parallel().finish();
        }
        if (count > 0) detail::transfer(cells, bytes, sizeof(T));
        for (size_t done = 1; done < count; done *= 2)
            detail::transfer(cells + done, cells, std::min(done, count - done) * sizeof(T));
    }

    // These two return the first of `count` new elements, which have no value yet.
    iterator grow(size_t count) {
        if (count > max_size() - size_) throw std::length_error("device_vector");
        if (size_ + count > capacity_) reallocate(std::max(size_ + count, 2 * capacity_));
        return begin() + std::exchange(size_, size_ + count);
    }

    iterator open_gap(const_iterator position, size_t count) {
        const device_vector<T> tail(position, cend());
        const iterator gap = grow(count) - tail.size();
        return copy_in(tail.begin(), tail.end(), gap + count), gap;
    }

    void reallocate(size_t capacity) {
        const pointer fresh(capacity ? thrust::raw_pointer_cast(allocator_.allocate(capacity)) : nullptr);
        copy_in(begin(), end(), fresh);
        release();
        data_ = fresh;
        capacity_ = capacity;
    }

    void release() {
        if (data_) allocator_.deallocate(Allocated(data_.get()), capacity_);
    }

    Allocator allocator_;
    pointer data_;
    size_t size_ = 0, capacity_ = 0;
};

template <class T, class Allocator = universal_allocator<T>> using universal_vector = device_vector<T, Allocator>;

template <class T, class Allocator = std::allocator<T>>
class host_vector : public std::vector<T, Allocator> {
    using Base = std::vector<T, Allocator>;
    template <class In> using IfIterator = std::enable_if_t<detail::is_iterator<In>>;
    template <class Range> using IfRange = IfIterator<typename Range::const_iterator>;

public:
    host_vector() = default;
    explicit host_vector(const Allocator& allocator) : Base(allocator) {}
    explicit host_vector(size_t size, const Allocator& allocator = {}) : Base(size, allocator) {}
    host_vector(size_t size, const T& value, const Allocator& allocator = {}) : Base(size, value, allocator) {}
    host_vector(std::initializer_list<T> values) : Base(values) {}
    template <class In, class = IfIterator<In>> host_vector(In first, In last) { assign(first, last); }
    template <class Range, class = IfRange<Range>> host_vector(const Range& all) { *this = all; }

    template <class Range, class = IfRange<Range>>
    host_vector& operator=(const Range& all) { return assign(all.begin(), all.end()), *this; }

    void assign(size_t size, const T& value) { Base::assign(size, value); }

    template <class In, class = IfIterator<In>>
    void assign(In first, In last) {
        if constexpr (detail::place_of<In>() == detail::Place::device) {
            this->resize(last - first);
            thrust::copy(first, last, this->begin());
        } else {
            Base::assign(first, last);
        }
    }
};

#define DECUDA_COMPARE_VECTORS(Left, Right)                                              \
    template <class A, class AllocatorA, class B, class AllocatorB>                      \
    bool operator==(const Left<A, AllocatorA>& a, const Right<B, AllocatorB>& b) {       \
        const host_vector<A> left = a;                                                   \
        const host_vector<B> right = b;                                                  \
        return std::equal(left.begin(), left.end(), right.begin(), right.end());         \
    }                                                                                    \
    template <class A, class AllocatorA, class B, class AllocatorB>                      \
    bool operator!=(const Left<A, AllocatorA>& a, const Right<B, AllocatorB>& b) { return !(a == b); }

DECUDA_COMPARE_VECTORS(device_vector, device_vector)
DECUDA_COMPARE_VECTORS(device_vector, std::vector)
DECUDA_COMPARE_VECTORS(std::vector, device_vector)

#undef DECUDA_COMPARE_VECTORS

}  // namespace thrust
