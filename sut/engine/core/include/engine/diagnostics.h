// Where failed assertions, log lines and calls that the engine does not simulate end up.
#pragma once

#include <cstdint>
#include <string_view>

namespace poolcheck::engine {

// Numbered as ELogVerbosity is.
enum class LogLevel : std::uint8_t { fatal = 1, error, warning, display, log, verbose, very_verbose };

// The views are valid only during the call that receives them.
struct Failure {
    std::string_view expression;
    std::string_view message;
    std::string_view file;
    int line = 0;
};

struct LogLine {
    std::string_view category;
    LogLevel level = LogLevel::log;
    std::string_view message;
    std::string_view file;
    int line = 0;
};

// Each function prints to standard error unless overridden.
class DiagnosticSink {
public:
    virtual ~DiagnosticSink() = default;

    // A failed check or a Fatal log. The process aborts when this returns.
    virtual void check_failed(const Failure& failure);
    virtual void ensure_failed(const Failure& failure);
    virtual void unsupported(std::string_view what);
    virtual void log(const LogLine& line);
};

// Returns the previous sink. Null stands for the one that prints.
DiagnosticSink* set_diagnostic_sink(DiagnosticSink* sink);

// Lines quieter than this are not formatted, nor are their arguments evaluated. It starts at warning.
void set_log_level(LogLevel level);
LogLevel log_level();

void report_unsupported(std::string_view what);

}  // namespace poolcheck::engine
