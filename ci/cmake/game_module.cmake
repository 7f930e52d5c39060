# Builds Unreal-style source: runs the header tool on it and compiles what that writes.

# poolcheck_add_game_module(NAME DIRS dir... [SOURCES file...] [EXCLUDE path...] [LINK target...]
#                           [STUB_MISSING] [EXCLUDE_FROM_ALL])
# A static library of every header and source file below DIRS, compiled as one unit with the engine's umbrella header.
# Its classes and scenarios register themselves in any program that links it. With STUB_MISSING, an include that
# is found nowhere counts as empty.
function(poolcheck_add_game_module name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "STUB_MISSING;EXCLUDE_FROM_ALL" "" "DIRS;SOURCES;EXCLUDE;LINK")
  foreach(list DIRS SOURCES EXCLUDE)
    _poolcheck_make_absolute(arg_${list})
  endforeach()
  add_library(${name} STATIC)
  target_link_libraries(${name} PUBLIC poolcheck_game ${arg_LINK})
  _poolcheck_game_options(${name})
  _poolcheck_share_umbrella(${name})

  list(TRANSFORM arg_EXCLUDE PREPEND "--exclude;" OUTPUT_VARIABLE options)
  if(arg_STUB_MISSING)
    list(APPEND options --stub-missing)
  endif()
  _poolcheck_run_header_tool(${name} "${arg_DIRS}" "${arg_SOURCES}" "${options}" output headers)

  # The staged copies exist only if a compiler would refuse the source as it is, and then they must be found first.
  _poolcheck_include_folders("${arg_DIRS}" "${headers}" folders)
  list(TRANSFORM folders PREPEND "${output}/staged" OUTPUT_VARIABLE staged)
  target_include_directories(${name} PUBLIC ${staged} ${folders} PRIVATE "${output}/stubs")
  _poolcheck_export_macros("${headers}" macros)
  target_compile_definitions(${name} INTERFACE ${macros})
  set_target_properties(${name} PROPERTIES EXCLUDE_FROM_ALL ${arg_EXCLUDE_FROM_ALL} POOLCHECK_DIRS "${arg_DIRS}"
                        POOLCHECK_LINK "${arg_LINK}" POOLCHECK_OUTPUT "${output}")
endfunction()

# poolcheck_reflect(TARGET [ENGINE] DIRS dir...)
# Makes UCLASS and the like work in the headers below DIRS, for a target that lists its own sources.
function(poolcheck_reflect target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ENGINE" "" "DIRS")
  _poolcheck_make_absolute(arg_DIRS)
  set(options --headers-only)
  if(arg_ENGINE)
    list(APPEND options --engine)
  endif()
  _poolcheck_run_header_tool(${target} "${arg_DIRS}" "" "${options}" output headers)
  target_include_directories(${target} PRIVATE ${arg_DIRS})
endfunction()

function(_poolcheck_make_absolute list)
  set(result "")
  foreach(path IN LISTS ${list})
    get_filename_component(path "${path}" ABSOLUTE)
    list(APPEND result "${path}")
  endforeach()
  set(${list} "${result}" PARENT_SCOPE)
endfunction()

function(_poolcheck_run_header_tool target dirs sources options output_variable headers_variable)
  set(output "${CMAKE_CURRENT_BINARY_DIR}/${target}.generated")
  set(files ${sources})
  foreach(dir IN LISTS dirs)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS "${dir}/*")
    list(APPEND files ${found})
  endforeach()
  list(FILTER files INCLUDE REGEX "\\.(h|hpp|inl|cpp|cc)$")
  set(headers ${files})
  list(FILTER headers EXCLUDE REGEX "\\.(cpp|cc)$")
  if("--headers-only" IN_LIST options)
    set(files ${headers})
  endif()

  set(generated_headers "")
  foreach(header IN LISTS headers)
    file(STRINGS "${header}" includes_generated LIMIT_COUNT 1 REGEX "include.*\\.generated\\.h")
    if(includes_generated)
      cmake_path(GET header STEM LAST_ONLY stem)
      list(APPEND generated_headers "${output}/include/${stem}.generated.h")
    endif()
  endforeach()
  list(REMOVE_DUPLICATES generated_headers)

  # The list is an input too, so that the tool runs again when a file is removed.
  file(CONFIGURE OUTPUT "${output}.files" CONTENT "@files@" @ONLY)
  set(search "$<TARGET_PROPERTY:${target},INCLUDE_DIRECTORIES>")
  add_custom_command(
    OUTPUT "${output}/unit.cpp"
    BYPRODUCTS ${generated_headers}
    COMMAND poolcheck_header_tool --module ${target} --out "${output}" --relative-to "${PROJECT_SOURCE_DIR}"
            --mark-staged --prelude CoreTypes.h "--search;$<JOIN:${search},;--search;>" ${options} ${dirs} ${sources}
    DEPENDS poolcheck_header_tool "${output}.files" ${files}
    COMMENT "Reading the headers of ${target}"
    COMMAND_EXPAND_LISTS VERBATIM)
  target_sources(${target} PRIVATE "${output}/unit.cpp")
  set_source_files_properties("${output}/unit.cpp" PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_include_directories(${target} PUBLIC "${output}/include")

  # Nothing calls into a module, so the linker would leave it out.
  string(MAKE_C_IDENTIFIER "poolcheck_module_${target}" anchor)
  target_link_options(${target} INTERFACE "LINKER:--undefined=${anchor}")

  set(${output_variable} "${output}" PARENT_SCOPE)
  set(${headers_variable} "${headers}" PARENT_SCOPE)
endfunction()

# Each folder that has a header in it or below it.
function(_poolcheck_include_folders dirs headers result)
  set(folders ${dirs})
  foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH folder)
    foreach(dir IN LISTS dirs)
      cmake_path(IS_PREFIX dir "${folder}" is_below)
      while(is_below AND NOT folder IN_LIST folders)
        list(APPEND folders "${folder}")
        cmake_path(GET folder PARENT_PATH folder)
      endwhile()
    endforeach()
  endforeach()
  list(SORT folders)
  set(${result} "${folders}" PARENT_SCOPE)
endfunction()

# "MYGAME_API=" for each such macro, for other code that includes the headers.
function(_poolcheck_export_macros headers result)
  set(macros "")
  foreach(header IN LISTS headers)
    file(STRINGS "${header}" lines REGEX "^[^#/]*[A-Z0-9]_API[ \t]+[A-Za-z]")
    string(REGEX MATCHALL "[A-Z0-9_]+_API" found "${lines}")
    list(APPEND macros ${found})
  endforeach()
  list(REMOVE_DUPLICATES macros)
  list(REMOVE_ITEM macros UE_API)
  list(TRANSFORM macros APPEND "=")
  set(${result} "${macros}" PARENT_SCOPE)
endfunction()

# A module and the precompiled header that it uses must agree on these.
function(_poolcheck_game_options target)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -ffp-contract=off -fno-strict-aliasing)
  if(POOLCHECK_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Wall -Wextra -Wno-unused-parameter -Wno-unknown-pragmas -Werror
                           -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
  else()
    # Most Unreal code has only ever met MSVC.
    target_compile_options(${target} PRIVATE -w $<$<CXX_COMPILER_ID:GNU>:-fpermissive>)
  endif()
endfunction()

function(_poolcheck_share_umbrella target)
  if(NOT TARGET poolcheck_umbrella)
    set(source "${CMAKE_CURRENT_BINARY_DIR}/poolcheck_umbrella.cpp")
    file(CONFIGURE OUTPUT "${source}" CONTENT "")
    add_library(poolcheck_umbrella OBJECT EXCLUDE_FROM_ALL "${source}")
    target_link_libraries(poolcheck_umbrella PRIVATE poolcheck_game)
    target_precompile_headers(poolcheck_umbrella PRIVATE <poolcheck_umbrella.h>)
    _poolcheck_game_options(poolcheck_umbrella)
  endif()
  target_precompile_headers(${target} REUSE_FROM poolcheck_umbrella)
endfunction()
