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
            if (attacks(position, from, target) && rule_.lets_take(position, from, target))
                return true;
        }
        return false;
    }

    [[nodiscard]] Exposure exposure(const Position& position, Square target) const override {
        Exposure exposure = given().exposure(position, target);
        if (!exposure.attacked) return exposure;
        exposure.attacked = false;
        for (const Square from : position.squares(opponent(position.at(target).colour()))) {
            if (!attacks(position, from, target)) continue;
            exposure.attacked = exposure.attacked || rule_.lets_take(position, from, target);
            const SquareSet influences = rule_.influences(position, from, target);
            exposure.leaving |= influences;
            exposure.entering |= influences;
        }
        return exposure;
    }

    [[nodiscard]] bool could_attack(Piece piece, Square from, Square target) const override {
        return given().could_attack(piece, from, target);
    }

private:
    [[nodiscard]] bool attacks(const Position& position, Square from, Square target) const {
        return given().could_attack(position.at(from), from, target) &&
               given().attacked_from(position, target, SquareSet::of(from));
    }

    const Restraint& rule_;
};

}  // namespace

void Restraint::restrain_in_lanes(const LanePositions& positions, std::span<LaneMove> moves,
                                  bool binds_all_moves) const {
    // A piece's moves come one after the other, so most have the answer of the move before.
    const Move* judged = nullptr;
    Lanes free;
    for (LaneMove& listed : moves) {
        const Move& move = listed.found.move;
        const Lanes bound = binds_all_moves ? listed.lanes : positions.capturing(listed);
        if (!moves_a_piece(move) || !bound.any()) continue;
        if (judged == nullptr || judged->from != move.from || judged->piece != move.piece) {
            judged = &move;
            free = lets_take_in_lanes(positions, {}, move.piece, move.from, Lanes::all());
        }
        listed.lanes -= bound - free;
    }
}

std::shared_ptr<const Geometry> Restraint::reshape(std::shared_ptr<const Geometry> geometry) const {
    return std::make_shared<RestrainedGeometry>(std::move(geometry), *this);
}

}  // namespace legwork
