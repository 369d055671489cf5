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

/// If known conventions give exactly the engine's answer to this question, returns a note that
/// says so, with the line that adopts them.
[[nodiscard]] std::optional<std::string> convention_note(const ReferenceAndEngine& counters,
                                                         const Node& node, int depth);

/// Returns the name of a mutant that counts as the engine does, both at the divergence and in
/// similar positions that tell such mutants apart. Returns "" if no mutant does.
[[nodiscard]] std::string likely_bug(const ReferenceAndEngine& counters,
                                     const Divergence& divergence);

/// Checks how the engine makes the node's moves, if it prints its FEN or hash key. Each is compared
/// with what the same engine prints when it is given legwork's FEN of the position.
[[nodiscard]] std::optional<reports::Finding> state_fault_at(const Generator& generator,
                                                             Counter& engine, const Node& node);

/// Does the same, and then for a few of the moves that follow the node, each of another sort.
[[nodiscard]] std::optional<reports::Finding> state_fault_below(const Generator& generator,
                                                                Counter& engine, const Node& node);

}  // namespace legwork
