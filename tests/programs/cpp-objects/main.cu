// Classes, initialisers, references and lambdas: each case must give on the device what it gives on the host.
#include <algorithm>
#include <array>
#include <cstdio>
#include <limits>
#include <new>
#include <utility>

#include "../compare.cuh"

template <class T>
struct Vec {
    T x, y;
    BOTH Vec() : x(1), y(2) {}
    BOTH Vec(T both) : Vec(both, both + 1) {}
    BOTH Vec(T x, T y) : x(x), y(y) {}
    template <class U> BOTH explicit Vec(const Vec<U>& other) : x(other.x), y(other.y) {}
    BOTH const T& operator[](int i) const { return i ? y : x; }
    BOTH T& operator[](int i) { return (&x)[i]; }
    BOTH Vec operator++(int) { Vec old = *this; ++x; return old; }
    BOTH operator int() const { return int(100 * x + y); }
    friend BOTH Vec operator+(const Vec& a, const Vec& b) { return {a.x + b.x, a.y + b.y}; }
};

struct Holder {
    Vec<int> implicit;
    Vec<float> several[3];
    int given = 7, derived = given * 2;
};

CASE(constructors) {
    Holder holder;
    Vec<int> listed[4] = {{n, 2}, 5, Vec<int>(Vec<float>(2.5f))};
    out << holder.implicit << holder.several[2] << holder.derived;
    for (const auto& each : listed) out << each;
    out << listed[0]++ << listed[0] + listed[1];
    listed[1][1] = 9;
    const Vec<int>& fixed = listed[1];
    const int& alias = fixed[1];
    listed[1].y++;
    out << alias << fixed[0];
    new (&listed[2]) Vec<int>(n, 4);
    out << listed[2] << *new (&holder.given) int(n) << holder.given << *new (&holder.derived) int();
}

struct Grid { int rows[2][3]; char name[6]; float scale = 2; };
struct Range { int from = 3, to = from + 4; };

CASE(braced_lists) {
    Grid elided = {1, 2, 3, n, 5}, nested = {{{n}, {4, 5}}, "abc", 3};
    Grid copy = nested;
    nested.rows[1][1] = 0;
    int sparse[8] = {n, n + 1};
    out << elided.rows[1][0] << elided.rows[1][2] << elided.scale << copy.rows[1][1] << copy.name[2] << copy.name[5];
    out << sparse[1] << sparse[7] << Range{}.to << Range{n}.to;
    auto [first, second] = Vec<int>(n);
    auto& [from, rest, scale] = copy;
    from[0][0] += 1;
    auto [key, value] = std::make_pair(n, 2.5f);
    out << first << second << copy.rows[0][0] << key << value;
}

template <class Derived> struct Doubler { BOTH int twice() const { return 2 * static_cast<const Derived*>(this)->once(); } };
template <class T> struct Cell { T content; BOTH Cell(T content) : content(content) {} };
struct Left { int left = 1; };
struct Both : Doubler<Both>, Left, Cell<double> {
    using Cell<double>::Cell;
    BOTH int once() const { return left + int(content); }
};
struct Padded { double wide; char narrow; BOTH Padded(int n) : wide(n), narrow(char(n)) {} };
struct InPadding : Padded { int tail; BOTH InPadding(int n) : Padded(n), tail(n + 1) {} };
BOTH void overwrite(Padded& target) { target = Padded(50); }

CASE(inheritance) {
    Both both(n + 0.5);
    Cell<double>* cell = &both;
    cell->content += 10;
    Both* none = n < 0 ? &both : nullptr;
    out << both.twice() << static_cast<Both*>(cell)->left << (static_cast<Cell<double>*>(none) == nullptr);
    InPadding object(n);
    overwrite(object);
    const Padded sliced = object;
    out << object.tail << object.narrow << sliced.wide << sizeof object;
}

struct Flags { char before; unsigned low : 3; int middle : 7; bool on : 1; unsigned long long wide : 40; };
struct __attribute__((packed)) Packed { char first; float real; long long wide; };
struct alignas(16) Gapped { char first; alignas(8) int second; };
struct Tagged {
    int tag;
    union { float real; struct { short low, high; }; };
    BOTH Tagged(float real) : tag(1), real(real) {}
};

CASE(layouts) {
    Flags flags = {'a', 5, -3, true, 1ull << 39};
    flags.low += n;
    out << flags.low << flags.middle-- << (flags.middle = 100) << flags.on << flags.wide << flags.before;
    Packed packed[2] = {{1, 2.5f, -3}, {4, 5, n}};
    packed[1].real *= packed[0].real;
    out << packed[1].real << packed[0].wide << packed[1].wide++ << packed[1].first;
    Gapped gapped[2] = {{1, 2}, {3, n}};
    out << ((char*)&gapped[1].second - (char*)gapped) << gapped[1].second;
    Tagged tagged(n + 1.5f);
    union Number { float real; unsigned bits; } number = {n + 0.5f}, cleared = {};
    out << number.bits << cleared.bits;
    unsigned bits;
    memcpy(&bits, &tagged.real, sizeof bits);
    out << tagged.high << bits << reinterpret_cast<unsigned char*>(&bits)[3];
}

struct Counted {
    int copies = 0;
    mutable int looks = 0;
    Counted() = default;
    BOTH Counted(const Counted& other) : copies(other.copies + 1) {}
    BOTH Counted& operator=(const Counted& other) { copies = other.copies + 10; return *this; }
    BOTH int look() const { return ++looks; }
};
struct Wrapper { Counted counted; int plain[2]; };
BOTH int sum(const int& a, int b) { return a + b; }
BOTH int& pick(bool first, int& a, int& b) { return first ? a : b; }

CASE(copies_and_references) {
    Wrapper original{{}, {n, 2}}, copy = original, assigned{};
    assigned = copy;
    const Counted constant;
    constant.look();
    out << copy.counted.copies << assigned.counted.copies << assigned.plain[0] << constant.look();
    int a = n, b = 10;
    const int& snapshot = a + 0;
    pick(n & 1, a, b) += 5;
    (n > 1 ? a : b)++;
    out << snapshot << a << b << sum(a, (a = 40, 2));
}

template <class F, class... Values> BOTH auto fold(F f, Values&&... values) { return (f(values) + ...); }
struct Scaler {
    int factor;
    BOTH int apply(int x) const { return [this](int y) { return y * factor; }(x) + [*this] { return factor; }(); }
};

CASE(lambdas) {
    int total = 0, table[3] = {n, 2, 3};
    auto counter = [count = n, table]() mutable { return table[count++ % 3]++; };
    auto add = [&](auto amount) { [&] { total += amount; }(); };
    add(counter());
    add(counter() * 1.5f);
    out << total << table[0] << fold([n](auto x) { return x * n; }, 1, 2.5, 'a') << Scaler{n}.apply(3);
}

constexpr std::array<int, 6> squares() {
    std::array<int, 6> all{};
    for (int i = 0; i < 6; ++i) all[i] = i * i;
    return all;
}
struct Weight { float scale; short shift; constexpr Weight(int n) : scale(n / 4.f), shift(short(-n)) {} };

template <class T> constexpr T third = T(1) / 3;

CASE(constant_data) {
    out << third<float> << std::is_signed_v<decltype(n)>;
    static constexpr auto table = squares();
    static constexpr Weight weights[3] = {1, 2, 3};
    static const char* const odd = "odd";
    const char* word = n & 1 ? odd : "even";
    out << table[n % 6] << weights[n % 3].scale << weights[n % 3].shift << word[1];
    out << std::numeric_limits<short>::min() << std::numeric_limits<float>::max();
    out << std::min(n, 2) << std::max(1.5f, float(n)) << std::max({3, n, 1}) << std::clamp(n, 1, 2);
}

struct Guard {
    int& log;
    int digit;
    BOTH ~Guard() { log = log * 10 + digit; }
};
struct Guards { Guard first, second; };
BOTH int guarded(int& log, int n) {
    Guard outer{log, 1};
    for (int i = 0; i < 3; ++i) {
        Guard inner{log, 2 + i};
        if (i == n) continue;
        if (i + 1 == n) break;
        if (n == 5) return log;
    }
    Guards both{{log, 7}, {log, 8}};
    return log;
}

CASE(destructors) {
    int log = 0;
    out << guarded(log, n);
    out << log;
}

int main() {
    return report(RUN(constructors) + RUN(braced_lists) + RUN(inheritance) + RUN(layouts) +
                  RUN(copies_and_references) + RUN(lambdas) + RUN(constant_data) + RUN(destructors));
}
