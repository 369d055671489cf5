#include "harness/runs/long_runs/forecast.hpp"

#include <fmt/format.h>

#include <cmath>

#include "harness/system/console.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

/// Writes the number whose logarithm is given. `lean` is -0.5 to round down, and 0.5 to round up.
std::string scientific(double log, int decimals, double lean = 0) {
    if (std::isinf(log)) return "0";
    const double scale = std::pow(10, decimals);
    double exponent = std::floor(log);
    // Leaning a little less keeps an exact count from being widened by the logarithm's own error.
    double digits = std::round(std::pow(10, log - exponent) * scale + 0.999'999 * lean);
    if (digits >= 10 * scale) {
        digits /= 10;
        ++exponent;
    }
    return fmt::format("{:.{}f}e{:+03.0f}", digits / scale, decimals, exponent);
}

std::string time_text(double log_seconds) {
    constexpr double seconds_in_a_day = 86'400;
    const double log_years = log_seconds - std::log10(365.25 * seconds_in_a_day);
    if (log_years >= 3) return scientific(log_years, 1) + " years";
    if (log_years >= 0.3) return fmt::format("{:.0f} years", std::pow(10, log_years));
    const double seconds = std::pow(10, log_seconds);
    if (seconds >= 2 * seconds_in_a_day)
        return fmt::format("{:.0f} days", seconds / seconds_in_a_day);
    return reports::duration_text(seconds);
}

}  // namespace

std::string estimate_text(const Estimate& estimate) {
    return scientific(estimate.log_nodes, 2) + ", 95% interval " +
           scientific(estimate.log_low, 3, -0.5) + " to " + scientific(estimate.log_high, 3, 0.5);
}

Forecast::Forecast(const Generator& generator, Position position, int depth, bool has_hash)
    : teller_([this, generator, root = std::move(position), depth, has_hash] {
          try {
              tell_until_closed(generator, root, depth, has_hash);
          } catch (const std::exception&) {
              // The count has ended, or meets the same error and reports it.
          }
      }) {}

Forecast::~Forecast() {
    {
        const std::scoped_lock lock(mutex_);
        is_closed_ = true;
    }
    closing_.notify_one();
    teller_.join();
}

void Forecast::tell_until_closed(const Generator& generator, const Position& position, int depth,
                                 bool has_hash) {
    constexpr double effort_of_a_forecast = 0.05;
    std::optional<Estimate> estimate;
    for (std::chrono::duration<double> wait(2);; wait *= 8) {
        if (std::unique_lock lock(mutex_);
            closing_.wait_for(lock, wait, [this] { return is_closed_.load(); }))
            return;
        if (!estimate)
            estimate = estimate_perft(generator, position, depth, {.effort = effort_of_a_forecast},
                                      {.stop = &is_closed_});
        const double log_counted = std::log10(counted_.load());
        if (std::isinf(log_counted) || log_counted >= estimate->log_nodes) continue;
        const double share_left = 1 - std::pow(10, log_counted - estimate->log_nodes);
        const double log_seconds =
            estimate->log_nodes - log_counted + std::log10(share_left * clock_.seconds());
        print_note(
            {{},
             fmt::format("about {} nodes in all, which at the speed so far takes another {}{}",
                         scientific(estimate->log_nodes, 1), time_text(log_seconds),
                         has_hash ? "; the hash table usually makes that less" : "")});
    }
}

}  // namespace legwork::harness
