file(GLOB sources CONFIGURE_DEPENDS *.cpp verbs/*.cpp)
poolcheck_add_part(poolcheck_cli SOURCES ${sources} PUBLIC poolcheck_data
                   PRIVATE poolcheck_build poolcheck_explore poolcheck_faults poolcheck_report poolcheck_worker
                           CLI11::CLI11 fmt::fmt GTest::gtest)
# Nothing here is on a hot path, and optimising CLI11 takes several times as long as compiling it.
target_compile_options(poolcheck_cli PRIVATE -O0)
set_source_files_properties(command_line.cpp googletest.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
