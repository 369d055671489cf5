#include "harness/commands/report_files.hpp"

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <set>

#include "engine/core/input_error.hpp"
#include "harness/io/atomic_file.hpp"
#include "harness/io/console.hpp"
#include "reports/formats/annotations.hpp"
#include "reports/formats/formats.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"

namespace legwork::harness {
namespace {

std::filesystem::path true_path(const std::string& path) {
    std::error_code error;
    std::filesystem::path found =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, error), error);
    return error ? std::filesystem::path(path) : found;
}

}  // namespace

void check_output_files(const std::vector<OutputFile>& outputs,
                        const std::vector<std::string>& inputs) {
    std::set<std::filesystem::path> taken;
    for (const std::string& input : inputs) taken.insert(true_path(input));
    for (const auto& [flag, path] : outputs) {
        if (path.empty()) continue;
        check_writable(path);
        if (!std::filesystem::is_other(path) && !taken.insert(true_path(path)).second) {
            throw InputError({path}, flag + " would overwrite an input or another report");
        }
    }
}

void ReportFiles::declare(Options& options) {
    for (const reports::Format& format : reports::file_formats()) {
        options.text("--" + std::string(format.name), "FILE", paths_[format.name],
                     std::string(format.help));
    }
}

bool ReportFiles::any() const {
    return std::any_of(paths_.begin(), paths_.end(),
                       [](const auto& entry) { return !entry.second.empty(); });
}

void ReportFiles::check(const std::vector<std::string>& inputs,
                        std::vector<OutputFile> others) const {
    for (const auto& [format, path] : paths_) others.push_back({"--" + std::string(format), path});
    check_output_files(others, inputs);
}

void ReportFiles::write(std::span<const reports::RunResult> runs) const {
    FaultList faults;
    for (const reports::Format& format : reports::file_formats()) {
        const std::string& path = paths_.at(format.name);
        if (path.empty()) continue;
        faults.attempt({path}, [&] { write_atomically(path, format.write(runs)); });
    }
    faults.throw_if_any();
}

ExitStatus conclude_run(std::span<const reports::RunResult> runs, const ReportFiles& files) {
    const reports::RunResult& run = runs.back();
    print(reports::terminal_summary(run, reports::Colours{wants_colour(stdout)}));
    if (const char* actions = std::getenv("GITHUB_ACTIONS");
        actions != nullptr && std::string_view(actions) == "true") {
        print(reports::github_annotations(run));
    }
    files.write(runs);

    const reports::Totals totals = reports::totals_of(run);
    if (!totals.all_well()) return ExitStatus::finding;
    if (totals.passed == 0) throw InputError("no case ran");
    return ExitStatus::ok;
}

}  // namespace legwork::harness
