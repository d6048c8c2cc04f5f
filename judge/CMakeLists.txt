find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET gumbo libseccomp libutf8proc libxxhash pugixml)

add_library(judge_common INTERFACE)
# The headers in runtime/ are those that a problem's rules share with the judge.
target_include_directories(judge_common INTERFACE . runtime)
target_compile_options(judge_common INTERFACE ${JUDGE_WARNINGS})
target_link_libraries(judge_common INTERFACE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                                             PkgConfig::libraries Threads::Threads)

# add_module(NAME [MODULE...]) makes a library of the folder NAME, which uses those modules.
# scripts/lint fails on an #include of any other.
function(add_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/languages/[a-z]+/(runner|tests)/")
  add_library(${name} STATIC ${sources})
  target_link_libraries(${name} PUBLIC judge_common ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
  # Parsing the standard headers would otherwise take most of each file's time.
  if(name STREQUAL text)
    target_precompile_headers(text PRIVATE text/standard_headers.hpp)
  else()
    target_precompile_headers(${name} REUSE_FROM text)
  endif()
endfunction()

# Ninja starts them in this order. With the largest early, no core is idle at the end.
add_module(text)
add_module(engine builds exec import inputs languages model os store syntax text)
add_module(inputs model syntax text)
add_module(import inputs languages model os store syntax text)
add_module(report model text)
add_module(cli engine model report text)
add_module(store inputs languages model os syntax text)
add_module(exec builds languages model os syntax text)
add_module(languages model syntax text)
add_module(builds languages model os syntax text)
add_module(model text)
add_module(syntax model text)
add_module(os model text)

find_program(MSGFMT msgfmt REQUIRED)
set(catalogue ${CMAKE_CURRENT_BINARY_DIR}/ko.mo)
add_custom_command(
  OUTPUT ${catalogue}
  COMMAND ${MSGFMT} --no-hash --output-file=${catalogue} ${CMAKE_CURRENT_SOURCE_DIR}/text/ko.po
  DEPENDS text/ko.po
  VERBATIM)
configure_file(text/ko.mo.cpp.in ko.mo.cpp @ONLY)
add_library(catalogue STATIC ${catalogue}.cpp)
set_source_files_properties(${catalogue}.cpp PROPERTIES OBJECT_DEPENDS ${catalogue}
                            SKIP_UNITY_BUILD_INCLUSION ON)
target_link_libraries(text PRIVATE catalogue)

include(runtime/embed.cmake)
add_library(runtime_files STATIC ${runtime_files})
target_link_libraries(runtime_files PRIVATE judge_common)
target_link_libraries(languages PRIVATE runtime_files)

add_executable(judge main.cpp)
target_link_libraries(judge PRIVATE cli)
if(NOT CMAKE_BUILD_TYPE)
  # No input passes through these, and a newcomer waits for the build.
  foreach(module builds cli import languages os report)
    target_compile_options(${module} PRIVATE -Og)
  endforeach()
  # Of a template that several modules have, the linker keeps the first copy.
  foreach(module text model syntax inputs exec store engine)
    target_sources(judge PRIVATE $<TARGET_OBJECTS:${module}>)
  endforeach()
endif()
target_compile_definitions(judge PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
