#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "analysis/diagnosis/naming/suspects.hpp"

namespace legwork {

class Inquiry;
class SamplePositions;

/// One wrong answer of an engine, traced to where it begins.
struct Symptom {
    reports::FindingKind kind = reports::FindingKind::count;
    bool is_smallest = false;       // it has been shrunk
    std::optional<FenField> field;  // this and `claim` are those of a `StateFault`
    Divergence at;  // has no difference if the engine crashes, or only prints a wrong state
    std::optional<WrongMove> move;
    std::string claim;
    std::vector<Question> earlier;  // the counts that a fresh process must make first
};

/// A claim about an engine that has passed its test.
struct Bug {
    std::string name;  // in words that follow "the engine"
    std::optional<reports::Routine> routine;
    /// Says whether the bug predicts the inquiry's symptom. It is null if there is a `model`.
    std::function<bool(Inquiry&)> predicts;
    /// If set, this is a weaker test, for a symptom that no other bug explains.
    std::function<bool(Inquiry&)> may_cause;
    std::optional<Suspect> model;  // gives the bug's exact counts
};

/// Names the bugs of one engine, which must be prepared for the variant of each symptom. If the
/// reference is another engine, a symptom counts only where that engine is right. No function
/// throws NoCount.
class BugNamer {
public:
    BugNamer();
    ~BugNamer();

    /// If a bug that has been named predicts the symptom, makes the finding one of that bug, and
    /// returns true.
    bool recognise(const ReferenceAndEngine& counters, const Symptom& symptom,
                   reports::Finding& finding);

    /// The same, but if no known bug predicts the symptom, looks for a new one. The symptom must
    /// show in a fresh process. A finding that gets no name may still get a routine.
    void name(const ReferenceAndEngine& counters, const Symptom& symptom,
              reports::Finding& finding);

    /// Returns false once several symptoms with that `fault` have been tried, and got no name.
    [[nodiscard]] bool is_worth_trying(const ReferenceAndEngine& counters, const Symptom& symptom,
                                       const std::string& fault);
    void count_a_try(const ReferenceAndEngine& counters, const Symptom& symptom,
                     const std::string& fault);

    /// Returns whether the bugs that have been named give all that is wrong in an answer. The
    /// engine is asked nothing.
    [[nodiscard]] bool predicts_all(const ReferenceAndEngine& counters, const Divergence& answer);

    /// Is called once for the findings of a variant, when the engine has been asked everything.
    /// Gives them to the bugs that were named later and predict them. The faults that are left
    /// without a name are made to differ from those under other rules.
    void revise(const Rules& rules, std::vector<reports::Finding>& findings) const;

private:
    struct Game;
    class Hearing;

    [[nodiscard]] Game& game_of(const Generator& generator, const Node& node);
    [[nodiscard]] SamplePositions& samples_of(const ReferenceAndEngine& counters, const Game& game);

    std::vector<std::unique_ptr<Game>> games_;
    const Game* sampled_ = nullptr;  // only one game's samples are kept
    std::unique_ptr<SamplePositions> samples_;
};

}  // namespace legwork
