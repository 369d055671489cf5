#include "harness/system/stop.hpp"

#include <algorithm>

#include "harness/system/system.hpp"

namespace legwork::harness {
namespace {

constexpr const char* time_limit_cause = "the time limit";

std::atomic<bool> stop_requested;
std::atomic<const char*> first_stop_cause;

void note_stop(const char* cause) {
    const char* none = nullptr;
    first_stop_cause.compare_exchange_strong(none, cause);
    stop_requested = true;
}

}  // namespace

void catch_stop_signals(std::optional<double> time_limit_seconds) {
    catch_stop_requests(note_stop);
    constexpr double for_ever = 1e8;  // three years
    if (time_limit_seconds)
        call_after(std::min(*time_limit_seconds, for_ever), [] { note_stop(time_limit_cause); });
}

const std::atomic<bool>& stop_flag() {
    return stop_requested;
}

bool is_out_of_time() {
    return stop_cause() == time_limit_cause;
}

std::string stop_cause() {
    const char* const cause = first_stop_cause;
    return cause != nullptr ? cause : "";
}

}  // namespace legwork::harness
