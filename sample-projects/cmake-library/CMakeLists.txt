cmake_minimum_required(VERSION 3.21)
project(blur CXX)

set(BACKEND opencl CACHE STRING "hip, sycl, opencl, rust or cuda")
set(BLUR_RADIUS 2 CACHE STRING "How many neighbours on each side are averaged")
find_package(decuda REQUIRED)

add_library(blur)
add_library(blur::blur ALIAS blur)
target_include_directories(blur
  PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)
target_compile_definitions(blur PUBLIC BLUR_RADIUS=${BLUR_RADIUS})
# device.cpp has no kernel, but it calls the CUDA runtime.
decuda_add_translated_sources(blur BACKEND ${BACKEND} SOURCES src/blur.cu src/device.cpp)

add_subdirectory(example)

install(TARGETS blur EXPORT blur)
install(DIRECTORY include/ TYPE INCLUDE)
install(EXPORT blur NAMESPACE blur:: FILE blurConfig.cmake DESTINATION lib/cmake/blur)
