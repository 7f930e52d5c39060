#include <gmock/gmock.h>

#include "build/cache.h"
#include "build/job.h"
#include "build/kit.h"
#include "build/sources.h"
#include "build/starters.h"
#include "run/bad_input.h"
#include "text/files.h"
#include "text/tests/scratch_folder.h"

namespace poolcheck {
namespace {

using testing::ElementsAre;

TEST(Job, ReadsEscapesInADepfile) {
    EXPECT_THAT(parse_depfile("my\\ out.o: a\\ b.cpp \\\n c\\#$$.h\n"), ElementsAre("a b.cpp", "c#$.h"));
}

TEST(Job, RunsAgainOnlyAfterAChangeOrAFailure) {
    const ScratchFolder folder;
    write_file(folder / "in", "one");
    Job job{{"cp", {folder / "in", folder / "out"}}, folder / "out", {folder / "in"}};
    EXPECT_EQ(run_jobs({job}).ran, 1);
    EXPECT_EQ(run_jobs({job}).ran, 0);
    write_file(folder / "in", "three");
    EXPECT_EQ(run_jobs({job}).ran, 1);
    job.command.arguments.insert(job.command.arguments.begin(), "--no-such-option");
    EXPECT_EQ(run_jobs({job}).failed, 1);
    EXPECT_THAT(run_jobs({job}).errors, testing::HasSubstr("no-such-option"));
}

TEST(Job, RunsOneAtATimeIfToldTo) {
    const ScratchFolder folder;
    const auto job = [&](const std::string& output) {
        return Job{{"sh", {"-c", R"(mkdir "$0" && sleep 0.2 && rmdir "$0" && touch "$1")", folder / "busy", output}},
                   output};
    };
    const JobResults results = run_jobs({job(folder / "a"), job(folder / "b")}, {}, 1);
    EXPECT_EQ(results.ran, 2);
    EXPECT_EQ(results.errors, "");
}

TEST(Cache, DropsOnlyItsOwnFoldersAndOnlyThoseLongUnused) {
    const ScratchFolder cache;
    setenv("POOLCHECK_CACHE", cache.path().c_str(), 1);
    const std::vector<std::string> files{CacheFolder("game", {"old"}) / "file",
                                         CacheFolder("game", {"reused"}) / "file", cache / "not ours/file"};
    for (const std::string& file : files) {
        write_file(file, "");
    }
    for (const auto& entry : std::filesystem::recursive_directory_iterator(cache.path())) {
        std::filesystem::last_write_time(entry, entry.last_write_time() - std::chrono::days(40));
    }
    const CacheFolder reused("game", {"reused"});
    prune_cache();
    unsetenv("POOLCHECK_CACHE");
    EXPECT_THAT((std::vector{is_file(files[0]), is_file(files[1]), is_file(files[2])}), ElementsAre(false, true, true));
}

TEST(Kit, PathsFollowAMovedInstallation) {
    const ScratchFolder prefix;
    EXPECT_THROW(find_kit(prefix / "bin/poolcheck"), BadInput);
    write_file(prefix / "lib/poolcheck/poolcheck-kit.txt",
               "compiler c++\numbrella ../../include/all in one.h\nlibrary libb.a\nlibrary /usr/liba.a\ninclude \n");
    const Kit kit = find_kit(prefix / "bin/poolcheck");
    EXPECT_EQ(kit.umbrella, prefix / "include/all in one.h");
    EXPECT_THAT(kit.libraries, ElementsAre(prefix / "lib/poolcheck/libb.a", "/usr/liba.a"));
    EXPECT_TRUE(kit.include_folders.empty());
}

TEST(Sources, ALoneFileBringsItsOtherHalf) {
    const ScratchFolder folder;
    for (const char* file : {"Public/Guns/Mine.h", "Private/Guns/Mine.cpp", "Private/Guns/Other.cpp"}) {
        write_file(folder / file, "");
    }
    EXPECT_THAT(code_files_of(resolve_sources({{folder / "Public/Guns/Mine.h"}})),
                ElementsAre(folder / "Private/Guns/Mine.cpp", folder / "Public/Guns/Mine.h"));
    EXPECT_THROW(resolve_sources({{folder / "Absent.h"}}), BadInput);
}

TEST(Sources, APluginsEditorModulesAreLeftOut) {
    const ScratchFolder folder;
    write_file(folder / "Guns.uplugin", R"({"Modules": [{"Name": "Guns", "Type": "Runtime",},
                                                        {"Type": "Editor", "Name": "GunsEditor"},]})");
    for (const char* file : {"Guns/Guns.Build.cs", "Guns/Mine.cpp", "Tools/GunsEditor.Build.cs", "Tools/Panel.cpp"}) {
        write_file(folder / "Source/" + file, "");
    }
    EXPECT_THAT(code_files_of(resolve_sources({{folder / "Guns.uplugin"}})),
                ElementsAre(folder / "Source/Guns/Mine.cpp"));
}

TEST(Starters, AreNamedAfterTheClass) {
    EXPECT_EQ(starter_scenario("AAIHomingMine", "").file_name, "ai_homing_mine.scenario.cpp");
    EXPECT_THAT(starter_driver("UGunPool", "Guns/Pool.h").text, testing::HasSubstr("#include \"Guns/Pool.h\""));
    EXPECT_THROW(starter_scenario("../AMine", ""), BadInput);
}

}  // namespace
}  // namespace poolcheck
