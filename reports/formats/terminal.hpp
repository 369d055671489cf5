#pragma once

#include <span>
#include <string>
#include <string_view>

#include "reports/record/result.hpp"

/// Text for people. Each function returns whole lines.
namespace legwork::reports {

enum class Colours : bool { off, on };

/// Returns any bytes as one line that is safe to print.
[[nodiscard]] std::string terminal_line(std::string_view bytes);

/// Returns the case's verdict, followed by its findings and the command that repeats it.
[[nodiscard]] std::string terminal_case(const CaseResult& result, Colours colours);

/// Returns one finding, indented: message, notes, position, diagram, transcript, a case to paste.
[[nodiscard]] std::string terminal_finding(const Finding& finding, Colours colours);

/// Returns the end of a run's output: the cases that share a fault, the remarks, the table of
/// suites, what was not checked, and the verdict.
[[nodiscard]] std::string terminal_summary(const RunResult& run, Colours colours);

/// Returns a table of each suite's throughput in each run.
[[nodiscard]] std::string terminal_throughput(std::span<const RunResult> runs);

}  // namespace legwork::reports
