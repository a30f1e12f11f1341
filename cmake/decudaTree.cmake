#[[
What the CMakeLists.txt of a migrated tree needs. This file and its neighbours are copied into the tree.

decuda_add_runtime(hip|sycl|opencl|rust [CALLED_FROM_C])
  Adds the library `decuda`, which has the support code and the back end's flags. With CALLED_FROM_C, C sources may
  call CUDA's runtime API too.

decuda_target(<target>)
  Links the target to that library, and compiles the .rs files among its sources.
]]
include("${CMAKE_CURRENT_LIST_DIR}/decudaBackends.cmake")

function(decuda_add_runtime arg_BACKEND)
  set(target decuda)
  cmake_path(SET support_dir NORMALIZE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../..")
  string(REGEX REPLACE "/$" "" support_dir "${support_dir}")
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES AND NOT CMAKE_CXX_FLAGS MATCHES "(^| )-O")
    add_compile_options(-O2)  # nvcc always optimises kernels. Unlike Release, this keeps the asserts.
  endif()

  file(CONFIGURE OUTPUT decuda/empty.cpp CONTENT "")
  add_library(decuda STATIC "${CMAKE_CURRENT_BINARY_DIR}/decuda/empty.cpp")
  _decuda_use_backend()
  _decuda_link(-pthread ${CMAKE_DL_LIBS})
  if(backend_prerequisites)
    add_dependencies(decuda decuda_rust_runtime)
  endif()
  set_target_properties(decuda PROPERTIES POSITION_INDEPENDENT_CODE ON _DECUDA_PREREQUISITES "${backend_prerequisites}")
  target_compile_features(decuda INTERFACE cxx_std_17)
  target_include_directories(decuda SYSTEM PUBLIC ${backend_include_dirs})
  # Last, or a header of the project's could hide one of the system's.
  target_compile_options(decuda PUBLIC "-idirafter${support_dir}")
  if("CALLED_FROM_C" IN_LIST ARGN)
    _decuda_serve_c()
  endif()
  list(JOIN backend_options "\" \"" options)
  target_compile_options(decuda INTERFACE "$<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${options}>>:SHELL:\"${options}\">")
endfunction()

# Takes the runtime of a toolkit, which has CUDA's own symbols. Each C++ source still compiles the libraries
# that it calls.
macro(_decuda_serve_c)
  if(arg_BACKEND STREQUAL "hip")
    file(REAL_PATH "${CMAKE_CXX_COMPILER}" compiler)
    cmake_path(GET compiler PARENT_PATH bin)
    find_path(DECUDA_HIP_INCLUDE_DIR hip/hip_runtime_api.h HINTS "${bin}/../include" REQUIRED)
    target_include_directories(decuda SYSTEM INTERFACE "${DECUDA_HIP_INCLUDE_DIR}")
    target_compile_definitions(decuda INTERFACE $<$<COMPILE_LANGUAGE:C>:__HIP_PLATFORM_AMD__>)
  else()
    get_target_property(sources decuda SOURCES)
    list(FILTER sources EXCLUDE REGEX "TARGET_OBJECTS")
    set_property(TARGET decuda PROPERTY SOURCES ${sources} "${support_dir}/decuda/toolkit/cudart.cpp")
    list(REMOVE_ITEM backend_options -DDECUDA_LINKED_RUNTIME)
    target_compile_options(decuda PRIVATE ${backend_options})
    target_compile_definitions(decuda PRIVATE "DECUDA_BACKEND_HEADER=<decuda/${arg_BACKEND}/runtime.hpp>"
                               DECUDA_RUNTIME_ID=1 INTERFACE DECUDA_LINKED_RUNTIME DECUDA_LIBCUDART
                               $<$<COMPILE_LANGUAGE:CXX>:DECUDA_DEFINES_ROUTINES>)
  endif()
endmacro()

function(decuda_target target)
  target_link_libraries(${target} PRIVATE decuda)
  get_target_property(sources ${target} SOURCES)
  get_target_property(prerequisites decuda _DECUDA_PREREQUISITES)
  list(FILTER sources INCLUDE REGEX "\\.rs$")
  foreach(source IN LISTS sources)
    file(STRINGS "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/rustc-flags.txt" flags)
    list(GET prerequisites -1 runtime)
    set(object "${CMAKE_CURRENT_BINARY_DIR}/decuda/${target}/${source}.o")
    cmake_path(GET object PARENT_PATH folder)
    cmake_path(ABSOLUTE_PATH source OUTPUT_VARIABLE file)
    add_custom_command(OUTPUT "${object}"
      COMMAND "${CMAKE_COMMAND}" -E make_directory "${folder}"
      COMMAND "${DECUDA_RUSTC}" ${flags} "--extern=decuda=${runtime}" -o "${object}" "${file}"
      DEPENDS "${file}" ${prerequisites}
      COMMENT "Building Rust object ${source}.o"
      VERBATIM)
    target_sources(${target} PRIVATE "${object}")
  endforeach()
endfunction()

function(_decuda_fail)
  list(JOIN ARGV "" text)
  message(FATAL_ERROR "${text}")
endfunction()
