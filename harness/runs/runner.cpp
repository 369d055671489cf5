#include "harness/runs/runner.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <mutex>
#include <unordered_map>

#include "analysis/counting/stopwatch.hpp"
#include "analysis/diagnosis/judge.hpp"
#include "analysis/diagnosis/records.hpp"
#include "analysis/suite/expectations.hpp"
#include "harness/system/stop.hpp"
#include "legwork/perft.hpp"

namespace legwork::harness {
namespace {

/// From about here, splitting one count over the threads costs less than waiting for it would.
constexpr double work_worth_splitting = 2e7;

/// Small cases run side by side, one on each thread. A large one runs alone, on all of them.
class Schedule {
public:
    Schedule(const std::vector<Trial>& trials, const SubjectFactory& make_subject,
             const RunOptions& options)
        : trials_(trials), options_(options), results_(trials.size()), is_done_(trials.size()) {
        do {
            subjects_.push_back(make_subject());
        } while (subjects_.size() < std::min<std::size_t>(options.threads, trials.size()));
        for (const Trial& trial : trials) ++cases_left_[trial.variant.get()];
    }

    [[nodiscard]] Subject& first_subject() const { return *subjects_.front(); }

    std::vector<reports::CaseResult> run() && {
        std::size_t begin = 0;
        for (std::size_t index = 0; index < trials_.size(); ++index) {
            if (!is_large(trials_[index])) continue;
            run_side_by_side(begin, index);
            run_one(index, first_subject(), options_.threads);
            begin = index + 1;
        }
        run_side_by_side(begin, trials_.size());
        return std::move(results_);
    }

private:
    [[nodiscard]] bool is_large(const Trial& trial) const {
        return options_.threads > 1 && first_subject().splits_counts() &&
               expected_work(*trial.test, options_.budget) >= work_worth_splitting;
    }

    void run_side_by_side(std::size_t begin, std::size_t end) {
        std::atomic<std::size_t> next = begin;
        const auto work = [&](Subject* subject) {
            for (std::size_t index = next++; index < end; index = next++)
                run_one(index, *subject, 1);
        };
        std::vector<std::future<void>> helpers;
        for (std::size_t i = 1; i < std::min(subjects_.size(), end - begin); ++i) {
            helpers.push_back(std::async(std::launch::async, work, subjects_[i].get()));
        }
        work(&first_subject());
        for (std::future<void>& helper : helpers) helper.get();
    }

    void run_one(std::size_t index, Subject& subject, int threads) {
        const Trial& trial = trials_[index];
        results_[index] = judge_trial(trial, subject, options_, threads);
        results_[index].index = index;

        const std::lock_guard lock(mutex_);
        if (--cases_left_[trial.variant.get()] == 0) trial.variant->release_generators();
        is_done_[index] = true;
        for (; passed_on_ < trials_.size() && is_done_[passed_on_]; ++passed_on_) {
            if (options_.on_result) options_.on_result(results_[passed_on_]);
        }
    }

    const std::vector<Trial>& trials_;
    const RunOptions& options_;
    std::vector<std::unique_ptr<Subject>> subjects_;
    std::vector<reports::CaseResult> results_;

    std::mutex mutex_;  // for all below
    std::vector<bool> is_done_;
    std::size_t passed_on_ = 0;
    std::unordered_map<const Variant*, std::size_t> cases_left_;
};

}  // namespace

reports::RunResult run_trials(const std::vector<Trial>& trials, const SubjectFactory& make_subject,
                              const RunOptions& options) {
    const Stopwatch clock;
    reports::RunResult run = new_run_result();
    run.threads = options.threads;
    Schedule schedule(trials, make_subject, options);
    try {
        run.engine = schedule.first_subject().identity();
    } catch (const Interrupted&) {
        run.engine.name = "unknown";  // every case is now marked as unfinished
    }
    run.cases = std::move(schedule).run();
    run.seconds = clock.seconds();
    run.stopped_by = stop_cause();
    return run;
}

}  // namespace legwork::harness
