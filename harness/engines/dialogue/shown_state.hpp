#pragma once

#include <optional>
#include <string>
#include <vector>

#include "analysis/counting/counter.hpp"

namespace legwork::harness {

/// A command that prints the engine's position. The labels are what its lines have before the FEN
/// and before the hash key.
struct ShowCommand {
    std::string send;  // empty if there is no such command
    std::optional<std::string> fen_label;
    std::optional<std::string> key_label;
};

[[nodiscard]] ShownState read_shown_state(const ShowCommand& command,
                                          const std::vector<std::string>& lines);

}  // namespace legwork::harness
