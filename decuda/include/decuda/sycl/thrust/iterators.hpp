// Device pointers and Thrust's fancy iterators. Each is a position and a rule for reading there.
#pragma once

#include "cuda.hpp"

#include "../../device/thrust/values.hpp"

namespace thrust::detail {

using Index = std::ptrdiff_t;

inline void require_success(cudaError_t error) {
    if (error == cudaErrorMemoryAllocation) throw std::bad_alloc();
#ifndef DECUDA_LOWERING  // only on SYCL is a cudaError_t an error code
    if (error) throw std::system_error(error, cudaGetErrorString(error));
#endif
}

// Where an iterator's elements are. Of several iterators, the last in this list decides.
enum class Place { anywhere, host, device };

template <class Derived, class Value, Place Where>
struct Iterator {
    using value_type = std::remove_cv_t<Value>;
    using difference_type = Index;
    using pointer = void;
    using reference = value_type;
    using iterator_category = std::random_access_iterator_tag;
    static constexpr Place place = Where;

    Derived& operator+=(Index count) { return self().advance(count), self(); }
    Derived& operator-=(Index count) { return *this += -count; }
    Derived& operator++() { return *this += 1; }
    Derived& operator--() { return *this += -1; }
    Derived operator++(int) { return (*this += 1) - 1; }
    Derived operator--(int) { return (*this += -1) + 1; }
    decltype(auto) operator[](Index index) const { return *(static_cast<const Derived&>(*this) + index); }
    Index steps_from(const Derived& start) const { return static_cast<const Derived&>(*this).base() - start.base(); }

    friend Derived operator+(Derived start, Index count) { return start += count; }
    friend Derived operator+(Index count, Derived start) { return start += count; }
    friend Derived operator-(Derived start, Index count) { return start += -count; }
    friend Index operator-(const Derived& a, const Derived& b) { return a.steps_from(b); }
    friend bool operator==(const Derived& a, const Derived& b) { return a - b == 0; }
    friend bool operator!=(const Derived& a, const Derived& b) { return a - b != 0; }
    friend bool operator<(const Derived& a, const Derived& b) { return a - b < 0; }
    friend bool operator>(const Derived& a, const Derived& b) { return a - b > 0; }
    friend bool operator<=(const Derived& a, const Derived& b) { return a - b <= 0; }
    friend bool operator>=(const Derived& a, const Derived& b) { return a - b >= 0; }

private:
    Derived& self() { return static_cast<Derived&>(*this); }
};

template <class T> using ValueOf = typename std::iterator_traits<T>::value_type;
template <class T, class = void> inline constexpr bool is_ours = false;
template <class T> inline constexpr bool is_ours<T, std::void_t<decltype(Place(T::place))>> = true;
template <class T, class = void> inline constexpr bool is_iterator = false;
template <class T> inline constexpr bool is_iterator<T, std::void_t<ValueOf<T>>> = true;

template <class T, bool = is_ours<T>> inline constexpr Place place_of_one = is_iterator<T> ? Place::host : Place::anywhere;
template <class T> inline constexpr Place place_of_one<T, true> = T::place;
template <class... Arguments> constexpr Place place_of() { return std::max({place_of_one<Arguments>...}); }

// The element itself, for code that runs where it is. `*iterator` gives the host a stand-in for it.
template <class Source>
decltype(auto) at(const Source& iterator, Index index) {
    if constexpr (is_ours<Source>) return iterator.at(index);
    else return iterator[index];
}

}  // namespace thrust::detail

namespace thrust {

template <class Iterator> struct iterator_value { using type = detail::ValueOf<Iterator>; };
template <class Iterator> struct iterator_difference { using type = std::ptrdiff_t; };
template <class T> class device_ptr;

template <class T>
class device_reference {
public:
    using value_type = std::remove_cv_t<T>;

    explicit device_reference(T* address) : address_(address) {}
    device_reference(const device_reference&) = default;
    device_ptr<T> operator&() const { return device_ptr<T>(address_); }

    operator value_type() const {
        alignas(T) unsigned char bytes[sizeof(T)];
        transfer(bytes, address_);
        return reinterpret_cast<value_type&>(bytes);
    }

    const device_reference& operator=(const value_type& value) const { return transfer(address_, &value), *this; }
    const device_reference& operator=(const device_reference& other) const { return *this = value_type(other); }
    const device_reference& operator+=(const value_type& value) const { return *this = value_type(*this) + value; }
    const device_reference& operator-=(const value_type& value) const { return *this = value_type(*this) - value; }
    const device_reference& operator*=(const value_type& value) const { return *this = value_type(*this) * value; }
    const device_reference& operator/=(const value_type& value) const { return *this = value_type(*this) / value; }
    const device_reference& operator++() const { return *this += 1; }
    const device_reference& operator--() const { return *this -= 1; }
    value_type operator++(int) const { return value_type(++*this) - 1; }
    value_type operator--(int) const { return value_type(--*this) + 1; }

    friend std::ostream& operator<<(std::ostream& stream, device_reference it) { return stream << value_type(it); }
    friend void swap(device_reference a, device_reference b) {
        const value_type old = a;
        a = b;
        b = old;
    }

private:
    static void transfer(void* to, const void* from) {
#ifdef DECUDA_THRUST_ON_DEVICE
        memcpy(to, from, sizeof(T));
#else
        detail::require_success(cudaMemcpy(to, from, sizeof(T), cudaMemcpyDefault));
#endif
    }

    T* address_;
};

template <class T>
class device_ptr : public detail::Iterator<device_ptr<T>, T, detail::Place::device> {
public:
    using reference = device_reference<T>;

    device_ptr(std::nullptr_t = nullptr) {}
    explicit device_ptr(T* address) : address_(address) {}
    template <class Other, class = std::enable_if_t<std::is_convertible_v<Other*, T*>>>
    device_ptr(device_ptr<Other> other) : address_(other.get()) {}

    T* get() const { return address_; }
    T* base() const { return address_; }
    explicit operator bool() const { return address_; }
    reference operator*() const { return reference(address_); }
    T& at(std::ptrdiff_t index) const { return address_[index]; }
    void advance(std::ptrdiff_t count) { address_ += count; }

private:
    T* address_ = nullptr;
};

template <class T> device_ptr<T> device_pointer_cast(T* address) { return device_ptr<T>(address); }
template <class T> device_ptr<T> device_pointer_cast(device_ptr<T> pointer) { return pointer; }
template <class T> T* raw_pointer_cast(device_ptr<T> pointer) { return pointer.get(); }
template <class T> T* raw_pointer_cast(T* address) { return address; }

template <class T>
device_ptr<T> device_malloc(size_t count) {
    T* address = nullptr;
    detail::require_success(cudaMalloc(&address, count * sizeof(T)));
    return device_ptr<T>(address);
}

template <class T>
void device_free(device_ptr<T> pointer) { cudaFree((void*)pointer.get()); }

template <class T>
class counting_iterator : public detail::Iterator<counting_iterator<T>, T, detail::Place::anywhere> {
public:
    explicit counting_iterator(T start = T()) : start_(start) {}

    T operator*() const { return at(0); }
    T at(std::ptrdiff_t index) const { return T(start_ + (offset_ + index)); }
    std::ptrdiff_t base() const { return std::ptrdiff_t(start_) + offset_; }
    void advance(std::ptrdiff_t count) { offset_ += count; }

private:
    T start_;
    std::ptrdiff_t offset_ = 0;
};

template <class T>
class constant_iterator : public detail::Iterator<constant_iterator<T>, T, detail::Place::anywhere> {
public:
    explicit constant_iterator(T value = T(), std::ptrdiff_t position = 0) : value_(value), position_(position) {}

    T operator*() const { return value_; }
    T at(std::ptrdiff_t) const { return value_; }
    std::ptrdiff_t base() const { return position_; }
    void advance(std::ptrdiff_t count) { position_ += count; }

private:
    T value_;
    std::ptrdiff_t position_;
};

template <class = void>
struct discard_iterator : constant_iterator<std::remove_const_t<decltype(std::ignore)>> {
    discard_iterator(std::ptrdiff_t position = 0) : constant_iterator(std::ignore, position) {}
    discard_iterator(constant_iterator moved) : constant_iterator(moved) {}
};

// An iterator that moves another.
template <class Derived, class Value, class Base, class... Others>
class iterator_adapter : public detail::Iterator<Derived, Value, detail::place_of<Base, Others...>()> {
public:
    explicit iterator_adapter(Base base) : base_(base) {}
    const Base& base() const { return base_; }
    void advance(std::ptrdiff_t count) { base_ += count; }

protected:
    Base base_;
};

template <class Function, class Base>
using transformed = std::decay_t<std::invoke_result_t<Function&, decltype(detail::at(std::declval<Base>(), 0))>>;

template <class Function, class Base>
class transform_iterator : public iterator_adapter<transform_iterator<Function, Base>, transformed<Function, Base>, Base> {
public:
    transform_iterator(Base base, Function function = Function())
        : transform_iterator::iterator_adapter(base), function_(function) {}

    auto operator*() const { return Function(function_)(detail::ValueOf<Base>(*this->base_)); }
    auto at(std::ptrdiff_t index) const { return Function(function_)(detail::at(this->base_, index)); }

private:
    Function function_;
};

template <class Function, class Base>
class transform_output_iterator
    : public iterator_adapter<transform_output_iterator<Function, Base>, detail::ValueOf<Base>, Base> {
    template <class Element>
    struct Slot {
        Element element;
        Function function;

        template <class T> void operator=(const T& value) { element = function(value); }
    };

public:
    transform_output_iterator(Base base, Function function = Function())
        : transform_output_iterator::iterator_adapter(base), function_(function) {}

    auto operator*() const { return Slot<decltype(*this->base_)>{*this->base_, function_}; }
    auto at(std::ptrdiff_t index) const {
        return Slot<decltype(detail::at(this->base_, 0))>{detail::at(this->base_, index), function_};
    }

private:
    Function function_;
};

template <class Elements, class Indices>
class permutation_iterator
    : public iterator_adapter<permutation_iterator<Elements, Indices>, detail::ValueOf<Elements>, Indices, Elements> {
public:
    permutation_iterator(Elements elements, Indices indices)
        : permutation_iterator::iterator_adapter(indices), elements_(elements) {}

    decltype(auto) operator*() const { return elements_[detail::ValueOf<Indices>(*this->base_)]; }
    decltype(auto) at(std::ptrdiff_t index) const {
        return detail::at(elements_, detail::at(this->base_, index));
    }

private:
    Elements elements_;
};

template <class Base>
class reverse_iterator : public iterator_adapter<reverse_iterator<Base>, detail::ValueOf<Base>, Base> {
public:
    explicit reverse_iterator(Base end) : reverse_iterator::iterator_adapter(end) {}

    decltype(auto) operator*() const { return this->base_[-1]; }
    decltype(auto) at(std::ptrdiff_t index) const { return detail::at(this->base_, -1 - index); }
    void advance(std::ptrdiff_t count) { this->base_ -= count; }
    std::ptrdiff_t steps_from(const reverse_iterator& start) const { return start.base_ - this->base_; }
};

template <class Tuple>
class zip_iterator;

template <class... Bases>
class zip_iterator<tuple<Bases...>>
    : public detail::Iterator<zip_iterator<tuple<Bases...>>, tuple<detail::ValueOf<Bases>...>,
                                        detail::place_of<Bases...>()> {
public:
    zip_iterator(tuple<Bases...> bases = {}) : bases_(bases) {}

    const tuple<Bases...>& get_iterator_tuple() const { return bases_; }
    auto base() const { return get<0>(bases_); }
    void advance(std::ptrdiff_t count) { std::apply([=](Bases&... it) { ((it += count), ...); }, bases_); }

    auto operator*() const {
        return std::apply([](const Bases&... it) { return tuple<decltype(*it)...>(*it...); }, bases_);
    }
    auto at(std::ptrdiff_t index) const {
        using Elements = tuple<decltype(detail::at(std::declval<Bases>(), 0))...>;
        return std::apply([=](const Bases&... it) { return Elements(detail::at(it, index)...); }, bases_);
    }

private:
    tuple<Bases...> bases_;
};

template <class T> auto make_counting_iterator(T start) { return counting_iterator<T>(start); }
template <class T> auto make_constant_iterator(T value, std::ptrdiff_t at = 0) { return constant_iterator<T>(value, at); }
inline auto make_discard_iterator(std::ptrdiff_t position = 0) { return discard_iterator<>(position); }
template <class Base> auto make_reverse_iterator(Base end) { return reverse_iterator<Base>(end); }
template <class... Bases> auto make_zip_iterator(tuple<Bases...> all) { return zip_iterator<tuple<Bases...>>(all); }
template <class... Bases> auto make_zip_iterator(Bases... all) { return make_zip_iterator(make_tuple(all...)); }

template <class Base, class Function>
auto make_transform_iterator(Base base, Function function) { return transform_iterator<Function, Base>(base, function); }

template <class Base, class Function>
auto make_transform_output_iterator(Base base, Function function) {
    return transform_output_iterator<Function, Base>(base, function);
}

template <class Elements, class Indices>
auto make_permutation_iterator(Elements elements, Indices indices) {
    return permutation_iterator<Elements, Indices>(elements, indices);
}

}  // namespace thrust
