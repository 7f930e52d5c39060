#include "cli/subjects.h"

#include <fmt/core.h>

#include <algorithm>

#include "cli/console.h"
#include "run/bad_input.h"
#include "text/files.h"
#include "text/line_reader.h"
#include "text/spelling.h"
#include "trace/validate.h"

namespace poolcheck {
namespace {

std::vector<std::string> trace_files_of(const Subject& subject) {
    const std::string& folder = subject.scenario.folder;
    if (folder.empty()) {
        return {};
    }
    std::vector<std::string> paths = files_in(folder, ".trace");
    const std::vector<std::string> nested = files_in(folder + "/traces", ".trace");
    paths.insert(paths.end(), nested.begin(), nested.end());
    std::transform(paths.begin(), paths.end(), paths.begin(), shortest_path);
    return paths;
}

std::vector<Subject> built_faults(const Suite& suite, const std::vector<std::string>& names) {
    const auto is_named = [&](const Fault& fault) { return std::count(names.begin(), names.end(), fault.name) > 0; };
    if (std::none_of(names.begin(), names.end(),
                     [](const std::string& name) { return name.starts_with(fault_prefix); })) {
        return {};
    }
    std::vector<Fault> faults = planted_faults(suite);
    std::erase_if(faults, std::not_fn(is_named));
    say_aside(
        fmt::format("building {}\n", faults.size() == 1 ? faults.front().name : count_of(faults.size(), "fault")));
    return build_faults(bundled_catalogue(), faults);
}

}  // namespace

const std::vector<Subject>& linked_subjects(const Suite& suite) {
    static const std::vector<Subject> subjects = [&] {
        std::vector<Subject> all = subjects_of(suite.worker.value_or(Program{this_program()}));
        for (Subject& subject : all) {
            subject.scenario.folder = locate(subject.scenario.folder, suite.roots);
        }
        return all;
    }();
    return subjects;
}

const Subject* find_subject(const std::vector<Subject>& subjects, const std::string& name) {
    const auto found =
        std::find_if(subjects.begin(), subjects.end(), [&](const Subject& each) { return each.name == name; });
    return found == subjects.end() ? nullptr : &*found;
}

std::vector<Fault> planted_faults(const Suite& suite) {
    return suite.has_faults ? read_faults(bundled_catalogue()) : std::vector<Fault>{};
}

std::string resolve_subject_name(const Suite& suite, const std::string& typed) {
    std::vector<std::string> scenarios;
    for (const Subject& subject : linked_subjects(suite)) {
        scenarios.push_back(subject.name);
    }
    if (const std::optional<std::string> name = match_name(typed, scenarios)) {
        return *name;
    }
    std::vector<std::string> faults;
    for (const Fault& fault : planted_faults(suite)) {
        faults.push_back(fault.name);
    }
    if (const std::optional<std::string> name = match_name(typed, faults)) {
        return *name;
    }
    const bool means_fault = !faults.empty() && typed.find('/') != std::string::npos && !is_folder(typed);
    std::string hint = did_you_mean(typed, means_fault ? faults : scenarios);
    if (const std::optional<std::string> name = match_name(std::string(fault_prefix) + typed, faults)) {
        hint = fmt::format("; did you mean {}?", in_quotes(*name));
    } else if (is_file(typed)) {
        hint = typed.ends_with(".trace") ? "; to run a trace, use replay" : "; to test source files, use check";
    }
    throw BadInput(fmt::format("{} is not a scenario{}", in_quotes(typed), hint));
}

std::vector<Subject> named_subjects(const Suite& suite, const std::vector<std::string>& names) {
    if (names.empty()) {
        return linked_subjects(suite);
    }
    std::vector<std::string> resolved;
    resolved.reserve(names.size());
    for (const std::string& name : names) {
        resolved.push_back(resolve_subject_name(suite, name));
    }
    const std::vector<Subject> faults = built_faults(suite, resolved);
    std::vector<Subject> subjects;
    for (const std::string& name : resolved) {
        if (find_subject(subjects, name) == nullptr) {
            subjects.push_back(*find_subject(name.starts_with(fault_prefix) ? faults : linked_subjects(suite), name));
        }
    }
    return subjects;
}

std::string subject_name_for(const Suite& suite, const TraceFile& file) {
    if (!file.trace.setup.scenario.empty()) {
        try {
            return resolve_subject_name(suite, file.trace.setup.scenario);
        } catch (const BadInput& error) {
            refuse_line(file.path, file.line_of_setup("scenario"), error.what());
        }
    }
    std::vector<std::string> candidates;
    for (const Subject& subject : linked_subjects(suite)) {
        const std::vector<std::string> paths = trace_files_of(subject);
        if (linked_subjects(suite).size() == 1 ||
            std::count(paths.begin(), paths.end(), shortest_path(file.path)) > 0) {
            candidates.push_back(subject.name);
        }
    }
    if (candidates.size() != 1) {
        refuse_line(file.path, 1, "the trace names no scenario; add the line 'scenario NAME', or give --scenario");
    }
    return candidates.front();
}

std::vector<SavedTrace> saved_traces_of(const Suite& suite, const Subject& subject) {
    std::vector<SavedTrace> saved;
    if (subject.name.starts_with(fault_prefix)) {
        return saved;
    }
    for (const std::string& path : trace_files_of(subject)) {
        const TraceFile file = read_trace(path);
        const auto is_neighbours = [&](const Subject& other) {
            return other.name != subject.name && other.scenario.folder == subject.scenario.folder &&
                   same_name(other.name, file.trace.setup.scenario);
        };
        if (std::none_of(linked_subjects(suite).begin(), linked_subjects(suite).end(), is_neighbours)) {
            saved.push_back({path, validate_for(subject, file)});
        }
    }
    return saved;
}

Trace validate_for(const Subject& subject, const TraceFile& file) {
    Trace trace = validate(file, subject.scenario, subject.assumptions);
    trace.setup.scenario = subject.name;
    return trace;
}

}  // namespace poolcheck
