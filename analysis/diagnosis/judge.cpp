#include "analysis/diagnosis/judge.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

#include "analysis/diagnosis/records.hpp"
#include "analysis/suite/expectations.hpp"
#include "engine/core/text.hpp"
#include "harness/system/stop.hpp"
#include "legwork/fen.hpp"
#include "legwork/perft.hpp"
#include "reports/text/numbers.hpp"

namespace legwork::harness {
namespace {

using reports::Finding;
using reports::FindingKind;
using reports::grouped;
using reports::Status;

constexpr Count far_too_many = 4;  // times the expected count

void note_refusal(Finding& finding, const Trial& trial, Position& position) {
    const Generator reference = trial.variant->generator(GeneratorKind::reference);
    for (const RefusedMove& refused : reference.refused_moves(position)) {
        if (spell(position, refused.move) != finding.move) continue;
        finding.notes.push_back("By the variant's rules it is illegal: " + refused.reason + ".");
        return;
    }
}

std::vector<Finding> findings_by_move(const Trial& trial, int depth, const NodesByMove& expected,
                                      const NodesByMove& actual) {
    std::vector<Finding> findings;
    Position position = trial.position();
    const auto add = [&](FindingKind kind, const std::string& move, const std::string& what) {
        findings.push_back(finding_at(position, kind, move, "The move " + move + " " + what + "."));
        if (kind == FindingKind::count) {
            findings.back().depth = depth;
        } else {
            note_refusal(findings.back(), trial, position);
        }
    };
    for (const auto& [move, nodes] : expected) {
        const auto found = actual.find(move);
        if (found == actual.end()) {
            add(FindingKind::missing, move, "is expected, but is not generated");
        } else if (depth == 1 && found->second > nodes) {
            add(FindingKind::duplicate, move, "is generated " + grouped(found->second) + " times");
        } else if (found->second != nodes) {
            add(FindingKind::count, move,
                fmt::format("has {} at depth {}, but {} is expected", grouped(found->second), depth,
                            grouped(nodes)));
        }
    }
    for (const auto& [move, nodes] : actual) {
        if (!expected.contains(move))
            add(FindingKind::extra, move, "is generated, but not expected");
    }
    return findings;
}

/// One case, from the first question to the verdict.
class Hearing {
public:
    Hearing(Trial trial, Subject& subject, const RunOptions& options, int threads)
        : trial_(std::move(trial)),
          subject_(subject),
          options_(options),
          threads_(threads),
          result_(new_case_result(trial_)) {}

    /// After the verdict: whether legwork's generator does not confirm a count that failed.
    [[nodiscard]] bool doubts_the_suite() const { return doubts_the_suite_; }

    /// To be called once.
    reports::CaseResult verdict() {
        try {
            hear();
        } catch (const Interrupted&) {
            // What was found before the stop still stands.
            result_.unfinished = result_.findings.empty();
            conclude(result_.unfinished ? Status::error : Status::fail,
                     "stopped by " + stop_cause());
        } catch (const CannotCheck& refusal) {
            if (result_.findings.empty()) {
                cannot_play(refusal.what());
            } else {
                result_.status = Status::fail;
            }
        } catch (const SubjectFailure& failure) {
            result_.status = result_.findings.empty() ? Status::error : Status::fail;
            result_.findings.push_back(failure.finding());
        } catch (const std::exception& error) {
            conclude(Status::error, error.what());
        }
        return std::move(result_);
    }

private:
    void conclude(Status status, std::string message) {
        result_.status = status;
        result_.message = std::move(message);
    }

    /// Says what a pass does not cover.
    void leave_out(const std::string& what) {
        if (result_.message.find(what) != std::string::npos) return;
        result_.message += (result_.message.empty() ? "" : "; ") + what;
    }

    void cannot_play(std::string reason) {
        conclude(options_.fail_on_skip ? Status::fail : Status::skip, std::move(reason));
    }

    void hear() {
        if (stop_flag()) throw Interrupted();
        const std::vector<Expectation> in_budget = expectations(*trial_.test, options_.budget);
        // A count that a convention makes larger is still asked.
        Budget budget = options_.budget;
        const Trial given = std::exchange(trial_, subject_.restate(trial_, budget));
        if (trial_.test != given.test && !in_budget.empty())
            budget = {.max_depth = in_budget.back().depth};
        hear_within(budget);
    }

    void hear_within(const Budget& budget) {
        std::vector<Expectation> allowed = expectations(*trial_.test, budget);
        const std::vector<Expectation> stated = expectations(*trial_.test);
        for (const Expectation& one : allowed) result_.expected[one.depth] = one.nodes;
        // Depth 0 counts 1 whatever the moves are.
        const bool has_moves = !allowed.empty() && allowed.back().depth > 0;
        if (!stated.empty() && (allowed.empty() || (!has_moves && stated.back().depth > 0))) {
            return conclude(Status::skip, "every depth is beyond --max-nodes or --max-depth");
        }
        if (auto reason = subject_.prepare(trial_)) return cannot_play(std::move(*reason));
        result_.generator = subject_.generator_name(trial_);
        const auto is_deep = [](const Expectation& one) { return one.depth > 1; };
        if (!subject_.counts_beyond_depth_1() && std::erase_if(allowed, is_deep) != 0) {
            if (allowed.empty() || allowed.back().depth != 1) {
                return cannot_play(
                    "the engine has no perft command, and the case has no count at depth 1");
            }
            result_.message =
                "only depth 1 was checked, and deeper counts were left out, since the engine has "
                "no perft command";
        }

        for (const Expectation& one : allowed) {
            // Past the budget, or far above the expected count, that no longer says what a depth
            // will cost.
            const Count nodes = count(one);
            if (!budget.allows(one.depth, nodes) || nodes / far_too_many > one.nodes) break;
        }
        if (mismatch_) explain_mismatch();
        if (result_.findings.empty() && !judge_statistics(stated) && stated.empty() &&
            !trial_.test->duplicates)
            return;
        if (result_.findings.empty() && has_moves) {
            if (auto fault = subject_.state_fault(trial_)) result_.findings = {std::move(*fault)};
        }

        const int depth = stated.empty() ? 1 : result_.actual.rbegin()->first;
        const auto flagged = subject_.duplicates(trial_, {depth, false, threads_});
        if (!flagged && stated.empty()) return cannot_play("it states only duplicates");
        if (!flagged && !has_moves)
            return cannot_play("it states only depth 0, which an engine is not asked");
        if (!flagged && trial_.test->duplicates)
            leave_out("'duplicates' is not checked on an engine");
        if (flagged) judge_duplicates(*flagged, stated.empty() || depth == stated.back().depth);
        if (result_.findings.empty()) return;
        conclude(Status::fail, "");
    }

    Count count(const Expectation& expected) {
        const Answer answer =
            subject_.count(trial_, {expected.depth, expected.by_move.has_value(), threads_});
        result_.actual[expected.depth] = answer.nodes;
        result_.nodes += std::min(answer.nodes, ~result_.nodes);  // it must not wrap round
        result_.seconds += answer.seconds;
        // A deeper difference only repeats what a shallower one has shown.
        if (!result_.findings.empty()) return answer.nodes;
        if (expected.by_move && !answer.moves)
            leave_out(
                "only the totals of 'moves' and 'divide' were checked, since the engine lists no "
                "moves");
        if (expected.by_move && answer.moves) {
            const NodesByMove actual = nodes_by_move(*answer.moves);
            if (actual != *expected.by_move) {
                result_.findings =
                    findings_by_move(trial_, expected.depth, *expected.by_move, actual);
            }
        }
        if (answer.nodes != expected.nodes) {
            note_mismatch({expected.depth, expected.nodes, answer.nodes});
        } else if (result_.findings.empty()) {
            result_.findings = answer.findings;
        }
        return answer.nodes;
    }

    /// False if the case states some and none can be checked. It is then a skip, unless it has
    /// other expectations.
    bool judge_statistics(const std::vector<Expectation>& stated) {
        const std::vector<ExpectedStatistics>& rows = trial_.test->statistics;
        if (rows.empty()) return true;
        const bool is_all = stated.empty() && !trial_.test->duplicates;
        if (!subject_.statistics({.depth = 0})) {
            leave_out("'statistics' is not checked on an engine");
            if (is_all) cannot_play("it states only statistics, which an engine does not give");
            return false;
        }
        auto row = rows.begin();
        for (; row != rows.end() && result_.findings.empty() && is_affordable(row->depth); ++row) {
            const PerftStatistics found =
                subject_.statistics({row->depth, false, threads_}).value();
            for (const auto& [column, expected] : row->columns) {
                if (found.columns[column] == expected) continue;
                result_.findings.push_back(
                    finding_at(trial_.position(), FindingKind::count, "",
                               fmt::format("At depth {}, '{}' is {}, but {} is expected.",
                                           row->depth, PerftStatistics::column_names[column],
                                           grouped(found.columns[column]), grouped(expected))));
                result_.findings.back().depth = row->depth;
            }
        }
        if (row == rows.begin() && is_all)
            conclude(Status::skip, "every depth is beyond --max-nodes or --max-depth");
        return row != rows.begin();
    }

    /// By the real count, since a row of statistics need not state one.
    bool is_affordable(int depth) {
        const Budget& budget = options_.budget;
        for (int ply = 1; budget.max_nodes && budget.allows(depth, 0) && ply <= depth; ++ply) {
            if (subject_.count(trial_, {ply, false, threads_}).nodes > *budget.max_nodes)
                return false;
        }
        return budget.allows(depth, 0);
    }

    void note_mismatch(const Mismatch& wrong) {
        mismatch_ = wrong;
        const bool too_many = wrong.actual > wrong.expected;
        const Count gap = too_many ? wrong.actual - wrong.expected : wrong.expected - wrong.actual;
        result_.findings.push_back(
            finding_at(trial_.position(), FindingKind::count, "",
                       fmt::format("Depth {} counts {}, but {} is expected ({} too {}).",
                                   wrong.depth, grouped(wrong.actual), grouped(wrong.expected),
                                   grouped(gap), too_many ? "many" : "few")));
        result_.findings.back().depth = wrong.depth;
    }

    void explain_mismatch() {
        const std::size_t place = result_.findings.size() - 1;
        doubts_the_suite_ = !subject_.explain(trial_, *mismatch_, result_.findings);
        std::vector<std::string> notes;
        const auto wrong = result_.actual.find(mismatch_->depth);
        if (wrong != result_.actual.begin()) {
            notes.push_back(fmt::format("It is the shallowest wrong depth: depth {} is right.",
                                        std::prev(wrong)->first));
        }
        const auto& [deepest, nodes] = *result_.actual.rbegin();
        if (doubts_the_suite_ && deepest > mismatch_->depth &&
            nodes == result_.expected.at(deepest)) {
            notes.push_back(
                fmt::format("Depth {} is right, so the expected count may be mistyped.", deepest));
        }
        std::vector<std::string>& all = result_.findings[place].notes;
        all.insert(all.begin(), notes.begin(), notes.end());
    }

    void judge_duplicates(const std::vector<Finding>& flagged, bool searched_in_full) {
        std::set<std::string> expected;
        if (const auto& stated = trial_.test->duplicates) {
            expected.insert(stated->moves.begin(), stated->moves.end());
        }
        std::set<std::string> unseen = expected;
        for (const Finding& finding : flagged) {
            unseen.erase(finding.move);
            if (!expected.contains(finding.move)) result_.findings.push_back(finding);
        }
        if (!searched_in_full) return;
        for (const std::string& move : unseen) {
            result_.findings.push_back(finding_at(
                trial_.position(), FindingKind::missing, move,
                "The move " + move + " is expected to be flagged as a duplicate, but is not."));
        }
    }

    Trial trial_;
    Subject& subject_;
    const RunOptions& options_;
    int threads_;
    reports::CaseResult result_;
    std::optional<Mismatch> mismatch_;  // the shallowest
    bool doubts_the_suite_ = false;
};

bool sends_a_short_fen(const Trial& trial) {
    const Node node = trial.node();
    return !node.verbatim_fen.empty() && !trial.test->is_sfen &&
           words(node.verbatim_fen).size() < words(write_plain_fen(node.root)).size();
}

/// The same case, with the FEN sent whole.
Trial with_whole_fen(const Trial& trial) {
    const auto suite =
        std::make_shared<Suite>(Suite{.name = trial.suite->name, .path = trial.suite->path});
    suite->cases.emplace_back(*trial.test).verbatim = false;
    return {suite, suite->cases.data(), trial.variant};
}

}  // namespace

reports::CaseResult judge_trial(const Trial& trial, Subject& subject, const RunOptions& options,
                                int threads) {
    Hearing hearing(trial, subject, options, threads);
    reports::CaseResult result = hearing.verdict();
    // A wrong number in a suite is the user's to mend, whatever the position.
    if (!subject.gets_remarks() || result.findings.empty() || hearing.doubts_the_suite())
        return result;
    std::optional<std::string> reason;
    if (is_unreachable(trial)) {
        reason = unreachable_reason;
    } else if (sends_a_short_fen(trial)) {
        reports::CaseResult whole =
            Hearing(with_whole_fen(trial), subject, options, threads).verdict();
        if (whole.status == Status::pass) reason = "the FEN leaves out fields";
    }
    if (!reason && std::ranges::all_of(result.findings, is_about_an_answer))
        reason = open_points_reason(*trial.variant);
    if (reason) make_remark(result, *reason, options.strict);
    return result;
}

}  // namespace legwork::harness
