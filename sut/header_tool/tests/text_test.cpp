#include "reading.h"

namespace poolcheck::header_tool {
namespace {

std::string active_text(std::string_view source) {
    return spell(active_tokens(source));
}

bool holds(const std::string& condition, const std::string& definitions = "") {
    return active_text(definitions + "\n#if " + condition + "\nyes\n#endif") == "yes";
}

TEST(Encoding, MarksAndLineEndsAreDropped) {
    EXPECT_EQ(decode("\xEF\xBB\xBFone\r\ntwo\rthree\n").text, "one\ntwo\nthree\n");
}

TEST(Encoding, Utf16IsReadInBothOrdersWithOrWithoutAMark) {
    for (const bool big_endian : {false, true}) {
        for (const std::u16string mark : {u"", u"\uFEFF"}) {
            const SourceText source = decode(as_utf16(mark + u"// \u00E9\uD55C\U0001F600\r\nx", big_endian));
            EXPECT_EQ(source.text, "// \xC3\xA9\xED\x95\x9C\xF0\x9F\x98\x80\nx");
            EXPECT_TRUE(source.was_utf16);
        }
    }
}

TEST(Encoding, HalfOfAUtf16PairSparesWhatFollowsIt) {
    const std::u16string text{u'a', 0xD83D, u'\n', 0xDE00, u'b', 0xD83D};
    EXPECT_EQ(decode(as_utf16(text, false)).text, "a\uFFFD\n\uFFFDb\uFFFD");
}

TEST(Encoding, BytesThatAreNotUtf8AreLatin1) {
    EXPECT_EQ(decode("// \xA9 caf\xE9").text, "// \xC2\xA9 caf\xC3\xA9");
    EXPECT_EQ(decode("// \xC2\xA9").text, "// \xC2\xA9");
}

TEST(Lexer, CommentsAndLiteralsHideWhatIsInThem) {
    const Tokens tokens = lex("a /* UCLASS( */ \"x\\\"//\" // }\n'}' R\"z(\n)\")z\" 1'000 b::c");
    std::vector<std::string> texts;
    for (const Token& token : tokens) {
        texts.push_back(token.text);
    }
    EXPECT_THAT(texts, ElementsAre("a", "\"x\\\"//\"", "'}'", "R\"z(\n)\")z\"", "1'000", "b", "::", "c"));
    EXPECT_EQ(tokens.back().line, 3);
}

TEST(Lexer, JoinedLinesKeepTheirNumbers) {
    const Tokens tokens = lex("// comment \\\nstill comment\nUPRO\\ \nPERTY x");
    EXPECT_EQ(spell(tokens), "UPROPERTY x");
    EXPECT_EQ(tokens[0].line, 3);
    EXPECT_EQ(tokens[1].line, 4);
}

TEST(Preprocessor, TakesOneBranchAndNothingInsideASkippedOne) {
    EXPECT_EQ(active_text("#if WITH_EDITOR\n#if 1\na\n#else\nb\n#endif\n#elif 1\nc\n#elif 1\nd\n#else\ne\n#endif"),
              "c");
    EXPECT_EQ(active_text("#define A\n#ifdef A\na\n#endif\n#undef A\n#ifndef A\nb\n#endif"), "a b");
}

TEST(Preprocessor, ProseInDirectivesAndSkippedBlocksIsHarmless) {
    EXPECT_EQ(active_text("#pragma region Don't touch\na\n#if 0\nit's { (\n#if nonsense ((\n#endif\n#endif\nb"), "a b");
}

TEST(Preprocessor, ConditionsFollowTheCompilersArithmetic) {
    EXPECT_TRUE(holds("1 + 2 * 3 == 7 && !(4 >= 5) && (1 << 4) == 0x10 && (0 ? 0 : -1) < 0"));
    EXPECT_TRUE(holds("!( UE_BUILD_SHIPPING || UE_BUILD_TEST )"));
    EXPECT_TRUE(holds("defined(A) && !defined B", "#define A 0"));
    EXPECT_FALSE(holds("LOOP", "#define LOOP LOOP"));
    const std::string version = "#define N(a, b) (a * 100 + b)\n#define OLDER(...) (505 < N(__VA_ARGS__))";
    EXPECT_TRUE(holds("OLDER(5, 6) && !OLDER(5, 4)", version));
}

TEST(Preprocessor, ErrorsNameTheirLine) {
    EXPECT_EQ(error_in("\n#if 1\n"), "2: this #if has no #endif");
    EXPECT_EQ(error_in("\n\n#else\n"), "3: this #else has no #if");
    EXPECT_EQ(error_in("#if 1 +\n#endif"), "1: cannot read this condition");
    EXPECT_EQ(error_in("\n/* open"), "2: this comment never ends");
}

TEST(Preprocessor, RunawayInputIsAnErrorAndNotAHang) {
    std::string doubling = "#define M0 1\n";
    for (int level = 1; level <= 40; ++level) {
        const std::string previous = " M" + std::to_string(level - 1);
        doubling.append("#define M" + std::to_string(level)).append(previous).append(" +").append(previous) += '\n';
    }
    EXPECT_THAT(error_in(doubling + "#if M40\n#endif"), HasSubstr("expand too far"));
    EXPECT_THAT(error_in("#if " + std::string(5000, '(') + "\n#endif"), HasSubstr("cannot read"));
}

}  // namespace
}  // namespace poolcheck::header_tool
