#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// A piece's legs say whether it opens or takes en passant. This rule records the squares that were
/// passed, and applies the variant's restrictions.
class EnPassant final : public Mechanism {
public:
    explicit EnPassant(Setup& setup);

    /// Records the squares that a move, about to be made, passes.
    void open(const Context& context, const Move& move) const;

    /// Returns the squares on which that side may take en passant.
    [[nodiscard]] const SquareSet& zone(Colour taker) const { return zone_[taker]; }
    [[nodiscard]] bool promotes() const { return promotes_; }

    void describe(const Rules& rules, KernelRules& kernel) const override;
    void expand_moves(const Context& context, MoveList& moves) const override;

    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override {
        return symmetry.keeps(zone_);
    }

private:
    ByColour<SquareSet> zone_;
    const bool promotes_ = setting().flag("promotes", true);
};

}  // namespace legwork
