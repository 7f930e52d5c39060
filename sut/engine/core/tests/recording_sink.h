#pragma once

#include <string>
#include <vector>

#include "engine/diagnostics.h"

// Collects diagnostics for as long as it exists.
class RecordingSink : public poolcheck::engine::DiagnosticSink {
public:
    RecordingSink() : previous_(poolcheck::engine::set_diagnostic_sink(this)) {}
    ~RecordingSink() override { poolcheck::engine::set_diagnostic_sink(previous_); }

    void ensure_failed(const poolcheck::engine::Failure& failure) override {
        lines.push_back("ensure " + std::string(failure.expression) + ": " + std::string(failure.message));
    }
    void unsupported(std::string_view what) override { lines.push_back("unsupported " + std::string(what)); }
    void log(const poolcheck::engine::LogLine& line) override {
        lines.push_back(std::string(line.category) + ": " + std::string(line.message));
    }

    std::vector<std::string> lines;

private:
    DiagnosticSink* previous_;
};
