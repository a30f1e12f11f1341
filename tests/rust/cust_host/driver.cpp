// A stand-in for libcuda. It finds names in the PTX as a driver would, and runs their CPU versions.
#include <dlfcn.h>

#include <cstdlib>
#include <cstring>
#include <regex>
#include <string>

enum Result { success = 0, invalid_value = 1, not_found = 500 };

struct Launch {
    unsigned grid[3], block[3];
    size_t shared_bytes;
};
using Kernel = int(const Launch*, void** arguments);

static std::string ptx;

static Result hand_out(void** handle) {
    *handle = &ptx;
    return success;
}

static Result copy(void* to, const void* from, size_t bytes) {
    memcpy(to, from, bytes);
    return success;
}

extern "C" {

Result cuInit(unsigned) { return success; }
Result cuDeviceGet(int* device, int) { return *device = 0, success; }
Result cuDevicePrimaryCtxRetain(void** context, int) { return hand_out(context); }
Result cuDevicePrimaryCtxSetFlags_v2(int, unsigned) { return success; }
Result cuDevicePrimaryCtxRelease_v2(int) { return success; }
Result cuCtxSetCurrent(void*) { return success; }
Result cuGetErrorString(int, const char** text) { return *text = "error", success; }

Result cuStreamCreateWithPriority(void** stream, unsigned, int) { return hand_out(stream); }
Result cuStreamSynchronize(void*) { return success; }
Result cuStreamDestroy_v2(void*) { return success; }

Result cuMemAlloc_v2(void** address, size_t bytes) { return Result(posix_memalign(address, 256, bytes)); }
Result cuMemFree_v2(void* address) { return free(address), success; }
Result cuMemcpyHtoD_v2(void* to, const void* from, size_t bytes) { return copy(to, from, bytes); }
Result cuMemcpyDtoH_v2(void* to, const void* from, size_t bytes) { return copy(to, from, bytes); }

Result cuModuleUnload(void*) { return success; }

Result cuModuleLoadDataEx(void** module, const char* text, unsigned, void*, void**) {
    ptx = text;
    return hand_out(module);
}

Result cuModuleGetFunction(void** function, void*, const char* name) {
    *function = dlsym(RTLD_DEFAULT, name);
    return *function && ptx.find(".entry " + std::string(name) + "(") != ptx.npos ? success : not_found;
}

Result cuModuleGetGlobal_v2(void** address, size_t* bytes, void*, const char* name) {
    std::smatch found;
    const std::regex declaration("\\.visible \\.global .* \\.b8 " + std::string(name) + "\\[(\\d+)\\]");
    if (!std::regex_search(ptx, found, declaration)) return not_found;
    *bytes = std::stoul(found[1]);
    *address = dlsym(RTLD_DEFAULT, name);
    return success;
}

Result cuLaunchKernel(Kernel* kernel, unsigned gx, unsigned gy, unsigned gz, unsigned bx, unsigned by, unsigned bz,
                      unsigned shared_bytes, void*, void** arguments, void**) {
    const Launch launch{{gx, gy, gz}, {bx, by, bz}, shared_bytes};
    return kernel(&launch, arguments) == 0 ? success : invalid_value;
}

}  // extern "C"
