#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// A piece that captures turns into a wall.
class Petrify final : public Mechanism {
public:
    explicit Petrify(Setup& setup)
        : Mechanism(setup, {.changes_other_squares = true}),
          pieces_(read_types(setup.rules, setting())) {}

    [[nodiscard]] SquareSet blast(const Board& /*board*/, Square /*captured_on*/) const override {
        return {};
    }

    [[nodiscard]] bool disturbs_board(const Move& move) const override {
        return move.captures() && is_among(pieces_, move.piece);
    }

    [[nodiscard]] SquareSet harmless_attackers(const Position& position, Colour side,
                                               Square /*square*/) const override {
        const Colour enemy = opponent(side);
        SquareSet harmless;
        for (const PieceType type : pieces_[enemy] & position.rules().royals[enemy]) {
            if (is_guarded(position, {enemy, type}))
                harmless |= position.squares(Piece(enemy, type));
        }
        return harmless;
    }

    [[nodiscard]] SquareSet decisive_squares(const Context& context) const override {
        return context.position.squares(opponent(context.side));
    }

    void after_move(const Context& context, const Move& move) const override {
        if (disturbs_board(move)) context.position.put(move.to, Piece::wall());
    }

private:
    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismKind petrify_kind() {
    return kind_of<Petrify>({.boards = Boards::any});
}

}  // namespace legwork
