#include "engine/mechanisms/registry.hpp"
#include "engine/rules/vocabulary.hpp"

namespace legwork {
namespace {

/// A piece that captures turns into a wall.
class Petrify final : public Mechanism {
public:
    explicit Petrify(ByColour<TypeSet> pieces)
        : Mechanism("petrify", hook::after_move, Shortcuts::none), pieces_(pieces) {}

    [[nodiscard]] bool disturbs_board(const Move& move) const override {
        return move.captures() && pieces_[move.piece.colour()].contains(move.piece);
    }

    [[nodiscard]] SquareSet harmless_attackers(const Position& position,
                                               Square royal) const override {
        const Colour enemy = opponent(position.at(royal).colour());
        return position.squares(enemy, pieces_[enemy] & position.rules().royals[enemy]);
    }

    void after_move(const Ply& ply, const Move& move) const override {
        if (disturbs_board(move)) ply.position.put(move.to, Piece::wall());
    }

private:
    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismPointer read_petrify(const Rules& rules, const Setting& setting) {
    return std::make_shared<Petrify>(read_types(rules, setting));
}

}  // namespace legwork
