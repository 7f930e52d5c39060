# Everything that runs inside a worker beside game code: the API's bodies, scenario plans, the runner and the checks.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../api/*.cpp ../plan/*.cpp *.cpp ../check/*.cpp)
list(FILTER sources EXCLUDE REGEX "/tests/[^/]*$")
poolcheck_add_part(poolcheck_run SOURCES ${sources} PUBLIC poolcheck_data poolcheck_engine PRIVATE poolcheck_trace fmt::fmt)
target_compile_definitions(poolcheck_run PRIVATE POOLCHECK_BUNDLED_POOL_MODULE="crimson_pool")

# What a scenario or a driver links.
add_library(poolcheck_api INTERFACE)
target_link_libraries(poolcheck_api INTERFACE poolcheck_run)
