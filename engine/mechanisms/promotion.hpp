#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// The most pieces of a kind that a side can have by promotion.
class PromotionLimits final : public Mechanism {
public:
    explicit PromotionLimits(Setup& setup);

    [[nodiscard]] bool allows(const Position& position, Piece promoted) const {
        return limits_[promoted.index()].allows(position, promoted.colour());
    }

    [[nodiscard]] Lanes allows(const LanePositions& positions, Piece promoted) const {
        const PromotionLimit& limit = limits_[promoted.index()];
        if (limit.family.empty()) return Lanes::all();
        return ~positions.at_least(limit.most, promoted.colour(), limit.family);
    }

    void find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const override;
    void describe(const Rules& rules, KernelRules& kernel) const override;

private:
    std::vector<PromotionLimit> limits_;  // by piece
};

/// A move that meets a zone may or must change the piece.
class Promotion final : public Mechanism {
public:
    explicit Promotion(Setup& setup);

    void link(const Rules& rules) override;
    void find_idle_keys(const Rules& rules, const NoteUnless& note_unless) const override;
    [[nodiscard]] TypeSet outcomes(Piece piece) const override;
    [[nodiscard]] TypeSet arrivals(Piece piece, Square from, Square to) const override;
    void describe(const Rules& rules, KernelRules& kernel) const override;
    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override;
    void expand_moves(const Context& context, MoveList& moves) const override {
        add_choices(context.position, context.side, moves);
    }
    /// Does what `expand_moves` does, for the moves of either side.
    void add_choices(const Position& position, Colour side, MoveList& moves) const;

private:
    void read_rule(const Rules& rules, const Setting& rule);
    void add_offer(const Rules& rules, Piece piece, PromotionOffer offer);

    std::vector<std::vector<PromotionOffer>> offers_;  // by piece
    ByColour<TypeSet> promoting_;
    ByColour<SquareSet> zones_;  // a move that touches none of these cannot promote
    const PromotionLimits* limits_ = nullptr;
    bool en_passant_promotes_ = true;
};

/// Where a taken piece goes to the hand as what it first was, a promoted piece must remember that.
/// This adds a type such as "q~" for each choice, and each origin that can come to make it.
/// The setting is one rule with `pieces` and `to`, or a list of them.
void declare_promoted_forms(Rules& rules, const Setting& setting);

}  // namespace legwork
