# judge_embed(TARGET FOLDER HEADER) gives TARGET a header with the text of each file in FOLDER:
# page.css is judge::embedded::page_css. It is made at configure time, where the linter finds it.
function(judge_embed target folder header)
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(constants "")
  foreach(file IN LISTS files)
    cmake_path(GET file FILENAME name)
    string(MAKE_C_IDENTIFIER ${name} name)
    file(READ ${file} text)
    string(APPEND constants "constexpr std::string_view ${name} = R\"embedded(${text})embedded\";\n")
  endforeach()
  file(CONFIGURE OUTPUT embedded/${header} @ONLY CONTENT
    "#pragma once\n#include <string_view>\nnamespace judge::embedded {\n@constants@}\n")
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()
