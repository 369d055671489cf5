#pragma once

#include <map>
#include <string>
#include <vector>

#include "analysis/diagnosis/fresh_start.hpp"
#include "analysis/suite/planned_case.hpp"

namespace legwork {

/// The shallowest depth at which a total is not the expected one.
struct Mismatch {
    int depth = 1;
    Count expected = 0;
    Count actual = 0;
};

/// The checks of a case that only an outside engine gets. They set the engine against legwork's
/// generator. The engine must be prepared for the case, and `node` is the case's.
class EngineChecks {
public:
    using Findings = std::vector<reports::Finding>;

    EngineChecks(Counter& engine, const History& history, BugNamer& namer, StopToken stop)
        : engine_(engine), history_(history), namer_(namer), stop_(stop) {}

    /// Throws CannotAsk once the engine has crashed or hung in many cases of the variant. Each
    /// costs a new start or a time-out, and the run has failed with the first. A run that
    /// `asks_on` gives up only after hangs.
    void give_up_after_many_failures(const Variant& variant, bool asks_on);
    /// Counts a crash or a hang towards that limit.
    void note_failure(const Variant& variant, reports::FindingKind kind);

    /// Describes a crash, a hang or nonsense in answer to `asked`.
    [[nodiscard]] reports::Finding failure_in_count(const PlannedCase& planned, const Node& node,
                                                    const Expectation& asked,
                                                    const EngineFailure& failure);

    /// Returns what is wrong with an answer although its total is the expected one.
    [[nodiscard]] Findings faults_behind_right_total(const PlannedCase& planned, const Node& node,
                                                     const Expectation& expected,
                                                     const Divide& answer);
    /// Looks for the cause of a wrong total. Adds notes to the last of `findings`, which states the
    /// mismatch, and adds findings after it. Returns whether legwork confirms the expected count.
    bool explain(const PlannedCase& planned, const Node& node, const Mismatch& mismatch,
                 Findings& findings);
    /// Returns what the engine's own FEN or hash key shows to be wrong, if it prints them.
    [[nodiscard]] Findings state_faults(const PlannedCase& planned, const Node& node);

private:
    struct FailedCases {
        int hangs = 0;
        int crashes = 0;
    };

    [[nodiscard]] Findings causes_below(const PlannedCase& planned, const Node& node, int depth,
                                        Count likely_nodes);
    [[nodiscard]] Findings confirmed_causes_below(const PlannedCase& planned, const Node& node,
                                                  int depth, Count likely_nodes);
    [[nodiscard]] Findings contradiction_in(const PlannedCase& planned, const Node& node, int depth,
                                            const Divide& answer);
    [[nodiscard]] Findings wrong_move_lines(const PlannedCase& planned, const Node& node, int depth,
                                            Divide answer);

    /// Takes a cause whose small case does not fail on a fresh process. For the first of its kind,
    /// returns what a fresh process needs in order to fail.
    [[nodiscard]] std::optional<reports::Finding> traced_afresh(
        const PlannedCase& planned, const Question& question,
        std::optional<reports::Finding> cause);

    /// A remark must not stand in for a fault, so the two have a set each.
    [[nodiscard]] Faults& shown_in(const PlannedCase& planned);
    void note_as_shown(const PlannedCase& planned, const Findings& findings);

    Counter& engine_;
    const History& history_;
    BugNamer& namer_;
    StopToken stop_;
    std::map<std::pair<std::string, bool>, Faults> shown_;  // by variant; these have had a case
    /// By variant and the fault of such a cause: the fault that it turned out to be.
    std::map<std::pair<std::string, std::string>, std::string> traced_afresh_;
    std::map<std::string, FailedCases> failed_;  // by variant
};

}  // namespace legwork
