#pragma once

#include <cstdint>

namespace legwork {

/// What a mechanism may do. Code that wants to skip some work asks this, and never which mechanisms
/// there are. Each default is the worst case, so a mechanism that declares nothing is only slow.
struct Effects {
    /// It adds, removes or alters moves in a way that its `describe` does not tell the kernel, and
    /// in positions that its `needs_listing` does not name.
    bool changes_moves = true;
    /// Through it, a move that touches none of its `decisive_squares` can change the replies: by
    /// ending the game, by a side effect, or by leading to `needs_listing`.
    bool changes_replies = true;
    /// Its `after_move` changes the board otherwise than the `Move` says.
    bool changes_other_squares = true;
    bool on_quiet_moves = true;  // and not only after a capture
    bool creates_pieces = true;  // a side gets a piece by neither a promotion nor its hand
    bool fills_origin = true;    // a piece may stand where a move has just started
    /// Even one that is `royal: always`. Destroying the enemy's is then legal even in check.
    bool may_remove_royal = true;
    bool uses_hand = true;
    bool keeps_turn = true;  // a side may move twice in a row
    bool reads_move_number = true;
    /// Whatever the above and its `needs_listing` say, lanes count it exactly by its `describe` and
    /// its `decisive_squares`.
    bool counted_in_lanes = false;

    /// To start from, for a mechanism that then names all that it does.
    [[nodiscard]] static constexpr Effects none() {
        return {false, false, false, false, false, false, false, false, false, false};
    }
    /// For one that only ends the game, or only acts in the positions of its `needs_listing`.
    [[nodiscard]] static constexpr Effects on_replies() {
        Effects effects = none();
        effects.changes_replies = true;
        return effects;
    }
};

/// How much of the kernel's bulk counting stays exact.
enum class Shortcuts : std::uint8_t {
    none,      // every move must be listed
    blasts,    // as `last_ply`, but for the captures whose `blast` may bear on a check
    last_ply,  // moves can be counted in bulk, but must really be played
    lanes,     // the last three plies are counted in lanes, with hardly a move played
};

/// For a single position, and so at most `last_ply`.
[[nodiscard]] constexpr Shortcuts shortcuts_left_by(const Effects& effects, bool has_royals) {
    if (effects.changes_moves) return Shortcuts::none;
    // A side effect leaves the number of moves alone, unless it can expose a royal piece.
    if (effects.changes_other_squares && has_royals)
        return effects.on_quiet_moves ? Shortcuts::none : Shortcuts::blasts;
    return Shortcuts::last_ply;
}

[[nodiscard]] constexpr bool fits_lanes(const Effects& effects, bool has_royals) {
    return effects.counted_in_lanes ||
           (shortcuts_left_by(effects, has_royals) == Shortcuts::last_ply &&
            !effects.changes_replies && !effects.keeps_turn);
}

}  // namespace legwork
