// host_vector and device_vector.
#pragma once

#include "algorithms.hpp"

namespace thrust {

template <class T>
class device_vector {
    template <class In> using IfIterator = std::enable_if_t<detail::is_iterator<In>>;
    template <class Range> using IfRange = IfIterator<typename Range::const_iterator>;

public:
    using value_type = T;
    using size_type = size_t;
    using difference_type = std::ptrdiff_t;
    using pointer = device_ptr<T>;
    using const_pointer = device_ptr<const T>;
    using iterator = pointer;
    using const_iterator = const_pointer;
    using reference = device_reference<T>;
    using const_reference = device_reference<const T>;

    device_vector() = default;
    explicit device_vector(size_t size, const T& value = T()) { resize(size, value); }
    device_vector(std::initializer_list<T> values) { assign(values.begin(), values.end()); }
    device_vector(const device_vector& other) { assign(other.begin(), other.end()); }
    device_vector(device_vector&& other) noexcept { swap(other); }
    template <class In, class = IfIterator<In>> device_vector(In first, In last) { assign(first, last); }
    template <class Range, class = IfRange<Range>> device_vector(const Range& all) { assign(all.begin(), all.end()); }
    ~device_vector() { device_free(data_); }

    device_vector& operator=(device_vector other) { return swap(other), *this; }

    size_t size() const { return size_; }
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
    auto rbegin() { return thrust::make_reverse_iterator(end()); }
    auto rend() { return thrust::make_reverse_iterator(begin()); }
    reference operator[](size_t index) { return begin()[index]; }
    const_reference operator[](size_t index) const { return begin()[index]; }
    reference front() { return *begin(); }
    reference back() { return end()[-1]; }
    const_reference front() const { return *begin(); }
    const_reference back() const { return end()[-1]; }

    void clear() { size_ = 0; }
    void pop_back() { --size_; }
    void push_back(const T& value) { *grow(1) = value; }
    void assign(size_t size, const T& value) { clear(), resize(size, value); }
    void reserve(size_t capacity) { if (capacity > capacity_) reallocate(capacity); }
    void shrink_to_fit() { reallocate(size_); }

    void resize(size_t size, const T& value = T()) {
        if (size <= size_) size_ = size;
        else append(size - size_, value);
    }

    template <class In, class = IfIterator<In>>
    void assign(In first, In last) { clear(), thrust::copy(first, last, grow(std::distance(first, last))); }

    template <class In, class = IfIterator<In>>
    void insert(iterator position, In first, In last) {
        const device_vector added(first, last), tail(position, end());
        size_ -= tail.size();
        thrust::copy(added.begin(), added.end(), grow(added.size()));
        thrust::copy(tail.begin(), tail.end(), grow(tail.size()));
    }

    void insert(iterator position, size_t count, const T& value) {
        insert(position, constant_iterator<T>(value), constant_iterator<T>(value, count));
    }

    iterator insert(iterator position, const T& value) {
        const difference_type index = position - begin();
        return insert(position, 1, value), begin() + index;
    }

    iterator erase(iterator position) { return erase(position, position + 1); }

    iterator erase(iterator first, iterator last) {
        const device_vector tail(last, end());
        size_ = thrust::copy(tail.begin(), tail.end(), first) - begin();
        return first;
    }

    void swap(device_vector& other) noexcept {
        std::swap(data_, other.data_);
        std::swap(size_, other.size_);
        std::swap(capacity_, other.capacity_);
    }

    friend bool operator!=(const device_vector& a, const device_vector& b) { return !(a == b); }
    friend bool operator==(const device_vector& a, const device_vector& b) {
        return a.size() == b.size() && thrust::equal(a.begin(), a.end(), b.begin());
    }

private:
    void append(size_t count, const T& value) { thrust::fill_n(grow(count), count, value); }

    // Returns the first of `count` new elements, which have no value yet.
    iterator grow(size_t count) {
        if (size_ + count > capacity_) reallocate(std::max(size_ + count, 2 * capacity_));
        return begin() + std::exchange(size_, size_ + count);
    }

    void reallocate(size_t capacity) {
        const pointer old = std::exchange(data_, device_malloc<T>(capacity));
        capacity_ = capacity;
        detail::require_success(cudaMemcpy(data_.get(), old.get(), size_ * sizeof(T), cudaMemcpyDeviceToDevice));
        device_free(old);
    }

    pointer data_;
    size_t size_ = 0, capacity_ = 0;
};

template <class T, class Allocator = std::allocator<T>>
class host_vector : public std::vector<T, Allocator> {
    using Base = std::vector<T, Allocator>;

public:
    using Base::Base;
    host_vector() = default;
    host_vector(const Base& values) : Base(values) {}

    template <class Other>
    host_vector(const device_vector<Other>& values) : host_vector(values.begin(), values.end()) {}

    template <class Other>
    host_vector(device_ptr<Other> first, device_ptr<Other> last) : Base(last - first) {
        thrust::copy(first, last, this->begin());
    }
};

}  // namespace thrust
