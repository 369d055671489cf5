#include "harness/runs/editing/counting.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "analysis/diagnosis/own_generator.hpp"
#include "analysis/suite/expectations.hpp"
#include "engine/core/text.hpp"
#include "harness/runs/runner.hpp"
#include "harness/system/console.hpp"
#include "harness/system/limits.hpp"
#include "harness/system/stop.hpp"
#include "legwork/duplicates.hpp"
#include "reports/formats/terminal.hpp"
#include "reports/text/wording.hpp"
#include "variants/file_path.hpp"

namespace legwork::harness {
namespace {

/// Counts one draft's position.
class DraftCounter {
public:
    DraftCounter(const Draft& draft, int threads)
        : generator_(draft.variant->generator()),
          position_(draft.trial().position()),
          options_{.threads = threads, .stop = &stop_flag()} {}

    [[nodiscard]] Count total(int depth) const {
        return perft(generator_, position_, depth, options_for(depth));
    }
    [[nodiscard]] std::vector<MoveNodes> by_move(int depth) const {
        std::vector<MoveNodes> moves;
        for (MoveCount& move : divide(generator_, position_, depth, options_for(depth))) {
            moves.push_back({std::move(move.text), move.nodes});
        }
        std::ranges::sort(moves, {}, &MoveNodes::move);
        return moves;
    }
    [[nodiscard]] PerftStatistics statistics(int depth) const {
        return perft_statistics(generator_, position_, depth, options_);
    }
    [[nodiscard]] std::vector<Duplicate> duplicates(int depth) const {
        return find_duplicates(generator_, position_, depth, options_);
    }

private:
    /// A shallow count is over sooner than a hash table is cleared.
    [[nodiscard]] const PerftOptions& options_for(int depth) const {
        constexpr int least_hashed_depth = 6;
        if (depth >= least_hashed_depth && !options_.hash)
            options_.hash = make_count_table(default_hash_megabytes);
        return options_;
    }

    Generator generator_;
    Position position_;
    mutable PerftOptions options_;
};

void describe_move_changes(const std::string& label, const NodesByMove& old, const NodesByMove& now,
                           std::vector<std::string>& changes) {
    for (const auto& [move, nodes] : old) {
        const auto found = now.find(move);
        if (found == now.end()) {
            changes.push_back(fmt::format("{}: {} is gone", label, move));
        } else if (found->second != nodes) {
            changes.push_back(fmt::format("{}: {} {} -> {}", label, move, to_string(nodes),
                                          to_string(found->second)));
        }
    }
    for (const auto& [move, nodes] : now) {
        if (!old.contains(move)) changes.push_back(fmt::format("{}: {} is new", label, move));
    }
}

void recount_moves(ExpectedMoves& expected, const DraftCounter& counter,
                   std::vector<std::string>& changes) {
    NodesByMove old;
    for (const std::string& move : expected.moves) ++old[move];
    const std::vector<MoveNodes> now = counter.by_move(1);
    if (old == nodes_by_move(now)) return;
    describe_move_changes("moves", old, nodes_by_move(now), changes);
    expected.moves.clear();
    for (const MoveNodes& move : now) expected.moves.push_back(move.move);
}

void recount_statistics(ExpectedStatistics& row, const DraftCounter& counter,
                        std::vector<std::string>& changes) {
    const PerftStatistics found = counter.statistics(row.depth);
    for (auto& [column, value] : row.columns) {
        const Count old = std::exchange(value, found.columns[column]);
        if (old == value) continue;
        changes.push_back(fmt::format("{} {}: {} -> {}", PerftStatistics::column_names[column],
                                      row.depth, to_string(old), to_string(value)));
    }
}

void warn_of_duplicates(const Draft& draft, int threads) {
    const std::vector<Expectation> expected = expectations(draft.test);
    if (draft.test.duplicates || expected.back().depth == 0) return;
    const auto found = DraftCounter(draft, threads).duplicates(expected.back().depth);
    if (found.empty()) return;
    print_warning(
        {draft.test.where,
         fmt::format("'run' will fail {}: the {} makes {} by several paths; if that is "
                     "meant, give it 'duplicates: merge'",
                     in_quotes(draft.test.name), found.front().piece, found.front().move)});
}

reports::RunResult second_opinion_on(std::span<const Draft> drafts, const std::string& path,
                                     const EngineForTrials& engine, int threads) {
    const auto suite = std::make_shared<Suite>(Suite{file_path(path).stem().string(), path});
    suite->cases.reserve(drafts.size());
    std::vector<Trial> trials;
    for (const Draft& draft : drafts) {
        Case& test = suite->cases.emplace_back(draft.test);
        test.duplicates.reset();
        trials.push_back({suite, &test, draft.variant});
    }
    return run_trials(trials, engine ? engine(trials) : own_generator(GeneratorKind::reference),
                      {.threads = threads, .fail_on_skip = true});
}

/// A duplicate that legwork's own generator flags is no doubt about the count.
bool agrees(const reports::CaseResult& result, bool is_engine) {
    const auto is_duplicate = [](const reports::Finding& finding) {
        return finding.kind == reports::FindingKind::duplicate;
    };
    return result.actual == result.expected &&
           (result.status == reports::Status::pass ||
            (!is_engine && std::ranges::all_of(result.findings, is_duplicate)));
}

std::string source_of_counts(const reports::RunResult& run, const Draft& draft, bool is_engine) {
    if (is_engine) return "confirmed by " + reports::engine_title(run);
    return draft.variant->generator().kind() == GeneratorKind::fast
               ? "legwork only (fast and reference generators)"
               : "legwork only (reference generator)";
}

}  // namespace

void fill_counts(Draft& draft, const Budget& budget, int threads) {
    const DraftCounter counter(draft, threads);
    std::vector<ExpectedCount>& counts = draft.test.perft;
    counts = {{1, counter.total(1)}};
    for (int depth = 2; counts.back().nodes > 0; ++depth) {
        const bool is_needed = depth <= draft.least_depth;
        if (!is_needed && !budget.allows(depth, depth > 2 ? counts.back().nodes : 0)) break;
        const Count nodes = counter.total(depth);
        if (!is_needed && depth > 2 && !budget.allows(depth, nodes)) break;
        counts.push_back({depth, nodes});
    }
}

bool is_stale(const Draft& draft, const Budget& budget, int threads) {
    const DraftCounter counter(draft, threads);
    std::vector<std::string> changes;
    for (ExpectedStatistics row : draft.test.statistics) {
        if (budget.allows(row.depth, 0) && budget.allows(row.depth, counter.total(row.depth)))
            recount_statistics(row, counter, changes);
    }
    return !changes.empty() ||
           std::ranges::any_of(expectations(draft.test, budget), [&](const Expectation& expected) {
               return expected.by_move
                          ? nodes_by_move(counter.by_move(expected.depth)) != *expected.by_move
                          : counter.total(expected.depth) != expected.nodes;
           });
}

std::vector<std::string> recount(Draft& draft, int threads) {
    const DraftCounter counter(draft, threads);
    std::vector<std::string> changes;
    for (ExpectedCount& count : draft.test.perft) {
        const Count old = std::exchange(count.nodes, counter.total(count.depth));
        if (old == count.nodes) continue;
        changes.push_back(
            fmt::format("depth {}: {} -> {}", count.depth, to_string(old), to_string(count.nodes)));
    }
    for (ExpectedDivide& expected : draft.test.divide) {
        const auto old = std::exchange(expected.moves, counter.by_move(expected.depth));
        describe_move_changes(fmt::format("divide {}", expected.depth), nodes_by_move(old),
                              nodes_by_move(expected.moves), changes);
    }
    for (ExpectedStatistics& row : draft.test.statistics) recount_statistics(row, counter, changes);
    if (draft.test.moves) recount_moves(*draft.test.moves, counter, changes);
    return changes;
}

bool confirm_counts(std::span<Draft> drafts, const std::string& path, const EngineForTrials& engine,
                    int threads) {
    const bool is_engine = engine != nullptr;
    const reports::RunResult run = second_opinion_on(drafts, path, engine, threads);
    if (!run.stopped_by.empty()) throw Interrupted();
    bool all_agree = true;
    for (reports::CaseResult result : run.cases) {
        if (agrees(result, is_engine)) continue;
        if (result.status == reports::Status::pass)
            result.status = reports::Status::fail;  // some depths were left out
        print(reports::terminal_case(result, reports::Colours{wants_colour(stdout)}));
        all_agree = false;
    }
    if (!all_agree) return false;
    for (Draft& draft : drafts) {
        draft.test.source = source_of_counts(run, draft, is_engine);
        warn_of_duplicates(draft, threads);
    }
    return true;
}

}  // namespace legwork::harness
