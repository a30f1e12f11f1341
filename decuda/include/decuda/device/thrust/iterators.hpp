// Thrust's fancy iterators.
#pragma once

#include "pointers.hpp"

namespace thrust {

template <class T, class System = use_default, class Traversal = use_default, class Difference = use_default>
class counting_iterator : public detail::Iterator<counting_iterator<T, System, Traversal, Difference>, T,
                                                  detail::place_named<System, detail::Place::anywhere>> {
public:
    explicit counting_iterator(T start = T()) : start_(start) {}

    T base() const { return element(0); }
    T operator*() const { return element(0); }
    T element(std::ptrdiff_t index) const { return T(start_ + (offset_ + index)); }
    void move_by(std::ptrdiff_t count) { offset_ += count; }

    std::ptrdiff_t steps_from(const counting_iterator& other) const {
        if constexpr (!std::is_integral_v<T>) return std::ptrdiff_t(start_ - other.start_) + (offset_ - other.offset_);
        else return std::ptrdiff_t(start_) - std::ptrdiff_t(other.start_) + (offset_ - other.offset_);
    }

private:
    T start_;
    std::ptrdiff_t offset_ = 0;
};

template <class T, class Position = use_default, class System = use_default>
class constant_iterator : public detail::Iterator<constant_iterator<T, Position, System>, T,
                                                  detail::place_named<System, detail::Place::anywhere>> {
public:
    constant_iterator(T value = T(), std::ptrdiff_t position = 0) : value_(value), position_(position) {}

    const T& value() const { return value_; }
    T operator*() const { return value_; }
    T element(std::ptrdiff_t) const { return value_; }
    std::ptrdiff_t base() const { return position_; }
    void move_by(std::ptrdiff_t count) { position_ += count; }

private:
    T value_;
    std::ptrdiff_t position_;
};

namespace detail {

struct Discarded {
    Discarded() = default;
    template <class T> Discarded(const T&) {}
};

// An iterator that moves another.
template <class Derived, class Value, class Reference, class Base, class... Others>
class Adapter : public Iterator<Derived, Value, place_of<Base, Others...>(), Reference> {
public:
    using base_type = Base;

    Adapter() = default;
    explicit Adapter(Base base) : base_(base) {}
    const Base& base() const { return base_; }
    void move_by(Index count) { base_ += count; }

protected:
    Base base_ = {};
};

// What a function gives for an element: a copy, unless it is a place to write to.
template <class Function, class Base,
          class Result = decltype(std::declval<Function&>()(std::declval<std::remove_reference_t<ElementOf<Base>>&>()))>
using Transformed =
    std::conditional_t<std::is_lvalue_reference_v<Result> && !std::is_const_v<std::remove_reference_t<Result>> &&
                           (std::is_reference_v<ElementOf<Base>> ||
                            !std::is_same_v<std::decay_t<Result>, ValueOf<Base>>),
                       Result, std::decay_t<Result>>;

template <class Element, class Function>
struct Slot {
    Element element;
    Function function;

    template <class T> void operator=(const T& value) { element = function(value); }
};

template <class Element, class Value, class Read, class Write>
struct TwoWaySlot {
    Element element;
    Read read;
    Write write;

    operator Value() const { return Read(read)(element); }
    void operator=(const Value& value) { element = write(value); }
    void operator=(const TwoWaySlot& other) { *this = Value(other); }
};

}  // namespace detail

template <class System = use_default>
class discard_iterator : public detail::Iterator<discard_iterator<System>, detail::Discarded, detail::Place::anywhere> {
public:
    discard_iterator(std::ptrdiff_t position = 0) : position_(position) {}

    detail::Discarded operator*() const { return {}; }
    detail::Discarded element(std::ptrdiff_t) const { return {}; }
    std::ptrdiff_t base() const { return position_; }
    void move_by(std::ptrdiff_t count) { position_ += count; }

private:
    std::ptrdiff_t position_;
};

template <class Function, class Base, class Reference = use_default, class Value = use_default>
class transform_iterator
    : public detail::Adapter<
          transform_iterator<Function, Base, Reference, Value>,
          detail::OrElse<Value, std::decay_t<detail::OrElse<Reference, detail::Transformed<Function, Base>>>>,
          detail::OrElse<Reference, detail::Transformed<Function, Base>>, Base> {
    using Result = detail::OrElse<Reference, detail::Transformed<Function, Base>>;

public:
    transform_iterator() = default;
    transform_iterator(Base base, Function function = Function())
        : transform_iterator::Adapter(base), function_(function) {}

    Function functor() const { return function_; }

    Result element(std::ptrdiff_t index) const {
        auto&& given = detail::at(this->base_, index);
        return function_(given);
    }

    decltype(auto) operator*() const {
#ifndef DECUDA_THRUST_ON_DEVICE
        if constexpr (detail::place_of<Base>() == detail::Place::device) {
            detail::ValueOf<Base> copy = *this->base_;
            return std::decay_t<Result>(function_(copy));
        } else
#endif
            return element(0);
    }

private:
    mutable Function function_;
};

template <class Function, class Base>
class transform_output_iterator
    : public detail::Adapter<transform_output_iterator<Function, Base>, detail::ValueOf<Base>,
                             detail::Slot<detail::ReferenceOf<Base>, Function>, Base> {
public:
    transform_output_iterator() = default;
    transform_output_iterator(Base base, Function function = Function())
        : transform_output_iterator::Adapter(base), function_(function) {}

    detail::Slot<detail::ReferenceOf<Base>, Function> operator*() const { return {*this->base_, function_}; }
    detail::Slot<detail::ElementOf<Base>, Function> element(std::ptrdiff_t index) const {
        return {detail::at(this->base_, index), function_};
    }

private:
    Function function_;
};

template <class Read, class Write, class Base>
class transform_input_output_iterator
    : public detail::Adapter<transform_input_output_iterator<Read, Write, Base>,
                             detail::ResultOf<Read, detail::ValueOf<Base>>,
                             detail::ResultOf<Read, detail::ValueOf<Base>>, Base> {
    template <class Element>
    using Slot = detail::TwoWaySlot<Element, detail::ResultOf<Read, detail::ValueOf<Base>>, Read, Write>;

public:
    transform_input_output_iterator(Base base, Read read = Read(), Write write = Write())
        : transform_input_output_iterator::Adapter(base), read_(read), write_(write) {}

    Slot<detail::ReferenceOf<Base>> operator*() const { return {*this->base_, read_, write_}; }
    Slot<detail::ElementOf<Base>> element(std::ptrdiff_t index) const {
        return {detail::at(this->base_, index), read_, write_};
    }

private:
    Read read_;
    Write write_;
};

template <class Elements, class Indices>
class permutation_iterator : public detail::Adapter<permutation_iterator<Elements, Indices>, detail::ValueOf<Elements>,
                                                    detail::ReferenceOf<Elements>, Indices, Elements> {
public:
    permutation_iterator() = default;
    permutation_iterator(Elements elements, Indices indices)
        : permutation_iterator::Adapter(indices), elements_(elements) {}

    decltype(auto) operator*() const { return elements_[detail::ValueOf<Indices>(*this->base_)]; }
    decltype(auto) element(std::ptrdiff_t index) const { return detail::at(elements_, detail::at(this->base_, index)); }

private:
    Elements elements_;
};

template <class Base>
class reverse_iterator
    : public detail::Adapter<reverse_iterator<Base>, detail::ValueOf<Base>, detail::ReferenceOf<Base>, Base> {
public:
    reverse_iterator() = default;
    explicit reverse_iterator(Base end) : reverse_iterator::Adapter(end) {}
    template <class Other, class = std::enable_if_t<std::is_convertible_v<Other, Base>>>
    reverse_iterator(const reverse_iterator<Other>& other) : reverse_iterator::Adapter(other.base()) {}

    decltype(auto) operator*() const { return this->base_[-1]; }
    decltype(auto) element(std::ptrdiff_t index) const { return detail::at(this->base_, -1 - index); }
    void move_by(std::ptrdiff_t count) { this->base_ -= count; }
    std::ptrdiff_t steps_from(const reverse_iterator& start) const { return start.base_ - this->base_; }
};

template <class Tuple>
class zip_iterator;

template <class... Bases>
class zip_iterator<tuple<Bases...>>
    : public detail::Iterator<zip_iterator<tuple<Bases...>>, tuple<detail::ValueOf<Bases>...>,
                              detail::place_of<Bases...>(), tuple<detail::ReferenceOf<Bases>...>> {
    using Each = std::index_sequence_for<Bases...>;

public:
    zip_iterator() = default;
    zip_iterator(tuple<Bases...> bases) : bases_(bases) {}
    template <class... Others, class = std::enable_if_t<(std::is_convertible_v<Others, Bases> && ...)>>
    zip_iterator(const zip_iterator<tuple<Others...>>& other) : bases_(other.get_iterator_tuple()) {}

    const tuple<Bases...>& get_iterator_tuple() const { return bases_; }
    auto base() const { return std::get<0>(bases_); }
    void move_by(std::ptrdiff_t count) { move_by(count, Each()); }
    auto operator*() const { return stand_ins(Each()); }
    auto element(std::ptrdiff_t index) const { return element(index, Each()); }

private:
    template <size_t... I>
    void move_by(std::ptrdiff_t count, std::index_sequence<I...>) { ((void)(std::get<I>(bases_) += count), ...); }

    template <size_t... I>
    auto stand_ins(std::index_sequence<I...>) const {
        return tuple<decltype(*std::get<I>(bases_))...>(*std::get<I>(bases_)...);
    }

    template <size_t... I>
    auto element(std::ptrdiff_t index, std::index_sequence<I...>) const {
        return tuple<detail::ElementOf<const Bases>...>(detail::at(std::get<I>(bases_), index)...);
    }

    tuple<Bases...> bases_;
};

template <class... Bases> zip_iterator(tuple<Bases...>) -> zip_iterator<tuple<Bases...>>;

// A program's own iterator derives from iterator_adaptor, and may replace these steps with private ones.
class iterator_core_access {
public:
    template <class Own> static decltype(auto) dereference(const Own& own) { return own.dereference(); }
    template <class Own> static void advance(Own& own, std::ptrdiff_t count) { own.advance(count); }
    template <class Own> static std::ptrdiff_t distance(const Own& from, const Own& to) { return from.distance_to(to); }
};

template <class Derived, class Base, class Value = use_default, class System = use_default,
          class Traversal = use_default, class Reference = use_default, class Difference = use_default>
class iterator_adaptor : public detail::Iterator<Derived, detail::OrElse<Value, detail::ValueOf<Base>>,
                                                 detail::place_named<System, detail::place_of<Base>()>,
                                                 detail::OrElse<Reference, detail::ReferenceOf<Base>>> {
    using Result = detail::OrElse<Reference, detail::ReferenceOf<Base>>;
    friend iterator_core_access;

public:
    using base_type = Base;

    iterator_adaptor() = default;
    explicit iterator_adaptor(const Base& base) : base_(base) {}

    const Base& base() const { return base_; }
    Result operator*() const { return iterator_core_access::dereference(static_cast<const Derived&>(*this)); }
    void move_by(std::ptrdiff_t count) { iterator_core_access::advance(static_cast<Derived&>(*this), count); }
    std::ptrdiff_t steps_from(const Derived& start) const {
        return iterator_core_access::distance(start, static_cast<const Derived&>(*this));
    }
    decltype(auto) element(std::ptrdiff_t index) const {
        if constexpr (std::is_same_v<Result, detail::ReferenceOf<Base>> &&
                      detail::is_array_of<Base, detail::ValueOf<Base>>)
            return thrust::raw_reference_cast((*this)[index]);
        else return (*this)[index];
    }

protected:
    const Base& base_reference() const { return base_; }
    Base& base_reference() { return base_; }

private:
    Result dereference() const { return *base_; }
    void advance(std::ptrdiff_t count) { base_ += count; }
    std::ptrdiff_t distance_to(const Derived& other) const { return other.base() - base_; }

    Base base_;
};

template <class T> auto make_counting_iterator(T start) { return counting_iterator<T>(start); }
inline auto make_discard_iterator(std::ptrdiff_t position = 0) { return discard_iterator<>(position); }
template <class Base> auto make_reverse_iterator(Base end) { return reverse_iterator<Base>(end); }
template <class... Bases> auto make_zip_iterator(tuple<Bases...> all) { return zip_iterator<tuple<Bases...>>(all); }
template <class... Bases> auto make_zip_iterator(Bases... all) { return make_zip_iterator(tuple<Bases...>(all...)); }

template <class T>
auto make_constant_iterator(T value, std::ptrdiff_t position = 0) { return constant_iterator<T>(value, position); }

template <class Function, class Base>
auto make_transform_iterator(Base base, Function function) {
    return transform_iterator<Function, Base>(base, function);
}

template <class Function, class Base>
auto make_transform_output_iterator(Base base, Function function) {
    return transform_output_iterator<Function, Base>(base, function);
}

template <class Read, class Write, class Base>
auto make_transform_input_output_iterator(Base base, Read read, Write write) {
    return transform_input_output_iterator<Read, Write, Base>(base, read, write);
}

template <class Elements, class Indices>
auto make_permutation_iterator(Elements elements, Indices indices) {
    return permutation_iterator<Elements, Indices>(elements, indices);
}

}  // namespace thrust
