# What each back end needs to compile and link.
#
# Only plain flags and library files are linked, so an exported library does not make its users find decuda.
# HIP and SYCL get -fno-strict-aliasing, since kernels written for nvcc read memory through casts of any type,
# and -fno-strict-return, since they may leave a function without the value that nobody uses.

set(DECUDA_GPU "" CACHE STRING "The GPUs to compile kernels for, such as gfx90a, sm_80 or pvc")

# Sets up the target, and describes the back end in these variables:
#   backend_suffix         of the generated source
#   backend_language       CMake's language for it
#   backend_options        and backend_include_dirs: for compiling it
#   backend_arguments      and backend_prerequisites: for `decuda generate`
macro(_decuda_use_backend)
  set(backend_language CXX)
  set(backend_options "")
  set(backend_include_dirs "")
  set(backend_arguments "")
  set(backend_prerequisites "")
  if(arg_BACKEND STREQUAL "hip" AND CMAKE_HIP_COMPILER_LOADED)
    set(backend_language HIP)
    target_compile_features(${target} PRIVATE hip_std_17)
  elseif(CMAKE_CXX_COMPILER_LOADED)
    target_compile_features(${target} PRIVATE cxx_std_17)
  else()
    _decuda_fail("the generated code is C++. Add CXX to the languages of project().")
  endif()
  cmake_language(CALL _decuda_use_${arg_BACKEND})
endmacro()

# Unlike target_link_libraries(), this suits a project that uses either of that command's signatures.
function(_decuda_link)
  get_target_property(type ${target} TYPE)
  get_property(linked TARGET ${target} PROPERTY LINK_LIBRARIES)
  foreach(item IN LISTS ARGN)
    if(NOT item IN_LIST linked)
      set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES "${item}")
      if(type MATCHES "STATIC|OBJECT")
        set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES "${item}")
      endif()
    endif()
  endforeach()
endfunction()

# Which libraries the sources call is known only at build time, so the linker chooses among those that are
# installed. The arguments after `names` say where else to look.
function(_decuda_link_if_called names)
  set(libraries "")
  set(folders "")
  foreach(name IN LISTS names)
    # PyPI's oneMKL has only the names with a version.
    find_library(DECUDA_${name}_LIBRARY NAMES ${name} lib${name}.so.12 lib${name}.so.6 lib${name}.so.5 lib${name}.so.3
                 lib${name}.so.2 NAMES_PER_DIR HINTS ${ARGN} ENV LIBRARY_PATH PATH_SUFFIXES lib)
    mark_as_advanced(DECUDA_${name}_LIBRARY)
    if(DECUDA_${name}_LIBRARY)
      string(APPEND libraries ",${DECUDA_${name}_LIBRARY}")
      cmake_path(GET DECUDA_${name}_LIBRARY PARENT_PATH folder)
      if(NOT folder MATCHES "^(/usr)?/lib" AND NOT arg_BACKEND STREQUAL "hip")
        list(APPEND folders "-Wl,-rpath,\"${folder}\"")
      endif()
    endif()
  endforeach()
  if(libraries)
    _decuda_link("-Wl,--push-state,--as-needed${libraries},--pop-state" ${folders})
  endif()
endfunction()

# Stops with `advice` unless the C++ compiler accepts `code`. Only a success is cached, in `variable`.
function(_decuda_require_compiler variable code flags advice)
  if(${variable})
    return()
  endif()
  set(probe "${CMAKE_BINARY_DIR}/CMakeFiles/decuda-probe")
  file(WRITE "${probe}/probe.cpp" "${code}\n")
  set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
  try_compile(${variable} "${probe}" "${probe}/probe.cpp" COMPILE_DEFINITIONS ${flags} OUTPUT_VARIABLE log)
  if(NOT ${variable})
    file(WRITE "${probe}/probe.log" "${log}")
    _decuda_fail("${CMAKE_CXX_COMPILER} ${advice} The test's output is in ${probe}/probe.log; "
                 "to skip the test, set ${variable}=ON.")
  endif()
endfunction()

# What DECUDA_GPU means to a back end's compiler, as in decuda/compilers/gpus.py.
function(_decuda_gpu_flags result backend)
  string(REPLACE "," ";" gpus "${DECUDA_GPU}")
  if(gpus AND backend STREQUAL "hip")
    list(FILTER gpus INCLUDE REGEX "^(gfx|native$)")
    list(TRANSFORM gpus PREPEND --offload-arch=)
    if(NOT gpus)
      _decuda_fail("DECUDA_GPU is \"${DECUDA_GPU}\", but HIP needs one of AMD's names, such as gfx90a.")
    endif()
  elseif(gpus)
    list(TRANSFORM gpus REPLACE "^native$" spir64)
    list(TRANSFORM gpus REPLACE "^cpu$" spir64_x86_64)
    list(TRANSFORM gpus REPLACE "^(gfx[^:]*).*" "amd_gpu_\\1")
    list(TRANSFORM gpus PREPEND nvidia_gpu_ REGEX "^sm_")
    set(targets "")
    foreach(gpu IN LISTS gpus)
      if(NOT gpu MATCHES "^spir|_gpu_|-")
        set(gpu intel_gpu_${gpu})
      endif()
      list(APPEND targets ${gpu})
    endforeach()
    list(JOIN targets "," targets)
    set(gpus -fsycl-targets=${targets})
  endif()
  set(${result} "${gpus}" PARENT_SCOPE)
endfunction()

function(_decuda_use_hip)
  set(backend_suffix hip.cpp PARENT_SCOPE)
  set(for_clang "")
  if(CMAKE_${backend_language}_COMPILER_ID MATCHES "Clang")
    # As in PTX, a float outside an integer's range converts to the nearest end of it.
    set(for_clang -fno-strict-return -Xarch_device -fno-strict-float-cast-overflow)
  endif()
  _decuda_gpu_flags(gpu_flags hip)
  if(gpu_flags AND backend_language STREQUAL "HIP")
    string(REPLACE "--offload-arch=" "" architectures "${gpu_flags}")
    set_property(TARGET ${target} PROPERTY HIP_ARCHITECTURES ${architectures})
    set(gpu_flags "")
  endif()
  _decuda_link(${gpu_flags})
  set(backend_options -fno-strict-aliasing ${for_clang} ${gpu_flags} PARENT_SCOPE)
  cmake_path(GET CMAKE_CXX_COMPILER FILENAME compiler)
  if(backend_language STREQUAL "CXX" AND NOT compiler MATCHES "hipcc" AND NOT TARGET hip::device)
    _decuda_require_compiler(DECUDA_COMPILER_HAS_HIP
      "#include <hip/hip_runtime.h>\n__global__ void kernel(int* out) { *out = threadIdx.x; }" ""
      "cannot compile HIP. Configure with -DCMAKE_CXX_COMPILER=hipcc, or call enable_language(HIP) first.")
  endif()

  file(REAL_PATH "${CMAKE_${backend_language}_COMPILER}" compiler)
  cmake_path(GET compiler PARENT_PATH bin)
  _decuda_link_if_called("hipblas;hipblaslt;hipfft;hiprand;hipsolver;hipsparse;hiprtc;rccl;roctx64;amdhip64"
                         "${bin}/.." "${bin}/../.." ENV ROCM_PATH)
endfunction()

function(_decuda_use_sycl)
  set(backend_suffix sycl.cpp PARENT_SCOPE)
  # DPC++ opens each source with a header that uses these names. The generated source defines them again.
  set(undefine -UN -UT -UI)
  _decuda_require_compiler(DECUDA_COMPILER_HAS_SYCL
    "#include <sycl/feature_test.hpp>" "-fsycl;${undefine}"
    "is not a DPC++ compiler. Configure with -DCMAKE_CXX_COMPILER=icpx.")
  _decuda_gpu_flags(gpu_flags sycl)
  set(flags -fsycl ${gpu_flags})
  if(CMAKE_CXX_COMPILER_ID STREQUAL "IntelLLVM")
    # This compiler would otherwise flush denormals and approximate divisions. Kernels have no errno.
    list(APPEND flags -fp-model=precise -fno-math-errno)
  endif()
  set(backend_options ${flags} -fno-strict-aliasing -fno-strict-return -fno-sycl-id-queries-fit-in-int
    -Xarch_host -fwrapv ${undefine} PARENT_SCOPE)
  _decuda_link(${flags} -pthread)

  # DPC++ keeps its run-time library beside itself, where the loader does not look.
  cmake_path(GET CMAKE_CXX_COMPILER PARENT_PATH bin)
  cmake_path(SET lib NORMALIZE "${bin}/../lib")  # REPLACE_FILENAME crashes CMake 3.21
  if(EXISTS "${lib}/libsycl.so")
    _decuda_link("-Wl,-rpath,\"${lib}\"")
  endif()
  _decuda_link_if_called("mkl_sycl_blas;mkl_sycl_dft;mkl_intel_lp64;mkl_tbb_thread;mkl_core;tbb" "${lib}" ENV MKLROOT)
endfunction()

# The host library is compiled once for the whole build tree, and each target gets its object.
macro(_decuda_use_host_library)
  set(library decuda_${arg_BACKEND}_host)
  get_target_property(type ${target} TYPE)
  # An object library passes on only its own objects, so its sources compile the library for themselves.
  if(NOT type STREQUAL "OBJECT_LIBRARY")
    if(NOT TARGET ${library})
      add_library(${library} OBJECT EXCLUDE_FROM_ALL "${support_dir}/decuda/${arg_BACKEND}/runtime.cpp")
      target_include_directories(${library} PRIVATE ${ARGN})
      target_compile_features(${library} PRIVATE cxx_std_17)
      target_compile_options(${library} PRIVATE -w -fexceptions -frtti)
      set_target_properties(${library} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF AUTOMOC OFF
                            CXX_SCAN_FOR_MODULES OFF CXX_CLANG_TIDY "" INTERPROCEDURAL_OPTIMIZATION OFF)
    endif()
    target_sources(${target} PRIVATE "$<TARGET_OBJECTS:${library}>")
    set(backend_options -DDECUDA_LINKED_RUNTIME PARENT_SCOPE)
  endif()
endmacro()

function(_decuda_use_opencl)
  set(backend_suffix cl.cpp PARENT_SCOPE)
  if(NOT OpenCL_LIBRARY OR NOT OpenCL_INCLUDE_DIR)
    find_package(OpenCL QUIET)
    if(NOT OpenCL_FOUND)
      _decuda_fail("cannot find OpenCL. Install its headers and loader (ocl-icd-opencl-dev on Debian), "
                   "or set OpenCL_INCLUDE_DIR and OpenCL_LIBRARY.")
    endif()
  endif()
  set(backend_include_dirs "${OpenCL_INCLUDE_DIR}" PARENT_SCOPE)
  _decuda_use_host_library("${OpenCL_INCLUDE_DIR}")
  _decuda_link_if_called("clblast;clFFT;openblas")
  _decuda_link("${OpenCL_LIBRARY}" -pthread)
endfunction()

function(_decuda_use_rust)
  set(backend_suffix rs.cpp PARENT_SCOPE)
  find_program(DECUDA_RUSTC rustc HINTS "$ENV{HOME}/.cargo/bin" DOC "The compiler of decuda's Rust kernels")
  if(NOT DECUDA_RUSTC)
    _decuda_fail("cannot find rustc. Install Rust, or set DECUDA_RUSTC.")
  endif()

  set(runtime "${CMAKE_BINARY_DIR}/decuda/rust.runtime")
  if(NOT TARGET decuda_rust_runtime)
    _decuda_add_rust_runtime()
  endif()
  set(backend_arguments --rustc "${DECUDA_RUSTC}" --rust-runtime "${runtime}/libdecuda.rlib" PARENT_SCOPE)
  set(backend_prerequisites decuda_rust_runtime "${runtime}/libdecuda.rlib" PARENT_SCOPE)

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    # The library carries the runtime with it, so that it is complete when installed.
    set_source_files_properties("${runtime}/decuda_runtime.o" TARGET_DIRECTORY ${target} PROPERTIES GENERATED TRUE)
    target_sources(${target} PRIVATE "${runtime}/decuda_runtime.o")
  else()
    _decuda_link("${runtime}/libdecuda_runtime.a")
  endif()
  _decuda_use_host_library()
  _decuda_link_if_called(openblas)
  _decuda_link(-pthread ${CMAKE_DL_LIBS} m)
endfunction()

# The Rust runtime is compiled once for the whole build tree.
function(_decuda_add_rust_runtime)
  file(GLOB_RECURSE sources "${support_dir}/decuda/rust/*.rs")
  set(outputs "${runtime}/libdecuda.rlib" "${runtime}/decuda_runtime.o" "${runtime}/libdecuda_runtime.a")
  add_custom_command(OUTPUT ${outputs}
    COMMAND "${DECUDA_RUSTC}" --edition 2021 --crate-name decuda --crate-type rlib,staticlib -O -C panic=abort
            "${support_dir}/decuda/rust/lib.rs" --out-dir "${runtime}"
    # As one object, the runtime is linked once however many static libraries carry it.
    COMMAND "${CMAKE_LINKER}" -r --strip-debug --whole-archive "${runtime}/libdecuda.a" -o "${runtime}/merged.o"
    # ar and ld hand bitcode to whichever LLVM is installed, which may be older than Rust's.
    COMMAND "${CMAKE_OBJCOPY}" -R .llvmbc -R .llvmcmd "${runtime}/merged.o" "${runtime}/decuda_runtime.o"
    COMMAND "${CMAKE_AR}" rcs "${runtime}/libdecuda_runtime.a" "${runtime}/decuda_runtime.o"
    COMMAND "${CMAKE_COMMAND}" -E rm "${runtime}/libdecuda.a" "${runtime}/merged.o"
    DEPENDS ${sources}
    COMMENT "Building decuda's Rust runtime"
    VERBATIM)
  add_custom_target(decuda_rust_runtime DEPENDS ${outputs})
endfunction()

# enable_language() sets variables that the calling directory needs, so this is a macro.
macro(_decuda_enable_cuda)
  if(NOT CMAKE_CUDA_COMPILER_LOADED)
    include(CheckLanguage)
    check_language(CUDA)
    if(NOT CMAKE_CUDA_COMPILER)
      unset(CMAKE_CUDA_COMPILER CACHE)
      _decuda_fail("cannot find nvcc. Put it on PATH, or set CMAKE_CUDA_COMPILER.")
    endif()
    enable_language(CUDA)
    get_cmake_property(variables VARIABLES)
    list(FILTER variables INCLUDE REGEX "^_*CMAKE_.*CUDA")
    foreach(variable IN LISTS variables)
      if(NOT "${${variable}}" STREQUAL "$CACHE{${variable}}" OR NOT DEFINED CACHE{${variable}})
        set(${variable} "${${variable}}" PARENT_SCOPE)
      endif()
    endforeach()
  endif()
endmacro()

function(_decuda_pass_to_cuda)
  get_target_property(architectures ${target} CUDA_ARCHITECTURES)
  if(architectures STREQUAL "architectures-NOTFOUND")
    set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES ${CMAKE_CUDA_ARCHITECTURES})
  endif()
  string(REGEX MATCHALL "sm_[0-9a-z]+" gpus "${DECUDA_GPU}")
  if(gpus)
    string(REPLACE "sm_" "" gpus "${gpus}")
    set_property(TARGET ${target} PROPERTY CUDA_ARCHITECTURES ${gpus})
  endif()
  target_compile_features(${target} PRIVATE cuda_std_17)
  target_sources(${target} PRIVATE ${arg_SOURCES})

  # A source's properties serve every target that lists it, and these are for one target.
  set(for_target "$<STREQUAL:$<TARGET_PROPERTY:NAME>,${target}>")
  _decuda_as_expression(definitions "${arg_DEFINITIONS}")
  _decuda_as_expression(include_dirs "${arg_INCLUDE_DIRECTORIES}")
  set(of SOURCE ${arg_SOURCES} TARGET_DIRECTORY ${target} APPEND PROPERTY)
  set_property(${of} COMPILE_DEFINITIONS "$<${for_target}:${definitions}>")
  set_property(${of} INCLUDE_DIRECTORIES "$<${for_target}:${include_dirs}>")

  # CMake gives the runtime only to CUDA sources, and to the users of a library only if they enable CUDA.
  set(host_sources ${arg_SOURCES})
  list(FILTER host_sources EXCLUDE REGEX "\\.cu$")
  get_target_property(type ${target} TYPE)
  if(host_sources OR type STREQUAL "STATIC_LIBRARY")
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CUDA_TOOLKIT_INCLUDE_DIRECTORIES})
    _decuda_link_cuda_runtime()
  endif()

  foreach(prerequisite IN LISTS arg_DEPENDS)
    if(TARGET "${prerequisite}")
      add_dependencies(${target} ${prerequisite})
    else()
      _decuda_absolute_files(prerequisite)
      set_property(${of} OBJECT_DEPENDS "${prerequisite}")
    endif()
  endforeach()
  _decuda_defer("${CMAKE_SOURCE_DIR}" _decuda_expect_cuda ${target})
endfunction()

function(_decuda_link_cuda_runtime)
  get_target_property(kind ${target} CUDA_RUNTIME_LIBRARY)
  string(TOUPPER "${kind}" kind)
  set(name cudart_static)
  if(kind STREQUAL "SHARED")
    set(name cudart)
  endif()
  if(NOT kind STREQUAL "NONE")
    find_library(DECUDA_${name}_LIBRARY ${name} HINTS ${CMAKE_CUDA_IMPLICIT_LINK_DIRECTORIES} REQUIRED)
    mark_as_advanced(DECUDA_${name}_LIBRARY)
    _decuda_link("${DECUDA_${name}_LIBRARY}" -pthread ${CMAKE_DL_LIBS} rt)
  endif()
endfunction()

function(_decuda_expect_cuda target)
  get_target_property(source_dir ${target} SOURCE_DIR)
  get_directory_property(enabled DIRECTORY "${source_dir}" DEFINITION CMAKE_CUDA_COMPILER_LOADED)
  if(NOT enabled)
    _decuda_fail("CUDA is not enabled in the target's directory. "
                 "Call enable_language(CUDA) in the top-level CMakeLists.txt.")
  endif()
endfunction()
