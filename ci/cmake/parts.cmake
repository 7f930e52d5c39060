# How a part of poolcheck and its tests are declared.

# Warnings, repeatable floating point and a unity build, for every target of our own.
function(poolcheck_own_target target)
  target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=
                         $<$<BOOL:${POOLCHECK_WARNINGS_AS_ERRORS}>:-Werror>)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
endfunction()

# poolcheck_add_part(NAME SOURCES file... [INCLUDES dir...] [PUBLIC target...] [PRIVATE target...])
function(poolcheck_add_part name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;INCLUDES;PUBLIC;PRIVATE")
  add_library(${name} STATIC ${arg_SOURCES})
  target_include_directories(${name} PUBLIC ${arg_INCLUDES})
  target_link_libraries(${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  poolcheck_own_target(${name})
endfunction()

# poolcheck_add_tests(NAME SOURCES file... [LINK target...])
# Left out of the default build; the target poolcheck_tests builds them all.
function(poolcheck_add_tests name)
  if(NOT POOLCHECK_BUILD_TESTS)
    return()
  endif()
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK")
  add_executable(${name} EXCLUDE_FROM_ALL ${arg_SOURCES})
  target_link_libraries(${name} PRIVATE ${arg_LINK} GTest::gmock GTest::gtest_main)
  poolcheck_own_target(${name})
  # Optimising GoogleTest's macros takes longer than running them.
  target_compile_options(${name} PRIVATE -O0)
  gtest_discover_tests(${name} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)
  add_dependencies(poolcheck_tests ${name})
endfunction()

if(POOLCHECK_BUILD_TESTS)
  add_custom_target(poolcheck_tests)
endif()

# For a part that is slow to optimise and in which a run spends little time.
function(poolcheck_optimise_lightly target)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endfunction()
