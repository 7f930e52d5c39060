#include "unreal_macros.h"

#include "header_tool/source_error.h"

namespace poolcheck::header_tool {
namespace {

bool is_bare_decoration(const Token& token) {
    return token.text.starts_with("FORCEINLINE") || token.text.starts_with("PRAGMA_") ||
           is_any(token, {"FORCENOINLINE", "UE_NODISCARD", "UE_FORCEINLINE_HINT", "UE_API", "inline", "constexpr",
                          "explicit", "mutable"});
}

bool is_called_decoration(const Token& token) {
    return is_any(token, {"UPARAM", "UDELEGATE", "UE_DEPRECATED", "UE_DEPRECATED_FORGAME", "DEPRECATED", "alignas",
                          "__attribute__", "__declspec", "_Pragma"});
}

}  // namespace

bool is_type_macro(const Token& token) {
    return is_any(token, {"UCLASS", "USTRUCT", "UINTERFACE", "UENUM"});
}

bool is_body_macro(const Token& token) {
    return is_any(token, {"GENERATED_BODY", "GENERATED_UCLASS_BODY", "GENERATED_USTRUCT_BODY",
                          "GENERATED_UINTERFACE_BODY", "GENERATED_IINTERFACE_BODY"});
}

bool is_reflection_macro(const Token& token) {
    return is_type_macro(token) || is_body_macro(token) || is_any(token, {"UPROPERTY", "UFUNCTION"});
}

bool is_export_macro(const Token& token) {
    return token.is_word() && token.text.ends_with("_API") &&
           token.text.find_first_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos;
}

Specifiers take_specifiers(Cursor& cursor) {
    const Token& macro = cursor.take();
    if (!cursor.peek().is("(")) {
        throw SourceError(macro.line, "expected '(' after " + macro.text);
    }
    Specifiers specifiers;
    for (const TokenSpan item : split_list(cursor.take_group())) {
        if (item.empty()) {
            continue;
        }
        if (!item[0].is_word() || (item.size() > 1 && !is_any(item[1], {"=", "("}))) {
            throw SourceError(item[0].line, "cannot read the specifier '" + spell(item) + "' of " + macro.text +
                                                "; specifiers are Name or Name=Value, with commas between them");
        }
        std::string value = item.size() > 2 && item[1].is("=") ? spell(item.subspan(2)) : "";
        std::erase(value, '"');
        specifiers[lower_case(item[0].text)] = value;
    }
    return specifiers;
}

Tokens without_decorations(TokenSpan tokens) {
    Tokens kept;
    for (Cursor cursor(tokens); !cursor.at_end();) {
        if (cursor.peek().is("[") && cursor.peek(1).is("[")) {
            cursor.take_group();
            continue;
        }
        const Token& token = cursor.take();
        if (is_called_decoration(token) && cursor.peek().is("(")) {
            cursor.take_group();
        } else if (!is_bare_decoration(token) && !(is_export_macro(token) && cursor.peek().is_word())) {
            kept.push_back(token);
        }
    }
    return kept;
}

}  // namespace poolcheck::header_tool
