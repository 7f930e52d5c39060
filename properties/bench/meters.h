// What the workloads read from the operating system, and how they hand it to bench.py.
#pragma once

#include <initializer_list>
#include <string_view>
#include <utility>

namespace poolcheck::bench {

// User and system time of this process and of its workers that have ended.
double processor_seconds();
double peak_resident_megabytes();
double heap_bytes_in_use();

// Prints one JSON object on a line.
void print_sample(std::string_view name, std::initializer_list<std::pair<std::string_view, double>> figures);

}  // namespace poolcheck::bench
