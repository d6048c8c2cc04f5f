cmake_minimum_required(VERSION 3.22)
project(judge VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "A local judge for Programmers-style problems")

option(BUILD_TESTING "Build the tests, which need GoogleTest" ON)
option(JUDGE_STRICT "Make warnings errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
  # A newcomer waits for this build, and the judge itself mostly waits for solutions.
  add_compile_options(-O1)
endif()
set(JUDGE_WARNINGS -Wall -Wextra -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # GCC 12 raises these inside std::variant and std::string, on correct code.
  list(APPEND JUDGE_WARNINGS -Wno-maybe-uninitialized -Wno-restrict)
  # From GCC 13, this takes any reference that is looked up by a temporary key for dangling.
  list(APPEND JUDGE_WARNINGS -Wno-dangling-reference)
  # Its collector otherwise takes a twelfth of a large unit's time, and frees little.
  add_compile_options(--param=ggc-min-heapsize=600000)
endif()
if(JUDGE_STRICT)
  list(APPEND JUDGE_WARNINGS -Werror)
endif()

enable_testing()
add_subdirectory(judge)

# The judge finds its bundled problem beside bin/, in the build folder as when installed.
set(bundle share/judge/archery)
file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/${bundle})
foreach(part cases solution)
  file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${part} ${PROJECT_BINARY_DIR}/${bundle}/${part} SYMBOLIC)
endforeach()

install(TARGETS judge DESTINATION bin)
install(DIRECTORY cases solution DESTINATION ${bundle})
install(DIRECTORY docs DESTINATION share/doc/judge)
install(FILES README.md README.ko.md DESTINATION share/doc/judge)
install(FILES scripts/completion.bash DESTINATION share/bash-completion/completions RENAME judge)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The judge's maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "g++, binutils")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS
    "clang-22 | clang-21 | clang-20 | clang-19 | clang-18 | clang-17 | clang")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gdb, nodejs, default-jdk-headless, python3")
include(CPack)
