# find_package(poolcheck) gives poolcheck_add_suite(), poolcheck_add_game_module() and poolcheck::crimson.
include(CMakeFindDependencyMacro)
find_dependency(Boost 1.74)
find_dependency(CLI11)
find_dependency(fmt)
find_dependency(GTest)
find_dependency(nlohmann_json)
find_dependency(rapidcheck)
find_dependency(Threads)

include(${CMAKE_CURRENT_LIST_DIR}/poolcheck-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/game_module.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/suite.cmake)

if(NOT TARGET poolcheck::crimson)
  add_library(poolcheck::crimson ALIAS crimson_driver)
endif()
