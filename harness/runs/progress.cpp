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
        erase_status();
    }
    closing_.notify_one();
    ticker_.join();
}

void Progress::advance(std::string_view report) {
    const std::lock_guard lock(mutex_);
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
    const std::string line = fmt::format("[{}/{}, {:.0f} s] {}: {}", done_ + 1, cases_.size(),
                                         clock_.seconds(), planned.suite->name, planned.test->name);
    if (redraws_) return draw_status(line);
    print_aside(reports::printable(line) + '\n');
}

}  // namespace legwork::harness
