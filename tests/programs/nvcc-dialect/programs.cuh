// The programs of tests/faults/dialect, each in a namespace, so that one compilation serves them all.
#pragma once
#include <cstdio>
#include <cstring>
#include <cublas_v2.h>
#include <cuda.h>
#include <cuda_fp16.h>
#include <mma.h>
#include <type_traits>

static int verdicts = 0;
static void record(const char* verdict) { verdicts += strcmp(verdict, "PASS") == 0; }

#define puts record
#define main() unused; auto run()
namespace attribute_after_qualifier {
#include "../../faults/dialect/attribute_after_qualifier/main.cu"
}
namespace braced_launch_config {
#include "../../faults/dialect/braced_launch_config/main.cu"
}
namespace cublas_handle_only {
#include "../../faults/dialect/cublas_handle_only/main.cu"
}
namespace cuda_arch_list {
#include "../../faults/dialect/cuda_arch_list/main.cu"
}
namespace dependent_type_no_typename {
#include "../../faults/dialect/dependent_type_no_typename/main.cu"
}
namespace device_pointer_initialiser {
#include "../../faults/dialect/device_pointer_initialiser/main.cu"
}
namespace deviceptr_from_const {
#include "../../faults/dialect/deviceptr_from_const/main.cu"
}
namespace extern_shared_struct {
#include "../../faults/dialect/extern_shared_struct/main.cu"
}
namespace half2_brace_assignment {
#include "../../faults/dialect/half2_brace_assignment/main.cu"
}
namespace helper_only_under_cuda_arch {
#include "../../faults/dialect/helper_only_under_cuda_arch/main.cu"
}
namespace macro_after_constructor {
#include "../../faults/dialect/macro_after_constructor/main.cu"
}
namespace qualifier_macro_under_arch {
#include "../../faults/dialect/qualifier_macro_under_arch/main.cu"
}
namespace shared_struct_constructor {
#include "../../faults/dialect/shared_struct_constructor/main.cu"
}
namespace specialisation_without_qualifier {
#include "../../faults/dialect/specialisation_without_qualifier/main.cu"
}
namespace unused_library_include {
#include "../../faults/dialect/unused_library_include/main.cu"
}
namespace vector_as_plain_struct {
#include "../../faults/dialect/vector_as_plain_struct/main.cu"
}
#undef main
#undef puts

static void run_programs() {
    verdicts = 0, attribute_after_qualifier::run(), REQUIRE(verdicts == 1);
    verdicts = 0, braced_launch_config::run(), REQUIRE(verdicts == 1);
    verdicts = 0, cublas_handle_only::run(), REQUIRE(verdicts == 1);
    verdicts = 0, cuda_arch_list::run(), REQUIRE(verdicts == 1);
    verdicts = 0, dependent_type_no_typename::run(), REQUIRE(verdicts == 1);
    verdicts = 0, device_pointer_initialiser::run(), REQUIRE(verdicts == 1);
    verdicts = 0, deviceptr_from_const::run(), REQUIRE(verdicts == 1);
    verdicts = 0, extern_shared_struct::run(), REQUIRE(verdicts == 1);
    verdicts = 0, half2_brace_assignment::run(), REQUIRE(verdicts == 1);
    verdicts = 0, helper_only_under_cuda_arch::run(), REQUIRE(verdicts == 1);
    verdicts = 0, macro_after_constructor::run(), REQUIRE(verdicts == 1);
    verdicts = 0, qualifier_macro_under_arch::run(), REQUIRE(verdicts == 1);
    verdicts = 0, shared_struct_constructor::run(), REQUIRE(verdicts == 1);
    verdicts = 0, specialisation_without_qualifier::run(), REQUIRE(verdicts == 1);
    verdicts = 0, unused_library_include::run(), REQUIRE(verdicts == 1);
    verdicts = 0, vector_as_plain_struct::run(), REQUIRE(verdicts == 1);
}
