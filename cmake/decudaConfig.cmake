# find_package(decuda) defines decuda_add_translated_sources(); see decudaTranslate.cmake.
#
# It runs the `decuda` program that was installed with this file, or else the one on PATH. Set
# DECUDA_EXECUTABLE to choose another.

if(CMAKE_VERSION VERSION_LESS 3.21)
  set(decuda_FOUND FALSE)
  set(decuda_NOT_FOUND_MESSAGE "decuda needs CMake 3.21 or later; this is ${CMAKE_VERSION}.")
  return()
endif()
cmake_policy(VERSION 3.21...4.0)

function(_decuda_find_program)
  # The wheel holds these files twice: in <prefix>/share/cmake/decuda and in the Python package.
  string(REGEX REPLACE "/(share/cmake/decuda|(lib[^/]*/[^/]+/[^/]+-packages/)?decuda/cmake)$" ""
         prefix "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  # Not cached: pip installs decuda in a new folder for each build of a wheel.
  find_program(DECUDA_EXECUTABLE decuda HINTS "${prefix}/bin" NO_CMAKE_PATH NO_CMAKE_ENVIRONMENT_PATH
               NO_PACKAGE_ROOT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE)
  if(NOT DECUDA_EXECUTABLE)
    set(problem "The decuda program is neither in ${prefix}/bin nor on PATH. Set DECUDA_EXECUTABLE.")
  else()
    execute_process(COMMAND "${DECUDA_EXECUTABLE}" --include-dir RESULT_VARIABLE status
                    OUTPUT_VARIABLE include_dir ERROR_VARIABLE errors OUTPUT_STRIP_TRAILING_WHITESPACE)
    if(status EQUAL 0)
      set_property(GLOBAL PROPERTY _DECUDA_EXECUTABLE "${DECUDA_EXECUTABLE}")
      set_property(GLOBAL PROPERTY _DECUDA_INCLUDE_DIR "${include_dir}")
      set_property(GLOBAL PROPERTY _DECUDA_VERSION "${decuda_VERSION}")
      return()
    endif()
    set(problem "${DECUDA_EXECUTABLE} does not run: ${status}\n${errors}")
  endif()
  set(decuda_FOUND FALSE PARENT_SCOPE)
  set(decuda_NOT_FOUND_MESSAGE "${problem}" PARENT_SCOPE)
endfunction()

_decuda_find_program()

include("${CMAKE_CURRENT_LIST_DIR}/decudaBackends.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/decudaCudaFlags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/decudaDeviceLink.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/decudaFlags.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/decudaTranslate.cmake")
