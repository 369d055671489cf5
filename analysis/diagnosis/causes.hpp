#pragma once

#include <optional>
#include <string>

#include "analysis/diagnosis/descent.hpp"
#include "analysis/diagnosis/printed_state.hpp"

/// Tests for particular causes of a difference. Each asks the engine further questions, and throws
/// NoCount if the engine gives no count. `shown` is as for `identify`.
namespace legwork {

/// Returns a `refusal` finding if the engine does not take the node's position, or does not play
/// its last move. The engine's counts then stay those of the position before, whatever it prints.
[[nodiscard]] std::optional<reports::Finding> refusal_at(const ReferenceAndEngine& counters,
                                                         const Node& node);

/// Returns the finding of `refusal_at` again, for the smallest node that shows it.
[[nodiscard]] reports::Finding smallest_refusal(const ReferenceAndEngine& counters,
                                                const Node& node, reports::Finding finding,
                                                const Faults& shown);

/// If known conventions give exactly the engine's answer to this question, returns a note that
/// says so, with the line that adopts them.
[[nodiscard]] std::optional<std::string> convention_note(const ReferenceAndEngine& counters,
                                                         const Node& node, int depth);

/// Returns whether the engine sets up this start position when it is sent `startpos`. Throws no
/// NoCount.
[[nodiscard]] bool knows_startpos(const ReferenceAndEngine& counters, const Position& start);

/// Checks the FEN and the hash key that the engine prints at the end of the node's line, if it
/// prints any. They must fit the rules, and what the same engine prints for legwork's FEN.
[[nodiscard]] std::optional<reports::Finding> state_fault_at(const Generator& generator,
                                                             Counter& engine, const Node& node);

struct StateFault {
    reports::Finding finding;
    std::string claim;              // what is wrong, in words that follow "the engine"
    std::optional<FenField> field;  // that is printed wrongly, or that the key lacks
};

/// The same, with what is needed to name the bug.
[[nodiscard]] std::optional<StateFault> state_fault_in(const Generator& generator, Counter& engine,
                                                       const Node& node);
/// These two are the claims about a hash key.
inline constexpr const char* wrong_key_claim = "has a wrong hash key";
[[nodiscard]] std::string blind_key_claim(FenField field);

/// Returns the parts of the state that this cannot check in the engine, each with the reason.
[[nodiscard]] std::vector<std::string> unchecked_state(const Generator& generator, Counter& engine,
                                                       bool chess960);

/// Returns the finding of `state_fault_at` again, for the smallest node that shows it, with a case.
[[nodiscard]] std::optional<reports::Finding> smallest_state_fault(
    const ReferenceAndEngine& counters, Node node, const Faults& shown);

/// Checks the node, and then a few of the moves that follow it, each of another sort.
[[nodiscard]] std::optional<reports::Finding> state_fault_below(const ReferenceAndEngine& counters,
                                                                const Node& node,
                                                                const Faults& shown);

}  // namespace legwork
