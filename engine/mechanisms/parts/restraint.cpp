#include "engine/mechanisms/parts/restraint.hpp"

#include "engine/mechanisms/parts/reshaped_geometry.hpp"

namespace legwork {
namespace {

class RestrainedGeometry final : public ReshapedGeometry {
public:
    RestrainedGeometry(std::shared_ptr<const Geometry> geometry, const Restraint& rule)
        : ReshapedGeometry(std::move(geometry)), rule_(rule) {}

    [[nodiscard]] bool attacked_from(const Position& position, Square target,
                                     const SquareSet& origins) const override {
        if (!given().attacked_from(position, target, origins)) return false;
        for (const Square from : origins) {
            if (given().could_attack(position.at(from), from, target) &&
                given().attacked_from(position, target, SquareSet::of(from)) &&
                rule_.lets_take(position, from, target))
                return true;
        }
        return false;
    }

    /// Any move may free or bind an attacker.
    [[nodiscard]] Exposure exposure(const Position& position, Square target) const override {
        const Exposure plain = given().exposure(position, target);
        if (!plain.attacked) return plain;
        const SquareSet all = SquareSet::all(position.board());
        return {true, all, all};
    }

private:
    const Restraint& rule_;
};

}  // namespace

std::shared_ptr<const Geometry> Restraint::reshape(std::shared_ptr<const Geometry> geometry) const {
    return std::make_shared<RestrainedGeometry>(std::move(geometry), *this);
}

}  // namespace legwork
