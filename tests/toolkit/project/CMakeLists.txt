cmake_minimum_required(VERSION 3.21)
project(unedited C CXX)

include(CheckLanguage)
check_language(CUDA)
if(NOT CMAKE_CUDA_COMPILER)
  message(FATAL_ERROR "No CUDA compiler")
endif()
set(CMAKE_CUDA_ARCHITECTURES 80)
enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)

add_library(counter SHARED counter.cu)
target_compile_definitions(counter PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:STEP=5>)
set_target_properties(counter PROPERTIES CUDA_VISIBILITY_PRESET hidden)

add_executable(c_caller c_caller.c)
target_link_libraries(c_caller counter CUDA::cudart)

add_executable(loader loader.cpp)
target_link_libraries(loader CUDA::cudart_static ${CMAKE_DL_LIBS})

add_library(shapes STATIC shapes.cu)
add_executable(linked linked.cu kernels.cu)
target_link_libraries(linked shapes)
set_target_properties(shapes linked PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
