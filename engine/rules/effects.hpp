#pragma once

namespace legwork {

/// What a mechanism may do. Code that wants to skip work asks these, and never which mechanisms the
/// variant has. A mechanism that states no effects gets `unknown()`, and so is slow but right.
struct Effects {
    /// It adds, removes or alters moves in a way that its `describe` does not tell the kernels, and
    /// in positions for which its `needs_listing` is false.
    bool changes_moves = false;
    /// A move that touches none of its `decisive_squares` may still change the opponent's moves: by
    /// ending the game, by a side effect, or by making `needs_listing` true.
    bool changes_replies = false;
    /// Its `after_move` changes squares that the `Move` does not name.
    bool changes_other_squares = false;
    bool on_quiet_moves = false;  // it does so after any move, and not only after a capture
    bool creates_pieces = false;  // a side may get a piece by neither a promotion nor a drop
    bool fills_origin = false;    // a piece may stand on the square that a move has just left
    /// It may remove even a piece that is `royal: always`. A move that removes the enemy's king is
    /// then legal even in check.
    bool may_remove_royal = false;
    /// It may give a piece the right to castle, so a king whose partners are gone keeps its right.
    bool renews_castling = false;
    bool uses_hand = false;
    bool keeps_turn = false;  // a side may move twice in a row
    bool reads_move_number = false;

    [[nodiscard]] static constexpr Effects none() { return {}; }
    [[nodiscard]] static constexpr Effects unknown() {
        return {.changes_moves = true,
                .changes_replies = true,
                .changes_other_squares = true,
                .on_quiet_moves = true,
                .creates_pieces = true,
                .fills_origin = true,
                .may_remove_royal = true,
                .renews_castling = true,
                .uses_hand = true,
                .keeps_turn = true,
                .reads_move_number = true};
    }
};

}  // namespace legwork
