#pragma once

#include <span>
#include <vector>

#include "harness/commands/cli/command.hpp"
#include "harness/commands/output_files.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

/// `--json FILE` and its kin: an option for each format of report.
class ReportFiles : public OutputFiles {
public:
    /// `others` are any further outputs of the command.
    void declare(Options& options, std::vector<Output> others = {});

    using OutputFiles::write;
    /// Writes each report that it can, and then throws InputError for the others. The last run is
    /// the subject, and any before it are its history.
    void write(std::span<const reports::RunResult> runs) const;
};

/// Prints the last run's table and, under GitHub Actions, its annotations, and writes the files.
/// Returns the run's exit status, or throws InputError if no case ran.
[[nodiscard]] ExitStatus conclude_run(std::span<const reports::RunResult> runs,
                                      const ReportFiles& files);

}  // namespace legwork::harness
