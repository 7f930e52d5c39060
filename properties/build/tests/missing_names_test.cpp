#include "build/missing_names.h"

#include <gmock/gmock.h>

#include "text/files.h"
#include "text/tests/scratch_folder.h"

namespace poolcheck {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> names_in(const std::vector<MissingName>& list) {
    std::vector<std::string> names;
    names.reserve(list.size());
    for (const MissingName& each : list) {
        names.push_back(each.name);
    }
    return names;
}

TEST(MissingNames, AreReadFromGccInEitherQuotingAndFromClang) {
    const BuildErrors errors = read_build_errors(
        "a b.cpp:1:5: error: \u2018UWidget\u2019 was not declared in this scope; did you mean \u2018UWorld\u2019?\n"
        "a b.cpp:2:5: error: 'class TArray<int>' has no member named 'Heapify'\n"
        "a b.cpp:3:5: error: 'Noise' is not a member of 'FMath'\n"
        "a b.cpp:4:5: error: invalid use of incomplete type 'class UAnimInstance'\n"
        "a b.cpp:5:5: error: 'virtual void AMine::Jump(float)' marked 'override', but does not override\n"
        "a b.cpp:6:5: error: no member named 'Crouch' in 'APawn'\n"
        "a b.cpp:7:5: error: unknown type name 'UWidget'\n",
        "");
    EXPECT_THAT(names_in(errors.names), ElementsAre("UWidget", "TArray::Heapify", "FMath::Noise", "UAnimInstance",
                                                    "AMine::Jump", "APawn::Crouch"));
    EXPECT_THAT(errors.names[0].places, ElementsAre("a b.cpp:1", "a b.cpp:7"));
    EXPECT_THAT(errors.others, IsEmpty());
}

TEST(MissingNames, LeaveOutAVariableWhoseTypeIsMissing) {
    const ScratchFolder folder;
    write_file(folder / "Mine.h", "UWidget* Label;\n");
    const BuildErrors errors = read_build_errors(folder / "Mine.h:1:1: error: 'UWidget' does not name a type\n" +
                                                     folder / "Mine.h:1:9: error: expected ';'\n" +
                                                     "Mine.cpp:9:1: error: 'Label' was not declared in this scope\n",
                                                 "");
    EXPECT_THAT(names_in(errors.names), ElementsAre("UWidget"));
    EXPECT_THAT(errors.others, IsEmpty());
}

TEST(MissingNames, AMissingBaseClassHidesWhatWouldBeInherited) {
    const ScratchFolder folder;
    write_file(folder / "Car.h", "class ACar : public AVehicle\n{\n");
    const BuildErrors errors = read_build_errors(folder / "Car.h:2:1: error: expected class-name before '{' token\n" +
                                                     "Car.cpp:9:1: error: 'Destroy' was not declared in this scope\n",
                                                 "");
    EXPECT_THAT(names_in(errors.names), ElementsAre("AVehicle"));
}

TEST(MissingNames, ErrorsInGeneratedCodeCountOnlyWhenThereAreNoOthers) {
    const std::string echo = "/cache/unit.cpp:1:1: error: 'Super' has not been declared\n";
    const std::string cause = "a.cpp:8:1: error: 'Jump' is not a member of 'AMine::Super' {aka 'AActor'}\n";
    EXPECT_THAT(names_in(read_build_errors(echo + cause, "", {"/cache"}).names), ElementsAre("AActor::Jump"));
    EXPECT_THAT(names_in(read_build_errors(echo, "", {"/cache"}).names), ElementsAre("Super"));
}

TEST(MissingNames, IncludesAndUndefinedFunctionsAreListedApart) {
    const BuildErrors errors = read_build_errors(
        "a.cpp:1:10: fatal error: Windows.h: No such file or directory\n"
        "a.cpp:(.text+0x5): undefined reference to `AMine::Arm()'\n"
        "ld.lld: error: undefined symbol: AMine::Disarm()\n",
        "a.h:3: Blueprint/UserWidget.h\n");
    EXPECT_THAT(names_in(errors.includes), ElementsAre("Blueprint/UserWidget.h", "Windows.h"));
    EXPECT_THAT(names_in(errors.undefined), ElementsAre("AMine::Arm()", "AMine::Disarm()"));
    EXPECT_THAT(describe_build_errors(errors, "log"), HasSubstr("Blueprint/UserWidget.h  a.h:3\n"));
}

TEST(MissingNames, AreAllListedWhileOtherErrorsAreCutShort) {
    BuildErrors errors;
    for (int number = 1; number <= 40; ++number) {
        errors.names.push_back({"FName" + std::to_string(number), {"a.cpp:1"}});
        errors.others.push_back("mistake " + std::to_string(number));
    }
    errors.includes = errors.undefined = errors.names;
    const std::string text = describe_build_errors(errors, "log");
    for (const char* const next : {"Missing names", "Declared, but", "Other errors"}) {
        EXPECT_THAT(text, HasSubstr(std::string("  FName39  a.cpp:1\n  FName40  a.cpp:1\n\n") + next));
    }
    EXPECT_THAT(text, HasSubstr("  mistake 12\n  and 28 more\n"));
}

TEST(MissingNames, APlainMistakeIsShownAsItIsWithNoAdviceAboutStandIns) {
    const std::string text = describe_build_errors(read_build_errors("a.cpp:4:2: error: expected ';'\n", ""), "log");
    EXPECT_THAT(text, HasSubstr("a.cpp:4: expected ';'"));
    EXPECT_THAT(text, testing::Not(HasSubstr("--stand-ins")));
}

}  // namespace
}  // namespace poolcheck
