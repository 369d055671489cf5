#pragma once

// SjaakII's descriptions of moves, and their translation into XBetza.

#include <set>
#include <string>
#include <vector>

#include "legwork/board.hpp"

namespace legwork::sjaak {

/// One direction of one kind of move, as XBetza would write it for its side.
struct Way {
    enum class Kind : std::uint8_t {
        plain,
        step,  // as `plain`, but it alone knows en passant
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
    std::set<std::string> kinds;  // of its lines, which SjaakII cannot combine if they repeat

    /// Adds a line such as `leap (2,1)`. Throws InputError.
    void add(std::string_view description, std::vector<std::string>& warnings);
    [[nodiscard]] bool empty() const { return ways[white].empty(); }
};

/// The terms for moves and captures. With `takes_en_passant`, the capturing steps do so.
[[nodiscard]] std::string betza_of(const Ways& quiet, const Ways& captures, bool takes_en_passant);

/// The terms for special moves, each led by `prefix`.
[[nodiscard]] std::string special_betza_of(const Ways& ways, const std::string& prefix,
                                           bool opens_en_passant);

/// Whether `special` makes every move that `usual` does.
[[nodiscard]] bool covers(const Ways& special, const Ways& usual);
/// What it makes besides.
[[nodiscard]] Ways beyond(const Ways& special, const Ways& usual);

/// Whether one of them stays on the board from that square.
[[nodiscard]] bool leads_anywhere(const Board& board, Colour colour, Square from, const Ways& ways);

}  // namespace legwork::sjaak
