// The kernels and variables that a translated file lists: the definitions behind stubs.hpp.
//
// The back end has defined `backend::kernel`:
//   kernel(const char* source, entry_point);
//   void submit(const launch_site&, const kernel_signature&, const void* const* arguments);
#pragma once

#include "device_requests.hpp"
#include "instance_names.hpp"
#include "parked_blocks.hpp"
#include "premises.hpp"
#include "stubs.hpp"

namespace decuda::DECUDA_HOST {

struct kernel_instance : kernel_description {
    const char *source_place, *source;
    std::vector<closure_ids> closures = {};
    kernel_signature signature = {{}, {}, extras};
    std::optional<backend::kernel> code = {};  // none if it could not be translated
    const volatile void *prints_to = nullptr, *launches_to = nullptr;
    std::vector<const char*> formats = {};
    premise needs = {};
    std::unique_ptr<kernel_instance> careful_form = {};

    kernel_instance& form_for(const launch_site& site, const void* const* arguments) {
        const char* miss = needs.missed_by(site.launch.block, site.runtime.state.allocations, arguments);
        if (!miss) return *this;
        if (careful_form) return careful_form->form_for(site, arguments);
        fail_loudly(cudaErrorNotSupported,
                    "%s: this kernel was compiled for the launches in its source, not for %s; move it to a header",
                    source_place, miss);
    }
};

struct kernel_list {
    const char* source = "";

    DECUDA_RARE kernel_instance& add(const char* symbol, const char* source_place) {
        std::unique_ptr<kernel_instance> added(new kernel_instance{{}, source_place, source});
        by_hash_[hash_of_symbol(symbol)] = of_all_sources()[hash_of_symbol(symbol)] = added.get();
        return *by_tag_.emplace(stub_tag_of(symbol), std::move(added))->second;
    }

    DECUDA_RARE kernel_instance& instance_for(const std::string& tag,
                                              std::initializer_list<argument_layout> arguments) const {
        const std::vector<kernel_instance*> found = candidates_for(tag);
        const char* problem = found.empty()      ? "no device code was generated for it"
                              : found.size() > 1 ? "it cannot be told from another instance"
                              : !found[0]->code  ? "it could not be translated"
                              : !has_layout(found[0]->signature.parameters, arguments)
                                  ? "host and device lay its parameters out differently"
                                  : nullptr;
        if (!problem) return *found[0];
        const std::string name = demangled(tag);
        fail_loudly(cudaErrorInvalidDeviceFunction, "cannot launch %.*s (%s): %s", int(name.rfind("::this_kernel")),
                    name.c_str(), found.empty() ? "not listed" : found[0]->source_place, problem);
    }

    // A kernel with no premise is not listed.
    DECUDA_RARE kernel_instance& premise_for(const std::string& tag,
                                             std::initializer_list<argument_layout> arguments) const {
        static kernel_instance& unlisted = *new kernel_instance{};
        const std::vector<kernel_instance*> found = candidates_for(tag);
        return found.size() == 1 && has_layout(found[0]->signature.parameters, arguments) ? *found[0] : unlisted;
    }

    DECUDA_NO_INLINE void submit(kernel_instance& usual, const launch_site& site, const void* const* arguments) const {
        kernel_instance& kernel = usual.form_for(site, arguments);
        // The kernels of a source share one counter for `this_grid().sync()`.
        std::optional<backend::marker>& earlier = site.device.last_cooperative_launch;
        if (site.launch.is_cooperative && earlier) site.queue.wait_for(*earlier);
        if (kernel.extras.parked_for_thread)
            submit_with_workspace(*kernel.code, site, kernel.signature, arguments, kernel.limits);
        else kernel.code->submit(site, kernel.signature, arguments);
        if (site.launch.is_cooperative) earlier = site.queue.mark(false);

        if (kernel.prints_to) print_requests(site, kernel.prints_to, kernel.formats);
        if (kernel.launches_to)
            run_requests(site, kernel.launches_to, [&](auto&&... request) { submit_child(request...); });
    }

private:
    static std::map<unsigned long, kernel_instance*>& of_all_sources() {
        static auto& instances = *new std::map<unsigned long, kernel_instance*>;
        return instances;
    }

    DECUDA_RARE void submit_child(unsigned long hash, const launch_site& site, const char* values) const {
        const auto& known = by_hash_.count(hash) ? by_hash_ : of_all_sources();
        const auto found = known.find(hash);
        if (found == known.end() || !found->second->code)
            fail_loudly(cudaErrorInvalidDeviceFunction, "a kernel launched one that could not be translated");
        kernel_instance& child = *found->second;
        validate(site.launch, site.device.properties, child.limits);
        std::vector<const void*> arguments;
        size_t end = 0;
        for (const parameter& next : child.signature.parameters) {
            arguments.push_back(values + round_up(end, next.alignment));
            end = round_up(end, next.alignment) + next.size;
        }
        submit(child, site, arguments.data());
    }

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
    std::map<unsigned long, kernel_instance*> by_hash_;
};

inline kernel_instance& instance_of(kernel_description* description) {
    return static_cast<kernel_instance&>(*description);
}

inline kernel_description& kernel_description::closure_between(unsigned first_id, unsigned last_id) {
    instance_of(this).closures.push_back({first_id, last_id});
    return *this;
}

inline kernel_description& kernel_description::value(size_t size, size_t alignment) {
    instance_of(this).signature.parameters.push_back({size, alignment});
    return *this;
}

inline kernel_description& kernel_description::pointer() {
    instance_of(this).signature.parameters.push_back({sizeof(void*), alignof(void*), true});
    return *this;
}

inline kernel_description& kernel_description::in_buffer() {
    instance_of(this).signature.parameters.back().is_in_buffer = true;
    return *this;
}

inline kernel_description& kernel_description::holding_pointer(size_t offset) {
    instance_of(this).signature.parameters.back().pointer_offsets.push_back(offset);
    return *this;
}

inline kernel_description& kernel_description::prints(const volatile void* list,
                                                      std::initializer_list<const char*> formats) {
    instance_of(this).prints_to = list;
    instance_of(this).formats = formats;
    return *this;
}

inline kernel_description& kernel_description::launches(const volatile void* list) {
    instance_of(this).launches_to = list;
    return *this;
}

inline kernel_description& kernel_description::entry(backend::entry_point point) {
    instance_of(this).code.emplace(instance_of(this).source, point);
    return *this;
}

inline kernel_description& kernel_description::variable(const volatile void* host_variable, size_t size) {
    instance_of(this).signature.variables.push_back({host_variable, size});
    return *this;
}

inline kernel_description& kernel_description::for_axes(const char* names) {
    instance_of(this).needs.allow_only(names);
    return *this;
}

inline kernel_description& kernel_description::reads(size_t parameter, size_t offset, unsigned group) {
    instance_of(this).needs.operands.push_back({parameter, offset, group, false});
    return *this;
}

inline kernel_description& kernel_description::writes(size_t parameter, size_t offset, unsigned group) {
    instance_of(this).needs.operands.push_back({parameter, offset, group, true});
    return *this;
}

inline kernel_description& kernel_description::otherwise() {
    kernel_instance& usual = instance_of(this);
    usual.careful_form.reset(new kernel_instance{{}, usual.source_place, usual.source});
    usual.careful_form->extras.is_careful = true;
    return *usual.careful_form;
}

// Never destroyed, so static destructors may launch.
inline kernel_list& device_code::kernels() { return *(kernels_ ? kernels_ : kernels_ = new kernel_list); }

inline void device_code::source(const char* text) { kernels().source = text; }

inline kernel_description& device_code::kernel(const char* symbol, const char* source_place) {
    return kernels().add(symbol, source_place);
}

// Several files may list one `extern` variable.
inline void device_code::variable(const volatile void* host_variable, size_t size, cudaMemoryType type,
                                  void* own_storage) {
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    if (!find_symbol(host_variable)) add_symbol({host_variable, size, type, own_storage});
}

inline void device_code::launch(kernel_description*& known, const std::type_info& tag,
                                std::initializer_list<argument_layout> layouts, const void* const* arguments) {
    kernel_description* found = __atomic_load_n(&known, __ATOMIC_ACQUIRE);
    try {
        if (!found) __atomic_store_n(&known, found = &kernels().instance_for(tag.name(), layouts), __ATOMIC_RELEASE);
    } catch (...) {
        take_configuration();
        remember(caught_error());
        return;
    }
    kernel_instance& instance = instance_of(found);
    launch_pending(instance.limits, [&](const launch_site& site) {
        if (!site.recording) return kernels().submit(instance, site, arguments);
        argument_copies copies(instance.signature.parameters, arguments);
        *site.recording = submission([this, &instance, kept = std::move(copies)](const launch_site& later) {
            kernels().submit(instance, later, kept.addresses.data());
        });
    });
}

inline bool device_code::divert(kernel_description*& known, const std::type_info& tag,
                                std::initializer_list<argument_layout> layouts, const void* const* arguments) {
    kernel_description* found = __atomic_load_n(&known, __ATOMIC_ACQUIRE);
    const configuration* pending = this_thread().pending_launch;
    if (!pending || pending->question) return false;
    {
        const std::lock_guard<std::recursive_mutex> hold(program().mutex);
        if (!found) __atomic_store_n(&known, found = &kernels().premise_for(tag.name(), layouts), __ATOMIC_RELEASE);
        if (!instance_of(found).needs.missed_by(pending->block, program().allocations, arguments)) return false;
    }
    launch(known, tag, layouts, arguments);
    return true;
}

inline void set_initial_value(const volatile void* variable, std::initializer_list<unsigned char> bytes) {
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    program().initial_values[variable] = bytes;
}

inline void set_pointer(const volatile void* variable, size_t offset, const volatile void* target, ptrdiff_t distance) {
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    program().links.push_back({variable, target, offset, distance});
}

inline void point_to_heap(const volatile void* variable) {
    const std::lock_guard<std::recursive_mutex> hold(program().mutex);
    program().heap_users.push_back(variable);
}

inline void* managed_storage(const volatile void* initial, size_t size) {
    return place_managed(initial, size, nullptr);
}

}  // namespace decuda::DECUDA_HOST
