#pragma once

#include <atomic>
#include <optional>
#include <string>

namespace legwork::harness {

/// From now on Ctrl-C, SIGTERM, SIGHUP and the time limit set `stop_flag()` and do not end the
/// program, so that it can end its children and write its reports.
void catch_stop_signals(std::optional<double> time_limit_seconds = {});

/// For PerftOptions::stop, and for any loop that waits.
[[nodiscard]] const std::atomic<bool>& stop_flag();

/// Such as "SIGINT" or "the time limit"; empty while the flag is not set.
[[nodiscard]] std::string stop_cause();
/// Whether the cause is the time limit.
[[nodiscard]] bool is_out_of_time();

}  // namespace legwork::harness
