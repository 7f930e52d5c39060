if(POOLCHECK_BUILD_TESTS)
  add_test(NAME Scripts.InstallOnlyWhatIsMissing COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/tests/scripts_test.sh)
endif()
