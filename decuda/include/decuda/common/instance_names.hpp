// Tells which kernel instance a stub is, where the host compiler and libclang name it differently.
//
// A stub declares a local class, `this_kernel`. The Itanium ABI's name for that class holds the stub's
// own, with its template arguments, so nothing has to spell an instance in C++. Compilers disagree on
// some dependent signatures, and on how to number lambdas; `outline_of` leaves both out.
#pragma once

#include <cxxabi.h>

#include "backend.hpp"

namespace decuda::DECUDA_HOST {

// What `typeid(this_kernel*).name()` gives in the function that has this symbol.
DECUDA_RARE inline std::string stub_tag_of(const std::string& symbol) {
    const bool is_mangled = symbol.compare(0, 2, "_Z") == 0;
    return "PZ" + (is_mangled ? symbol.substr(2) : std::to_string(symbol.size()) + symbol) + "E11this_kernel";
}

DECUDA_RARE inline std::string demangled(const std::string& tag) {
    const std::unique_ptr<char, void (*)(void*)> text(abi::__cxa_demangle(tag.c_str(), nullptr, nullptr, nullptr),
                                                      free);
    return text ? text.get() : tag;
}

// A range, because compilers differ on which line of a long use of a macro is its __LINE__.
struct closure_ids {
    unsigned first, last;
};

struct instance_outline {
    std::string text;
    std::vector<unsigned> closures;

    bool has(const std::vector<closure_ids>& expected) const {
        if (expected.size() != closures.size()) return false;
        for (size_t index = 0; index < closures.size(); ++index)
            if (closures[index] < expected[index].first || closures[index] > expected[index].last) return false;
        return true;
    }
};

inline bool skip_prefix(const char*& next, const char* prefix) {
    const size_t length = strlen(prefix);
    if (strncmp(next, prefix, length) != 0) return false;
    next += length;
    return true;
}

// A demangled name without blanks, parameter lists, lambda numbers and `closure` wrappers.
DECUDA_RARE inline instance_outline outline_of(const std::string& name) {
    instance_outline outline;
    std::string closers;  // what the end of each open `<` leaves in the outline: `>`, or a blank
    int parentheses = 0;
    for (const char* next = name.c_str(); *next;) {
        if (*next == '(' || parentheses > 0) {
            parentheses += (*next == '(') - (*next == ')');
            ++next;
        } else if (skip_prefix(next, "decuda::closure<")) {
            outline.closures.push_back(unsigned(strtoul(next, nullptr, 10)));
            next += strcspn(next, " ");
            closers += ' ';
        } else if (skip_prefix(next, "{lambda") || skip_prefix(next, "$_")) {
            outline.text += '$';
            next += strspn(next, "0123456789");
        } else if (skip_prefix(next, "#")) {
            next += strspn(next, "0123456789}");
        } else {
            char letter = *next++;
            if (letter == '<') closers += '>';
            if (letter == '>' && !closers.empty()) {
                letter = closers.back();
                closers.pop_back();
            }
            if (letter != ' ') outline.text += letter;
        }
    }
    return outline;
}

}  // namespace decuda::DECUDA_HOST
