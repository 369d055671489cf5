#include "analysis/diagnosis/hunt.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "analysis/counting/stopwatch.hpp"

namespace legwork {
namespace {

/// The first round is short, so that even a hunt of a few hundred positions asks every series. Each
/// round is longer than the last, up to the effort of the default run.
constexpr double first_effort = 0.001;
constexpr double growth_of_effort = 4;

/// A question of these parts takes ten times as long as a small count, or more. Their bugs also
/// show in many positions, so most of a hunt goes to the other parts.
constexpr std::array slow_parts{reports::Part::hashing, reports::Part::capacity,
                                reports::Part::own_state};
constexpr double share_of_slow_parts = 0.2;

class Hunter {
public:
    Hunter(const Generator& generator, const Position& start, Counter& engine,
           const HuntOptions& options, StopToken stop)
        : generator_(generator),
          start_(start),
          engine_(engine),
          options_(options),
          examiner_(engine, history_, namer_, stop) {
        for (Examination* examination : {&faults_, &remarks_}) {
            examination->most_faults = options.most_faults;
            examination->most_repeats = std::numeric_limits<std::size_t>::max();
            examination->may_ask = [this](const Question& question) { return may_ask(question); };
        }
    }

    HuntResult run() && {
        try {
            double effort = first_effort;
            for (std::uint64_t round = 1; may_go_on(); ++round) {
                const Count before = asked_;
                ask_round({.seed = options_.seed << 32 | round,
                           .share = {effort},
                           .depth = options_.depth});
                if (round == 1) ask_known_positions();
                if (asked_ == before && effort == 1) break;  // the engine can be asked nothing
                effort = std::min(1.0, effort * growth_of_effort);
            }
        } catch (const Interrupted&) {
            // What was found so far stands.
        }
        note_faults();
        // A remark that only repeats a fault tells nothing new.
        std::erase_if(result_.faults, [&](const HuntedFault& one) {
            return one.series->gives_remarks() && !options_.strict &&
                   faults_.known_faults.contains(one.finding.fault);
        });
        for (HuntedFault& fault : result_.faults) {
            std::vector<reports::Finding> findings{std::move(fault.finding)};
            namer_.revise(*generator_.rules(), findings);
            fault.finding = std::move(findings.front());
        }
        result_.positions = faults_.questions + remarks_.questions;
        result_.skipped = faults_.skipped + remarks_.skipped;
        result_.nodes = faults_.nodes + remarks_.nodes;
        return std::move(result_);
    }

private:
    [[nodiscard]] bool may_go_on() const {
        return !faults_.is_over() && (!options_.positions || asked_ < *options_.positions) &&
               (!options_.seconds || clock_.seconds() < *options_.seconds);
    }

    bool may_ask(const Question& question) {
        if (!may_go_on()) return false;
        ++asked_;
        Position position = question.node.position(generator_);
        for (const Feature feature : features_in_reach(generator_, position))
            ++result_.reached[feature];
        return true;
    }

    void ask_round(const SeriesOptions& options) {
        if (!options_.builds_positions) return ask_series(random_games_series(), options);
        for (const Series& series : all_series()) {
            SeriesOptions own = options;
            if (std::ranges::count(slow_parts, series.part) != 0)
                own.share.effort *= share_of_slow_parts;
            ask_series(series, own);
        }
    }

    void ask_known_positions() {
        ask_series(series_of_given_positions(false),
                   {.depth = options_.depth, .given = options_.known_positions});
        ask_series(series_of_given_positions(true),
                   {.depth = options_.depth, .given = options_.known_unreachable_positions});
    }

    void ask_series(const Series& series, const SeriesOptions& options) {
        if ((options_.is_reachable_only && series.has(Series::unreachable)) ||
            !series.suits(start_, engine_) || !may_go_on())
            return;
        // A remark must not hide a fault of the same sort, nor end the hunt.
        asking_ = &series;
        examining_ = series.gives_remarks() && !options_.strict ? &remarks_ : &faults_;
        if (!examining_->is_over())
            examiner_.examine(generator_, start_, series, options, *examining_);
        note_faults();
    }

    void note_faults() {
        std::size_t& noted = examining_ == &faults_ ? faults_noted_ : remarks_noted_;
        while (noted < examining_->faults.size())
            result_.faults.push_back({examining_->faults[noted++], asking_});
    }

    const Generator& generator_;
    const Position& start_;
    Counter& engine_;
    const HuntOptions& options_;
    const Stopwatch clock_;
    History history_;
    BugNamer namer_;
    Examiner examiner_;
    Examination faults_;
    Examination remarks_;
    std::size_t faults_noted_ = 0;
    std::size_t remarks_noted_ = 0;
    const Series* asking_ = nullptr;
    Examination* examining_ = &faults_;
    Count asked_ = 0;
    HuntResult result_;
};

}  // namespace

HuntResult hunt(const Generator& generator, const Position& start, Counter& engine,
                const HuntOptions& options, StopToken stop) {
    return Hunter(generator, start, engine, options, stop).run();
}

}  // namespace legwork
