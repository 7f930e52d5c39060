# The plain data that every part of the harness shares: traces, findings and what a scenario offers.
add_library(poolcheck_data INTERFACE)
target_include_directories(poolcheck_data INTERFACE . api/include)
target_link_libraries(poolcheck_data INTERFACE poolcheck_model)

add_subdirectory(text)
add_subdirectory(trace)
add_subdirectory(process)
add_subdirectory(space)
add_subdirectory(shrink)
add_subdirectory(generate)
add_subdirectory(worker)
add_subdirectory(search)
add_subdirectory(faults)
