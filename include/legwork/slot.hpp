#pragma once

#include <cstdint>
#include <string>

#include "board.hpp"

namespace legwork {

/// A part of the state of a game, declared by the mechanism that owns it. Undo, the hash key and
/// FEN go through a variant's slots, and so need to know no mechanism.
struct Slot {
    enum class Kind : std::uint8_t {
        counter,  // from 0 to `most`
        square,   // or `no_square`
        piece,    // its `index()`
        mark,     // a bit on each piece, which is lost when that moves
    };
    static constexpr int unassigned = -1;

    std::string name;  // of its item in FEN's last field
    Kind kind = Kind::counter;
    int most = 255;
    /// Which of `Turn`'s cells holds it or, for a mark, its bit among `Marks`.
    int cell = unassigned;
    bool has_own_field = false;  // a usual FEN field holds it, so the last field has no item

    [[nodiscard]] int initial_value() const { return kind == Kind::square ? no_square : 0; }
};

}  // namespace legwork
