#include "harness/runs/long_runs/long_run.hpp"

#include <fmt/format.h>

#include "analysis/counting/stopwatch.hpp"
#include "harness/runs/long_runs/ledger.hpp"
#include "harness/runs/long_runs/ranks.hpp"
#include "harness/system/console.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

constexpr std::chrono::milliseconds idle_wait{50};
constexpr double seconds_between_syncs = 1;

/// On a terminal one line, redrawn. Elsewhere lines that grow rarer, to keep a day's log short.
class UnitProgress {
public:
    explicit UnitProgress(const Ledger& ledger)
        : ledger_(ledger), done_before_(ledger.units_done()), redraws_(is_terminal(stderr)) {}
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
        const std::size_t done = ledger_.units_done();
        const std::size_t all = ledger_.units();
        std::string text =
            fmt::format("{} of {} units ({}%), {}", reports::grouped(done), reports::grouped(all),
                        all == 0 ? 100 : 100 * done / all, reports::duration_text(seconds));
        if (done == done_before_) return text;
        const double left =
            seconds * static_cast<double>(all - done) / static_cast<double>(done - done_before_);
        return text + ", about " + reports::duration_text(left) + " left";
    }

    const Ledger& ledger_;
    const std::size_t done_before_;
    const bool redraws_;
    const Stopwatch clock_;
    double next_ = 0.5;
};

void work_for_first_rank(Cluster& cluster, const Generator& generator, const Position& root,
                         int depth, const PerftOptions& options) {
    RemoteLedger ledger(cluster, CountJob::of(root, depth));
    Workers workers(ledger, generator, root.chess960(), options);
    while (!workers.wait(idle_wait)) continue;
    ledger.sign_off();
}

void supervise(Ledger& ledger, Workers& workers, std::optional<OtherRanks> others) {
    UnitProgress progress(ledger);
    Stopwatch since_sync;
    for (bool finished = false; !finished;) {
        finished = workers.wait(others ? message_poll_time : idle_wait);
        if (others && !others->serve(ledger)) finished = false;
        progress.update();
        if (finished || since_sync.seconds() > seconds_between_syncs) {
            ledger.sync();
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
        work_for_first_rank(*cluster, generator, root, depth, options);
        cluster->leave();
        return std::nullopt;
    }
    Ledger ledger(path, generator, root, depth);
    print_note({{path},
                fmt::format("{}, {} done already{}", reports::counted(ledger.units(), "unit"),
                            reports::grouped(ledger.units_done()),
                            cluster ? ", on " + reports::counted(cluster->size(), "rank") : "")});
    std::optional<OtherRanks> others;
    if (cluster) others.emplace(*cluster, CountJob::of(root, depth));
    Workers workers(ledger, generator, root.chess960(), options);
    supervise(ledger, workers, others);
    if (cluster) cluster->leave();
    return ledger.counts();
}

}  // namespace legwork::harness
