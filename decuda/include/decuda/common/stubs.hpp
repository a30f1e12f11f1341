// The host side of kernels that were printed in another language. Each kernel's body is
// `decuda::launch<struct this_kernel>(parameters...)`, and the end of the file lists its device code.
//
// The back end has defined `backend::kernel` and `backend::module`:
//   kernel   kernel(module&, entry_point);
//            void submit(const launch_site&, const std::vector<parameter>&, const void* const* arguments);
#pragma once

#include <typeinfo>

#include "instance_names.hpp"

namespace decuda::DECUDA_HOST {

struct kernel_instance {
    const char* symbol;
    const char* source_place;
    backend::module& module;
    std::vector<closure_ids> closures = {};
    std::vector<parameter> parameters = {};
    kernel_limits limits = {};
    std::optional<backend::kernel> code = {};  // none if it could not be translated

    // The generated file describes an instance with these.
    DECUDA_RARE kernel_instance& closure(unsigned id) {
        closures.push_back({id, id});
        return *this;
    }
    kernel_instance& closure_from_macro(unsigned first_line, unsigned last_line) {
        closures.push_back({macro_used_at(first_line), macro_used_at(last_line)});
        return *this;
    }
    DECUDA_RARE kernel_instance& value(size_t size, size_t alignment) {
        parameters.push_back({size, alignment});
        return *this;
    }
    DECUDA_RARE kernel_instance& pointer() {
        parameters.push_back({sizeof(void*), alignof(void*), true});
        return *this;
    }
    DECUDA_RARE kernel_instance& holding_pointer(size_t offset) {
        parameters.back().pointer_offsets.push_back(offset);
        return *this;
    }
    kernel_instance& max_threads(unsigned threads) {
        limits.max_threads = threads;
        return *this;
    }
    kernel_instance& shared_bytes(size_t bytes) {
        limits.shared_bytes = bytes;
        return *this;
    }
    DECUDA_RARE backend::kernel& entry(backend::entry_point point) { return code.emplace(module, point); }
};

struct argument_layout {
    size_t size, alignment;
};

// The device code of one source file.
class device_code {
public:
    backend::module module;

    DECUDA_RARE kernel_instance& kernel(const char* symbol, const char* source_place) {
        std::unique_ptr<kernel_instance> added(new kernel_instance{symbol, source_place, module});
        return *by_tag_.emplace(stub_tag_of(symbol), std::move(added))->second;
    }

    // Several files may list one `extern` variable.
    DECUDA_RARE void variable(const volatile void* host_variable, size_t size, cudaMemoryType type,
                              void* own_storage = nullptr) {
        const std::lock_guard<std::recursive_mutex> hold(program().mutex);
        if (!find_symbol(host_variable)) add_symbol({host_variable, size, type, own_storage});
    }

    DECUDA_RARE kernel_instance& instance_for(const std::string& tag,
                                              std::initializer_list<argument_layout> arguments) const {
        const std::vector<kernel_instance*> found = candidates_for(tag);
        const char* problem = found.empty()      ? "no device code was generated for it"
                              : found.size() > 1 ? "it cannot be told from another instance"
                              : !found[0]->code  ? "it could not be translated"
                              : !has_layout(found[0]->parameters, arguments)
                                  ? "host and device lay its parameters out differently"
                                  : nullptr;
        if (!problem) return *found[0];
        const std::string name = demangled(tag);
        fail_loudly(cudaErrorInvalidDeviceFunction, "cannot launch %.*s (%s): %s", int(name.rfind("::this_kernel")),
                    name.c_str(), found.empty() ? "not listed" : found[0]->source_place, problem);
    }

private:
    DECUDA_RARE std::vector<kernel_instance*> candidates_for(const std::string& tag) const {
        if (const auto exact = by_tag_.find(tag); exact != by_tag_.end()) return {exact->second.get()};
        const std::string name = demangled(tag);
        const instance_outline wanted = outline_of(name);
        const bool is_template = wanted.text.find('<') != wanted.text.npos;
        std::vector<kernel_instance*> similar;
        for (auto& [other_tag, instance] : by_tag_) {
            const std::string other_name = demangled(other_tag);
            if (other_name == name) return {instance.get()};
            if (is_template && wanted.has(instance->closures) && outline_of(other_name).text == wanted.text)
                similar.push_back(instance.get());
        }
        return similar;
    }

    static bool has_layout(const std::vector<parameter>& parameters, std::initializer_list<argument_layout> arguments) {
        if (parameters.size() != arguments.size()) return false;
        const argument_layout* argument = arguments.begin();
        for (const parameter& expected : parameters) {
            if (expected.size != argument->size || expected.alignment < argument->alignment) return false;
            ++argument;
        }
        return true;
    }

    std::multimap<std::string, std::unique_ptr<kernel_instance>> by_tag_;
};

// `known` remembers the instance, so that only a stub's first launch searches for it.
DECUDA_NO_INLINE DECUDA_ENTRY void launch_instance(const device_code& file, std::atomic<kernel_instance*>& known,
                                                   const std::type_info& tag,
                                                   std::initializer_list<argument_layout> layouts,
                                                   const void* const* arguments)
#ifdef DECUDA_LINKED_RUNTIME
    ;
#else
{
    kernel_instance* instance = known;
    try {
        if (!instance) known = instance = &file.instance_for(tag.name(), layouts);
    } catch (...) {
        take_configuration();
        remember(caught_error());
        return;
    }
    launch_pending(instance->limits,
                   [&](const launch_site& site) { instance->code->submit(site, instance->parameters, arguments); });
}
#endif

}  // namespace decuda::DECUDA_HOST

namespace decuda {

using DECUDA_HOST::managed;

// Static, here and below, because two files may each have a kernel of one name.
static inline DECUDA_HOST::device_code& this_file() {
    static DECUDA_HOST::device_code& code = *new DECUDA_HOST::device_code;
    return code;
}

template <class Tag, class... Arguments>
static void launch(const Arguments&... arguments) {
    static std::atomic<DECUDA_HOST::kernel_instance*> known;
    const void* const addresses[] = {(const void*)__builtin_addressof(arguments)..., nullptr};
    launch_instance(this_file(), known, typeid(Tag*), {{sizeof(Arguments), alignof(Arguments)}...}, addresses);
}

// The body of a function that only kernels may call.
[[noreturn]] inline void device_only() {
    fputs("decuda: host code called a __device__ function\n", stderr);
    abort();
}

}  // namespace decuda

// The list of device code is read before any constructor of the program's own, which may launch.
#define DECUDA_DEVICE_CODE __attribute__((constructor(101))) static void decuda_list_device_code()
