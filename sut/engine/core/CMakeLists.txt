poolcheck_add_part(poolcheck_engine_core
  SOURCES src/archive.cpp src/assumptions.cpp src/bindings.cpp src/color.cpp src/console.cpp
          src/container_support.cpp src/delegates.cpp src/diagnostics.cpp src/hash_index.cpp src/interpolation.cpp
          src/modules.cpp src/name.cpp src/object_table.cpp src/printf.cpp src/random.cpp src/rotation.cpp
          src/string.cpp src/text.cpp src/to_string.cpp src/transform.cpp src/vector.cpp
  INCLUDES Public include)

# The properties come first: RapidCheck cannot be included once Unreal's `check` macro is defined.
poolcheck_add_tests(poolcheck_engine_core_tests
  SOURCES tests/sequence_properties_test.cpp tests/keyed_properties_test.cpp tests/string_properties_test.cpp
          tests/containers_test.cpp tests/delegates_test.cpp tests/math_test.cpp tests/runtime_test.cpp
          tests/text_test.cpp
  LINK poolcheck_engine_core poolcheck_seeded_property)
