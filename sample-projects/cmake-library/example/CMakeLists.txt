# Part of the library's build, or a project of its own that uses the installed library without decuda.
cmake_minimum_required(VERSION 3.21)
project(blur_example CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(blur REQUIRED)
endif()

add_executable(blur_example main.cpp)
target_link_libraries(blur_example PRIVATE blur::blur)
