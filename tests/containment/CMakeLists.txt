# Static and never sanitized, like the programs that it stands for.
file(GLOB sources CONFIGURE_DEPENDS probe/*.cpp)
add_executable(probe ${sources})
target_compile_options(probe PRIVATE -O0 -fno-sanitize=all)
target_link_options(probe PRIVATE -static -pthread -fno-sanitize=all)

add_executable(poor_host poor_host.cpp)
target_compile_options(poor_host PRIVATE -O0 -fno-sanitize=all)
target_link_options(poor_host PRIVATE -fno-sanitize=all)
target_link_libraries(poor_host PRIVATE ${SECCOMP})

find_package(nlohmann_json REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(containment_tests ${sources} walls.cpp product.cpp ../e2e/judge.cpp)
target_link_libraries(containment_tests PRIVATE
  test_support judge_sandbox nlohmann_json::nlohmann_json)
target_precompile_headers(containment_tests PRIVATE
  <gmock/gmock.h> <nlohmann/json.hpp> <filesystem> <fmt/core.h>)
add_dependencies(containment_tests judge probe poor_host sandbox_tests)

add_test(NAME containment COMMAND containment_tests)
add_test(NAME containment.as_user
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/as_user.sh ${PROJECT_BINARY_DIR})
set_tests_properties(containment containment.as_user PROPERTIES LABELS containment TIMEOUT 900)
set_tests_properties(containment.as_user PROPERTIES SKIP_RETURN_CODE 77)
