# The bundled problems' own programs, built with the product so that no first grading waits for
# them. Each lies in a folder named by the hash of its source and of the whole kit, where
# toolchain/prebuilt.cpp looks for it. So a program or kit that was changed is never served by it.
file(GLOB programs CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/problems/*/generators/*.cpp
     ${PROJECT_SOURCE_DIR}/problems/*/input_validators/*.cpp
     ${PROJECT_SOURCE_DIR}/problems/*/output_validator/*.cpp
     ${PROJECT_SOURCE_DIR}/problems/*/output_visualizer/*.cpp)
file(GLOB_RECURSE kit CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/reference/*.hpp)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${programs} ${kit})

set(kit_hashes "")
foreach(header IN LISTS kit)
  file(SHA512 ${header} hash)
  cmake_path(RELATIVE_PATH header BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/reference)
  string(APPEND kit_hashes " ${header} ${hash}")
endforeach()

set(built "")
foreach(source IN LISTS programs)
  file(SHA512 ${source} hash)
  string(SHA512 key "${hash}${kit_hashes}")
  string(SUBSTRING ${key} 0 64 key)
  set(folder libexec/judge/prebuilt/${key})
  set(program ${PROJECT_BINARY_DIR}/${folder}/program)
  cmake_path(RELATIVE_PATH source BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE name)
  # The flags are those of the row `cpp`. The rename keeps a half-written program from being used.
  add_custom_command(OUTPUT ${program} COMMENT "Building ${name}" VERBATIM
    COMMAND ${CMAKE_CXX_COMPILER} -std=gnu++20 -O2 -DONLINE_JUDGE -static -s
            -I${PROJECT_SOURCE_DIR}/reference -o ${program}.part ${source}
    COMMAND ${CMAKE_COMMAND} -E rename ${program}.part ${program}
    DEPENDS ${source} ${kit})
  install(PROGRAMS ${program} DESTINATION ${folder})
  list(APPEND built ${program})
endforeach()
add_custom_target(judge-prebuilt DEPENDS ${built})
add_dependencies(judge judge-prebuilt)
