// Loaded ahead of a CPU's OpenCL runtime, this reports and enforces the limits of the device that DEVICE_LAYER names.
#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>
#include <CL/cl_ext.h>
#include <dlfcn.h>

#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <set>
#include <string>
#include <utility>

#define NEXT(name) reinterpret_cast<decltype(&name)>(dlsym(RTLD_NEXT, #name))

namespace {

bool is(const char* device) { return !strcmp(getenv("DEVICE_LAYER"), device); }

template <class T>
cl_int answer(void* place, T value) { return memcpy(place, &value, sizeof value), CL_SUCCESS; }

// AMD's compiler limits a kernel to 256 work-items unless it has this attribute. test_devices.py asks Clang too.
bool has_large_groups = false;
std::map<cl_kernel, std::map<cl_uint, size_t>> argument_sizes;
std::map<cl_kernel, std::set<cl_uint>> have_held_svm;
bool has_refused_argument = false;

}  // namespace

cl_int clGetDeviceInfo(cl_device_id device, cl_device_info name, size_t size, void* value, size_t* needed) {
    if (is("amd") && name == CL_DEVICE_MAX_WORK_GROUP_SIZE) return answer(value, size_t(256));
    if (is("amd") && name == CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD) return answer(value, size_t(1024));
    if (is("arc") && name == CL_DEVICE_DOUBLE_FP_CONFIG) return answer(value, cl_device_fp_config(0));
    if (is("gpu") && name == CL_DEVICE_TYPE) return answer(value, cl_device_type(CL_DEVICE_TYPE_GPU));
    if (is("nvidia") && name == CL_DEVICE_SVM_CAPABILITIES)
        return answer(value, cl_device_svm_capabilities(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER));
    if (is("flushing") && name == CL_DEVICE_SINGLE_FP_CONFIG)
        return answer(value, cl_device_fp_config(CL_FP_INF_NAN | CL_FP_ROUND_TO_NEAREST));
    return NEXT(clGetDeviceInfo)(device, name, size, value, needed);
}

cl_program clCreateProgramWithSource(cl_context context, cl_uint, const char** texts, const size_t*, cl_int* status) {
    if (!is("gpu")) fputs("compiling\n", stderr);
    has_large_groups = strstr(*texts, "amdgpu_flat_work_group_size(1, 1024)");
    const std::string source = std::string(is("arc") ? "#undef cl_khr_fp64\n#define double no_fp64\n" : "") + *texts;
    const char* text = source.c_str();
    return NEXT(clCreateProgramWithSource)(context, 1, &text, nullptr, status);
}

cl_int clSetKernelArg(cl_kernel kernel, cl_uint index, size_t size, const void* value) {
    argument_sizes[kernel][index] = value ? size : sizeof(void*);
    has_refused_argument |= is("nvidia") && have_held_svm[kernel].count(index);
    return NEXT(clSetKernelArg)(kernel, index, size, value);
}

cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint index, const void* pointer) {
    have_held_svm[kernel].insert(index);
    return NEXT(clSetKernelArgSVMPointer)(kernel, index, pointer);
}

cl_int clReleaseKernel(cl_kernel kernel) {
    have_held_svm.erase(kernel);
    return NEXT(clReleaseKernel)(kernel);
}

cl_int clEnqueueNDRangeKernel(cl_command_queue queue, cl_kernel kernel, cl_uint axes, const size_t* offset,
                              const size_t* global, const size_t* local, cl_uint waits, const cl_event* earlier,
                              cl_event* event) {
    if (std::exchange(has_refused_argument, false)) return CL_INVALID_KERNEL_ARGS;
    size_t bytes = 0;
    for (const auto& [index, size] : argument_sizes[kernel]) bytes += size;
    if (is("arc") && bytes > 2048) return CL_OUT_OF_RESOURCES;
    if (is("amd") && local[0] * local[1] * local[2] > (has_large_groups ? 1024 : 256))
        return CL_INVALID_WORK_GROUP_SIZE;
    if (is("amd") && global[0] > 0xffffffff) return CL_INVALID_GLOBAL_WORK_SIZE;
    return NEXT(clEnqueueNDRangeKernel)(queue, kernel, axes, offset, global, local, waits, earlier, event);
}
