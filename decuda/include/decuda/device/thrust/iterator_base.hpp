// What our iterators share. Each is a position and a rule for reading there.
#pragma once

#include "cuda.hpp"
#include "values.hpp"

namespace thrust::detail {

// Where an iterator's elements are. Of several iterators, the last in this list decides.
enum class Place { anywhere, host, device };

template <class Derived, class Value, Place Where, class Reference = std::remove_cv_t<Value>>
struct Iterator {
    using value_type = std::remove_cv_t<Value>;
    using difference_type = Index;
    using pointer = void;
    using reference = Reference;
    using iterator_category = std::random_access_iterator_tag;
    static constexpr Place place = Where;

    Derived& operator+=(Index count) { return self().move_by(count), self(); }
    Derived& operator-=(Index count) { return *this += -count; }
    Derived& operator++() { return *this += 1; }
    Derived& operator--() { return *this += -1; }
    Derived operator++(int) { return (*this += 1) - 1; }
    Derived operator--(int) { return (*this += -1) + 1; }
    decltype(auto) operator[](Index index) const { return *(self() + index); }
    Index steps_from(const Derived& start) const { return self().base() - start.base(); }

    friend Derived operator+(Derived start, Index count) { return start += count; }
    friend Derived operator+(Index count, Derived start) { return start += count; }
    friend Derived operator-(Derived start, Index count) { return start += -count; }
    friend Index operator-(const Derived& a, const Derived& b) { return a.steps_from(b); }
    friend bool operator==(const Derived& a, const Derived& b) { return a.steps_from(b) == 0; }
    friend bool operator!=(const Derived& a, const Derived& b) { return a.steps_from(b) != 0; }
    friend bool operator<(const Derived& a, const Derived& b) { return a.steps_from(b) < 0; }
    friend bool operator>(const Derived& a, const Derived& b) { return a.steps_from(b) > 0; }
    friend bool operator<=(const Derived& a, const Derived& b) { return a.steps_from(b) <= 0; }
    friend bool operator>=(const Derived& a, const Derived& b) { return a.steps_from(b) >= 0; }

private:
    Derived& self() { return static_cast<Derived&>(*this); }
    const Derived& self() const { return static_cast<const Derived&>(*this); }
};

template <class T> using ValueOf = typename std::iterator_traits<T>::value_type;
template <class T> using ReferenceOf = typename std::iterator_traits<T>::reference;
template <class Function, class... Arguments>
using ResultOf = std::decay_t<decltype(std::declval<Function&>()(std::declval<Arguments&>()...))>;

template <class T, class = void> inline constexpr bool is_ours = false;
template <class T> inline constexpr bool is_ours<T, std::void_t<decltype(Place(T::place))>> = true;
template <class T, class = void> inline constexpr bool is_iterator = false;
template <class T> inline constexpr bool is_iterator<T, std::void_t<ValueOf<T>>> = true;
template <class T> inline constexpr bool is_iterator<T*> = std::is_object_v<T>;

template <class T, bool = is_ours<T>>
inline constexpr Place place_of_one = is_iterator<T> ? Place::host : Place::anywhere;
template <class T> inline constexpr Place place_of_one<T, true> = T::place;
template <class... Arguments> constexpr Place place_of() { return std::max({place_of_one<Arguments>...}); }

// The element itself, for code that runs where it is. `*iterator` gives the host a stand-in for it.
template <class Source>
decltype(auto) at(Source& iterator, Index index) {
    if constexpr (is_ours<std::remove_const_t<Source>>) return iterator.element(index);
    else return iterator[index];
}

template <class Source> using ElementOf = decltype(detail::at(std::declval<Source&>(), 0));

}  // namespace thrust::detail

namespace thrust {

struct use_default {};
struct any_system_tag {};
struct host_system_tag {};
struct device_system_tag {};
struct random_access_traversal_tag {};
using random_access_device_iterator_tag = std::random_access_iterator_tag;

template <class Iterator> struct iterator_value { using type = detail::ValueOf<Iterator>; };
template <class Iterator> struct iterator_reference { using type = detail::ReferenceOf<Iterator>; };
template <class Iterator> struct iterator_difference { using type = std::ptrdiff_t; };
template <class Iterator> using iterator_value_t = detail::ValueOf<Iterator>;
template <class Iterator> using iterator_reference_t = detail::ReferenceOf<Iterator>;
template <class Iterator> using iterator_difference_t = std::ptrdiff_t;

template <class Iterator>
struct iterator_system {
    static constexpr detail::Place place = detail::place_of<Iterator>();
    using type =
        std::conditional_t<place == detail::Place::anywhere, any_system_tag,
                           std::conditional_t<place == detail::Place::host, host_system_tag, device_system_tag>>;
};

namespace detail {

template <class Given, class Usual> using OrElse = std::conditional_t<std::is_same_v<Given, use_default>, Usual, Given>;

template <class System, Place Usual>
inline constexpr Place place_named = std::is_same_v<System, host_system_tag>     ? Place::host
                                     : std::is_same_v<System, device_system_tag> ? Place::device
                                                                                 : Usual;

}  // namespace detail
}  // namespace thrust
