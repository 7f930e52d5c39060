// Source files as editors save them.
#pragma once

#include <string>
#include <string_view>

namespace poolcheck::header_tool {

struct SourceText {
    std::string text;  ///< UTF-8 with \n line ends and no byte order mark.
    bool was_utf16 = false;
};

/// Takes UTF-8, UTF-16 of either byte order with or without a mark, and otherwise Latin-1.
SourceText decode(std::string_view bytes);

}  // namespace poolcheck::header_tool
