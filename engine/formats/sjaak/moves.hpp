#pragma once

// SjaakII's descriptions of moves, and their translation into XBetza.

#include <set>
#include <string>
#include <vector>

#include "legwork/square_set.hpp"

namespace legwork::sjaak {

/// One direction of one kind of move, as XBetza would write it for its side.
struct Way {
    enum class Kind : std::uint8_t {
        plain,
        step,  // like `plain`, but only this kind has en passant
        hop,
        lame,  // `step` to an empty square, and then `second`
        lion,
        last_step,  // exactly `range` steps, over empty squares
    };
    static constexpr int unlimited = 0;

    Kind kind = Kind::plain;
    Offset step;
    int range = 1;
    Offset second;

    friend auto operator<=>(const Way&, const Way&) = default;
};

using Ways = std::set<Way>;

/// The lines of one key, such as `Move`.
struct Moves {
    ByColour<Ways> ways;
    std::set<std::string> kinds;  // "leap", "step" and so on; SjaakII cannot combine two alike

    /// Adds a line such as `leap (2,1)`. Throws InputError.
    void add(std::string_view description, std::vector<std::string>& warnings);
    [[nodiscard]] bool empty() const { return ways[white].empty(); }
};

/// Returns the XBetza of quiet moves and captures. `takes_en_passant` applies to the steps.
[[nodiscard]] std::string betza_of(const Ways& quiet, const Ways& captures, bool takes_en_passant);

/// Returns the XBetza of special moves, with `prefix` before each term.
[[nodiscard]] std::string special_betza_of(const Ways& ways, const std::string& prefix,
                                           bool opens_en_passant);

/// Returns whether `special` makes every move that `usual` does.
[[nodiscard]] bool covers(const Ways& special, const Ways& usual);
/// Returns the moves of `special` that `usual` lacks.
[[nodiscard]] Ways beyond(const Ways& special, const Ways& usual);

/// Returns whether any of the ways leads from that square to another on an empty board.
[[nodiscard]] bool leads_anywhere(const Board& board, Colour colour, Square from, const Ways& ways);

/// Some ways, and the squares from which a piece has them.
struct WaysFrom {
    Ways ways;
    SquareSet from;
};

/// Returns what a `Block` zone leaves of the ways. SjaakII takes the zone's squares for occupied,
/// so a way may end on such a square, but not pass it. Throws InputError for a hop or a double
/// leap.
[[nodiscard]] std::vector<WaysFrom> ways_up_to_block(const Board& board, Colour colour,
                                                     const Ways& ways, const SquareSet& block);

}  // namespace legwork::sjaak
