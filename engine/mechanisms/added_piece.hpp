#pragma once

#include "engine/referee/referee.hpp"

namespace legwork {

/// A wall or gated piece comes after its move has been judged, so it cannot shield the king. It
/// can still become an enemy hopper's screen, which makes that choice illegal.
class AddedPiece {
public:
    explicit AddedPiece(const Rules& rules) {
        for (const PieceType type : rules.all_types()) {
            for (const PieceRules& piece : rules.types[type].sides) {
                for (const Movement& movement : piece.movements) {
                    for (const Leg& leg : movement.legs) {
                        can_expose_ |= leg.remaining != 0 && (leg.rights & ~may::move) != 0;
                    }
                }
            }
        }
    }

    /// Whether some piece has a path that needs an occupied square.
    [[nodiscard]] bool can_expose() const { return can_expose_; }

    /// Where attacks depend on other pieces, it may also cut the line that holds an enemy back.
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
