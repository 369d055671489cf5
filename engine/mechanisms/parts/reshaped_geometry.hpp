#pragma once

#include <memory>

#include "engine/referee/geometry.hpp"

namespace legwork {

/// The base class of what `Mechanism::reshape` returns. It forwards each question to the given
/// geometry, but treats that one's dangerous squares as uncertain.
class ReshapedGeometry : public Geometry {
public:
    explicit ReshapedGeometry(std::shared_ptr<const Geometry> given) : given_(std::move(given)) {}

    void add_moves(const Position& position, Colour side, const SquareSet& origins, Listing listing,
                   MoveList& moves) const override {
        given_->add_moves(position, side, origins, listing, moves);
    }
    [[nodiscard]] std::optional<SquareSet> king_danger_squares(const Position& position,
                                                               Square royal) const override {
        return given_->king_danger_squares(position, royal);
    }
    [[nodiscard]] bool dangers_are_certain() const override { return false; }
    [[nodiscard]] bool could_take_en_passant(const Position& position) const override {
        return given_->could_take_en_passant(position);
    }
    [[nodiscard]] SquareSet passed_squares(const Position& position,
                                           const Move& move) const override {
        return given_->passed_squares(position, move);
    }

protected:
    [[nodiscard]] const Geometry& given() const { return *given_; }

private:
    std::shared_ptr<const Geometry> given_;
};

}  // namespace legwork
