#pragma once

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "analysis/counting/answer.hpp"

/// What engines print, as data. These are pure functions that take any bytes.
namespace legwork::harness {

/// The lines make no sense. `what()` is a sentence about "the engine".
struct SenselessAnswer : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// What an engine says about itself when it starts.
struct Announcement {
    std::string name;
    std::vector<std::string> options;
    std::optional<std::vector<std::string>> variants;  // nothing if it offers no choice
    std::map<std::string, int> maxima;            // of the numeric options, by name in lower case
    std::map<std::string, std::string> features;  // XBoard's

    /// Option names match in any letter case.
    [[nodiscard]] bool has_option(std::string_view option) const;
};

/// Whether the line is one with which the XBoard protocol has an engine refuse a move.
[[nodiscard]] bool is_xboard_refusal(std::string_view line);
/// Whether the line shows that the engine has begun to search.
[[nodiscard]] bool is_search_report(std::string_view line);
/// Whether the line ends a `go`.
[[nodiscard]] bool is_best_move(std::string_view line);
/// Whether the word could be a move in any notation.
[[nodiscard]] bool looks_like_move(std::string_view word);
/// Throws SenselessAnswer.
[[noreturn]] void refuse_answer_line(std::string_view line, const std::string& fault);

/// Also that of USI and UCCI.
[[nodiscard]] Announcement parse_uci_announcement(std::span<const std::string> lines);
/// Whether no more is to be expected after this line, for good or ill.
[[nodiscard]] bool ends_uci_perft(std::string_view line);
/// Whether the line gives a total: `Nodes searched: N`, a label like it, or the number alone.
[[nodiscard]] bool is_uci_total(std::string_view line);
/// Lines of `move: count`, if any, and then the total.
[[nodiscard]] Divide parse_uci_perft(std::span<const std::string> lines);

/// The first moves of the lines that a search reports, and its best move, each once.
[[nodiscard]] std::vector<std::string> parse_searched_moves(std::span<const std::string> lines);
/// The move of a `bestmove` line; empty if it has none.
[[nodiscard]] std::string parse_best_move(std::string_view line);

/// Reads the `feature` lines of the XBoard protocol.
[[nodiscard]] Announcement parse_xboard_announcement(std::span<const std::string> lines);
/// The output of SjaakII's `perft DEPTH 1`, with moves as coordinates: `Ra1xa8/H` gives `a1a8h`.
[[nodiscard]] Divide parse_sjaak_perft(std::span<const std::string> lines, int depth);

/// Lines of `move count`, a blank line and the total.
[[nodiscard]] Divide parse_perftree(std::span<const std::string> lines);

}  // namespace legwork::harness
