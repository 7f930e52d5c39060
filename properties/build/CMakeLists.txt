poolcheck_add_part(poolcheck_build
  SOURCES cache_posix.cpp compiler_messages.cpp describe_errors.cpp editor_modules.cpp game_program.cpp job.cpp
          kit.cpp lines.cpp missing_names.cpp related_files.cpp sources.cpp starters.cpp
  PUBLIC poolcheck_data
  PRIVATE poolcheck_header_reader poolcheck_process poolcheck_text fmt::fmt Threads::Threads)
# All of the time goes to the compiler that this part runs.
target_compile_options(poolcheck_build PRIVATE -O0)

# All that `check` links beside the user's code and the bundled pool.
poolcheck_add_part(poolcheck_check_worker SOURCES worker_main.cpp PUBLIC poolcheck_worker poolcheck_run poolcheck_game)

poolcheck_add_tests(poolcheck_build_tests SOURCES tests/build_test.cpp tests/missing_names_test.cpp
                    LINK poolcheck_build poolcheck_text)

if(POOLCHECK_BUILD_TESTS)
  set(script ${CMAKE_CURRENT_SOURCE_DIR}/tests/check_test.sh)
  file(STRINGS ${script} cases REGEX "^[A-Z][A-Za-z]+\\(\\) {")
  list(TRANSFORM cases REPLACE "\\(.*" "")
  foreach(case IN LISTS cases)
    add_test(NAME Check.${case} COMMAND ${script} $<TARGET_FILE:poolcheck> ${case} ${POOLCHECK_TEST_BUDGET})
    # The cases share the precompiled header.
    set_tests_properties(Check.${case} PROPERTIES ENVIRONMENT POOLCHECK_CACHE=${CMAKE_CURRENT_BINARY_DIR}/cache)
  endforeach()
endif()
