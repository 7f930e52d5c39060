#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "header_tool/encoding.h"
#include "header_tool/parser.h"
#include "header_tool/preprocessor.h"
#include "header_tool/source_error.h"

namespace poolcheck::header_tool {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

inline Tokens active_tokens(std::string_view bytes) {
    Macros macros;
    return preprocess(lex(decode(bytes).text), macros).tokens;
}

inline Header read_header(std::string_view bytes) {
    return parse(active_tokens(bytes));
}

/// The class whose body, from line 2 on, is `body`.
inline Record read_class(const std::string& body) {
    return read_header("UCLASS() class AMine : public AActor { GENERATED_BODY()\n" + body + "\n};").records.at(0);
}

/// "LINE: MESSAGE", or nothing.
inline std::string error_in(std::string_view bytes) {
    try {
        read_header(bytes);
    } catch (const SourceError& error) {
        return std::to_string(error.line()) + ": " + error.what();
    }
    return "";
}

/// Of members, functions or enumerators, with spaces between.
template <class Items>
std::string names_of(const Items& items) {
    std::string names;
    for (const auto& item : items) {
        names += (names.empty() ? "" : " ") + item.name;
    }
    return names;
}

inline std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

}  // namespace poolcheck::header_tool
