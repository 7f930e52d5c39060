poolcheck_add_game_module(saboteurs DIRS game LINK crimson_pool poolcheck_run EXCLUDE_FROM_ALL)
# The sound scenarios, and the saboteurs'.
add_executable(unpatched_worker EXCLUDE_FROM_ALL)
target_link_libraries(unpatched_worker PRIVATE poolcheck_worker_main saboteurs ${sound_modules})

poolcheck_add_tests(poolcheck_fault_tests SOURCES catalogue_test.cpp saboteurs_test.cpp
                    LINK poolcheck_faults poolcheck_trace)
target_compile_definitions(poolcheck_fault_tests PRIVATE POOLCHECK_UNPATCHED="$<TARGET_FILE:unpatched_worker>")
add_dependencies(poolcheck_fault_tests unpatched_worker poolcheck_fault_programs)

# The fault is planted in this very file, which has moved on since.
add_test(NAME Faults.APatchThatNoLongerAppliesIsRefused
         COMMAND ${CMAKE_COMMAND} -DFROM=${CMAKE_CURRENT_SOURCE_DIR} -DTO=${CMAKE_CURRENT_BINARY_DIR}/stale
                 -DFILES=CMakeLists.txt -DPATCH=${CMAKE_CURRENT_SOURCE_DIR}/stale.patch -DTOOL=${POOLCHECK_PATCH}
                 -P ${PROJECT_SOURCE_DIR}/ci/cmake/apply_patch.cmake)
set_tests_properties(Faults.APatchThatNoLongerAppliesIsRefused PROPERTIES PASS_REGULAR_EXPRESSION "no[ \n]+longer[ \n]+applies")
