#include "harness/runs/progress.hpp"

#include <fmt/format.h>

#include "harness/system/console.hpp"
#include "reports/text/escape.hpp"

namespace legwork::harness {

Progress::Progress(const std::vector<PlannedCase>& cases)
    : cases_(cases), redraws_(is_terminal(stderr)) {
    if (!redraws_) show();
    ticker_ = std::thread([this] { tick_until_closed(); });
}

Progress::~Progress() {
    {
        const std::lock_guard lock(mutex_);
        is_closed_ = true;
        erase();
    }
    closing_.notify_one();
    ticker_.join();
}

void Progress::advance(std::string_view report) {
    const std::lock_guard lock(mutex_);
    if (!report.empty()) erase();
    print(report);
    ++done_;
    if (redraws_ || done_ == cases_.size()) return;
    const PlannedCase& next = cases_[done_];
    const PlannedCase& last = cases_[done_ - 1];
    if (next.series != nullptr ? next.variant != last.variant : next.suite != last.suite) show();
}

void Progress::tick_until_closed() {
    const auto interval = redraws_ ? std::chrono::milliseconds(100) : std::chrono::seconds(30);
    std::unique_lock lock(mutex_);
    while (!closing_.wait_for(lock, interval, [this] { return is_closed_; })) show();
}

void Progress::show() {
    if (done_ == cases_.size()) return;
    const PlannedCase& planned = cases_[done_];
    const std::string line =
        reports::printable(fmt::format("[{}/{}, {:.0f} s] {}: {}", done_ + 1, cases_.size(),
                                       clock_.seconds(), planned.suite->name, planned.test->name));
    // With wrapping off, a long line stays one line and can be erased.
    print_aside(redraws_ ? "\r\x1b[?7l" + line + "\x1b[K\x1b[?7h" : line + "\n");
    is_drawn_ = redraws_;
}

void Progress::erase() {
    if (is_drawn_) print_aside("\r\x1b[K");
    is_drawn_ = false;
}

}  // namespace legwork::harness
