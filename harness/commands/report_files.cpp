#include "harness/commands/report_files.hpp"

#include <cstdlib>
#include <string>

#include "harness/system/console.hpp"
#include "harness/system/system.hpp"
#include "legwork/input_error.hpp"
#include "reports/formats/annotations.hpp"
#include "reports/formats/formats.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/record/totals.hpp"
#include "reports/text/home_folder.hpp"

namespace legwork::harness {
namespace {

std::string flag_of(const reports::Format& format) {
    return "--" + std::string(format.name);
}

/// `OutputFiles` would hide the home folder in these commands too, but a shell could not run them.
std::vector<reports::RunResult> with_portable_commands(std::span<const reports::RunResult> runs) {
    const reports::HomeFolder home(home_folder_paths());
    std::vector<reports::RunResult> portable(runs.begin(), runs.end());
    for (reports::CaseResult& result : portable.back().cases)
        result.command = home.hidden_in_command(result.command);
    return portable;
}

}  // namespace

void ReportFiles::declare(Options& options, std::vector<Output> others) {
    for (const reports::Format& format : reports::file_formats())
        others.push_back({flag_of(format), std::string(format.help), format.recognises});
    OutputFiles::declare(options, others);
}

void ReportFiles::write(std::span<const reports::RunResult> runs) const {
    const std::vector<reports::RunResult> portable = with_portable_commands(runs);
    FaultList faults;
    for (const reports::Format& format : reports::file_formats()) {
        const std::string flag = flag_of(format);
        if (path(flag).empty()) continue;
        faults.attempt({path(flag)}, [&] { write(flag, format.write(portable)); });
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
    if (!totals.has_good_case()) throw InputError("no case ran");
    return ExitStatus::ok;
}

}  // namespace legwork::harness
