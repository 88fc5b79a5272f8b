find_package(fmt REQUIRED)
find_package(OpenSSL REQUIRED)
find_package(yaml-cpp REQUIRED)
include(cmake/module.cmake)

judge_module(base LINKS OpenSSL::Crypto ${YAML_CPP_LIBRARIES})
judge_module(model USES base)
judge_module(package USES model)
judge_module(checking USES model)
