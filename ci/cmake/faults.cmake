# Builds each planted fault as a worker program of its own, from patched copies of the files that its patch names.
#
# A program links its own objects first, and then every sound module. The linker takes a module from its library only
# for a symbol that is still missing, so a patched module displaces the sound one.

find_program(POOLCHECK_PATCH patch)

# poolcheck_add_fault(FOLDER MAIN target MODULES game_module...)
# Makes the program faults/fault-NAME in the build folder, outside the default build.
function(poolcheck_add_fault folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "MAIN" "MODULES")
  cmake_path(GET folder FILENAME name)
  set(target fault-${name})
  set(patch "${folder}/fault.patch")
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${patch}")
  file(STRINGS "${patch}" patched REGEX "^\\+\\+\\+ b/")
  list(TRANSFORM patched REPLACE "^\\+\\+\\+ b/([^\t]+).*$" "\\1")

  add_executable(${target} EXCLUDE_FROM_ALL)
  set_target_properties(${target} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}/faults>")
  target_link_libraries(${target} PRIVATE ${arg_MAIN} ${arg_MODULES})
  if(POOLCHECK_SANITIZE)
    # There are many of these to link. A report still names the functions.
    target_link_options(${target} PRIVATE LINKER:--strip-debug)
  endif()

  set(copied ${patched})
  foreach(module IN LISTS arg_MODULES)
    _poolcheck_files_of(${module} files)
    set(own ${patched})
    list(JOIN files "|" any_file)
    list(FILTER own INCLUDE REGEX "^(${any_file})$")
    if(own MATCHES "\\.h(;|$)")
      list(APPEND copied ${files})
      _poolcheck_rebuild_module(${target} ${module} "${copy}" "${files}")
    elseif(own)
      _poolcheck_replace_sources(${target} ${module} "${copy}" "${own}")
    endif()
  endforeach()

  list(REMOVE_DUPLICATES copied)
  list(TRANSFORM copied PREPEND "${PROJECT_SOURCE_DIR}/" OUTPUT_VARIABLE originals)
  list(TRANSFORM copied PREPEND "${copy}/" OUTPUT_VARIABLE copies)
  list(JOIN copied "," copied)
  set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/apply_patch.cmake")
  add_custom_command(
    OUTPUT ${copies}
    COMMAND ${CMAKE_COMMAND} "-DFROM=${PROJECT_SOURCE_DIR}" "-DTO=${copy}" "-DFILES=${copied}" "-DPATCH=${patch}"
            "-DTOOL=${POOLCHECK_PATCH}" -P "${script}"
    DEPENDS ${originals} "${patch}" "${script}"
    COMMENT "Planting ${name}"
    VERBATIM)
endfunction()

# Relative to the project.
function(_poolcheck_files_of module result)
  get_target_property(files ${module} POOLCHECK_FILES)
  if(NOT files)
    get_target_property(dirs ${module} POOLCHECK_DIRS)
    list(TRANSFORM dirs APPEND "/*")
    file(GLOB_RECURSE files RELATIVE "${PROJECT_SOURCE_DIR}" ${dirs})
    list(FILTER files INCLUDE REGEX "\\.(h|cpp)$")
    set_target_properties(${module} PROPERTIES POOLCHECK_FILES "${files}")
  endif()
  set(${result} "${files}" PARENT_SCOPE)
endfunction()

function(_poolcheck_add_game_objects name)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${ARGN})
  _poolcheck_game_options(${name})
  _poolcheck_share_umbrella(${name})
  poolcheck_optimise_lightly(${name})
  # A mistake often leaves a variable unused. These are also left out of linting, which reads the compile commands.
  target_compile_options(${name} PRIVATE -w)
  set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

# The usual case. All faults share one object for each source file of the module, and compile only what they patch.
function(_poolcheck_replace_sources target module copy sources)
  if(NOT TARGET ${module}_by_file)
    _poolcheck_files_of(${module} files)
    list(FILTER files INCLUDE REGEX "\\.cpp$")
    list(TRANSFORM files PREPEND "${PROJECT_SOURCE_DIR}/")
    get_target_property(generated ${module} POOLCHECK_OUTPUT)
    set(reflection "${CMAKE_CURRENT_BINARY_DIR}/${module}_reflection.cpp")
    file(CONFIGURE OUTPUT "${reflection}" CONTENT "#include \"@generated@/units/reflection.cpp\"\n" @ONLY)
    set_source_files_properties("${reflection}" PROPERTIES OBJECT_DEPENDS "${generated}/unit.cpp")
    _poolcheck_add_game_objects(${module}_by_file ${files} "${reflection}")
    target_link_libraries(${module}_by_file PRIVATE ${module})
  endif()

  list(TRANSFORM sources PREPEND "${copy}/" OUTPUT_VARIABLE copies)
  _poolcheck_add_game_objects(${target}-${module} ${copies})
  target_link_libraries(${target}-${module} PRIVATE ${module})
  target_compile_options(${target}-${module} PRIVATE "-ffile-prefix-map=${copy}/=")

  list(TRANSFORM sources REPLACE "^.*/" "")
  list(JOIN sources "|" replaced)
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}-${module}>
                 "$<FILTER:$<TARGET_OBJECTS:${module}_by_file>,EXCLUDE,/(${replaced})\\.o>")
endfunction()

# A patched header changes the whole module. Other modules are not rebuilt, so none that the fault runs may include it.
function(_poolcheck_rebuild_module target module copy files)
  get_target_property(dirs ${module} POOLCHECK_DIRS)
  get_target_property(links ${module} POOLCHECK_LINK)
  string(REPLACE "${PROJECT_SOURCE_DIR}/" "${copy}/" dirs "${dirs}")
  list(TRANSFORM files PREPEND "${copy}/")
  set(objects ${target}-${module})
  set(generated "${copy}/${module}.generated")
  add_custom_command(
    OUTPUT "${generated}/unit.cpp"
    COMMAND poolcheck_header_tool --module ${module} --out "${generated}" --relative-to "${copy}" --prelude CoreTypes.h
            "--search;$<JOIN:$<TARGET_PROPERTY:${objects},INCLUDE_DIRECTORIES>,;--search;>" ${dirs}
    DEPENDS poolcheck_header_tool ${files}
    COMMAND_EXPAND_LISTS VERBATIM)
  _poolcheck_add_game_objects(${objects} "${generated}/unit.cpp")
  set_source_files_properties("${generated}/unit.cpp" PROPERTIES OBJECT_DEPENDS "${files}")
  target_link_libraries(${objects} PRIVATE poolcheck_game ${links})
  target_compile_options(${objects} PRIVATE "@${generated}/includes.rsp" "-ffile-prefix-map=${copy}/=")
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${objects}>)
endfunction()

# The game modules that a target links, directly or through others.
function(poolcheck_game_modules_of target result)
  set(modules "")
  get_target_property(pending ${target} LINK_LIBRARIES)
  while(pending)
    list(POP_FRONT pending library)
    if(TARGET ${library} AND NOT library IN_LIST modules)
      get_target_property(dirs ${library} POOLCHECK_DIRS)
      if(dirs)
        get_target_property(links ${library} POOLCHECK_LINK)
        list(APPEND modules ${library})
        list(APPEND pending ${links})
      endif()
    endif()
  endwhile()
  set(${result} "${modules}" PARENT_SCOPE)
endfunction()
