#include "header_tool/encoding.h"

#include <algorithm>

namespace poolcheck::header_tool {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int trailing = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>((0xFF80U >> trailing) | (code >> (6 * trailing)));
    for (int index = trailing - 1; index >= 0; --index) {
        text += static_cast<char>(0x80U | ((code >> (6 * index)) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit_at = [&](std::size_t at) -> char32_t {
        const auto first = static_cast<unsigned char>(bytes[at]);
        const auto second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit_at(at);
        if ((code & 0xFC00U) == 0xD800 && at + 3 < bytes.size() && (unit_at(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit_at(at) & 0x3FFU));
        }
        append_utf8(text, code);
    }
    return text;
}

bool is_utf8(std::string_view bytes) {
    int awaited = 0;
    for (const unsigned char byte : bytes) {
        const bool is_trailing = (byte & 0xC0U) == 0x80;
        if (is_trailing != (awaited > 0) || byte > 0xF4) {
            return false;
        }
        if (is_trailing) {
            --awaited;
        } else if (byte >= 0xC0) {
            awaited = byte < 0xE0 ? 1 : byte < 0xF0 ? 2 : 3;
        }
    }
    return awaited == 0;
}

std::string from_latin1(std::string_view bytes) {
    std::string text;
    for (const unsigned char byte : bytes) {
        append_utf8(text, byte);
    }
    return text;
}

std::string with_plain_line_ends(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            plain += text[at];
        } else if (text.substr(at + 1, 1) != "\n") {
            plain += '\n';
        }
    }
    return plain;
}

}  // namespace

SourceText decode(std::string_view bytes) {
    // Without a mark, UTF-16 shows in its first character, which in source code is ASCII.
    const bool big_endian = bytes.starts_with("\xFE\xFF") || (bytes.size() > 1 && bytes[0] == 0);
    const bool little_endian = bytes.starts_with("\xFF\xFE") || (bytes.size() > 1 && bytes[1] == 0);
    const bool utf16 = big_endian || little_endian;
    const std::string widened = utf16 ? from_utf16(bytes, big_endian) : "";

    std::string_view text = utf16 ? widened : bytes;
    if (text.starts_with("\xEF\xBB\xBF")) {
        text.remove_prefix(3);
    }
    return {is_utf8(text) ? with_plain_line_ends(text) : with_plain_line_ends(from_latin1(text)), utf16};
}

}  // namespace poolcheck::header_tool
