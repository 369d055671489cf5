#include <algorithm>

#include "engine/mechanisms/promotion.hpp"
#include "engine/referee/mechanism_kind.hpp"
#include "engine/rules/piece_paths.hpp"

namespace legwork {
namespace {

/// A pawn in the zone, or the last pawn anywhere, promotes as a move of its own: where it stands,
/// or by a quiet move of the new piece. That piece may attack nothing, and no check may result.
class PromotionInPlace final : public Mechanism {
public:
    explicit PromotionInPlace(Setup& setup) : Mechanism(setup, {.changes_replies = true}) {
        set_bit_sliced(true);
        const Rules& rules = setup.rules;
        pawns_ = read_types(rules, setting().at("pieces"));
        zone_ = read_zone(rules.board, setting().at("zone"));
        for (const Colour colour : colours) {
            const Setting* to = for_side(&setting().at("to"), colour);
            for (const std::string& word : pieces_named(&setting().at("to"), colour))
                choices_[colour].insert(read_type(rules, *to, word));
        }
    }

    void link(const Rules& rules) override {
        limits_ = rules.mechanism<PromotionLimits>();
        const auto* by_moving = rules.mechanism<Promotion>();
        for (const Piece pawn : pieces_in(pawns_)) {
            for (const PieceType choice : choices_[pawn.colour()]) {
                const Piece promoted = rules.promoted(pawn, choice);
                if (rules.of(promoted).may_duplicate || has_null_move(rules, promoted) ||
                    (by_moving != nullptr && by_moving->outcomes(pawn).contains(promoted)))
                    repeaters_[pawn.colour()].insert(pawn.type());
            }
        }
    }

    [[nodiscard]] TypeSet repeaters(Colour side) const override { return repeaters_[side]; }
    [[nodiscard]] TypeSet outcomes(Piece piece) const override {
        return is_among(pawns_, piece) ? choices_[piece.colour()] : TypeSet{};
    }

    [[nodiscard]] bool needs_listing(const Context& context) const override {
        return !available(context.position).empty() && !ready_pawns(context.position).empty();
    }

    [[nodiscard]] LaneVerdict judge_lanes(const LanePositions& positions) const override {
        const Colour side = positions.side();
        Lanes has_choice;
        for (const PieceType type : choices_[side])
            has_choice |=
                limits_ != nullptr ? limits_->allows(positions, {side, type}) : Lanes::all();
        const auto has_pawns = [&](std::size_t number, const SquareSet* zone) {
            return positions.at_least(number, side, pawns_[side], zone);
        };
        const Lanes has_last_pawn = has_pawns(1, nullptr) - has_pawns(2, nullptr);
        return {.doubtful = has_choice & (has_pawns(1, &zone_[side]) | has_last_pawn)};
    }

    void add_moves(const Context& context, MoveList& moves) const override {
        for (const PieceType choice : available(context.position)) {
            for (const Square from : ready_pawns(context.position)) {
                for (const Move& move : promotions(context, from, choice)) {
                    if (is_peaceful(context, move)) moves.push_back(move);
                }
            }
        }
    }

    [[nodiscard]] bool has_symmetry(const Symmetry& symmetry) const override {
        return symmetry.keeps(zone_);
    }

private:
    [[nodiscard]] TypeSet available(const Position& position) const {
        TypeSet open = choices_[position.side()];
        for (const PieceType type : choices_[position.side()]) {
            if (limits_ != nullptr && !limits_->allows(position, {position.side(), type})) {
                open.erase(type);
            }
        }
        return open;
    }

    [[nodiscard]] SquareSet ready_pawns(const Position& position) const {
        const SquareSet pawns = position.squares(position.side(), pawns_[position.side()]);
        return pawns.size() > 1 ? pawns & zone_[position.side()] : pawns;
    }

    static MoveList promotions(const Context& context, Square from, PieceType choice) {
        const Piece pawn = context.position.at(from);
        if (!is_in_play(context.position.rules(), pawn, from)) return {};
        const Piece promoted = context.position.rules().promoted(pawn, choice);
        MoveList moves{{from, from}};
        const Experiment experiment(context.position);
        context.position.put(from, promoted);
        context.referee.geometry().add_moves(context.position, context.side, SquareSet::of(from),
                                             Listing::every_path, moves);
        std::erase_if(moves, [](const Move& move) { return move.captures(); });
        for (Move& move : moves) move = {move.from, move.to, pawn, promoted, {}, {}, {}, true};
        return moves;
    }

    static bool is_peaceful(const Context& context, const Move& move) {
        return context.referee.after(context.position, move, [&] {
            MoveList next;
            context.referee.geometry().add_moves(context.position, context.side,
                                                 SquareSet::of(move.to), Listing::by_policy, next);
            return std::ranges::none_of(next, [](const Move& m) { return m.captures(); }) &&
                   !context.referee.in_check(context.position, opponent(context.side));
        });
    }

    const PromotionLimits* limits_ = nullptr;
    ByColour<TypeSet> pawns_;
    ByColour<SquareSet> zone_;
    ByColour<TypeSet> choices_;
    ByColour<TypeSet> repeaters_;
};

}  // namespace

MechanismKind promotion_in_place_kind() {
    return kind_of<PromotionInPlace>({.boards = Boards::any,
                                      .options = "pieces to zone",
                                      .declare_types = declare_promoted_forms});
}

}  // namespace legwork
