#include "engine/mechanisms/parts/homes.hpp"
#include "engine/mechanisms/parts/restraint.hpp"
#include "engine/mechanisms/promotion.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// A piece that captures goes on to its home square, and may capture only if that is free.
class CaptorRebirth final : public Restraint {
public:
    explicit CaptorRebirth(Setup& setup)
        : Restraint(setup), homes_(setup.rules, setting(), all_pieces(setup.rules)) {
        own_effects().fills_origin = own_effects().renews_castling = true;
        for (const Piece piece : every_piece(setup.rules)) {
            const PieceRules& own = setup.rules.of(piece);
            if (any_leg(own, &Leg::takes_on_the_way) || any_leg(own, &Leg::unloads))
                setting().refuse("'captor_rebirth' has no settled meaning for the " + own.name +
                                 ", which captures on its way or unloads");
        }
    }

    void link(const Rules& rules) override {
        homes_.link(rules);
        promotion_ = rules.mechanism<Promotion>();
    }

    [[nodiscard]] bool lets_take(const Position& position, Square from,
                                 Square target) const override {
        return std::ranges::any_of(captures(position, from, target),
                                   [&](const Move& move) { return has_free_home(position, move); });
    }

    [[nodiscard]] SquareSet influences(const Position& position, Square from,
                                       Square target) const override {
        // A capture may lift a limit on promotion.
        SquareSet squares = position.squares(position.at(from).colour());
        for (const Move& move : captures(position, from, target))
            squares.insert(homes_.of(move.arrives, target));
        return squares;
    }

    void expand_moves(const Context& /*context*/, MoveList& moves) const override {
        for (Move& move : moves) {
            if (move.captures()) move.sent_to = homes_.of(move.arrives, move.to);
        }
    }

    void filter_moves(const Context& context, MoveList& moves) const override {
        std::erase_if(moves, [&](const Move& move) {
            return move.captures() && !has_free_home(context.position, move);
        });
    }

    [[nodiscard]] std::string objection(const Context& context, const Move& move) const override {
        return "captures while its home square, " +
               context.position.board().name(homes_.of(move.arrives, move.to)) + ", is not free";
    }

    void after_move(const Context& context, const Move& move) const override {
        if (!move.captures()) return;
        context.position.clear_en_passant();
        homes_.revive(context.position, move.arrives, move.ends_on());
    }

private:
    /// Returns the capture once for each choice of promotion.
    [[nodiscard]] MoveList captures(const Position& position, Square from, Square target) const {
        const Piece piece = position.at(from);
        MoveList moves{
            {from, target, piece, position.rules().after_move(piece), position.at(target)}};
        if (promotion_ != nullptr) promotion_->add_choices(position, piece.colour(), moves);
        return moves;
    }

    [[nodiscard]] bool has_free_home(const Position& position, const Move& move) const {
        const Square home = homes_.of(move.arrives, move.to);
        if (home == move.to) return takes_at_home_;
        return home == move.from || position.at(home).is_none() ||
               std::ranges::count(move.victims(), home) != 0;
    }

    Homes homes_;
    const Promotion* promotion_ = nullptr;
    const bool takes_at_home_ = setting().flag("takes_at_home", true);
};

}  // namespace

MechanismKind captor_rebirth_kind() {
    return kind_of<CaptorRebirth>(
        {.boards = Boards::any,
         .options = "homes takes_at_home",
         .conflicts = {{"explosion petrify contagion defection",
                        "both say what becomes of a piece that captures"},
                       {"flipping", "no agreed rule says from where the captor flips"},
                       {"protected_pieces", "no agreed rule says where the captor is retaken"},
                       {"rebirth gating waiting_row walls", "both may fill one empty square"}}});
}

}  // namespace legwork
