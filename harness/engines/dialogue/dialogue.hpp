#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include "harness/engines/dialogue/shown_state.hpp"

namespace legwork::harness {

/// A command that counts, and how to read its answer. Without any pattern the answer has the form
/// that is usual in the protocol.
struct CountCommand {
    std::string send;         // a template; empty if there is no such command
    std::string total;        // a pattern; without it the total is the sum of the move lines
    std::string move;         // a pattern; without it only the total is read
    bool each_depth = false;  // a total is printed for each depth from 1, and does not say which

    [[nodiscard]] bool has_patterns() const { return !total.empty() || !move.empty(); }
    [[nodiscard]] bool lists_moves() const { return !move.empty() || total.empty(); }
};

/// How an engine without a perft command shows its legal moves.
enum class MoveListing : std::uint8_t { none, refusals, multipv, searchmoves };

/// As engine files name them, in the order of the enum.
inline const std::vector<std::string> move_listing_names{"none", "refusals", "multipv",
                                                         "searchmoves"};

/// What an engine is sent once it runs, and how its answers are read.
struct Dialogue {
    std::string position;  // a template; not sent before a command that holds the FEN itself
    CountCommand perft;
    CountCommand divide;  // for the moves, where `perft` gives only the total
    ShowCommand show;
    MoveListing listing = MoveListing::none;
    /// How the engine's refusal of a move starts, where that is not as the protocol says.
    std::string illegal_move;
    /// Otherwise it is given the position after the moves.
    bool takes_moves = true;

    [[nodiscard]] bool is_settled() const {
        return !perft.send.empty() || listing != MoveListing::none;
    }
};

}  // namespace legwork::harness
