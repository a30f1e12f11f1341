// Pointers and references to the device's memory, and the allocators that give them.
#pragma once

#include <iosfwd>

#include "iterator_base.hpp"

namespace thrust {

template <class T> class device_ptr;

template <class T>
class device_reference {
public:
    using value_type = std::remove_cv_t<T>;
    using pointer = device_ptr<T>;

    explicit device_reference(T* address) : address_(address) {}
    explicit device_reference(const pointer& address) : address_(address.get()) {}
    device_reference(const device_reference&) = default;
    template <class Other, class = std::enable_if_t<std::is_same_v<const Other, T>>>
    device_reference(device_reference<Other> other) : address_((&other).get()) {}
    pointer operator&() const { return pointer(address_); }

#ifdef DECUDA_THRUST_ON_DEVICE
    operator value_type() const { return *address_; }
    const device_reference& operator=(const value_type& value) const { return *address_ = value, *this; }
#else
    operator value_type() const { return detail::fetched(address_); }
    const device_reference& operator=(const value_type& value) const {
        return detail::transfer(address_, std::addressof(value), sizeof(T)), *this;
    }
#endif
    const device_reference& operator=(const device_reference& other) const { return *this = value_type(other); }

#define DECUDA_UPDATE(op)                                              \
    const device_reference& operator op(const value_type& by) const { \
        value_type value = *this;                                      \
        return value op by, *this = value;                             \
    }
    DECUDA_UPDATE(+=) DECUDA_UPDATE(-=) DECUDA_UPDATE(*=) DECUDA_UPDATE(/=) DECUDA_UPDATE(%=)
    DECUDA_UPDATE(&=) DECUDA_UPDATE(|=) DECUDA_UPDATE(^=) DECUDA_UPDATE(<<=) DECUDA_UPDATE(>>=)
#undef DECUDA_UPDATE

    const device_reference& operator++() const { return *this += 1; }
    const device_reference& operator--() const { return *this -= 1; }
    value_type operator++(int) const { return replaced_by(value_type(*this) + 1); }
    value_type operator--(int) const { return replaced_by(value_type(*this) - 1); }

    void swap(device_reference other) const { other = replaced_by(other); }
    friend void swap(device_reference a, device_reference b) { a.swap(b); }

private:
    value_type replaced_by(value_type value) const {
        const value_type old = *this;
        return *this = value, old;
    }

    T* address_;
};

template <class Char, class Traits, class T>
std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream, device_reference<T> place) {
    return stream << std::remove_cv_t<T>(place);
}

template <class T> T& raw_reference_cast(device_reference<T> place) { return *(&place).get(); }
template <class T> T& raw_reference_cast(T& place) { return place; }

#define DECUDA_POINTER(name, Reference)                                                                      \
    template <class T>                                                                                       \
    class name : public detail::Iterator<name<T>, T, detail::Place::device, Reference> {                     \
    public:                                                                                                  \
        using element_type = T;                                                                              \
        using pointer = name;                                                                                \
        name(std::nullptr_t = nullptr) {}                                                                    \
        template <class Other> explicit name(Other* address) : address_(static_cast<T*>(address)) {}         \
        template <class Other, class = std::enable_if_t<std::is_convertible_v<Other*, T*>>>                  \
        name(name<Other> other) : address_(other.get()) {}                                                   \
        T* get() const { return address_; }                                                                  \
        name base() const { return *this; }                                                                  \
        explicit operator bool() const { return address_; }                                                  \
        T* operator->() const { return address_; }                                                           \
        decltype(auto) operator*() const { return refer_to(address_); }                                      \
        decltype(auto) element(std::ptrdiff_t index) const { return address_[index]; }                       \
        void move_by(std::ptrdiff_t count) { address_ += count; }                                            \
        std::ptrdiff_t steps_from(const name& start) const { return address_ - start.address_; }             \
                                                                                                             \
    private:                                                                                                 \
        template <class Element>                                                                             \
        static decltype(auto) refer_to(Element* address) {                                                   \
            if constexpr (std::is_reference_v<Reference>) return *address;                                   \
            else return Reference(address);                                                                  \
        }                                                                                                    \
        T* address_ = nullptr;                                                                               \
    };                                                                                                       \
    template <class T> T* raw_pointer_cast(name<T> pointer) { return pointer.get(); }                        \
    template <class Char, class Traits, class T>                                                             \
    std::basic_ostream<Char, Traits>& operator<<(std::basic_ostream<Char, Traits>& stream, name<T> pointer) { \
        return stream << static_cast<const void*>(pointer.get());                                            \
    }

DECUDA_POINTER(device_ptr, device_reference<T>)
DECUDA_POINTER(universal_ptr, std::add_lvalue_reference_t<T>)  // to managed memory

#undef DECUDA_POINTER

template <class T> device_ptr(T*) -> device_ptr<T>;
template <class T> device_ptr<T> device_pointer_cast(T* address) { return device_ptr<T>(address); }
template <class T> device_ptr<T> device_pointer_cast(device_ptr<T> pointer) { return pointer; }
template <class T> T* raw_pointer_cast(T* address) { return address; }

inline device_ptr<void> device_malloc(size_t bytes) {
    void* address = nullptr;
    detail::require_success(cudaMalloc(&address, bytes));
    return device_ptr<void>(address);
}

template <class T>
device_ptr<T> device_malloc(size_t count) {
    if (count > size_t(-1) / sizeof(T)) throw std::bad_alloc();
    return device_ptr<T>(device_malloc(count * sizeof(T)).get());
}

template <class T>
void device_free(device_ptr<T> pointer) { cudaFree((void*)pointer.get()); }

namespace detail {

template <class T, class Pointer>
struct Allocator {
    using value_type = T;
    using pointer = Pointer;
    using size_type = size_t;
    using difference_type = Index;

    void deallocate(pointer address, size_t) const { cudaFree(address.get()); }
    bool operator==(const Allocator&) const { return true; }
    bool operator!=(const Allocator&) const { return false; }
};

// A plain pointer, where the elements lie side by side.
template <class Iterator> Iterator raw(Iterator iterator) { return iterator; }
template <class T> T* raw(device_ptr<T> pointer) { return pointer.get(); }
template <class T> T* raw(universal_ptr<T> pointer) { return pointer.get(); }
#ifdef __GLIBCXX__
template <class T, class Vector> T* raw(__gnu_cxx::__normal_iterator<T*, Vector> iterator) { return iterator.base(); }
#endif
template <class Iterator> using Raw = decltype(detail::raw(std::declval<Iterator>()));

template <class Iterator, class T>
inline constexpr bool is_array_of = std::is_same_v<Raw<Iterator>, T*> || std::is_same_v<Raw<Iterator>, const T*>;

}  // namespace detail

template <class T>
struct device_allocator : detail::Allocator<T, device_ptr<T>> {
    template <class Other> struct rebind { using other = device_allocator<Other>; };

    device_ptr<T> allocate(size_t count) const { return device_malloc<T>(count); }
};

template <class T> using device_malloc_allocator = device_allocator<T>;

template <class T>
struct universal_allocator : detail::Allocator<T, universal_ptr<T>> {
    template <class Other> struct rebind { using other = universal_allocator<Other>; };

    universal_ptr<T> allocate(size_t count) const {
        void* address = nullptr;
        detail::require_success(cudaMallocManaged(&address, count * sizeof(T)));
        return universal_ptr<T>(address);
    }
};

}  // namespace thrust
