#pragma once

#include "engine/referee/geometry.hpp"
#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Whether a royal piece may not be left attacked: always, or because it has no spares.
[[nodiscard]] inline bool is_guarded(const Position& position, Piece piece) {
    const TypeRules& type = position.rules().types[piece.type()];
    const PieceRules& own = type.sides[piece.colour()];
    return own.royalty == Royalty::always ||
           position.count(piece.colour(), type.spares) <= own.spare_royals + 1;
}

/// A move may not lose a guarded piece of its own side, nor leave one attacked. A royal piece is
/// guarded always, or once it has no spares.
class RoyalSafety final : public Mechanism {
public:
    explicit RoyalSafety(Setup& setup);

    /// Returns the squares of the side's guarded pieces.
    [[nodiscard]] SquareSet guarded(const Position& position, Colour side) const;
    /// Whether the piece on the square is attacked by one that could take it and survive.
    [[nodiscard]] bool threatened(const Geometry& geometry, const Position& position,
                                  Square square) const;
    [[nodiscard]] bool in_check(const Geometry& geometry, const Position& position,
                                Colour side) const;
    /// Returns the enemy pieces that give the side check.
    [[nodiscard]] SquareSet checkers(const Geometry& geometry, const Position& position,
                                     Colour side) const;
    /// Whether side effects may change the board beyond the move's own squares.
    [[nodiscard]] bool disturbs(const Move& move) const;
    /// Returns the `harmless_attackers` of all mechanisms together.
    [[nodiscard]] SquareSet harmless(const Position& position, Colour side, Square square) const;

    void link(const Rules& rules) override;
    /// True while a royal piece has spares, since bitboards treat every royal piece as guarded.
    [[nodiscard]] bool needs_listing(const Context& context) const override;
    void filter_moves(const Context& context, MoveList& moves) const override;
    [[nodiscard]] std::size_t count_filtered(const Context& context,
                                             MoveList& moves) const override;
    [[nodiscard]] std::string objection(const Context& context, const Move& move) const override;

private:
    class QuickJudge;
    struct Guards {
        SquareSet own;
        SquareSet enemy;
    };

    /// Calls `use(is_illegal)` with a test for illegal moves, and returns its result.
    template <class Use>
    auto judge(const Context& context, const Use& use) const;
    [[nodiscard]] bool all_duple_royals_threatened(const Geometry& geometry,
                                                   const Position& position, Colour side) const;
    /// Once the move is played: returns the square of a royal piece that it has lost or left
    /// attacked, or `no_square`.
    [[nodiscard]] Square failed_piece(const Context& context, const Move& move,
                                      const Guards& before) const;

    ByColour<TypeSet> royals_;
    ByColour<TypeSet> duple_royals_;
    std::vector<const Mechanism*> side_effects_;
    std::vector<const Mechanism*> destroyers_;  // those that have `harmless_attackers`
    bool disturbs_quietly_ = false;
    bool can_destroy_royals_ = false;
};

}  // namespace legwork
