find_package(GTest REQUIRED)
include(GoogleTest)

function(add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 with "" "" "SOURCES;PROPERTIES")
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  add_executable(${name}_tests ${sources} ${with_SOURCES})
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 6)
  target_compile_options(${name}_tests PRIVATE -O0)
  target_include_directories(${name}_tests PRIVATE ..)
  target_compile_definitions(${name}_tests PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}"
                             BUILD_ROOT="${PROJECT_BINARY_DIR}")
  target_link_libraries(${name}_tests PRIVATE ${modules} GTest::gmock_main)
  gtest_discover_tests(${name}_tests DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       PROPERTIES LABELS ${name} TIMEOUT 1200 ${with_PROPERTIES})
endfunction()

add_tests(unit SOURCES fuzz/targets.cpp)
add_tests(cli SOURCES support/workspace.cpp)
# Each of these takes every core.
add_tests(load SOURCES support/workspace.cpp PROPERTIES RUN_SERIAL ON)
add_dependencies(cli_tests judge)
add_dependencies(load_tests judge)
# It goes over all inputs.
set_source_files_properties(unit/archery_test.cpp PROPERTIES COMPILE_OPTIONS -O2
                            SKIP_UNITY_BUILD_INCLUSION ON)

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
  add_executable(fuzzer fuzz/fuzzer.cpp fuzz/targets.cpp)
  target_include_directories(fuzzer PRIVATE ..)
  target_link_libraries(fuzzer PRIVATE ${modules} -fsanitize=fuzzer)
endif()
