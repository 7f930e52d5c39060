#include <fmt/core.h>

#include <map>

#include "cli/publisher.h"
#include "report/formats.h"
#include "run/bad_input.h"
#include "text/files.h"
#include "text/spelling.h"

namespace poolcheck {
namespace {

constexpr std::size_t max_report_bytes = std::size_t{64} << 20U;

struct ShardFile {
    std::string path;
    Report report;
};

// All that the shards of one run have in common.
std::string describe_run(const Report& report) {
    std::string text = "run";
    for (const ScenarioOutcome& scenario : report.outcome.scenarios) {
        text += " " + scenario.name;
    }
    return printable(fmt::format("{} --seed {} --shard I/{}{}{}", text, report.outcome.seed, report.shard.count,
                                 report.scope.empty() ? "" : " ", report.scope));
}

// A merge that lacked a shard would pass for a whole run, so every one must be there, once.
std::map<int, ShardFile> read_shards(const std::vector<std::string>& paths) {
    std::map<int, ShardFile> shards;
    for (const std::string& path : paths) {
        const Report report = parse_json_report(read_file(path, max_report_bytes), path);
        if (report.kind != Report::Kind::search || report.shard.number < 1 ||
            report.shard.number > report.shard.count) {
            throw BadInput(printable(path) + " is not the report of a shard of a run");
        }
        if (!shards.empty() && describe_run(report) != describe_run(shards.begin()->second.report)) {
            const ShardFile& first = shards.begin()->second;
            throw BadInput(fmt::format("these are from different runs:\n  {}: {}\n  {}: {}", printable(first.path),
                                       describe_run(first.report), printable(path), describe_run(report)));
        }
        if (const auto [other, is_new] = shards.emplace(report.shard.number, ShardFile{path, report}); !is_new) {
            throw BadInput(fmt::format("{} and {} are both shard {}", printable(other->second.path), printable(path),
                                       report.shard.number));
        }
    }
    const int count = shards.begin()->second.report.shard.count;
    for (int number = 1; number <= count; ++number) {
        if (!shards.contains(number)) {
            throw BadInput(fmt::format("the report of shard {}/{} is missing", number, count));
        }
    }
    return shards;
}

class MergeVerb : public Verb {
public:
    void declare(Options& options) override {
        options = {positionals("FILE", "The --json report of every shard", paths_, Option::Count::some)};
        publisher_.declare(options);
    }

    ExitStatus run(const Invocation& invocation) override {
        publisher_.prepare();
        const std::map<int, ShardFile> shards = read_shards(paths_);
        std::vector<Outcome> outcomes;
        outcomes.reserve(shards.size());
        for (const auto& shard : shards) {
            outcomes.push_back(shard.second.report.outcome);
        }
        Report report = report_on(merge_shards(outcomes), Report::Kind::search);
        report.scope = shards.begin()->second.report.scope;
        return publisher_.publish(std::move(report), invocation);
    }

private:
    std::vector<std::string> paths_;
    Publisher publisher_;
};

}  // namespace

std::unique_ptr<Verb> make_merge_verb() {
    return std::make_unique<MergeVerb>();
}

}  // namespace poolcheck
