#include <algorithm>

#include "engine/board/neighbours.hpp"
#include "engine/mechanisms/drops.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/referee/royal_safety.hpp"

namespace legwork {
namespace {

/// A capture also removes the capturer and the pieces around it.
class Explosion final : public Mechanism {
public:
    explicit Explosion(Setup& setup)
        : Mechanism(setup, {.changes_other_squares = true, .may_remove_royal = true}),
          neighbours_(setup.rules.board) {
        const Rules& rules = setup.rules;
        immune_ = read_types(rules, setting(), "immune");
        spared_ = read_types(rules, setting(), "spares");
        for (const Colour colour : colours) spared_[colour] |= immune_[colour];
        set_bit_sliced(rules.has_royals() && (immune_[white] | immune_[black]).empty() &&
                       spared_[white] == spared_[black] && debris_.is_none());
    }

    void describe(const Rules& /*rules*/, KernelRules& kernel) const override {
        if (is_bit_sliced()) kernel.blast_survivors = spared_[white];
    }

    void link(const Rules& rules) override { drops_ = rules.mechanism<Drops>(); }

    [[nodiscard]] SquareSet blast(const Board& /*board*/, Square captured_on) const override {
        SquareSet squares;
        for (const Square square : neighbours_.around(captured_on)) squares.insert(square);
        return squares;
    }

    /// Taking a piece that touches one's own guarded piece would blow that one up too.
    [[nodiscard]] SquareSet harmless_attackers(const Position& position, Colour side,
                                               Square royal) const override {
        const Colour enemy = opponent(side);
        const TypeSet mortal = position.rules().royals[enemy] - spared_[enemy];
        const bool touching = std::ranges::any_of(neighbours_.around(royal), [&](Square square) {
            const Piece piece = position.at(square);
            return mortal.contains(piece, enemy) && is_guarded(position, piece);
        });
        return touching ? position.squares(enemy) : SquareSet{};
    }

    void after_move(const Context& context, const Move& move) const override {
        if (!move.captures()) return;
        Position& position = context.position;
        if (!is_among(immune_, move.arrives)) blow_up(position, move.to, Piece{});
        for (const Square square : neighbours_.around(move.to)) {
            const Piece piece = position.at(square);
            if (piece.is_piece() && !is_among(spared_, piece)) blow_up(position, square, debris_);
        }
    }

private:
    void blow_up(Position& position, Square square, Piece left) const {
        const Piece lost = position.at(square);
        if (drops_ != nullptr) drops_->collect(position, opponent(lost.colour()), lost);
        position.put(square, left);
    }

    Neighbours neighbours_;
    const Drops* drops_ = nullptr;
    ByColour<TypeSet> immune_;
    ByColour<TypeSet> spared_;
    const Piece debris_ = setting().flag("leaves_walls") ? Piece::wall() : Piece{};
};

}  // namespace

MechanismKind explosion_kind() {
    return kind_of<Explosion>({.boards = Boards::square_grid,
                               .is_isotropic = true,
                               .options = "spares immune leaves_walls"});
}

}  // namespace legwork
