#pragma once

#include "engine/referee/referee.hpp"
#include "engine/rules/piece_paths.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {

/// A wall or gated piece comes after its move has been judged, so it cannot shield the king. It
/// can still become an enemy hopper's screen, which makes that choice illegal.
class AddedPiece {
public:
    explicit AddedPiece(const Rules& rules) {
        const auto needs_a_piece = [](const Leg& leg) {
            return leg.remaining != 0 && (leg.rights & ~may::move) != 0;
        };
        for (const Piece piece : every_piece(rules))
            can_expose_ |= any_leg(rules.of(piece), needs_a_piece);
    }

    /// Whether some piece has a path that needs an occupied square.
    [[nodiscard]] bool can_expose() const { return can_expose_; }

    /// Whether the added piece can expose the king. Where attacks depend on other pieces, it may
    /// also cut the line along which an enemy is restrained.
    [[nodiscard]] bool can_expose(const Context& context) const {
        return can_expose_ || context.referee.is_reshaped();
    }

    void remove_exposing(const Context& context, MoveList& moves) const {
        if (!can_expose(context)) return;
        std::erase_if(moves, [&](const Move& move) {
            return move.placed_on != no_square &&
                   context.referee.after(context.position, move, [&] {
                       return context.referee.in_check(context.position, context.side);
                   });
        });
    }

private:
    bool can_expose_ = false;
};

}  // namespace legwork
