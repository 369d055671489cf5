#pragma once

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

/// En passant against pieces that opened it earlier in a turn of several moves. A position holds
/// only the last move's chance, so the others are marks, which go when their piece moves on.
class LastingEnPassant {
public:
    /// `in_a_row`: the chances outlive a move that takes one of them.
    LastingEnPassant(Setup& setup, bool in_a_row);

    void validate(const Position& position) const;
    [[nodiscard]] bool has_victims(const Context& context) const {
        return context.position.marked(mark_).intersects(
            context.position.squares(opponent(context.side)));
    }
    void add_captures(const Context& context, MoveList& moves) const;
    /// Once it is settled whose move is next.
    void after_move(const Context& context, const Move& move) const;

private:
    void add_captures_of(const Context& context, Square victim, MoveList& moves) const;

    std::vector<std::vector<SquareSet>> passed_{Piece::index_limit};  // by piece and destination
    ByColour<TypeSet> takers_;
    Marks mark_;
    bool in_a_row_;
};

}  // namespace legwork
