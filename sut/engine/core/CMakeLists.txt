poolcheck_add_part(poolcheck_engine_core
  SOURCES src/archive.cpp src/assumptions.cpp src/bindings.cpp src/color.cpp src/console.cpp
          src/container_support.cpp src/delegates.cpp src/diagnostics.cpp src/hash_index.cpp src/interpolation.cpp
          src/modules.cpp src/name.cpp src/object_table.cpp src/printf.cpp src/random.cpp src/rotation.cpp
          src/string.cpp src/text.cpp src/to_string.cpp src/transform.cpp src/vector.cpp
  INCLUDES Public include)
