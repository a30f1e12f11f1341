cmake_minimum_required(VERSION 3.21)
project(heat CXX CUDA)
find_package(CUDAToolkit REQUIRED)

add_library(plate src/plate.cu)
target_include_directories(plate PUBLIC include)
target_link_libraries(plate PUBLIC CUDA::cudart)

add_executable(heat src/heat.cpp)
target_link_libraries(heat PRIVATE plate)
