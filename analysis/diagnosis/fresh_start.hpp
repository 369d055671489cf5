#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "analysis/diagnosis/naming/bug_namer.hpp"
#include "analysis/suite/planned_case.hpp"

/// An engine's answer can depend on what it was asked before. These functions find a case that
/// fails on a fresh process all the same.
namespace legwork {

/// What an engine has been asked. Copies are cheap.
class History {
public:
    /// Forgets the latest questions if this one is of another variant.
    void add(Question question);

    /// Returns the latest questions, oldest first, up to a limit. Returns none if they are of
    /// another variant than `next`.
    [[nodiscard]] std::vector<Question> latest(std::size_t most, const Question& next) const;
    /// These two count from the first question of all.
    [[nodiscard]] std::size_t questions() const { return questions_; }
    [[nodiscard]] std::size_t moves() const { return moves_; }

private:
    [[nodiscard]] bool is_of_another_variant(const Question& question) const;

    std::deque<std::shared_ptr<const Question>> latest_;
    std::size_t questions_ = 0;
    std::size_t moves_ = 0;
};

/// Has the engine count, and ignores its counts. Throws NoCount.
void ask_earlier(const Generator& generator, Counter& engine, std::span<const Question> earlier,
                 StopToken stop, const Budget& budget = {});

/// Asks the earlier questions and then `question`, in the engine's present process. Returns what is
/// wrong with the last answer, or a failure on the way, without looking for the cause.
[[nodiscard]] std::optional<reports::Finding> wrong_answer(const ReferenceAndEngine& counters,
                                                           const Question& question,
                                                           std::span<const Question> earlier = {});

/// Returns the case that a finding ends in, if it has one.
[[nodiscard]] std::optional<Case> case_in(const reports::Finding& finding);

/// Returns the node of a case of the generator's variant.
[[nodiscard]] Node node_of(const Case& test, const Generator& generator);

/// Takes a finding about the symptom, with a case. Names its bug if that can be done. Leaves it the
/// case only if that fails on a fresh process, and its fault is not among those already `shown`.
void identify(const ReferenceAndEngine& counters, const Symptom& symptom, const Faults& shown,
              reports::Finding& finding);

/// The fault of a finding that needs earlier counts, unless its bug has a name.
inline constexpr const char* fault_of_earlier_counts = "left over from an earlier position";

/// The fault of a wrong answer that was right when the engine was asked again.
inline constexpr const char* fault_of_one_answer = "not when asked again";

/// The note of a finding that no fresh process has shown.
inline constexpr const char* note_of_no_recurrence =
    "This did not recur in a fresh process, with or without the latest positions. The engine may "
    "read memory that it has not set, or an earlier position may have overrun an array.";

/// Returns whether a finding of the case may need more than the case to show again.
[[nodiscard]] bool needs_earlier_cases(const reports::CaseResult& result);

/// Returns a finding whose case fails on a fresh process, for a question that the engine got wrong
/// after `history`. That is `found` if its case does. Otherwise the case is the question itself,
/// with as little of the history as it needs. Returns nothing if the wrong answer does not recur.
[[nodiscard]] std::optional<reports::Finding> reproducible(const ReferenceAndEngine& counters,
                                                           const Question& question,
                                                           const History& history,
                                                           std::optional<reports::Finding> found);

}  // namespace legwork
