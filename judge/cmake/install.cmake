# The program finds its parts relative to its own executable, so a prefix can be moved. The build
# tree has the same layout, with links into the checkout.
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/judge)
foreach(part problems reference judge/frameworks judge/authoring/template judge/toolchain/languages.yaml
             judge/package/rules.yaml judge/translating/translations)
  cmake_path(GET part FILENAME name)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/share/judge/${name} SYMBOLIC)
  if(IS_DIRECTORY ${PROJECT_SOURCE_DIR}/${part})
    install(DIRECTORY ${PROJECT_SOURCE_DIR}/${part} DESTINATION share/judge)
  else()
    install(FILES ${PROJECT_SOURCE_DIR}/${part} DESTINATION share/judge)
  endif()
endforeach()
install(TARGETS judge DESTINATION bin)
install(TARGETS judge-launcher DESTINATION libexec/judge)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION share/doc/judge)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION share/doc/judge)

# The program writes these from its table of commands.
function(judge_install_printed flag path)
  cmake_path(GET path PARENT_PATH folder)
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  add_custom_command(TARGET judge POST_BUILD COMMAND judge ${flag} > ${PROJECT_BINARY_DIR}/${path})
  install(FILES ${PROJECT_BINARY_DIR}/${path} DESTINATION ${folder})
endfunction()
judge_install_printed(--man-page share/man/man1/judge.1)
judge_install_printed(--bash-completion share/bash-completion/completions/judge)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The judge maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "grader for programming classes and contests")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION [[
judge compiles students' programs, runs them on a problem's tests in a
sandbox, and says why each lost point was lost. It needs no root and no
container.

A teacher gives it a folder, or the download from Moodle, Canvas or
Blackboard. It writes a grade sheet to upload, a report on the class, and a
feedback page for each student. Grading again does only the new work.

A problem setter can generate and verify test data, search for an input on
which a program fails, and export a problem to other judges. It reads ICPC
and Polygon packages, and plain folders of inputs and answers.

C and C++ work once this package is installed. Python, Java and Pascal need
the recommended packages.]])
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# A package's checker is compiled on first use.
set(CPACK_DEBIAN_PACKAGE_DEPENDS g++)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
  "python3, default-jdk-headless, fp-compiler, libjs-codemirror, libjs-katex, tzdata")
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
