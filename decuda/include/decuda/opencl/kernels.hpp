// Builds a file's OpenCL C on its first launch, and passes arguments as the kernels' signatures expect.
#pragma once

#include "cache.hpp"
#include "queue.hpp"

#include "../common/host_api.hpp"

namespace decuda::opencl_host::backend {

class module {
public:
    // Few programs need the kernels' careful forms, so those are built apart.
    module(const char* source, bool has_sub_groups, bool is_careful)
        : source_(source), has_sub_groups_(has_sub_groups), is_careful_(is_careful) {}

    // Files that were linked together have one text. Calls come one at a time.
    DECUDA_RARE static module& with_source(const char* source, bool has_sub_groups, bool is_careful) {
        static auto& modules = *new std::map<std::tuple<const char*, bool, bool>, module>;
        module& found =
            modules.try_emplace({source, has_sub_groups, is_careful}, source, has_sub_groups, is_careful).first->second;
        // A library that has been unloaded may have had another text at this address.
        return found.source_ == source ? found : found = module(source, has_sub_groups, is_careful);
    }

    cl_program built_for(const context& shared) {
        if (!program_) build(shared);
        require(is_built_, cudaErrorInvalidKernelImage);
        return program_;
    }

    // Intel's CPU runtime may give up vectorising a kernel, as at a fence, and then runs each work-item as a
    // sub-group of its own. Only its log says so.
    DECUDA_RARE bool has_warps_in(const char* kernel, const context& shared) {
        built_for(shared);
        const std::string success = "Kernel \"" + std::string(kernel) + "\" was successfully vectorized (32)";
        return !is_intels_cpu(shared) || log_.find(success) != log_.npos;
    }

private:
    // The bound shows that a sum of such numbers does not wrap, so neighbours' accesses need no gather.
    static constexpr const char* for_intels_cpus =
        "static size_t decuda_within_block(size_t number) { __builtin_assume(number <= 1024); return number; }\n"
        "#define get_local_id(axis) decuda_within_block(get_local_id(axis))\n"
        "#define get_local_size(axis) decuda_within_block(get_local_size(axis))\n"
        "#define restrict\n"  // with it the runtime keeps a kernel's guard as a mask, which halves its speed
        "#define DECUDA_CPU\n"
        "#line 1\n";

    static bool is_intels_cpu(const context& shared) {
        return shared.all_have(CL_DEVICE_TYPE, CL_DEVICE_TYPE_CPU) && shared.offers_warps();
    }

    DECUDA_RARE std::string options_for(const context& shared) const {
        std::string options = "-cl-std=CL1.2 -w";
        const bool rounds_well = shared.all_have(CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT);
        if (rounds_well) options += " -cl-fp32-correctly-rounded-divide-sqrt";
        if (text_info(clGetDeviceInfo, shared.devices[0], CL_DEVICE_NAME) == "Oclgrind Simulator")
            options += " -DDECUDA_OCLGRIND";
        if (has_sub_groups_) options += " -DDECUDA_SUB_GROUPS";
        if (is_careful_) options += " -DDECUDA_CAREFUL";
        // A CPU divides exactly, though Intel's runtime does not say so.
        const bool is_exact = (rounds_well || shared.all_have(CL_DEVICE_TYPE, CL_DEVICE_TYPE_CPU)) &&
                              shared.all_have(CL_DEVICE_SINGLE_FP_CONFIG, CL_FP_DENORM);
        if (is_exact || getenv("DECUDA_OPENCL_INEXACT")) return options;
        fail_loudly(cudaErrorNotSupported, "this device lacks subnormal floats, or exact division and square roots; "
                                           "set DECUDA_OPENCL_INEXACT=1 to accept other results than CUDA's");
    }

    bool compiles(const std::string& options) const {
        return clBuildProgram(program_, 0, nullptr, options.c_str(), nullptr, nullptr) == CL_SUCCESS;
    }

    DECUDA_RARE void build(const context& shared) {
        const std::string options = options_for(shared);
        const std::string text = (is_intels_cpu(shared) ? for_intels_cpus : "") + source_;
        const cache_entry cached(shared, text, options);
        program_ = cached.load(log_);
        is_built_ = program_ && compiles(options);
        if (!is_built_) {
            if (program_) clReleaseProgram(program_);
            const char* source = text.c_str();
            program_ = checked("loading kernels", clCreateProgramWithSource, shared.native, 1u, &source, nullptr);
            is_built_ = compiles(options);
            log_.clear();
            for (cl_device_id id : shared.devices)
                log_ += text_info(clGetProgramBuildInfo, program_, id, CL_PROGRAM_BUILD_LOG);
            if (is_built_) cached.store(program_, log_);
        }
        // A driver may compile until a kernel has run, with a compiler that has only now been started.
        atexit(finish_before_exit);
        if (is_built_) return;
        fail_loudly(cudaErrorInvalidKernelImage, "the OpenCL kernels failed to build:\n%s", log_.c_str());
    }

    std::string source_, log_;
    bool has_sub_groups_, is_careful_;
    cl_program program_ = nullptr;
    bool is_built_ = false;
};

// The arguments of one launch, and the host's memory that it borrows.
class argument_list {
public:
    argument_list(const launch_site& site, cl_kernel target)
        : site_(site), shared_(*site.device.native.shared), kernel_(target) {}

    ~argument_list() {
        for (const loan& lent : loans_) clReleaseMemObject(lent.buffer);
        for (cl_mem copy : copies_) clReleaseMemObject(copy);
    }

    void add_bytes(const void* bytes, size_t size) { check(clSetKernelArg(kernel_, next_++, size, bytes), action); }
    void add_local(size_t size) { add_bytes(nullptr, size); }
    void add_buffer(cl_mem buffer) { add_bytes(&buffer, sizeof buffer); }

    DECUDA_NO_INLINE void add_copy(const void* bytes, size_t size) {
        const cl_mem_flags flags = CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR;
        copies_.push_back(checked(action, clCreateBuffer, shared_.native, flags, size, const_cast<void*>(bytes)));
        add_buffer(copies_.back());
    }

    DECUDA_NO_INLINE void add_base(const allocation& memory) {
        switch (shared_.storage_of(memory)) {
            case storage::buffer: return add_buffer(cl_mem(memory.handle));
            case storage::host: return add_buffer(borrow(memory));
            case storage::mapped_svm: take_from_host(memory); [[fallthrough]];
            case storage::svm: return check(clSetKernelArgSVMPointer(kernel_, next_++, memory.base), action);
        }
    }

    // A base and an offset. A pointer into no allocation, such as null, is all offset.
    DECUDA_NO_INLINE void add_pointer(const void* stored_at) {
        const char* pointer;
        memcpy(&pointer, stored_at, sizeof pointer);
        const allocation* owner = pointer ? site_.runtime.state.allocations.nearest(pointer) : nullptr;
        if (owner && owner->distance_to(pointer) > reach_of(*owner)) owner = nullptr;
        if (owner) add_base(*owner);
        else add_buffer(nullptr);
        const cl_ulong offset = uintptr_t(pointer) - (owner ? uintptr_t(owner->base) : 0);
        add_bytes(&offset, sizeof offset);
    }

    // A driver makes memory available only if it is told that the kernel may use it.
    DECUDA_NO_INLINE void declare_all_memory() {
        std::vector<void*> bases;
        for (auto& [base, memory] : site_.runtime.state.allocations) {
            const storage kind = shared_.storage_of(memory);
            if (kind == storage::mapped_svm) take_from_host(memory);
            if (kind != storage::host) bases.push_back(memory.base);
        }
        if (bases.empty()) return;
        check(clSetKernelExecInfo(kernel_, CL_KERNEL_EXEC_INFO_SVM_PTRS, bases.size() * sizeof(void*), bases.data()),
              action);
    }

    // If the launch borrowed anything, waits for it and makes its writes visible to the host.
    void return_to_host() {
        const cl_command_queue queue = site_.queue.native();
        for (const allocation* memory : unmapped_) device::map(queue, *memory);
        for (const loan& lent : loans_) {
            void* mapped = checked("reading host memory back", clEnqueueMapBuffer, queue, lent.buffer, CL_TRUE,
                                   CL_MAP_READ, 0u, lent.memory->size, 0u, nullptr, nullptr);
            clEnqueueUnmapMemObject(queue, lent.buffer, mapped, 0, nullptr, nullptr);
        }
        if (!loans_.empty()) site_.queue.finish();
    }

private:
    static constexpr const char* action = "passing a kernel's arguments";

    struct loan {
        const allocation* memory;
        cl_mem buffer;
    };

    size_t reach_of(const allocation& memory) const {
        return shared_.storage_of(memory) == storage::host ? 1 : margin_of(memory);
    }

    DECUDA_RARE cl_mem borrow(const allocation& memory) {
        for (const loan& lent : loans_)
            if (lent.memory == &memory) return lent.buffer;
        site_.queue.finish();  // the driver may read the memory at once
        const cl_mem buffer =
            checked(action, clCreateBuffer, shared_.native, CL_MEM_USE_HOST_PTR, memory.size, memory.base);
        loans_.push_back({&memory, buffer});
        return buffer;
    }

    DECUDA_RARE void take_from_host(const allocation& memory) {
        for (const allocation* taken : unmapped_)
            if (taken == &memory) return;
        device::unmap(site_.queue.native(), memory);
        unmapped_.push_back(&memory);
    }

    const launch_site& site_;
    const context& shared_;
    cl_kernel kernel_;
    cl_uint next_ = 0;
    std::vector<loan> loans_;
    std::vector<cl_mem> copies_;
    std::vector<const allocation*> unmapped_;
};

class kernel {
public:
    kernel(const char* source, entry_point name) : source_(source), name_(name) {}

    void submit(const launch_site& site, const kernel_signature& signature, const void* const* values) {
        const dim3 grid = site.launch.grid, block = site.launch.block;
        // Sub-groups are warps only in a block that is one row of whole ones.
        const bool suits_sub_groups = !signature.extras.has_warps || (block.x % 32 == 0 && block.y * block.z == 1);
        cl_kernel& native = natives_[suits_sub_groups];
        const bool is_new = !native;
        if (is_new) native = created(site.device.native, signature, suits_sub_groups);
        argument_list arguments(site, native);
        for (const parameter& next : signature.parameters) {
            const char* value = static_cast<const char*>(*values++);
            if (next.is_pointer) arguments.add_pointer(value);
            else if (next.is_in_buffer) arguments.add_copy(value, next.size);
            else arguments.add_bytes(value, next.size);
            for (size_t offset : next.pointer_offsets) arguments.add_pointer(value + offset);
        }
        add_hidden(arguments, site, signature.extras);

        const size_t local[] = {block.x, block.y, block.z};
        const size_t global[] = {grid.x * local[0], grid.y * local[1], grid.z * local[2]};
        const cl_int result =
            clEnqueueNDRangeKernel(site.queue.native(), native, 3, nullptr, global, local, 0, nullptr, nullptr);
        clFlush(site.queue.native());
        arguments.return_to_host();
        // NVIDIA's driver has refused a buffer for a parameter that had held an SVM pointer.
        if (result == CL_INVALID_KERNEL_ARGS && !is_new) {
            clReleaseKernel(std::exchange(native, nullptr));
            return submit(site, signature, values - signature.parameters.size());
        }
        if (result == CL_INVALID_GLOBAL_WORK_SIZE)
            fail_loudly(cudaErrorInvalidConfiguration, "%s has more threads along one axis than the device allows",
                        name_);
        if (result != CL_SUCCESS) fail_loudly(error_of(result), "OpenCL error %d while launching %s", result, name_);
    }

private:
    static constexpr size_t min_dynamic_shared = 16, scratch_per_thread = 16;

    DECUDA_RARE cl_kernel created(const device& target, const kernel_signature& signature, bool suits_sub_groups) {
        if (signature.extras.follows_stored_pointers && target.shared->model == memory_model::buffers)
            fail_loudly(cudaErrorNotSupported, "%s follows pointers stored in memory, which needs SVM", name_);
        const auto form = [&](bool with_sub_groups) -> module& {
            return module::with_source(source_, with_sub_groups, signature.extras.is_careful);
        };
        const bool has_sub_groups = suits_sub_groups && target.shared->offers_warps() &&
                                    (!signature.extras.has_warps || form(true).has_warps_in(name_, *target.shared));
        const cl_program program = form(has_sub_groups).built_for(*target.shared);
        cl_int status;
        const cl_kernel native = clCreateKernel(program, name_, &status);
        // The source hides a kernel from a device that lacks an extension for it.
        if (status == CL_INVALID_KERNEL_NAME)
            fail_loudly(cudaErrorNoKernelImageForDevice, "%s needs %s, which this device lacks", name_,
                        target.shared->all_have(CL_DEVICE_DOUBLE_FP_CONFIG, CL_FP_FMA) ? "atomics on 64 bits"
                                                                                       : "double precision");
        check(status, "finding a kernel");
        symbols_.clear();
        for (const variable_in_use& variable : signature.variables)
            symbols_.push_back(*find_symbol(variable.host_address));
        static_local_bytes_ = info<cl_ulong>(clGetKernelWorkGroupInfo, native, target.id, CL_KERNEL_LOCAL_MEM_SIZE);
        return native;
    }

    void add_hidden(argument_list& arguments, const launch_site& site, kernel_extras extras) const {
        for (size_t symbol : symbols_)
            arguments.add_base(*site.runtime.state.allocations.find(site.device.symbol_addresses[symbol]).owner);
        const size_t dynamic = extras.dynamic_shared ? ::max(site.launch.shared_bytes, min_dynamic_shared) : 0;
        const size_t scratch = extras.warp_scratch ? scratch_per_thread * round_up(site.launch.block_threads(), 32) : 0;
        require_shared_memory(site.device.properties, static_local_bytes_ + scratch, dynamic);
        if (extras.dynamic_shared) arguments.add_local(dynamic);
        if (extras.warp_scratch) arguments.add_local(scratch);
        if (extras.status) arguments.add_buffer(site.device.native.status());
        if (extras.follows_stored_pointers) arguments.declare_all_memory();
    }

    const char *source_, *name_;
    std::vector<size_t> symbols_;
    cl_kernel natives_[2] = {};  // for blocks that do not suit sub-groups, and for those that do
    size_t static_local_bytes_ = 0;
};

}  // namespace decuda::opencl_host::backend
