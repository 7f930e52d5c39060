# poolcheck_add_suite(NAME [DIRS dir...] [LINK target...] [ALL_CLASSES | CLASSES class...] [TEST_ARGS arg...] [NO_TESTS])
#
# Makes the program NAME, which has all of poolcheck's verbs. CTest discovers each of its scenarios as a test.
#   DIRS         Folders of game code, scenarios and drivers, compiled as one game module.
#   LINK         Game modules and libraries that they need or that hold more scenarios.
#   ALL_CLASSES  Each actor class that has no scenario gets one; CLASSES does so for the classes named.
#   TEST_ARGS    Options of the run verb for the CTest tests, such as --seed 1.
function(poolcheck_add_suite name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ALL_CLASSES;NO_TESTS;WITH_FAULTS" "" "DIRS;LINK;CLASSES;TEST_ARGS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "poolcheck_add_suite(${name}) does not know these arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()

  set(classes std::nullopt)
  if(arg_CLASSES OR arg_ALL_CLASSES)
    list(TRANSFORM arg_CLASSES REPLACE "^(.+)$" "\"\\1\"")
    list(JOIN arg_CLASSES ", " classes)
    set(classes "std::vector<std::string>{${classes}}")
  endif()
  set(has_faults false)
  if(arg_WITH_FAULTS)
    set(has_faults true)
  endif()
  set(main ${CMAKE_CURRENT_BINARY_DIR}/${name}_main.cpp)
  configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/suite_main.cpp.in ${main} @ONLY)

  add_executable(${name} ${main})
  target_compile_features(${name} PRIVATE cxx_std_20)
  if(arg_DIRS)
    poolcheck_add_game_module(${name}_game DIRS ${arg_DIRS} LINK poolcheck_api ${arg_LINK} STUB_MISSING)
    target_link_libraries(${name} PRIVATE ${name}_game)
  endif()
  target_link_libraries(${name} PRIVATE ${arg_LINK} poolcheck_cli)

  if(NOT arg_NO_TESTS)
    include(GoogleTest)
    gtest_discover_tests(${name} TEST_PREFIX ${name}. EXTRA_ARGS ${arg_TEST_ARGS}
                         DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  endif()
endfunction()
