find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET gumbo libseccomp libutf8proc libxxhash pugixml)

# The native runner is linked into solutions, so none of the judge's own flags apply to it.
file(GLOB native_sources CONFIGURE_DEPENDS runtime/native/*.cpp)
file(GLOB native_headers CONFIGURE_DEPENDS runtime/native/*.hpp)
set(native_object ${CMAKE_CURRENT_BINARY_DIR}/runner.o)
list(TRANSFORM native_sources PREPEND "--include=" OUTPUT_VARIABLE as_one_unit)
add_custom_command(
  OUTPUT ${native_object}
  COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -O3 -fPIC -fno-semantic-interposition ${JUDGE_WARNINGS}
          ${as_one_unit} -c -x c++ /dev/null -o ${native_object}
  DEPENDS ${native_sources} ${native_headers}
  VERBATIM)

file(GLOB embedded CONFIGURE_DEPENDS runtime/cpp/*.hpp runtime/judge/*.hpp runtime/java/*.java
     runtime/javascript/*.js runtime/python/*.py runtime/swift/*.swift runtime/native/calls.hpp)
list(APPEND embedded ${native_object})
foreach(path IN LISTS embedded)
  file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR}/runtime ${path})
  if(path STREQUAL native_object)
    set(name runner.o)
  endif()
  string(MAKE_C_IDENTIFIER "embedded_${name}" id)
  string(APPEND EMBED_LINES "EMBED(${id}, \"${path}\")\n")
  string(APPEND EMBED_ROWS "      {\"${name}\", {${id}_start, ${id}_end}},\n")
endforeach()
configure_file(exec/runtime_files.cpp.in runtime_files.cpp @ONLY)
set(runtime_files ${CMAKE_CURRENT_BINARY_DIR}/runtime_files.cpp)
set_source_files_properties(${runtime_files} PROPERTIES OBJECT_DEPENDS "${embedded}"
                            SKIP_UNITY_BUILD_INCLUSION ON)

# A module is compiled as one unit, which halves the first build. It links only what it may use.
function(add_module name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(judge_${name} STATIC ${sources})
  set_target_properties(judge_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(judge_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(judge_${name} PUBLIC ${JUDGE_WARNINGS})
  target_link_libraries(judge_${name} PUBLIC ${ARGN})
endfunction()

add_module(model fmt::fmt PkgConfig::libraries)
add_module(os judge_model Threads::Threads)
add_module(store judge_os nlohmann_json::nlohmann_json)
add_module(exec judge_os)
add_module(engine judge_store judge_exec)
add_module(report judge_model nlohmann_json::nlohmann_json)
add_module(cli judge_engine judge_report CLI11::CLI11)
target_sources(judge_exec PRIVATE ${runtime_files})
target_compile_definitions(judge_cli PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
# Optimising CLI11 takes longer than all the runs that it would speed up.
set_source_files_properties(cli/options.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(judge cli/main.cpp)
target_link_libraries(judge PRIVATE judge_cli)
