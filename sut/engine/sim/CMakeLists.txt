poolcheck_add_part(poolcheck_engine_clock SOURCES src/clock.cpp INCLUDES include PRIVATE Boost::headers Threads::Threads)
poolcheck_add_tests(poolcheck_engine_clock_tests SOURCES tests/clock_test.cpp LINK poolcheck_engine_clock)
