#include "harness/system/stop.hpp"

namespace legwork::harness {
namespace {

std::atomic<bool> stop_requested;
std::atomic<const char*> first_stop_cause;

}  // namespace

void request_stop(const char* cause) {
    const char* none = nullptr;
    first_stop_cause.compare_exchange_strong(none, cause);
    stop_requested = true;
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
