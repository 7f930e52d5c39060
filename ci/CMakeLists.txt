add_library(poolcheck::crimson ALIAS crimson_driver)

include(cmake/kit.cmake)
poolcheck_write_kits(poolcheck_check_worker crimson_driver)

if(PROJECT_IS_TOP_LEVEL)
  include(cmake/install.cmake)
endif()

if(POOLCHECK_BUILD_TESTS)
  add_test(NAME Scripts.InstallOnlyWhatIsMissing COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/scripts_test.sh)
endif()
