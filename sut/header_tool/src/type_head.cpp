#include "type_head.h"

#include "unreal_macros.h"

namespace poolcheck::header_tool {
namespace {

std::vector<Base> read_bases(TokenSpan list, Access default_access) {
    std::vector<Base> bases;
    for (const TokenSpan item : split_list(list)) {
        Cursor cursor(item);
        bool is_virtual = cursor.accept("virtual");
        const std::optional<Access> access = access_named(cursor.peek());
        if (access) {
            cursor.take();
        }
        is_virtual = cursor.accept("virtual") || is_virtual;
        // A virtual base has no fixed offset, so it is as far out of reach as a private one.
        bases.push_back({spell(cursor.rest()), is_virtual ? Access::private_access : access.value_or(default_access)});
    }
    return bases;
}

}  // namespace

std::optional<Access> access_named(const Token& token) {
    if (!is_any(token, {"public", "protected", "private"})) {
        return std::nullopt;
    }
    return token.is("public")      ? Access::public_access
           : token.is("protected") ? Access::protected_access
                                   : Access::private_access;
}

std::optional<TypeDefinition> take_type_definition(Cursor& cursor) {
    if (!is_any(cursor.peek(), {"class", "struct", "union", "enum"})) {
        return std::nullopt;
    }
    Cursor ahead = cursor;
    TypeDefinition definition;
    definition.line = ahead.peek().line;
    definition.keyword = ahead.take().text;
    // The name is the last word: macros may come before it.
    while (ahead.peek().is_word() || ahead.peek().is("::")) {
        definition.is_nameable = definition.is_nameable && !ahead.peek().is("::") && !ahead.peek(1).is("<");
        if (!is_any(ahead.peek(), {"class", "struct", "final"})) {
            definition.name = ahead.peek().text;
        }
        ahead.skip_item();
    }
    if (ahead.accept(":")) {
        const std::size_t start = ahead.position();
        while (!ahead.at_end() && !is_any(ahead.peek(), {"{", ";"}) && !is_reflection_macro(ahead.peek())) {
            ahead.skip_item();
        }
        definition.bases = read_bases(ahead.since(start),
                                      definition.keyword == "class" ? Access::private_access : Access::public_access);
    }
    if (!ahead.peek().is("{")) {
        return std::nullopt;
    }
    definition.body = ahead.take_group();
    cursor = ahead;
    return definition;
}

Enum read_enum(const TypeDefinition& definition) {
    Enum result;
    result.name = definition.name;
    for (const TokenSpan item : split_list(definition.body)) {
        if (item.empty() || !item[0].is_word()) {
            continue;
        }
        Enumerator enumerator{item[0].text};
        for (Cursor cursor(item); !cursor.at_end(); cursor.take()) {
            if (cursor.peek().is("UMETA") && cursor.peek(2).is_word()) {
                enumerator.is_hidden = take_specifiers(cursor).contains("hidden");
            }
        }
        result.enumerators.push_back(enumerator);
    }
    return result;
}

}  // namespace poolcheck::header_tool
