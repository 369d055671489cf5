#pragma once

#include <atomic>
#include <optional>
#include <string>

namespace legwork::harness {

inline constexpr const char* time_limit_cause = "the time limit";
/// A longer time limit is cut to these three years, which the timer of every system can hold.
inline constexpr double longest_time_limit = 1e8;

/// From now on Ctrl-C, SIGTERM, SIGHUP and the time limit set `stop_flag()` and do not end the
/// program, so that it can end its children and write its reports.
void catch_stop_signals(std::optional<double> time_limit_seconds = {});
/// Sets the flag, and keeps the first cause. A signal handler or any thread may call this.
void request_stop(const char* cause);

/// Returns the flag that PerftOptions::stop and every waiting loop should watch.
[[nodiscard]] const std::atomic<bool>& stop_flag();

/// Returns a cause such as "SIGINT" or "the time limit", or "" while the flag is not set.
[[nodiscard]] std::string stop_cause();
/// Returns whether the time limit set the flag.
[[nodiscard]] bool is_out_of_time();

}  // namespace legwork::harness
