#pragma once

#include "engine/referee/mechanism_kind.hpp"

namespace legwork {

/// A rule that forbids some captures, and with them the checks that would threaten one. It removes
/// the moves itself, in `filter_moves`.
class Restraint : public Mechanism {
public:
    explicit Restraint(const Setup& setup) : Mechanism(setup, Effects::on_replies()) {
        own_effects().changes_moves = true;
    }

    /// Whether the piece on `from` may carry out its attack on `target`.
    [[nodiscard]] virtual bool lets_take(const Position& position, Square from,
                                         Square target) const = 0;

    /// A plain move of the other side changes that answer only if it leaves or enters one of these.
    [[nodiscard]] virtual SquareSet influences(const Position& position, Square from,
                                               Square target) const = 0;

    [[nodiscard]] std::shared_ptr<const Geometry> reshape(
        std::shared_ptr<const Geometry> geometry) const override;
};

}  // namespace legwork
