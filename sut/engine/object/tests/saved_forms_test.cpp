// Nothing here names the module's classes, so this also shows that their registration survives the link.
#include "fixture.h"

namespace poolcheck::engine {
namespace {

using SavedForms = ObjectTest;

TEST_F(SavedForms, CompileUneditedAndKeepTheirFilesAndLines) {
    UClass* type = find_class("UNarrow");
    ASSERT_NE(type, nullptr);
    auto* object = NewObject<UObject>(nullptr, type);
    EXPECT_EQ(function(object, "Answer").invoke(*object), Value::of_integer(42));
    EXPECT_EQ(find_property(*type, "Icon"), nullptr);
    EXPECT_EQ(shown(object, "Word"), "\"\xED\x95\x9C\"");
    EXPECT_THAT(property(object, "Word").file, testing::EndsWith("saved forms/Sub Folder/Wide.h"));
    EXPECT_EQ(property(object, "Word").line, 14);
}

}  // namespace
}  // namespace poolcheck::engine
