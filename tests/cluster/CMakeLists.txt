# Each test starts a Redis of its own, so they run in parallel.
find_package(nlohmann_json REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(cluster_tests ${sources} ../e2e/judge.cpp)
target_link_libraries(cluster_tests PRIVATE test_support judge_cluster nlohmann_json::nlohmann_json)
target_precompile_headers(cluster_tests PRIVATE
  <gmock/gmock.h> <nlohmann/json.hpp> <filesystem> <fmt/core.h>)
add_dependencies(cluster_tests judge)
include(GoogleTest)
gtest_discover_tests(cluster_tests DISCOVERY_MODE PRE_TEST TEST_PREFIX cluster.
                     PROPERTIES LABELS cluster TIMEOUT 600)
