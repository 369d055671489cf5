#pragma once

#include "engine/referee/mechanism.hpp"

namespace legwork {

/// Forbids moves, or only drops, that check the enemy.
class GivingCheck final : public Mechanism {
public:
    GivingCheck(const Rules& rules, bool drops_only);

    [[nodiscard]] bool drops_only() const { return drops_only_; }

    [[nodiscard]] bool needs_listing(const Ply& ply) const override;
    void sift_moves(const Ply& ply, MoveList& moves) const override;
    [[nodiscard]] std::string objection(const Ply& ply, const Move& move) const override;

private:
    bool drops_only_;
    ByColour<TypeSet> kings_;
};

}  // namespace legwork
