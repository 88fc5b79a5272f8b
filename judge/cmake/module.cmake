# Parsing these headers is most of the build, so modules share a precompiled copy. It keeps its own
# level of optimisation, so there is one for each.
file(CONFIGURE OUTPUT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp CONTENT "")
foreach(target judge_precompiled judge_precompiled_hot)
  add_library(${target} OBJECT ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
  target_link_libraries(${target} PUBLIC fmt::fmt)
  target_precompile_headers(${target} PRIVATE
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <mutex> <optional> <set>
    <span> <string> <vector> <fmt/core.h>)
endforeach()
target_compile_options(judge_precompiled_hot PRIVATE ${hot_options})

# judge_module(NAME [HOT] USES modules... LINKS libraries...) makes the library judge_NAME of the
# sources below judge/NAME. Its include path holds only itself and what it uses, so a header of a
# later layer, or of reference/, is not found. A HOT one is compiled with `hot_options`.
function(judge_module name)
  cmake_parse_arguments(ARG "HOT" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${name}/*.cpp)
  # A template is a user's code, and the launcher is a program of its own.
  list(FILTER sources EXCLUDE REGEX "/(templates?|launcher)/")
  add_library(judge_${name} STATIC ${sources})
  set(headers ${CMAKE_CURRENT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${name} ${headers}/${name} SYMBOLIC)
  target_include_directories(judge_${name} PUBLIC ${headers})
  list(TRANSFORM ARG_USES PREPEND judge_)
  target_link_libraries(judge_${name} PUBLIC ${ARG_USES} fmt::fmt PRIVATE ${ARG_LINKS})
  if(ARG_HOT)
    target_compile_options(judge_${name} PRIVATE ${hot_options})
    target_precompile_headers(judge_${name} REUSE_FROM judge_precompiled_hot)
  else()
    target_precompile_headers(judge_${name} REUSE_FROM judge_precompiled)
  endif()
endfunction()
