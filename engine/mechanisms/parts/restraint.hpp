#pragma once

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

/// A rule that forbids some captures, and with them the checks that would threaten one. It removes
/// the moves itself, in `filter_moves`.
class Restraint : public Mechanism {
public:
    explicit Restraint(const Setup& setup)
        : Mechanism(setup, {.changes_moves = true, .changes_replies = true}) {}

    /// Whether the piece on `from` may carry out its attack on `target`.
    [[nodiscard]] virtual bool lets_take(const Position& position, Square from,
                                         Square target) const = 0;

    /// Returns the squares that a plain move of the other side must leave or enter to change
    /// `lets_take`.
    [[nodiscard]] virtual SquareSet influences(const Position& position, Square from,
                                               Square target) const = 0;

    /// Whether a piece that this rule restrains also ceases to observe its friends.
    [[nodiscard]] virtual bool silences_observers() const { return false; }

    [[nodiscard]] std::shared_ptr<const Geometry> reshape(
        std::shared_ptr<const Geometry> geometry) const override;

protected:
    /// Takes from each capture, or from each move, the lanes in which its piece may not take.
    void restrain_in_lanes(const LanePositions& positions, std::span<LaneMove> moves,
                           bool binds_all_moves) const;

    /// A drop has no origin, and the piece with which a pass is spelt has no part in it.
    [[nodiscard]] static bool moves_a_piece(const Move& move) {
        return move.kind != MoveKind::drop && move.kind != MoveKind::pass;
    }
};

}  // namespace legwork
