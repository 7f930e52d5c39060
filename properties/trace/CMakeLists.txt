poolcheck_add_part(poolcheck_trace SOURCES names.cpp parse.cpp parse_step.cpp print.cpp validate.cpp values.cpp
                   PUBLIC poolcheck_text PRIVATE fmt::fmt)

poolcheck_add_tests(poolcheck_trace_tests
                    SOURCES tests/parse_test.cpp tests/round_trip_test.cpp tests/validate_test.cpp
                    LINK poolcheck_trace rapidcheck)

if(POOLCHECK_BUILD_TESTS AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # The parser's sources are compiled again here, with the fuzzer's instrumentation.
  add_executable(poolcheck_trace_fuzzer EXCLUDE_FROM_ALL tests/fuzz_trace.cpp names.cpp parse.cpp parse_step.cpp print.cpp
                 values.cpp ../text/files.cpp ../text/line_reader.cpp ../text/spelling.cpp ../text/split_lines.cpp)
  target_link_libraries(poolcheck_trace_fuzzer PRIVATE poolcheck_data fmt::fmt)
  target_compile_options(poolcheck_trace_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  target_link_options(poolcheck_trace_fuzzer PRIVATE -fsanitize=fuzzer,address,undefined)
  poolcheck_own_target(poolcheck_trace_fuzzer)
endif()
