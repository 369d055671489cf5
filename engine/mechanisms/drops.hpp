#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Pieces in hand enter the board on an empty square, as a move.
class Drops final : public Mechanism {
public:
    explicit Drops(Setup& setup);

    [[nodiscard]] TypeSet droppable(const Position& position, Colour side) const {
        return position.types_in_hand(side) | endless_[side];
    }
    /// Returns where the piece may be dropped on an empty board.
    [[nodiscard]] const SquareSet& zone(Piece held) const { return pieces_[held.index()].zone; }
    /// Gives `taker` a piece that leaves the board, if captures go to the hand.
    void collect(Position& position, Colour taker, Piece lost) const;
    [[nodiscard]] bool collects() const { return collects_; }

    void link(const Rules& rules) override;
    void find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const override;
    void add_moves(const Context& context, MoveList& moves) const override;
    void after_move(const Context& context, const Move& move) const override;
    [[nodiscard]] SquareSet drop_squares(const Position& position, Piece held) const override;
    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override;
    void validate(const Position& position) const override;
    void describe(const Rules& rules, KernelRules& kernel) const override;
    [[nodiscard]] bool describe_stones(const Rules& rules, StoneRules& stones) const override;

private:
    /// A `DropRule` with the limits that the kernels do not know.
    struct FullRule : DropRule {
        int per_square_colour = unlimited;
        int per_board = unlimited;
    };

    void read_drop_terms(const Rules& rules, Piece piece);
    [[nodiscard]] SquareSet capped_squares(const Position& position, Piece held) const;
    [[nodiscard]] SquareSet unbalancing_squares(const Position& position, Piece held) const;

    std::vector<FullRule> pieces_;  // by piece
    std::vector<SquareSet> files_;
    std::array<SquareSet, 2> shades_;
    std::vector<const Mechanism*> restrictions_;
    ByColour<TypeSet> endless_;
    ByColour<TypeSet> opposite_shades_;
    const bool collects_ = setting().flag("captures");
    const bool keeps_promotion_ = setting().flag("keep_promotion");
};

}  // namespace legwork
