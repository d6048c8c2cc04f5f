# Builds the native runner, and embeds it and every language's runner in `runtime_files`.

# These are linked into solutions, so none of the judge's own flags apply to them.
set(native_flags -std=c++20 -O3 -fPIC -fno-semantic-interposition -I${CMAKE_CURRENT_LIST_DIR}
                 ${JUDGE_WARNINGS})
file(GLOB_RECURSE native_sources CONFIGURE_DEPENDS runtime/native/*.cpp)
file(GLOB_RECURSE native_headers CONFIGURE_DEPENDS runtime/native/*.hpp)
set(native_object ${CMAKE_CURRENT_BINARY_DIR}/runner.o)
list(TRANSFORM native_sources PREPEND "--include=" OUTPUT_VARIABLE as_one_unit)
add_custom_command(
  OUTPUT ${native_object}
  COMMAND ${CMAKE_CXX_COMPILER} ${native_flags} ${as_one_unit} -c -x c++ /dev/null -o ${native_object}
  DEPENDS ${native_sources} ${native_headers}
  VERBATIM)

set(guard_source ${CMAKE_CURRENT_LIST_DIR}/native/linux/child_guard.cpp)
set(guard_library ${CMAKE_CURRENT_BINARY_DIR}/guard.so)
add_custom_command(
  OUTPUT ${guard_library}
  COMMAND ${CMAKE_CXX_COMPILER} ${native_flags} -shared -s -Wl,--as-needed ${guard_source} -o ${guard_library}
  DEPENDS ${guard_source} ${native_headers}
  VERBATIM)

file(GLOB embedded CONFIGURE_DEPENDS languages/*/runner/*.* runtime/judge/*.hpp
     runtime/native/calls.hpp)
list(APPEND embedded ${native_object} ${guard_library})
foreach(path IN LISTS embedded)
  string(REGEX REPLACE ".*/([a-z]+)/runner/([^/]+)$" "/\\1/\\2" name ${path})
  string(REGEX MATCH "[^/]+/[^/]+$" name ${name})
  if(NOT path MATCHES "/runner/[^/]+$|\\.hpp$")
    get_filename_component(name ${path} NAME)
  endif()
  string(MAKE_C_IDENTIFIER "embedded_${name}" id)
  string(APPEND EMBED_LINES "EMBED(${id}, \"${path}\")\n")
  string(APPEND EMBED_ROWS "      {\"${name}\", {${id}_start, ${id}_end}},\n")
endforeach()
configure_file(languages/runtime_files.cpp.in runtime_files.cpp @ONLY)
set(runtime_files ${CMAKE_CURRENT_BINARY_DIR}/runtime_files.cpp)
set_source_files_properties(${runtime_files} PROPERTIES OBJECT_DEPENDS "${embedded}"
                            SKIP_UNITY_BUILD_INCLUSION ON)
