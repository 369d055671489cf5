#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/counting/answer.hpp"

/// Parsers of what engines print. They are pure functions that take any bytes.
namespace legwork::harness {

/// The lines cannot be read as an answer. `what()` is a sentence about "the engine".
struct UnreadableAnswer : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What an engine says about itself when it starts.
struct Announcement {
    std::string name;
    std::vector<std::string> options;
    std::vector<std::string> switches;     // the options that are true or false, and false at first
    std::vector<std::string> switched_on;  // those that are true at first
    std::optional<std::vector<std::string>> variants;  // absent if the engine offers no choice
    std::map<std::string, int> maxima;            // of the numeric options, by name in lower case
    std::map<std::string, std::string> features;  // XBoard's

    /// Option names match in any letter case.
    [[nodiscard]] bool has_option(std::string_view option) const;
};

/// Returns whether the line is one of the XBoard protocol's refusals of a move.
[[nodiscard]] bool is_xboard_refusal(std::string_view line);
/// Returns whether the line shows that the engine has begun to search.
[[nodiscard]] bool is_search_report(std::string_view line);
/// Returns whether the line ends a `go`.
[[nodiscard]] bool is_best_move(std::string_view line);
/// Throws UnreadableAnswer.
[[noreturn]] void refuse_answer_line(std::string_view line, const std::string& fault);

/// Reads the answer to `uci`, `usi`, `ucci` or `uai`.
[[nodiscard]] Announcement parse_uci_announcement(std::span<const std::string> lines);
/// Returns whether the line ends the answer to a perft, as a total or a search's output does.
[[nodiscard]] bool ends_uci_perft(std::string_view line);
/// Returns whether the line is a total: `Nodes searched: N`, a like label, or a bare number.
[[nodiscard]] bool is_uci_total(std::string_view line);
/// Reads lines of `move: count`, if any, and then the total.
[[nodiscard]] Divide parse_uci_perft(std::span<const std::string> lines);

/// Adds the moves of lines that are only nearly like the other lines of a divide. Any line may
/// start with a move, so a total that the engine has printed must bear the lines out.
void add_odd_moves(Divide& answer, std::vector<MoveNodes> odd_moves, bool has_total);

/// The first moves of a search's lines, and its best move. Each is in one of the sets.
struct SearchedMoves {
    std::set<std::string> valued;
    /// Those that were only ever scored as lost at once, and a best move that heads none of the
    /// lines.
    std::set<std::string> doubtful;
};

[[nodiscard]] SearchedMoves parse_searched_moves(std::span<const std::string> lines);
/// Returns the move of a `bestmove` line, or "" if the line has none.
[[nodiscard]] std::string parse_best_move(std::string_view line);

/// Reads the `feature` lines of the XBoard protocol.
[[nodiscard]] Announcement parse_xboard_announcement(std::span<const std::string> lines);
/// Reads SjaakII's `perft DEPTH 1`. Its moves become coordinates: `Ra1xa8/H` gives `a1a8h`.
[[nodiscard]] Divide parse_sjaak_perft(std::span<const std::string> lines, int depth);

/// Reads lines of `move count`, a blank line and the total.
[[nodiscard]] Divide parse_perftree(std::span<const std::string> lines);

}  // namespace legwork::harness
