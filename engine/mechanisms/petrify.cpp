#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// A piece that captures turns into a wall.
class Petrify final : public Mechanism {
public:
    explicit Petrify(Setup& setup)
        : Mechanism(setup, {.changes_other_squares = true}),
          pieces_(read_types(setup.rules, setting())) {
        set_bit_sliced(true);
        if (!setup.rules.has_royals()) skip(hook::judge_lanes);
    }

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

    void describe(const Rules& rules, KernelRules& kernel) const override {
        for (const Piece piece : pieces_in(pieces_))
            kernel.pieces[piece.index()].gives_no_check = rules.of(piece).royalty != Royalty::none;
    }
    /// A royal piece that has a spare does give check.
    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        const Rules& rules = positions.root().rules();
        const Colour enemy = opponent(positions.side());
        Lanes lanes;
        for (const PieceType type : pieces_[enemy] & rules.royals[enemy])
            lanes |= positions.at_least(2, enemy, rules.types[type].spares);
        return {.doubtful = lanes};
    }
    [[nodiscard]] Leftover leftover(const Move& capture) const override {
        return is_among(pieces_, capture.piece) ? Leftover{Piece::wall(), capture.to} : Leftover{};
    }

    void after_move(const Context& context, const Move& move) const override {
        if (disturbs_board(move)) context.position.put(move.to, Piece::wall());
    }

private:
    ByColour<TypeSet> pieces_;
};

}  // namespace

MechanismKind petrify_kind() {
    return kind_of<Petrify>({.boards = Boards::any, .is_isotropic = true});
}

}  // namespace legwork
