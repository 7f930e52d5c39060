# Each folder with a fault.patch is a planted fault. docs/search.md says how to add one.
include(${PROJECT_SOURCE_DIR}/ci/cmake/faults.cmake)

add_library(poolcheck_worker_main OBJECT EXCLUDE_FROM_ALL worker_main.cpp)
target_link_libraries(poolcheck_worker_main PUBLIC poolcheck_worker)
poolcheck_own_target(poolcheck_worker_main)

poolcheck_game_modules_of(poolcheck sound_modules)
add_custom_target(poolcheck_fault_programs)
file(GLOB patches CONFIGURE_DEPENDS */fault.patch)
foreach(patch IN LISTS patches)
  cmake_path(GET patch PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  poolcheck_add_fault("${folder}" MAIN poolcheck_worker_main MODULES ${sound_modules})
  add_dependencies(poolcheck_fault_programs fault-${name})
endforeach()

if(POOLCHECK_BUILD_TESTS)
  add_subdirectory(tests)
endif()
