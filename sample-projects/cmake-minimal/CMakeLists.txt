cmake_minimum_required(VERSION 3.21)
project(saxpy CXX)

set(BACKEND opencl CACHE STRING "hip, sycl, opencl, rust or cuda")
find_package(decuda REQUIRED)

add_executable(saxpy)
decuda_add_translated_sources(saxpy BACKEND ${BACKEND} SOURCES saxpy.cu)
