// Given to each CUDA source that a clang compiles with -fopenmp. LLVM's OpenMP runtime serves GCC's code too, but
// only if it is loaded before GCC's. Otherwise each thread of a parallel region would take itself for the first.
#pragma once

#if !defined(__SYCL_DEVICE_ONLY__) && !defined(__HIP_DEVICE_COMPILE__)
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

__attribute__((constructor)) static void decuda_require_one_openmp_runtime() {
    Dl_info decuda_llvm, decuda_first;
    if (dladdr(dlsym(RTLD_DEFAULT, "__kmpc_fork_call"), &decuda_llvm) &&
        dladdr(dlsym(RTLD_DEFAULT, "omp_get_thread_num"), &decuda_first) &&
        decuda_llvm.dli_fbase != decuda_first.dli_fbase) {
        fprintf(stderr, "decuda: this program has two OpenMP runtimes. Link %s first, or name it in LD_PRELOAD.\n",
                decuda_llvm.dli_fname);
        exit(1);
    }
}
#endif
