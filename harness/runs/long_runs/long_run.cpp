#include "harness/runs/long_runs/long_run.hpp"

#include <atomic>
#include <future>
#include <thread>

#include <fmt/format.h>

#include "analysis/counting/stopwatch.hpp"
#include "harness/runs/long_runs/ranks.hpp"
#include "harness/system/console.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

constexpr std::chrono::milliseconds idle_wait{50};
constexpr double seconds_between_syncs = 1;

/// Threads that each count one unit at a time, until the source has none left or this is destroyed.
class Workers {
public:
    Workers(WorkSource& source, const Generator& generator, bool chess960,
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
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;
    ~Workers() { stop_ = true; }

    /// Waits up to `timeout`, and returns whether all threads have ended. Throws what a thread has
    /// thrown, or Interrupted after a stop signal.
    [[nodiscard]] bool wait(std::chrono::microseconds timeout) {
        if (running_.empty()) {
            std::this_thread::sleep_for(timeout);
        } else {
            running_.front().wait_for(timeout);
        }
        if (stop_flag()) throw Interrupted();
        for (std::future<void>& worker : running_) {
            if (worker.wait_for(std::chrono::seconds(0)) == std::future_status::ready) worker.get();
        }
        std::erase_if(running_, [](const std::future<void>& worker) { return !worker.valid(); });
        return running_.empty();
    }

private:
    std::atomic<bool> stop_ = false;
    std::vector<std::future<void>> running_;  // last, so that the threads end before `stop_` does
};

/// Shows the progress. On a terminal it redraws one line. Elsewhere it prints lines less and less
/// often, to keep a day's log short.
class UnitProgress {
public:
    explicit UnitProgress(const Dispatcher& dispatcher)
        : dispatcher_(dispatcher),
          done_before_(dispatcher.units_done()),
          redraws_(is_terminal(stderr)) {}
    UnitProgress(const UnitProgress&) = delete;
    UnitProgress& operator=(const UnitProgress&) = delete;
    ~UnitProgress() {
        if (redraws_) print_aside(erase_line);
    }

    void update() {
        const double now = clock_.seconds();
        if (now < next_) return;
        next_ = now + (redraws_ ? 0.2 : std::min(now, 60.0));
        print_aside(redraws_ ? erase_line + line(now) : line(now) + '\n');
    }

private:
    static constexpr const char* erase_line = "\r\x1b[K";

    [[nodiscard]] std::string line(double seconds) const {
        const std::size_t done = dispatcher_.units_done();
        const std::size_t all = dispatcher_.units();
        std::string text =
            fmt::format("{} of {} units ({}%), {}", reports::grouped(done), reports::grouped(all),
                        all == 0 ? 100 : 100 * done / all, reports::duration_text(seconds));
        if (done == done_before_) return text;
        const double left =
            seconds * static_cast<double>(all - done) / static_cast<double>(done - done_before_);
        return text + ", about " + reports::duration_text(left) + " left";
    }

    const Dispatcher& dispatcher_;
    const std::size_t done_before_;
    const bool redraws_;
    const Stopwatch clock_;
    double next_ = 0.5;
};

void work_for_rank_zero(Cluster& cluster, const Generator& generator, const Position& root,
                        int depth, const PerftOptions& options) {
    RemoteDispatcher dispatcher(cluster, CountJob::of(root, depth));
    Workers workers(dispatcher, generator, root.chess960(), options);
    while (!workers.wait(idle_wait)) continue;
    dispatcher.finish();
}

void supervise(Dispatcher& dispatcher, Workers& workers, std::optional<RankServer> others) {
    UnitProgress progress(dispatcher);
    Stopwatch since_sync;
    for (bool finished = false; !finished;) {
        finished = workers.wait(others ? message_poll_time : idle_wait);
        if (others && !others->serve(dispatcher)) finished = false;
        progress.update();
        if (finished || since_sync.seconds() > seconds_between_syncs) {
            dispatcher.sync();
            since_sync = {};
        }
    }
}

}  // namespace

std::optional<std::vector<MoveCount>> divide_with_journal(const std::string& path,
                                                          const Generator& generator,
                                                          const Position& root, int depth,
                                                          const PerftOptions& options) {
    const std::unique_ptr<Cluster> cluster = is_one_of_several_ranks() ? join_cluster() : nullptr;
    if (cluster && cluster->rank() != 0) {
        work_for_rank_zero(*cluster, generator, root, depth, options);
        cluster->leave();
        return std::nullopt;
    }
    Dispatcher dispatcher(path, generator, root, depth);
    print_note({{path},
                fmt::format("{}, {} done already{}", reports::counted(dispatcher.units(), "unit"),
                            reports::grouped(dispatcher.units_done()),
                            cluster ? ", on " + reports::counted(cluster->size(), "rank") : "")});
    std::optional<RankServer> others;
    if (cluster) others.emplace(*cluster, CountJob::of(root, depth));
    Workers workers(dispatcher, generator, root.chess960(), options);
    supervise(dispatcher, workers, others);
    if (cluster) cluster->leave();
    return dispatcher.counts();
}

}  // namespace legwork::harness
