cmake_minimum_required(VERSION 3.21)
project(older C CXX)
find_package(CUDA REQUIRED)

set(CUDA_NVCC_FLAGS -DSTEP=5 -arch=sm_80)
cuda_add_library(counter STATIC ../project/counter.cu)
cuda_add_executable(c_caller ../project/c_caller.c)
target_link_libraries(c_caller counter)
