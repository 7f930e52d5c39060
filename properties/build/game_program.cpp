#include "build/game_program.h"

#include <algorithm>
#include <filesystem>

#include "build/cache.h"
#include "build/job.h"
#include "build/lines.h"
#include "build/missing_names.h"
#include "header_tool/files.h"
#include "header_tool/module.h"
#include "run/bad_input.h"
#include "text/files.h"
#include "text/spelling.h"

namespace poolcheck {
namespace {

using Words = std::vector<std::string>;

Words operator+(Words left, const Words& right) {
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

Words prefixed(const std::string& prefix, Words words) {
    for (std::string& word : words) {
        word.insert(0, prefix);
    }
    return words;
}

// A pool that has the bundled one's headers has its class names too, and the two could not share a program.
Kit with_pool_if_it_fits(Kit kit, const Words& files) {
    const auto is_among_files = [&](const std::string& header) {
        const std::string ending = "/" + header_tool::name_of(header);
        return std::any_of(files.begin(), files.end(), [&](const std::string& file) { return file.ends_with(ending); });
    };
    const auto has_such_header = [&](const std::string& folder) {
        const Words headers = files_under(folder, ".h");
        return std::any_of(headers.begin(), headers.end(), is_among_files);
    };
    if (std::any_of(kit.pool_include_folders.begin(), kit.pool_include_folders.end(), has_such_header)) {
        kit.pool_include_folders.clear();
        kit.pool_libraries.clear();
    }
    return kit;
}

class GameBuild {
public:
    GameBuild(const Kit& kit, const Sources& sources, int jobs, const JobListener& on_start)
        : kit_(kit),
          sources_(sources),
          at_once_(jobs),
          on_start_(on_start),
          sanitizers_(sources.sanitize ? Words{"-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-g1"}
                                       : Words{}),
          options_(kit.compile_options + sanitizers_ + prefixed("-D", sources.defines)),
          folder_("game", Words{kit.file} + sources.paths + prefixed("-", sources.excluded) + options_) {}

    GameProgram run() {
        if (!sources_.stand_ins.empty()) {
            add_stand_ins();
        }
        add_game();
        precompile_umbrella();

        // File by file, an edit costs least, and files may reuse private names. But Unreal compiles a module as one
        // unit, and some code builds only that way. What worked last time is tried first.
        const std::string layout_file = folder_ / "layout";
        bool as_one_unit = read_source(layout_file) == "unit";
        const std::string first_errors = build(as_one_unit);
        if (!first_errors.empty()) {
            as_one_unit = !as_one_unit;
            const std::string second_errors = build(as_one_unit);
            if (!second_errors.empty()) {
                refuse(as_one_unit ? first_errors : second_errors, as_one_unit ? second_errors : first_errors);
            }
            write_file(layout_file, as_one_unit ? "unit" : "files");
        }
        for (const MissingName& include : read_build_errors("", missing_includes_).includes) {
            program_.empty_includes.push_back(include.name);
        }
        return program_;
    }

private:
    // Stand-ins count as part of the engine: their actors are not tested, and their members are not compared.
    void add_stand_ins() {
        if (code_files_of({sources_.stand_ins}).empty()) {
            return;
        }
        for (const std::string& folder : sources_.stand_ins) {
            if (const std::string header = folder + "/StandIns.h"; is_file(header)) {
                preludes_.push_back(header);
            }
        }
        header_tool::Options options;
        options.module = "StandIns";
        options.inputs = sources_.stand_ins;
        options.is_engine = true;
        add_module(options);
    }

    void add_game() {
        header_tool::Options options;
        options.module = "Game";
        options.inputs = sources_.paths;
        options.excluded = sources_.excluded;
        add_module(options);
    }

    void add_module(header_tool::Options options) {
        options.output = folder_ / options.module;
        options.search = sources_.stand_ins + kit_.include_folders + kit_.pool_include_folders;
        options.preludes = Words{"CoreTypes.h"} + preludes_;
        options.defines = sources_.defines;
        options.stub_missing = true;
        if (const Words errors = header_tool::generate_module(options); !errors.empty()) {
            throw BadInput("the header tool cannot read the code\n" + joined(errors, "\n"));
        }
        modules_.insert(modules_.begin(), options.output);
        missing_includes_ += read_source(options.output + "/missing-includes.txt");
    }

    // One precompiled header serves every build that has the same options.
    void precompile_umbrella() {
        const CacheFolder shared("engine", Words{kit_.file, kit_.compiler} + options_);
        umbrella_ = shared / "umbrella.h";
        if (const std::string text = "#include \"" + kit_.umbrella + "\"\n"; read_source(umbrella_) != text) {
            write_file(umbrella_, text);
        }
        const Words arguments = options_ + prefixed("-I", kit_.include_folders) + Words{"-x", "c++-header"};
        const JobResults results = run_jobs({compile_job(arguments, umbrella_, umbrella_ + ".gch")}, on_start_);
        if (results.failed > 0) {
            throw BadInput("the engine's headers do not compile with " + kit_.compiler + " and these options:\n" +
                           results.errors);
        }
    }

    Job compile_job(const Words& options, const std::string& source, const std::string& output) const {
        return {{kit_.compiler, options + Words{"-c", source, "-o", output, "-MMD", "-MF", output + ".d"}}, output};
    }

    std::vector<Job> compile_jobs(bool as_one_unit) const {
        Words options = options_ + Words{"-include", umbrella_};
        Words inputs{umbrella_ + ".gch"};
        for (const std::string& prelude : preludes_) {
            options = options + Words{"-include", prelude};
        }
        for (const std::string& module : modules_) {
            options.push_back("@" + module + "/includes.rsp");
            inputs.push_back(module + "/includes.rsp");
        }
        options = options + prefixed("-I", kit_.include_folders + kit_.pool_include_folders);

        std::vector<Job> jobs;
        for (const std::string& module : modules_) {
            for (const std::string& unit :
                 as_one_unit ? Words{module + "/unit.cpp"} : files_under(module + "/units", ".cpp")) {
                jobs.emplace_back(compile_job(options, unit, unit + ".o")).inputs = inputs;
            }
        }
        return jobs;
    }

    // Returns the errors, if any.
    std::string build(bool as_one_unit) {
        const std::vector<Job> jobs = compile_jobs(as_one_unit);
        JobResults results = run_jobs(jobs, on_start_, at_once_);
        program_.compiled += results.ran;
        if (results.failed == 0) {
            Words objects;
            for (const Job& job : jobs) {
                objects.push_back(job.output);
            }
            const Words libraries = kit_.pool_libraries + kit_.libraries;
            program_.path = folder_ / "worker";
            const Words arguments = sanitizers_ + kit_.link_options + Words{"-o", program_.path} + objects +
                                    Words{"-Wl,--start-group"} + libraries + Words{"-Wl,--end-group"};
            results = run_jobs({{{kit_.compiler, arguments}, program_.path, objects + libraries}});
        }
        return results.failed == 0 ? "" : results.errors + "\n";
    }

    // Each layout can add errors of its own to the real ones, so the shorter list is nearer the truth.
    [[noreturn]] void refuse(const std::string& by_file, const std::string& as_one_unit) const {
        const auto read = [&](const std::string& output) {
            return read_build_errors(output, missing_includes_, modules_ + kit_.include_folders);
        };
        const auto size_of = [](const BuildErrors& errors) { return errors.names.size() + errors.others.size(); };
        const std::string& output = size_of(read(as_one_unit)) < size_of(read(by_file)) ? as_one_unit : by_file;
        write_file(folder_ / "build.log", output);
        throw BadInput(describe_build_errors(read(output), folder_ / "build.log"));
    }

    const Kit& kit_;
    const Sources& sources_;
    const int at_once_;
    const JobListener& on_start_;
    const Words sanitizers_;
    const Words options_;
    const CacheFolder folder_;
    Words preludes_;
    Words modules_;
    std::string missing_includes_;
    std::string umbrella_;
    GameProgram program_;
};

}  // namespace

GameProgram build_game_program(const Kit& kit, const Sources& sources, int jobs, const JobListener& on_start) {
    const Words files = code_files_of(sources);
    if (files.empty()) {
        throw BadInput("there is no C++ source in " + printable(joined(sources.paths, ", ")) +
                       (sources.excluded.empty() ? "" : ", other than what is excluded or for the editor"));
    }
    prune_cache();
    try {
        return GameBuild(with_pool_if_it_fits(kit, files), sources, jobs, on_start).run();
    } catch (const std::filesystem::filesystem_error& error) {
        throw BadInput(error.what());
    } catch (const std::system_error& error) {
        throw BadInput("cannot run the compiler that poolcheck was built with, " + kit.compiler + ": " +
                       error.code().message());
    }
}

}  // namespace poolcheck
