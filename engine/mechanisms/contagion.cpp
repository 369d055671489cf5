#include "engine/referee/mechanism_kind.hpp"

namespace legwork {
namespace {

/// A piece that takes a contagious one becomes one, instead of promoting.
class Contagion final : public Mechanism {
public:
    explicit Contagion(Setup& setup) : Mechanism(setup, {.changes_moves = true}) {
        const Rules& rules = setup.rules;
        contagious_ = read_types(rules, setting().at("pieces"));
        immune_ = read_types(rules, setting(), "immune");
        for (const Colour colour : colours) {
            immune_[colour] |= rules.royals[colour];
            // The taker would become one, so the type may be royal for neither side.
            if (!(contagious_[colour] & (rules.royals[white] | rules.royals[black])).empty())
                setting().refuse("a royal piece cannot be contagious");
            for (const PieceType type : contagious_[opponent(colour)])
                outcomes_[colour].insert(rules.types[type].declared);
        }
        set_bit_sliced(contagious_[white] == contagious_[black]);
    }

    void link(const Rules& rules) override {
        if (rules.uses("protected_pieces")) set_bit_sliced(false);
    }

    /// Of several contagious victims, the last decides.
    void expand_moves(const Context& context, MoveList& moves) const override {
        const Position& position = context.position;
        for (Move& move : moves) {
            if (!move.captures() || immune_[context.side].contains(move.piece)) continue;
            const auto infect = [&](Piece victim) {
                if (victim.belongs_to(opponent(context.side)) && is_among(contagious_, victim))
                    move.arrives = {context.side, position.rules().types[victim.type()].declared};
            };
            for (const Square victim : move.victims()) infect(position.at(victim));
            infect(move.taken);
        }
    }

    [[nodiscard]] TypeSet outcomes(Piece piece) const override {
        return is_among(immune_, piece) ? TypeSet{} : outcomes_[piece.colour()];
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        if (is_bit_sliced()) kernel.contagious = contagious_[white];
        kernel.immune = immune_;
    }

private:
    ByColour<TypeSet> contagious_;
    ByColour<TypeSet> outcomes_;
    ByColour<TypeSet> immune_;
};

}  // namespace

MechanismKind contagion_kind() {
    return kind_of<Contagion>({.boards = Boards::any, .options = "pieces immune"});
}

}  // namespace legwork
