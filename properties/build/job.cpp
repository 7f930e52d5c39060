#include "build/job.h"

#include <algorithm>
#include <atomic>
#include <filesystem>
#include <future>
#include <mutex>
#include <optional>

#include "build/lines.h"
#include "process/child.h"
#include "text/files.h"

namespace poolcheck {
namespace {

struct JobState {
    std::string text;  // The command, then each input with its size and time.
    std::filesystem::file_time_type newest = std::filesystem::file_time_type::min();
};

JobState state_of(const Job& job) {
    JobState state{job.command.path + "\n"};
    for (const std::string& argument : job.command.arguments) {
        state.text += argument + "\n";
    }
    std::vector<std::string> inputs = parse_depfile(read_source(job.output + ".d"));
    inputs.insert(inputs.end(), job.inputs.begin(), job.inputs.end());
    for (const std::string& input : inputs) {
        std::error_code missing;
        const auto time = std::filesystem::last_write_time(input, missing);
        state.newest = std::max(state.newest, time);
        state.text += std::to_string(time.time_since_epoch().count()) + " " +
                      std::to_string(std::filesystem::file_size(input, missing)) + " " + input + "\n";
    }
    return state;
}

std::string stamp_for(const JobState& state) {
    return std::to_string(std::hash<std::string>()(state.text));
}

bool is_up_to_date(const Job& job) {
    return is_file(job.output) && read_source(job.output + ".stamp") == stamp_for(state_of(job));
}

Finished run_job(const Job& job) {
    write_file(job.output + ".stamp", "unfinished");
    // A program that is still running keeps the old file.
    std::filesystem::remove(job.output);
    const auto started = std::filesystem::file_time_type::clock::now();
    Finished finished = run_to_end(job.command);
    const JobState after = state_of(job);
    // A file that was saved meanwhile may not be what the compiler read.
    const bool raced = after.newest > started && after.newest <= std::filesystem::file_time_type::clock::now();
    if (finished.succeeded && !raced) {
        write_file(job.output + ".stamp", stamp_for(after));
    }
    return finished;
}

}  // namespace

JobResults run_jobs(const std::vector<Job>& jobs, const JobListener& on_start, int at_once) {
    std::vector<std::optional<Finished>> finished(jobs.size());
    std::atomic<std::size_t> next = 0;
    std::mutex listening;
    const auto work = [&] {
        for (std::size_t index = next++; index < jobs.size(); index = next++) {
            if (is_up_to_date(jobs[index])) {
                continue;
            }
            if (const std::lock_guard lock(listening); on_start) {
                on_start(jobs[index].output, static_cast<double>(index) / static_cast<double>(jobs.size()));
            }
            finished[index] = run_job(jobs[index]);
        }
    };
    std::vector<std::future<void>> workers(std::min<std::size_t>(at_once > 0 ? at_once : usable_cores(), jobs.size()));
    for (std::future<void>& worker : workers) {
        worker = std::async(std::launch::async, work);
    }
    for (std::future<void>& worker : workers) {
        worker.get();
    }

    JobResults results;
    for (const std::optional<Finished>& each : finished) {
        results.ran += each ? 1 : 0;
        if (each && !each->succeeded) {
            ++results.failed;
            results.errors += each->output;
        }
    }
    return results;
}

std::vector<std::string> parse_depfile(std::string_view text) {
    std::vector<std::string> words(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        const std::string_view pair = text.substr(at, 2);
        if (pair == "\\ " || pair == "\\#" || pair == "$$") {
            words.back() += text[++at];
        } else if (text[at] == ' ' || text[at] == '\n' || pair == "\\\n") {
            words.emplace_back();
        } else {
            words.back() += text[at];
        }
    }
    std::erase(words, "");
    const auto target =
        std::find_if(words.begin(), words.end(), [](const std::string& word) { return word.ends_with(':'); });
    words.erase(words.begin(), target == words.end() ? target : target + 1);
    return words;
}

}  // namespace poolcheck
