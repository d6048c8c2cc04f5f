find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(libraries REQUIRED IMPORTED_TARGET gumbo libseccomp libutf8proc libxxhash pugixml)

add_library(judge_common INTERFACE)
# The headers in runtime/ are those that a problem's rules share with the judge.
target_include_directories(judge_common INTERFACE runtime)
target_compile_options(judge_common INTERFACE ${JUDGE_WARNINGS})
target_link_libraries(judge_common INTERFACE CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json
                                             PkgConfig::libraries Threads::Threads)

# add_unit(NAME SOURCE...) compiles the sources as one.
function(add_unit name)
  add_library(${name} OBJECT ${ARGN})
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${name} PUBLIC judge_common)
endfunction()

# add_module(NAME [MODULE...]) adds the folder NAME, which uses those modules. A strict build also
# preprocesses it alone with only their headers in view, so an #include across the layers fails.
function(add_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${name}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/languages/[a-z]+/(runner|tests)/")
  set(all_sources ${all_sources} ${sources} PARENT_SCOPE)
  if(JUDGE_STRICT)
    set(view ${CMAKE_CURRENT_BINARY_DIR}/views/${name})
    file(REMOVE_RECURSE ${view})
    file(MAKE_DIRECTORY ${view})
    foreach(used text ${name} ${ARGN})
      file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${used} ${view}/${used} SYMBOLIC)
    endforeach()
    add_unit(layer_${name} ${sources})
    target_include_directories(layer_${name} PRIVATE ${view})
    target_compile_options(layer_${name} PRIVATE -E)
    add_dependencies(judge layer_${name})
  endif()
endfunction()

add_executable(judge main.cpp)

add_module(text)
add_module(model)
add_module(syntax model)
add_module(inputs model)
add_module(os model)
add_module(languages model syntax)
add_module(store languages model os syntax)
add_module(import inputs languages model os store syntax)
add_module(builds languages model os syntax)
add_module(exec builds languages model os syntax)
add_module(engine builds exec import inputs languages model os store syntax)
add_module(report model)
add_module(cli engine model report)

# Most of a unit's time goes to the library's templates, which each unit compiles anew. So there are
# only two, of about equal cost: what runs for each input, and what runs once for a command.
set(once "^(cli|import|report|engine/growth|engine/strength)/|^engine/[^/]+$")
foreach(path IN LISTS all_sources)
  file(RELATIVE_PATH source ${CMAKE_CURRENT_SOURCE_DIR} ${path})
  if(source MATCHES ${once})
    list(APPEND cold_sources ${source})
  else()
    list(APPEND hot_sources ${source})
  endif()
endforeach()
add_unit(judge_hot ${hot_sources})
add_unit(judge_cold ${cold_sources})
target_compile_definitions(judge_cold PRIVATE JUDGE_VERSION="${PROJECT_VERSION}")
if(NOT CMAKE_BUILD_TYPE)
  # It compiles as quickly as -O0.
  target_compile_options(judge_cold PRIVATE -Og)
  if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    # These passes cost a tenth of the unit's time, and win nothing that a sweep can measure.
    target_compile_options(judge_hot PRIVATE -fno-tree-pta -fno-ipa-modref -fno-tree-dominator-opts
                                             -fno-inline-functions-called-once -fno-dse)
  endif()
endif()

include(runtime/embed.cmake)
add_unit(judge_runtime ${runtime_files})

# Of a template that several units have, the linker keeps the first copy.
set(units judge_hot judge_cold judge_runtime)
foreach(unit IN LISTS units)
  target_include_directories(${unit} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()
target_link_libraries(judge PRIVATE ${units})

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
