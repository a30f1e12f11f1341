cmake_minimum_required(VERSION 3.21)
project(kernel_benchmark CXX)
find_package(decuda REQUIRED)

foreach(backend IN ITEMS sycl opencl rust)
  add_executable(${backend})
  target_include_directories(${backend} PRIVATE .)
  decuda_add_translated_sources(${backend} BACKEND ${backend} SOURCES kernels.cu)
endforeach()

# With the floating-point rules that the translation is built with.
add_executable(port port.cpp)
target_compile_options(port PRIVATE -fsycl -fp-model=precise -fno-math-errno)
target_link_options(port PRIVATE -fsycl)
