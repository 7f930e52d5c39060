# A game's own suite. consumer_test.sh copies this out of the checkout and gives it a Source folder.
cmake_minimum_required(VERSION 3.22)
project(game LANGUAGES CXX)
enable_testing()

if(POOLCHECK_GIT_URL)
  include(FetchContent)
  FetchContent_Declare(poolcheck GIT_REPOSITORY ${POOLCHECK_GIT_URL} GIT_TAG ${POOLCHECK_GIT_TAG})
  FetchContent_MakeAvailable(poolcheck)
else()
  find_package(poolcheck 0.1 REQUIRED)
endif()

poolcheck_add_suite(game_checks DIRS Source LINK poolcheck::crimson ALL_CLASSES TEST_ARGS --seed 1)
