#pragma once

#include "engine/mechanisms/placing.hpp"
#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Pieces in hand enter the board on an empty square, as a move.
class Drops final : public Mechanism {
public:
    /// The most such pieces that a side may have after the drop; `unlimited` where there is no cap.
    struct Caps {
        static constexpr int unlimited = max_squares;
        TypeSet counted;
        int per_file = unlimited;
        int per_square_colour = unlimited;
        int per_board = unlimited;

        [[nodiscard]] bool any() const {
            return std::min({per_file, per_square_colour, per_board}) != unlimited;
        }
    };

    Drops(const Rules& rules, const Setting& setting);

    [[nodiscard]] TypeSet droppable(const Position& position, Colour side) const {
        return position.types_in_hand(side) | endless_;
    }
    /// Where the piece may go on an empty board.
    [[nodiscard]] const SquareSet& zone(Piece held) const { return zones_[held.index()]; }
    [[nodiscard]] const Caps& caps(Piece held) const { return caps_[held.index()]; }
    /// Null unless drops depend on the pieces around.
    [[nodiscard]] const Placing* placing() const { return placing_; }
    /// The other piece that it can arrive as, if any.
    [[nodiscard]] Piece other_face(Piece held) const { return other_faces_[held.index()]; }
    /// Gives a piece that leaves the board to its opponent, if captures go to the hand.
    void collect(Position& position, Piece lost) const;
    [[nodiscard]] bool collects() const { return collects_; }

    void add_moves(const Ply& ply, MoveList& moves) const override;
    void after_move(const Ply& ply, const Move& move) const override;
    [[nodiscard]] bool needs_listing(const Ply& ply) const override;

private:
    void read_drop_terms(const Rules& rules, Piece piece);
    [[nodiscard]] SquareSet capped_squares(const Position& position, Piece held) const;
    [[nodiscard]] SquareSet unbalancing_squares(const Position& position, Piece held) const;

    std::vector<SquareSet> zones_;  // by piece
    std::vector<Caps> caps_;        // by piece
    std::array<Piece, Piece::index_limit> other_faces_{};
    std::vector<SquareSet> files_;
    std::array<SquareSet, 2> shades_;
    const Placing* placing_;
    TypeSet endless_;
    TypeSet opposite_shades_;
    bool collects_;
    bool keeps_promotion_;
};

}  // namespace legwork
