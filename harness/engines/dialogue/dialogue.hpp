#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "analysis/counting/counter.hpp"

namespace legwork::harness {

// A template is a command with the fields `{fen}`, `{moves}` and `{depth}`. A part in square
// brackets is left out when there are no moves.

struct TemplateFields {
    std::string fen;
    std::vector<std::string> moves;
    int depth = 1;
};

/// Throws InputError for an unknown field or an open bracket.
[[nodiscard]] std::string fill_template(std::string_view text, const TemplateFields& fields);

/// Does the same for a template of one or more lines.
[[nodiscard]] std::vector<std::string> fill_lines(std::string_view text,
                                                  const TemplateFields& fields);

/// Returns whether the text has the field `name`, such as "fen".
[[nodiscard]] bool has_field(std::string_view text, std::string_view name);

/// A command that prints the engine's position. The labels are what its lines have before the FEN
/// and before the hash key.
struct ShowCommand {
    std::string send;  // empty if there is no such command
    std::optional<std::string> fen_label;
    std::optional<std::string> key_label;
};

[[nodiscard]] ShownState read_shown_state(const ShowCommand& command,
                                          const std::vector<std::string>& lines);

/// A command that counts, and how to read its answer. Without any pattern the answer has the form
/// that is usual in the protocol.
struct CountCommand {
    std::string send;         // a template; empty if there is no such command
    std::string total;        // a pattern; without it the total is the sum of the move lines
    std::string move;         // a pattern; without it only the total is read
    bool each_depth = false;  // a total is printed for each depth from 1, and does not say which
    std::string last_line;    // a pattern; without it the total ends the answer
    std::string prompt;       // may stand before any line, any number of times
    std::string total_at_depth_1;  // a pattern, if the engine words that total otherwise

    [[nodiscard]] bool has_own_end() const { return !total.empty() || !last_line.empty(); }
    [[nodiscard]] bool has_patterns() const { return !total.empty() || !move.empty(); }
    [[nodiscard]] bool lists_moves() const { return !move.empty() || total.empty(); }
};

/// How an engine without a perft command shows its legal moves. `best_move` shows only one of them.
enum class MoveListing : std::uint8_t { none, refusals, multipv, searchmoves, best_move };

/// As engine files name them, in the order of the enum.
inline const std::vector<std::string> move_listing_names{"none", "refusals", "multipv",
                                                         "searchmoves", "best_move"};

[[nodiscard]] inline const std::string& name_of(MoveListing listing) {
    return move_listing_names.at(static_cast<std::size_t>(listing));
}

/// What an engine is sent once it runs, and how its answers are read.
struct Dialogue {
    std::string position;  // a template; not sent before a command that holds the FEN itself
    CountCommand perft;
    CountCommand divide;  // for the moves, where `perft` gives only the total
    ShowCommand show;
    MoveListing listing = MoveListing::none;
    /// How the engine's refusal of a move starts, where that is not as the protocol says.
    std::string illegal_move;
    /// If false, the engine is sent the position after the moves, and not the moves.
    bool takes_moves = true;

    [[nodiscard]] bool lists_moves() const { return perft.lists_moves() || !divide.send.empty(); }
    [[nodiscard]] bool is_settled() const {
        return !perft.send.empty() || listing != MoveListing::none;
    }
};

}  // namespace legwork::harness
