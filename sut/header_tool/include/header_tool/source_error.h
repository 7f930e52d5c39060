#pragma once

#include <stdexcept>
#include <string>

namespace poolcheck::header_tool {

/// Something in a source file that cannot be read. Whoever knows the file adds its name.
class SourceError : public std::runtime_error {
public:
    SourceError(int line, const std::string& message) : std::runtime_error(message), line_(line) {}

    int line() const { return line_; }

private:
    int line_;
};

}  // namespace poolcheck::header_tool
