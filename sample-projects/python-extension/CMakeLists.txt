cmake_minimum_required(VERSION 3.21)
project(collatz CXX)

find_package(Python REQUIRED COMPONENTS Interpreter Development.Module)
find_package(decuda REQUIRED)

python_add_library(collatz MODULE WITH_SOABI module.cpp)
decuda_add_translated_sources(collatz BACKEND ${BACKEND} SOURCES steps.cu)
install(TARGETS collatz DESTINATION .)
