#include "engine/diagnostics.h"

#include <cstdio>
#include <cstdlib>
#include <utility>

#include "Logging/LogMacros.h"
#include "Misc/AssertionMacros.h"
#include "Misc/OutputDevice.h"

DEFINE_LOG_CATEGORY(LogTemp)
DEFINE_LOG_CATEGORY(LogCore)

namespace poolcheck::engine {
namespace {

DiagnosticSink printing_sink;
DiagnosticSink* current_sink = &printing_sink;
LogLevel quietest_level = LogLevel::warning;

void print_line(const std::string& line) {
    std::fprintf(stderr, "%s\n", line.c_str());
}

void print_failure(const char* kind, const Failure& failure) {
    print_line(std::string(failure.file) + ":" + std::to_string(failure.line) + ": " + kind + " failed: " +
               std::string(failure.expression) + (failure.message.empty() ? "" : ": ") + std::string(failure.message));
}

void emit_log(const FLogCategoryBase& category, ELogVerbosity::Type level, const char* file, int line,
              const std::string& message) {
    if (level == ELogVerbosity::Fatal) {
        fail_check("a Fatal log", file, line, "%s", {message.c_str()});
    }
    current_sink->log({category.Name, static_cast<LogLevel>(level), message, file, line});
}

struct LogDevice final : FOutputDevice {
    void Serialize(const TCHAR* Text, ELogVerbosity::Type Verbosity, const FName& /*Category*/) override {
        if (!LogCore.IsSuppressed(Verbosity)) {
            emit_log(LogCore, Verbosity, "", 0, Text);
        }
    }
} log_device;

}  // namespace

void DiagnosticSink::check_failed(const Failure& failure) {
    print_failure("check", failure);
}

void DiagnosticSink::ensure_failed(const Failure& failure) {
    print_failure("ensure", failure);
}

void DiagnosticSink::unsupported(std::string_view what) {
    print_line("not simulated: " + std::string(what));
}

void DiagnosticSink::log(const LogLine& line) {
    print_line(std::string(line.category) + ": " + std::string(line.message));
}

DiagnosticSink* set_diagnostic_sink(DiagnosticSink* sink) {
    return std::exchange(current_sink, sink != nullptr ? sink : &printing_sink);
}

void set_log_level(LogLevel level) {
    quietest_level = level;
}

LogLevel log_level() {
    return quietest_level;
}

void report_unsupported(std::string_view what) {
    current_sink->unsupported(what);
}

void fail_check(const char* expression, const char* file, int line, const char* format,
                std::initializer_list<PrintfArgument> arguments) {
    current_sink->check_failed({expression, format_printf(format, arguments), file, line});
    std::abort();
}

bool fail_ensure(const char* expression, const char* file, int line, const char* format,
                 std::initializer_list<PrintfArgument> arguments) {
    current_sink->ensure_failed({expression, format_printf(format, arguments), file, line});
    return false;
}

void write_log(const FLogCategoryBase& category, ELogVerbosity::Type level, const char* file, int line,
               const char* format, std::initializer_list<PrintfArgument> arguments) {
    emit_log(category, level, file, line, format_printf(format, arguments));
}

void write_structured_log(const FLogCategoryBase& category, ELogVerbosity::Type level, const char* file, int line,
                          const char* format, std::initializer_list<std::string> arguments) {
    std::string message = format;
    std::size_t done = 0;
    for (const std::string& argument : arguments) {
        const std::size_t open = message.find('{', done);
        const std::size_t close = message.find('}', open);
        if (close == std::string::npos) {
            break;
        }
        message.replace(open, close - open + 1, argument);
        done = open + argument.size();
    }
    emit_log(category, level, file, line, message);
}

}  // namespace poolcheck::engine

FOutputDevice* const GLog = &poolcheck::engine::log_device;

bool FLogCategoryBase::IsSuppressed(ELogVerbosity::Type Level) const {
    return Level != ELogVerbosity::Fatal &&
           (Level > Verbosity || static_cast<poolcheck::engine::LogLevel>(Level) > poolcheck::engine::log_level());
}
