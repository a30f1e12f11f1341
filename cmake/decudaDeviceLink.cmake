# Separate compilation: CUDA_SEPARABLE_COMPILATION, or -rdc among the flags for nvcc.
#
# HIP's compiler links device code by itself. For the other back ends `decuda cmake-link` stands before the linker,
# where it sees every object and static library, and adds the one object that holds their kernels.

# `text` is what the source would give to nvcc.
function(_decuda_arrange_device_link target generated text)
  if(NOT text MATCHES "(^|[ \n:;])-(dc([ \n;>]|$)|(rdc|-relocatable-device-code)[= ;]true)")
    return()
  endif()
  set_property(SOURCE "${generated}" TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -fno-lto)
  get_property(is_planned GLOBAL PROPERTY _DECUDA_LINKS_DEVICE_CODE)
  if(generated MATCHES "\\.hip\\.cpp$")
    set_property(SOURCE "${generated}" TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS -fgpu-rdc)
    _decuda_link(-fgpu-rdc --hip-link)
  elseif(NOT is_planned)
    set_property(GLOBAL PROPERTY _DECUDA_LINKS_DEVICE_CODE TRUE)
    _decuda_launch_linkers("${CMAKE_SOURCE_DIR}")
  endif()
endfunction()

function(_decuda_link_launcher result directory)
  get_property(decuda GLOBAL PROPERTY _DECUDA_EXECUTABLE)
  get_property(compiler GLOBAL PROPERTY _DECUDA_CXX_COMPILER)
  get_directory_property(flags DIRECTORY "${directory}" DEFINITION CMAKE_CXX_FLAGS)
  get_directory_property(opencl DIRECTORY "${directory}" DEFINITION OpenCL_INCLUDE_DIR)
  get_directory_property(gpus DIRECTORY "${directory}" DEFINITION DECUDA_GPU)
  string(REPLACE ";" "," gpus "${gpus}")
  set(${result} "${decuda}" cmake-link "--compiler=${compiler}" "--flags=${flags}" "--opencl-headers=${opencl}"
      "--gpu=${gpus}" "--rustc=${DECUDA_RUSTC}"
      "--rust-runtime=${CMAKE_BINARY_DIR}/decuda/rust.runtime/libdecuda.rlib" -- PARENT_SCOPE)
endfunction()

# Any target that links a library may get relocatable code from it.
function(_decuda_launch_linkers directory)
  _decuda_link_launcher(launcher "${directory}")
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_property(libraries TARGET ${target} PROPERTY LINK_LIBRARIES)
    get_property(type TARGET ${target} PROPERTY TYPE)
    if(libraries AND type MATCHES "EXECUTABLE|SHARED|MODULE")
      foreach(language C CXX)
        get_property(theirs TARGET ${target} PROPERTY ${language}_LINKER_LAUNCHER)
        set_property(TARGET ${target} PROPERTY ${language}_LINKER_LAUNCHER ${launcher} ${theirs})
      endforeach()
    endif()
  endforeach()
  get_directory_property(subdirectories DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(subdirectory IN LISTS subdirectories)
    _decuda_launch_linkers("${subdirectory}")
  endforeach()
endfunction()

# A static library that holds its own device link can be installed for users who lack decuda.
function(_decuda_resolve_device_symbols target)
  get_property(resolves TARGET ${target} PROPERTY CUDA_RESOLVE_DEVICE_SYMBOLS)
  get_property(type TARGET ${target} PROPERTY TYPE)
  if(resolves AND type STREQUAL "STATIC_LIBRARY")
    _decuda_link_launcher(launcher "${CMAKE_CURRENT_SOURCE_DIR}")
    add_custom_command(TARGET ${target} POST_BUILD COMMAND ${launcher} "${CMAKE_AR}" rs "$<TARGET_FILE:${target}>"
                       VERBATIM)
  endif()
endfunction()
