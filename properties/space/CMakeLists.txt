poolcheck_add_part(poolcheck_space SOURCES references.cpp space.cpp PUBLIC poolcheck_data)
