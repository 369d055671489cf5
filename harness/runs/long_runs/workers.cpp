#include "harness/runs/long_runs/workers.hpp"

#include <thread>

#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"

namespace legwork::harness {

Workers::Workers(WorkSource& source, const Generator& generator, bool chess960,
                 const PerftOptions& options) {
    const PerftOptions each{.threads = 1, .hash = options.hash, .stop = &stop_};
    const auto work = [this, &source, generator, chess960, each] {
        std::optional<UnitResult> finished;
        while (const std::optional<Assignment> next = source.exchange(finished)) {
            if (stop_) throw Interrupted();
            const Position position = reread_fen(generator.rules(), next->fen, chess960);
            finished = {next->unit, perft(generator, position, next->depth, each)};
        }
    };
    for (int thread = 0; thread < options.threads; ++thread) {
        running_.push_back(std::async(std::launch::async, work));
    }
}

bool Workers::wait(std::chrono::microseconds patience) {
    if (running_.empty()) {
        std::this_thread::sleep_for(patience);
    } else {
        running_.front().wait_for(patience);
    }
    if (stop_flag()) throw Interrupted();
    for (std::future<void>& worker : running_) {
        if (worker.wait_for(std::chrono::seconds(0)) == std::future_status::ready) worker.get();
    }
    std::erase_if(running_, [](const std::future<void>& worker) { return !worker.valid(); });
    return running_.empty();
}

}  // namespace legwork::harness
