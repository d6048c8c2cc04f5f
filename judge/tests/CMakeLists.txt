find_package(GTest REQUIRED)
include(GoogleTest)

file(GLOB rows CONFIGURE_DEPENDS ../languages/*/tests/*.txt ../../cases/library/*/problem.json)

# add_tests(NAME SOURCES GLOB...)
function(add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" SOURCES)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${with_SOURCES})
  add_executable(${name}_tests ${sources})
  # Rows of data are tests too, and are only found anew after a link.
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
                        LINK_DEPENDS "${rows}")
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ..)
  target_compile_definitions(${name}_tests PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
                             BUILD_ROOT="${PROJECT_BINARY_DIR}")
  target_link_libraries(${name}_tests PRIVATE cli GTest::gmock_main)
  gtest_discover_tests(${name}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES TEST_FILTER -BusyCores.*
                       PROPERTIES LABELS ${name} TIMEOUT 1200)
endfunction()

# What only the whole program can show.
add_tests(cli SOURCES cli/*.cpp languages/*.cpp load/*.cpp ../languages/*_test.cpp support/rows.cpp
                      support/workspace.cpp)
add_library(older_kernel MODULE mocks/older_kernel.cpp)
target_link_libraries(older_kernel PRIVATE ${CMAKE_DL_LIBS})
add_library(windows_drive MODULE mocks/windows_drive.cpp)
add_executable(as_in_docker mocks/as_in_docker.cpp)
target_link_libraries(as_in_docker PRIVATE os)
add_dependencies(cli_tests judge older_kernel windows_drive as_in_docker)
# Each of these takes every core.
gtest_discover_tests(cli_tests DISCOVERY_TIMEOUT 60 TEST_FILTER BusyCores.*
                     PROPERTIES LABELS load TIMEOUT 1200 RUN_SERIAL ON)
# Logic, without starting the judge. These short ones come last, and keep all cores busy to the end.
add_tests(unit SOURCES unit/*.cpp fuzz/targets.cpp support/memory_program.cpp)
# It goes over all inputs.
set_source_files_properties(unit/archery_test.cpp PROPERTIES COMPILE_OPTIONS -O2
                            SKIP_UNITY_BUILD_INCLUSION ON)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp)
  target_include_directories(fuzzer PRIVATE ..)
  target_link_libraries(fuzzer PRIVATE cli -fsanitize=fuzzer)
endif()
