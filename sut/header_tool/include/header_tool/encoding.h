// Text files as editors save them.
#pragma once

#include <string>
#include <string_view>

namespace poolcheck::header_tool {

/// Converts UTF-16 of either byte order, with or without a mark. Drops the mark, and makes each line end a \n.
/// Bytes of any other encoding are kept.
std::string plain_text(std::string_view bytes);

struct SourceText {
    std::string text;  ///< UTF-8 with \n line ends and no byte order mark.
    bool was_utf16 = false;
};

/// Takes what plain_text does. A file that is neither UTF-8 nor UTF-16 counts as Latin-1.
SourceText decode(std::string_view bytes);

}  // namespace poolcheck::header_tool
