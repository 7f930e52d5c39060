#include "engine/printf.h"

#include <cstdio>
#include <string_view>

namespace poolcheck::engine {
namespace {

template <class T>
std::string print_one(const std::string& conversion, T value) {
    const int length = std::snprintf(nullptr, 0, conversion.c_str(), value);
    std::string text(length > 0 ? length : 0, '\0');
    std::snprintf(text.data(), text.size() + 1, conversion.c_str(), value);
    return text;
}

bool is_one_of(char letter, std::string_view letters) {
    return letters.find(letter) != std::string_view::npos;
}

// `start` is the percent sign with flags, width and precision. Where letter and argument disagree, the argument wins.
std::string print_argument(const std::string& start, char letter, const PrintfArgument& argument) {
    using Kind = PrintfArgument::Kind;
    const bool wants_real = is_one_of(letter, "fFeEgGaA");
    if (argument.kind == Kind::text && letter != 'p') {
        return print_one(start + 's',
                         argument.pointer != nullptr ? static_cast<const char*>(argument.pointer) : "(null)");
    }
    if (argument.kind == Kind::text || argument.kind == Kind::pointer) {
        // An address would differ from run to run.
        return argument.pointer != nullptr ? "(address)" : "(null)";
    }
    if (argument.kind == Kind::real) {
        return print_one(start + (wants_real ? letter : 'g'), argument.real);
    }
    if (wants_real) {
        return print_one(start + letter, static_cast<double>(argument.integer));
    }
    if (letter == 'c') {
        return print_one(start + letter, static_cast<int>(argument.integer));
    }
    if (is_one_of(letter, "uxXo")) {
        return print_one(start + "ll" + letter, argument.is_wide ? argument.integer : argument.integer & 0xFFFFFFFFLL);
    }
    return print_one(start + "lld", argument.integer);
}

}  // namespace

std::string format_printf(const char* format, std::initializer_list<PrintfArgument> arguments) {
    std::string text;
    const PrintfArgument* next = arguments.begin();
    for (const char* cursor = format; *cursor != '\0'; ++cursor) {
        if (*cursor == '%' && cursor[1] == '%') {
            text += *cursor++;
            continue;
        }
        if (*cursor != '%' || next == arguments.end()) {
            text += *cursor;
            continue;
        }
        std::string start = "%";
        for (++cursor; is_one_of(*cursor, "-+ #.*0123456789hlLzjt"); ++cursor) {
            if (*cursor == '*' && next + 1 != arguments.end()) {
                start += std::to_string(next++->integer);
            } else if (!is_one_of(*cursor, "*hlLzjt")) {
                start += *cursor;
            }
        }
        if (*cursor == '\0') {
            return text + start;
        }
        text += print_argument(start, *cursor, *next++);
    }
    return text;
}

}  // namespace poolcheck::engine
