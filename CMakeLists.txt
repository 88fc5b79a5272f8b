cmake_minimum_required(VERSION 3.22)
project(judge VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Compiles, runs and scores programs against problem packages")

option(JUDGE_TESTS "Build the tests and benchmarks" OFF)
option(JUDGE_WERROR "Treat warnings as errors" OFF)
set(JUDGE_SANITIZE "" CACHE STRING "Sanitizers to build with: address,undefined or thread")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Each target is compiled as one file, which takes a third of the time, as does clang-tidy. So a
# name in an unnamed namespace must be unique in its whole module.
set(CMAKE_UNITY_BUILD ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  # Users build on their first call, and the harness mostly waits for other programs. So only the
  # modules that work through large texts get -O1, which takes 1.4 times as long to compile.
  add_compile_options(-Og)
  set(hot_options -O1)
endif()
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers $<$<BOOL:${JUDGE_WERROR}>:-Werror>)
# GCC then collects its garbage less often, which saves a tenth of the build.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:--param=ggc-min-expand=400>)
if(JUDGE_SANITIZE)
  add_compile_options(-O0 -g1 -fsanitize=${JUDGE_SANITIZE} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${JUDGE_SANITIZE})
  unset(hot_options)
endif()

add_library(judge_reference INTERFACE)
target_include_directories(judge_reference INTERFACE reference)

add_subdirectory(judge)
if(JUDGE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
