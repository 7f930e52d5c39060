#include "text/line_reader.h"

namespace poolcheck {
namespace {

void append_utf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned extra = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(0xFF80U >> extra | code >> (6 * extra));
    for (unsigned index = extra; index-- > 0;) {
        text += static_cast<char>(0x80U | (code >> (6 * index) & 0x3FU));
    }
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return big_endian ? first << 8U | second : second << 8U | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if (code >> 10U == 0x36 && at + 3 < bytes.size() && unit(at + 2) >> 10U == 0x37) {
            code = 0x10000 + ((code & 0x3FFU) << 10U | (unit(at + 2) & 0x3FFU));
            at += 2;
        }
        append_utf8(text, code);
    }
    return text;
}

// Windows PowerShell writes UTF-16 when output is sent to a file.
std::string as_utf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return from_utf16(bytes.substr(2), bytes.front() == '\xFE');
    }
    return std::string(bytes.starts_with("\xEF\xBB\xBF") ? bytes.substr(3) : bytes);
}

}  // namespace

std::vector<std::string> split_lines(std::string_view bytes) {
    const std::string text = as_utf8(bytes);
    std::vector<std::string> lines(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\n' && text[at] != '\r') {
            lines.back() += text[at];
        } else if (text.compare(at, 2, "\r\n") != 0) {
            lines.emplace_back();
        }
    }
    return lines;
}

}  // namespace poolcheck
