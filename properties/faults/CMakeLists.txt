poolcheck_add_part(poolcheck_faults SOURCES bundled_catalogue.cpp fault.cpp score.cpp PUBLIC poolcheck_search
                   PRIVATE poolcheck_trace fmt::fmt nlohmann_json::nlohmann_json)
set_property(SOURCE bundled_catalogue.cpp PROPERTY COMPILE_DEFINITIONS
             POOLCHECK_FAULT_FOLDER="${PROJECT_SOURCE_DIR}/scenarios/faults"
             POOLCHECK_BUILD_FOLDER="${CMAKE_BINARY_DIR}" POOLCHECK_CMAKE="${CMAKE_COMMAND}")
poolcheck_optimise_lightly(poolcheck_faults)
