poolcheck_add_game_module(crimson_pool DIRS Source/CrimsonPool)

if(POOLCHECK_BUILD_TESTS)
  poolcheck_add_tests(pool_tests
    SOURCES tests/acquire_release_test.cpp tests/default_handling_test.cpp tests/drain_prewarm_test.cpp
            tests/hooks_test.cpp tests/projectile_test.cpp tests/release_after_test.cpp tests/replication_test.cpp
    LINK crimson_pool poolcheck_engine)
  poolcheck_reflect(pool_tests DIRS tests)
endif()
