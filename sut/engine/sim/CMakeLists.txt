poolcheck_add_part(poolcheck_engine_clock SOURCES src/clock.cpp INCLUDES include
                   PUBLIC poolcheck_engine_core PRIVATE Boost::headers Threads::Threads)
poolcheck_add_tests(poolcheck_engine_clock_tests SOURCES tests/clock_test.cpp LINK poolcheck_engine_clock)

poolcheck_add_part(poolcheck_engine_sim SOURCES src/machines.cpp src/simulation.cpp INCLUDES include PUBLIC poolcheck_engine_net)
add_library(poolcheck_engine INTERFACE)
target_link_libraries(poolcheck_engine INTERFACE poolcheck_engine_sim)

# The net driver is tested through the Simulation, since it needs worlds to run between.
file(GLOB net_tests CONFIGURE_DEPENDS tests/net/*.cpp)
poolcheck_add_tests(poolcheck_engine_net_tests SOURCES ${net_tests} LINK poolcheck_engine)
if(POOLCHECK_BUILD_TESTS)
  poolcheck_reflect(poolcheck_engine_net_tests DIRS tests/net)
endif()
