#pragma once

#include <optional>
#include <string>

#include "analysis/diagnosis/descent.hpp"

/// Tests for particular causes of a difference. Each asks the engine further questions. All but
/// `likely_bug` throw NoCount if the engine gives no count.
namespace legwork {

/// Returns a `refusal` finding if the engine does not take the node's position, or does not play
/// its last move. The engine's counts then stay those of the position before, whatever it prints.
[[nodiscard]] std::optional<reports::Finding> refusal_at(const ReferenceAndEngine& counters,
                                                         const Node& node);

/// Returns the finding of `refusal_at` again, for the smallest node that shows it.
[[nodiscard]] reports::Finding smallest_refusal(const ReferenceAndEngine& counters,
                                                const Node& node, reports::Finding finding);

/// If known conventions give exactly the engine's answer to this question, returns a note that
/// says so, with the line that adopts them.
[[nodiscard]] std::optional<std::string> convention_note(const ReferenceAndEngine& counters,
                                                         const Node& node, int depth);

/// Returns the name of a mutant that counts as the engine does, both at the divergence and in
/// similar positions that tell such mutants apart. Returns "" if no mutant does.
[[nodiscard]] std::string likely_bug(const ReferenceAndEngine& counters,
                                     const Divergence& divergence);

/// Returns whether the engine sets up this start position when it is sent `startpos`. Throws no
/// NoCount.
[[nodiscard]] bool knows_startpos(const ReferenceAndEngine& counters, const Position& start);

/// Checks the FEN and the hash key that the engine prints at the end of the node's line, if it
/// prints any. They must fit the rules, and what the same engine prints for legwork's FEN.
[[nodiscard]] std::optional<reports::Finding> state_fault_at(const Generator& generator,
                                                             Counter& engine, const Node& node);

/// Returns the parts of the state that this cannot check in the engine, each with the reason.
[[nodiscard]] std::vector<std::string> unchecked_state(const Generator& generator, Counter& engine,
                                                       bool chess960);

/// Returns the finding of `state_fault_at` again, for the smallest node that shows it, with a case.
[[nodiscard]] reports::Finding smallest_state_fault(const Generator& generator, Counter& engine,
                                                    Node node, reports::Finding finding);

/// Checks the node, and then a few of the moves that follow it, each of another sort.
[[nodiscard]] std::optional<reports::Finding> state_fault_below(const Generator& generator,
                                                                Counter& engine, const Node& node);

}  // namespace legwork
