#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/perft/statistics.hpp"
#include "harness/runs/plan.hpp"
#include "reports/record/result.hpp"

namespace legwork::harness {

struct Query {
    int depth = 1;
    bool by_move = false;  // the case states moves or divide counts
    int threads = 1;       // above 1 only for a subject that `splits_counts`
};

struct Answer {
    Count nodes = 0;
    /// In legwork's spelling. Absent if they were not asked for, or the subject cannot tell.
    std::optional<std::vector<MoveNodes>> moves;
    double seconds = 0;  // of the count alone, without start-up
    /// What is wrong with the answer even if its total is the expected one.
    std::vector<reports::Finding> findings;
};

/// The shallowest depth at which a subject's total is not the expected one.
struct Mismatch {
    int depth = 1;
    Count expected = 0;
    Count actual = 0;
};

/// A crash, a time-out or nonsense. It costs the case; the subject is then given the next one.
class SubjectFailure : public std::runtime_error {
public:
    explicit SubjectFailure(reports::Finding finding)
        : std::runtime_error(finding.message), finding_(std::move(finding)) {}

    [[nodiscard]] const reports::Finding& finding() const { return finding_; }

private:
    reports::Finding finding_;
};

/// There is no way to put the question to the subject. `what()` says why it is not checked.
struct CannotCheck : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A thing under test: legwork's own generator, or someone else's engine. Each worker thread has
/// its own. Any call may throw SubjectFailure or CannotCheck, or Interrupted once `stop_flag()`
/// is set.
class Subject {
public:
    virtual ~Subject() = default;

    /// Asked of the first subject before any case. May throw InputError, which ends the run.
    [[nodiscard]] virtual reports::EngineInfo identity() = 0;
    /// Whether it can spend several threads on one count.
    [[nodiscard]] virtual bool splits_counts() const { return false; }
    /// False for an engine that can only show its legal moves.
    [[nodiscard]] virtual bool counts_beyond_depth_1() const { return true; }

    /// The case under the conventions that the subject has adopted. Throws CannotCheck if
    /// those lack its position.
    [[nodiscard]] virtual Trial restate(const Trial& trial, const Budget& /*budget*/) {
        return trial;
    }
    /// Only an outside engine gets remarks: legwork's generator must be right on any input.
    [[nodiscard]] virtual bool gets_remarks() const { return false; }

    /// Readies it for a case. Returns why it cannot play it, and the case is then not checked.
    [[nodiscard]] virtual std::optional<std::string> prepare(const Trial& trial) = 0;
    /// For the result's `generator`.
    [[nodiscard]] virtual std::string generator_name(const Trial& trial) = 0;

    [[nodiscard]] virtual Answer count(const Trial& trial, const Query& query) = 0;

    /// Looks for the cause of a wrong total. The last of `findings` is the `count` finding for it:
    /// add notes to that, and findings after it. Returns whether legwork's generator confirms the
    /// expected count.
    virtual bool explain(const Trial& trial, const Mismatch& mismatch,
                         std::vector<reports::Finding>& findings) = 0;

    /// What its own FEN or hash key shows to be wrong after the case's moves, if it prints them.
    [[nodiscard]] virtual std::optional<reports::Finding> state_fault(const Trial& /*trial*/) {
        return std::nullopt;
    }
    /// Nothing if the subject has no way to tell.
    [[nodiscard]] virtual std::optional<PerftStatistics> statistics(const Query& /*query*/) {
        return std::nullopt;
    }
    /// The flagged duplicates among the moves that the query counts. Nothing if the subject has no
    /// way to tell, and then a case's `duplicates` are not checked.
    [[nodiscard]] virtual std::optional<std::vector<reports::Finding>> duplicates(
        const Trial& /*trial*/, const Query& /*query*/) {
        return std::nullopt;
    }
};

/// Called on the thread that starts the run, once for each worker.
using SubjectFactory = std::function<std::unique_ptr<Subject>()>;

}  // namespace legwork::harness
